import { readFileSync } from 'node:fs';
import { loadGame, SAVE_ENDING, StandardComputer, savedActions, saveGame, ZilchGame } from '@zilch-dice/engine';
import { describe, expect, it } from 'vitest';
import { errorOf } from '../../test/helpers.js';

const fixture = (name: string) => readFileSync(new URL(`../../test/fixtures/${name}`, import.meta.url), 'utf8');
const saved = fixture('game-v1.json');

function edited(edit: (game) => void) {
  const game = JSON.parse(saved);
  edit(game);
  return JSON.stringify(game);
}

describe('a saved game', () => {
  it.each(['game-v1.json', 'real-dice-v1.json'])('in format version 1 opens whole: %s', (name) => {
    const { players, rules, actions, seed, realDice } = JSON.parse(fixture(name));
    expect(loadGame(fixture(name))).toMatchObject({ players, rules, actions, seed, realDice });
  });

  it('opens with a byte-order mark and CRLF', () => {
    expect(saveGame(loadGame(`\uFEFF${saved.replaceAll('\n', '\r\n')}`))).toBe(saveGame(loadGame(saved)));
  });

  it('can grow in place', () => {
    const game = new ZilchGame({ players: [new StandardComputer()], rules: 'basic', seed: 'grow' });
    let text = saveGame(game);
    while (!game.isOver) {
      const known = game.actions.length;
      game.playTurn();
      text = text.slice(0, -SAVE_ENDING.length) + savedActions(game, known) + SAVE_ENDING;
    }
    expect(text).toBe(saveGame(game));
  });

  it.each([
    ['cut short', saved.slice(0, -40), /^BAD_SAVE.*not valid JSON/],
    ['empty', '', /^BAD_SAVE.*empty/],
    ['of something else', '{"meld": 500}', /^BAD_SAVE.*not a saved game/],
    ['newer', edited((game) => Object.assign(game, { version: 2, actions: 'changed' })), /^NEWER_SAVE.*version 2/],
    ['of no version', edited((game) => delete game.version), /^BAD_SAVE.*"version"/],
    ['given better dice', edited((game) => game.actions[0].dice.fill(1)), /^BAD_SAVE.*Action 1.*seed/],
    ['given a bank too soon', edited((game) => game.actions.unshift({ type: 'bank' })), /^BAD_SAVE.*Action 1.*bank/],
    ['given an unknown action', edited((game) => game.actions.unshift({ type: 'win' })), /^BAD_SAVE.*"actions.0.type"/],
    ['without players', edited((game) => game.players.splice(0)), /^BAD_SAVE.*1 to 8 players/],
    ['with bad rules', edited((game) => Object.assign(game.rules, { meld: 1 })), /^BAD_SAVE.*"meld"/],
    [
      'with part of its rules',
      edited((game) => delete game.rules.scoring.faces[3]),
      /"rules.scoring.faces.3" is missing/,
    ],
    ['over 20 MB', saved + ' '.repeat(20 * 1024 ** 2), /^BAD_SAVE.*limit of 20 MB/],
  ])('is refused when %s', (_, text, message) => {
    expect(errorOf(() => loadGame(text))).toMatch(message);
  });
});
