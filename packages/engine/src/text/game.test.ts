import { describeEvent } from '@zilch-dice/engine/text';
import { bankLabel } from '@zilch-dice/engine/wording';
import { expect, it } from 'vitest';
import { play, table } from '../../test/helpers.js';

function lastWords(rules, seats: number, script: string): string {
  const game = table(rules, seats);
  return describeEvent(play(game, script).at(-1), game.state);
}

it.each([
  ['=850 111234', '1 1 1 for 1,000 would overshoot the 150 needed. Keeps one 1: 100. Turn: 100.'],
  ['=750 123346 11123', '1 1 1 for 1,000 would overshoot the 150 needed. Keeps one 1: 100. Turn: 200.'],
  ['=850 123346', 'Keeps one 1: 100. Turn: 100.'],
])('explains a keep that was made unasked because the others overshoot: %s', (script, words) => {
  expect(lastWords({ extends: 'basic', end: { target: 1000, finish: 'exact' } }, 1, script)).toBe(words);
});

it.each([
  ['=0 =0 end', 'Nobody scored.'],
  ['=0 =0 =0 =0 =0 end', 'Nobody scored.'],
  ['=300 =300 end', 'Ann and Bo share the win with 300.'],
])('names a winner only if somebody scored, which a penalty is not: %s', (script, words) => {
  expect(lastWords('facebook', 2, script)).toBe(words);
});

const ROUNDS = { extends: 'basic', penalty: { after: 2, points: 500 }, end: { rounds: 2 } };

it.each([
  ['behind, with a turn to come', ROUNDS, '=700 666234', 'total 600'],
  ['behind, in the last turn', ROUNDS, '=700 =0 =50 666234', 'loses with 600'],
  ['level, in the last turn', ROUNDS, '=550 =0 =50 666234', 'total 600'],
  ['behind a rival who has yet to play', ROUNDS, '=0 =700 666234', 'loses with 600'],
  [
    'behind a rival whom a penalty could drop',
    { ...ROUNDS, penalty: { after: 1, points: 500 } },
    '=50 =700 666234',
    'total 650',
  ],
])('says that a bank loses only when nothing can save it: %s', (_, rules, script, detail) => {
  const game = table(rules);
  play(game, script);
  expect(bankLabel(game.state, game.pending).detail).toBe(detail);
});
