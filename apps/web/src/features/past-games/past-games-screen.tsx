import { stampOf } from '@zilch-dice/client/internal';
import { LIMITS } from '@zilch-dice/engine';
import { formatBytes } from '@zilch-dice/engine/input';
import { type GameSummary, isWin, wasPlayedOnline } from '@zilch-dice/engine/library';
import { describeRules, formatPoints } from '@zilch-dice/engine/text';
import { currentLocale, describeWinners, joinSentences, t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clubOn, heldAt } from '../../data/clubs/device-clubs.js';
import { importGame } from '../../data/storage/add-games.js';
import { exportEverything, importEverything, isBackup, MOST_BACKUP_BYTES } from '../../data/storage/backup.js';
import { clubIds, clubNotes } from '../../data/storage/club-notes.js';
import type { GameEntry } from '../../data/storage/database.js';
import { deleteGame, gameChanges, latestEntries, setLastGame, storedGame } from '../../data/storage/games.js';
import { download } from '../../platform/download.js';
import { showNotice } from '../../platform/messages.js';
import { Problem } from '../../platform/problem.js';
import { go } from '../../platform/router.js';
import { Button } from '../../ui/buttons.js';
import { OpenFile } from '../../ui/files.js';
import { Mark } from '../../ui/mark.js';
import { Page } from '../../ui/page.js';
import { PlayerName } from '../../ui/player-name.js';
import { Progress } from '../../ui/solved.js';
import { Tag } from '../../ui/tag.js';
import { useAsync } from '../../ui/use-async.js';
import { describeFate, describeImport } from './import-notice.js';
import './past-games.css';

const PAGE = 20;

export function PastGamesScreen(): VNode {
  const [shown, setShown] = useState(PAGE);
  const [imported, setImported] = useState<number | null>(null);
  const entries = useAsync(() => latestEntries(shown + 1), [shown, imported === null && gameChanges.value])?.value;

  const open = async (text: string): Promise<void> => {
    if (isBackup(text)) {
      setImported(0);
      showNotice(describeImport(await importEverything(text, setImported).finally(() => setImported(null))));
      return;
    }
    if (text.length > LIMITS.savedGameBytes)
      throw new Problem(t('It is over the limit of {limit}.', { limit: formatBytes(LIMITS.savedGameBytes) }));
    const { key, fate } = await importGame(text);
    setLastGame(key);
    go(`game/${key}`);
    showNotice(describeFate(fate));
  };

  return (
    <Page title={t('Past games')} layout="wide">
      <div class="buttons">
        <OpenFile label={t('Import a game or backup')} maxBytes={MOST_BACKUP_BYTES} onText={open} />
        <Button onClick={() => void exportEverything()}>{t('Export everything')}</Button>
      </div>
      {imported !== null && <Progress label={t('Importing the backup')} done={imported} />}
      {entries?.length === 0 && (
        <p class="card">{t('No games yet. Each one is kept here, in this browser, as you play it.')}</p>
      )}
      <ul class="past-games">
        {entries?.slice(0, shown).map((entry) => (
          <PastGame key={entry.key} entry={entry} />
        ))}
      </ul>
      {entries && entries.length > shown && (
        <Button onClick={() => setShown(shown * 2)}>{t('Show earlier games')}</Button>
      )}
    </Page>
  );
}

function statusOf(summary: GameSummary): string {
  const { isOver, round, players } = summary;
  if (!isOver) return t('In round {round}', { round });
  const winners = [...players.keys()].filter((seat) => isWin(summary, seat));
  return describeWinners(
    winners,
    players.map(({ name }) => name),
  );
}

async function exportGame(key: string): Promise<void> {
  const stored = await storedGame(key);
  if (stored) download(`zilch-${key}.json`, stored.text);
  else {
    showNotice(t('That game has been deleted, in another tab.'));
    gameChanges.value++;
  }
}

/** Highest first, each over a bar in the seat's colour. */
function Totals({ summary }: { summary: GameSummary }): VNode {
  const { players } = summary;
  const names = players.map(({ name }) => name);
  const top = Math.max(1, ...players.map(({ total }) => total));
  const ranked = players
    .map((player, seat) => ({ ...player, seat, won: isWin(summary, seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.total - a.total);
  return (
    <dl class="past-totals">
      {ranked.map(({ seat, total, won }) => (
        <div key={seat} class={`seat-${seat}`} style={{ backgroundSize: `${(100 * Math.max(0, total)) / top}% 3px` }}>
          <dt>
            <PlayerName names={names} seat={seat} />
            {wasPlayedOnline(summary) && summary.ownSeats?.includes(seat) && <Tag tag="you" />}
          </dt>
          <dd>
            {won && <Mark symbol="★" meaning={t('Winner')} />} {formatPoints(total)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Leads to the club that has a game, or offers to add it to one. Nothing, on a device that keeps no club. */
function ClubLink({ gameKey }: { gameKey: string }): VNode | null {
  const held = heldAt(gameKey);
  if (!held && !clubIds().some((id) => clubNotes(id).value?.info.you)) return null;
  return (
    <a class="button" href={held ? `#/club/${held.clubId}/game/${held.note.id}` : `#/clubs/add/${gameKey}`}>
      {held ? t('In the club') : t('Add to a club')}
    </a>
  );
}

async function askToDelete({ key, revision }: GameEntry): Promise<void> {
  const held = heldAt(key);
  const isUnsent = held && held.note.sent?.stamp !== stampOf(held.note, revision);
  const question = joinSentences([
    isUnsent && t('The club does not have all of this game yet.'),
    t('Delete this game for good?'),
  ]);
  if (!confirm(question)) return;
  if (held) clubOn(held.clubId).release(held.note.id);
  await deleteGame(key);
}

function PastGame({ entry }: { entry: GameEntry }): VNode {
  const { key, startedAt, summary } = entry;
  const date = new Date(startedAt).toLocaleString(currentLocale(), { dateStyle: 'medium', timeStyle: 'short' });
  const isOnline = wasPlayedOnline(summary ?? {});
  return (
    <li class={summary?.isOver === false ? 'card stack unfinished' : 'card stack'}>
      <div>
        <h2>{summary ? statusOf(summary) : t('Cannot be opened')}</h2>
        {summary && <p>{describeRules(summary.rules)}</p>}
        <small>{date}</small>
        {summary?.isOver === false && <span class="tag">{t('Unfinished')}</span>}
        {isOnline && <span class="tag">{tAs('a game that was played online', 'Online')}</span>}
      </div>
      {summary ? <Totals summary={summary} /> : <p class="error">{t('It is damaged, and is kept as it was.')}</p>}
      <div class="buttons">
        {summary && (
          <a class="button safe" href={`#/game/${key}`}>
            {tAs('a button: open a saved game', 'Open')}
          </a>
        )}
        {summary?.hasDecision && (
          <a class="button" href={`#/review/${key}`}>
            {tAs('the analysis of a game', 'Review')}
          </a>
        )}
        {summary && summary.players.length > 1 && <ClubLink gameKey={key} />}
        <Button onClick={() => void exportGame(key)}>{tAs('a button: save a game as a file', 'Export')}</Button>
        <Button onClick={() => void askToDelete(entry)}>{t('Delete')}</Button>
      </div>
    </li>
  );
}
