import { LIMITS } from '../base/limits.js';
import type { Standing } from '../play/state.js';
import type { Hand } from '../scoring/hand.js';
import { getsClearOfFloor } from '../solver/points/open-ended.js';
import { PlayForPoints } from '../solver/points/play-for-points.js';
import type { LongRuns } from '../solver/points/points-per-turn-by-total.js';
import { longRunsOf } from '../solver/points/points-per-turn-by-total.js';
import { floorReach } from '../solver/points/worth-by-total.js';
import type { TurnModel } from '../solver/turn/turn-model.js';
import { TurnPlan } from '../solver/turn/turn-plan.js';

/** For each hand of a card, the least turn points at which something is best; null where it never is. */
export type Thresholds = readonly (number | null)[];

/** When to bank, for a player who has melded and one who has not. */
export interface BankRows {
  readonly bankAt: Thresholds;
  /** For a total of 0, where not having melded makes a difference. */
  readonly beforeMeld: Thresholds | null;
}

/** When to bank after some zilches in a row. Under `piggyback` its own rows are for a next player who has melded. */
export interface CardRun extends BankRows {
  readonly zilches: number;
  /** Under `piggyback` with a meld, for a next player who has not made it, and so cannot take over. */
  readonly nextNotMelded: BankRows | null;
}

/** Both ends count. `to` is null where there is no upper end. */
export interface CardTotals {
  readonly from: number;
  readonly to: number | null;
}

/** Under a penalty that players may never get clear of, the card is for a total of no more levels than this. */
const USUAL_TOTAL = 100;
/** A threshold is searched for up to this many levels, or twice where it would be with no floor and no piggybacking. */
const SEARCHED_LEVELS = 511;

type Holds = (points: number, hand: Hand) => boolean;

/** Finds a card's rows, as the hint would give them in a game with no set end. */
export class CardRows {
  readonly longRuns: LongRuns;
  readonly isExact: boolean;
  /** The total of the melded player that rows are found for. */
  readonly total: number;
  readonly #turns: TurnModel;
  readonly #getsClear: boolean;
  #open: { turns: TurnModel; objective: PlayForPoints } | undefined;

  constructor(turns: TurnModel) {
    const { rules } = turns;
    this.#turns = turns;
    this.longRuns = longRunsOf(turns);
    this.#getsClear = getsClearOfFloor(turns, this.longRuns.full);
    this.isExact = this.#getsClear && !rules.piggyback && !turns.isCut;
    this.total = this.#getsClear ? LIMITS.points : Math.min(rules.penalty!.points, turns.pointsAt(USUAL_TOTAL));
  }

  bankAt(standing: Standing, nextMelded: boolean): Thresholds {
    const turns = this.#turns;
    const { full } = this.longRuns;
    const { melded, zilches } = standing;
    const zilch = this.#getsClear ? full.zilchWorth(melded, zilches) : this.longRuns.zilchWorth(standing);
    const plain = full.bankAt(melded, zilch);
    const isNearFloor = this.#getsClear && standing.total < this.#turns.pointsAt(floorReach(turns));
    if (!isNearFloor && !(turns.rules.piggyback && nextMelded)) return plain;
    const plan = this.#plan(standing, nextMelded);
    return plain.map((points, index) => search(turns, (...turn) => plan.banks(...turn), index, 2 * (points ?? 0)));
  }

  takeOverAt(standing: Standing): Thresholds {
    const plan = this.#plan(standing, true);
    return this.#turns.graph.plainHands.map((_, index) =>
      search(this.#turns, (...turn) => plan.takesOver(...turn), index, 0),
    );
  }

  /** The totals at which these rows hold for a melded player. Null if they hold at all totals. */
  totalsOf(runs: readonly CardRun[], takeOverAt: Thresholds | null): CardTotals | null {
    const [{ total }, turns] = [this, this.#turns];
    if (!this.#getsClear) return { from: total, to: total === this.#turns.rules.penalty!.points ? null : total };
    const holdsAt = (total: number): boolean =>
      runs.every(({ zilches, bankAt, nextNotMelded }) => {
        const standing = { total, melded: true, zilches };
        const plan = this.#plan(standing, true);
        const unoffered = nextNotMelded && this.#plan(standing, false);
        return (
          turnsAt(turns, bankAt, (...turn) => plan.banks(...turn)) &&
          (!unoffered || turnsAt(turns, nextNotMelded.bankAt, (...turn) => unoffered.banks(...turn))) &&
          (!takeOverAt || zilches > 0 || turnsAt(turns, takeOverAt, (...turn) => plan.takesOver(...turn)))
        );
      });
    let from = this.#turns.pointsAt(floorReach(this.#turns));
    while (from > 0 && holdsAt(from - turns.step)) from -= turns.step;
    return from === 0 ? null : { from, to: null };
  }

  #plan(standing: Standing, nextMelded: boolean): TurnPlan {
    const { rules } = this.#turns;
    const next = { total: 0, melded: nextMelded, zilches: 0 };
    const players = rules.piggyback ? [standing, next] : [standing];
    if (!this.#open) {
      const turns = this.#turns.under({ end: 'ask' });
      this.#open = { turns, objective: new PlayForPoints(players.map(() => turns)) };
    }
    const [{ turns, objective }, position] = [this.#open, { seat: 0, round: 1, closer: null, players }];
    for (const _ of objective.solve(position));
    return new TurnPlan(turns, standing, 'points', objective.stakes(position));
  }
}

function search({ step, period, graph }: TurnModel, holds: Holds, hand: number, atLeastTo: number): number | null {
  const gap = step * period;
  for (let points = gap; points <= Math.max(atLeastTo, SEARCHED_LEVELS * step); points += gap) {
    if (holds(points, graph.hands[hand]!)) return points;
  }
  return null;
}

/** Whether something starts to hold at each of these thresholds. */
function turnsAt({ step, period, graph: { hands } }: TurnModel, thresholds: Thresholds, holds: Holds): boolean {
  return thresholds.every(
    (points, index) =>
      points === null || (holds(points, hands[index]!) && !holds(points - step * period, hands[index]!)),
  );
}
