import { randomId } from '@zilch-dice/client/internal';
import { openGame, saveGame } from '@zilch-dice/engine';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { holdGame } from '../../data/clubs/device-clubs.js';
import { revised } from '../../data/storage/add-games.js';
import { putGames, storedGame } from '../../data/storage/games.js';
import { replace } from '../../platform/router.js';
import { Button } from '../../ui/buttons.js';
import { ErrorLine } from '../../ui/error-line.js';
import { useTask } from '../../ui/use-task.js';
import { ClubPage } from './club-page.js';
import { GameCard } from './game-card.js';
import { asClubGame, type OwnCopy } from './own-copies.js';
import { FoldedSheet } from './sheet.js';
import type { ClubProps } from './visit.js';

/** Two versions of a game, side by side, for a person to choose between. */
export function Fork({ own, theirs, ...props }: ClubProps & { own: OwnCopy; theirs: Omit<OwnCopy, 'note'> }): VNode {
  const { visit, club } = props;
  const { id, key } = own.note;
  const task = useTask();
  const keepBoth = async (): Promise<void> => {
    const [stored, game] = [
      await storedGame(key),
      openGame(JSON.stringify({ ...JSON.parse(saveGame(own.game)), id: randomId() })),
    ];
    if (!stored || !(await putGames([revised(stored.entry, game)]))) return;
    visit.device.release(id);
    await holdGame(visit.id, key, own.members);
    replace(visit.path('game', game.id));
  };
  const versions = [
    ['sent', own, t("This device's"), t("Keep this device's version")],
    ['club', theirs, t("The club's"), t("Keep the club's version")],
  ] as const;
  return (
    <ClubPage {...props} title={t('Two versions')} layout="wide">
      <p>
        {t(
          'This game went on in two ways. The version that you do not keep stays under Changes, and can be brought back.',
        )}
      </p>
      <ErrorLine text={task.error} isCard />
      <div class="columns">
        {versions.map(([keeps, copy, label, action]) => (
          <GameCard key={keeps} club={club} game={asClubGame(copy)} label={label}>
            <FoldedSheet club={club} {...copy} />
            <Button tone="safe" onClick={() => task.run(() => visit.device.choose(id, keeps))}>
              {action}
            </Button>
          </GameCard>
        ))}
      </div>
      <Button onClick={() => task.run(keepBoth)}>{t('They are two games: count both')}</Button>
    </ClubPage>
  );
}
