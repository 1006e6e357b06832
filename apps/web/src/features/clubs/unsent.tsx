import { listBriefly, t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { describeRefusal } from '../../data/clubs/refusal.js';
import { sendingProblems } from '../../data/clubs/sending.js';
import { useHasLasted } from '../../ui/use-has-lasted.js';
import type { OwnCopy } from './own-copies.js';
import type { ClubProps } from './visit.js';
import { formatWhen, namesIn } from './words.js';

/** What arrives sooner than this is never said to be waiting. */
const SENDING_MS = 1200;

/** What this device has that the club does not, and why. Nothing, when all has arrived. */
export function Unsent({ visit, club, copies }: ClubProps & { copies: readonly OwnCopy[] }): VNode | null {
  const changes = (visit.device.notes?.changes ?? []).filter(({ receipt }) => !receipt).map(({ change }) => change);
  const newcomers = changes.flatMap((change) => (change.type === 'add' ? change.name : []));
  if (!useHasLasted(copies.length + changes.length > 0, SENDING_MS)) return null;
  const problem = club.you
    ? sendingProblems.value.get(visit.id)
    : t('This device is no longer a keeper. Open a new link for keepers, and they are sent.');
  return (
    <section class="card stack unsent" aria-label={t('Yet to arrive')}>
      <h2>{t('Yet to arrive')}</h2>
      <ul class="club-list">
        {copies.map(({ note, game, members, startedAt }) => (
          <li key={note.id}>
            <div>
              <a href={`#/${visit.path('game', note.id)}`}>
                {listBriefly(namesIn(club, { players: game.state.players, members }))}
              </a>
              <small>{formatWhen(startedAt)}</small>
              {note.refused && <small class="error">{describeRefusal(note.refused)}</small>}
            </div>
          </li>
        ))}
        {newcomers.length > 0 && <li>{t('New members: {names}', { names: listBriefly(newcomers) })}</li>}
        {changes.some(({ type }) => type === 'draw') && <li>{t('The tables that were drawn')}</li>}
      </ul>
      {problem && (
        <small>
          {problem} {club.you && t('They are kept on this device, which sends them by itself while Zilch is open.')}
        </small>
      )}
    </section>
  );
}
