import type { Pattern, Score, ScorePart } from '../scoring/readings.js';
import { listWords } from './format.js';
import { t, tAs } from './wording.js';

export function namePattern(pattern: Exclude<Pattern, 'ofAKind' | 'added'>): string {
  const names: Record<typeof pattern, string> = {
    straight: t('straight'),
    lowStraight: t('low straight'),
    highStraight: t('high straight'),
    threePairs: t('three pairs'),
    fourAndPair: t('four and a pair'),
    twoTriples: t('two triples'),
    fullHouse: t('full house'),
    nothing: t('nothing scores'),
  };
  return names[pattern];
}

/** "three 4s", "straight" or "full house, 2s and 3s". */
export function namePart(part: ScorePart): string {
  const { pattern, readAs: dice = part.dice } = part;
  const [count, face = 0] = [dice.length, dice[0]];
  if (pattern === 'added') {
    return count === 1
      ? t('one more {face, number}', { face })
      : t('{count, plural, =2 {two} other {three}} more {face, number}s', { count, face });
  }
  if (pattern === 'ofAKind') {
    return count === 1
      ? t('one {face, number}', { face })
      : t('{count, plural, =2 {two} =3 {three} =4 {four} =5 {five} other {six}} {face, number}s', { count, face });
  }
  const faces = [...new Set(dice)];
  if (faces.length > 3 || pattern === 'nothing') return namePattern(pattern);
  const groups = faces.map((face) => tAs('several dice that show this face', '{face, number}s', { face }));
  return t('{pattern}, {faces}', { pattern: namePattern(pattern), faces: listWords(groups) });
}

/** "full house, 2s and 3s: 500; one 1: 100", or "zilch". */
export function describeScore({ parts }: Pick<Score, 'parts'>): string {
  if (parts.length === 0) return t('zilch');
  return parts
    .map((part) => t('{name}: {points, number}', { name: namePart(part), points: part.points }))
    .reduce((earlier, later) => t('{earlier}; {later}', { earlier, later }));
}
