import { PRESETS, type Rules, randomSeed, type SeatDice, saveGame, type ZilchGame } from '@zilch-dice/engine';
import { type Judgement, judge } from '@zilch-dice/engine/analysis';
import { describeJudgement, explainJudgement, missedAfter, type Puzzle } from '@zilch-dice/engine/coach';
import { looseKey } from '@zilch-dice/engine/input';
import { isSamePerson, mayReview, ownerOf, peopleHere, summarise, whoPractises } from '@zilch-dice/engine/library';
import { cleanName, isPerson } from '@zilch-dice/engine/play';
import { counted } from '@zilch-dice/engine/wording';
import * as v from 'valibot';
import { type DiceOptions, readSets } from '../dice-options.js';
import { about, UsageError } from '../errors.js';
import { rankingLines } from '../game/advice-view.js';
import { ownNaming, playersName } from '../game/own-name.js';
import { puzzleQuestion } from '../game/puzzle-question.js';
import { scoringLines } from '../game/rules-view.js';
import { type RuleOptions, readRules } from '../options.js';
import { askSolver, digestOrNone } from '../solver/solver.js';
import { notePath, readNote, writeNote } from '../storage/notes.js';
import { gameFiles, openEach } from '../storage/saved-games.js';
import { paragraph } from '../terminal/layout.js';
import { output, report, say, style } from '../terminal/output.js';
import { type Prompter, QUIT_WORDS, withPrompter } from '../terminal/prompter.js';

/** What fresh positions are played with. The learner's dice come first, and then the rival's. */
interface Setting {
  readonly rules: Rules;
  readonly sets: readonly SeatDice[];
}

/** Mistakes are looked for in this many of the latest games. */
const GAMES_SEARCHED = 50;
const MOST_REMEMBERED = 2000;
const PRACTISED = notePath('practised');
const LESSONS = notePath('missed-lessons');

const readLessons = (): Record<string, string[]> => readNote(LESSONS, v.record(v.string(), v.array(v.string()))) ?? {};
const missedBy = (person: string): string[] => new Map(Object.entries(readLessons())).get(person) ?? [];
const readPractised = (): string[] => readNote(PRACTISED, v.array(v.string())) ?? [];

/**
 * One person's mistakes, from the latest game back, reviewing each game only when it is reached. With no `name`, the
 * person is this user's last, if they have played, and otherwise whoever made the latest mistake.
 */
async function* pastMistakes(name: string | undefined): AsyncGenerator<Puzzle> {
  const asked = new Set(readPractised());
  const games = [...openEach(gameFiles().slice(0, GAMES_SEARCHED))].map(({ game }) => game).filter(mayReview);
  const underOwnName = ownNaming();
  let person = name;
  const peopleIn = (game: ZilchGame): string[] => peopleHere(underOwnName(summarise(game)));
  for (const game of games) {
    const people = peopleIn(game);
    const digests = people.length > 0 ? await digestOrNone(saveGame(game)) : [];
    for (const puzzle of digests.flatMap(({ puzzles }) => puzzles).filter(({ id }) => !asked.has(id))) {
      const owner = people.length === 1 ? (people[0] as string) : ownerOf(puzzle);
      person ??= whoPractises([owner, ...games.flatMap(peopleIn)], playersName());
      if (!isSamePerson(owner, person ?? '')) continue;
      asked.add(puzzle.id);
      yield { ...puzzle, owner };
    }
  }
}

/** Null once the person stops. */
async function pose(prompter: Prompter, puzzle: Puzzle, title: string): Promise<Judgement | null> {
  const advice = await askSolver((solver) => solver.advise(puzzle.question, 'coach'));
  const first = puzzleQuestion(puzzle, title, advice);
  if (output.json) report({ type: 'puzzle', source: title, ...puzzle.question }, () => []);
  say(...first.lines);
  let question = first;
  const read = (text: string): Judgement | 'again' | null => {
    if (QUIT_WORDS.includes(looseKey(text))) return null;
    if (text === '?') say(...scoringLines(puzzle.question.rules), '');
    else if (question !== first && ['u', 'undo'].includes(looseKey(text))) question = first;
    else {
      const taken = question.read(text);
      if (!('prompt' in taken)) return judge(advice, taken);
      question = taken;
      say(...question.lines);
    }
    return 'again';
  };
  for (;;) {
    const answer = await prompter.ask(question.prompt, read, { atEnd: null });
    if (answer !== 'again') return answer;
  }
}

