import * as v from 'valibot';
import { causeOf, checkArgument, refuse } from '../base/errors.js';
import { quote } from '../base/plain-text.js';
import { headerOf, readSave, type SaveFormat } from '../base/read-save.js';
import type { Random } from '../dice/random.js';
import { randomSeed, SeededRandom } from '../dice/seeded-random.js';
import type { Action } from '../play/actions.js';
import { firstState, startState } from '../play/start-state.js';
import type { GameState, Seat } from '../play/state.js';
import { createPlayer } from '../players/create-player.js';
import { isKnownComputer } from '../players/kinds.js';
import type { Player } from '../players/player.js';
import { RemotePlayer } from '../players/remote-player.js';
import { TURN_RULES } from '../rules/rule-keys.js';
import type { Rules, RulesFile } from '../rules/rules.js';
import { resolveRules } from '../scoring/resolve-rules.js';
import { actionSchema } from './action-schema.js';
import { MIGRATIONS } from './migrations.js';
import { overrulesDice } from './step.js';
import { journalOf, ZilchGame } from './zilch-game.js';

const FORMAT: SaveFormat = { format: 'zilch-game', migrations: MIGRATIONS };

/** The game as JSON text, an action to a line. */
export function saveGame(game: ZilchGame): string {
  checkArgument(game instanceof ZilchGame, 'saveGame takes a ZilchGame.');
  const { id, started, seed, realDice, start, ownSeats, isOver: finished } = game;
  const journal = journalOf(game);
  const { takenBack } = journal;
  const undone = journal.undone.map((steps) => steps.map(({ action }) => action)).reverse();
  const { rules, ...position } = start;
  const players: Seat[] = start.players.map(({ kind, name, dice }) => ({ kind, name, dice }));
  const isUsualStart = JSON.stringify(start) === JSON.stringify(firstState(rules, players));
  const isCorrected = [...game.actions, ...undone.flat()].some(({ type }) => type === 'fix');
  const hasMidTurnTotal = [...game.steps, ...journal.undone.flat()].some(overrulesDice);
  const saved = rulesToSave(rules);
  // A game is written in the oldest version that holds it, since the online API promises version 3 where it can.
  const needsLatest = isCorrected || hasMidTurnTotal || Object.keys(saved).length > SAVED_RULES.length;
  const header = { ...headerOf(FORMAT), ...(!needsLatest && { version: 3 }) };
  const head = JSON.stringify({
    ...{ ...header, finished, id, started, seed, realDice, players, rules: saved },
    ...(!isUsualStart && { position }),
    ...(ownSeats && { ownSeats }),
    ...(takenBack.length > 0 && { undone, takenBack }),
  });
  const lines = game.actions.map((action) => `\n${JSON.stringify(action)}`);
  return `${head.slice(0, -1)},"actions":[${lines.join(',')}\n]}\n`;
}

/** Whether the first characters of a save say that it is finished, which spares a search from opening it. */
export function saysFinished(beginning: string): boolean {
  return /^[^[]*"finished":\s*true/.test(beginning);
}

/**
 * Checks everything in a saved game, by playing it again. A game with no seed goes on with dice from `random`. An
 * unfinished one is refused if it has a computer of somebody's own, whose class `makePlayer` does not supply.
 */
export function loadGame(text: string, makePlayer: (seat: Seat) => Player = createPlayer, random?: Random): ZilchGame {
  checkArgument(typeof makePlayer === 'function', "loadGame's second argument makes a Player for a seat.");
  const game = readGame(text, makePlayer, random);
  const stranger = game.players.find((player) => player instanceof RemotePlayer && !isKnownComputer(player));
  if (stranger && !game.isOver) refuse('unknownKind', { name: stranger.name, kind: quote(stranger.kind) });
  return game;
}

/** As `loadGame`, to look at a game or play it at a screen, where a person moves for any kind that is not known. */
export function openGame(text: string): ZilchGame {
  return readGame(text, createPlayer);
}

function saveEntries() {
  const die = v.strictObject({ name: v.string(), weights: v.array(v.number()), wild: v.boolean() });
  return {
    finished: v.optional(v.boolean()),
    id: v.string(),
    started: v.nullable(v.string()),
    seed: v.nullable(v.string()),
    realDice: v.boolean(),
    players: v.array(v.strictObject({ kind: v.string(), name: v.string(), dice: v.optional(v.array(die)) })),
    rules: v.looseObject({}),
    position: v.optional(v.looseObject({})),
    ownSeats: v.optional(v.array(v.number())),
    undone: v.optional(v.array(v.pipe(v.array(actionSchema()), v.minLength(1))), []),
    takenBack: v.optional(v.array(v.string()), []),
    actions: v.array(actionSchema()),
  };
}

let entries: ReturnType<typeof saveEntries> | undefined;

/** A caller that knows the game's rules and dice to be playable gives the rules as `checked`, to skip the slow check. */
export function readGame(
  text: string,
  makePlayer: (seat: Seat) => Player,
  random?: Random,
  checked?: Rules,
): ZilchGame {
  entries ??= saveEntries();
  return readSave(text, FORMAT, entries, ({ id, started, seed, realDice, players, position, ...saved }) => {
    const rules = checked ?? savedRules(saved.rules);
    const usualStart = (): GameState => (checked ? firstState(rules, players) : startState({ seats: players, rules }));
    const state = position ? ({ ...position, rules } as GameState) : usualStart();
    const dice = seed === null ? { random: random ?? new SeededRandom(randomSeed()) } : { seed };
    const game = new ZilchGame({
      id,
      started,
      realDice,
      state,
      players: players.map((seat) => makePlayer(seat)),
      ...dice,
    });
    for (const [index, action] of saved.actions.entries()) replayChecked(game, action, index + 1);
    replayUndone(game, saved.undone);
    journalOf(game).takenBack = saved.takenBack;
    game.ownSeats = saved.ownSeats ?? null;
    return game;
  });
}

/** Every save has these rules. One that was added later has its default in a save that lacks it. */
const SAVED_RULES = [
  'name',
  'scoring',
  'keep',
  'meld',
  'minBank',
  'dice',
  'hotDice',
  'piggyback',
  'instantWin',
  'penalty',
  'end',
] as const;

/** A later rule is left out while it has its default. */
function rulesToSave(rules: Rules): RulesFile {
  const isNeeded = ([key, value]: [string, unknown]): boolean =>
    SAVED_RULES.some((it) => it === key) || value !== Reflect.get(TURN_RULES, key).default;
  return Object.fromEntries(Object.entries(rules).filter(isNeeded));
}

/** A saved game may take nothing from a preset, which a later release could change. */
function savedRules(file: RulesFile): Rules {
  const rules = resolveRules(file);
  const missing = missingKey(Object.fromEntries(SAVED_RULES.map((key) => [key, rules[key]])), file);
  if (missing) refuse('saveRulesKey', { key: missing });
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

/** What each redo would make again is checked by taking it, and is then set aside. */
function replayUndone(game: ZilchGame, undone: readonly (readonly Action[])[]): void {
  const starts = undone.map((actions) => {
    const { index } = game;
    for (const action of actions) game.replay(action);
    return index;
  });
  for (const index of starts.reverse()) journalOf(game).setAside(index);
}

function replayChecked(game: ZilchGame, action: Action, number: number): void {
  try {
    game.replay(action);
  } catch (error) {
    refuse('saveAction', { number, cause: causeOf(error) });
  }
}
