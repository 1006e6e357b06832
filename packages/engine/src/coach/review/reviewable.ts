import { overrulesDice, type Step } from '../../game/step.js';
import type { ZilchGame } from '../../game/zilch-game.js';
import { isTurnAction } from '../../play/actions.js';
import { sealState } from '../../play/check-state.js';
import { freshTurn, isTurnFresh, stageOf } from '../../play/turn.js';

/** The steps, with each turn that was finished as a total reduced to that total. Its dice were scored by other rules. */
export function withoutOverruledDice(steps: readonly Step[]): Step[] {
  const kept: Step[] = [];
  let turnStart = 0;
  for (const step of steps) {
    if (isTurnFresh(step.before)) turnStart = kept.length;
    if (!overrulesDice(step)) {
      kept.push(step);
      continue;
    }
    const turn = kept.splice(turnStart);
    const before = sealState({ ...step.before, ...freshTurn(step.before, turn[0]?.before.lastBank) });
    kept.push(...turn.filter(({ action }) => !isTurnAction(action)), { ...step, before });
  }
  return kept;
}

/** Whether anybody has chosen between moves, so that a review would have something to judge. It needs no solver. */
export function hasDecisionToJudge({ steps }: ZilchGame): boolean {
  return withoutOverruledDice(steps).some(({ before, action }) => {
    if (action.auto || !['keep', 'roll', 'bank', 'piggyback', 'result'].includes(action.type)) return false;
    const stage = stageOf(before);
    return stage === 'keep' || stage === 'choice' || (stage === 'offer' && action.type !== 'result');
  });
}
