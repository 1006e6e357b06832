import {
  type GameState,
  type MoveChoice,
  PRESETS,
  type Rules,
  type RulesInput,
  resolveRules,
  trustRules,
} from '@zilch-dice/engine';
import { Thinker } from './thinker.js';

const CHECK_MS = 4000;
const MOST_CHECKS_WAITING = 32;
const MOVE_MS = 60_000;
const CHECKS_REMEMBERED = 1000;

/** What is worked out off the main thread. Checks have a thread of their own, so that they never hold Opal up. */
export class Experts {
  readonly #checker = new Thinker(CHECK_MS, MOST_CHECKS_WAITING);
  readonly #opal = new Thinker(MOVE_MS, Number.POSITIVE_INFINITY);
  /** By what was asked, so that many tables with the same rules share one check. */
  readonly #checks = new Map<string, Promise<void>>();

  /** Complete rules that are known to be playable. */
  async checkRules(input: RulesInput): Promise<Rules> {
    const rules = typeof input === 'string' ? resolveRules(input) : trustRules(input);
    if (!Object.values(PRESETS).includes(rules)) await this.#check('checkRules', rules);
    return rules;
  }

  checkOpal(rules: Rules): Promise<void> {
    return this.#check('checkOpal', rules);
  }

  opalsMove(state: GameState): Promise<MoveChoice> {
    return this.#opal.ask((remote) => remote.opalsMove(state));
  }

  #check(job: 'checkRules' | 'checkOpal', rules: Rules): Promise<void> {
    const key = job + JSON.stringify({ ...rules, name: '' });
    let check = this.#checks.get(key);
    if (!check) {
      if (this.#checks.size === CHECKS_REMEMBERED) this.#checks.clear();
      check = this.#checker.ask((remote) => remote[job](rules));
      this.#checks.set(key, check);
      check.catch(() => this.#checks.delete(key));
    }
    return check;
  }
}
