import { LIMITS, legalKeeps, type OwnDie, type Rules, withEnding } from '@zilch-dice/engine';
import { positionOf } from '@zilch-dice/engine/analysis';
import { checkQuestion, type FullQuestion } from '@zilch-dice/engine/coach';
import { parsePoints, parseWholeNumber } from '@zilch-dice/engine/input';
import { faceName } from '@zilch-dice/engine/rules';
import { parseDice } from '@zilch-dice/engine/text';
import { t } from '@zilch-dice/engine/wording';
import { draftOfEnding, type EndingDraft, readEnding } from '../../forms/ending-fields.js';
import { type NumberDraft, textOf } from '../../forms/number-field.js';
import { attempt } from '../../platform/attempt.js';
import { Problem } from '../../platform/problem.js';

export interface SeatDraft {
  readonly total: NumberDraft;
  /** Only where the total misleads: after a penalty or an adjustment. Otherwise any total but 0 has melded. */
  readonly hasMelded?: boolean | undefined;
  readonly hasLeft?: boolean | undefined;
  readonly zilches: NumberDraft;
  readonly dice?: readonly OwnDie[] | undefined;
}

/** A position as it is being typed. */
export interface PositionDraft {
  readonly rules: Rules;
  readonly ending: EndingDraft;
  readonly seats: readonly SeatDraft[];
  readonly seat: number;
  readonly round: NumberDraft;
  readonly turn: NumberDraft;
  readonly dice: string;
  /** The places of the mover's own dice that are set aside, and so are not in the roll. */
  readonly aside?: readonly number[];
  /** The dice that are open before the roll, under rules that have them. */
  readonly triple?: readonly number[] | undefined;
  /** With an offer to take over, `turn` is its points and `left` its dice. */
  readonly isOffer: boolean;
  readonly left: NumberDraft;
}

export const NEW_SEAT: SeatDraft = { total: 0, zilches: 0 };

export function firstDraft(rules: Rules): PositionDraft {
  return {
    rules,
    ending: draftOfEnding(rules.end),
    seats: [NEW_SEAT, NEW_SEAT],
    seat: 0,
    round: 1,
    turn: 0,
    dice: '',
    isOffer: false,
    left: 3,
  };
}

export function draftOfQuestion({
  rules,
  position: { players, seat, round },
  turn,
  dice,
  inHand,
  triple,
  offer,
}: FullQuestion): PositionDraft {
  return {
    ...firstDraft(rules),
    seats: players.map(({ total, melded, zilches, dice, hasLeft }) => ({
      dice,
      hasLeft: hasLeft || undefined,
      total,
      hasMelded: melded === (total !== 0) ? undefined : melded,
      zilches,
    })),
    seat,
    round,
    turn: offer?.points ?? turn,
    dice: dice.map(faceName).join(' '),
    aside: inHand && placesOf(rules).filter((place) => !inHand.includes(place)),
    triple,
    ...(offer && { isOffer: true, left: offer.left }),
  };
}

function readTotal(rules: Rules, total: NumberDraft, seat: number): number {
  const most = 100 * LIMITS.points;
  return parsePoints(rules, textOf(total) || '0', -most, most, { reason: 'playerTotal', params: { number: seat + 1 } });
}

/** Whether a seat has melded, where the rules or the draft leave that to be said. Otherwise null. */
export function meldToAsk({ meld, penalty }: Rules, { total, hasMelded }: SeatDraft): boolean | null {
  const isInDoubt = hasMelded !== undefined || (penalty !== null && Number(total) <= 0);
  return meld > 0 && isInDoubt ? (hasMelded ?? Number(total) !== 0) : null;
}

/** Null until there are dice. Throws the reason if something will not do. */
export function readDraft(draft: PositionDraft): FullQuestion | null {
  const { value: end, error } = readEnding(draft.ending);
  if (!end) throw new Problem(error);
  const rules = withEnding(draft.rules, end);
  const scores = draft.seats.map(({ total }, seat) => readTotal(rules, total, seat));
  const position = positionOf({
    rules,
    scores,
    melded: draft.seats.map(({ hasMelded }, seat) => (rules.meld > 0 ? hasMelded : undefined) ?? scores[seat] !== 0),
    hasLeft: draft.seats.map(({ hasLeft }) => hasLeft === true),
    zilches: draft.seats.map(({ zilches }) =>
      rules.penalty ? parseWholeNumber(textOf(zilches) || '0', 0, LIMITS.rounds, 'zilchRun') : 0,
    ),
    dice: draft.seats.map(({ dice }) => dice),
    seat: draft.seat,
    round: draft.ending.type === 'rounds' ? parseWholeNumber(textOf(draft.round), 1, LIMITS.rounds, 'roundNumber') : 1,
  });
  const turn = parsePoints(rules, textOf(draft.turn) || '0', 0, LIMITS.points, 'turnPoints');
  const triple = rules.addToTriple ? draft.triple : undefined;
  if (draft.isOffer && rules.piggyback) {
    return {
      rules,
      position,
      turn: 0,
      dice: [],
      triple,
      offer: { points: turn, left: parseWholeNumber(textOf(draft.left), 1, rules.dice, 'diceLeft') },
    };
  }
  if (draft.dice.trim() === '') return null;
  const [dice, inHand] = [parseDice(draft.dice), rolledPlaces(draft)];
  if (inHand && inHand.length !== dice.length)
    throw new Problem(t('Enter a face for each die that is rolled, and tap any that are set aside.'));
  return checkQuestion({ rules, position, turn, dice, inHand, triple });
}

/** What the open triple has put in hand, or 0 if there is none. */
export function triplePoints({ rules, triple }: Pick<PositionDraft, 'rules' | 'triple'>): number {
  const keeps = rules.addToTriple && triple ? attempt(() => legalKeeps(triple, rules)).value : undefined;
  return Math.max(0, ...(keeps ?? []).map(({ points }) => points));
}

/** Every place in a set of dice. */
export function placesOf({ dice }: Rules): number[] {
  return [...Array(dice).keys()];
}

/** The places of the mover's own dice that are in the roll. Undefined if they have none. */
export function rolledPlaces({ rules, seats, seat, aside = [] }: PositionDraft): number[] | undefined {
  const dice = seats[seat]?.dice;
  const places = placesOf(rules).filter((place) => !aside.includes(place));
  return dice?.length ? places : undefined;
}
