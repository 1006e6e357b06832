// The slow, obvious way to solve a game: every roll, every keep, and value iteration. It shares only the scorer.
import { legalKeeps, type Rules } from '@zilch-dice/engine';
import { chanceOf, distinctRolls } from './helpers.js';

const ILLEGAL = Number.NEGATIVE_INFINITY;

/**
 * Makes a function that gives the worth of a turn, from what a bank and a zilch are worth. It banks at `cap`. `room` is
 * the points that land on an exact target, and `win` the worth of an instant win, if it is not to count for its points.
 * It starts with `left` dice, an open `triple`, and `held` points that matter only to `bankStep`.
 */
export function plainTurns(rules: Rules, cap: number) {
  const full = rules.dice;
  // A hand is the dice left, the open triple, and whether the latest keep lacked a single.
  const hands = Array.from({ length: full }, (_, at) => ({ dice: at + 1, triple: undefined, isUnproved: false }));
  const indexOf = (hand) => {
    const at = hands.findIndex((it) => JSON.stringify(it) === JSON.stringify(hand));
    return at === -1 ? hands.push(hand) - 1 : at;
  };
  const after = memoized((dice, triple, isUnproved) => indexOf({ dice, triple, isUnproved }));
  for (const face of rules.addToTriple ? [1, 2, 3, 4, 5, 6] : [])
    for (let open = 3; open < full; open++)
      for (let dice = 1; dice + open <= full; dice++) after(dice, Array(open).fill(face), false);
  const rolls = [];
  for (const { dice, triple } of hands) {
    const alike = new Map();
    for (const roll of distinctRolls(dice)) {
      const keeps = legalKeeps(roll, rules, triple).map((keep) => {
        const left = dice - keep.dice.length;
        const open = rules.addToTriple && left > 0 ? openAfter(triple, keep) : undefined;
        return { gain: keep.points / 50, next: after(left || full, open, keep.isUnproved === true) };
      });
      const isAllAlike = dice === full && roll[0] === roll.at(-1);
      const wins = isAllAlike && (rules.instantWin === 'allAlike' || (rules.instantWin === 'allOnes' && roll[0] === 1));
      const key = JSON.stringify([keeps, wins]);
      alike.set(key, { keeps, wins, chance: chanceOf(roll) + (alike.get(key)?.chance ?? 0) });
    }
    rolls.push([...alike.values()]);
  }
  const mayStop = hands.map(
    ({ dice, isUnproved }) =>
      !isUnproved && (dice === full ? rules.hotDice !== 'forced' : dice <= (rules.bankDice ?? 6)),
  );
  const row = hands.length;
  return ({ melded, bank, zilch, room = null, win = null, left = full, triple, held = 0 }) => {
    const least = Math.max(50, rules.minBank, melded ? 0 : rules.meld);
    const top = (room ?? cap) / 50;
    const best = new Float64Array(row * (top + 1)).fill(bank(top * 50));
    for (let steps = top - 1; steps >= 0; steps--) {
      const banked =
        steps * 50 >= least && (held + steps * 50) % (rules.bankStep ?? 50) === 0 ? bank(steps * 50) : ILLEGAL;
      for (let hand = 0; hand < row; hand++) {
        let rolled = 0;
        for (const { chance, keeps, wins } of rolls[hand]) {
          let worth = ILLEGAL;
          for (const { gain, next } of keeps) {
            if (room === null || steps + gain <= top)
              worth = Math.max(worth, best[row * Math.min(steps + gain, top) + next]);
          }
          rolled += chance * (wins && win !== null ? win : worth === ILLEGAL ? zilch : worth);
        }
        best[row * steps + hand] = Math.max(rolled, mayStop[hand] ? banked : ILLEGAL);
      }
    }
    return best[after(left, triple, false)];
  };
}

function openAfter(triple, { dice, parts }) {
  if (triple) return [...triple, ...parts.flatMap((part) => (part.pattern === 'added' ? part.dice : []))];
  const alike = dice.filter((face) => dice.filter((it) => it === face).length >= 3);
  return alike.length > 0 ? alike : undefined;
}

function memoized(compute) {
  const known = new Map();
  return (...args) => {
    const key = String(args);
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key);
  };
}

const share = (lead: number) => (lead > 0 ? 1 : lead < 0 ? 0 : 0.5);

/** [total, run of zilches] after a zilch. */
function zilched({ penalty }: Rules, total: number, run: number) {
  if (!penalty) return [total, 0];
  if (run + 1 < penalty.after) return [total, run + 1];
  return [penalty.belowZero ? total - penalty.points : Math.max(0, total - penalty.points), 0];
}

