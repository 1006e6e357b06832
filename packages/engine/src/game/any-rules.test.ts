import {
  advance,
  createPlayer,
  legalKeeps,
  loadGame,
  pendingOf,
  SeededRandom,
  saveGame,
  ZilchError,
  ZilchGame,
} from '@zilch-dice/engine';
import { createAnyPlayer, hint } from '@zilch-dice/engine/analysis';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { randomRules } from '../../test/random-rules.js';
import { sized } from '../../test/sized.js';

const kinds = fc.array(fc.constantFrom('human', 'standard', 'timid', 'aggressive'), { minLength: 1, maxLength: 4 });

function forAnyGame(numRuns: number, check: (game: ZilchGame, choices: SeededRandom) => void, rules = randomRules({})) {
  const property = fc.property(rules, kinds, fc.string(), (rules, kinds, seed) => {
    const players = kinds.map((kind) => createPlayer({ kind, name: kind }));
    check(new ZilchGame({ players, rules, seed }), new SeededRandom(`choices ${seed}`));
  });
  fc.assert(property, { seed: 2, numRuns: sized(Math.ceil(numRuns / 4), numRuns) });
}

/** A computer's own next action, or any that is offered to a person. */
function move(game: ZilchGame, choices: SeededRandom) {
  if (game.step().length > 0) return;
  const { actions } = game.pending;
  game.apply(actions[choices.below(actions.length)]);
}

/** Goes through a finished game's events with a pencil, checking each against the rules. */
function referee({ rules, events, players }: ZilchGame) {
  const { penalty, meld, minBank, dice: hand, end } = rules;
  const books = players.map(() => ({ total: 0, run: 0, melded: false, turns: 0 }));
  const isInstant = (dice) =>
    rules.instantWin &&
    dice.length === hand &&
    dice.every((die) => die === (rules.instantWin === 'allOnes' ? 1 : dice[0]));
  let [turn, left, lastBank, mustScore, closer] = [0, hand, null, false, null];
  /** The open dice, those that the last bank left, and whether the latest keep could prove a turn. */
  let [triple, tripleLeft, hasFew] = [undefined, undefined, false];
  for (const [index, event] of events.entries()) {
    const book = books[event.seat];
    const room = end.finish === 'exact' ? end.target - book?.total : Number.POSITIVE_INFINITY;
    if (event.type === 'piggyback') {
      expect([rules.piggyback, players.length > 1, book.melded || meld === 0, event.points < room]).toEqual([
        true,
        true,
        true,
        true,
      ]);
      expect(event).toMatchObject(lastBank);
      [turn, left, mustScore, triple] = [event.points, event.left, true, tripleLeft];
    } else if (event.type === 'roll') {
      const scores = legalKeeps(event.dice, rules, triple).some(({ points }) => turn + points <= room);
      expect([event.dice.length, events[index + 1].type]).toEqual([
        left,
        isInstant(event.dice) ? 'end' : scores ? 'keep' : 'zilch',
      ]);
    } else if (event.type === 'keep') {
      [turn, left, mustScore] = [turn + event.points, left - event.dice.length || hand, false];
      expect([event.turn, event.left, turn <= room]).toEqual([turn, left, true]);
      const alike = (face) => event.dice.filter((it) => it === face);
      const added = event.parts.flatMap(({ pattern, dice }) => (pattern === 'added' ? dice : []));
      const open = triple ? [...triple, ...added] : event.dice.map(alike).find(({ length }) => length >= 3);
      triple = rules.addToTriple && left < hand ? open : undefined;
      hasFew =
        event.dice.some((face) => alike(face).length <= 2 && rules.scoring.faces[face][alike(face).length - 1] > 0) ||
        event.parts.some(({ pattern, dice }) => pattern === 'ofAKind' && dice.length <= 2);
      expect(event.triple).toEqual(triple);
      if (turn === room) expect(events[index + 1].type).toBe('bank');
    } else if (event.type === 'bank' || event.type === 'zilch') {
      if (event.type === 'bank') {
        const isAllowed =
          !mustScore &&
          turn >= Math.max(minBank, book.melded ? 0 : meld) &&
          (left < hand ? left <= (rules.bankDice ?? hand) : rules.hotDice === 'optional') &&
          (hasFew || !rules.confirm) &&
          turn % (rules.bankStep ?? 50) === 0;
        expect(isAllowed || turn === room).toBe(true);
        Object.assign(book, { total: book.total + turn, run: 0, melded: true });
      } else if (penalty && ++book.run % penalty.after === 0) {
        book.total = penalty.belowZero ? book.total - penalty.points : Math.max(0, book.total - penalty.points);
      }
      expect([event.total, event.seat]).toEqual([
        book.total,
        books.reduce((sum, it) => sum + it.turns, 0) % books.length,
      ]);
      book.turns++;
      [tripleLeft, triple] = [triple, undefined];
      if (book.total >= end.target) closer ??= { seat: event.seat, turns: book.turns };
      [lastBank, turn, left, mustScore] = [event.type === 'bank' ? { points: turn, left } : null, 0, hand, false];
    }
  }
  const totals = books.map(({ total }) => total);
  const [last, final] = events.slice(-2);
  const leaders = [...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals));
  expect(final).toMatchObject({ type: 'end', totals, winners: last.type === 'roll' ? [last.seat] : leaders });
  if (last.type === 'roll' || end === 'ask') return;
  const turnsDue = (seat: number) => {
    if (!closer) return end.rounds ?? 1000;
    if (end.finish === 'round') return closer.turns;
    return closer.turns + (end.finish === 'lastTurn' ? Number(seat < closer.seat) : -Number(seat > closer.seat));
  };
  expect(books.map(({ turns }) => turns)).toEqual(books.map((_, seat) => turnsDue(seat)));
}

