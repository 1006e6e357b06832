import { type ComputerKind, LADDER } from '@zilch-dice/engine/play';
import { defaultName, t, tAs } from '@zilch-dice/engine/wording';

export interface Opponent {
  readonly kind: ComputerKind;
  readonly level: string;
  /** In a list of kinds. */
  readonly label: string;
  readonly style: string;
}

/** The computers from weakest to strongest, each with a word on how it plays. */
export function opponents(): Opponent[] {
  const levels = [
    tAs('how strong a computer player is', 'Easy'),
    tAs('how strong a computer player is', 'Fair'),
    tAs('how strong a computer player is', 'Strong'),
    tAs('how strong a computer player is', 'Best'),
  ];
  const styles: Record<ComputerKind, string> = {
    aggressive: t('Reckless: she rolls on with two dice'),
    standard: t('Steady: he rolls on with three dice or more'),
    timid: t('Careful: he banks early, and it adds up'),
    points: t('Studious: she plays for the most points, by the card'),
    optimal: t('Sharp: she plays the best move that she can work out'),
  };
  return LADDER.flatMap((rung, at) =>
    rung.map((kind) => {
      const level = levels[at] as string;
      return { kind, level, label: `${defaultName(kind, 0)} · ${level}`, style: styles[kind] };
    }),
  );
}
