import type { PlayerKind } from '@zilch-dice/engine';

/** The computers from weakest to strongest, each with a word on how it plays. */
export const OPPONENTS: readonly {
  readonly kind: Exclude<PlayerKind, 'human'>;
  readonly level: string;
  readonly style: string;
}[] = [
  { kind: 'aggressive', level: 'Easy', style: 'Reckless: she rolls on with two dice' },
  { kind: 'standard', level: 'Fair', style: 'Steady: he rolls on with three dice or more' },
  { kind: 'timid', level: 'Good', style: 'Careful: he banks early, and it adds up' },
  { kind: 'optimal', level: 'Best', style: 'Perfect: she always makes the best move' },
];
