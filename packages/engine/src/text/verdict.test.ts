// Reads each verdict as a player would, and checks it against the game and the review's own moments.
import { Human, SeededRandom, withEnding, ZilchGame } from '@zilch-dice/engine';
import { reviewGame } from '@zilch-dice/engine/analysis';
import { explainReview, hasDecisionToJudge, reviewFigures } from '@zilch-dice/engine/coach';
import { verdictOf } from '@zilch-dice/engine/text';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { play, table } from '../../test/helpers.js';
import { shortGameRules } from '../../test/random-rules.js';
import { sized } from '../../test/sized.js';

const NAMES = ['Ann', 'Bo', 'Cy'];

/** People who move at random. The seats in `byTotals` enter only their turns' results. */
function played(rules, seats: number, byTotals: number[], seed: string) {
  const random = new SeededRandom(seed);
  const game = new ZilchGame({ rules, realDice: true, players: NAMES.slice(0, seats).map((name) => new Human(name)) });
  while (!game.isOver) {
    const { pending, state } = game;
    const action = pending.actions[random.below(pending.actions.length)];
    if (state.round > 12) game.apply({ type: 'end' });
    else if (pending.type === 'round') game.apply({ type: state.round < 4 ? 'continue' : 'stop' });
    else if (byTotals.includes(state.seat)) game.apply({ type: 'result', points: 0 });
    else if (action.type !== 'roll') game.apply(action);
    else game.apply({ type: 'roll', dice: Array.from({ length: state.diceLeft }, () => 1 + random.below(6)) });
  }
  return game;
}

function factsOf(game, review, seat) {
  const costsOf = (at) => review.decisions.filter((it) => it.seat === at).map(({ cost }) => cost);
  const sum = (items) => items.reduce((a, b) => a + b, 0);
  const { players, objective } = review;
  const rivals = [...players.keys()].filter((at) => at !== seat);
  const overRivals = (amount) => (rivals.length > 0 ? sum(rivals.map(amount)) / rivals.length : 0);
  const costs = costsOf(seat);
  const { winners } = game.events.at(-1);
  const luck =
    players[seat].luck + (objective === 'win' ? players[seat].othersLuck : -overRivals((at) => players[at].luck));
  return {
    costs,
    accuracy: players[seat].accuracy,
    cost: sum(costs),
    mistakes: costs.filter((cost) => cost > 1e-6),
    edge: overRivals((at) => sum(costsOf(at))) - sum(costs),
    luck,
    winners: winners.map((at) => NAMES[at]),
    won: winners.includes(seat),
    unknown: NAMES.filter((_, at) => game.steps.some((it) => it.before.seat === at && it.action.type === 'result')),
    /** Figures are rounded, and luck that is next to nothing counts as none. */
    slack: objective === 'win' ? 0.008 : 8,
  };
}

const amountOf = (text) => Number(text.replace(/[^\d.]/g, '')) / (text.includes('%') ? 100 : 1);
const is = (text, amount, { slack }) =>
  Math.abs(amountOf(text) - amount) <= slack / 2 && (!text.includes('%') || amountOf(text) <= 1);
const names = (text) => text.split(/, | and /);
const allKnown = (at) => at.unknown.length === 0;

