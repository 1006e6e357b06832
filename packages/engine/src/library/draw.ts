// Seating an evening's people at tables.
import { LIMITS } from '../base/limits.js';
import type { Random } from '../dice/random.js';

const COMFORTABLE_TABLE = 6;

/** How many tables some people can fill, with two or more at each, and how many suit them best. */
export function tableCounts(people: number): { least: number; most: number; usual: number } {
  const tablesOf = (seats: number): number => Math.max(1, Math.ceil(people / seats));
  return { least: tablesOf(LIMITS.seats), most: Math.max(1, people >> 1), usual: tablesOf(COMFORTABLE_TABLE) };
}

function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}

/**
 * Tables that differ in size by one at most, each in a random order of play. The best placed sit at the first table,
 * and those with no place at the last. Equal places are drawn at random, and so is everyone until somebody has one.
 */
export function drawTables<T>(
  people: readonly T[],
  count: number,
  placeOf: (person: T) => number | undefined,
  random: Random,
): T[][] {
  const rankOf = (person: T): number => placeOf(person) ?? Number.MAX_SAFE_INTEGER;
  const queue = shuffled(people, random).sort((a, b) => rankOf(a) - rankOf(b));
  return Array.from({ length: count }, (_, table) =>
    shuffled(queue.splice(0, Math.ceil(queue.length / (count - table))), random),
  );
}
