// Whether a turn may be banked. The game asks here, and so does the turn graph for everything that reads it.
import { finishOf, leastBank, type Rules, targetOf } from '../rules/rules.js';
import type { Hand } from './hand.js';

/** What banking depends on in a player's standing. */
export interface Banker {
  readonly total: number;
  readonly melded: boolean;
}

/** Why a turn cannot be banked: it has not begun, or has not scored since taking over, or else the rule that forbids it. */
export type BankBar = 'start' | 'piggyback' | 'hotDice' | 'meld' | 'minBank' | 'confirm' | 'bankDice' | 'bankStep';

/** By how much a turn is too small to bank. */
export interface Shortfall {
  readonly rule: 'meld' | 'minBank';
  /** The least that may be banked. */
  readonly least: number;
  readonly missing: number;
}

/** The turn points that would land on an `exact` target. Under any other ending there is no such limit. */
export function headroomOf(rules: Rules, { total }: Banker): number {
  return finishOf(rules) === 'exact' ? (targetOf(rules) ?? 0) - total : Number.POSITIVE_INFINITY;
}

/** The least bank that has these points and obeys `bankStep`. */
export function roundUpToBank({ bankStep }: Rules, points: number): number {
  return bankStep === null ? points : Math.ceil(points / bankStep) * bankStep;
}

export function shortfallOf(rules: Rules, standing: Banker, turnPoints: number): Shortfall | null {
  // Landing on an exact target is banked however small the turn is.
  const least = Math.min(roundUpToBank(rules, leastBank(rules, standing.melded)), headroomOf(rules, standing));
  if (turnPoints >= least) return null;
  const isMeld = leastBank(rules, standing.melded) > rules.minBank;
  return { rule: isMeld ? 'meld' : 'minBank', least, missing: least - turnPoints };
}

/** What keeps these points from being banked, whatever the dice. It is all that can be said of a total that is entered. */
export function pointsBar(rules: Rules, standing: Banker, turnPoints: number): BankBar | null {
  if (turnPoints === headroomOf(rules, standing)) return null;
  const isOffStep = roundUpToBank(rules, turnPoints) !== turnPoints;
  return shortfallOf(rules, standing, turnPoints)?.rule ?? (isOffStep ? 'bankStep' : null);
}

/** What keeps a player who has just set dice aside from banking, if anything does. */
export function bankBar(rules: Rules, standing: Banker, turnPoints: number, hand: Hand): BankBar | null {
  if (turnPoints === headroomOf(rules, standing)) return null;
  const isHot = hand.size === rules.dice;
  if (isHot && rules.hotDice === 'forced') return 'hotDice';
  if (hand.isUnproved) return 'confirm';
  if (!isHot && hand.size > (rules.bankDice ?? rules.dice)) return 'bankDice';
  return pointsBar(rules, standing, turnPoints);
}

/** Whether a large turn with dice left to roll can still be kept from banking. */
export function restrictsBanks({ confirm, bankDice, bankStep }: Rules): boolean {
  return confirm || bankDice !== null || bankStep !== null;
}
