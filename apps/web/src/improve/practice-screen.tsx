import { type Rules, randomSeed } from '@zilch-dice/engine';
import type { Judgement, Puzzle } from '@zilch-dice/engine/analysis';
import { describeRules } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { Problem } from '../attempt.js';
import { RulesSelect } from '../rules/rules-select.js';
import { rulesOf, tableFor } from '../set-up/tables.js';
import { askSolver } from '../solver/client.js';
import { Solved } from '../solver/solved.js';
import type { StoredPuzzle } from '../storage/database.js';
import { latestEntries } from '../storage/games.js';
import { markRight, nextMistake, postpone } from '../storage/puzzles.js';
import { Page } from '../ui/page.js';
import { useDraft } from '../ui/use-draft.js';
import { awaitsReview, reviewInBackground } from './background-reviews.js';
import { PuzzleView } from './puzzle-view.js';

/** A mistake that is missed again comes back after this many other positions. */
const GAP = 3;
/** Older games are reviewed as the record is looked at, or as these run out. */
const GAMES_SEARCHED = 200;

interface Asked {
  readonly puzzle: Puzzle;
  /** If it is one of the player's own mistakes. */
  readonly own?: StoredPuzzle;
}

async function nextPuzzle(rules: Rules, recent: readonly string[]): Promise<Asked> {
  let own = await nextMistake(recent);
  for (const { key } of own ? [] : (await latestEntries(GAMES_SEARCHED)).filter(awaitsReview)) {
    await reviewInBackground([key]);
    own = await nextMistake(recent);
    if (own) break;
  }
  if (own) return { puzzle: own.puzzle, own };
  const puzzle = await askSolver((solver) => solver.freshPuzzle(rules, randomSeed()));
  if (!puzzle) throw new Problem('Under these rules the natural move is hardly ever wrong. Try some others.');
  return { puzzle };
}

export function PracticeScreen(): VNode {
  const [rules, setRules] = useDraft('rules', () => rulesOf(tableFor('play')));
  const [asked, setAsked] = useDraft<readonly string[]>('asked', () => []);
  const [answers, setAnswers] = useDraft<readonly boolean[]>('answers', () => []);
  const [current, setCurrent] = useDraft<(Asked & { key: string }) | null>('current', () => null);
  const key = `${asked.length} ${rules.name}`;
  const find = async (): Promise<Asked> => {
    const found = current?.key === key ? current : await nextPuzzle(rules, asked.slice(-GAP));
    setCurrent({ ...found, key });
    return found;
  };
  const note = async ({ puzzle, own }: Asked, { severity }: Judgement): Promise<void> => {
    setAnswers([...answers, !severity]);
    if (own) await (severity ? postpone(own) : markRight(puzzle));
  };
  return (
    <Page
      layout="play"
      title="Practice"
      subtitle={
        answers.length > 0 ? `${answers.filter(Boolean).length} right of ${answers.length}` : 'Find the best move'
      }
      tools={<RulesSelect label="Rules for fresh positions" isCompact rules={rules} onChange={setRules} />}
    >
      <Solved key={key} label="Finding a position" ask={find}>
        {(found) => (
          <>
            <p class="last-round">{`${found.own ? 'From one of your games' : 'A fresh position'}: ${describeRules(found.puzzle.question.rules)}`}</p>
            <PuzzleView
              name={key}
              puzzle={found.puzzle}
              nextLabel="Next position"
              onJudged={(judged) => note(found, judged)}
              onNext={() => setAsked([...asked, found.puzzle.id])}
            />
          </>
        )}
      </Solved>
    </Page>
  );
}
