import type { ZilchGame } from '@zilch-dice/engine';
import { hasDecisionToJudge } from '@zilch-dice/engine/coach';
import { looseKey } from '@zilch-dice/engine/input';
import { UsageError } from '../errors.js';
import { say } from '../terminal/output.js';
import { type Prompter, QUIT_WORDS } from '../terminal/prompter.js';

type Next = 'rematch' | 'finish' | 'again';

export interface AfterGameOptions {
  readonly hasRematch: boolean;
  /** Carries out an undo or a correction. False if the answer is neither. */
  readonly mend?: (answer: string) => Promise<boolean>;
  /** Carries out any other command of the place where the game was played. False if the answer is none. */
  readonly obey?: (answer: string) => Promise<boolean>;
  readonly unless?: Promise<Next>;
}

/** Each person's accuracy, in a game that had decisions. The solver is loaded only then. */
export async function showAccuracy(game: ZilchGame): Promise<void> {
  if (hasDecisionToJudge(game)) await (await import('./accuracy-view.js')).sayAccuracy(game);
}

/** Offers a rematch and the review, until the person is done or a correction has reopened the game. */
export async function askAfterGame(
  prompter: Prompter,
  game: ZilchGame,
  { hasRematch, mend, obey, unless }: AfterGameOptions,
): Promise<Next> {
  const prompt = (): string => {
    const offers = [
      hasRematch && 'm for a rematch',
      hasDecisionToJudge(game) && 'v for the review',
      mend && 'undo or fix to mend a slip',
    ].filter(Boolean);
    return offers.length > 0 ? `Type ${offers.join(', ')}` : '';
  };
  const read = async (answer: string): Promise<Next> => {
    const word = looseKey(answer);
    if (['', 'finish', 'f', 'n', 'no', ...QUIT_WORDS].includes(word)) return 'finish';
    if (hasRematch && ['m', 'rematch'].includes(word)) return 'rematch';
    if (['v', 'review'].includes(word)) await (await import('./review-view.js')).showReview(game);
    else if (!((await mend?.(answer)) || (await obey?.(answer))))
      throw new UsageError(`${prompt()}, or Enter to finish.`);
    return 'again';
  };
  let next: Next = 'again';
  while (next === 'again' && game.isOver && prompt()) {
    say('');
    next = await prompter.ask(`${prompt()}. [finish]`, read, { atEnd: 'finish', unless });
  }
  return next === 'again' && game.isOver ? 'finish' : next;
}