function showAnswer(judgement: Judgement): void {
  const { played, best, cost, severity, advice } = judgement;
  const colour = severity ? style.yellow : style.green;
  report({ type: 'answer', played, best, cost, severity }, () => [
    `  ${style.bold(colour(describeJudgement(judgement)))}`,
    ...paragraph(explainJudgement(judgement), '  '),
    ...(severity
      ? rankingLines({ ...advice, moves: advice.moves.filter((move, index) => index < 3 || move === played) })
      : []),
  ]);
}

async function practise(
  prompter: Prompter,
  { rules, sets }: Setting,
  seed: string,
  name: string | undefined,
): Promise<void> {
  let [asked, right] = [0, 0];
  let learner = looseKey(name ?? playersName());
  /** Null once the person stops, and otherwise whether they were right. */
  const ask = async (puzzle: Puzzle, title: string): Promise<boolean | null> => {
    const judgement = await pose(prompter, puzzle, title);
    if (!judgement) {
      if (!output.json && asked > 0) say('', `  ${right} right in ${counted(asked, 'position')}.`);
      return null;
    }
    showAnswer(judgement);
    const lessons = readLessons();
    writeNote(LESSONS, { ...lessons, [learner]: missedAfter(missedBy(learner), judgement) }, 'what you got wrong');
    asked++;
    right += Number(!judgement.severity);
    return !judgement.severity;
  };

  const missed: Puzzle[] = [];
  async function* ownMistakes(): AsyncGenerator<Puzzle> {
    yield* pastMistakes(name);
    // The list grows while it is being gone through, until every one has been put right.
    yield* missed;
  }
  for await (const puzzle of ownMistakes()) {
    learner = looseKey(ownerOf(puzzle));
    const isRight = await ask(puzzle, `From one of your games, ${ownerOf(puzzle)}`);
    if (isRight === null) return;
    if (isRight) writeNote(PRACTISED, [...readPractised(), puzzle.id].slice(-MOST_REMEMBERED), 'what you got right');
    else missed.push(puzzle);
  }
  for (let number = 1; ; number++) {
    const puzzle = await askSolver((solver) => solver.freshPuzzle(rules, `${seed}-${number}`, missedBy(learner), sets));
    if (!puzzle && sets.some(Boolean))
      throw new UsageError('These dice leave too little to decide for practice. Try a higher --target.');
    if (!puzzle) throw new UsageError('These rules leave too little to decide for practice. Try --rules farkle.');
    if ((await ask(puzzle, 'A fresh position')) === null) return;
  }
}

function settingOf({ state: { rules, players }, ownSeats }: ZilchGame, name = playersName()): Setting {
  const named = players.find((player) => isPerson(player) && isSamePerson(player.name, name));
  const learner = players[ownSeats?.[0] ?? -1] ?? named ?? players.find(isPerson) ?? players[0];
  return { rules, sets: [learner?.dice, players.find((player) => player !== learner)?.dice] };
}

export function practiseFromMenu(prompter: Prompter, seed: string): Promise<void> {
  const [latest] = openEach(gameFiles());
  return practise(prompter, latest ? settingOf(latest.game) : { rules: PRESETS.zilch, sets: [] }, seed, undefined);
}

export async function run(options: RuleOptions & DiceOptions & { seed?: string; name?: string }): Promise<void> {
  const [latest] = (options.rules ?? options.rounds ?? options.target) === undefined ? openEach(gameFiles()) : [];
  const rules = latest?.game.rules ?? (await readRules(options));
  const name = options.name && about('--name', () => cleanName(options.name ?? ''));
  const setting = latest && !options.dice ? settingOf(latest.game, name) : { rules, sets: readSets(options, rules, 2) };
  await withPrompter((prompter) => practise(prompter, setting, options.seed ?? randomSeed(), name));
}
