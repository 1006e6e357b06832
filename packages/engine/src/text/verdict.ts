import { FEW_DECISIONS } from '../coach/review/accuracy.js';
import type { Account } from '../coach/review/ledger.js';
import { mistakesOf } from '../coach/review/mistakes.js';
import type { Review, ReviewedDecision } from '../coach/review/review.js';
import { netLuck } from '../coach/review/shown-account.js';
import { inUsualTerms } from '../coach/severity.js';
import { formatCost } from './advice.js';
import { listWords } from './format.js';
import { formatAccuracy } from './skill.js';
import { t } from './wording.js';

export interface Verdict {
  readonly headline: string;
  /** Why it is to be taken with care, to be shown before the rest. */
  readonly caveats: readonly string[];
  /** Who won, how well this player played, and how lucky they were. */
  readonly sentences: readonly string[];
  /** Over everyone's dice. Above 0 is in this player's favour. Null if some of the dice are not known. */
  readonly luck: number | null;
  readonly worst: ReviewedDecision | undefined;
}

/** Luck, or an edge in skill, that is smaller than this counts as none. */
const EVEN = { win: 0.005, points: 5 } as const;
/** The accuracy under which play drops a grade. */
const GRADES = [0.98, 0.94, 0.85];

/** One player's game in plain words. */
export function verdictOf(review: Review, seat: number): Verdict {
  const { exact, finished, moments } = review;
  const decisions = countDecisions(review, seat);
  const unknown = [...new Set(moments.filter(({ type }) => type === 'result').map((it) => it.seat))].sort();
  const luck = unknown.length > 0 ? null : beyondNoise(review, netLuck(review, seat));
  const caveats = [
    !finished && t('This game is not finished, so this is the story so far.'),
    !exact && t('These figures are estimates.'),
    decisions > 0 &&
      decisions < FEW_DECISIONS &&
      t('This rests on only {decisions, plural, one {# decision} other {# decisions}}.', { decisions }),
  ];
  const { accuracy } = review.players[seat] as Account;
  const grade = describePlay(review, seat);
  const outcome = luck !== null && decisions > 0 ? describeOutcome(review, seat, luck) : null;
  const sentences = [
    describeWinners(review),
    outcome && grade,
    decisions > 0 && accuracy !== null && t('Accuracy: {accuracy}.', { accuracy: formatAccuracy(accuracy) }),
    decisions > 0 && describeMistakes(review, seat),
    luck === null && describeUnknownDice(review, unknown),
    luck !== null && moments.some(({ type }) => type === 'roll') && describeLuck(review, seat, luck),
  ];
  return {
    headline: outcome ?? grade,
    caveats: caveats.filter((it) => typeof it === 'string'),
    sentences: sentences.filter((it) => typeof it === 'string'),
    luck,
    worst: mistakesOf(review, seat)[0],
  };
}

function countDecisions({ decisions }: Review, seat: number): number {
  return decisions.filter((decision) => decision.seat === seat).length;
}

/** 0 for an amount that is too small to speak of. */
function beyondNoise(review: Review, amount: number): number {
  return inUsualTerms(Math.abs(amount), review) < EVEN[review.objective] ? 0 : amount;
}

/** From 0 for "very well" to 3 for "poorly". */
function gradeOf(review: Review, seat: number): number {
  const { accuracy } = review.players[seat] as Account;
  return GRADES.filter((bound) => (accuracy ?? 1) < bound).length;
}

function describeWinners({ winners, players }: Review): string | null {
  if (winners.length === 0) return null;
  const names = listWords(winners.map((seat) => (players[seat] as Account).name));
  return winners.length === 1
    ? t('{name} won the game.', { name: names })
    : t('The game was a tie between {names}.', { names });
}

