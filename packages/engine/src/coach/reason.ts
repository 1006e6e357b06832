import { isSameKeep, isSameMove } from '../play/move.js';
import type { Advice, RankedMove } from './advice.js';
import type { Grounds, SimplerWorths } from './grounds.js';
import { severityOf } from './severity.js';

/** Each reason, and the lesson that practice files it under. */
export const LESSONS = {
  moreDice: 'dice',
  betterDice: 'dice',
  morePoints: 'points',
  risk: 'risk',
  rollOn: 'rollOn',
  openTriple: 'triple',
  bankable: 'banking',
  likelierBank: 'banking',
  takeOver: 'offer',
  afresh: 'offer',
  meld: 'meld',
  penalty: 'penalty',
  handOver: 'handOver',
  behind: 'behind',
  ahead: 'ahead',
  rivalClose: 'rival',
  mustPass: 'rival',
  lastChance: 'rival',
  wins: 'finish',
  thinLead: 'finish',
  reachesTarget: 'finish',
  nearTarget: 'finish',
  likelierFinish: 'finish',
  exactTarget: 'finish',
  allButWon: null,
  allButLost: null,
  equal: null,
  balance: null,
} as const;

export type ReasonKind = keyof typeof LESSONS;
export type Lesson = NonNullable<(typeof LESSONS)[ReasonKind]>;

/** What decides between two moves. */
export interface Rationale {
  readonly kind: ReasonKind;
  /** The points that it turns on, such as the lead, the meld or the penalty. */
  readonly points: number;
  /** The chances that it turns on, for the best move and the other. */
  readonly chances?: readonly [number, number];
}

/** A game is all but decided when a chance is this close to 0 or 1, and shows as "<0.1%" or ">99.9%". */
const DECIDED = 0.0005;
/** A roll that zilches less often than this feels safe. */
export const SMALL_RISK = 0.12;

/** A chance to bank that is higher by this much is worth naming. */
const CLEARLY_LIKELIER = 0.05;

const because = (kind: ReasonKind, points = 0): Rationale => ({ kind, points });

/** What most people would weigh the best move against: plain play's choice, the highest keep, or the other button. */
export function alternativeOf({ moves, grounds }: Advice): RankedMove | undefined {
  const [best, ...others] = moves;
  if (!best) return undefined;
  const plain = moves.map((_, at) => grounds?.worths[at]?.plain ?? Number.NEGATIVE_INFINITY);
  const highest = Math.max(...moves.map(({ turn }) => turn));
  return (
    others[plain.indexOf(Math.max(...plain)) - 1] ??
    others.find(({ turn }) => turn === highest && turn > best.turn) ??
    others.find((other) => isSameKeep(other, best)) ??
    others[0]
  );
}

/**
 * Why the best move beats `other`. Unless the game is decided by it, the two are compared in plain play for points,
 * and then with the meld, the penalty, the offer and the score added in turn. The reason is what settles their order.
 */
export function reasonFor(advice: Advice, other: RankedMove): Rationale {
  const { moves, grounds } = advice;
  const best = moves[0]!;
  const isEqual = !severityOf(best.value - other.value, advice);
  if (grounds?.wins) return because('wins');
  if (isEqual) return reasonBetweenEquals(advice, other);
  if (!grounds) return plainReason(best, other) ?? because('balance');
  const { lead, needed, isLastTurn, isExactTarget, worths } = grounds;
  if (best.action === 'bank' && isExactTarget && best.turn === needed) return because('reachesTarget');
  if (isLastTurn && lead !== null) {
    if (other.action === 'bank' && lead + other.turn <= 0) return because('mustPass');
    if (best.action !== 'bank' && lead + best.turn < 0) return because('lastChance', -(lead + best.turn));
  }

  const place = moves.findIndex((move) => isSameMove(move, other));
  const [ours, theirs] = [worths[0]!, worths[place]!];
  const holds = (game: keyof SimplerWorths): boolean =>
    (ours[game] ?? Number.NEGATIVE_INFINITY) > (theirs[game] ?? Number.NEGATIVE_INFINITY);
  const { adds } = grounds.nextRolls[0]!;
  const triple = adds > 0 && best.action !== 'bank' && !holds('closed') ? because('openTriple', adds) : null;
  const banking = bankingReason(advice, grounds, place);
  if (banking?.kind === 'bankable') return banking;
  const plain = holds('plain') ? (triple ?? banking ?? plainReason(best, other)) : null;
  if (holds('penalty')) {
    // The meld and the penalty both argue for getting to a bank, and so never against one.
    const mayArgue = other.action !== 'bank';
    if (mayArgue && !holds('meld') && grounds.penalty > 0) return because('penalty', grounds.penalty);
    if (plain) return plain;
    if (mayArgue && !holds('plain') && holds('meld') && grounds.meld > 0) return because('meld', grounds.meld);
  }
  if (theirs.unoffered !== null && theirs.unoffered > other.value && theirs.unoffered >= (ours.unoffered ?? best.value))
    return because('handOver');
  const score = scoreReason(grounds, best, other, holds('arrival'));
  // Points that may not be banked are no lead to protect.
  const isEmpty = score?.kind === 'ahead' && !mayBank(moves, best);
  return (isEmpty ? null : score) ?? plain ?? banking ?? because('balance');
}

