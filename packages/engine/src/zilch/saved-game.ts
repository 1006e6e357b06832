import * as v from 'valibot';
import { ZilchError } from '../errors.js';
import { createPlayer } from '../players/create-player.js';
import type { Seat } from '../players/kinds.js';
import type { Player } from '../players/player.js';
import { readSave } from '../read-save.js';
import { resolveRules } from '../rules/resolve-rules.js';
import type { Rules, RulesFile } from '../rules/rules.js';
import type { Action } from './actions.js';
import { ZilchGame } from './zilch-game.js';

const HEADER = { format: 'zilch-game', version: 1 } as const;

/** How every saved game ends. Later actions go in just before it, so that a file can grow in place. */
export const SAVE_ENDING = '\n]}\n';

/** The game as JSON text, an action to a line. */
export function saveGame(game: ZilchGame): string {
  const { seed, realDice, rules } = game;
  const players: Seat[] = game.players.map(({ kind, name }) => ({ kind, name }));
  const setup = JSON.stringify({ ...HEADER, seed, realDice, players, rules });
  return `${setup.slice(0, -1)},"actions":[${savedActions(game, 0)}${SAVE_ENDING}`;
}

/** The text that the actions from `start` on add to a saved game. */
export function savedActions(game: ZilchGame, start: number): string {
  const lines = game.actions.slice(start).map((action) => `\n${JSON.stringify(action)}`);
  return (start > 0 && lines.length > 0 ? ',' : '') + lines.join(',');
}

/** Checks everything in a saved game, by playing it again. */
export function loadGame(text: string, makePlayer: (seat: Seat) => Player = createPlayer): ZilchGame {
  const dice = v.array(v.number());
  const entries = {
    seed: v.string(),
    realDice: v.boolean(),
    players: v.array(v.strictObject({ kind: v.string(), name: v.string() })),
    rules: v.looseObject({}),
    actions: v.array(
      v.variant('type', [
        v.strictObject({ type: v.literal('roll'), dice }),
        v.strictObject({ type: v.literal('keep'), dice }),
        v.strictObject({ type: v.literal('result'), points: v.number() }),
        v.strictObject({ type: v.picklist(['bank', 'continue', 'stop']) }),
      ]),
    ),
  };
  return readSave(text, HEADER, entries, ({ seed, realDice, players, rules, actions }) => {
    const game = new ZilchGame({ seed, realDice, players: players.map(makePlayer), rules: completeRules(rules) });
    for (const [index, action] of actions.entries()) replayChecked(game, action, index + 1);
    return game;
  });
}

/** A saved game may take nothing from a preset, which a later release could change. */
function completeRules(file: RulesFile): Rules {
  const rules = resolveRules(file);
  const missing = missingKey(rules, file);
  if (missing) throw new ZilchError('BAD_SAVE', `Its "rules.${missing}" is missing.`);
  return rules;
}

function missingKey(complete: object, given: object): string | undefined {
  for (const [key, value] of Object.entries(complete)) {
    if (!(key in given)) return key;
    const inner = typeof value === 'object' && value !== null && missingKey(value, Reflect.get(given, key));
    if (inner) return `${key}.${inner}`;
  }
  return undefined;
}

function replayChecked(game: ZilchGame, action: Action, number: number): void {
  try {
    const [first] = game.replay(action);
    if (action.type === 'roll' && first?.type === 'roll' && String(first.dice) !== String(action.dice)) {
      throw new ZilchError('BAD_SAVE', 'These are not the dice that the seed gives.');
    }
  } catch (error) {
    if (!(error instanceof ZilchError)) throw error;
    throw new ZilchError('BAD_SAVE', `Action ${number} cannot have happened. ${error.message}`);
  }
}