it('ends every game, having obeyed its rules @sized', () => {
  forAnyGame(150, (game, choices) => {
    for (let actions = 0; !game.isOver; actions++) {
      if (actions > 100_000) throw new Error('The game does not end');
      move(game, choices);
    }
    referee(game);
  });
});

it('takes every offered move and no other @sized', () => {
  forAnyGame(25, (game, choices) => {
    for (let step = 0; step < 15 && !game.isOver; step++) {
      const { pending } = game;
      const roll = (pending.roll ?? [1, 5]).toSorted();
      const handfuls = Array.from({ length: 2 ** roll.length }, (_, mask) =>
        roll.filter((_, die) => (mask >> die) & 1),
      );
      const candidates = [
        ...['roll', 'bank', 'piggyback', 'instantWin', 'continue', 'stop'].map((type) => ({ type })),
        ...[...handfuls, [1, 1, 1, 1, 1, 1]].map((dice) => ({ type: 'keep', dice })),
      ];
      const saved = saveGame(game);
      const legal = pending.actions.map((action) => JSON.stringify(action));
      for (const action of candidates) {
        if (legal.includes(JSON.stringify(action))) expect(game.copy().apply(action)).toBeInstanceOf(Array);
        else expect(() => game.apply(action)).toThrow(ZilchError);
      }
      expect([saveGame(game), game.pending]).toEqual([saved, pending]);
      move(game, choices);
    }
  });
});

it('is not changed by saving and loading at any point @sized', () => {
  forAnyGame(25, (game, choices) => {
    const sameChoices = new SeededRandom(`choices ${game.seed}`);
    let resumed = game;
    for (let step = 0; step < 60 && !game.isOver; step++) {
      resumed = loadGame(saveGame(resumed));
      move(game, choices);
      move(resumed, sameChoices);
      expect(resumed.snapshot()).toEqual(game.snapshot());
    }
    expect(resumed.events).toEqual(game.events);
  });
});

it('has states that are plain JSON, which `advance` takes as they are and leaves alone @sized', () => {
  forAnyGame(25, (game, choices) => {
    for (let step = 0; step < 80 && !game.isOver; step++) move(game, choices);
    for (const { before, action, state, events } of game.steps) {
      const copy = JSON.parse(JSON.stringify(before));
      expect([advance(copy, action), pendingOf(copy), copy]).toEqual([{ state, events }, pendingOf(before), before]);
    }
  });
});

it("has the solver rank exactly the legal moves, and takes each as it is, with Opal's first @sized", () => {
  const check = (game: ZilchGame, choices: SeededRandom) => {
    for (let step = 0; step < 25 && !game.isOver; step++) {
      const { pending, state } = game;
      if (pending.type !== 'round') {
        const { moves } = hint(game.rules, game.snapshot());
        const afterKeep = ({ lands, bar }) => (lands ? ['bank'] : bar ? ['roll'] : ['bank', 'roll']);
        const legal =
          pending.options?.flatMap((it) => afterKeep(it).map((type) => `${it.dice} ${type}`)) ??
          pending.actions.map(({ type }) => ` ${type}`);
        expect(moves.map(({ keep, action }) => `${keep} ${action}`).sort()).toEqual(legal.sort());
        for (const it of moves)
          expect([Number.isFinite(it.value), game.copy().apply(it).length > 0]).toEqual([true, true]);
        const players = state.players.map(({ name }) => createAnyPlayer({ kind: 'optimal', name }));
        const [{ keep, action }] = moves;
        expect(new ZilchGame({ state, players }).nextAction()).toEqual(
          keep.length > 0 ? { type: 'keep', dice: keep } : { type: action },
        );
      }
      move(game, choices);
    }
  };
  forAnyGame(30, check, randomRules({ most: 500 }));
});
