import type { TableView } from '@zilch-dice/engine';
import { endsTurn } from '@zilch-dice/engine/play';
import { paced } from '../../data/settings.js';

const PAUSE_MS = { afterRoll: 450, afterKeep: 750, afterBank: 800, afterZilch: 1200 };
/** Computers at full speed give way to the page this often. */
const SLICE_MS = 12;

function pauseAfter({ events }: TableView): number {
  const last = events.findLast(({ type }) => type !== 'round');
  if (last && endsTurn(last)) return last.type === 'zilch' ? PAUSE_MS.afterZilch : PAUSE_MS.afterBank;
  return last?.type === 'keep' ? PAUSE_MS.afterKeep : PAUSE_MS.afterRoll;
}

/** Keeps each move of a computer or a distant player on the table long enough to follow. */
export class Pacer {
  #skips = false;
  #shownAt = performance.now();
  #restedAt = 0;
  #wake: (() => void) | undefined;

  get isRushing(): boolean {
    return this.#skips || paced(1) === 0;
  }

  /** The pause begins once the dice have stopped, which is `tumbleMs` from now. */
  noteShown({ waitsFor }: TableView, tumbleMs: number): void {
    this.#shownAt = performance.now() + tumbleMs;
    if (waitsFor === 'here') this.#skips = false;
  }

  async wait(view: TableView): Promise<void> {
    const now = performance.now();
    const left = this.isRushing ? 0 : this.#shownAt + paced(pauseAfter(view)) - now;
    if (left <= 0 && now - this.#restedAt < SLICE_MS) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, left);
      this.#wake = () => resolve(clearTimeout(timer));
    });
    this.#restedAt = performance.now();
  }

  /** Drops every pause until someone here has to act. */
  skip(): void {
    this.#skips = true;
    this.#wake?.();
  }
}
