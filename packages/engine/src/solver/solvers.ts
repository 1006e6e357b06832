import { checkWholeNumber } from '../base/whole-number.js';
import { likenessOfSet } from '../dice/own-die.js';
import type { Position } from '../play/state.js';
import type { RulesInput } from '../rules/rules.js';
import { playAlike, resolveRules } from '../scoring/resolve-rules.js';
import type { Effort, Method } from './method.js';
import { methodFor } from './method.js';
import type { SolverSeats } from './solver.js';
import { cameFromTurns, diceOfSeats, Solver } from './solver.js';
import { turnModelOf } from './turn/turn-model.js';

const LARGEST_POOL = 10_000;

interface Entry {
  readonly solver: Solver;
  /** Of each seat's dice. */
  readonly likeness: string;
  readonly method: Method;
  /** Those that are known to lead to this method. */
  readonly efforts: Set<Effort>;
}

/** A pool of solvers, so that one solve serves many questions. When it is full, the least recently used goes. */
export class Solvers {
  readonly capacity: number;
  /** The most recently used first. */
  readonly #kept: Entry[] = [];

  constructor(capacity: number) {
    checkWholeNumber(capacity, 1, LARGEST_POOL, { name: 'The number of solvers to keep' });
    this.capacity = capacity;
  }

  /** The solver for a table. */
  for(input: RulesInput | undefined, seats: SolverSeats, effort: Effort = 'exact'): Solver {
    const kept = this.#kept;
    const given = resolveRules(input);
    // Rules that differ only in name, or that came from another thread, share the model that is compiled already.
    const rules =
      kept.find(({ solver }) => solver.rules === given || playAlike(solver.rules, given))?.solver.rules ?? given;
    const dice = diceOfSeats(rules, seats);
    const likeness = dice.map(likenessOfSet).join(' ');
    const alike = kept.filter((it) => it.solver.rules === rules && it.likeness === likeness);
    // Finding the method compiles the dice, which a solver that is kept has done already.
    let entry = alike.find(({ efforts }) => efforts.has(effort));
    if (!entry) {
      const method = methodFor(
        dice.map((set) => turnModelOf(rules, set)),
        effort,
      );
      entry = alike.find((it) => it.method === method) ?? {
        solver: new Solver(rules, dice, effort),
        likeness,
        method,
        efforts: new Set(),
      };
      entry.efforts.add(effort);
    }
    if (kept.includes(entry)) kept.splice(kept.indexOf(entry), 1);
    kept.unshift(entry);
    kept.splice(this.capacity);
    return entry.solver;
  }

  /**
   * The solver for a position. The exact ones take both players to stay, and each total to have come from turns, so a
   * table where someone has left or has had points before their meld is estimated.
   */
  at(input: RulesInput | undefined, { players }: Position, effort: Effort): Solver {
    const rules = resolveRules(input);
    const isUsual = players.every((player) => !player.hasLeft && cameFromTurns(rules, player));
    return this.for(
      rules,
      players.map(({ dice }) => dice),
      isUsual ? effort : 'estimate',
    );
  }
}

/** For callers that bring no pool of their own. */
export const DEFAULT_SOLVERS: Solvers = new Solvers(6);

/** A shared solver, so that Opal, hints, a review and a rematch all use one solve. */
export function solverFor(input: RulesInput | undefined, seats: SolverSeats, effort: Effort = 'exact'): Solver {
  return DEFAULT_SOLVERS.for(input, seats, effort);
}
