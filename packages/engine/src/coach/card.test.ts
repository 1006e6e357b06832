import { bankingCard, positionOf, solverFor } from '@zilch-dice/engine/analysis';
import { cardText } from '@zilch-dice/engine/text';
import { expect, it } from 'vitest';
import { sized } from '../../test/sized.js';

const floored = (points) => ({ after: 3, points, belowZero: false });
const notesOf = (rules) => cardText(bankingCard(rules)).notes.join(' ');

/** Whether the hint banks just where a row says to. */
function agrees(rules, row, scores: number[], zilches: number) {
  const position = positionOf({ rules, scores, zilches: scores.map((_, seat) => (seat === 0 ? zilches : 0)) });
  const plan = solverFor(rules, scores.length).plan(position);
  return row.every((least, index) => {
    const turns = [...Array.from({ length: 70 }, (_, level) => 50 + 50 * level), ...(least ? [least - 50, least] : [])];
    return turns.every((turn) => plan.banks(turn, index + 1) === turn >= (least ?? 1e9));
  });
}

const cases = [
  ['a penalty that stops at zero', { extends: 'farkle', dice: 5, penalty: floored(1000) }],
  ['piggybacking', { extends: 'high-stakes' }],
  ['piggybacking and a penalty that stops at zero', { extends: 'high-stakes', dice: 5, penalty: floored(300) }],
  ['a penalty that comes at every zilch', { extends: 'basic', penalty: { after: 1, points: 200, belowZero: false } }],
  ['a penalty that nobody gets clear of', { extends: 'playr', penalty: floored(1_000_000) }],
];

it.each(sized(cases.slice(0, 2), cases.slice(2)))(
  'has rows that agree with the hint wherever they claim to, under %s @sized',
  (_, keys) => {
    const rules = { ...keys, end: 'ask' };
    const card = bankingCard(rules);
    const { from, to } = card.totals ?? { from: 50, to: null };
    const totals = [0, 50, 100, 500, 2000, 30_000].map((more) => from + more).filter((total) => total <= (to ?? 1e9));
    for (const [zilches, run] of [card, ...card.afterZilches].entries()) {
      for (const [rows, next] of [
        [run, 5000],
        [run.nextNotMelded ?? run, 0],
      ]) {
        for (const total of totals) expect(agrees(rules, rows.bankAt, [total, next], zilches)).toBe(true);
        expect(agrees(rules, rows.beforeMeld ?? rows.bankAt, [0, next], zilches)).toBe(true);
      }
    }
  },
);

it('says whom its rows are for, and is called exact only where it is', () => {
  expect(notesOf('farkle')).toMatch(/worths of the dice are only for a player who has melded.*exact/);
  expect(notesOf('basic')).not.toMatch(/meld|only for/);
  expect(notesOf('high-stakes')).toMatch(/if the next player has not, use "Next not melded".*estimate for two/);
  const heavy = notesOf({ extends: 'playr', penalty: floored(1_000_000) });
  expect([/only for a total of 5,000.*estimate/.test(heavy), /exact|best play/.test(heavy)]).toEqual([true, false]);
});

it('is the plain card when the next player cannot take over', () => {
  expect(bankingCard('high-stakes').nextNotMelded.bankAt).toEqual([300, 250, 400, 950, 2800, 16_800]);
});
