import { closeSync, existsSync, openSync, statSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { SAVE_ENDING, savedActions, saveGame, type ZilchGame } from '@zilch-dice/engine';
import { writeFileSync } from 'atomically';
import { UsageError } from '../errors.js';
import { warn } from '../terminal/output.js';
import { reasonOf } from './read-text.js';
import { gamesFolder, newGamePath, stampOf } from './saved-games.js';

/** A write that stays inside one page is whole or absent, whenever the process is killed. */
const PAGE = 4096;

/**
 * Keeps one game in one file, which is a complete saved game at every moment. New actions are written in place over
 * the file's ending. Where that write would span two pages, a new file is renamed over the old one instead.
 */
export class SaveFile {
  #path: string;
  #stamp: string | null;
  /** What is in the file, if this process wrote it and the game has only grown since. */
  #written: { actions: number; text: string } | null = null;
  #hasFailed = false;

  constructor(path: string, stamp: string | null) {
    this.#path = path;
    this.#stamp = stamp;
  }

  /** For a new game. Refuses a path that holds anything, so that nothing is lost. */
  static create(path: string = newGamePath()): SaveFile {
    const found = existsSync(path) ? statSync(path) : null;
    if (found && (!found.isFile() || found.size > 0)) {
      throw new UsageError(
        `--save: ${path} exists already. Choose another file, or if it is a game, use zilch resume.`,
      );
    }
    return new SaveFile(path, stampOf(path));
  }

  get isSaved(): boolean {
    return !this.#hasFailed;
  }

  /** The path that `resume` and `review` must be given; none for a game that they find by themselves. */
  get namedPath(): string | null {
    return dirname(this.#path) === gamesFolder() ? null : this.#path;
  }

  /** Call after every action. A failure is said once, and play goes on without saving until `retry`. */
  save(game: ZilchGame): void {
    if (this.#hasFailed) return;
    try {
      this.#write(game);
    } catch (error) {
      this.#hasFailed = true;
      warn(`This game is not being saved: cannot write ${this.#path} (${reasonOf(error)}). Play goes on.`);
    }
  }

  /** A last, silent try after a failure. */
  retry(game: ZilchGame): void {
    if (!this.#hasFailed) return;
    this.#written = null;
    try {
      this.#write(game);
      this.#hasFailed = false;
    } catch {
      // It has been said.
    }
  }

  #write(game: ZilchGame): void {
    const stamp = stampOf(this.#path);
    if (stamp !== null && stamp !== this.#stamp) {
      const other = this.#path;
      this.#path = newGamePath();
      warn(`${other} was changed by another program. It is left alone, and this game goes on in ${this.#path}.`);
    }
    const written = stamp === this.#stamp ? this.#written : null;
    if (written && written.actions <= game.actions.length) {
      const addition = savedActions(game, written.actions);
      written.text += addition;
      if (!this.#overwriteEnding(addition + SAVE_ENDING)) writeFileSync(this.#path, written.text + SAVE_ENDING);
      written.actions = game.actions.length;
    } else {
      const text = saveGame(game);
      writeFileSync(this.#path, text);
      this.#written = { actions: game.actions.length, text: text.slice(0, -SAVE_ENDING.length) };
    }
    this.#stamp = stampOf(this.#path);
  }

  /** `text` is ASCII, as all actions are. */
  #overwriteEnding(text: string): boolean {
    const position = statSync(this.#path).size - SAVE_ENDING.length;
    if ((position % PAGE) + text.length > PAGE) return false;
    const file = openSync(this.#path, 'r+');
    try {
      return writeSync(file, text, position) === text.length;
    } finally {
      closeSync(file);
    }
  }
}
