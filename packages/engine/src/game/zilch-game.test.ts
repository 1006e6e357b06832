import {
  DiceSet,
  Human,
  playerStats,
  ranking,
  StandardComputer,
  scoreSheet,
  TimidComputer,
  ZilchGame,
} from '@zilch-dice/engine';
import { describe, expect, it } from 'vitest';
import { errorOf, faces, play, refusal, scripted, table, totals } from '../../test/helpers.js';

describe('DiceSet', () => {
  it('sets two last 1s aside once, and has hot dice', () => {
    const dice = new DiceSet(scripted('222234 11 123456'));
    dice.roll();
    expect(`${dice}`).toBe('2 2 2 2 3 4');
    expect(dice.setAside(faces('2222')).points).toBe(400);
    expect(dice.roll()).toEqual([1, 1]);
    expect(dice.setAside([1, 1]).points).toBe(200);
    expect(errorOf(() => dice.setAside([1, 1]))).toMatch(/^ILLEGAL_ACTION/);
    expect(dice.remaining).toBe(6);
    expect(dice.roll()).toHaveLength(6);
  });
});

describe('a turn', () => {
  it('must roll on under the meld, and may bank exactly the meld', () => {
    const game = table();
    play(game, '666225');
    expect(game.pending).toMatchObject({ type: 'roll', turn: 950, left: 6, shortfall: { rule: 'meld', missing: 50 } });
    expect(refusal(game, 'bank')).toBe('CANNOT_BANK: A first bank needs 1,000 points, and this turn has 950.');
    play(game, '523344');
    expect(game.pending).toMatchObject({ type: 'choice', turn: 1000, left: 5, zilchChance: 25 / 324 });
    expect(play(game, 'bank')).toMatchObject([{ type: 'bank', seat: 0, points: 1000, total: 1000 }]);
  });

  it('may bank anything after the meld, and never combines rolls', () => {
    const game = table('zilch', 1);
    play(game, '111234 bank continue 112346 1234 bank');
    expect(totals(game)).toEqual([1300]);
  });

  it('keeps the zilch roll and the points lost in its event', () => {
    expect(play(table(), '152344 2346').at(-1)).toEqual({
      type: 'zilch',
      seat: 0,
      dice: [2, 3, 4, 6],
      lost: 150,
      penalty: 0,
      total: 0,
    });
  });

  it('refuses a move before the roll, and a bank or a roll before the keep', () => {
    const game = table('basic');
    for (const move of ['bank', 'k1', 'continue', 'stop', 'dance'])
      expect(refusal(game, move)).toMatch(/^ILLEGAL_ACTION/);
    play(game, '112346 k1 15234');
    for (const move of ['bank', '12345']) expect(refusal(game, move)).toMatch(/^ILLEGAL_ACTION/);
    expect(refusal(game, 'k111')).toMatch(/^ILLEGAL_KEEP.*only one 1/);
    play(game, 'k15');
    expect(refusal(game, '1234')).toBe('BAD_DICE: This roll is of 3 dice, not 4.');
  });

  it('lists every keep with what it would allow', () => {
    const game = table('playr');
    play(game, '111122');
    expect(game.pending.options.map(({ turn, left, shortfall }) => [turn, left, shortfall?.missing])).toEqual([
      [2000, 2, undefined],
      [1500, 6, undefined],
      [1000, 3, undefined],
      [200, 4, 100],
      [100, 5, 200],
    ]);
  });

  it('begun roll by roll may end as a zilch with no faces', () => {
    const game = table();
    play(game, '111234');
    expect(play(game, '=0')).toMatchObject([{ type: 'zilch', dice: [], lost: 1000 }]);
  });

  it('gets points and hot dice for `nothing`', () => {
    expect(play(table('playr'), '223346').at(-1)).toMatchObject({ type: 'keep', points: 500, left: 6 });
  });

  it('does not take dice from the caller unless they are real', () => {
    const game = new ZilchGame({ players: [new Human('Ann')] });
    for (const move of ['111111', '=1000']) expect(refusal(game, move)).toMatch(/^ILLEGAL_ACTION/);
    expect(refusal(table(), 'roll')).toMatch(/^ILLEGAL_ACTION/);
  });
});

describe('penalties and minimums', () => {
  it('leave a player melded when a penalty takes the total to 0', () => {
    const game = table({ meld: 500, penalty: { after: 3, points: 500 }, end: { rounds: 9 } }, 1);
    const atStake = ['=500', '=0', '=0', '=0'].map((turn) => play(game, turn) && game.pending.penalty);
    expect(atStake).toEqual([0, 0, 500, 0]);
    expect(totals(game)).toEqual([0]);
    play(game, '=300');
    expect(totals(game)).toEqual([300]);
  });

  it('restart the count after a penalty or a bank, and go below zero', () => {
    const zilches = play(table('facebook', 1), '=0 =0 =0 =0 =0 =300 =0 =0 =0').filter(({ type }) => type === 'zilch');
    expect(zilches.map(({ total }) => total)).toEqual([0, 0, -500, -500, -500, -200, -200, -700]);
  });

  it('hold for the winning bank too', () => {
    const game = table('playr');
    play(game, '=9900 =0');
    expect(refusal(game, '=250')).toMatch(/^CANNOT_BANK: A bank needs 300/);
    for (const points of ['=325', '=-300', '=1000050']) expect(refusal(game, points)).toMatch(/^BAD_NUMBER/);
  });
});

