import { openGame } from '@zilch-dice/engine';
import { t } from '@zilch-dice/engine/wording';
import type { Version } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { back } from '../../platform/router.js';
import { Button } from '../../ui/buttons.js';
import { ErrorLine } from '../../ui/error-line.js';
import { useAsync } from '../../ui/use-async.js';
import { useTask } from '../../ui/use-task.js';
import { ClubPage } from './club-page.js';
import { GameCard } from './game-card.js';
import { asClubGame, type OwnCopy } from './own-copies.js';
import { FoldedSheet } from './sheet.js';
import type { ClubProps } from './visit.js';

function opened({ game, members }: Version): Omit<OwnCopy, 'note'> {
  return { game: openGame(JSON.stringify(game)), members, startedAt: 0 };
}

/** A game as the club has it, beside the version that an entry of the log holds. A keeper can swap them. */
export function VersionPage({ item: entry, ...props }: ClubProps & { item: string }): VNode {
  const { visit, club } = props;
  const task = useTask();
  const { value, error } =
    useAsync(async () => {
      const [other, log] = await Promise.all([visit.api.version(entry).then(opened), visit.api.log()]);
      const isUndone = log.some(({ id, undone }) => id === entry && undone);
      return { other, present: opened(await visit.api.game(other.game.id)), isUndone };
    }, [visit.changes.value, visit.heard.value]) ?? {};
  const swap = async (): Promise<void> => {
    await visit.device.make({ type: 'undo', entry, undone: !value?.isUndone });
    back(visit.path('log'));
  };
  return (
    <ClubPage {...props} title={t('Two versions')} layout="wide">
      <ErrorLine text={error ?? task.error} isCard />
      {value && (
        <div class="columns">
          <GameCard club={club} game={asClubGame(value.present)} label={t("The club's")}>
            <FoldedSheet club={club} {...value.present} />
          </GameCard>
          <GameCard club={club} game={asClubGame(value.other)} label={t('The other version')}>
            <FoldedSheet club={club} {...value.other} />
            {club.you && (
              <Button tone="safe" onClick={() => task.run(swap)}>
                {t('Use this version instead')}
              </Button>
            )}
          </GameCard>
        </div>
      )}
    </ClubPage>
  );
}
