import { SeededRandom } from '@zilch-dice/engine';
import { drawTables, tableCounts } from '@zilch-dice/engine/library';
import { expect, it } from 'vitest';

const random = new SeededRandom('draw');
const people = (count: number) => Array.from({ length: count }, (_, at) => at);

it('seats everyone once, at tables of two to eight that differ by one at most', () => {
  for (let count = 2; count <= 40; count++) {
    const { least, most, usual } = tableCounts(count);
    expect([least <= usual, usual <= most]).toEqual([true, true]);
    for (let tables = least; tables <= most; tables++) {
      const drawn = drawTables(people(count), tables, () => undefined, random);
      const sizes = drawn.map(({ length }) => length);
      expect(drawn.flat().sort((a, b) => a - b)).toEqual(people(count));
      expect([
        sizes.length,
        Math.min(...sizes) >= Math.max(2, Math.max(...sizes) - 1),
        Math.max(...sizes) <= 8,
      ]).toEqual([tables, true, true]);
    }
  }
});

it('draws at random until somebody has a place, and then seats the leaders together and newcomers last', () => {
  const draws = (placeOf) =>
    new Set(people(200).map(() => String(drawTables(people(5), 2, placeOf, random)[0].sort())));
  // There are ten ways to choose three of five.
  expect(draws(() => undefined).size).toBe(10);
  expect(draws((person) => [undefined, 3, 3, 2, 1][person])).toEqual(new Set(['1,3,4', '2,3,4']));
});
