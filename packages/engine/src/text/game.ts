import type { EndEvent, KeepEvent, Overshoot, RoundEvent, ZilchEvent } from '../play/events.js';
import { isLosingBank, type Needs } from '../play/needs.js';
import { hasAnyScore } from '../play/order.js';
import type { Outlook, PendingOffer } from '../play/pending.js';
import type { GameState, Standing } from '../play/state.js';
import { moverOf } from '../play/turn.js';
import type { PlayerKind } from '../players/kinds.js';
import { PRESETS } from '../rules/presets.js';
import { finishOf, type Rules, targetOf } from '../rules/rules.js';
import { scaleOf } from '../rules/step.js';
import { headroomOf, type Shortfall } from '../scoring/banking.js';
import { FACES, facesKey, repeat } from '../scoring/counters.js';
import type { Hand } from '../scoring/hand.js';
import { addedPart } from '../scoring/readings.js';
import { scoresOf } from '../scoring/scores.js';
import { formatFaces } from './dice.js';
import { formatPercent, joinSentences, listWords } from './format.js';
import { t } from './wording.js';

/** How a kind of player plays, under these rules. */
export function describeKind(kind: PlayerKind, rules: Rules): string {
  const scale = scaleOf(rules);
  const styles: Record<PlayerKind, string> = {
    human: t('a person'),
    standard: t('rolls on with 3 or more dice'),
    timid: t('rolls on under {points, number} points, or with 4 or more dice', { points: 150 * scale }),
    aggressive: t('rolls on under {points, number} points, or with 2 or more dice', { points: 500 * scale }),
    points: t('plays the bank-or-roll card'),
    optimal: t("plays the solver's best move"),
  };
  return styles[kind];
}

export function namesOf({ players }: GameState): string[] {
  return players.map(({ name }) => name);
}

/** The values of a sentence about one or more seats. */
function aboutSeats(seats: readonly number[], names: readonly string[]): { names: string; count: number } {
  return { names: listWords(seats.map((seat) => names[seat] ?? '')), count: seats.length };
}

/** What a button or a menu's line says: the thing to do, and what comes of it. */
export interface Label {
  readonly title: string;
  readonly detail?: string;
}

/** On one line: "Roll 3 dice · 28% zilch". */
export function formatLabel({ title, detail }: Label): string {
  return detail ? `${title} · ${detail}` : title;
}

function describeRisk({ zilchChance, penalty }: Pick<Outlook, 'zilchChance' | 'penalty'>): string {
  const risk = formatPercent(zilchChance);
  return penalty > 0 ? t('{risk} zilch, penalty {penalty, number}', { risk, penalty }) : t('{risk} zilch', { risk });
}

function describeRoll(outlook: Pick<Outlook, 'left' | 'zilchChance' | 'penalty'>): string {
  return t('roll {left, plural, one {# die} other {# dice}}, {risk}', {
    left: outlook.left,
    risk: describeRisk(outlook),
  });
}

export function rollLabel(outlook: Outlook): Label {
  return {
    title: t('Roll {left, plural, one {# die} other {# dice}}', { left: outlook.left }),
    detail: describeRisk(outlook),
  };
}

export function bankLabel(state: GameState, { turn }: Outlook): Label {
  const total = moverOf(state).total + turn;
  return {
    title: t('Bank {points, number}', { points: turn }),
    detail: isLosingBank(state, turn)
      ? t('loses with {total, number}', { total })
      : t('total {total, number}', { total }),
  };
}

export function afreshLabel(pending: PendingOffer): Label {
  return { title: t('Start afresh'), detail: describeRoll(pending) };
}

export function takeOverLabel({ offer: { turn, left, zilchChance } }: PendingOffer): Label {
  return {
    title: t('Take over {points, number}', { points: turn }),
    detail: describeRoll({ left, zilchChance, penalty: 0 }),
  };
}

/** "350 more to meld". */
export function describeShortfall({ rule, missing: points }: Shortfall): string {
  return rule === 'meld'
    ? t('{points, number} more to meld', { points })
    : t('{points, number} short of the minimum', { points });
}

