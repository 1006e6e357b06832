import type { Moment, Review, ReviewedDecision } from '../coach/review/review.js';
import { type ShownAccount, shownAccount } from '../coach/review/shown-account.js';
import type { Severity } from '../coach/severity.js';
import type { ObjectiveKind } from '../solver/turn/objective.js';
import { describeObjective, formatChange, formatCost, formatValue } from './advice.js';
import { formatFaces } from './dice.js';
import { joinSentences } from './format.js';
import { explainReason } from './reasons.js';
import { t, tAs } from './wording.js';

export function nameSeverity(severity: Severity): string {
  return { small: t('Small mistake'), medium: t('Medium mistake'), large: t('Large mistake') }[severity];
}

/** How many of a player's mistakes are shown before the rest. */
export const WORST_SHOWN = 3;

export function describeCost(severity: Severity, cost: number, objective: ObjectiveKind): string {
  const values = { mistake: nameSeverity(severity), amount: formatCost(cost, objective) };
  return objective === 'win'
    ? t('{mistake}: it costs {amount} in chance to win.', values)
    : t('{mistake}: it costs {amount} on average.', values);
}

/** What the columns of a review mean. */
export function explainReview(review: Review): string {
  const { measure, exact, players, moments, finished } = review;
  const isBelowTotal =
    !finished && players.some(({ end }, seat) => Math.round(end) < (moments.at(-1)?.totals[seat] ?? 0));
  return joinSentences([
    measure === 'win' &&
      t(
        'The first and last figures are chances to win. Those between add up many rises and falls, so they can pass 100%.',
      ),
    measure === 'total' && t('"Start" is what best play averages over as many turns.'),
    measure === 'total' &&
      isBelowTotal &&
      t('Until the game ends, a figure allows for what the meld, or a penalty to come, is likely to cost.'),
    measure === 'pace' && t("Figures are points ahead of best play's pace to the target."),
    t('Dice count for what they gained over an average roll, and mistakes for what they lost against the best move.'),
    !exact && measure === 'win' && players.length === 2 && t('The dice also take up small revisions of the estimate.'),
    measure === 'win' && t(`"Rivals' play" is their mistakes, and all else that was not a roll.`),
    measure !== 'win' &&
      hasAny(review, 'rest') &&
      t('"Other causes" are offers, adjustments and when the table stopped.'),
    t("A player's figures add up to their result."),
  ]);
}

function hasAny(review: Review, term: keyof ShownAccount): boolean {
  return review.players.some((_, seat) => shownAccount(review, seat)[term] !== 0);
}

/** Mistakes that round to nothing are given as the list of them gives them. */
function formatMistakes(review: Review, seat: number): string {
  const [{ mistakes }, { objective, players }] = [shownAccount(review, seat), review];
  const isTiny = mistakes === 0 && review.mistakes.some((mistake) => mistake.seat === seat);
  return isTiny ? formatCost(players[seat]?.cost ?? 0, objective) : formatChange(mistakes, objective);
}

export interface ReviewFigure {
  readonly heading: string;
  /** By seat. */
  readonly cells: readonly string[];
}

/** The sum that leads from each player's start to their result. Terms that cannot apply are left out. */
export function reviewFigures(review: Review): ReviewFigure[] {
  const { objective, players, finished } = review;
  const isWin = objective === 'win';
  const figure = (heading: string, term: keyof ShownAccount): ReviewFigure => ({
    heading,
    cells: players.map((_, seat) => formatChange(shownAccount(review, seat)[term], objective)),
  });
  // A slim chance is not rounded to none.
  const value = (heading: string, term: 'start' | 'end'): ReviewFigure => ({
    heading,
    cells: players.map((account) => formatValue(account[term], objective)),
  });
  return [
    value(tAs('the figure that a review starts from', 'Start'), 'start'),
    figure(t('Own rolls'), 'luck'),
    ...(hasAny(review, 'othersLuck') ? [figure(t("Rivals' rolls"), 'othersLuck')] : []),
    { heading: t('Mistakes'), cells: players.map((_, seat) => formatMistakes(review, seat)) },
    ...(hasAny(review, 'unreviewed') ? [figure(t('Not reviewed'), 'unreviewed')] : []),
    ...(isWin || hasAny(review, 'rest') ? [figure(isWin ? t("Rivals' play") : t('Other causes'), 'rest')] : []),
    value(finished ? t('Result') : t('So far'), 'end'),
  ];
}

export function describeMistakeCount({ mistakes, decisions }: Review): string {
  if (decisions.length === 0) return t('No decisions to judge');
  return t(
    '{mistakes, plural, one {# mistake} other {# mistakes}} in {decisions, plural, one {# decision} other {# decisions}}',
    { mistakes: mistakes.length, decisions: decisions.length },
  );
}

/** Null if every turn was reviewed. */
export function describeUnreviewed({ moments, startsAtJoin }: Review): string | null {
  const turns = moments.filter(({ type }) => type === 'result').length;
  const sentences = [
    startsAtJoin && t('The review starts when the second player joined, as there was nobody to beat until then.'),
    turns > 0 &&
      t('Not reviewed: {turns, plural, one {# turn} other {# turns}} entered as a total, or changed by a correction.', {
        turns,
      }),
  ];
  return joinSentences(sentences) || null;
}

/** Why the best move beats the one that was played. Null if that was a best move. */
export function explainMistake({ reason, best, played }: ReviewedDecision): string | null {
  return reason && explainReason(reason, best, played);
}

/** What a review's graph shows. */
export function describeGraph({ objective, measure, exact }: Review): string {
  if (measure === 'win') return describeObjective({ objective, exact });
  if (measure === 'total') return exact ? t('Expected final points, exact') : t('Expected final points, an estimate');
  return exact ? t('Points ahead of pace, exact') : t('Points ahead of pace, an estimate');
}

/** One point of a review's graph. */
export function describeMoment(review: Review, at: number): string {
  const { moments, decisions, players, objective, startsAtJoin } = review;
  const { type, seat, dice, turn, isZilch, change } = moments[at] as Moment;
  if (type === 'start') return startsAtJoin ? t('The second player has joined.') : t('The start of the game.');
  const name = players[seat]?.name ?? '';
  if (type === 'result')
    return t("{name}'s turn is not reviewed: it was entered as a total, or changed by a correction.", { name });
  const decision = decisions.find(({ moment }) => moment === at);
  if (decision) {
    if (!decision.severity) return t('{name} found the best move.', { name });
    return joinSentences([
      t('{name} missed the best move.', { name }),
      describeCost(decision.severity, decision.cost, objective),
    ]);
  }
  return joinSentences([
    dice.length > 0 && t('{name} rolled {faces}.', { name, faces: formatFaces(dice) }),
    isZilch &&
      (turn > 0 ? t('{name} zilched, and lost {turn, number}.', { name, turn }) : t('{name} zilched.', { name })),
    !isZilch && turn > 0 && t('The turn stood at {turn, number}.', { turn }),
    t('Luck: {change}.', { change: formatChange(change, objective) }),
  ]);
}
