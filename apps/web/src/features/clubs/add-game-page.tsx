import { seatingOf } from '@zilch-dice/client/internal';
import { mainName } from '@zilch-dice/engine/library';
import { t } from '@zilch-dice/engine/wording';
import { apiError, type Seating } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { holdGame, knownClub } from '../../data/clubs/device-clubs.js';
import { aliases } from '../../data/storage/aliases.js';
import { clubIds } from '../../data/storage/club-notes.js';
import { storedGame } from '../../data/storage/games.js';
import { replace } from '../../platform/router.js';
import { Select } from '../../ui/fields.js';
import { Page, ProblemPage } from '../../ui/page.js';
import { useAsync } from '../../ui/use-async.js';
import { SeatingForm } from './seating-form.js';

/** Adds one of the past games to a club, by matching its names to members. */
export function AddGamePage({ gameKey }: { gameKey: string }): VNode | null {
  const kept = clubIds().filter((id) => knownClub(id)?.you);
  const [clubId, setClubId] = useState(kept[0] ?? '');
  const found = useAsync(() => storedGame(gameKey), []);
  const [club, summary, title] = [knownClub(clubId), found?.value?.entry.summary, t('Add to a club')];
  if (!found) return null;
  if (!club) return <ProblemPage title={title} problem={apiError('notKeeper').toLocaleString()} />;
  if (!summary)
    return (
      <ProblemPage
        title={title}
        problem={t('It is not in this browser. Games are kept only on the device that played them.')}
      />
    );
  const match = (nameOf: (name: string) => string): Seating =>
    seatingOf(club, [], {
      players: summary.players.map(({ kind, name }) => ({ kind, name: nameOf(name) })),
      actions: [],
    });
  const byOtherName = match((name) => mainName(aliases.value, name));
  const first = match((name) => name).map((id, seat) => id ?? byOtherName[seat] ?? null);
  const add = async (members: Seating): Promise<void> => {
    await holdGame(clubId, gameKey, members);
    replace(`club/${clubId}/game/${summary.id}`);
  };
  return (
    <Page title={title} subtitle={club.name} parent="games">
      <section class="card stack">
        {kept.length > 1 && (
          <Select
            label={t('Club')}
            value={clubId}
            options={kept.map((id) => [id, knownClub(id)?.name ?? ''])}
            onChange={setClubId}
          />
        )}
        <h2>{t('Who sat where')}</h2>
        <SeatingForm
          key={clubId}
          clubId={clubId}
          club={club}
          players={summary.players}
          first={first}
          action={t('Add the game')}
          onSeating={add}
        />
      </section>
    </Page>
  );
}
