import type { SeededRandom } from '../dice/seeded-random.js';
import type { Rules } from '../rules/rules.js';
import { restrictsBanks } from '../scoring/banking.js';
import type { Judgement } from './judge.js';
import { alternativeOf, LESSONS, type Lesson, reasonFor } from './reason.js';

const MISSES_KEPT = 30;

function lessonsUnder(rules: Rules): Lesson[] {
  const { keep, meld, minBank, penalty, piggyback, end } = rules;
  const [chooses, ends] = [keep !== 'all', end !== 'ask'];
  const applies: Record<Lesson, boolean> = {
    dice: chooses,
    points: chooses,
    risk: true,
    rollOn: true,
    triple: rules.addToTriple,
    banking: chooses && restrictsBanks(rules),
    offer: piggyback,
    handOver: piggyback,
    meld: meld > minBank,
    penalty: penalty !== null,
    behind: ends,
    ahead: ends,
    rival: ends,
    finish: ends,
  };
  return (Object.keys(applies) as Lesson[]).filter((lesson) => applies[lesson]);
}

/** The lessons that look alike, and have opposite answers. */
const OPPOSITES: readonly (readonly Lesson[])[] = [
  ['risk', 'rollOn'],
  ['dice', 'points'],
  ['behind', 'ahead'],
  ['rival', 'ahead'],
];

/**
 * The lessons that the rules allow, in a random order. One that has been missed is up to twice as likely to lead. A
 * `focus` leads, but one time in three its opposite does, so that its name is not the answer.
 */
export function drawLessons(rules: Rules, missed: readonly string[], random: SeededRandom, focus?: Lesson): Lesson[] {
  const misses = (lesson: Lesson): number => missed.filter((it) => it === lesson).length;
  let lots = lessonsUnder(rules).flatMap((lesson) => Array<Lesson>(2 + Math.min(2, misses(lesson))).fill(lesson));
  const order: Lesson[] = [];
  while (lots.length > 0) {
    const drawn = lots[random.below(lots.length)]!;
    order.push(drawn);
    lots = lots.filter((lesson) => lesson !== drawn);
  }
  if (!focus) return order;
  const opposite = OPPOSITES.find((pair) => pair.includes(focus))?.find((it) => it !== focus);
  const first = opposite && random.below(3) === 0 ? [opposite, focus] : [focus];
  return [...new Set([...first.filter((it) => order.includes(it)), ...order])];
}

/** A person's missed lessons after one more answer. A right one takes a miss of its lesson away. */
export function missedAfter(missed: readonly string[], { advice, played, severity }: Judgement): readonly string[] {
  const other = severity ? played : alternativeOf(advice);
  const lesson = other && LESSONS[reasonFor(advice, other).kind];
  if (!lesson) return missed;
  return severity ? [...missed, lesson].slice(-MISSES_KEPT) : missed.filter((_, at) => at !== missed.indexOf(lesson));
}
