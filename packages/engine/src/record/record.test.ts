import {
  createPlayer,
  DAILY_RULES,
  dailySeed,
  Human,
  recordsOf,
  streakUpTo,
  summarise,
  withEnding,
  ZilchGame,
} from '@zilch-dice/engine';
import { describe, expect, it } from 'vitest';
import { errorOf, play, table } from '../../test/helpers.js';

function played(rules, script: string) {
  const game = table(withEnding(rules, { rounds: 2 }));
  play(game, script);
  return summarise(game);
}

it("adds up each person's finished games, and keeps rules apart", () => {
  const games = [
    played('basic', '=100 =0 =0 =100'),
    played('basic', '=500 =0 =0 =50'),
    played('farkle', '=0 =600 =0 =0'),
    played('basic', '=5000'),
  ];
  const [ann] = recordsOf(games);
  expect(ann).toMatchObject({
    name: 'Ann',
    games: 3,
    wins: 2,
    turns: 6,
    pointsPerTurn: 100,
    bestTurn: 500,
    zilchRate: 4 / 6,
  });
  expect(ann.byRules).toMatchObject([
    {
      rules: { name: 'Basic' },
      games: 2,
      pointsPerTurn: 150,
      opponents: [{ name: 'Bo', games: 2, wins: 1, losses: 0 }],
    },
    {
      rules: { name: 'Farkle' },
      games: 1,
      pointsPerTurn: 0,
      opponents: [{ name: 'Bo', games: 1, wins: 0, losses: 1 }],
    },
  ]);
});

it('keeps no record for a computer', () => {
  const game = new ZilchGame({ players: [createPlayer({ kind: 'timid', name: 'Tim' })], rules: 'basic' });
  game.play();
  expect(recordsOf([summarise(game)])).toEqual([]);
});

describe('the daily game', () => {
  it('is ten rounds of farkle with no meld, known by its seed, and does not count if it is cut short', () => {
    expect(DAILY_RULES).toMatchObject({ meld: 0, end: { rounds: 10 }, scoring: { twoTriples: 2500 } });
    const daily = (rules) => new ZilchGame({ players: [new Human('Ann')], rules, seed: dailySeed('2024-02-29') });
    const game = daily(DAILY_RULES);
    expect([game.seed, summarise(game).daily, summarise(daily('farkle')).daily]).toEqual([
      'daily-2024-02-29',
      '2024-02-29',
      null,
    ]);
    play(game, 'end');
    expect(summarise(game).daily).toBeNull();
    for (const date of ['2023-02-29', '2024-2-1', 'today'])
      expect(errorOf(() => dailySeed(date))).toMatch(/not a date/);
  });

  it('has a streak of days in a row, across the end of a month', () => {
    const dates = new Set(['2024-02-27', '2024-02-29', '2024-03-01', '2024-03-02']);
    expect(['2024-03-01', '2024-03-02', '2024-03-03'].map((date) => streakUpTo(date, dates))).toEqual([2, 3, 0]);
  });
});
