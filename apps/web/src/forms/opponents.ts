import type { PlayerKind } from '@zilch-dice/engine';
import { t, tAs } from '@zilch-dice/engine/wording';

interface Opponent {
  readonly kind: Exclude<PlayerKind, 'human'>;
  readonly level: string;
  /** In a list of kinds. */
  readonly label: string;
  readonly style: string;
}

/** The computers from weakest to strongest, each with a word on how it plays. */
export function opponents(): Opponent[] {
  return [
    {
      kind: 'aggressive',
      level: tAs('how strong a computer player is', 'Easy'),
      label: t('Alice (easy)'),
      style: t('Reckless: she rolls on with two dice'),
    },
    {
      kind: 'standard',
      level: tAs('how strong a computer player is', 'Fair'),
      label: t('Stan (fair)'),
      style: t('Steady: he rolls on with three dice or more'),
    },
    {
      kind: 'timid',
      level: tAs('how strong a computer player is', 'Good'),
      label: t('Tim (good)'),
      style: t('Careful: he banks early, and it adds up'),
    },
    {
      kind: 'optimal',
      level: tAs('how strong a computer player is', 'Best'),
      label: t('Opal (best)'),
      style: t('Sharp: she plays the best move that she can work out'),
    },
  ];
}
