import { randomId } from '@zilch-dice/client/internal';
import { randomSeed, SeededRandom } from '@zilch-dice/engine';
import { drawTables, tableCounts } from '@zilch-dice/engine/library';
import { formatPoints } from '@zilch-dice/engine/text';
import { listBriefly, t } from '@zilch-dice/engine/wording';
import { apiError, clubStandings } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { back, replace } from '../../platform/router.js';
import { ActionButton } from '../../ui/action-button.js';
import { Button } from '../../ui/buttons.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Segments } from '../../ui/fields.js';
import { ProblemPage } from '../../ui/page.js';
import { useDraft } from '../../ui/use-draft.js';
import { useTask } from '../../ui/use-task.js';
import { AddMember } from './add-member.js';
import { ClubPage } from './club-page.js';
import { useTonight } from './own-copies.js';
import { drawnTables, gameAt, seatedAt, startTable } from './tables.js';
import type { ClubProps } from './visit.js';

/** How many numbers of tables are offered. */
const CHOICES = 5;

/** Ticks who is here. One table starts at once, in the order of the ticks, and more are drawn. */
export function EveningPage(props: ClubProps): VNode {
  const { visit, club } = props;
  const { games } = useTonight(props);
  const [changed, setTicked] = useDraft<string[] | null>('who is here', () => null);
  const [wanted, setWanted] = useState<number | null>(null);
  const task = useTask();
  if (!club.you) return <ProblemPage title={t('Who is here?')} problem={apiError('notKeeper').toLocaleString()} />;

  const drawn = drawnTables(props);
  // Until a tick is changed, those who were drawn last are here, with any who have joined their tables.
  const joined = games.filter(({ id }) => drawn.some(({ game }) => game === id)).flatMap(({ members }) => members);
  const here = seatedAt(props, {
    members: changed ?? [...drawn.flatMap(({ members }) => members), ...joined.filter((id) => id !== null)],
  });
  const ids = here.map(({ id }) => id);
  const { least, most, usual } = tableCounts(here.length);
  const first = Math.max(least, Math.min(usual - 2, most - CHOICES + 1));
  const counts = Array.from({ length: Math.min(CHOICES, most - first + 1) }, (_, at) => first + at);
  const count = wanted !== null && counts.includes(wanted) ? wanted : usual;
  const places = new Map(clubStandings(games, club).map(({ id, place }) => [id, place]));
  // Tables that have nobody in this draw stay, while one of them has yet to finish.
  const apart = drawn.filter((table) => !seatedAt(props, table).some(({ id }) => ids.includes(id)));
  const standing = apart.some((table) => !gameAt(table, games)?.isOver) ? apart : [];
  const begin = async (): Promise<void> => {
    const seating =
      count === 1 ? [ids] : drawTables(ids, count, (id) => places.get(id), new SeededRandom(randomSeed()));
    const tables = seating.map((members) => ({ game: randomId(), members }));
    // Another phone's clock may be a little ahead, and this draw must still be the later one.
    const last = drawn.length > 0 ? (club.evening?.at ?? 0) : 0;
    const evening = { at: Math.max(Date.now(), last + 1), tables: [...standing, ...tables] };
    visit.device.queue({ type: 'draw', evening });
    if (tables[0] && count === 1) replace(await startTable(props, tables[0]));
    else back(visit.path());
  };
  const drawing = ids.some((id) => places.has(id)) ? t("by tonight's standing") : t('at random');
  return (
    <ClubPage {...props} title={t('Who is here?')}>
      <section class="card stack">
        <fieldset class="roll-call" aria-label={t('Members')}>
          {club.members.map(({ id, name }) => (
            <label key={id}>
              <input
                type="checkbox"
                checked={ids.includes(id)}
                onChange={() => setTicked(ids.includes(id) ? ids.filter((it) => it !== id) : [...ids, id])}
              />
              <bdi>{name}</bdi>
            </label>
          ))}
        </fieldset>
        {club.members.length > 2 && (
          <div class="buttons">
            {here.length < club.members.length && (
              <Button onClick={() => setTicked([...ids, ...club.members.map(({ id }) => id)])}>
                {t('Tick everyone')}
              </Button>
            )}
            {here.length > 0 && <Button onClick={() => setTicked([])}>{t('Tick nobody')}</Button>}
          </div>
        )}
        <AddMember {...props} onAdded={(added) => setTicked([...ids, ...added])} />
        <small>{t('A guest joins at the table, under Players.')}</small>
      </section>
      <div class="pinned stack">
        {counts.length > 1 && (
          <div class="card">
            <Segments
              label={t('Tables')}
              value={String(count)}
              options={counts.map((it) => [String(it), formatPoints(it)])}
              onChange={(it) => setWanted(Number(it))}
            />
          </div>
        )}
        <ErrorLine text={task.error} isCard />
        <ActionButton
          tone="go"
          title={count === 1 ? t('Start keeping score') : t('Draw the tables')}
          detail={
            count === 1 ? t('in this order: {names}', { names: listBriefly(here.map(({ name }) => name)) }) : drawing
          }
          refusal={here.length === 0 ? t('Tick them in the order of play.') : null}
          isBusy={task.isRunning}
          onPress={() => task.run(begin)}
        />
      </div>
    </ClubPage>
  );
}
