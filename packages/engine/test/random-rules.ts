import { resolveRules, ZilchError } from '@zilch-dice/engine';
import { FINISHES } from '@zilch-dice/engine/rules';
import fc from 'fast-check';

const points = (most: number) => fc.integer({ min: 1, max: most / 50 }).map((steps) => steps * 50);
const maybe = (most: number) => fc.oneof(fc.constant(0), points(most));
const rarely = (most: number) =>
  fc.oneof({ arbitrary: fc.constant(0), weight: 6 }, { arbitrary: points(most), weight: 1 });

export const target = (most: number, finishes = FINISHES) =>
  fc.record({ target: points(most), finish: fc.constantFrom(...finishes) });
export const rounds = (most: number) => fc.record({ rounds: fc.integer({ min: 1, max: most }) });
export const penalties = fc.option(
  fc.record({ after: fc.integer({ min: 1, max: 4 }), points: points(500), belowZero: fc.boolean() }),
  {
    freq: 2,
  },
);

/** The rules that look at more than a roll's faces and a turn's size. */
const anyTurnRules = fc.record({
  addToTriple: fc.boolean(),
  confirm: fc.boolean(),
  bankDice: fc.option(fc.integer({ min: 1, max: 5 }), { freq: 2 }),
  bankStep: fc.constantFrom(null, 100),
});

/** Rules that the engine accepts, with no score above `most`. */
export function randomRules({
  most = 2000,
  end = fc.oneof(fc.constant('ask'), rounds(4), target(3000)),
  penalty = penalties,
  piggyback = fc.boolean(),
  turnRules = fc.oneof(fc.constant({}), anyTurnRules),
}) {
  const face = (single) => fc.tuple(single, rarely(100), maybe(most), maybe(most), maybe(most), maybe(most));
  const patterns = [
    'straight',
    'lowStraight',
    'highStraight',
    'threePairs',
    'fourAndPair',
    'twoTriples',
    'fullHouseBonus',
    'nothing',
  ];
  return fc
    .record({
      scoring: fc.record({
        faces: fc.record({
          1: face(points(100)),
          2: face(rarely(50)),
          3: face(fc.constant(0)),
          4: face(fc.constant(0)),
          5: face(maybe(100)),
          6: face(fc.constant(0)),
        }),
        ...Object.fromEntries(patterns.map((pattern) => [pattern, maybe(most)])),
      }),
      keep: fc.constantFrom('all', 'choose'),
      meld: maybe(Math.min(most, 600)),
      minBank: maybe(200),
      dice: fc.constantFrom(5, 6),
      hotDice: fc.constantFrom('optional', 'forced'),
      piggyback,
      instantWin: fc.constantFrom(null, 'allAlike', 'allOnes'),
      penalty,
      end,
      turnRules,
    })
    .map(({ turnRules, ...file }) => {
      try {
        return resolveRules({ ...file, ...turnRules });
      } catch (error) {
        if (error instanceof ZilchError && error.message.startsWith('Under these rules')) return null;
        throw error;
      }
    })
    .filter((rules) => rules !== null);
}

/** Rules for a short game. Under an exact target a lone 5 scores 50, so that nobody is stuck for ever. */
export function shortGameRules(seed: number) {
  const end = fc.oneof(fc.constant('ask'), rounds(3), target(1200), target(1200));
  const canLand = ({ end, scoring }) => end.finish !== 'exact' || scoring.faces[5][0] === 50;
  const penalty = fc.option(fc.record({ after: fc.constantFrom(2, 3), points: points(100), belowZero: fc.boolean() }));
  return fc.sample(randomRules({ end, penalty }).filter(canLand), { seed, numRuns: 1 })[0];
}
