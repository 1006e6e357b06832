// Reads each reason as a player would, and checks its figures and claims by playing the moves out.
import { advance, legalKeeps, pendingOf, SeededRandom, withEnding, ZilchError } from '@zilch-dice/engine';
import { advise, positionOf } from '@zilch-dice/engine/analysis';
import { checkQuestion, stateOf } from '@zilch-dice/engine/coach';
import { explainAdvice } from '@zilch-dice/engine/text';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chanceOf, distinctRolls, faces } from '../../test/helpers.js';
import { plainTurns } from '../../test/plain-solver.js';
import { randomRules, rounds, target } from '../../test/random-rules.js';
import { sized } from '../../test/sized.js';

/** What is so of a position, found without the coach. */
function factsOf(question) {
  const { rules, position } = question;
  const state = stateOf({ names: position.players.map((_, seat) => `P${seat}`), question });
  const me = position.players[position.seat];
  const rival = Math.max(...position.players.filter((it) => it !== me).map(({ total }) => total));
  const needed = (rules.end.target ?? Number.POSITIVE_INFINITY) - me.total;
  const isExact = rules.end.finish === 'exact';
  const banked = ({ keep }) => advance(state, { keep, action: 'bank' }).state;
  const risk = ({ left, turn, hand }) =>
    distinctRolls(left)
      .filter((roll) => !legalKeeps(roll, rules, hand.triple).some(({ points }) => !isExact || turn + points <= needed))
      .filter(
        (roll) =>
          left < rules.dice ||
          roll[0] !== roll.at(-1) ||
          !rules.instantWin ||
          (rules.instantWin === 'allOnes' && roll[0] > 1),
      )
      .reduce((sum, roll) => sum + chanceOf(roll), 0);
  /** The best chance that a move goes on to bank the target in this turn. */
  const arrival = ({ action, turn, left, hand }) => {
    if (action === 'bank') return Number(turn >= needed);
    const least = Math.max(rules.minBank, me.melded ? 0 : rules.meld, needed);
    const turns = plainTurns({ ...rules, meld: 0, minBank: 0 }, Math.max(0, least - turn) + 8000);
    return turns({
      melded: true,
      bank: (points) => Number(turn + points >= least),
      zilch: 0,
      left,
      triple: hand.triple,
      held: turn,
    });
  };
  /** The chance that the roll after a keep offers a bank, by trying every roll in a game. */
  const bankChance = ({ keep, left }) =>
    distinctRolls(left)
      .filter((dice) => {
        const { state: next, events } = advance(state, { keep, action: 'roll', dice });
        const pending = pendingOf(next);
        if (events.some(({ type }) => ['bank', 'zilch', 'end'].includes(type)))
          return events.some(({ type }) => type === 'bank');
        return pending.type === 'keep' ? pending.options.some(({ bar }) => !bar) : pending.type === 'choice';
      })
      .reduce((sum, roll) => sum + chanceOf(roll), 0);
  const isLastTurn = position.closer !== null || position.round === rules.end.rounds;
  const lead = ({ turn }) => me.total + turn - rival;
  return { rules, me, rival, needed, banked, risk, arrival, bankChance, isLastTurn, lead };
}

const banks = ({ action }) => action === 'bank';
const rolls = ({ action }) => action === 'roll';
const percent = (chance) => Math.round(100 * chance + 1e-9);
const isBolder = (best, other, { risk }) => !banks(best) && (banks(other) || risk(best) > risk(other));
const fine = ({ rules: { penalty }, me }) => (penalty.belowZero ? penalty.points : Math.min(penalty.points, me.total));
const mayBeFined = (at) => !at.isLastTurn || at.me.zilches + 1 === at.rules.penalty.after;