/** (turns left, lead, melded, other melded) → the mover's chance. Leads past twice `cap` count as that much. */
export function plainRounds(rules: Rules, cap: number) {
  const turn = plainTurns(rules, cap);
  const within = (lead) => Math.max(-cap - 50, Math.min(cap + 50, lead));
  const chance = memoized((left, lead, melded, other) => {
    if (left === 0) return share(lead);
    const bank = (points) => 1 - chance(left - 1, within(-lead - points), other, true);
    return turn({ melded, bank, zilch: 1 - chance(left - 1, -lead, other, melded), win: 1 });
  });
  return chance;
}

/** The first player's chance at the start of the last round, both having melded. */
export function plainLastRound(rules: Rules, cap: number, [mine, theirs], [myRun, theirRun]) {
  const turn = plainTurns(rules, cap);
  const worth = memoized((total) => {
    const zilch = share(zilched(rules, theirs, theirRun)[0] - total);
    return 1 - turn({ melded: true, bank: (points) => share(theirs + points - total), zilch, win: 1 });
  });
  return turn({
    melded: true,
    bank: (points) => worth(mine + points),
    zilch: worth(zilched(rules, mine, myRun)[0]),
    win: 1,
  });
}

/** (seat, my total, their total) → the mover's chance. If neither can move any more, the leader wins. */
export function plainRace(rules: Rules, cap: number) {
  const { target, finish } = rules.end;
  const turn = plainTurns(rules, cap);
  const lastTurn = plainRounds(rules, cap);
  const worth = (seat, mine, theirs, zilch) => {
    const isAnswered = finish === 'lastTurn' || (finish === 'round' && seat === 0);
    const bank = (points) => {
      if (mine + points < target) return 1 - chance(1 - seat, theirs, mine + points);
      return isAnswered ? 1 - lastTurn(1, theirs - mine - points, theirs > 0, true) : 1;
    };
    return turn({ melded: mine > 0, bank, zilch, win: 1, room: finish === 'exact' ? target - mine : null });
  };
  const chance = memoized((seat, a, b) => {
    let [ab, before] = [share(a - b), -1];
    while (Math.abs(ab - before) > 1e-12) [ab, before] = [worth(seat, a, b, 1 - worth(1 - seat, b, a, 1 - ab)), ab];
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
    const earlier = (values, melded) =>
      values.map((_, run) => turn({ melded, bank: (points) => points, zilch: values[run + 1] ?? values[0] - fine }));
    const next = [earlier(melded, true), earlier(unmelded, false)];
    perTurn = next[0][0];
    const before = [...melded, ...unmelded];
    [melded, unmelded] = next.map((values) => values.map((value) => value - perTurn));
    change = Math.max(...[...melded, ...unmelded].map((value, index) => Math.abs(value - before[index])));
  }
  return { perTurn, unmelded: unmelded[0] };
}

/** (turns left, total, melded, run) → the final total of a player alone. Above `safe`, a floor at 0 is ignored. */
export function plainSolo(rules: Rules, cap: number, safe = 1500) {
  const turn = plainTurns(rules, cap);
  const final = memoized((left, total, melded, run) => {
    if (left === 0) return total;
    if (total > safe) return final(left, safe, melded, run) + total - safe;
    const [fined, nextRun] = zilched(rules, total, run);
    return turn({
      melded,
      bank: (points) => final(left - 1, total + points, true, 0),
      zilch: final(left - 1, fined, melded, nextRun),
    });
  });
  return final;
}

/** (total, melded, run) → the fewest turns that a player alone averages to the target. No total may go below 0. */
export function plainTurnsToTarget(rules: Rules, cap: number) {
  const { target, finish } = rules.end;
  const turn = plainTurns(rules, cap);
  const known = new Map();
  const turns = (total, melded, run) => (total >= target ? 0 : (known.get(`${total} ${melded} ${run}`) ?? 0));
  for (let change = 1, sweeps = 0; change > 1e-10 && sweeps < 1000; sweeps++) {
    change = 0;
    for (let total = target - 50; total >= 0; total -= 50) {
      for (const melded of total > 0 ? [true] : [true, false]) {
        for (let run = 0; run < (rules.penalty?.after ?? 1); run++) {
          const [fined, nextRun] = zilched(rules, total, run);
          const room = finish === 'exact' ? target - total : null;
          const value =
            1 -
            turn({
              melded,
              room,
              bank: (points) => -turns(total + points, true, 0),
              zilch: -turns(fined, melded, nextRun),
            });
          change = Math.max(change, Math.abs(value - turns(total, melded, run)));
          known.set(`${total} ${melded} ${run}`, value);
        }
      }
    }
  }
  return turns;
}
