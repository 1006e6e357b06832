import { loadGame, saveGame } from '@zilch-dice/engine';
import { kinshipOf, overruling } from '@zilch-dice/engine/library';
import { expect, it } from 'vitest';
import { play, table } from '../../test/helpers.js';

it('puts the copies of a game in order of time, undos included', () => {
  const game = table('basic');
  const copies = [];
  for (const word of ['=100', '=5000', 'undo', '=500', 'undo', 'undo', 'redo', 'redo', '=50']) {
    if (word[0] === '=') play(game, word);
    else game[word]();
    copies.push(loadGame(saveGame(game)));
  }
  for (const [at, copy] of copies.entries()) {
    const expected = copies.map((_, other) => (at === other ? 'same' : at < other ? 'earlier' : 'later'));
    expect(copies.map((other) => kinshipOf(copy, other))).toEqual(expected);
  }
  const elsewhere = loadGame(saveGame(copies[1]));
  play(elsewhere, '=300');
  expect([kinshipOf(elsewhere, game), kinshipOf(table('basic'), game)]).toEqual(['forked', 'other']);
});

it('makes any copy the later of two, with the same entries as it had', () => {
  const copyAfter = (words: string) => {
    const game = loadGame(start);
    for (const word of words.split(' ')) word === 'undo' ? game.undo() : play(game, word);
    return game;
  };
  const start = saveGame(table('basic'));
  const copies = ['=100', '=100 =200', '=100 =300', '=100 =200 undo', '=100 =300 undo =400', '=50 undo'].map(copyAfter);
  for (const chosen of copies) {
    for (const dropped of copies.filter(
      (it) => String(it.actions.map(JSON.stringify)) !== String(chosen.actions.map(JSON.stringify)),
    )) {
      const later = loadGame(saveGame(overruling(chosen, dropped)));
      expect([kinshipOf(later, dropped), later.actions]).toEqual(['later', chosen.actions]);
    }
  }
});