/** For each sentence, with # for a figure: given the best move, the other and the facts, its figures and its claims. */
const CLAIMS = {
  'Giving up # leaves # dice to roll, which is worth more than stopping.': (b, o) => [
    [o.turn - b.turn, b.left],
    rolls(b),
    banks(o),
    o.turn > b.turn,
  ],
  'This keep scores the same, and leaves more dice to roll.': (b, o) => [[], b.turn === o.turn, b.left > o.left],
  'Rolling # dice instead of # is worth more than the # that you give up.': (b, o) => [
    [b.left, o.left, o.turn - b.turn],
    rolls(b),
    rolls(o),
    b.left > o.left,
    o.turn > b.turn,
  ],
  'If you are stopping, this keep banks # more.': (b, o) => [[b.turn - o.turn], banks(b), banks(o), b.turn > o.turn],
  'Banking # more for certain beats rolling # dice.': (b, o) => [
    [b.turn - o.turn, o.left],
    banks(b),
    rolls(o),
    b.turn > o.turn,
  ],
  'This keep scores # more, and leaves you one dice from hot dice.': (b, o) => [
    [b.turn - o.turn],
    b.left === 1,
    b.turn > o.turn,
  ],
  'This keep scores # more, and still leaves # dice to roll.': (b, o) => [
    [b.turn - o.turn, b.left],
    b.turn > o.turn,
    b.left >= o.left,
  ],
  'The extra # is worth more than rolling # dice instead of #.': (b, o) => [
    [b.turn - o.turn, o.left, b.left],
    b.turn > o.turn,
    o.left > b.left,
  ],
  'A zilch is unlikely, but another roll adds little beside the # that it could lose.': (b, o, at) => [
    [o.turn],
    banks(b),
    rolls(o),
    at.risk(o) > 0,
    at.risk(o) < 0.2,
  ],
  'Rolling # dice zilches #% of the time, which is too risky when you can bank #.': (b, o, at) => [
    [o.left, percent(at.risk(o)), b.turn],
    banks(b),
    rolls(o),
  ],
  'A roll of # dice cannot zilch here, so # is too little to stop at.': (b, o, at) => [
    [b.left, o.turn],
    rolls(b),
    banks(o),
    at.risk(b) === 0,
  ],
  'Rolling # dice scores #% of the time, so # is too little to stop at.': (b, o, at) => [
    [b.left, Math.min(99, percent(1 - at.risk(b))), o.turn],
    rolls(b),
    banks(o),
  ],
  'Rolling # dice is risky, but it stands to win more than the # that it could lose.': (b, o, at) => [
    [b.left, b.turn],
    rolls(b),
    banks(o),
    at.risk(b) > 0.3,
  ],
  'The open triple tips the balance: another # would add #.': (b, _, at) => {
    const [face, count] = [b.hand.triple[0], b.hand.triple.length];
    const entries = at.rules.scoring.faces[face];
    return [[face, entries[count] - entries[count - 1]], !banks(b), at.rules.addToTriple];
  },
  'Keeping more would make #, but you could not bank that, and a sure # is better than having to roll.': (b, o, at) => [
    [o.turn, b.turn],
    banks(b),
    o.turn > b.turn,
    unlessRefused(() => at.banked(o)) === null,
  ],
  'After this keep, the next roll lets you bank #% of the time, against #% if you keep #.': (b, o, at) => [
    [
      ...[b, o]
        .map(at.bankChance)
        .map((it) => (it > 0 && it < 1 - 1e-9 ? Math.max(1, Math.min(99, percent(it))) : percent(it))),
      ...o.keep,
    ],
    rolls(b),
    rolls(o),
    at.bankChance(b) > at.bankChance(o),
  ],
  'A head start of # is worth having to roll # dice for it.': (b) => [[b.turn, b.left], b.action === 'piggyback'],
  'A fresh hand is worth more than # with only # dice to roll.': (_, o, at) => [
    [o.turn, o.left],
    o.action === 'piggyback',
    o.left < at.rules.dice,
  ],
  'Banking makes your meld, and after a zilch you would need # all over again.': (b, o, at) => [
    [at.rules.meld],
    banks(b),
    rolls(o),
    !at.me.melded,
  ],
  'Nothing counts until you make the meld of #, and with that in mind this move is worth more.': (b, o, at) => [
    [at.rules.meld],
    !banks(b),
    !banks(o),
    !at.me.melded,
  ],
  'Zilches can cost you a penalty of #, and banking keeps you clear of it.': (b, o, at) => [
    [fine(at)],
    banks(b),
    rolls(o),
    fine(at) > 0,
    mayBeFined(at),
  ],
  'Zilches can cost you a penalty of #, so reaching a bank matters more than a big turn.': (b, o, at) => [
    [fine(at)],
    !banks(b),
    !banks(o),
    fine(at) > 0,
    mayBeFined(at),
  ],
  'Banking # would let the next player take it over with # dice.': (_, o, at) => [
    [o.turn, o.left],
    pendingOf(at.banked(o)).type === 'offer' || at.banked(o).phase === 'asking',
  ],
  'Even with these points you are # behind, so you need a big turn more than a safe one.': (b, o, at) => [
    [-at.lead(b)],
    at.lead(b) < 0,
    isBolder(b, o, at),
  ],
  'These points put you # ahead, so protecting your lead matters more than adding to it.': (b, o, at) => [
    [at.lead(b)],
    at.lead(b) > 0,
    unlessRefused(() => at.banked(b)) !== null,
    isBolder(o, b, at),
  ],
  'A rival is only # from the target, so you have to make this turn count.': (b, o, at) => [
    [at.rules.end.target - at.rival],
    at.rival < at.rules.end.target,
    isBolder(b, o, at),
  ],
  'This is your last turn, and banking # would not put you ahead.': (_, o, at) => [
    [o.turn],
    at.isLastTurn,
    banks(o),
    at.lead(o) <= 0,
  ],
  'This is your last turn and you still have # to catch up, so only a turn that big counts.': (b, _, at) => [
    [-at.lead(b)],
    at.isLastTurn,
    at.lead(b) < 0,
    !banks(b),
  ],
  'Banking # makes the win certain.': (b, _, at) => [[b.turn], at.banked(b).phase === 'over', at.lead(b) > 0],
  'Stopping only # ahead leaves too good a chance of being caught on the last turn.': (_, o, at) => [
    [at.lead(o)],
    at.lead(o) > 0,
    at.banked(o).phase === 'turn',
    at.isLastTurn || o.turn >= at.needed,
  ],
  'Banking # takes you to the target, which is worth more than a bigger turn.': (b, _, at) => [
    [b.turn],
    banks(b),
    b.turn >= at.needed,
  ],
  'Banking leaves you only # from the target, which is too close to risk a zilch.': (b, o, at) => [
    [at.needed - b.turn],
    banks(b),
    b.turn < at.needed,
    at.needed - b.turn <= at.rules.end.target / 2,
    rolls(o),
    at.risk(o) > 0,
  ],
  'This leaves you # from the target, with the better chance of reaching it in this turn.': (b, o, at) => [
    [at.needed - b.turn],
    b.turn < at.needed,
    at.arrival(b) > at.arrival(o),
  ],
  'You must hit the target exactly, and this move, which leaves # to go, is the better way there.': (b, _, at) => [
    [at.needed - b.turn],
    at.rules.end.finish === 'exact',
    b.turn < at.needed,
  ],
  'The game is all but won with either move, so they are ranked by points.': (b, o) => [
    [],
    b.value > 0.999,
    o.value > 0.999,
  ],
  'The game is all but lost with any move, so they are ranked by points.': (b) => [[], b.value < 0.001],
  'Another move is just as good here.': (b, o, at) => [
    [],
    Math.abs(b.value - o.value) <= 1e-6,
    at.rules.end === 'ask' || at.rival === -Infinity || b.value > 0.0001,
  ],
  'No one thing decides this: the state of the whole game tips the balance.': (b, o) => [[], b.value > o.value],
};

