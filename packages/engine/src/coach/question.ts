import { checkArgument, isObject, refuse } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { checkWholeNumber } from '../base/whole-number.js';
import { checkPosition } from '../play/check-state.js';
import type { GameState, Offer, Position } from '../play/state.js';
import { hasOwnDice, offerOf } from '../play/turn.js';
import { mayTakeOver } from '../play/turn-rules.js';
import type { Rules, RulesInput } from '../rules/rules.js';
import { checkPoints, stepOf } from '../rules/step.js';
import { headroomOf } from '../scoring/banking.js';
import { checkDice, checkRoll } from '../scoring/faces.js';
import { type Hand, readHand } from '../scoring/hand.js';
import { resolveRules } from '../scoring/resolve-rules.js';
import { turnGraphOf } from '../scoring/turn-graph.js';
import { positionOf } from './position.js';

/** A moment at which a player has to decide. */
export interface Question {
  readonly rules?: RulesInput;
  /** The roll. It is empty at an `offer`. */
  readonly dice: readonly number[];
  /** With own dice, which of the mover's were rolled: their places in the set, from 0, in the order of `dice`. */
  readonly inHand?: readonly number[] | undefined;
  /** The hand that was rolled or is on offer, as a game's state has it. It may stand in for `inHand`. */
  readonly hand?: Hand | undefined;
  /** Under `addToTriple`, the dice that are open before this roll, or that come with an offer, such as [6, 6, 6]. */
  readonly triple?: readonly number[] | undefined;
  /** The turn's points before this roll. */
  readonly turn?: number;
  /** By default, the start of a game for two. */
  readonly position?: Position;
  /** In place of a roll: the last player's bank, which may be taken over. */
  readonly offer?: Pick<Offer, 'points' | 'left'>;
}

/** A question with nothing left to a default. */
export interface FullQuestion extends Question {
  readonly rules: Rules;
  readonly turn: number;
  readonly position: Position;
}

/** Fills in a question's defaults, and refuses one that could not come up in a game. */
export function checkQuestion(question: Question): FullQuestion {
  checkArgument(isObject(question), 'A question is an object such as { dice: [1, 5, 2] }.');
  const { dice, turn = 0, offer } = question;
  const rules = resolveRules(question.rules);
  const position = checkPosition(rules, question.position ?? positionOf({ rules }));
  checkPoints(rules, turn, 0, 100 * LIMITS.points, 'turnPoints');
  const headroom = headroomOf(rules, position.players[position.seat]!);
  if (turn >= headroom) refuse('turnPastTarget', { needed: headroom });
  if (!offer) return { rules, position, turn, ...checkRolled(rules, position, question) };
  checkPoints(rules, offer.points, stepOf(rules), 100 * LIMITS.points, 'pointsOnOffer');
  checkWholeNumber(offer.left, 1, rules.dice, 'diceOnOffer');
  if (!mayTakeOver(rules, position, offer)) refuse('noOffer');
  const hand = handIn(rules, { ...question, position });
  // This refuses a triple that no bank could have left open.
  if (hand.triple) turnGraphOf(rules).indexOf(hand, offer.points);
  return { rules, position, turn, dice, offer, hand };
}

/** The hand that a question's roll was made with, or that is on offer. */
export function handIn(rules: Rules, question: Omit<Question, 'rules'> & { readonly position: Position }): Hand {
  const { position, dice, inHand, hand, triple, offer } = question;
  const [count, places] = offer ? [offer.left] : [dice.length, inHand ?? hand?.places];
  return readHand(rules, position.players[position.seat]!.dice, { count, places, hand, triple });
}

/** What a game's state asks: about its offer, or else about these faces of its hand. */
export function questionAt(state: GameState, dice: readonly number[]): Omit<FullQuestion, 'rules' | 'position'> {
  const { turnPoints: turn, hand, inHand } = state;
  const offer = dice.length === 0 && offerOf(state);
  if (offer) return { turn, dice, hand: offer.hand, offer: { points: offer.points, left: offer.left } };
  return { turn, dice, hand, ...(inHand && { inHand }) };
}

/** The roll, in the order of the set. */
function checkRolled(rules: Rules, position: Position, question: Question): Pick<Question, 'dice' | 'inHand' | 'hand'> {
  const { dice: faces, inHand } = question;
  checkDice(faces, rules.dice);
  const { dice } = position.players[position.seat]!;
  const hand = handIn(rules, { ...question, position });
  if (hand.triple && !turnGraphOf(rules, dice).mayRoll(hand)) refuse('handNeverComes');
  const roll = checkRoll(dice, hand, inHand ? hand.places.map((place) => faces[inHand.indexOf(place)]!) : faces);
  return { dice: roll, hand, ...(hasOwnDice(position) && { inHand: hand.places }) };
}
