import {
  createPlayer,
  type GameOptions,
  type GameState,
  LocalTable,
  moveComputers,
  moverOf,
  type Rules,
  type Seat,
  type TableView,
  ZilchGame,
} from '@zilch-dice/engine';
import { hasDecisionToJudge, opalEstimatesNote } from '@zilch-dice/engine/coach';
import { plainText } from '@zilch-dice/engine/input';
import { dailyDateOf, localDate, noteDaily } from '@zilch-dice/engine/library';
import { firstState, isOpal, needsSolver, rematchOrder, rematchSeats } from '@zilch-dice/engine/play';
import { checkWinnable } from '@zilch-dice/engine/rules';
import { isRefusal, UsageError } from '../errors.js';
import type { TypedSeat } from '../options.js';
import { dailyNotes, storeDailyNotes } from '../storage/daily-notes.js';
import { SaveFile } from '../storage/save-file.js';
import { paragraph } from '../terminal/layout.js';
import { output, say, style } from '../terminal/output.js';
import type { Prompter } from '../terminal/prompter.js';
import { shellWord } from '../terminal/shell-word.js';
import { adviceLines } from './advice-view.js';
import { askAfterGame, showAccuracy } from './after-game.js';
import { pauseBefore } from './pace.js';
import { Session, type Venue } from './session.js';
import { CHANGES, CORRECTIONS, changeTable } from './table-commands.js';

export interface SetUp extends Pick<GameOptions, 'seed' | 'realDice'> {
  readonly seats: readonly TypedSeat[];
  readonly rules: Rules;
  /** The seat that is advised unasked. */
  readonly coached?: number | undefined;
}

interface PlayOptions extends Pick<SetUp, 'coached'> {
  readonly isNew?: boolean;
  /** By seat, the module that its player came from, for a rematch. */
  readonly modules?: readonly (string | undefined)[];
}

const NO_DAILY_HINTS = 'The daily game has no hints.';

/** Loaded only for Opal, Pia or a hint. */
const solverModule = (): Promise<typeof import('../solver/solver.js')> => import('../solver/solver.js');

export async function startLocally(
  prompter: Prompter,
  { seats, rules, coached, ...options }: SetUp,
  file: SaveFile,
): Promise<void> {
  const start =
    coached === undefined
      ? { rules, dice: seats.map(({ dice }) => dice) }
      : { state: await checkedBySolver(rules, seats) };
  const modules = seats.map(({ module }) => module);
  const own = modules.some(Boolean) ? await (await import('../own-players/load.js')).loadPlayers(seats) : [];
  const game = new ZilchGame({ ...options, ...start, players: seats.map((seat, at) => own[at] ?? createPlayer(seat)) });
  await playLocally(prompter, game, file, { isNew: true, coached, modules });
}

/** The solver has to compile the dice anyway, so leaving the check to it brings the first advice sooner. */
async function checkedBySolver(rules: Rules, seats: readonly Seat[]): Promise<GameState> {
  const sets = seats.map(({ dice }) => dice);
  await (await solverModule()).askSolver((solver) => solver.checkDice(rules, sets));
  return firstState(checkWinnable(rules), seats);
}

