import { LIMITS, POINT_STEP } from '../../../limits.js';
import type { Position, Standing } from '../../../players/turn.js';
import { finishOf, isPenaltyDue, type Rules, roundsOf, targetOf } from '../../../rules/rules.js';
import type { RollModel } from '../../turn/roll-model.js';
import { levelOf, type TurnModel } from '../../turn/turn-model.js';
import type { Objective, Stakes } from '../objective.js';
import type { PointsObjective } from '../points.js';
import { Prospects } from './prospect.js';

/** One player's chance to win, given their standing, with everyone else's fixed. */
type Chance = (standing: Standing) => number;

const MODEST_TARGET = levelOf(10_000);
const NO_CHANCE = 1e-5;

/**
 * An estimate of the chance to win, for games too large to solve. The turn itself is solved exactly; the positions
 * that it can end in are valued by comparing everyone's `Prospects`, as if nobody reacted to anybody else.
 */
export class EstimateObjective implements Objective {
  readonly kind = 'win';
  readonly rolls: RollModel;
  readonly horizon: number;
  readonly #rules: Rules;
  readonly #prospects: Prospects;

  constructor(turns: TurnModel, points: PointsObjective) {
    this.rolls = turns.rolls;
    this.#rules = turns.rules;
    // In a race, a turn that gains the target twice over is as good as any larger one.
    const enough = 2 * Math.max(levelOf(targetOf(turns.rules) ?? LIMITS.points * LIMITS.rounds), MODEST_TARGET);
    const lookAhead = (chance: number): number => turns.firstBank(false) + Math.min(turns.horizon(chance), enough);
    this.horizon = lookAhead(1e-3);
    this.#prospects = new Prospects(turns, points, lookAhead(1e-6));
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
    const fullRounds = Math.max(0, (roundsOf(this.#rules) ?? LIMITS.rounds) - round);
    const turnsLeft = (seat: number): number => fullRounds + Number(seat >= next);
    if (target === null) return this.#showdown(me, players, turnsLeft);
    if (closer !== null) return this.#showdown(me, players, (seat) => Number(wait(seat) < wait(closer)));
    const answers = Number(finishOf(this.#rules) === 'lastTurn');
    // Where the others may answer, the race is in effect one average turn longer.
    const line = levelOf(target) + answers * Math.max(0, Math.round(this.#prospects.averageTurn));
    const racing = this.#race(me, players, line, turnsLeft, (seat) => wait(seat) < wait(me));
    const closing = this.#showdown(me, players, (seat) => (seat === me ? 0 : answers));
    return (standing) => (standing.total >= target ? closing(standing) : racing(standing));
  }

  /** Everyone has a known number of turns left, and the highest total wins. It is exact once nobody has any. */
  #showdown(me: number, players: readonly Standing[], turnsLeft: (seat: number) => number): Chance {
    const prospects = this.#prospects;
    const known = new Map<number, number>();
    const winsWith = (level: number): number => {
      if (known.has(level)) return known.get(level)!;
      let [chance, sharers] = [1, 1];
      for (const [seat, rival] of players.entries()) {
        if (seat === me) continue;
        const turns = turnsLeft(seat);
        if (turns === 0 && levelOf(rival.total) === level) sharers++;
        else chance *= (prospects.under(level, turns, rival) + prospects.under(level + 1, turns, rival)) / 2;
      }
      known.set(level, chance / sharers);
      return chance / sharers;
    };
    const turns = turnsLeft(me);
    if (turns === 0) return ({ total }) => winsWith(levelOf(total));
    return (standing) => {
      const start = prospects.start(standing);
      return prospects
        .slices(turns, standing.melded)
        .reduce((sum, { level, chance }) => sum + chance * winsWith(start + level), 0);
    };
  }

  /**
   * The first to the line wins: sums, over my turns, the chance that I get there then and nobody has before. If nobody
   * gets there in the rounds that are left, the highest total wins.
   */
  #race(
    me: number,
    players: readonly Standing[],
    line: number,
    turnsLeft: (seat: number) => number,
    movesFirst: (seat: number) => boolean,
  ): Chance {
    const prospects = this.#prospects;
    const steps: { turn: number; nobodyBefore: number }[] = [];
    let nobodyHome = 1;
    // Far ahead, several turns make one step.
    for (let turn = 1; turn <= turnsLeft(me) && nobodyHome > NO_CHANCE; turn += 1 + (turn >> 5)) {
      const short = players.map((rival, seat) =>
        seat === me ? 1 : prospects.under(line, turn - Number(!movesFirst(seat)), rival),
      );
      const now = Math.min(
        nobodyHome,
        short.reduce((all, chance) => all * chance),
      );
      const skipped = turn - 1 - (steps.at(-1)?.turn ?? 0);
      steps.push({ turn, nobodyBefore: now + ((nobodyHome - now) * skipped) / (2 * skipped + 2) });
      nobodyHome = now;
    }
    const onPoints = this.#showdown(me, players, turnsLeft);
    return (standing) => {
      let [wins, short] = [0, 1];
      for (const { turn, nobodyBefore } of steps) {
        const stillShort = Math.min(short, prospects.under(line, turn, standing));
        wins += (short - stillShort) * nobodyBefore;
        short = stillShort;
        if (short < NO_CHANCE) break;
      }
      return short * nobodyHome > NO_CHANCE ? wins + short * nobodyHome * onPoints(standing) : wins;
    };
  }
}
