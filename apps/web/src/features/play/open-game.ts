import { effect, signal } from '@preact/signals';
import { LocalTable, moveComputers, moverOf, openGame, type TableUpdate, type ZilchGame } from '@zilch-dice/engine';
import { opalEstimatesNote } from '@zilch-dice/engine/coach';
import { coachedSeatOf, dailyDateOf, noteDaily, wasPlayedOnline } from '@zilch-dice/engine/library';
import { isOpal } from '@zilch-dice/engine/play';
import { joinSentences, t } from '@zilch-dice/engine/wording';
import { askSolver } from '../../data/solver/client.js';
import { revised } from '../../data/storage/add-games.js';
import { dailyNotes } from '../../data/storage/daily-notes.js';
import type { GameEntry } from '../../data/storage/database.js';
import { gameChanges, putGames, type StoredGame, storedGame } from '../../data/storage/games.js';
import { attemptAsync } from '../../platform/attempt.js';
import { showNotice } from '../../platform/messages.js';
import { Problem } from '../../platform/problem.js';
import { checkToday } from '../../platform/today.js';
import { Pacer } from '../../table/session/pacer.js';
import { Session } from '../../table/session/session.js';

/** Computers at full speed are stored only this often. The seed gives their moves again. */
const STORE_MS = 100;

/** A stored game while it is open in this tab: stores each move before it is shown, and moves the computers. */
export class OpenGame {
  readonly session: Session;
  /** Computers wait to be told to go on: another tab is playing this game, or the solver failed. */
  readonly isPaused = signal(false);
  /** Whether this is a copy of a game that was played online. */
  readonly wasOnline: boolean;
  readonly #table: LocalTable;
  readonly #onOutdated: () => void;
  #entry: GameEntry;
  #storedAt = 0;
  #isStoring = false;
  #isDriving = false;
  #isClosed = false;

  /** `onOutdated` is called, and nothing is written, once another tab has changed or deleted this game. */
  constructor(stored: StoredGame, isPaused: boolean, onOutdated: () => void) {
    this.#entry = stored.entry;
    const game = openGame(stored.text);
    this.wasOnline = wasPlayedOnline(game);
    const coached = coachedSeatOf(game);
    this.#table = new LocalTable(game, (changed, update) => this.#store(changed, update));
    this.#onOutdated = onOutdated;
    this.session = new Session(this.#table, new Pacer(), {
      offersHelp: dailyDateOf(this.#table.view) === null,
      coached,
    });
    this.isPaused.value = isPaused;
  }

  /** Runs the game, until the function that it returns is called. */
  run(): () => void {
    const stops = [
      this.#table.subscribe(({ before }) => (before.waitsFor === 'computer' ? void this.#drive() : this.goOn())),
      effect(() => void this.#checkCurrent(gameChanges.value)),
    ];
    void this.#prepareOpal();
    void this.#prepareCoach();
    void this.#drive();
    return () => {
      this.#isClosed = true;
      this.session.playback.pacer.skip();
      for (const stop of stops) stop();
    };
  }

  goOn(): void {
    this.isPaused.value = false;
    void this.#drive();
  }

  /** `changes` is the count of changes to any game that prompts the check. */
  async #checkCurrent(changes: number): Promise<void> {
    if (this.#isStoring) return;
    const entry = this.#entry;
    const stored = await storedGame(entry.key);
    const isSettled = !this.#isStoring && entry === this.#entry && changes === gameChanges.peek();
    if (isSettled && stored?.entry.revision !== entry.revision) this.#giveUp();
  }

  #giveUp(): void {
    if (!this.#isClosed) this.#onOutdated();
    this.#isClosed = true;
  }

  async #store(game: ZilchGame, { before, view }: TableUpdate): Promise<void> {
    const isAmongComputers = before.waitsFor === 'computer' && view.waitsFor === 'computer';
    if (isAmongComputers && performance.now() - this.#storedAt < STORE_MS) return;
    const next = revised(this.#entry, game);
    this.#isStoring = true;
    const isStored = await putGames([next]);
    this.#isStoring = false;
    if (!isStored) {
      this.#giveUp();
      throw new Problem(t('This game has moved on in another tab.'));
    }
    this.#entry = next.entry;
    this.#storedAt = performance.now();
    if (dailyDateOf(game)) dailyNotes.value = noteDaily(dailyNotes.value, game, before.index, checkToday());
  }

  /** Started now, so that a person's first turn hides the wait. Opal's first move reports any failure. */
  async #prepareOpal(): Promise<void> {
    const { state } = this.#table.view;
    if (state.phase === 'over' || !state.players.some(isOpal)) return;
    await attemptAsync(() =>
      askSolver(async (solver) => {
        const dice = state.players.map((player) => player.dice);
        if ((await solver.howOpalPlays(state.rules, dice)) === 'slow')
          this.session.remark.value = { kind: 'note', text: opalEstimatesNote() };
        await solver.prepare(state);
      }),
    );
  }

  /** Started now, so that a companion's first advice is ready by the time that six faces have been entered. */
  async #prepareCoach(): Promise<void> {
    const { state } = this.#table.view;
    if (state.phase === 'turn' && this.session.coached !== undefined)
      await attemptAsync(() => askSolver((solver) => solver.prepareCoach(state)));
  }

  async #drive(): Promise<void> {
    if (this.#isDriving || this.isPaused.value) return;
    this.#isDriving = true;
    const { error } = await attemptAsync(() =>
      moveComputers(this.#table, {
        wait: async (view) => {
          await this.session.playback.pacer.wait(view);
          return !this.#isClosed;
        },
        askSolver: (state) => askSolver((solver) => solver.move(state)),
      }),
    );
    this.#isDriving = false;
    if (!error || this.#isClosed) return;
    showNotice(joinSentences([t('{name} cannot move.', moverOf(this.#table.view.state)), error]));
    this.isPaused.value = true;
  }
}
