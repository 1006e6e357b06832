import * as v from 'valibot';
import { checkArgument } from '../base/errors.js';
import { headerOf, readSave, type SaveFormat } from '../base/read-save.js';
import { checkWholeNumber } from '../base/whole-number.js';
import { DIE_KINDS } from '../dice/die.js';
import { WarGame } from './war-game.js';

const FORMAT: SaveFormat = { format: 'zilch-dice-war', migrations: [] };

/** A match has one action, "play a round", so a count stands for the list. */
export function saveWar(game: WarGame): string {
  checkArgument(game instanceof WarGame, 'saveWar takes a WarGame.');
  const { seed, rounds, dice, played } = game;
  const specs = dice.map(({ kind, sides }) => ({ kind, sides }));
  return JSON.stringify({ ...headerOf(FORMAT), seed, rounds, dice: specs, played: played.length });
}

export function loadWar(text: string): WarGame {
  const die = v.strictObject({ kind: v.picklist(DIE_KINDS), sides: v.number() });
  const entries = { seed: v.string(), rounds: v.number(), dice: v.strictTuple([die, die]), played: v.number() };
  return readSave(text, FORMAT, entries, ({ played, ...options }) => {
    const game = new WarGame(options);
    checkWholeNumber(played, 0, game.rounds, { name: 'The rounds played' });
    for (let round = 0; round < played; round++) game.playRound();
    return game;
  });
}
