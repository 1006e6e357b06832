// `advance` is the authority on a turn. These tests name no rule, so they fail if the simulator or the solver lacks one.
import { advance, Player, pendingOf, resolveRules, SeededRandom, startState, ZilchGame } from '@zilch-dice/engine';
import { Solver, simulate } from '@zilch-dice/engine/analysis';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { playable, randomSet } from '../../test/random-dice.js';
import { randomRules, rounds, target } from '../../test/random-rules.js';
import { sized } from '../../test/sized.js';

const FAIR = { weights: [1, 1, 1, 1, 1, 1], wild: false };
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Chooses at random, and notes all that it is shown. */
class Witness extends Player {
  kind = 'witness';
  seen = [];
  random = new SeededRandom(this.name);

  choose({ stage, points, hand, keeps }, count) {
    this.seen.push(structuredClone({ stage, points, hand, keeps }));
    return this.random.below(count);
  }
  chooseKeep(turn) {
    return turn.keeps[this.choose(turn, turn.keeps.length)];
  }
  decide(turn) {
    return this.choose(turn, 2) ? 'roll' : 'bank';
  }
  takesOver(turn) {
    return this.choose(turn, 2) === 0;
  }
}

/** The random numbers that give the simulator the very rolls of a game. */
function numbersOf({ steps }) {
  return steps.flatMap(({ before: { players, seat, hand }, action: { type, dice: faces } }) => {
    const { dice } = players[seat];
    if (type !== 'roll') return [];
    if (!dice) return sum(faces.map((face, at) => (face - 1) * 6 ** at));
    return faces.map((face, at) => sum(dice[hand.places[at]].weights.slice(0, (face || 1) - 1)));
  });
}

/** Random rules, with one random set of dice or none. */
function tables(end, kinds) {
  const set = fc.option(randomSet(kinds), { freq: 2 });
  return fc.tuple(randomRules({ most: 600, end }), set).map(([given, dice]) => {
    const rules = dice ? resolveRules({ ...given, piggyback: false }) : given;
    return { rules, dice: playable([dice], rules) };
  });
}

it('shows a player in the simulator just what a game shows @sized', () => {
  const property = fc.property(tables(fc.oneof(rounds(5), target(2500)), 3), ({ rules, dice }) => {
    fc.pre(dice !== null && (rules.end.finish !== 'exact' || rules.scoring.faces[5][0] === 50));
    const [played, simulated] = [0, 1].map(() => [new Witness('Ann'), new Witness('Bo')]);
    const sets = [dice[0], dice[0]];
    const game = new ZilchGame({ rules, dice: sets, players: played, seed: 'conformance' });
    const { totals } = game.play().at(-1);
    const numbers = numbersOf(game);
    simulate({ rules, dice: sets, players: simulated, games: 1, random: { below: () => numbers.shift() } });
    expect(simulated.map(({ seen }) => seen)).toEqual(played.map(({ seen }) => seen));
    expect([numbers, simulated.map(({ total }) => total)]).toEqual([[], totals]);
  });
  fc.assert(property, { seed: 24, numRuns: sized(15, 150), endOnFailure: true });
});

/** Each different roll of a state's hand, with its chance. */
function rollsOf({ players, seat, hand }) {
  let rolls = new Map([['', { faces: [], names: [], chance: 1 }]]);
  for (const { weights, wild } of hand.places.map((place) => players[seat].dice?.[place] ?? FAIR)) {
    const grown = new Map();
    for (const { faces, names, chance } of rolls.values()) {
      for (const [side, weight] of [...weights.entries()].filter(([, it]) => it > 0)) {
        const named = [...names, `${weights} ${wild} ${side}`].sort();
        const roll = grown.get(String(named)) ?? { faces: [...faces, side + 1], names: named, chance: 0 };
        roll.chance += (chance * weight) / sum(weights);
        grown.set(String(named), roll);
      }
    }
    rolls = grown;
  }
  return [...rolls.values()];
}

/** Solves the last turn of a game for two by trying every action. Points past `cap` count as that, but for their last digits. */
function solveLastTurn(start, cap) {
  const shareOf = ({ events }) => {
    const { winners } = events.at(-1);
    return Number(winners.includes(1)) / winners.length;
  };
  const stops = new Map();
  const stopAt = (reached) => {
    const turnPoints = Math.min(reached.turnPoints, cap + (reached.turnPoints % 100));
    const dice = reached.hand.places.map((place) => JSON.stringify(reached.players[1].dice?.[place])).sort();
    const key = JSON.stringify([turnPoints, dice, { ...reached.hand, places: null }]);
    if (!stops.has(key)) stops.set(key, { state: { ...reached, turnPoints }, roll: 0 });
    return stops.get(key);
  };
  stopAt(start);
  for (const stop of stops.values()) {
    const state = new ZilchGame({ state: stop.state }).state;
    stop.bank = pendingOf(state).type === 'choice' ? shareOf(advance(state, { type: 'bank' })) : null;
    stop.rolls = rollsOf(state).map(({ faces, chance }) => {
      const rolled = advance(state, { type: 'roll', dice: faces });
      const { type, actions } = pendingOf(rolled.state);
      if (type === 'over') return { chance, ends: [{ roll: shareOf(rolled), bank: null }] };
      const kept = type === 'keep' ? actions.map((action) => advance(rolled.state, action)) : [rolled];
      return { chance, ends: kept.map((it) => stopAt(it.state)) };
    });
  }
  const best = ({ roll, bank }) => Math.max(roll, bank ?? 0);
  for (let change = 1; change > 1e-11; ) {
    change = 0;
    for (const stop of [...stops.values()].reverse()) {
      const roll = sum(stop.rolls.map(({ chance, ends }) => chance * Math.max(...ends.map(best))));
      [change, stop.roll] = [Math.max(change, Math.abs(roll - stop.roll)), roll];
    }
  }
  return [...stops.values()];
}

it('has the solver allow and value every move of a turn as a game does @sized', () => {
  const property = fc.property(tables(rounds(1), sized(1, 2)), ({ rules: given, dice }) => {
    fc.pre(dice !== null);
    const rules = resolveRules({ ...given, meld: Math.min(given.meld, 200) });
    const first = startState({ rules, seats: ['Ann', 'Bo'].map((name) => ({ kind: 'human', name, dice: dice[0] })) });
    const start = {
      ...first,
      seat: 1,
      players: first.players.with(0, { ...first.players[0], total: 150, melded: true }),
    };
    const plan = new Solver(rules, [dice[0], dice[0]]).plan(start);
    for (const { state, roll, bank } of solveLastTurn(start, 200)) {
      const solved = [plan.bank(state.turnPoints, state.hand), plan.roll(state.turnPoints, state.hand)];
      expect(solved).toEqual([bank, expect.closeTo(roll, 6)]);
    }
  });
  fc.assert(property, { seed: 24, numRuns: sized(2, 8), endOnFailure: true });
});
