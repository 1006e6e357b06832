import { describeSituation, type FullQuestion } from '@zilch-dice/engine/coach';
import { explainAdvice } from '@zilch-dice/engine/text';
import { joinSentences, t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { analysisPath, readAnalysisLink } from '../../data/position-link.js';
import { askSolver } from '../../data/solver/client.js';
import { attempt } from '../../platform/attempt.js';
import { linkToRoute } from '../../platform/link-code.js';
import { entryId, type RouteProps, showAddress } from '../../platform/router.js';
import { MoveName } from '../../table/advice/move-name.js';
import { RankedMoves } from '../../table/advice/ranked-moves.js';
import { Page, ProblemPage } from '../../ui/page.js';
import { ShareButton } from '../../ui/share.js';
import { Progress } from '../../ui/solved.js';
import { useAsync } from '../../ui/use-async.js';
import { useDraft } from '../../ui/use-draft.js';
import { useHasLasted } from '../../ui/use-has-lasted.js';
import { draftOfQuestion, type PositionDraft, readDraft } from './position-draft.js';
import { StandingFields, TurnFields } from './position-fields.js';
import { remember, rememberedDraft } from './remembered.js';

/** An exact solve is begun only for a position that has stood this long, not for each digit on the way to it. */
const SETTLE_MS = 600;
/** The address waits for a pause in the typing. */
const ADDRESS_MS = 400;

export function AnalyseScreen({ id: encoded }: RouteProps): VNode {
  const first = useMemo(
    () => attempt(() => (encoded ? draftOfQuestion(readAnalysisLink(encoded)) : rememberedDraft())),
    [entryId()],
  );
  if (!first.value)
    return (
      <ProblemPage
        title={t('Cannot open this position')}
        problem={t('The link does not hold a whole position. It may have been cut short.')}
      />
    );
  return <Analysis key={entryId()} first={first.value} />;
}

function Analysis({ first }: { first: PositionDraft }): VNode {
  const [draft, setDraft] = useDraft('position', () => first);
  const change = (part: Partial<PositionDraft>): void => {
    setDraft({ ...draft, ...part });
    remember({ ...draft, ...part });
  };
  const { value: question, error } = attempt(() => readDraft(draft));
  const path = question ? analysisPath(question) : 'analyse';
  useEffect(() => {
    const entry = entryId();
    const timer = setTimeout(() => entryId() === entry && showAddress(path), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [path]);
  return (
    <Page title={t('Analyse a position')} layout="wide">
      <div class="columns">
        <div class="stack">
          <TurnFields draft={draft} onChange={change} />
          <section class="card stack" aria-label={t('Advice')}>
            {question ? (
              <Answer key={analysisPath(question)} question={question} />
            ) : (
              <p class={error ? 'error' : 'faint'}>{error ?? t('Enter a roll to see every move ranked.')}</p>
            )}
          </section>
        </div>
        <StandingFields draft={draft} onChange={change} />
      </div>
    </Page>
  );
}

function Answer({ question }: { question: FullQuestion }): VNode {
  const hasSettled = useHasLasted(true, SETTLE_MS);
  const estimate = useAsync(() => askSolver((solver) => solver.advise(question, 'estimate')), []);
  const isWanted = hasSettled && estimate?.value?.exact === false;
  const exact = useAsync(
    async () => (isWanted ? askSolver((solver) => solver.advise(question, 'exact')) : null),
    [isWanted],
  );
  if (!estimate) return <p class="faint">{t('Thinking…')}</p>;
  if (estimate.error !== undefined) return <p class="error">{estimate.error}</p>;
  const advice = exact?.value ?? estimate.value;
  const [best] = advice.moves;
  return (
    <>
      {best && (
        <h2>
          <MoveName move={best} />
        </h2>
      )}
      <p aria-live="polite">{joinSentences([describeSituation(question), explainAdvice(advice)])}</p>
      <RankedMoves advice={advice} />
      {isWanted && exact?.value === null && <Progress label={t('Solving for the exact answer')} />}
      {exact?.error && <p class="error">{exact.error}</p>}
      <ShareButton label={t('Copy a link to this position')} text={linkToRoute(analysisPath(question))} />
    </>
  );
}