/** Plays a game on this machine from wherever it stands, and then any rematch. */
export async function playLocally(
  prompter: Prompter,
  game: ZilchGame,
  file: SaveFile,
  { isNew = false, coached, modules = [] }: PlayOptions = {},
): Promise<void> {
  const dailyDate = dailyDateOf(game);
  if (dailyDate && coached !== undefined) throw new UsageError(NO_DAILY_HINTS);
  await seatSolvers(game);
  if (isNew) file.changed(game, false);
  file.flush();
  const table = new LocalTable(game, (_, { before }) => {
    file.changed(game, before.waitsFor !== 'computer');
    if (!dailyDate) return;
    // The note is written at once, so the file must be too, or a resumed game would be behind it.
    storeDailyNotes(noteDaily(dailyNotes(), game, before.index, localDate()));
    file.flush();
  });
  const venue = venueOf(table, prompter, dailyDate !== null);
  if (coached !== undefined && !game.isOver) {
    const coach = new (await import('./coach.js')).Coach(coached, game.state, prompter.isInteractive);
    venue.amend = (view, answer) => coach.amend(view, answer);
    venue.recast = (view, question) => coach.recast(view, question);
  }
  let wantsRematch = false;
  const afterEnd = async (): Promise<void> => {
    file.flush();
    if (dailyDate) await (await import('./daily.js')).showDailyResult(dailyDate, game);
    if (!prompter.isInteractive || output.json) return;
    if (!dailyDate) await showAccuracy(game);
    const next = await askAfterGame(prompter, game, {
      hasRematch: !dailyDate,
      mend: game.realDice ? venue.obey : undefined,
    });
    wantsRematch = next === 'rematch';
  };

  const flush = (): void => file.flush();
  const leave = (): void => signOff(game, file, coached);
  prompter.beforeWait = flush;
  process.prependListener('SIGINT', leave).on('exit', flush);
  try {
    await new Session(table, prompter, venue).run(afterEnd);
  } finally {
    process.off('SIGINT', leave).off('exit', flush);
    if (wantsRematch) flush();
    else leave();
  }
  if (wantsRematch) {
    const order = rematchOrder(game.state);
    const moved = order.indexOf(coached ?? -1);
    await startLocally(
      prompter,
      {
        seats: rematchSeats(game.state).map((seat, at) => ({ ...seat, module: modules[order[at] ?? -1] })),
        rules: game.rules,
        realDice: game.realDice,
        coached: moved === -1 ? undefined : moved,
      },
      SaveFile.create(),
    );
  }
}

/** Refuses a table that Opal or Pia cannot play at, and starts Opal's solve, so that a person's first turn hides the wait. */
async function seatSolvers({ state, isOver }: ZilchGame): Promise<void> {
  if (isOver || !state.players.some(needsSolver)) return;
  const { askSolver, solveInBackground } = await solverModule();
  await askSolver((solver) => solver.checkComputers(state.rules, state.players));
  if (!state.players.some(isOpal)) return;
  const play = await askSolver((solver) =>
    solver.howOpalPlays(
      state.rules,
      state.players.map(({ dice }) => dice),
    ),
  );
  if (play === 'slow') say(...paragraph(opalEstimatesNote(), '  ').map(style.yellow));
  void solveInBackground((solver) => solver.prepare(state));
}

function venueOf(table: LocalTable, prompter: Prompter, isDaily: boolean): Venue {
  const commands = table.view.realDice ? `h for a hint, ${CORRECTIONS}, ${CHANGES}` : `h for a hint, ${CHANGES}`;
  return {
    tip: isDaily ? '' : `h for a hint, ${table.view.realDice ? 'u to undo, ' : ''}`,
    commands: isDaily ? '' : commands,
    obey: async (answer) => !isDaily && changeTable(answer, table, prompter),
    hint: (view) => (isDaily ? Promise.reject(new UsageError(NO_DAILY_HINTS)) : showHint(view)),
    moveComputers() {
      // Enter in a pause skips the others, until the next question.
      let hurries = false;
      return moveComputers(table, {
        async wait(view) {
          if (!hurries) hurries = await prompter.pause(pauseBefore(view));
          return true;
        },
        async askSolver(state) {
          const label = `  ${moverOf(state).name} is working out the best play`;
          return (await solverModule()).askSolver((solver) => solver.move(state), { label });
        },
      });
    },
  };
}

async function showHint({ state }: TableView): Promise<void> {
  try {
    const { askSolver } = await solverModule();
    const { advice, isFinal } = await askSolver((solver) => solver.quickHint(state));
    say(
      '',
      ...adviceLines(advice),
      ...(isFinal ? [] : [style.dim('  The exact answer is being worked out. Ask again in a moment.')]),
      '',
    );
  } catch (error) {
    throw isRefusal(error) ? new UsageError(`There is no hint. ${error.message}`) : error;
  }
}

function signOff(game: ZilchGame, file: SaveFile, coached: number | undefined): void {
  const { isOver, seed } = game;
  file.flush();
  if (!isOver) file.markLatest();
  if (output.json) return;
  const coach = coached === undefined ? '' : ` --coach ${coached + 1}`;
  const next = isOver ? 'To tell luck from skill: zilch review' : `The game is saved. To go on: zilch resume${coach}`;
  say('');
  if (isOver && seed !== null) say(style.dim(`  Seed: ${plainText(seed)}`));
  if (!file.isSaved) say(style.yellow('  The latest moves are not saved.'));
  else if (!isOver || hasDecisionToJudge(game))
    say(style.dim(`  ${plainText(`${next} ${shellWord(file.namedPath ?? '')}`)}`));
}
