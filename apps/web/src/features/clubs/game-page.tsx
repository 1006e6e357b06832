import { openGame, type ZilchGame } from '@zilch-dice/engine';
import { t } from '@zilch-dice/engine/wording';
import { ApiError, type WholeGame } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { holdGame } from '../../data/clubs/device-clubs.js';
import { useWaiting } from '../../data/clubs/use-waiting.js';
import { importGame } from '../../data/storage/add-games.js';
import { gameChanges } from '../../data/storage/games.js';
import { go } from '../../platform/router.js';
import { useWakeLock } from '../../platform/wake-lock.js';
import { Button } from '../../ui/buttons.js';
import { ErrorLine } from '../../ui/error-line.js';
import { useAsync } from '../../ui/use-async.js';
import { useTask } from '../../ui/use-task.js';
import { ClubPage } from './club-page.js';
import { Fork } from './fork.js';
import { GameCard } from './game-card.js';
import { asClubGame, type OwnCopy, ownCopy } from './own-copies.js';
import { SeatingForm } from './seating-form.js';
import { Sheet } from './sheet.js';
import type { ClubProps } from './visit.js';
import { formatWhen, nameKeeper } from './words.js';

type ClubCopy = Omit<WholeGame, 'game'> & { readonly game: ZilchGame; readonly text: string };

interface Copies {
  readonly theirs: ClubCopy | undefined;
  readonly own: OwnCopy | undefined;
}

/** A game's live sheet. It is this device's copy while the club has yet to get that, or cannot be reached. */
export function GamePage({ item: id, ...props }: ClubProps & { item: string }): VNode {
  const { visit, club } = props;
  const note = visit.device.notes?.games.find((it) => it.id === id);
  const isUnsent = useWaiting(visit.id).some((it) => it.note.id === id);
  const fetched = useAsync(async (): Promise<ClubCopy> => {
    const whole = await visit.api.game(id);
    const text = JSON.stringify(whole.game);
    return { ...whole, text, game: openGame(text) };
  }, [visit.heard.value.get(id), visit.changes.value]);
  const own = useAsync(async () => note && ownCopy(club, note), [JSON.stringify(note), gameChanges.value])?.value;
  const theirs = useLastValue(fetched?.value);
  const shown = isUnsent ? (own ?? theirs) : (theirs ?? own);
  useWakeLock(shown?.game.isOver === false);
  if (own && theirs && note?.refused?.reason === 'forked') return <Fork {...props} own={own} theirs={theirs} />;
  const keeper = theirs && shown === theirs && !theirs.game.isOver && theirs.keeper;
  return (
    <ClubPage {...props} title={t('Score sheet')} layout="wide">
      {note?.refused && <p class="card error">{new ApiError(400, note.refused).toLocaleString()}</p>}
      {!shown && fetched?.error && <p class="card error">{fetched.error}</p>}
      {shown && (
        <div class="columns">
          <div class="stack">
            <GameCard
              club={club}
              game={asClubGame(shown, theirs?.counts)}
              label={keeper ? t('Kept by {name}', { name: nameKeeper(keeper) }) : formatWhen(shown.startedAt)}
            />
            <Sheet club={club} {...shown} />
          </div>
          {club.you && <Mending {...props} own={own} theirs={theirs} shown={shown} />}
        </div>
      )}
    </ClubPage>
  );
}

function Mending({ own, theirs, shown, ...props }: ClubProps & Copies & { shown: ClubCopy | OwnCopy }): VNode {
  const { visit } = props;
  const { game, members } = shown;
  const task = useTask();
  const openHere = async (): Promise<void> => {
    if (own || !theirs) return go(`game/${own?.note.key}${game.isOver ? '/sheet' : ''}`);
    const { key } = await importGame(theirs.text);
    await holdGame(visit.id, key, theirs.members);
    go(`game/${key}${game.isOver ? '/sheet' : ''}`);
  };
  const reseat = async (seating: typeof members): Promise<void> => {
    if (own && shown === own) await holdGame(visit.id, own.note.key, seating);
    else await visit.device.make({ type: 'reseat', game: game.id, members: seating });
  };
  const inPlay = own ? t('Go on keeping score') : t('Take over on this device');
  return (
    <section class="card stack" aria-label={t('For keepers')}>
      <h2>{t('For keepers')}</h2>
      {(!game.isOver || game.realDice) && (
        <Button tone="safe" onClick={() => task.run(openHere)}>
          {game.isOver ? t('Correct a turn') : inPlay}
        </Button>
      )}
      {theirs && (
        <Button
          onClick={() => task.run(() => visit.device.make({ type: 'count', game: game.id, counts: !theirs.counts }))}
        >
          {theirs.counts ? t('Set this game aside') : t('Count this game again')}
        </Button>
      )}
      <ErrorLine text={task.error} />
      <details open={Boolean(own?.note.refused)}>
        <summary>{t('Who sat where')}</summary>
        <SeatingForm
          key={String(members)}
          clubId={visit.id}
          club={props.club}
          players={game.state.players}
          first={members}
          action={t('Save')}
          onSeating={reseat}
        />
      </details>
    </section>
  );
}

/** What was last fetched stays on show when the signal goes. */
function useLastValue<T>(value: T | undefined): T | undefined {
  const last = useRef(value);
  last.current = value ?? last.current;
  return last.current;
}