/** Checks the reason against every other move, and returns the sentences that it met. */
function checkReasons(question) {
  const advice = advise(question, 'coach');
  const [best, ...others] = advice.moves;
  const facts = best && factsOf(question);
  return others.map((other) => {
    const sentence = explainAdvice(advice, other);
    const figure = /[<>]?(-?\d(?:,?\d)*)/g;
    const shape = sentence
      .replace(figure, '#')
      .replace(/(# )+#/, '#')
      .replace(/\bdie\b/g, 'dice');
    const where = `${sentence} ${JSON.stringify({ best, other, question })}`;
    expect(CLAIMS[shape], where).toBeDefined();
    const [figures, ...claims] = CLAIMS[shape](best, other, facts);
    expect(
      [...sentence.matchAll(figure)].map(([, digits]) => Number(digits.replaceAll(',', ''))),
      where,
    ).toEqual(figures);
    expect(claims, where).not.toContain(false);
    return shape;
  });
}

/** Null where no game could be at what was drawn. */
function randomPosition(rules, seats, random) {
  const points = (most) => 50 * random.below(most / 50);
  const scores = Array.from({ length: seats }, () => (random.below(5) ? points((rules.end.target ?? 2500) + 300) : 0));
  const zilches = scores.map(() => random.below(rules.penalty?.after ?? 1));
  const [seat, round] = [random.below(seats), 1 + random.below(rules.end.rounds ?? 1)];
  return unlessRefused(() => positionOf({ rules, scores, zilches, seat, round }));
}

function randomQuestion(rules, position, random) {
  const left = 1 + random.below(rules.dice);
  const turn = 50 * (random.below(random.below(4) ? 10 : 60) + Number(left < rules.dice));
  const dice = Array.from({ length: left }, () => [1, 1, 2, 3, 4, 5, 5, 6][random.below(8)]);
  const asked = rules.piggyback && !random.below(4) ? { dice: [], offer: { points: turn, left } } : { dice, turn };
  const mayBeOpen = rules.addToTriple && left + 3 <= rules.dice && rules.scoring.faces[dice[0]][2] > 0;
  const triple = mayBeOpen && random.below(2) ? Array(3).fill(dice[0]) : undefined;
  return unlessRefused(() => checkQuestion({ rules, position, triple, ...asked }));
}

function unlessRefused(make) {
  try {
    return make();
  } catch (error) {
    if (error instanceof ZilchError) return null;
    throw error;
  }
}

it('gives only reasons that hold of the position, under any rules @slow', () => {
  const end = fc.oneof(fc.constant('ask'), rounds(4), target(3000), target(3000), target(3000));
  const presets = fc.constantFrom('farkle', 'kingdom-come', 'playr', 'high-stakes', 'five-dice', 'zilch');
  const anyRules = fc.oneof(
    randomRules({ end, most: 1000 }),
    fc.tuple(presets, end).map(([preset, ending]) => withEnding(preset, ending)),
  );
  const met = new Set();
  for (const [run, rules] of fc.sample(anyRules, { seed: 23, numRuns: sized(12, 150) }).entries()) {
    const random = new SeededRandom(`reasons ${run}`);
    const seats = [2, 2, 3, 2, 1][run % 5];
    for (let place = 0; place < sized(8, 12); place++) {
      const position = randomPosition(rules, seats, random);
      for (let roll = 0; position && roll < 12; roll++) {
        const question = randomQuestion(rules, position, random);
        for (const shape of question ? checkReasons(question) : []) met.add(shape);
      }
    }
  }
  expect(met.size).toBeGreaterThan(sized(18, 30));
});

it.each([
  [{ addToTriple: true }, '666234', 0, /^The open triple tips the balance: another 6 would add 600/],
  [{ bankStep: 100 }, '152', 1000, /^Keeping more would make 1,150, but you could not bank that/],
  [{ bankStep: 100 }, '15234', 100, /^After this keep, the next roll lets you bank/],
])('names what %j does to the choice from %s', (keys, roll, turn, sentence) => {
  const rules = { extends: 'kingdom-come', scoring: { lowStraight: 0 }, ...keys, end: 'ask' };
  const question = checkQuestion({ rules, dice: faces(roll), turn });
  expect(checkReasons(question).length).toBeGreaterThan(0);
  const advice = advise(question);
  expect(advice.moves.slice(1).map((other) => explainAdvice(advice, other))).toContainEqual(
    expect.stringMatching(sentence),
  );
});

it.each([
  [{ confirm: true }, /has yet to be proved/],
  [{ bankDice: 2 }, /too many dice are left/],
  [{ bankStep: 100 }, /250 is not round enough/],
])('says why %j leaves only a roll', (keys, sentence) => {
  const rules = { extends: 'kingdom-come', ...keys, end: 'ask' };
  expect(explainAdvice(advise({ rules, dice: faces('222346'), turn: 50 }))).toMatch(sentence);
});

it.each([
  [[9650, 9950], 0, '312113', /^Banking leaves you only 50 from the target/],
  [[10_000, 8000], 1, '513323', /^This is your last turn/],
  [[15_000, 1000], 1, '152346', /all but lost/],
])('gives a true reason in farkle at %j', (scores, seat, roll, sentence) => {
  const rules = 'farkle';
  const question = checkQuestion({ rules, position: positionOf({ rules, scores, seat }), dice: faces(roll) });
  expect(checkReasons(question).length).toBeGreaterThan(1);
  expect(explainAdvice(advise(question))).toMatch(sentence);
});