/** Why a turn cannot be banked, in a few words. Null if it can. */
export function describeBar(
  { bar, shortfall, turn, triple }: Pick<Outlook, 'bar' | 'shortfall' | 'turn' | 'triple'>,
  rules: Rules,
): string | null {
  if (bar === 'start') return t('roll first');
  if (bar === 'piggyback') return t('score with a roll first');
  if (bar === 'hotDice') return t('hot dice must be rolled');
  if (bar === 'confirm') return describeProof(rules, triple);
  if (bar === 'bankDice')
    return t('roll down to {most, plural, one {one die} =2 {two dice} other {# dice}}', { most: rules.bankDice ?? 0 });
  if (bar === 'bankStep')
    return t('cannot end in {ending, number}', { ending: turn % (rules.bankStep === 10 ? 10 : 100) });
  return shortfall && describeShortfall(shortfall);
}

/** A die that would add to the open triple proves nothing, and a pair that scores is too long to name. */
function describeProof(rules: Rules, triple: readonly number[] | undefined): string {
  const proves = (dice: number[]): boolean =>
    scoresOf(dice, rules, triple).some((score) => score.dice.length === dice.length && !score.isUnproved);
  const faces = FACES.filter((face) => proves([face]) || proves([face, face]));
  const [face, other, third] = faces.every((it) => proves([it])) ? faces : [];
  if (face === undefined || third !== undefined) return t('prove it with a single');
  return other === undefined
    ? t('prove it with a {face, number}', { face })
    : t('prove it with a {face, number} or a {other, number}', { face, other });
}

/**
 * What the fewest dice that can add to a hand's open triple would add: "another 6 adds 600". Null if none can, or if
 * that is more than the `room` left before an exact target.
 */
export function describeTriple(
  { scoring }: Rules,
  { triple, size }: Pick<Hand, 'triple' | 'size'>,
  room: number = Number.POSITIVE_INFINITY,
): string | null {
  const face = triple?.[0] ?? 0;
  for (let count = 1; triple && count <= size; count++) {
    const points = addedPart(facesKey(repeat(face, count)), scoring, triple)?.points;
    if (!points || points > room) continue;
    return count === 1
      ? t('another {face, number} adds {points, number}', { face, points })
      : t('{count, plural, =2 {two} other {three}} more {face, number}s add {points, number}', { count, face, points });
  }
  return null;
}

/** What a keep leaves open, and what it leaves to be done before a bank. */
export function describeAfterKeep(
  { seat, triple, left: size, bar, turn }: KeepEvent,
  { rules, players }: GameState,
): string[] {
  const room = headroomOf(rules, players[seat] as Standing) - turn;
  const notes = [
    describeTriple(rules, { triple, size }, room),
    bar && describeBar({ bar, shortfall: null, turn, triple }, rules),
  ];
  return notes.filter((note) => typeof note === 'string');
}

type Aim = 'win' | 'meld' | 'lead' | 'goAhead' | 'target';

const NEEDS: Readonly<Record<Aim, (points: number, isMore: boolean) => string>> = {
  win: (points, isMore) =>
    isMore ? t('exactly {points, number} more to win', { points }) : t('exactly {points, number} to win', { points }),
  meld: (points, isMore) =>
    isMore ? t('{points, number} more to meld', { points }) : t('{points, number} to meld', { points }),
  lead: (points, isMore) =>
    isMore ? t('{points, number} more to lead', { points }) : t('{points, number} to lead', { points }),
  goAhead: (points, isMore) =>
    isMore ? t('{points, number} more to go ahead', { points }) : t('{points, number} to go ahead', { points }),
  target: (points, isMore) =>
    isMore ? t('{points, number} more to the target', { points }) : t('{points, number} to the target', { points }),
};

