import type { Card } from '../coach/card.js';
import type { Thresholds } from '../coach/card-rows.js';
import type { OwnDice } from '../dice/own-die.js';
import { describeDice } from './dice.js';
import { formatAverage, formatPercent, formatPoints, joinSentences } from './format.js';
import { t } from './wording.js';

export interface CardText {
  /** "Dice left", and then from a full hand down to one die. With own dice there are more hands, and each has a row. */
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

type Row = [label: string, least: Thresholds];

/** Runs of zilches with the same thresholds share a row. */
function bankRows(label: string, runs: readonly (Thresholds | null | undefined)[]): Row[] {
  const byRun = runs.filter((row) => row !== null && row !== undefined);
  const starts = [...byRun.keys()].filter((run) => run === 0 || String(byRun[run]) !== String(byRun[run - 1]));
  return starts.map((from, index) => {
    const to = (starts[index + 1] ?? byRun.length) - 1;
    const withRuns =
      from === to
        ? t('{label}, {to, plural, one {# zilch} other {# zilches}}', { label, to })
        : t('{label}, {from, number}–{to, number} zilches', { label, from, to });
    return [starts.length === 1 || to === 0 ? label : withRuns, byRun[from] ?? []];
  });
}

function thresholdRows(card: Card): Row[] {
  const runs = [card, ...card.afterZilches];
  const rows = [
    ...bankRows(
      t('Bank at'),
      runs.map(({ bankAt }) => bankAt),
    ),
    ...bankRows(
      t('Not melded'),
      runs.map(({ beforeMeld }) => beforeMeld),
    ),
    ...bankRows(
      t('Next not melded'),
      runs.map(({ nextNotMelded }) => nextNotMelded?.bankAt),
    ),
    ...bankRows(
      t('Neither melded'),
      runs.map(({ nextNotMelded }) => nextNotMelded?.beforeMeld),
    ),
  ];
  return card.takeOverAt ? [...rows, [t('Take over at'), card.takeOverAt]] : rows;
}

export function cardText(card: Card): CardText {
  const { zilchChances, keeps, takeOverAt } = card;
  const hasRuns = card.afterZilches.length > 0;
  const row = (label: string, cells: readonly string[]): string[] => [label, ...cells.toReversed()];
  const formatLeast = (points: number | null): string => (points === null ? t('never') : formatPoints(points));
  const worths = keeps?.bonuses.map((bonus) => `+${formatPoints(bonus)}`);
  const rows = [
    row(
      t('Risk'),
      zilchChances.map((chance) => formatPercent(chance)),
    ),
    ...thresholdRows(card).map(([label, least]) => row(label, least.map(formatLeast))),
    ...(worths ? [row(t('Dice are worth'), worths)] : []),
  ];
  const notes = [
    joinSentences([
      t(
        'Risk is the chance of a zilch. Bank once the turn has the points shown for the dice left, and with fewer, roll.',
      ),
      hasRuns && t('Zilches are those in a row just before this turn.'),
    ]),
    describeLeftOut(card),
    describeMelds(card),
    describeTotals(card),
    keeps && describeKeeps(card),
    takeOverAt &&
      joinSentences([
        t('Take over a bank of at least the points shown for the dice that it left.'),
        hasRuns
          ? t('That is for a player who has melded and has no zilch behind.')
          : t('That is for a player who has melded.'),
      ]),
    describeExactness(card),
    t(
      'In a game to a target or over a set number of rounds, the hint also weighs the score and the turns left, so it can differ from the card, most of all near the end.',
    ),
  ];
  const headings = row(
    t('Dice left'),
    zilchChances.map((_, index) => String(index + 1)),
  );
  const grid = card.hands ? byHand(card.hands, [headings, ...rows]) : { headings, rows };
  return { ...grid, notes: notes.filter((note) => typeof note === 'string') };
}

/** Turns a card on its side, with the largest hands first. */
function byHand(hands: readonly OwnDice[], lines: readonly (readonly string[])[]): Pick<CardText, 'headings' | 'rows'> {
  const rows = hands.toReversed().map((dice, at) => ({
    size: dice.length,
    cells: [describeDice(dice), ...lines.slice(1).map((line) => line[at + 1] ?? '')],
  }));
  return {
    headings: lines.map(([label = '']) => label),
    rows: rows.sort((a, b) => b.size - a.size).map(({ cells }) => cells),
  };
}

function describeLeftOut({ leavesOut }: Card): string | null {
  const sentences: Record<Card['leavesOut'][number], string> = {
    addToTriple: t('The card leaves out turns with an open triple, so ask for a hint in those.'),
    confirm: t('The points to bank at are for a turn that is proved. Until it is, you must roll.'),
    bankStep: t('A turn that is not a round enough number to bank must be rolled, whatever the card says.'),
    keep: t('Where you have a choice of dice to keep, the card leaves that to the hint.'),
  };
  return joinSentences(leavesOut.map((key) => sentences[key])) || null;
}

function describeMelds({ beforeMeld, nextNotMelded }: Card): string | null {
  const sentences = [
    beforeMeld && t('"Bank at" is for a player who has melded, and "Not melded" for one who has yet to bank.'),
    nextNotMelded &&
      (beforeMeld
        ? t(
            'A player who has not melded cannot take over, so if the next player has not, use "Next not melded", or "Neither melded" if you have not either.',
          )
        : t('A player who has not melded cannot take over, so if the next player has not, use "Next not melded".')),
  ];
  return joinSentences(sentences) || null;
}

function describeTotals({ totals }: Card): string | null {
  if (!totals) return null;
  const { from } = totals;
  return totals.to === null
    ? t(
        'Once you have melded, the card is only for totals of {from, number} or more. With less, the penalty has less to take, so ask for a hint.',
        { from },
      )
    : t(
        'Once you have melded, the card is only for a total of {from, number}. What the penalty can take depends on your total, so at any other, ask for a hint.',
        { from },
      );
}

function describeExactness({ exact, takeOverAt, pointsPerTurn, totals }: Card): string {
  if (takeOverAt) return t('The card is an estimate for two players, and counts what a bank offers the next.');
  if (!Number.isFinite(pointsPerTurn))
    return t('With these dice a turn can go on almost for ever, so roll on until you reach the target.');
  if (!exact) return t('The card is an estimate, and plays for points.');
  const average = formatAverage(pointsPerTurn);
  return totals
    ? t(
        'The points to bank at are exact for the most points per turn, at a table of any size: best play averages {average} in the long run.',
        { average },
      )
    : t(
        'The points to bank at are exact for the most points per turn, at a table of any size: best play averages {average}.',
        { average },
      );
}

function describeKeeps({
  keeps,
  zilchChances,
  bankAt,
  beforeMeld,
  afterZilches,
  takeOverAt,
  exact,
  hands,
}: Card): string {
  const left = zilchChances.length - 1;
  const hasExample = !hands && (bankAt[left - 1] ?? Number.POSITIVE_INFINITY) > 100;
  const worth = 100 + (keeps?.bonuses[left - 1] ?? 0);
  const cost = Math.max(1, Math.ceil(keeps?.cost ?? 0));
  return joinSentences([
    t(
      'Which dice to keep: take the keep with the most points, adding what the dice that it leaves are worth if you would roll them.',
    ),
    hasExample &&
      t('So 100 points with {left, plural, one {# die} other {# dice}} left counts as {worth, number}.', {
        left,
        worth,
      }),
    afterZilches.length > 0
      ? t(
          'The worths of the dice are only for a player who has melded and has no zilch behind, so at other times ask for a hint.',
        )
      : beforeMeld &&
        t('The worths of the dice are only for a player who has melded, so at other times ask for a hint.'),
    takeOverAt && t('They leave out what a bank offers the next player.'),
    exact &&
      t('Following them is within {cost, plural, one {# point} other {# points}} a turn of best play.', { cost }),
  ]);
}

export function describeFirstPlayer(chance: number | null): string {
  return chance === null
    ? t(
        "The first player's chance is not solved exactly for these rules. That takes an ending of up to 20 rounds or {points, number} points, no penalty, no piggybacking and no huge scores.",
        { points: 20_000 },
      )
    : t('In a game for two, both playing perfectly, the first player wins {chance} of the time (exact).', {
        chance: formatPercent(chance, 2),
      });
}
