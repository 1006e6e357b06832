import { createPlayer, loadGame, SeededRandom, saveGame, ZilchError, ZilchGame } from '@zilch-dice/engine';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { offered } from '../../test/helpers.js';
import { randomRules } from '../../test/random-rules.js';

const kinds = fc.array(fc.constantFrom('human', 'standard', 'timid', 'aggressive'), { minLength: 1, maxLength: 4 });

function forAnyGame(numRuns: number, check: (game: ZilchGame, choices: SeededRandom) => void) {
  const property = fc.property(randomRules({}), kinds, fc.string(), (rules, kinds, seed) => {
    const players = kinds.map((kind) => createPlayer({ kind, name: kind }));
    check(new ZilchGame({ players, rules, seed }), new SeededRandom(`choices ${seed}`));
  });
  fc.assert(property, { seed: 2, numRuns });
}

/** A computer's own next action, or any that is offered to a person. */
function advance(game: ZilchGame, choices: SeededRandom) {
  if (game.step().length > 0) return;
  const actions = offered(game.pending);
  game.apply(actions[choices.below(actions.length)]);
}

it('ends every game, with totals that equal banks less penalties', () => {
  forAnyGame(60, (game, choices) => {
    for (let actions = 0; !game.isOver; actions++) {
      expect(actions).toBeLessThan(100_000);
      advance(game, choices);
    }
    const { penalty, meld, minBank } = game.rules;
    const ledgers = game.players.map(() => ({ total: 0, turn: 0, run: 0, least: Math.max(meld, minBank) }));
    for (const event of game.events) {
      const ledger = ledgers[event.seat];
      if (event.type === 'keep') ledger.turn += event.points;
      if (event.type === 'bank') {
        expect(ledger.turn).toBeGreaterThanOrEqual(ledger.least);
        Object.assign(ledger, { total: ledger.total + ledger.turn, turn: 0, run: 0, least: minBank });
      }
      if (event.type === 'zilch') {
        ledger.turn = 0;
        if (penalty && ++ledger.run % penalty.after === 0) ledger.total -= penalty.points;
      }
    }
    const totals = ledgers.map(({ total }) => total);
    const winners = [...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals));
    expect(game.events.at(-1)).toEqual({ type: 'end', totals, winners });
  });
});

it('takes every offered move and no other', () => {
  forAnyGame(25, (game, choices) => {
    for (let step = 0; step < 15 && !game.isOver; step++) {
      const { pending } = game;
      const roll = (pending.roll ?? [1, 5]).toSorted();
      const handfuls = Array.from({ length: 2 ** roll.length }, (_, mask) =>
        roll.filter((_, die) => (mask >> die) & 1),
      );
      const candidates = [
        ...['roll', 'bank', 'continue', 'stop'].map((type) => ({ type })),
        ...[...handfuls, [1, 1, 1, 1, 1, 1]].map((dice) => ({ type: 'keep', dice })),
      ];
      const saved = saveGame(game);
      const legal = offered(pending).map((action) => JSON.stringify(action));
      for (const action of candidates) {
        if (legal.includes(JSON.stringify(action))) {
          expect(loadGame(saved).apply(action)).toBeInstanceOf(Array);
        } else expect(() => game.apply(action)).toThrow(ZilchError);
      }
      expect([saveGame(game), game.pending]).toEqual([saved, pending]);
      advance(game, choices);
    }
  });
});

it('is not changed by saving and loading at any point', () => {
  forAnyGame(25, (game, choices) => {
    const sameChoices = new SeededRandom(`choices ${game.seed}`);
    let resumed = game;
    for (let step = 0; step < 60 && !game.isOver; step++) {
      resumed = loadGame(saveGame(resumed));
      advance(game, choices);
      advance(resumed, sameChoices);
      expect(resumed.snapshot()).toEqual(game.snapshot());
    }
    expect(resumed.events).toEqual(game.events);
  });
});
