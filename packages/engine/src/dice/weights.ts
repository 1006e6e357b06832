export function sumOf(weights: readonly number[]): number {
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** The chance of each face, from 1 up. */
export function chancesOf(weights: readonly number[]): number[] {
  return weights.map((weight) => weight / sumOf(weights));
}

/** The smallest whole weights that give the same chances. */
export function lowestTerms(weights: readonly number[]): number[] {
  const divisor = weights.reduce(greatestCommonDivisor);
  return weights.map((weight) => weight / divisor);
}

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