function reasonBetweenEquals({ moves, objective, grounds }: Advice, other: RankedMove): Rationale {
  if (objective === 'points' || !grounds) return because('equal');
  if (moves.every(({ value }) => value < DECIDED)) return because('allButLost');
  return because(other.value > 1 - DECIDED ? 'allButWon' : 'equal');
}

function mayBank(moves: readonly RankedMove[], kept: RankedMove): boolean {
  return moves.some((move) => move.action === 'bank' && isSameKeep(move, kept));
}

/** For where the best move gives up points or dice, in order to be allowed to bank. `place` is the other move's. */
function bankingReason({ moves }: Advice, { nextRolls }: Grounds, place: number): Rationale | null {
  const [best, other] = [moves[0]!, moves[place]!];
  const [ours, theirs] = [nextRolls[0]!.bankChance, nextRolls[place]!.bankChance];
  if (ours === null || theirs === null || other.action !== 'roll' || other.keep.length === 0) return null;
  if (best.action === 'bank') return other.turn > best.turn && !mayBank(moves, other) ? because('bankable') : null;
  const isLikelier = ours >= theirs + CLEARLY_LIKELIER && best.left <= other.left;
  return isLikelier ? { ...because('likelierBank'), chances: [ours, theirs] } : null;
}

/** For where play for points makes the same choice. Null if no short sentence would be true of it. */
function plainReason(best: RankedMove, other: RankedMove): Rationale | null {
  if (best.action === 'piggyback') return because('takeOver');
  if (other.action === 'piggyback') return other.left < best.left ? because('afresh') : null;
  const extra = best.turn - other.turn;
  if (best.action === 'bank') {
    if (other.action === 'roll' && other.zilchChance >= SMALL_RISK) return because('risk');
    if (extra > 0) return because('morePoints', extra);
    return other.action === 'roll' && other.zilchChance > 0 ? because('risk') : null;
  }
  if (other.action === 'bank')
    return extra < 0 && best.left > other.left ? because('moreDice', -extra) : because('rollOn');
  if (extra > 0) return because('morePoints', extra);
  if (best.left > other.left) return because('moreDice', Math.abs(extra));
  return best.keptDice ? because('betterDice', Math.abs(extra)) : null;
}

/**
 * For where play for points would choose otherwise. `arrivesMore` says that the best move is the likelier to reach the
 * target in this turn. Null if nothing in the score stands out.
 */
function scoreReason(grounds: Grounds, best: RankedMove, other: RankedMove, arrivesMore: boolean): Rationale | null {
  const { lead, needed, isLastTurn, isExactTarget, averageTurn, near } = grounds;
  const banks = best.action === 'bank';
  const riskOf = ({ action, zilchChance }: RankedMove): number => (action === 'bank' ? 0 : zilchChance);
  const isBolder = !banks && (other.action === 'bank' || riskOf(best) > riskOf(other));
  const isSafer = riskOf(best) < riskOf(other) && (banks || best.turn <= other.turn);
  const short = needed === null ? Number.POSITIVE_INFINITY : needed - best.turn;
  if (isExactTarget && short <= near) return because('exactTarget', short);
  if (banks && short <= 0 && (other.action !== 'bank' || other.turn > best.turn)) return because('reachesTarget');
  if (lead !== null) {
    const gap = -(lead + best.turn);
    const endsGame = isLastTurn || (needed !== null && other.turn >= needed);
    if (other.action === 'bank' && endsGame) return because('thinLead', lead + other.turn);
    const rivalNeeds = needed === null ? Number.POSITIVE_INFINITY : needed + lead;
    if (isBolder && rivalNeeds <= near) return because('rivalClose', rivalNeeds);
    if (isBolder && gap >= averageTurn) return because('behind', gap);
    if (isSafer && -gap >= (isLastTurn ? 1 : averageTurn)) return because('ahead', -gap);
  }
  if (short <= 0 || short > near) return null;
  if (arrivesMore) return because('likelierFinish', short);
  return banks && isSafer ? because('nearTarget', short) : null;
}
