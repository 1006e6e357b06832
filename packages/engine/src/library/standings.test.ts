import { createPlayer, ZilchGame } from '@zilch-dice/engine';
import {
  ALL_TIME,
  championsOf,
  daysBetween,
  eveningOf,
  isWithin,
  mainName,
  recordsOf,
  seasonOf,
  standingsHere,
  summarise,
  withAlias,
  withoutAlias,
} from '@zilch-dice/engine/library';
import { describe, expect, it } from 'vitest';
import { errorOf } from '../../test/helpers.js';

/** One round, as "Ann=300 Bo=0". Someone marked "-" leaves after their turn, and "!" is an instant win. */
function gameOf(sheet: string, changes = {}) {
  const turns = sheet.split(' ').map((turn) => turn.split('='));
  const players = turns.map(([name]) => createPlayer({ kind: 'human', name }));
  const game = new ZilchGame({ players, rules: { extends: 'diez-mil', end: 'ask' }, realDice: true });
  for (const [, points] of turns)
    game.apply(points === '!' ? { type: 'instantWin' } : { type: 'result', points: Number.parseInt(points, 10) });
  for (const [seat, [, points]] of turns.entries()) if (points.endsWith('-')) game.apply({ type: 'leave', seat });
  if (!game.isOver) game.apply({ type: 'end' });
  return { ...summarise(game), ...changes };
}

const rowsOf = (games, aliases?) =>
  standingsHere(games, {}, undefined, aliases).map(({ place, name, games, wins, ahead }) => [
    place,
    name,
    games,
    wins,
    ahead,
  ]);

describe('the standings', () => {
  it('go by wins, then by the share of rivals beaten, then by name', () => {
    const games = ['Di=500 Cy=300 Bo=300 Ann=100', 'Cy=200 Ann=100', 'Zoe=50 Eve=50'].map((it) => gameOf(it));
    expect(rowsOf(games)).toEqual([
      [1, 'Di', 1, 1, 3 / 3],
      [2, 'Cy', 2, 1, 2.5 / 4],
      [3, 'Eve', 1, 1, 0.5],
      [3, 'Zoe', 1, 1, 0.5],
      [5, 'Bo', 1, 0, 1.5 / 3],
      [6, 'Ann', 2, 0, 0],
    ]);
    expect(standingsHere(games)[1]).toMatchObject({ pointsPerTurn: 250, bestTurn: 300, appearances: { length: 2 } });
  });

  it('put those who left behind those who stayed, and an instant win before any total', () => {
    const order = (sheet) => rowsOf([gameOf(sheet)]).map(([, name, , , ahead]) => `${name} ${ahead * 3}`);
    expect(order('Ann=500- Bo=900- Cy=0 Di=100')).toEqual(['Di 3', 'Cy 2', 'Bo 1', 'Ann 0']);
    expect(order('Ann=100 Bo=900 Cy=100 Di=!')).toEqual(['Di 3', 'Bo 2', 'Ann 0.5', 'Cy 0.5']);
  });

  it('leave out a game alone, one with no score, one that is not over, and a second copy', () => {
    const played = gameOf('Ann=100 Bo=0');
    const games = [gameOf('Ann=500'), gameOf('Ann=0 Bo=0'), gameOf('Ann=0 Bo=100', { isOver: false }), played, played];
    expect(rowsOf(games)).toEqual([
      [1, 'Ann', 1, 1, 1],
      [2, 'Bo', 1, 0, 0],
    ]);
    expect(recordsOf(games)[0]).toMatchObject({ name: 'Ann', games: 3, ahead: 1 });
    expect(recordsOf([games[0]])[0].ahead).toBe(null);
  });

  it("count a computer and a companion's rival as rivals, and as nobody", () => {
    const against = gameOf('Ann=100 Stan=200');
    const games = [
      { ...against, players: against.players.with(1, { ...against.players[1], kind: 'standard' }) },
      gameOf('Ann=300 Rival=200', { ownSeats: [0] }),
    ];
    expect(rowsOf(games)).toEqual([[1, 'Ann', 2, 1, 0.5]]);
    expect(recordsOf(games).map(({ name }) => name)).toEqual(['Ann']);
  });
});

describe('two names that are one person', () => {
  const games = ['Gran=100 Bo=0', 'granny=100 Bo=0', 'Nana=0 Bo=100'].map((it) => gameOf(it));
  const aliases = withAlias(withAlias([], 'Granny', 'Nana'), 'Nana', 'Gran');

  it('add up, in the record and against others too, until they are parted', () => {
    expect(rowsOf(games, aliases)).toEqual([
      [1, 'Gran', 3, 2, 2 / 3],
      [2, 'Bo', 3, 1, 1 / 3],
    ]);
    const bo = recordsOf(games, {}, undefined, aliases).find(({ name }) => name === 'Bo');
    expect(bo.byRules[0].opponents).toEqual([{ name: 'Gran', games: 3, wins: 1, losses: 2 }]);
    const parted = withoutAlias(aliases, 'nana');
    expect(['Granny', 'Nana'].map((name) => mainName(parted, name))).toEqual(['Gran', 'Nana']);
    expect(withAlias(aliases, 'Gran', 'Granny')).toEqual(aliases);
  });

  it('stay two in a game that both sat in', () => {
    expect(rowsOf([gameOf('Gran=0 Granny=100')], aliases).map(([, name]) => name)).toEqual(['Granny', 'Gran']);
  });
});

describe('a period', () => {
  const at = (text) => new Date(text).getTime();

  it.each(['2026-12-31T06:00', '2026-12-31T23:59', '2027-01-01T05:59'])('is the evening that %s is in', (now) => {
    expect(eveningOf(new Date(now))).toEqual({ from: at('2026-12-31T06:00'), to: at('2027-01-01T06:00') });
  });

  it('is a calendar year, or whole days with both ends included', () => {
    const year = { from: at('2026-01-01T00:00'), to: at('2027-01-01T00:00') };
    expect([seasonOf(new Date('2026-12-31T23:59')), daysBetween('2026-01-01', '2026-12-31')]).toEqual([year, year]);
    expect([year.from, year.to - 1, year.to].map((it) => isWithin(year, it))).toEqual([true, true, false]);
    expect(daysBetween()).toEqual(ALL_TIME);
    expect(errorOf(() => daysBetween('2026-02-30'))).toContain('not a date');
  });
});

it('makes champions of those in first place, given a win and somebody else to be ranked', () => {
  const [first, second] = [
    { place: 1, wins: 2 },
    { place: 3, wins: 1 },
  ];
  expect(championsOf([first, first, second])).toEqual([first, first]);
  expect(championsOf([first])).toEqual([]);
  expect(
    championsOf([
      { place: 1, wins: 0 },
      { place: 2, wins: 0 },
    ]),
  ).toEqual([]);
});
