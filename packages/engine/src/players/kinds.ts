import type { Seat } from '../play/state.js';

/** The terminal numbers them in this order, which scripts rely on. */
export const PLAYER_KINDS = ['human', 'standard', 'timid', 'aggressive', 'optimal', 'points'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export const DEFAULT_NAMES = {
  standard: 'Stan',
  timid: 'Tim',
  aggressive: 'Alice',
  points: 'Pia',
  optimal: 'Opal',
} as const;

export type ComputerKind = keyof typeof DEFAULT_NAMES;

/** The computers from the weakest to the strongest. Those on one rung win about as often as each other. */
export const LADDER: readonly (readonly ComputerKind[])[] = [
  ['aggressive'],
  ['standard', 'timid'],
  ['points'],
  ['optimal'],
];

export function isPerson({ kind }: Seat): boolean {
  return kind === 'human';
}

/** Whether this is one of the engine's own computers. A person moves for any other kind that has no class loaded. */
export function isKnownComputer({ kind }: Seat): boolean {
  return Object.hasOwn(DEFAULT_NAMES, kind);
}

export function isOpal({ kind }: Seat): boolean {
  return kind === 'optimal';
}

/** Opal and Pia, whose moves an app works out on the solver's thread. */
export function needsSolver(seat: Seat): boolean {
  return isOpal(seat) || seat.kind === 'points';
}