/** What is still needed on top of the turn's points, most pressing first: "350 to meld", "1,200 to lead". */
export function describeNeeds(needs: Needs, turnPoints = 0): string[] {
  const { toMeld, toLead, toTarget, isExact, isLastTurn, penalty } = needs;
  const missing = (points: number | null, aim: Aim): string | false =>
    points !== null && points > turnPoints && NEEDS[aim](points - turnPoints, turnPoints > 0);
  const lines = [
    isExact && missing(toTarget, 'win'),
    missing(toMeld, 'meld'),
    toLead !== toMeld && missing(toLead, isLastTurn ? 'goAhead' : 'lead'),
    !isExact && missing(toTarget, 'target'),
    penalty > 0 && t('a zilch costs {penalty, number}', { penalty }),
  ];
  return lines.filter((line) => typeof line === 'string');
}

/** What a zilch cost, in sentences. Empty if it was free. */
export function describeLoss({ lost, penalty, total, overshot, scored = 0 }: ZilchEvent, rules: Rules): string {
  const needed = (targetOf(rules) ?? 0) - total - penalty - lost;
  return joinSentences([
    overshot && t('The roll scored {scored, number}, but exactly {needed, number} was needed.', { scored, needed }),
    lost > 0 && t('{lost, number} lost.', { lost }),
    penalty > 0 && t('The penalty is {penalty, number}.', { penalty }),
  ]);
}

export function describeOvershoot({ dice, points, needed }: Overshoot): string {
  const faces = formatFaces(dice);
  return t('{faces} for {points, number} would overshoot the {needed, number} needed.', { faces, points, needed });
}

/** Where a roll that scores nothing here would have scored under the usual rules, says so. */
export function explainZilch({ dice, overshot }: ZilchEvent): string | null {
  const [part] = (overshot ? undefined : scoresOf(dice, PRESETS.zilch)[0]?.parts) ?? [];
  if (!part) return null;
  return part.pattern === 'threePairs'
    ? t('Three pairs score under some rules, but not under these.')
    : t('That roll scores under some rules, but not under these.');
}

export function describeHotDice(rules: Rules): string {
  return rules.hotDice === 'forced' ? t('Hot dice! They must be rolled.') : t('Hot dice!');
}

function describeRoundWinners(winners: readonly number[], names: readonly string[]): string {
  if (winners.length === 0) return t('Nobody banked.');
  return t('{names} {count, plural, one {takes} other {share}} the round.', aboutSeats(winners, names));
}

/** In a race to a target only the totals matter, so nobody is said to take a round. */
export function hasRoundWinners({ rules, players }: GameState): boolean {
  return players.length > 1 && targetOf(rules) === null;
}

/** "Ann takes the round. Bo leads." */
export function describeRoundResult({ winners, leaders }: RoundEvent, state: GameState): string {
  const names = namesOf(state);
  return joinSentences([
    hasRoundWinners(state) && describeRoundWinners(winners, names),
    t('{names} {count, plural, one {leads} other {share the lead}}.', aboutSeats(leaders, names)),
  ]);
}

/** `winners` are as `victorsOf` gives them. */
export function describeWinners(winners: readonly number[], names: readonly string[]): string {
  if (names.length === 1) return t('{name} finishes', { name: names[0] ?? '' });
  if (winners.length === 0) return t('Nobody scored');
  return t('{names} {count, plural, one {wins} other {share the win}}', aboutSeats(winners, names));
}

/** "Ann wins with 10,250". */
export function describeEnd({ winners, totals, instant }: EndEvent, state: GameState): string {
  const names = namesOf(state);
  const [seats, total] = [aboutSeats(winners, names), totals[winners[0] ?? 0] ?? 0];
  if (instant) return t('{name} rolls an instant win', { name: seats.names });
  if (names.length === 1) return t('{name} finishes with {total, number}', { name: seats.names, total });
  if (!hasAnyScore(state)) return t('Nobody scored');
  return t('{names} {count, plural, one {wins} other {share the win}} with {total, number}', { ...seats, total });
}

export function describeLastTurns(rules: Rules): string {
  return finishOf(rules) === 'round'
    ? t('The rest of the round is played out.')
    : t('Everyone else gets one last turn.');
}
