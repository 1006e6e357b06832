export const PLAYER_KINDS = ['human', 'standard', 'timid', 'aggressive', 'optimal'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

/** Who sits somewhere. A kind beyond `PLAYER_KINDS` is somebody's own subclass. */
export interface Seat {
  readonly kind: string;
  readonly name: string;
}

export const DEFAULT_NAMES = { standard: 'Stan', timid: 'Tim', aggressive: 'Alice', optimal: 'Opal' } as const;

export function defaultName(kind: PlayerKind, seat: number): string {
  return kind === 'human' ? `Player ${seat + 1}` : DEFAULT_NAMES[kind];
}

export function isPerson({ kind }: Seat): boolean {
  return kind === 'human';
}