/** Each sentence, and what must be so for it to be true. */
const CLAIMS = [
  [/^(\w+) won the game\.$/, (at, name) => [String(at.winners) === name]],
  [/^The game was a tie between (.+)\.$/, (at, list) => [String(names(list)) === String(at.winners)]],
  [/won in spite of the dice\.$/, (at) => [at.won, allKnown(at), at.luck < 0]],
  [
    /won more by skill than by luck\.$/,
    (at) => [at.won, allKnown(at), at.edge > at.luck - at.slack, !/poorly|unevenly/.test(at.all)],
  ],
  [
    /won more by others' mistakes than by luck\.$/,
    (at) => [at.won, allKnown(at), at.edge > 0, at.edge > at.luck - at.slack],
  ],
  [/won with help from the dice\.$/, (at) => [at.won, allKnown(at), at.luck > 0]],
  [/^The dice cost \w+ more than any mistakes did\.$/, (at) => [allKnown(at), -at.luck > at.cost]],
  [/^Bad dice and mistakes both held/, (at) => [allKnown(at), at.luck < 0, at.mistakes.length > 0]],
  [/had the luck, but not the win\.$/, (at) => [!at.won, allKnown(at), at.luck > 0]],
  [
    /^Mistakes cost \w+ more than the dice did\.$/,
    (at) => [allKnown(at), at.mistakes.length > 0, at.cost > -at.luck - at.slack],
  ],
  [/had no decision to judge\.$/, (at) => [at.costs.length === 0]],
  [
    /^Accuracy: (\S+)\.$/,
    (at, share) => [
      at.costs.length > 0,
      is(share, at.accuracy, { slack: 0.002 }),
      (share === '100%') === (at.mistakes.length === 0),
    ],
  ],
  [/played perfectly\.$/, (at) => [at.costs.length > 0, at.mistakes.length === 0]],
  [/played (very well|well|unevenly|poorly)\.$/, (at) => [at.mistakes.length > 0]],
  [/^There was no mistake in (\d+) decision/, (at, all) => [+all === at.costs.length, at.mistakes.length === 0]],
  [
    /^(One|\d+) mistakes? in (\d+) decisions? cost (\S+)/,
    (at, count, all, cost) => [(+count || 1) === at.mistakes.length, +all === at.costs.length, is(cost, at.cost, at)],
  ],
  [
    /^Of (\d+) mistakes in (\d+) decisions, the worst cost (\S+)/,
    (at, count, all, cost) => [
      +count === at.mistakes.length,
      +all === at.costs.length,
      is(cost, Math.max(...at.costs), at),
    ],
  ],
  [
    /^Luck cannot be judged, since turns by (.+) are known only/,
    (at, list) => [String(names(list)) === String(at.unknown)],
  ],
  [/^Luck cannot be judged, since every player/, (at) => [at.unknown.length === NAMES.length]],
  [/^The dice were fair\.$|the luck was even\.$/, (at) => [allKnown(at), Math.abs(at.luck) < at.slack]],
  [
    /^The dice gave (\S+) points? (more|less)/,
    (at, amount, way) => [allKnown(at), is(amount, way === 'more' ? at.luck : -at.luck, at)],
  ],
  [
    /luck was (with|against) \w+, by (.+)\.$/,
    (at, way, amount) => [allKnown(at), is(amount, way === 'with' ? at.luck : -at.luck, at)],
  ],
  [/luck was heavily (with|against)/, (at, way) => [allKnown(at), (way === 'with' ? at.luck : -at.luck) > 0.9]],
];

it('gives only verdicts that hold of the game, under any rules @slow', () => {
  const met = new Set();
  const ways = fc.constantFrom([], [], [], [1], [0, 1, 2]);
  for (const [run, byTotals] of fc.sample(ways, { seed: 23, numRuns: sized(16, 120) }).entries()) {
    const rules = run % 2 ? shortGameRules(run) : withEnding('kingdom-come', { target: 2000 });
    for (const seed of 'abc') {
      const game = played(rules, [2, 2, 2, 1, 2, 3][run % 6], byTotals, seed + run);
      const review = reviewGame(game);
      expect(review.moments.at(-1).totals).toEqual(game.events.at(-1).totals);
      expect(hasDecisionToJudge(game)).toBe(review.decisions.length > 0);
      for (const seat of game.players.keys()) {
        const { headline, sentences } = verdictOf(review, seat);
        const facts = { ...factsOf(game, review, seat), all: sentences.join(' ') };
        for (const sentence of [headline, ...sentences]) {
          const [shape, claims] = CLAIMS.find(([it]) => it.test(sentence)) ?? [];
          expect(shape, sentence).toBeDefined();
          expect(
            claims(facts, ...sentence.match(shape).slice(1)),
            `${sentence} ${JSON.stringify(facts)}`,
          ).not.toContain(false);
          met.add(shape);
        }
      }
    }
  }
  expect(met.size).toBeGreaterThan(sized(12, 17));
});

it("claims nothing about a rival's turns that are totals, and does not call them the rival's play", () => {
  const game = table(withEnding('kingdom-come', { target: 2000 }));
  play(game, '111234 k111 bank =2000');
  const review = reviewGame(game);
  const { luck, headline, sentences } = verdictOf(review, 0);
  expect([luck, headline]).toEqual([null, 'Ann played perfectly.']);
  expect(sentences.at(-1)).toBe('Luck cannot be judged, since turns by Bo are known only as totals.');
  const figures = Object.fromEntries(reviewFigures(review).map(({ heading, cells }) => [heading, cells[0]]));
  expect([figures["Rivals' play"], figures['Not reviewed']]).toEqual(['0.0%', expect.stringMatching(/^-\d\d/)]);
});

it('does not show a mistake that is too small to round as none', () => {
  const game = table(withEnding('basic', { target: 4000 }));
  // Ann passes up a winning bank. Losing takes a zilch with five dice, 25 in 324, and then 4,000 from Bo before her next 50.
  play(game, '=3950 =0 152336 k1 12346');
  const review = reviewGame(game);
  const { cells } = reviewFigures(review).find(({ heading }) => heading === 'Mistakes');
  expect([review.mistakes.length, cells]).toEqual([1, ['<0.1%', '0.0%']]);
});

it('says why a figure is under a total, only while a meld is still to be made', () => {
  const game = table('zilch');
  expect(explainReview(reviewGame(game))).toContain('allows for what the meld');
  play(game, '=1000 =1000');
  expect(explainReview(reviewGame(game))).not.toContain('meld');
});
