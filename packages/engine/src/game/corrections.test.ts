import {
  loadGame,
  type Rules,
  SeededRandom,
  saveGame,
  scoreSheet,
  ZilchError,
  type ZilchGame,
} from '@zilch-dice/engine';
import { endsTurn } from '@zilch-dice/engine/play';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { play, refusal, table, totals, types } from '../../test/helpers.js';
import { randomRules } from '../../test/random-rules.js';
import { sized } from '../../test/sized.js';

const fix = (round: number, seat: number, points: number, agreed?: true) =>
  ({ type: 'fix', round, seat, points, agreed }) as const;
const cells = (game: ZilchGame) =>
  scoreSheet(game.events).map(({ turns }) => Array.from(turns, (turn) => turn && (turn.points ?? 0)));
const whole = (game: ZilchGame) => structuredClone([game.state, game.events]);

describe('what was entered', () => {
  it('counts as a marked zilch while it is under the meld, and counts again after', () => {
    const game = table('zilch', 1);
    play(game, '=1000 continue =300 continue =650');
    const before = whole(game);
    game.apply(fix(1, 0, 0, true));
    expect(game.events.filter(endsTurn)).toMatchObject([
      { type: 'zilch', corrected: true, was: 1000 },
      { type: 'zilch', voided: true, was: 300 },
      { type: 'zilch', voided: true, was: 650 },
    ]);
    const loaded = loadGame(saveGame(game));
    loaded.apply(fix(1, 0, 1000));
    expect([totals(loaded), whole(loaded)]).toEqual([[1950], before]);
  });

  it('counts again once it no longer comes after the end, a turn under way too', () => {
    const game = table('basic');
    play(game, '=500 =600 =300 123346');
    const before = whole(game);
    game.apply(fix(1, 0, 10_000, true));
    expect([game.isOver, cells(game)]).toEqual([true, [[10_000]]]);
    game.apply(fix(1, 0, 500));
    expect(whole(game)).toEqual(before);
  });

  it('needs no second consent for what already does not count', () => {
    const game = table('farkle');
    play(game, '=500 =500 =300 =50');
    game.apply(fix(1, 0, 0, true));
    game.apply(fix(2, 0, 600));
    game.apply(fix(2, 0, 300, true));
    game.apply(fix(1, 1, 550));
    expect(refusal(game, fix(2, 0, 350))).toMatch(/first bank needs 500/);
    expect(totals(game)).toEqual([0, 600]);
  });

  it('gives way to a second attempt at a turn that no longer fitted', () => {
    const game = table({ extends: 'basic', end: { target: 1000, finish: 'exact' } });
    play(game, '=100 =0 444236');
    expect(refusal(game, fix(1, 0, 800))).toMatch(/Ann's turn in round 2 no longer fits/);
    game.apply(fix(1, 0, 800, true));
    play(game, '=50 =200');
    game.apply(fix(1, 0, 100));
    expect(totals(game)).toEqual([150, 200]);
  });
});

describe('under piggybacking, a corrected bank', () => {
  const afterBank = (script = '') => {
    const game = table('high-stakes');
    play(game, `=500 =500 123346 bank ${script}`.trim());
    return game;
  };

  it('changes the open offer, and a zilch makes none', () => {
    const game = afterBank();
    const offers = [300, 0, 100].map((points) => game.apply(fix(2, 0, points)) && game.pending.offer);
    expect(offers).toMatchObject([{ turn: 300, left: 5 }, undefined, { turn: 100, left: 5 }]);
  });

  it('changes a take-over under way, which then stands for what it banked', () => {
    const game = afterBank('piggyback 52334');
    game.apply(fix(2, 0, 300));
    expect(game.state.turnPoints).toBe(350);
    play(game, 'bank');
    game.apply(fix(2, 0, 0));
    expect([totals(game), types(game.events)]).toEqual([[500, 850], expect.stringMatching('piggyback roll keep bank')]);
  });

  it('sets a take-over under way aside while it is a zilch', () => {
    const game = afterBank('piggyback 52334');
    expect(refusal(game, fix(2, 0, 0))).toMatch(/Bo's turn in round 2 no longer fits/);
    game.apply(fix(2, 0, 0, true));
    expect(game.pending).toMatchObject({ type: 'roll', seat: 1, turn: 0 });
    game.apply(fix(2, 0, 200));
    expect(game.state.turnPoints).toBe(250);
  });
});

describe('a missed turn', () => {
  it('is filled in for someone who was away, once they are back', () => {
    const game = table('basic', 3);
    play(game, '=100 =200');
    game.apply({ type: 'leave', seat: 2 });
    play(game, '=100 =200 =100');
    expect(refusal(game, fix(2, 2, 500))).toMatch(/Cy has no finished turn/);
    game.apply({ type: 'return', seat: 2 });
    expect(refusal(game, fix(3, 2, 500))).toMatch(/Cy has no finished turn/);
    game.apply(fix(2, 2, 500));
    expect(scoreSheet(game.events).map(({ totals }) => totals)).toEqual([
      [100, 200],
      [200, 400, 500],
      [300, 400, 500],
    ]);
    expect(game.state).toMatchObject({ round: 3, seat: 1 });
  });

  it('is filled in for someone who joined late, and makes their meld', () => {
    const game = table('farkle');
    play(game, '=500 =600 =50 =50 =100');
    for (const name of ['Cy', 'Di']) game.apply({ type: 'join', name });
    expect(refusal(game, fix(1, 3, 300))).toMatch(/first bank needs 500/);
    game.apply(fix(1, 3, 700));
    play(game, '=0 =0 =50');
    expect(cells(loadGame(saveGame(game)))).toEqual([
      [500, 600, undefined, 700],
      [50, 50],
      [100, 0, 0, 50],
    ]);
  });
});

const SEATS = 3;

/** What each turn counts for, and the totals, by the rules as they are written. It shares no code with the engine. */
function model({ meld, minBank, bankStep, penalty, end }: Rules, entries: number[]) {
  const players = Array.from({ length: SEATS }, () => ({ total: 0, melded: false, run: 0 }));
  const counted: number[] = [];
  let length = end.rounds ? SEATS * end.rounds : Infinity;
  for (const [turn, entry] of entries.entries()) {
    if (turn >= length) break;
    const player = players[turn % SEATS];
    const room = end.finish === 'exact' ? end.target - player.total : Infinity;
    const isEnough = entry >= minBank && (player.melded || entry >= meld) && entry % (bankStep ?? 50) === 0;
    const points = entry === room || (entry < room && isEnough) ? entry : 0;
    counted.push(points);
    Object.assign(player, points ? { total: player.total + points, melded: true, run: 0 } : { run: player.run + 1 });
    if (player.run === penalty?.after) {
      player.total = Math.max(player.total - penalty.points, penalty.belowZero ? -Infinity : 0);
      player.run = 0;
    }
    const turnsLeft = { lastTurn: SEATS - 1, round: SEATS - 1 - (turn % SEATS) }[end.finish] ?? 0;
    if (player.total >= end.target) length = Math.min(length, turn + 1 + turnsLeft);
  }
  return { counted, totals: players.map(({ total }) => total), isOver: counted.length === length };
}

function tries(game: ZilchGame, action): boolean {
  try {
    return game.apply(action) && true;
  } catch (error) {
    if (error instanceof ZilchError) return false;
    throw error;
  }
}

/** A roll, a keep, a bank, a take-over or a total. */
function enterAnything(game: ZilchGame, random: SeededRandom): void {
  const { type, actions } = game.pending;
  const dice = Array.from({ length: game.state.diceLeft }, () => random.below(6) + 1);
  const action = actions.at(type === 'round' ? 0 : -random.below(2));
  if (random.below(4) === 0) tries(game, { type: 'result', points: 50 * random.below(14) });
  else if (action) game.apply(action.type === 'roll' ? { ...action, dice } : action);
}

const anyPoints = (random: SeededRandom) => 50 * random.below(3) * random.below(30);
const banked = (game: ZilchGame) => game.events.filter(endsTurn).map((turn) => turn.points ?? 0);
const anyRules = randomRules({}).map((rules) => ({ ...rules, instantWin: null }));

it('counts corrected entries as a plain model does, and gives the first sheet once they are reversed @slow', () => {
  const property = fc.property(anyRules, fc.string(), (rules, seed) => {
    const [random, game] = [new SeededRandom(seed), table(rules, SEATS)];
    const fixTurn = (turn: number, points: number) => fix(Math.floor(turn / SEATS) + 1, turn % SEATS, points, true);
    for (let entry = 0; entry < 30; entry++) enterAnything(game, random);
    // The model knows only whole turns.
    while (game.state.turnPoints > 0 || game.state.roll.length > 0) enterAnything(game, random);
    const [before, entered] = [whole(game), banked(game)];
    const entries = [...entered];
    for (let count = 0; count < 8; count++) {
      const [turn, points] = [random.below(entered.length), anyPoints(random)];
      const isTaken = tries(game, fixTurn(turn, points));
      const { counted } = model(rules, entries.with(turn, points));
      expect(isTaken).toBe(turn < counted.length && (counted[turn] === points || points === entered[turn]));
      if (isTaken) entries[turn] = points;
      expect({ counted: banked(game), totals: totals(game), isOver: game.isOver }).toEqual(model(rules, entries));
    }
    const loaded = loadGame(saveGame(game));
    for (const [turn, points] of entered.entries()) if (entries[turn] !== points) loaded.apply(fixTurn(turn, points));
    expect(whole(loaded)).toEqual(before);
  });
  fc.assert(property, { seed: 23, numRuns: sized(25, 300) });
});

it('gives the game back when a correction is reversed, in mid-turn and while people come and go @slow', () => {
  const property = fc.property(anyRules, fc.string(), (rules, seed) => {
    const [random, game] = [new SeededRandom(seed), table(rules, SEATS)];
    for (let entry = 0; entry < 50; entry++) {
      const [round, seat] = [random.below(game.state.round) + 1, random.below(game.state.players.length)];
      const type = ['join', 'leave', 'return', 'return', 'adjust', 'fix', 'fix'][random.below(20)];
      if (type) tries(game, { ...fix(round, seat, anyPoints(random), true), type, name: 'Di' });
      else enterAnything(game, random);
      const turn = scoreSheet(game.events)[round - 1]?.turns[seat];
      const [copy, sheet] = [game.copy(), [cells(game), game.state.players, game.state.turnPoints]];
      if (!turn || turn.voided || !tries(copy, fix(round, seat, anyPoints(random), true))) continue;
      expect(copy.steps.at(-1).state.players).toEqual(copy.state.players);
      copy.apply(fix(round, seat, turn.points ?? 0, true));
      expect([cells(copy), copy.state.players, copy.state.turnPoints]).toEqual(sheet);
    }
    expect(whole(loadGame(saveGame(game)))).toEqual(whole(game));
  });
  fc.assert(property, { seed: 24, numRuns: sized(10, 200) });
});
