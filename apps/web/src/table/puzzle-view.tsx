import { type Move, pendingOf } from '@zilch-dice/engine';
import { type Judgement, judge } from '@zilch-dice/engine/analysis';
import {
  describeJudgement,
  describeQuestion,
  describeSituation,
  explainChoice,
  explainJudgement,
  type Puzzle,
  stateOf,
} from '@zilch-dice/engine/coach';
import { isSameKeep } from '@zilch-dice/engine/play';
import { formatPoints } from '@zilch-dice/engine/text';
import { joinSentences, type Label, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { analysisPath } from '../data/position-link.js';
import { askSolver } from '../data/solver/client.js';
import { announce } from '../platform/messages.js';
import { go } from '../platform/router.js';
import { feel } from '../ui/feedback.js';
import { rich } from '../ui/rich.js';
import { Progress } from '../ui/solved.js';
import { useAsync } from '../ui/use-async.js';
import { useDraft } from '../ui/use-draft.js';
import { useTask } from '../ui/use-task.js';
import { MoveName } from './advice/move-name.js';
import { RankedMoves } from './advice/ranked-moves.js';
import { type Choice, Combinations } from './felt/choosing.js';
import { DiceArea } from './felt/dice-area.js';
import { BankAndRoll, FeltActions, moveButtons } from './felt/move-buttons.js';
import { Scoreboard } from './scoreboard.js';
import { chosenKeep } from './session/draft.js';
import { placesOf, rollIn } from './turn-view.js';
import './game.css';
import './puzzle.css';

interface PuzzleProps {
  readonly puzzle: Puzzle;
  /** Tells this asking from any other on the screen, so that its answer outlasts a visit to the analysis. */
  readonly name: string;
  readonly nextLabel: Label;
  readonly onJudged: (judgement: Judgement) => unknown;
  readonly onNext: () => void;
}

/** A position to play, and only then the answer. */
export function PuzzleView({ puzzle, name, nextLabel, onJudged, onNext }: PuzzleProps): VNode | null {
  const { question } = puzzle;
  const state = useMemo(() => stateOf(puzzle), []);
  const pending = useMemo(() => pendingOf(state), []);
  const keeps = pending.type === 'keep' ? pending.options : [];
  const [chosen, setChosen] = useState<readonly number[]>(
    keeps.length === 1 ? placesOf({ keep: keeps[0]?.dice ?? [], which: keeps[0]?.which }, state) : [],
  );
  const [judgement, setJudgement] = useDraft<Judgement | null>(`answer ${name}`, () => null);
  const task = useTask();
  const advise = (): Promise<Judgement['advice']> => askSolver((solver) => solver.advise(question, 'coach'));
  // Asked now, so that any solving is done while the player thinks.
  useAsync(advise, []);
  if (pending.type === 'over' || pending.type === 'round') return null;

  const answer = (move: Move): void =>
    task.run(async () => {
      const judged = judge(await advise(), move);
      setJudgement(judged);
      announce(joinSentences([describeJudgement(judged), explainJudgement(judged)]));
      feel(judged.severity ? 'zilch' : 'bank');
      await onJudged(judged);
    });
  const best = judgement ? (judgement.severity ? judgement.best : judgement.played) : undefined;
  const choice: Choice = {
    chosen: judgement ? placesOf(judgement.played, state) : chosen,
    hinted: best && placesOf(best, state),
    change: judgement || keeps.length === 1 ? () => undefined : setChosen,
  };
  const preview = pending.type === 'keep' ? chosenKeep(state, pending, choice.chosen).value?.option : undefined;
  // The buttons speak of the dice that were chosen, so neither is the best move unless those are.
  const marked = best && judgement && isSameKeep(best, judgement.played) ? best : undefined;
  const live = moveButtons(state, pending, choice.chosen, answer, marked);
  const buttons = judgement
    ? { bank: { ...live.bank, onPress: undefined }, roll: { ...live.roll, onPress: undefined } }
    : live;
  return (
    <div class="table puzzle">
      <div class="standings">
        <Scoreboard state={state} />
      </div>
      <section class="felt" aria-label={tAs('the felt, for a screen reader', 'Table')}>
        <div class="banner">
          <h2>{t('What is the best move?')}</h2>
          <p class="turn-points">
            <span class="unseen">{t('Turn points:')} </span>
            {formatPoints((preview ?? pending).turn)}
          </p>
          <p class="goal">{joinSentences([describeSituation(question), describeQuestion(question)])}</p>
        </div>
        <DiceArea
          state={state}
          turn={rollIn(state)}
          choice={pending.type === 'keep' ? choice : null}
          preview={judgement ? null : preview}
        />
        {pending.type === 'keep' && !judgement && <Combinations state={state} pending={pending} choice={choice} />}
        <FeltActions
          left={judgement ? { title: t('Analyse'), onPress: () => go(analysisPath(question)) } : live.takeOver}
          right={judgement ? { ...nextLabel, shortcut: 'N', onPress: onNext } : undefined}
        />
        {task.isRunning && !judgement && <Progress label={t('Solving these rules')} />}
      </section>
      <p class="error">{task.error}</p>
      {judgement && (
        <section class={`card answer ${judgement.severity ?? 'right'}`} aria-label={tAs('a noun', 'Answer')}>
          <h2>{describeJudgement(judgement)}</h2>
          <div class="scrolls stack">
            <p>
              {judgement.severity && <b>{rich('Better: {move}', { move: <MoveName move={judgement.best} /> })}</b>}
              {explainChoice(judgement)}
            </p>
            <RankedMoves advice={judgement.advice} played={judgement.played} />
          </div>
        </section>
      )}
      <BankAndRoll buttons={buttons} />
    </div>
  );
}
