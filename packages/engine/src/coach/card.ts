import type { OwnDice } from '../dice/own-die.js';
import type { Standing } from '../play/state.js';
import { leastBank, type RulesInput } from '../rules/rules.js';
import { diceAt } from '../scoring/faces.js';
import type { SeatDice } from '../scoring/resolve-dice.js';
import { resolveDice } from '../scoring/resolve-dice.js';
import { resolveRules } from '../scoring/resolve-rules.js';
import { turnModelOf } from '../solver/turn/turn-model.js';
import { type BankRows, CardRows, type CardRun, type CardTotals, type Thresholds } from './card-rows.js';
import { type KeepGuide, keepGuide } from './keep-guide.js';

export type { CardRun, CardTotals, KeepGuide, Thresholds };

/**
 * How to play for the most points per turn. Its own rows are with no zilch behind. Each row has an entry for each hand:
 * with ordinary dice, from one die left up to all of them.
 */
export interface Card extends Omit<CardRun, 'zilches'> {
  readonly exact: boolean;
  /** Where a penalty stops at 0, the totals of a melded player that the card is for. Null if it is for all. */
  readonly totals: CardTotals | null;
  /** Only with own dice: the dice of each hand, of which the last is the full one. */
  readonly hands?: readonly OwnDice[];
  /** In the long run, after melding and net of penalties. It is infinite where a turn is too long to follow. */
  readonly pointsPerTurn: number;
  readonly zilchChances: readonly number[];
  /** Where there is a penalty, for every run of zilches before it. */
  readonly afterZilches: readonly CardRun[];
  /** The rules in force that its rows do not show in full. They are for a turn that may be banked and has no open triple. */
  readonly leavesOut: readonly ((typeof LEFT_OUT)[number] | 'keep')[];
  /** Under `keep: choose`, for a player who has melded and has no zilch behind. Null if it `leavesOut` any rule. */
  readonly keeps: KeepGuide | null;
  /** Under `piggyback`, the least points that such a player should take over. The card is then for two players. */
  readonly takeOverAt: Thresholds | null;
}

/** The rules under which a turn's dice and points do not say all about it. */
const LEFT_OUT = ['addToTriple', 'confirm', 'bankStep'] as const;

/** An average means something only if a turn runs beyond what is followed with less than this chance. */
const FOLLOWED_ENOUGH = 1e-3;

export function bankingCard(input?: RulesInput, own?: SeatDice): Card {
  const rules = resolveRules(input);
  const dice = resolveDice(own, rules);
  const turns = turnModelOf(rules, dice);
  const rows = new CardRows(turns);
  const meldMatters = leastBank(rules, false) > leastBank(rules, true) || rules.penalty?.belowZero === false;
  const melded = (zilches: number): Standing => ({ total: rows.total, melded: true, zilches });
  const bankRows = (zilches: number, nextMelded: boolean): BankRows => ({
    bankAt: rows.bankAt(melded(zilches), nextMelded),
    beforeMeld: meldMatters ? rows.bankAt({ total: 0, melded: false, zilches }, nextMelded) : null,
  });
  const [first, ...afterZilches] = Array.from({ length: turns.runs }, (_, zilches): CardRun => {
    const nextNotMelded = rules.piggyback && rules.meld > 0 ? bankRows(zilches, false) : null;
    return { zilches, ...bankRows(zilches, true), nextNotMelded };
  });
  const { bankAt, beforeMeld, nextNotMelded } = first!;
  const takeOverAt = rules.piggyback ? rows.takeOverAt(melded(0)) : null;
  const zilch = rows.longRuns.zilchWorth(melded(0));
  const isEndless = turns.isCut && turns.reachOf(turns.horizon(), true) > FOLLOWED_ENOUGH;
  const [hands, leavesOut] = [turns.graph.plainHands, LEFT_OUT.filter((key) => rules[key])];
  return {
    exact: rows.isExact,
    totals: rows.totalsOf([first!, ...afterZilches], takeOverAt),
    ...(dice && { hands: hands.map(({ places }) => diceAt(dice, places)) }),
    pointsPerTurn: isEndless ? Number.POSITIVE_INFINITY : rows.longRuns.pointsPerTurn(rows.total),
    zilchChances: hands.map((_, index) => turns.graph.odds(index, 'win').zilchChance),
    bankAt,
    beforeMeld,
    nextNotMelded,
    afterZilches,
    leavesOut: leavesOut.length > 0 && rules.keep === 'choose' ? [...leavesOut, 'keep'] : leavesOut,
    keeps:
      rules.keep === 'choose' && !isEndless && leavesOut.length === 0
        ? keepGuide(turns.within('near'), rows.longRuns.full.bankAt(true, zilch), zilch)
        : null,
    takeOverAt,
  };
}
