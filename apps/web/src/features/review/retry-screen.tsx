import type { Judgement } from '@zilch-dice/engine/analysis';
import { mistakesOf, puzzleOf } from '@zilch-dice/engine/coach';
import { ownerOf } from '@zilch-dice/engine/library';
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { markRight, noteAnswer } from '../../data/storage/puzzles.js';
import { personCalled } from '../../data/storage/recorded-games.js';
import type { RouteProps } from '../../platform/router.js';
import { back } from '../../platform/router.js';
import { PuzzleView } from '../../table/puzzle-view.js';
import { Page, ProblemPage } from '../../ui/page.js';
import { Progress } from '../../ui/solved.js';
import { useAsync } from '../../ui/use-async.js';
import { useDraft } from '../../ui/use-draft.js';
import { openReview } from './open-review.js';

/** `moment` is one mistake's place in the review. Without it, all of the seat's are asked, costliest first. */
export function RetryScreen({ id: gameKey, rest: [seat, moment] }: RouteProps): VNode {
  const [done, setDone] = useDraft('retried', () => 0);
  const opened = useAsync(() => openReview(gameKey), []);
  const title = tAs('try a mistaken decision again', 'Retry');
  const parent = `review/${gameKey}`;
  if (!opened) {
    return (
      <Page title={title} parent={parent}>
        <Progress label={t('Reviewing the game')} />
      </Page>
    );
  }
  if (opened.error !== undefined) return <ProblemPage title={t('Cannot retry this game')} problem={opened.error} />;
  const { game, review } = opened.value;
  const mistakes = mistakesOf(review, Number(seat)).filter((it) => !moment || String(it.moment) === moment);
  const mistake = mistakes[done];
  if (!mistake) return <ProblemPage title={title} problem={t('There is no such mistake in this game.')} />;
  const puzzle = puzzleOf(game, mistake);
  const isLast = done === mistakes.length - 1;
  return (
    <Page
      layout="play"
      title={title}
      subtitle={t('Mistake {number} of {count}, from round {round}', {
        number: done + 1,
        count: mistakes.length,
        round: mistake.round,
      })}
      parent={parent}
    >
      <PuzzleView
        key={puzzle.id}
        name={puzzle.id}
        puzzle={puzzle}
        nextLabel={isLast ? { title: t('Done'), detail: t('back to the review') } : { title: t('Next mistake') }}
        onJudged={(judged: Judgement) => {
          noteAnswer(personCalled(ownerOf(puzzle)), judged);
          if (!judged.severity) markRight(puzzle);
        }}
        onNext={() => (isLast ? back(parent) : setDone(done + 1))}
      />
    </Page>
  );
}
