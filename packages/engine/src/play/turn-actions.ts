// What each of a player's actions does. Every function takes a state in which a turn is under way.

import { refuse } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { faceName } from '../dice/own-die.js';
import { isInstantWin } from '../rules/rules.js';
import { checkPoints } from '../rules/step.js';
import { bankBar, headroomOf, pointsBar, shortfallOf } from '../scoring/banking.js';
import type { DiceSet } from '../scoring/dice-set.js';
import { keepsWithin } from '../scoring/keeps.js';
import type { TurnAction } from './actions.js';
import { after, endGame, passTurn, type Transition } from './end-turn.js';
import type { KeepEvent, Overshoot, ZilchEvent } from './events.js';
import type { GameState, Offer, Standing } from './state.js';
import { barOf, diceSetOf, handFields, moverOf, offerOf, offerWith, overshootOf, roomLeft } from './turn.js';
import { afterBank, afterZilch, penaltyFor } from './turn-rules.js';

type Named = Pick<Extract<TurnAction, { type: 'keep' }>, 'dice' | 'which'>;

export function takeTurnAction(state: GameState, action: TurnAction): Transition {
  if (action.type === 'keep')
    return state.roll.length > 0 ? setAside(state, diceSetOf(state), action) : refuse('nothingToKeep');
  if (action.type === 'result') return enterResult(state, action.points);
  if (state.roll.length > 0) refuse('keepFirst', { roll: state.roll.map((face) => face || faceName(face)) });
  switch (action.type) {
    case 'roll':
      return roll(state, action.dice ?? refuse('rollNeedsFaces'));
    case 'bank':
      return bank(state);
    case 'piggyback':
      return takeOver(state);
    case 'instantWin':
      if (state.rules.instantWin === null) refuse('noInstantWin');
      if (state.diceLeft < state.rules.dice && !state.tookOver) refuse('instantWinHand');
      return winInstantly(state);
  }
}

/** Sets the scoring dice aside too, where there is only one way to. */
function roll(before: GameState, faces: readonly number[]): Transition {
  const { rules, seat } = before;
  const set = diceSetOf(before).show(faces);
  const { faces: dice, keeps } = set;
  const state: GameState = { ...before, roll: dice, lastBank: null, tookOver: false };
  const rolled = { type: 'roll', seat, dice } as const;
  if (isInstantWin(rules, dice)) return after(rolled, winInstantly(state));
  const [highest, another] = keepsWithin(keeps, roomLeft(state));
  if (another) return { state, events: [rolled] };
  return after(
    rolled,
    highest ? setAside(state, set, highest, overshootOf(state)) : zilch(state, dice, keeps.at(-1)?.points),
  );
}

function setAside(before: GameState, set: DiceSet, named: Named, overshoot: Overshoot | null = null): Transition {
  const { dice, points, parts, which } = set.setAside(named.dice, named.which);
  const { rules, seat } = before;
  const [mover, needed] = [moverOf(before), roomLeft(before)];
  if (points > needed) refuse('keepOvershoots', { points, needed });
  const [turn, { hand }] = [before.turnPoints + points, set];
  const state: GameState = { ...before, turnPoints: turn, ...handFields(before, hand), roll: [] };
  const shortfall = shortfallOf(rules, mover, turn);
  const bar = !shortfall && bankBar(rules, mover, turn, hand);
  const kept: KeepEvent = {
    type: 'keep',
    seat,
    dice,
    points,
    turn,
    left: hand.size,
    parts,
    shortfall,
    ...(which && { which }),
    ...(hand.triple && { triple: hand.triple }),
    ...(bar && bar !== 'hotDice' && { bar }),
    ...(overshoot && { overshoot }),
  };
  return points === needed ? after(kept, bankPoints(state, turn, null)) : { state, events: [kept] };
}

function takeOver(state: GameState): Transition {
  const { points, hand, left } = offerOf(state) ?? refuse('nothingToTakeOver');
  return {
    state: { ...state, turnPoints: points, ...handFields(state, hand), lastBank: null, tookOver: true },
    events: [{ type: 'piggyback', seat: state.seat, points, left }],
  };
}

function bank(state: GameState): Transition {
  const { rules, turnPoints, hand } = state;
  const bar = barOf(state);
  if (bar === 'start') refuse('nothingToBank');
  if (bar === 'piggyback') refuse('scoreAfterTakeOver');
  if (bar === 'hotDice') refuse('hotDiceForced');
  if (bar === 'confirm') refuse('unproved');
  if (bar === 'bankDice') refuse('tooManyLeft', { most: rules.bankDice ?? 0 });
  checkEnough(state, turnPoints);
  return bankPoints(state, turnPoints, offerWith(turnPoints, hand));
}

/** A total replaces whatever the turn's dice have made so far, since a table may score them otherwise than its rules do. */
function enterResult(state: GameState, points: number): Transition {
  checkPoints(state.rules, points, 0, LIMITS.points, 'turnResult');
  if (points === 0) return zilch(state, []);
  if (state.tookOver && points <= state.turnPoints) refuse('underTakeOver', { points: state.turnPoints });
  const needed = headroomOf(state.rules, moverOf(state));
  if (points > needed) refuse('resultOvershoots', { points, needed });
  checkEnough(state, points);
  return bankPoints(state, points, null);
}

function checkEnough(state: GameState, points: number): void {
  const [{ rules }, mover] = [state, moverOf(state)];
  if (pointsBar(rules, mover, points) === 'bankStep') refuse('offBankStep', { step: rules.bankStep ?? 0, points });
  const shortfall = shortfallOf(rules, mover, points);
  if (shortfall) refuse(shortfall.rule === 'meld' ? 'underMeld' : 'underMinBank', { least: shortfall.least, points });
}

function withStanding(state: GameState, standing: Standing): GameState {
  const mover = moverOf(state);
  const players = state.players.with(state.seat, { ...mover, ...standing, made: standing.total - mover.total });
  return { ...state, players };
}

function bankPoints(state: GameState, points: number, lastBank: Offer | null): Transition {
  const standing = afterBank(moverOf(state), points);
  const next = passTurn(withStanding(state, standing), lastBank);
  const closes = next.state.closer === state.seat && next.state.phase !== 'over';
  return after({ type: 'bank', seat: state.seat, points, total: standing.total, closes }, next);
}

/** `scored` is the least that the dice could be kept for, where that overshoots. */
function zilch(state: GameState, dice: readonly number[], scored?: number): Transition {
  const { rules, seat, turnPoints: lost } = state;
  const standing = afterZilch(rules, moverOf(state));
  const penalty = penaltyFor(rules, moverOf(state));
  const event: ZilchEvent = { type: 'zilch', seat, total: standing.total, dice, lost, penalty };
  return after(scored ? { ...event, overshot: true, scored } : event, passTurn(withStanding(state, standing), null));
}

function winInstantly(state: GameState): Transition {
  return endGame({ ...state, wonInstantly: true });
}
