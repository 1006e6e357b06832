import {
  type DiceInput,
  type GameState,
  type Move,
  type OwnDice,
  PRESETS,
  type Refusal,
  type Rules,
  type RulesInput,
  resolveRules,
  ZilchError,
} from '@zilch-dice/engine';
import { completeRules, fullSet, likenessOfSet } from '@zilch-dice/engine/rules';
import { ApiError, apiError } from '@zilch-dice/protocol';
import type { Remote } from 'comlink';
import { CpuMeter } from './cpu-meter.js';
import type { Checked } from './replays.js';
import { MB } from './thinker.js';
import { Thinkers } from './thinkers.js';
import type { Thinking } from './worker.js';

const POOLS = {
  checks: { threads: 3, bytes: 90 * MB },
  opal: { threads: 3, bytes: 220 * MB },
  replays: { threads: 3, bytes: 120 * MB },
};
/** The processor time that a job may take. */
const LIMIT_MS = { check: 4000, move: 60_000 };
const MOST_CHECKS_WAITING = 32;
const CHECKS_REMEMBERED = 1000;

/** A key for rules and dice, which ignores their names. */
function keyOf(rules: Rules, sets: readonly (OwnDice | undefined)[] = []): string {
  return [JSON.stringify({ ...rules, name: '' }), ...sets.filter(Boolean).map(likenessOfSet)].join(' ');
}

/** What is worked out off the main thread. Checks have threads of their own, so that they never hold Opal up. */
export class Experts {
  readonly #meter = new CpuMeter();
  readonly #checkers = new Thinkers(POOLS.checks, this.#meter);
  readonly #opal = new Thinkers(POOLS.opal, this.#meter);
  readonly #replayers = new Thinkers(POOLS.replays, this.#meter);
  /** Each check's result, by what was asked, so that many tables with the same rules share one check. */
  readonly #checks = new Map<string, Promise<Refusal | null>>();
  readonly #checkMs: number;

  constructor(checkMs = LIMIT_MS.check) {
    this.#checkMs = checkMs;
  }

  /** Complete rules that are known to be playable. */
  async checkRules(input: RulesInput): Promise<Rules> {
    const rules = typeof input === 'string' ? resolveRules(input) : completeRules(input);
    if (!Object.values(PRESETS).includes(rules)) await this.#check('checkRules', rules);
    return rules;
  }

  /** A full hand that is known to be playable under these checked rules. Undefined for ordinary dice. */
  async checkDice(rules: Rules, input: DiceInput | null | undefined): Promise<OwnDice | undefined> {
    const dice = fullSet(input, rules);
    if (dice) await this.#check('checkDice', rules, dice);
    return dice;
  }

  /** Refuses unless Opal or Pia can play these rules. Opal has to weigh any seat's `dice`, and Pia only her own. */
  checkComputer(kind: string, rules: Rules, dice?: OwnDice): Promise<void> {
    return this.#check(kind === 'optimal' ? 'checkOpal' : 'checkPia', rules, dice);
  }

  computersMove(state: GameState): Promise<Move> {
    const rules = keyOf(
      state.rules,
      state.players.map(({ dice }) => dice),
    );
    const solve = `${state.players.length} ${rules}`;
    return this.#opal.ask({ rules, solve, limitMs: LIMIT_MS.move, work: (remote) => remote.computersMove(state) });
  }

  /** Replays what a club was sent, in the time that a check may take. A club holds one thread at most. */
  async replay<T>(clubId: string, work: (remote: Remote<Thinking>) => Promise<Checked<T>>): Promise<T> {
    const checked = await this.#replayers.ask({ rules: clubId, limitMs: this.#checkMs, work }).catch((error) => {
      throw error instanceof ApiError && error.reason === 'costlyRules' ? apiError('costlyGame') : error;
    });
    if ('refused' in checked) throw new ApiError(checked.status, checked.refused);
    return checked.value;
  }

  async #check(
    job: 'checkRules' | 'checkDice' | 'checkOpal' | 'checkPia',
    rules: Rules,
    dice?: OwnDice,
  ): Promise<void> {
    const key = job + keyOf(rules, [dice]);
    let check = this.#checks.get(key);
    if (!check) {
      if (this.#checkers.waiting >= MOST_CHECKS_WAITING) throw apiError('busy');
      if (this.#checks.size === CHECKS_REMEMBERED) this.#checks.clear();
      check = this.#checkers.ask({ rules: keyOf(rules), limitMs: this.#checkMs, work: (it) => it[job](rules, dice) });
      this.#checks.set(key, check);
      check.catch(() => this.#checks.delete(key));
    }
    const refusal = await check.catch((error: unknown) => {
      throw dice && error instanceof ApiError && error.reason === 'costlyRules' ? apiError('costlyDice') : error;
    });
    if (refusal) throw new ZilchError(refusal);
  }
}
