import { createPlayer, SeededRandom, withEnding } from '@zilch-dice/engine';
import { OptimalComputer, PointsComputer, simulate } from '@zilch-dice/engine/analysis';
import { describe, expect, it } from 'vitest';

/** A multiple of each number of seats, so that the seats rotate evenly. */
const BATCH = 60;

/** The low end of Wilson's interval, at so many standard deviations. */
function lowestRate(wins: number, games: number, deviations: number) {
  const square = deviations ** 2;
  return (wins + square / 2 - deviations * Math.sqrt((wins * (games - wins)) / games + square / 4)) / (games + square);
}

/**
 * The first player's win rate is above an even share, by its 95% interval after `most` games. Play stops sooner at a
 * lead of 3.5 standard deviations, which an even match shows at any of its looks in under 1% of runs.
 */
function expectMoreThanShare(rules, players, most: number, seed: string) {
  const [random, share] = [new SeededRandom(seed), 1 / players.length];
  let [wins, played] = [0, 0];
  do {
    const games = Math.min(BATCH, most - played);
    wins += games * simulate({ rules, players, games, random }).players[0].winRate;
    played += games;
  } while (played < most && lowestRate(wins, played, 3.5) <= share);
  expect(lowestRate(wins, played, 1.959964)).toBeGreaterThan(share);
}

it.each([
  ['a meld that is rarely made', { meld: 5000, end: { target: 10_000 } }, 3, 3000],
  ['totals that drift down', { minBank: 5000, penalty: { after: 2, points: 1000 }, end: { target: 10_000 } }, 2, 200],
  ['a jackpot', { extends: 'farkle', scoring: { straight: 1_000_000 } }, 2, 600],
])("Opal's estimate beats a careless player under %s", (_, rules, seats, games) => {
  const rivals = Array.from({ length: seats - 1 }, () => createPlayer({ kind: 'aggressive', name: 'Alice' }));
  expectMoreThanShare(rules, [new OptimalComputer(), ...rivals], games, 'odd');
});

describe.each([
  ['a penalty and rounds', 'facebook', 2],
  ['a penalty and a target', withEnding('playr', { target: 3000 }), 2],
  ['three players', withEnding('farkle', { target: 3000 }), 3],
  ['piggybacking', withEnding('high-stakes', { target: 3000 }), 2],
  ['an exact target', { extends: 'kingdom-come', end: { target: 1500, finish: 'exact' } }, 3],
  ['a round played out', withEnding('five-dice', { target: 1500 }), 3],
])("Opal's estimate, with %s", (_, rules, seats) => {
  it.each([
    ['points', 8000],
    ['standard', 3000],
    ['timid', 3000],
    ['aggressive', 1000],
  ])('takes more than her share from %s', (kind, games) => {
    const rival = () => (kind === 'points' ? new PointsComputer(kind) : createPlayer({ kind, name: kind }));
    const players = [new OptimalComputer(), ...Array.from({ length: seats - 1 }, rival)];
    expectMoreThanShare(rules, players, games, 'estimate');
  });
});