describe('rounds and endings', () => {
  it('share equal top totals, and give a round with no bank to nobody', () => {
    const game = table('zilch', 3);
    expect(play(game, '=0 =0 =0').at(-1)).toMatchObject({ round: 1, winners: [], leaders: [0, 1, 2] });
    expect(play(game, 'continue =1000 =1500 =0').at(-1)).toMatchObject({ round: 2, winners: [1], leaders: [1] });
    expect(play(game, 'continue =1500 =1000 =1500').at(-1)).toMatchObject({ winners: [0, 2], leaders: [0, 1] });
    expect(refusal(game, '=1000')).toMatch(/another round/);
    expect(play(game, 'stop')).toEqual([{ type: 'end', winners: [0, 1], totals: [2500, 2500, 1500] }]);
    expect(refusal(game, 'continue')).toMatch(/over/);
    expect(scoreSheet(game.events).map((row) => row.winners)).toEqual([[], [1], [0, 2]]);
    expect(ranking(game.state, game.events).map(({ place }) => place)).toEqual([1, 1, 3]);
    expect(playerStats(game.events, 2)).toEqual({
      turns: 3,
      zilches: 2,
      banked: 1500,
      bestTurn: 1500,
      zilchRate: 2 / 3,
    });
  });

  it('give 900, 100, 500 to the first player', () => {
    const events = play(table({ meld: 0, end: { rounds: 1 } }, 3), '=900 =100 =500');
    expect(events.slice(-2)).toMatchObject([
      { type: 'round', round: 1 },
      { type: 'end', winners: [0] },
    ]);
  });

  it('end at once under `immediately`, with no round event for a part round', () => {
    expect(play(table('kingdom-come'), '=4000').map(({ type }) => type)).toEqual(['bank', 'end']);
  });

  it('give everyone else one more turn under `lastTurn`', () => {
    const game = table('farkle', 3);
    expect(play(game, '=500 =10000').at(-1)).toMatchObject({ closes: true });
    expect(play(game, '=10500').at(-1)).toMatchObject({ type: 'round', round: 1 });
    expect(play(game, '=10000')).toMatchObject([
      { type: 'bank', closes: false },
      { type: 'end', winners: [0, 2] },
    ]);
    expect(play(table('farkle', 1), '=10000').at(-1).type).toBe('end');
  });

  it('end any game after 1,000 rounds', () => {
    const rules = { penalty: { after: 1, points: 50_000 }, end: { target: 100_000 } };
    const game = new ZilchGame({ players: [new StandardComputer()], rules, seed: 'long' });
    expect(game.play().slice(-2)).toMatchObject([{ round: 1000 }, { type: 'end' }]);
  });

  it('seat one to eight different players', () => {
    const ann = new Human('Ann');
    for (const players of [[], [ann, ann], ['Ann'], Array.from({ length: 9 }, () => new Human('A'))]) {
      expect(errorOf(() => new ZilchGame({ players }))).toMatch(/^BAD_PLAYERS/);
    }
  });
});

describe('undo', () => {
  it('takes back any number of entries, even the last of the game', () => {
    const game = table('kingdom-come');
    const seen = [];
    for (const move of ['112346', 'k11', '2345', 'bank', '=0', '=4000']) {
      seen.push(game.snapshot());
      play(game, move);
    }
    while (game.undoes) {
      game.undo();
      expect(game.snapshot()).toEqual(seen.pop());
    }
    expect(seen).toEqual([]);
    expect(errorOf(() => game.undo())).toMatch(/^CANNOT_UNDO/);
  });

  it('has a redo, until something else is entered', () => {
    const game = new ZilchGame({ players: [new Human('Ann'), new StandardComputer()], rules: 'basic', realDice: true });
    play(game, '=350');
    game.play();
    play(game, '=0');
    const whole = [game.actions, [...game.events]];
    game.undo();
    game.undo();
    expect(game.redoes.action).toEqual({ type: 'result', points: 350 });
    game.redo();
    game.redo();
    expect([game.actions, game.events]).toEqual(whole);
    game.undo();
    play(game, '=100');
    expect(errorOf(() => game.redo())).toMatch(/^CANNOT_UNDO/);
  });

  it('crosses computers, who then get the same dice even if they play differently', () => {
    const players = [new Human('Ann'), new StandardComputer(), new TimidComputer()];
    const firstRolls = (events) => [1, 2].map((seat) => events.find((it) => it.type === 'roll' && it.seat === seat));
    let differed = 0;
    for (let seed = 0; seed < 20; seed++) {
      const game = new ZilchGame({ players, rules: 'farkle', realDice: true, seed: String(seed) });
      play(game, '=500');
      const first = game.play();
      game.undo();
      expect(game.actions).toEqual([]);
      play(game, '=500');
      expect(game.play()).toEqual(first);
      game.undo();
      play(game, '=10000');
      const lastTurns = game.play();
      expect(firstRolls(lastTurns)).toEqual(firstRolls(first));
      differed += Number(lastTurns.length > first.length + 1);
    }
    expect(differed).toBeGreaterThan(0);
  });

  it('never takes back dice that the game rolled for a person', () => {
    const game = new ZilchGame({ players: [new Human('Ann')] });
    game.apply({ type: 'roll' });
    expect(errorOf(() => game.undo())).toMatch(/^CANNOT_UNDO/);
  });
});
