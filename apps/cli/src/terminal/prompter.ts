import { createInterface, type Interface } from 'node:readline';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { looseKey, plainText } from '@zilch-dice/engine/text';
import { InputEnded, isRefusal, UsageError } from '../errors.js';
import { output, say, style } from './output.js';

export interface Choice<T> {
  readonly value: T;
  /** In lower case, without spaces. The choice's place in the list, from 1, works too. */
  readonly words: readonly string[];
}

export function findChoice<T>(answer: string, choices: readonly Choice<T>[]): Choice<T> | undefined {
  return choices.find(({ words }, index) => answer === String(index + 1) || words.includes(looseKey(answer)));
}

/** Asks questions of a person or of a pipe, in the same way. */
export class Prompter {
  /** Whether a person is typing. */
  readonly isInteractive = process.stdin.isTTY === true && output.stream.isTTY === true;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  #nextLine: Promise<IteratorResult<string>> | undefined;
  #isOpen = true;
  /** Lines that have come in and not been used. */
  #typedAhead = 0;

  constructor() {
    const terminal = this.isInteractive;
    this.#readline = createInterface({
      input: process.stdin,
      output: terminal ? output.stream : undefined,
      terminal,
      prompt: '',
    });
    // Taken at once, because lines that arrive before the iterator exists are dropped.
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on('line', () => this.#typedAhead++);
    this.#readline.on('close', () => {
      this.#isOpen = false;
    });
    this.#readline.on('SIGINT', () => {
      say('');
      process.emit('SIGINT');
    });
  }

  /** Asks until `read` takes the answer without a refusal. At the end of input, gives `atEnd` or else throws. */
  async ask<T>(question: string, read: (answer: string) => T, atEnd?: T): Promise<T> {
    for (;;) {
      const answer = await this.#readLine(`${question} `);
      if (answer === null && atEnd !== undefined) return atEnd;
      if (answer === null) throw new InputEnded();
      try {
        return read(answer);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        say(style.yellow(error.message));
      }
    }
  }

  /** `onEnter` is the answer that an empty line stands for. */
  choose<T>(
    question: string,
    choices: readonly Choice<T>[],
    { onEnter, atEnd }: { onEnter?: string; atEnd?: T },
  ): Promise<T> {
    const read = (answer: string): T => {
      const choice = findChoice(answer || (onEnter ?? ''), choices);
      if (choice) return choice.value;
      const words = choices.map(({ words }) => words[0]).join(', ');
      throw new UsageError(`Answer 1 to ${choices.length}, or one of: ${words}.`);
    };
    return this.ask(onEnter ? `${question} [${onEnter}]` : question, read, atEnd);
  }

  /** Waits, where pauses are on. Returns true if the person pressed Enter to skip ahead. */
  async pause(milliseconds: number): Promise<boolean> {
    if (!output.pauses) return setImmediate(false);
    const timer = new AbortController();
    const elapsed = setTimeout(milliseconds, null, { signal: timer.signal }).catch(() => null);
    const line = this.isInteractive ? await Promise.race([this.#peek(), elapsed]) : null;
    const skips = line !== null && line.value === '';
    if (skips) {
      this.#discardLine();
      timer.abort();
    }
    await elapsed;
    return skips;
  }

  close(): void {
    this.#readline.close();
  }

  #peek(): Promise<IteratorResult<string>> {
    this.#nextLine ??= this.#lines.next();
    return this.#nextLine;
  }

  #discardLine(): void {
    this.#nextLine = undefined;
    this.#typedAhead--;
    this.#readline.setPrompt('');
  }

  async #readLine(prompt: string): Promise<string | null> {
    const echoes = this.isInteractive && this.#isOpen && this.#typedAhead === 0;
    if (echoes) {
      this.#readline.setPrompt(style.bold(prompt));
      this.#readline.prompt(true);
    } else output.stream.write(prompt);
    // Lets Ctrl-C through, even when a pipe has every answer ready.
    await setImmediate();
    const { done, value } = await this.#peek();
    this.#discardLine();
    const answer = done ? null : plainText(value);
    if (!echoes || done) say(answer ?? '');
    return answer;
  }
}

/** Lends a prompter, and lets go of standard input afterwards so that the program can end. */
export async function withPrompter(use: (prompter: Prompter) => Promise<void>): Promise<void> {
  const prompter = new Prompter();
  try {
    await use(prompter);
  } finally {
    prompter.close();
  }
}
