import { type OwnDie, type Rules, randomSeed } from '@zilch-dice/engine';
import type { Judgement } from '@zilch-dice/engine/analysis';
import { describeLesson, LESSONS, type Lesson, type Puzzle } from '@zilch-dice/engine/coach';
import { isSamePerson, ownerOf, peopleHere, whoPractises } from '@zilch-dice/engine/library';
import { isPerson } from '@zilch-dice/engine/play';
import { formatDice, ORDINARY } from '@zilch-dice/engine/rules';
import { describeRules } from '@zilch-dice/engine/text';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { awaitsReview, reviewInBackground } from '../../data/solver/background-reviews.js';
import { askSolver } from '../../data/solver/client.js';
import type { StoredPuzzle } from '../../data/storage/database.js';
import { latestEntries, storedGame } from '../../data/storage/games.js';
import { asInStock } from '../../data/storage/my-dice.js';
import { ownName } from '../../data/storage/own-name.js';
import {
  answersOf,
  markRight,
  missedBy,
  noteAnswer,
  notePractice,
  openMistakes,
  postpone,
} from '../../data/storage/puzzles.js';
import { personCalled } from '../../data/storage/recorded-games.js';
import { lastPlayed } from '../../data/storage/set-ups.js';
import { DicePicker } from '../../forms/dice-picker.js';
import { RulesSelect } from '../../forms/rules-select.js';
import { Problem } from '../../platform/problem.js';
import type { RouteProps } from '../../platform/router.js';
import { PuzzleView } from '../../table/puzzle-view.js';
import { IconButton } from '../../ui/buttons.js';
import { Select } from '../../ui/fields.js';
import { DiePortrait } from '../../ui/own-dice.js';
import { Page } from '../../ui/page.js';
import { Solved } from '../../ui/solved.js';
import { useAsync } from '../../ui/use-async.js';
import { useDraft } from '../../ui/use-draft.js';

/** A mistake that is missed again comes back after this many other positions. */
const GAP = 3;
/** Older games are reviewed as the record is looked at, or as these run out. */
const GAMES_SEARCHED = 200;

interface Asked {
  readonly puzzle: Puzzle;
  /** If it is one of the player's own mistakes. */
  readonly own?: StoredPuzzle;
  /** Everyone who has mistakes to practise here, and the one who is being asked. */
  readonly people: readonly string[];
  readonly person: string | undefined;
}

async function nextMistake(wanted: string, recent: readonly string[], focus?: Lesson): Promise<Omit<Asked, 'puzzle'>> {
  const mistakes = await openMistakes();
  const people = [...new Set(mistakes.map(({ puzzle }) => personCalled(ownerOf(puzzle))))];
  const havePlayed = (await latestEntries(GAMES_SEARCHED))
    .flatMap(({ summary }) => summary ?? [])
    .flatMap(peopleHere)
    .map(personCalled);
  const person = people.length > 0 ? whoPractises([...people, ...havePlayed], wanted) : undefined;
  const own = mistakes.find(
    ({ puzzle }) =>
      isSamePerson(personCalled(ownerOf(puzzle)), person ?? '') &&
      (!focus || puzzle.lesson === focus) &&
      !recent.includes(puzzle.id),
  );
  return { own, people: person ? [...new Set([person, ...people])].sort() : [], person };
}

async function nextPuzzle(
  rules: Rules,
  dice: readonly OwnDie[],
  wanted: string,
  recent: readonly string[],
  focus?: Lesson,
): Promise<Asked> {
  // Under a focus every other position is a fresh one, since one's own mistakes of a kind all have the same answer.
  const isFresh = focus !== undefined && recent.length % 2 === 1;
  const find = (): ReturnType<typeof nextMistake> => nextMistake(wanted, recent.slice(-GAP), focus);
  // These are listed first, since a review that is under way may end at any moment.
  const unreviewed = focus ? [] : (await latestEntries(GAMES_SEARCHED)).filter(awaitsReview);
  let found = { ...(await find()), ...(isFresh && { own: undefined }) };
  for (const { key } of found.own ? [] : unreviewed) {
    await reviewInBackground([key]);
    found = await find();
    if (found.own) break;
  }
  const puzzle =
    found.own?.puzzle ??
    (await askSolver((solver) =>
      solver.freshPuzzle(rules, randomSeed(), missedBy(found.person ?? wanted), [dice], focus),
    ));
  if (!puzzle) throw new Problem(t('Under these rules there is hardly ever a choice to practise. Try some others.'));
  if (found.own) return { ...found, puzzle };
  const [you, rival] = [tAs('a label beside your own points', 'You'), tAs('used as a name', 'Rival')];
  const names = puzzle.names.map((_, seat) => (seat === puzzle.question.position.seat ? you : rival));
  return { ...found, puzzle: { ...puzzle, names } };
}

