import * as v from 'valibot';
import { cached } from '../base/cached.js';
import { deepFreeze } from '../base/deep-freeze.js';
import { isObject, refuse } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { quote } from '../base/plain-text.js';
import type { OwnDice } from '../dice/own-die.js';
import { WILD } from '../dice/own-die.js';
import { finishOf, lastRoundOf, type Rules, targetOf } from '../rules/rules.js';
import { stepOf } from '../rules/step.js';
import { readHand } from '../scoring/hand.js';
import { resolveDice } from '../scoring/resolve-dice.js';
import { resolveRules } from '../scoring/resolve-rules.js';
import type { Contestant, GameState, Position } from './state.js';
import { diceSetOf, handFields, hasOwnDice, isTurnFresh, keepsAt, offerWith, roomLeft } from './turn.js';

/** States that the engine made or has checked, which are frozen and so stay right. */
const sound = new WeakSet<GameState>();

/** Marks a state that the rules produced, so that it is not checked again. */
export function sealState(state: GameState): GameState {
  sound.add(deepFreeze(state));
  return state;
}

function whole(least: number, most: number, step = 1): v.GenericSchema<number> {
  return v.pipe(
    v.number(),
    v.check((value) => value % step === 0 && value >= least && value <= most),
  );
}

function buildSchemas(step: number) {
  // Beyond any total that 1,000 rounds can make.
  const most = 50_000 * LIMITS.points;
  const [points, signedPoints] = [whole(0, most, step), whole(-most, most, step)];
  const [seat, diceLeft] = [whole(0, LIMITS.seats - 1), whole(1, LIMITS.dice)];
  const standing = {
    total: signedPoints,
    melded: v.boolean(),
    zilches: whole(0, LIMITS.rounds + 1),
    hasLeft: v.optional(v.boolean(), false),
    dice: v.optional(v.custom<OwnDice>(() => true)),
  };
  const place = { seat, round: whole(1, LIMITS.rounds + 1), closer: v.nullable(seat) };
  const seated = v.object({ kind: v.string(), name: v.string(), ...standing, made: signedPoints });
  return {
    position: v.object({ ...place, players: v.pipe(v.array(v.object(standing)), v.maxLength(LIMITS.seats)) }),
    state: v.object({
      players: v.pipe(v.array(seated), v.maxLength(LIMITS.seats)),
      ...place,
      phase: v.picklist(['turn', 'asking', 'over']),
      turnPoints: points,
      hand: v.optional(v.unknown()),
      diceLeft,
      inHand: v.optional(v.array(v.number())),
      roll: v.array(whole(WILD, 6)),
      lastBank: v.nullable(
        v.object({ points: whole(step, most, step), left: diceLeft, hand: v.optional(v.unknown()) }),
      ),
      tookOver: v.boolean(),
      wonInstantly: v.boolean(),
    }),
  };
}

const schemasByStep = new Map<number, ReturnType<typeof buildSchemas>>();

function schemasFor(rules: Rules): ReturnType<typeof buildSchemas> {
  return cached(schemasByStep, stepOf(rules), buildSchemas);
}

function copyOf<T>(schema: v.GenericSchema<unknown, T>, value: unknown, what: 'position' | 'state'): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  return path === null
    ? refuse(what === 'state' ? 'notState' : 'notPosition')
    : refuse(`${what}Key`, { key: quote(path) });
}

/** A checked copy of a position at which somebody is to move. */
export function checkPosition(rules: Rules, given: Position): Position {
  const copy = copyOf(schemasFor(rules).position, given, 'position');
  const position = { ...copy, players: copy.players.map((player) => withCheckedDice(rules, player)) };
  checkStandings(rules, position);
  checkStillOn(rules, position);
  return position;
}

/**
 * The state itself if the engine made it, and otherwise a checked, frozen copy. A caller may set `diceLeft`, `inHand`
 * or an offer's `left` alone, and the hand then follows.
 */
export function checkState(given: GameState): GameState {
  if (sound.has(given)) return given;
  const rules = resolveRules(copyOf(v.object({ rules: v.custom<Rules>(isObject) }), given, 'state').rules);
  const { inHand, hand, diceLeft, lastBank, ...copy } = copyOf(schemasFor(rules).state, given, 'state');
  const table = { rules, ...copy, players: copy.players.map((player) => withCheckedDice(rules, player)) };
  checkStandings(rules, table);
  const held = { count: diceLeft, places: hasOwnDice(table) ? inHand : undefined, hand };
  const state: GameState = {
    ...table,
    ...handFields(table, readHand(rules, table.players[table.seat]?.dice, held)),
    lastBank: lastBank && offerWith(lastBank.points, readHand(rules, undefined, { ...lastBank, count: lastBank.left })),
  };
  if (state.phase === 'asking' && state.rules.end !== 'ask') refuse('neverAsks');
  if (state.phase === 'turn') {
    checkStillOn(state.rules, state);
    checkTurn(state);
  }
  return sealState(state);
}

function withCheckedDice<Player extends Contestant>(rules: Rules, player: Player): Player {
  const { dice: given, ...rest } = player;
  const dice = resolveDice(given, rules);
  return dice ? { ...player, dice } : (rest as Player);
}

function checkStandings({ penalty }: Rules, { players, seat }: Position): void {
  if (seat >= players.length) refuse('seatOutOfRange', { seats: players.length });
  if (players.every(({ hasLeft }) => hasLeft)) refuse('allLeft');
  for (const { zilches } of players) {
    if (penalty && zilches >= penalty.after) refuse('runTooLong', { most: penalty.after - 1 });
  }
}

function checkStillOn(rules: Rules, { players, seat, round, closer }: Position): void {
  const target = targetOf(rules) ?? Number.POSITIVE_INFINITY;
  const hasReached = (at: number): boolean => (players[at]?.total ?? 0) >= target;
  const hasHadLastTurn = (at: number): boolean => {
    if (closer === null) return false;
    if (finishOf(rules) === 'round') return at < seat;
    const sinceCloser = (other: number): number => (other - closer + players.length) % players.length;
    return finishOf(rules) === 'lastTurn' && sinceCloser(at) < sinceCloser(seat);
  };
  if (players[seat]?.hasLeft) refuse('moverLeft');
  if (closer !== null && !hasReached(closer)) refuse('closerShort');
  if (players.some((_, at) => hasReached(at) && !hasHadLastTurn(at))) refuse('alreadyOver');
  if (closer === null && round > lastRoundOf(rules)) refuse('pastLastRound', { round: lastRoundOf(rules) });
}

function checkTurn(state: GameState): void {
  const { rules, roll, diceLeft, turnPoints, lastBank } = state;
  if (turnPoints === 0 && (diceLeft < rules.dice || state.tookOver)) refuse('emptyTurn');
  if (lastBank && !isTurnFresh(state)) refuse('staleLastBank');
  if (roomLeft(state) <= 0) refuse('turnAtTarget');
  if (roll.length === 0) return;
  const isWhole = roll.length === diceLeft && String(diceSetOf(state).faces) === String(roll);
  if (!isWhole || keepsAt(state).length === 0) refuse('rollShape');
}
