// The slow, obvious way to solve a game: every roll, every keep, and value iteration. It shares only the scorer.
import { legalKeeps, type Rules } from '@zilch-dice/engine';
import { chanceOf, distinctRolls } from './helpers.js';

/** Makes a function that gives the worth of a turn, from what a bank and a zilch are worth. It banks at `cap`. */
export function plainTurns(rules: Rules, cap: number) {
  const rolls = [1, 2, 3, 4, 5, 6].map((dice) => {
    const alike = new Map();
    for (const roll of distinctRolls(dice)) {
      const keeps = legalKeeps(roll, rules).map((keep) => [keep.points / 50, dice - keep.dice.length || 6]);
      alike.set(String(keeps), { keeps, chance: chanceOf(roll) + (alike.get(String(keeps))?.chance ?? 0) });
    }
    return [...alike.values()];
  });
  return (melded: boolean, bank: (points: number) => number, zilch: number) => {
    const least = Math.max(50, rules.minBank, melded ? 0 : rules.meld);
    const top = cap / 50;
    const best = new Float64Array(7 * (top + 1)).fill(bank(cap));
    for (let steps = top - 1; steps >= 0; steps--) {
      const banked = steps * 50 >= least ? bank(steps * 50) : Number.NEGATIVE_INFINITY;
      for (let dice = 1; dice <= 6; dice++) {
        let rolled = 0;
        for (const { chance, keeps } of rolls[dice - 1]) {
          let worth = keeps.length === 0 ? zilch : Number.NEGATIVE_INFINITY;
          for (const keep of keeps) worth = Math.max(worth, best[7 * Math.min(steps + keep[0], top) + keep[1]]);
          rolled += chance * worth;
        }
        best[7 * steps + dice] = Math.max(rolled, banked);
      }
    }
    return best[6];
  };
}

function memoized(compute) {
  const known = new Map();
  return (...args) => {
    if (!known.has(String(args))) known.set(String(args), compute(...args));
    return known.get(String(args));
  };
}

/** (turns left, lead, melded, other melded) → the mover's chance. Leads past `cap` count as decided. */
export function plainRounds(rules: Rules, cap: number) {
  const turn = plainTurns(rules, cap);
  const chance = memoized((left, lead, melded, other) => {
    if (left === 0 || Math.abs(lead) > cap) return lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
    const bank = (points) => 1 - chance(left - 1, -lead - points, other, true);
    return turn(melded, bank, 1 - chance(left - 1, -lead, other, melded));
  });
  return chance;
}

/** (my total, their total) → the mover's chance. */
export function plainRace(rules: Rules, cap: number) {
  const { target, finish } = rules.end;
  const turn = plainTurns(rules, cap);
  const lastTurn = plainRounds(rules, cap);
  const bank = (mine, theirs) => {
    if (mine < target) return 1 - chance(theirs, mine);
    return finish === 'immediately' ? 1 : 1 - lastTurn(1, theirs - mine, theirs > 0, true);
  };
  const chance = memoized((a, b) => {
    let [ab, before] = [0.5, 0];
    while (Math.abs(ab - before) > 1e-9) {
      const ba = turn(b > 0, (points) => bank(b + points, a), 1 - ab);
      [ab, before] = [turn(a > 0, (points) => bank(a + points, b), 1 - ba), ab];
    }
    return ab;
  });
  return chance;
}

/** Long-run points per turn, and what being unmelded costs, by playing a game so long that its end is forgotten. */
export function plainPoints(rules: Rules, cap: number) {
  const turn = plainTurns(rules, cap);
  const { after, points: fine } = rules.penalty ?? { after: 1, points: 0 };
  let [melded, unmelded, perTurn] = [Array(after).fill(0), Array(after).fill(0), 0];
  for (let change = 1; change > 1e-9; ) {
    const earlier = (values, isMelded) =>
      values.map((_, run) => turn(isMelded, (points) => points, run + 1 < after ? values[run + 1] : values[0] - fine));
    const next = [earlier(melded, true), earlier(unmelded, false)];
    perTurn = next[0][0];
    const before = [...melded, ...unmelded];
    [melded, unmelded] = next.map((values) => values.map((value) => value - perTurn));
    change = Math.max(...[...melded, ...unmelded].map((value, index) => Math.abs(value - before[index])));
  }
  return { perTurn, unmelded: unmelded[0] };
}