function describeSource({ own, puzzle }: Asked): string {
  const rules = describeRules(puzzle.question.rules);
  return own ? t('From one of your games: {rules}', { rules }) : t('A fresh position: {rules}', { rules });
}

interface Start {
  readonly rules: Rules;
  readonly dice: readonly OwnDie[];
  readonly person: string;
  readonly focus?: Lesson | undefined;
}

/** `#/practice/LESSON/GAME/SEAT` practises one kind of mistake, as the person in that seat and under that game's rules. */
export function PracticeScreen({ id, rest: [gameKey = '', seat] }: RouteProps): VNode | null {
  const start = useAsync(async (): Promise<Start> => {
    const [summary, last] = [(await storedGame(gameKey))?.entry.summary, lastPlayed()];
    const player = summary?.players[Number(seat)];
    const focus = Object.values(LESSONS).find((lesson) => lesson === id) ?? undefined;
    if (summary && player)
      return { rules: summary.rules, dice: player.dice ?? [], person: personCalled(player.name), focus };
    return { rules: last.rules, dice: last.seats.find(isPerson)?.dice ?? [], person: personCalled(ownName()), focus };
  }, [])?.value;
  return start ? <Practice {...start} /> : null;
}

function Practice({ focus, ...start }: Start): VNode {
  const [rules, setRules] = useDraft('rules', () => start.rules);
  const [picked, setDice] = useDraft('dice', () => start.dice);
  const dice = asInStock(picked);
  const [isPicking, setPicking] = useState(false);
  const [wanted, setWanted] = useDraft('person', () => start.person);
  const [asked, setAsked] = useDraft<readonly string[]>('asked', () => []);
  const [current, setCurrent] = useDraft<(Asked & { key: string }) | null>('current', () => null);
  const answers = answersOf(current?.person ?? wanted);
  const key = `${asked.length} ${rules.name} ${wanted} ${formatDice(dice)}`;
  const find = async (): Promise<Asked> => {
    const found = current?.key === key ? current : await nextPuzzle(rules, dice, wanted, asked, focus);
    setCurrent({ ...found, key });
    return found;
  };
  const note = async ({ puzzle, own, person }: Asked, judged: Judgement): Promise<void> => {
    const { severity } = judged;
    noteAnswer(person ?? wanted, judged);
    notePractice(person ?? wanted, !severity);
    if (own) await (severity ? postpone(own) : markRight(puzzle));
  };
  return (
    <Page
      layout="play"
      title={tAs('a screen of exercises', 'Practice')}
      subtitle={
        answers.length > 0
          ? t('{right, number} right of your last {asked, number}', {
              right: answers.filter(Boolean).length,
              asked: answers.length,
            })
          : t('Find the best move')
      }
      tools={
        <>
          <RulesSelect label={t('Rules for fresh positions')} isCompact rules={rules} onChange={setRules} />
          <IconButton
            label={t('Dice for fresh positions')}
            symbol={<DiePortrait die={dice[0] ?? ORDINARY} />}
            onClick={() => setPicking(true)}
          />
        </>
      }
    >
      {isPicking && (
        <DicePicker
          label={t('Dice for fresh positions')}
          dice={dice}
          rules={rules}
          onChange={setDice}
          onClose={() => setPicking(false)}
        />
      )}
      <Solved
        key={key}
        label={t('Finding a position. Under new rules the best play is worked out first, which can take a while.')}
        ask={find}
      >
        {(found) => (
          <>
            {found.people.length > 1 && (
              <Select
                label={t('Who is practising')}
                hidesLabel
                value={found.person ?? ''}
                options={found.people.map((name) => [name, t('Practising as {name}', { name })])}
                onChange={setWanted}
              />
            )}
            <p class="last-round">
              {focus ? t('Practising: {mistake}', { mistake: describeLesson(focus) }) : describeSource(found)}
            </p>
            <PuzzleView
              name={key}
              puzzle={found.puzzle}
              nextLabel={{ title: t('Next position') }}
              onJudged={(judged) => note(found, judged)}
              onNext={() => {
                setWanted(found.person ?? wanted);
                setAsked([...asked, found.puzzle.id]);
              }}
            />
          </>
        )}
      </Solved>
    </Page>
  );
}
