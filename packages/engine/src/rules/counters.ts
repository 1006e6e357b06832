import type { Face } from './rules.js';

export const DICE = 6;
export const FACES: readonly Face[] = [1, 2, 3, 4, 5, 6];

/** How many dice show each face, from 1 up. */
export type Counters = readonly number[];

export function countFaces(dice: readonly number[]): Counters {
  return FACES.map((face) => dice.filter((die) => die === face).length);
}

export function countOf(counters: Counters, face: number): number {
  return counters[face - 1] ?? 0;
}

/** The dice, in rising order. */
export function listFaces(counters: Counters): number[] {
  return FACES.flatMap((face) => repeat(face, countOf(counters, face)));
}

export function repeat(face: number, count: number): number[] {
  return new Array<number>(count).fill(face);
}

/** A number that two handfuls share exactly when they show the same faces. The keys of two handfuls add up. */
export function handKey(dice: readonly number[]): number {
  let key = 0;
  for (const die of dice) key += 1 << (3 * (die - 1));
  return key;
}

export function countersOfKey(key: number): Counters {
  return FACES.map((face) => (key >> (3 * (face - 1))) & 7);
}

/** The dice that remain, in their order, once one die is taken for each face in `taken`. */
export function withoutDice(dice: readonly number[], taken: readonly number[]): number[] {
  const rest = [...dice];
  for (const face of taken) if (rest.includes(face)) rest.splice(rest.indexOf(face), 1);
  return rest;
}

/** How many dice are rolled after keeping `kept` of `rolled`: all six again once none is left. */
export function diceLeft(rolled: number, kept: number): number {
  return rolled - kept || DICE;
}
