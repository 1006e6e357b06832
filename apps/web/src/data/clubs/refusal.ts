import { t } from '@zilch-dice/engine/wording';
import type { ErrorBody } from '@zilch-dice/protocol';

/** Why a club has not taken a game, in words that lead to the game's page. */
export function describeRefusal({ reason }: ErrorBody): string {
  return reason === 'forked'
    ? t('Another phone went on with this game too. Choose a version.')
    : t('The club cannot take this game. See why.');
}
