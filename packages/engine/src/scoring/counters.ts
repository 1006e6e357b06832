import type { Face } from '../rules/rules.js';

export const FACES: readonly Face[] = [1, 2, 3, 4, 5, 6];

/** So many alike are a set, and fewer are singles. */
export const TRIPLE = 3;

/**
 * The counters of a handful (how many dice show each face, from 0 up) in one number, three bits to a counter. Two
 * handfuls have the same key exactly when they show the same faces, and keys add and subtract as handfuls do.
 */
export function facesKey(dice: readonly number[]): number {
  let key = 0;
  for (const die of dice) key += 1 << (3 * die);
  return key;
}

export function countOf(key: number, face: number): number {
  return (key >> (3 * face)) & 7;
}

export function sizeOf(key: number): number {
  let size = 0;
  for (let rest = key; rest > 0; rest >>= 3) size += rest & 7;
  return size;
}

/** The dice, in rising order. */
export function facesOfKey(key: number): number[] {
  const dice: number[] = [];
  for (let face = 0; face <= FACES.length; face++) {
    for (let count = countOf(key, face); count > 0; count--) dice.push(face);
  }
  return dice;
}

export function repeat(face: number, count: number): number[] {
  return new Array<number>(count).fill(face);
}

/** The dice that remain, in their order, once one die is taken for each face in `taken`. */
export function withoutDice(dice: readonly number[], taken: readonly number[]): number[] {
  const rest = [...dice];
  for (const face of taken) if (rest.includes(face)) rest.splice(rest.indexOf(face), 1);
  return rest;
}
