import { createPlayer, Human, withEnding, ZilchGame } from '@zilch-dice/engine';
import { bestStreak, featOf, nextOpponent, scoreAgainst, skillOf, summarise } from '@zilch-dice/engine/library';
import { describe, expect, it } from 'vitest';

const game = (accuracy: number, more = {}) => ({
  accuracy,
  turns: 10,
  decisions: 12,
  mistakes: 2,
  lostTo: {},
  ...more,
});

describe('skill', () => {
  it('weighs games by their turns, and charts only those with a decision', () => {
    const games = [game(0.5, { turns: 30 }), game(1, { decisions: 0 }), game(null, { turns: 0 }), game(0.9)];
    expect(skillOf(games)).toMatchObject({ accuracy: expect.closeTo(0.68, 9), atFirst: null, trend: [0.5, 0.9] });
    expect(skillOf(games.slice(1, 3))).toBeNull();
  });

  it('is that of the last ten games, beside that of the first', () => {
    const games = [...Array(4).fill(game(0.7, { lostTo: { risk: 0.3 } })), ...Array(10).fill(game(0.9))];
    games[13] = game(0.9, { lostTo: { dice: 0.06, rollOn: 0.04 } });
    games[12] = game(0.9, { lostTo: { rollOn: 0.03 } });
    expect(skillOf(games)).toMatchObject({
      accuracy: expect.closeTo(0.9, 9),
      atFirst: expect.closeTo(0.7, 9),
      costliest: { lesson: 'rollOn', share: expect.closeTo(0.007, 9) },
    });
  });

  it('notices a best and a flawless game, but not in a game with few decisions', () => {
    const before = [game(0.8), game(0.9), game(1, { decisions: 3, mistakes: 0 })];
    const lasts = [game(0.91), game(0.9), game(1, { mistakes: 0 }), game(1, { decisions: 9, mistakes: 0 })];
    expect(lasts.map((last) => featOf([...before, last]))).toEqual(['best', null, 'flawless', null]);
    expect(featOf([game(0.5), game(0.9)])).toBeNull();
    expect(skillOf([...before, lasts[2]])).toMatchObject({ best: 1, flawless: 1 });
    expect(skillOf(before)).toMatchObject({ best: 0.9, flawless: 0 });
  });
});

describe('the ladder', () => {
  const players = () => [new Human('Ann'), createPlayer({ kind: 'timid', name: 'Rival' })];
  const summary = summarise(new ZilchGame({ players: players(), rules: withEnding('basic', { rounds: 1 }) }));
  const outing = (kind: string, winners: number[], [own, theirs] = [0.9, 0.95]) => ({
    seat: 0,
    game: {
      ...summary,
      isOver: true,
      players: summary.players.map((it, seat) => ({
        ...it,
        total: 500,
        won: winners.includes(seat),
        kind: seat ? kind : 'human',
      })),
    },
    reviewed: [game(own), game(theirs)],
  });

  it('scores the games that only one of the two won', () => {
    const outings = [[0], [0], [1], [0, 1]].map((winners) => outing('timid', winners));
    expect([scoreAgainst(outings, 'timid'), scoreAgainst(outings, 'standard')]).toEqual([
      { wins: 2, losses: 1 },
      { wins: 0, losses: 0 },
    ]);
  });

  it('suggests the next rung after three games of better play, however they ended', () => {
    const outplayed = (kind: string, games = 3) => Array(games).fill(outing(kind, [1], [0.97, 0.95]));
    expect(nextOpponent(outplayed('standard', 2))).toBeNull();
    expect(nextOpponent(Array(5).fill(outing('standard', [0])))).toBeNull();
    expect(['aggressive', 'standard', 'timid', 'points'].map((kind) => nextOpponent(outplayed(kind)).next)).toEqual([
      'standard',
      'points',
      'points',
      'optimal',
    ]);
  });
});

it('has a best streak, which a day played late does not join up', () => {
  const note = (day: string, on = day) => [
    day,
    { id: day, name: 'Ann', moves: '', begunOn: on, finishedOn: on, points: 0 },
  ];
  const days = [note('2024-03-03'), note('2024-02-28'), note('2024-02-29'), note('2024-03-01')];
  const bestWith = (...more) => bestStreak(Object.fromEntries([...days, ...more]));
  expect([
    bestStreak({}),
    bestWith(),
    bestWith(note('2024-03-02', '2024-03-03')),
    bestWith(note('2024-03-02')),
  ]).toEqual([0, 3, 3, 5]);
});