/** What decided the game for this player. Null unless somebody beat somebody. */
function describeOutcome(review: Review, seat: number, luck: number): string | null {
  const { winners, players } = review;
  if (winners.length === 0 || winners.length === players.length) return null;
  const { name, cost } = players[seat] as Account;
  if (winners.includes(seat)) {
    const edge = players.reduce((sum, player) => sum + player.cost - cost, 0) / (players.length - 1);
    if (luck < 0) return t('{name} won in spite of the dice.', { name });
    if (beyondNoise(review, edge) > luck)
      return gradeOf(review, seat) <= 1
        ? t('{name} won more by skill than by luck.', { name })
        : t("{name} won more by others' mistakes than by luck.", { name });
    return luck > 0 ? t('{name} won with help from the dice.', { name }) : null;
  }
  if (-luck > 2 * cost) return t('The dice cost {name} more than any mistakes did.', { name });
  if (-luck > cost) return t('Bad dice and mistakes both held {name} back.', { name });
  return luck > 0
    ? t('{name} had the luck, but not the win.', { name })
    : beyondNoise(review, cost) > 0
      ? t('Mistakes cost {name} more than the dice did.', { name })
      : null;
}

function describePlay(review: Review, seat: number): string {
  const { name } = review.players[seat] as Account;
  if (countDecisions(review, seat) === 0) return t('{name} had no decision to judge.', { name });
  if (mistakesOf(review, seat).length === 0) return t('{name} played perfectly.', { name });
  const grades = [
    t('{name} played very well.', { name }),
    t('{name} played well.', { name }),
    t('{name} played unevenly.', { name }),
    t('{name} played poorly.', { name }),
  ];
  return grades[gradeOf(review, seat)] as string;
}

/** Points add up. Chances that were given away at different times do not, so only the largest is named. */
function describeMistakes(review: Review, seat: number): string {
  const { objective, players } = review;
  const [all, decisions] = [mistakesOf(review, seat), countDecisions(review, seat)];
  const [worst] = all;
  if (!worst)
    return t('There was no mistake in {decisions, plural, one {# decision} other {# decisions}}.', { decisions });
  const cost = formatCost(objective === 'win' ? worst.cost : (players[seat] as Account).cost, objective);
  const values = { mistakes: all.length, decisions, cost };
  if (objective === 'points')
    return t(
      '{mistakes, plural, one {# mistake} other {# mistakes}} in {decisions, plural, one {# decision} other {# decisions}} cost {cost}.',
      values,
    );
  return all.length === 1
    ? t(
        'One mistake in {decisions, plural, one {# decision} other {# decisions}} cost {cost} in chance to win.',
        values,
      )
    : t(
        'Of {mistakes, number} mistakes in {decisions, number} decisions, the worst cost {cost} in chance to win.',
        values,
      );
}

function describeUnknownDice({ players }: Review, seats: readonly number[]): string {
  if (seats.length > 2 && seats.length === players.length)
    return t('Luck cannot be judged, since every player has turns that are known only as totals.');
  const names = listWords(seats.map((seat) => (players[seat] as Account).name));
  return t('Luck cannot be judged, since turns by {names} are known only as totals.', { names });
}

function describeLuck({ objective, players }: Review, seat: number, luck: number): string {
  const { name } = players[seat] as Account;
  const amount = formatCost(Math.abs(luck), objective);
  if (players.length === 1) {
    if (luck === 0) return t('The dice were fair.');
    return luck > 0
      ? t('The dice gave {amount} more than average.', { amount })
      : t('The dice gave {amount} less than average.', { amount });
  }
  if (luck === 0) return t("Counting everyone's dice, the luck was even.");
  // Luck adds up many swings, so it can be more than the whole chance to win.
  if (objective === 'win' && Math.abs(luck) >= 1)
    return luck > 0
      ? t("Counting everyone's dice, luck was heavily with {name}.", { name })
      : t("Counting everyone's dice, luck was heavily against {name}.", { name });
  return luck > 0
    ? t("Counting everyone's dice, luck was with {name}, by {amount}.", { name, amount })
    : t("Counting everyone's dice, luck was against {name}, by {amount}.", { name, amount });
}
