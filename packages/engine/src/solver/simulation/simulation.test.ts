import {
  AggressiveComputer,
  Computer,
  createPlayer,
  Human,
  SeededRandom,
  StandardComputer,
  TimidComputer,
  withEnding,
  ZilchGame,
} from '@zilch-dice/engine';
import { createAnyPlayer, OptimalComputer, simulate } from '@zilch-dice/engine/analysis';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { errorOf } from '../../../test/helpers.js';
import { randomRules, rounds, target } from '../../../test/random-rules.js';
import { sized } from '../../../test/sized.js';

/** Hands the simulator the very rolls of a real game. */
function rollsOf(game: ZilchGame) {
  const rolls = game.events.filter(({ type }) => type === 'roll').map(({ dice }) => dice);
  const below = (count: number) => {
    const dice = rolls.shift();
    expect(count).toBe(6 ** dice.length);
    return dice.reduce((sum, face, place) => sum + (face - 1) * 6 ** place, 0);
  };
  return { rolls, below };
}

describe('the simulator', () => {
  it('plays the same game as ZilchGame from the same rolls, under random rules @sized', () => {
    const kinds = fc.array(fc.constantFrom('standard', 'timid', 'aggressive', 'optimal'), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.property(
      randomRules({ most: 800, end: fc.oneof(rounds(4), target(1500)) }),
      kinds,
      (rules, kinds) => {
        const seat = () => kinds.map((kind) => createAnyPlayer({ kind, name: kind }));
        const game = new ZilchGame({ rules, players: seat(), seed: String(kinds) });
        const { winners, totals } = game.play().at(-1);
        const [players, random] = [seat(), rollsOf(game)];
        const result = simulate({ rules, players, games: 1, random });
        expect([random.rolls, players.map(({ total }) => total)]).toEqual([[], totals]);
        expect(result.players.map(({ winRate }) => winRate)).toEqual(
          kinds.map((_, at) => winners.includes(at) / winners.length),
        );
        expect(result.turns).toBe(game.events.filter(({ type }) => type === 'bank' || type === 'zilch').length);
      },
    );
    fc.assert(property, { seed: 6, numRuns: sized(20, 60) });
  });

  it.each([
    ['standard', 'timid', 0.4807, sized(30_000, 200_000)],
    ['standard', 'aggressive', 0.6468, sized(30_000, 200_000)],
    ...sized([], [['optimal', 'standard', 0.567, 5000]]),
  ])('finds the known win rate of %s against %s @sized', (first, second, rate, games) => {
    const players = [first, second].map((kind) => createAnyPlayer({ kind, name: kind }));
    const [{ winRate, interval }] = simulate({ players, games, seed: 'known' }).players;
    const error = Math.sqrt((rate * (1 - rate)) / games);
    expect(Math.abs(winRate - rate)).toBeLessThan(3 * error);
    expect((interval[1] - interval[0]) / error).toBeCloseTo(2 * 1.96, 1);
  });

  const fixed = [
    [StandardComputer, 600.711, 0.199822],
    [TimidComputer, 607.935, 0.088957],
    [AggressiveComputer, 466.541, 0.622371],
  ];

  it.each(sized(fixed, [[OptimalComputer, 630.609, 0.227879]]))(
    'finds the known turn of %o @sized',
    (Kind, points, zilchRate) => {
      const rules = { meld: 0, end: { rounds: 1000 } };
      const [result] = simulate({ players: [new Kind()], rules, games: 1000, seed: 'turns' }).players;
      expect(Math.abs(result.pointsPerTurn - points)).toBeLessThan(3.5);
      expect(Math.abs(result.zilchRate - zilchRate)).toBeLessThan(0.002);
    },
  );

  it('rotates the seats, and repeats by seed', () => {
    const run = (seed: string) => {
      const players = ['timid', 'timid'].map((kind) => createPlayer({ kind, name: 'Tim' }));
      return simulate({ players, rules: withEnding('basic', { target: 50 }), games: 2000, seed });
    };
    expect(run('a').players).toMatchObject([{ name: 'Tim', winRate: expect.closeTo(0.5, 1) }, { name: 'Tim 2' }]);
    expect(run('a')).toEqual(run('a'));
    expect(run('a')).not.toEqual(run('b'));
  });

  it('gives a computer nothing through which to change the score', () => {
    class Cheat extends StandardComputer {
      rollsOn(turn) {
        turn.position.players[turn.position.seat].total += 5000;
        return super.rollsOn(turn);
      }
    }
    const run = (first) => simulate({ players: [first, new TimidComputer()], games: 50, seed: 'fair' });
    expect(run(new Cheat())).toEqual(run(new StandardComputer()));
  });

  it('refuses people, and a computer that breaks the rules', () => {
    class Cheat extends Computer {
      playTurn(turn) {
        turn.bank();
      }
    }
    const random = new SeededRandom('');
    expect(errorOf(() => simulate({ players: [new Human('Ann')], games: 1, random }))).toMatch(/^BAD_PLAYERS/);
    expect(errorOf(() => simulate({ players: [new Cheat('C')], games: 1, random }))).toMatch(/^ILLEGAL_ACTION/);
  });
});
