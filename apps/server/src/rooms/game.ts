import { setImmediate, setTimeout } from 'node:timers/promises';
import {
  type Action,
  createPlayer,
  type GameState,
  LocalTable,
  moveComputers,
  moverOf,
  type Rules,
  StandardComputer,
  type Step,
  saveGame,
  type ZilchGame,
} from '@zilch-dice/engine';
import { readGame } from '@zilch-dice/engine/library';
import { isKnownComputer, isPerson, nextAction } from '@zilch-dice/engine/play';
import { secureDice } from '../secrets.js';
import type { Scoreboard, StoredRoom } from '../storage/records.js';
import type { Experts } from '../thinking/experts.js';
import { deedIn, type SeatDeed } from './deeds.js';
import { scoreboardAt } from './scoreboard.js';
import type { Services } from './services.js';

const RETRY_MS = 2000;
/** How long the idle clock waits while clients show a computer's or a skipped turn: for each action, and at most. */
const SHOWING_MS = { each: 1500, most: 90_000 };

/** Stores a deed, inside the transaction that stores its actions. */
type StoreDeed = (deed: SeatDeed) => void;

/** The game at a table that has started: it stores each action before anyone sees it, and moves the computers. */
export class Game {
  readonly table: LocalTable;
  movedAt: number;
  /** When the clients will have shown all that has happened. */
  shownAt: number;
  scoreboard: Scoreboard;
  /** What the latest actions did to another player, if anything. */
  deed: SeatDeed | null = null;
  /** Whether the computers are playing, or waiting to try again. */
  isBusy = false;
  readonly #game: ZilchGame;
  readonly #experts: Experts;

  constructor(
    { id, pace }: StoredRoom,
    game: ZilchGame,
    movedAt: number,
    { store, tables, experts }: Services,
    storeDeed: StoreDeed,
  ) {
    this.#game = game;
    this.#experts = experts;
    this.movedAt = movedAt;
    this.shownAt = movedAt;
    this.scoreboard = scoreboardAt(game.state, game.steps);
    this.table = new LocalTable(game, async (_, { before, view }) => {
      const now = Date.now();
      const steps = game.steps.slice(before.index);
      const actions = steps.map(({ action }) => action);
      const scoreboard = scoreboardAt(view.state, steps, this.scoreboard);
      const deed = deedIn(steps);
      await store.writeWithOthers(() => {
        if (deed) storeDeed(deed);
        tables.addActions(id, before.index, actions);
        tables.putClock({ id, pace }, { movedAt: now, scoreboard, computerMoves: view.waitsFor === 'computer' });
      });
      const showingMs = before.waitsFor === 'computer' || actions[0]?.auto ? SHOWING_MS.each * actions.length : 0;
      this.shownAt = showingMs ? Math.min(Math.max(this.shownAt, now) + showingMs, now + SHOWING_MS.most) : now;
      this.movedAt = now;
      this.scoreboard = scoreboard;
      this.deed = deed;
    });
    this.table.subscribe(() => void this.#moveComputers());
    void this.#moveComputers();
  }

  /** A stored game. One in an older format is migrated by the engine and stored again, so that new actions match it. */
  static load(
    room: StoredRoom & { setUp: string; rules: Rules },
    movedAt: number,
    services: Services,
    storeDeed: StoreDeed,
  ): { game: Game; setUp: string } {
    const { store, tables } = services;
    const saved = JSON.parse(room.setUp);
    const text = JSON.stringify({ ...saved, actions: JSON.parse(tables.readActions(room.id)) });
    const game = readGame(text, createPlayer, secureDice, room.rules);
    const current = JSON.parse(saveGame(game));
    const isOlder = current.version !== saved.version;
    const setUp = isOlder ? JSON.stringify({ ...current, actions: [] }) : room.setUp;
    if (isOlder) {
      store.write(() => {
        tables.put({ ...room, setUp });
        tables.dropActions(room.id);
        tables.addActions(room.id, 0, game.actions);
      });
    }
    return { game: new Game(room, game, movedAt, services, storeDeed), setUp };
  }

  get state(): GameState {
    return this.table.view.state;
  }

  get index(): number {
    return this.table.view.index;
  }

  /** Whether an action has been taken that is not yet on the disk, and so may yet be refused. */
  get isStoring(): boolean {
    return this.#game.index !== this.index;
  }

  /** Whether any action has been taken in a person's turn. */
  get hasPersonMoved(): boolean {
    return this.#game.steps.some(({ before }) => !isKnownComputer(moverOf(before)));
  }

  /** Waits for any action that is being stored, so that it gives only what is on the disk. */
  async savedGame(): Promise<string> {
    while (this.isStoring) await setImmediate();
    return this.table.savedGame();
  }

  stepAt(index: number): Pick<Step, 'action' | 'events'> {
    const { action, events } = this.#game.steps[index] as Step;
    return { action, events };
  }

  /** The actions of a skip by seat `by`: the rest of the turn as Stan would play it, or a yes to "another round?". */
  *stansTurn(by: number): Generator<Action> {
    const { seat, round, phase } = this.state;
    if (phase === 'asking') {
      yield { type: 'continue', auto: true, by };
      return;
    }
    const stan = new StandardComputer();
    const isOn = (now: GameState): boolean => now.phase === 'turn' && now.seat === seat && now.round === round;
    while (isOn(this.#game.state)) yield { ...(nextAction(this.#game.state, stan) as Action), auto: true, by };
  }

  /** The actions by which a seat leaves or is removed. They end the game if only computers remain. */
  *leaving(seat: number, by: number): Generator<Action> {
    yield { type: 'leave', seat, ...(by !== seat && { by }) };
    const { phase, players } = this.#game.state;
    if (phase !== 'over' && !players.some((player) => isPerson(player) && !player.hasLeft)) yield { type: 'end' };
  }

  /** Computers move at once. Each client shows their moves at its own pace. */
  async #moveComputers(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.table.view.waitsFor === 'computer') {
      try {
        await moveComputers(this.table, {
          wait: () => setImmediate(true),
          askSolver: (state) => this.#experts.computersMove(state),
        });
      } catch (error) {
        console.error(`A computer could not move, and will try again: ${(error as Error).message}`);
        await setTimeout(RETRY_MS);
      }
    }
    this.isBusy = false;
  }
}
