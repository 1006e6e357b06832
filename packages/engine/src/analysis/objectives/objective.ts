import type { Position } from '../../players/turn.js';
import type { RollModel } from '../turn/roll-model.js';

/** `win`: the chance to win, a tie counting as a share. `points`: long-run points per turn. */
export type ObjectiveKind = 'win' | 'points';

/** What the ways to end one turn are worth to its player. */
export interface Stakes {
  readonly bank: (level: number) => number;
  readonly zilch: number;
  /** A level from which banking is as good as won. */
  readonly settled: number;
}

export interface Objective {
  readonly kind: ObjectiveKind;
  readonly rolls: RollModel;
  /** How many levels ahead a turn has to be solved. */
  readonly horizon: number;
  /** Positions with the same key have the same stakes. */
  key(position: Position): number | string;
  stakes(position: Position): Stakes;
}

/** Long work, which pauses often to give the share of it that is done. */
export type Work<Result> = Generator<number, Result, void>;

/** A chance this close to 0 or 1 is taken as certain. */
export const CERTAIN = 1e-8;
