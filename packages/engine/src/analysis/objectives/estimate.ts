import { LIMITS, POINT_STEP } from '../../limits.js';
import type { Position, Standing } from '../../players/turn.js';
import { finishOf, isPenaltyDue, type Rules, roundsOf, targetOf } from '../../rules/rules.js';
import type { RollModel } from '../turn/roll-model.js';
import { levelOf, type TurnModel } from '../turn/turn-model.js';
import type { Objective, Stakes } from './objective.js';
import type { PointsObjective } from './points.js';
import { type Prospect, Prospects } from './prospect.js';

/** One player's chance to win, given their standing, with everyone else's fixed. */
type Chance = (standing: Standing) => number;

const SLICES = 24;
const NO_CHANCE = 1e-5;

/**
 * An estimate of the chance to win, for games too large to solve. The turn itself is solved exactly; the positions
 * that it can end in are valued by comparing everyone's `Prospect`, as if nobody reacted to anybody else.
 */
export class EstimateObjective implements Objective {
  readonly kind = 'win';
  readonly rolls: RollModel;
  readonly horizon: number;
  readonly #rules: Rules;
  readonly #prospects: Prospects;
  readonly #averageTurn: number;

  constructor(turns: TurnModel, points: PointsObjective) {
    this.rolls = turns.rolls;
    this.horizon = turns.horizon(1e-3);
    this.#rules = turns.rules;
    this.#prospects = new Prospects(turns, points);
    this.#averageTurn = Math.max(0, points.pointsPerTurn);
  }

  key({ seat, round, closer, players }: Position): string {
    return [seat, round, closer, ...players.flatMap(({ total, melded, zilches }) => [total, melded, zilches])].join();
  }

  stakes(position: Position): Stakes {
    const { seat, players } = position;
    const { total, melded, zilches } = players[seat]!;
    const { penalty } = this.#rules;
    const chance = this.#chanceOf(seat, seat + 1, position);
    const penalised = isPenaltyDue(penalty, zilches);
    return {
      bank: (level) => chance({ total: total + level * POINT_STEP, melded: true, zilches: 0 }),
      zilch: chance({
        total: penalised ? total - penalty.points : total,
        melded,
        zilches: penalised ? 0 : zilches + 1,
      }),
      settled: Number.POSITIVE_INFINITY,
    };
  }

  /** Every seat's chance at the start of a turn. They need not add up to 1. */
  chances(position: Position): number[] {
    return position.players.map((standing, seat) => this.#chanceOf(seat, position.seat, position)(standing));
  }

  /** `next` is the seat about to move, or the number of seats at the end of the round. */
  #chanceOf(me: number, next: number, position: Position): Chance {
    const { round, closer } = position;
    // A plan outlives its turn, and a live game's players go on changing.
    const players = position.players.map(({ total, melded, zilches }) => ({ total, melded, zilches }));
    const wait = (seat: number): number => (seat - next + players.length) % players.length;
    const target = targetOf(this.#rules);
    if (target === null) {
      const fullRounds = roundsOf(this.#rules)! - round;
      return this.#showdown(me, players, (seat) => fullRounds + Number(seat >= next));
    }
    if (closer !== null) return this.#showdown(me, players, (seat) => Number(wait(seat) < wait(closer)));
    const answers = Number(finishOf(this.#rules) === 'lastTurn');
    // Where the others may answer, the race is in effect one average turn longer.
    const line = levelOf(target + answers * this.#averageTurn);
    const racing = this.#race(me, players, line, (seat) => wait(seat) < wait(me));
    const closing = this.#showdown(me, players, (seat) => (seat === me ? 0 : answers));
    return (standing) => (standing.total >= target ? closing(standing) : racing(standing));
  }

  /** Everyone has a known number of turns left, and the highest total wins. */
  #showdown(me: number, players: readonly Standing[], turnsLeft: (seat: number) => number): Chance {
    const rivals = players.flatMap((it, seat) => (seat === me ? [] : [this.#prospects.after(turnsLeft(seat), it)]));
    const known = new Map<number, number>();
    const winsWith = (level: number): number => {
      if (!known.has(level)) known.set(level, beatsAll(level, rivals));
      return known.get(level)!;
    };
    const turns = turnsLeft(me);
    if (turns === 0) return ({ total }) => winsWith(levelOf(total));
    // A prospect moves with its total and keeps its shape, so one slicing serves every bank.
    const afterBank = slices(this.#prospects.after(turns, { total: 0, melded: true, zilches: 0 }));
    return (standing) => {
      const banked = standing.melded && standing.zilches === 0;
      const gains = banked ? afterBank : slices(this.#prospects.after(turns, { ...standing, total: 0 }));
      return gains.reduce((sum, { level, chance }) => sum + chance * winsWith(levelOf(standing.total) + level), 0);
    };
  }

  /** The first to the target wins: sums, over my turns, the chance that I get there on it and nobody has before. */
  #race(me: number, players: readonly Standing[], target: number, movesFirst: (seat: number) => boolean): Chance {
    const nobodyHome: number[] = [];
    for (let turn = 1; turn <= LIMITS.rounds && (nobodyHome.at(-1) ?? 1) > NO_CHANCE; turn++) {
      const short = players.map((standing, seat) =>
        seat === me ? 1 : this.#prospects.after(turn - Number(!movesFirst(seat)), standing).under(target),
      );
      nobodyHome.push(
        Math.min(
          nobodyHome.at(-1) ?? 1,
          short.reduce((all, chance) => all * chance),
        ),
      );
    }
    return (standing) => {
      let [wins, short] = [0, 1];
      for (let turn = 1; turn <= nobodyHome.length && short > NO_CHANCE; turn++) {
        const stillShort = Math.min(short, this.#prospects.after(turn, standing).under(target));
        wins += (short - stillShort) * nobodyHome[turn - 1]!;
        short = stillShort;
      }
      return wins;
    };
  }
}

/** The share of the win that a final total takes. It is exact once no rival has a turn left. */
function beatsAll(level: number, rivals: readonly Prospect[]): number {
  let [chance, sharers] = [1, 1];
  for (const rival of rivals) {
    if (rival.spread === 0 && rival.mean === level) sharers++;
    else chance *= (rival.under(level) + rival.under(level + 1)) / 2;
  }
  return chance / sharers;
}

/** A prospect as a few levels with their chances. */
function slices({ mean, spread, under }: Prospect): { level: number; chance: number }[] {
  const width = Math.ceil((8 * spread) / SLICES);
  const first = Math.round(mean - 3 * spread);
  return Array.from({ length: SLICES }, (_, slice) => {
    const from = first + slice * width;
    const chance = (slice === SLICES - 1 ? 1 : under(from + width)) - (slice === 0 ? 0 : under(from));
    return { level: from + (width >> 1), chance };
  });
}
