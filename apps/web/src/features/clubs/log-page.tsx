import { listBriefly, t } from '@zilch-dice/engine/wording';
import type { LogEntry, Mend } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go } from '../../platform/router.js';
import { Button } from '../../ui/buttons.js';
import { ErrorLine } from '../../ui/error-line.js';
import { useAsync } from '../../ui/use-async.js';
import { useTask } from '../../ui/use-task.js';
import { ClubPage } from './club-page.js';
import type { ClubProps } from './visit.js';
import { formatWhen, nameKeeper } from './words.js';

const FIRST_SHOWN = 30;
const WITH_VERSION: readonly Mend['type'][] = ['corrected', 'reseated', 'chosen'];

function describeMend(mend: Mend): string {
  if (mend.type === 'renamed') return t('{from} was renamed {to}', mend);
  if (mend.type === 'merged') return t('{from} was merged into {to}', mend);
  return {
    setAside: t('A game was set aside'),
    counted: t('A game was made to count again'),
    corrected: t('A finished game was changed'),
    reseated: t('Who sat in a game was changed'),
    chosen: t('One of two versions of a game was chosen'),
  }[mend.type];
}

function ChangedTotals({ names, totals }: Extract<Mend, { game: string }>): VNode[] {
  return names.flatMap((name, seat) => {
    const [from = 0, to = 0] = [totals?.from[seat], totals?.to[seat]];
    return from === to ? (
      []
    ) : (
      <span key={seat}>{t('{name}: from {from, number} to {to, number}', { name, from, to })}</span>
    );
  });
}

function Entry({ visit, club, entry: { id, at, by, mend, undone } }: ClubProps & { entry: LogEntry }): VNode {
  const task = useTask();
  const [what, action] = [describeMend(mend), undone ? t('Redo') : t('Undo')];
  const version = WITH_VERSION.includes(mend.type) && visit.path('version', id);
  // The game may have gone on since, so both versions are shown before one takes the other's place.
  const reverse = (): void =>
    version ? go(version) : task.run(() => visit.device.make({ type: 'undo', entry: id, undone: !undone }));
  return (
    <li>
      <div>
        {undone ? <s>{what}</s> : <b>{what}</b>}
        {'game' in mend && <a href={`#/${visit.path('game', mend.game)}`}>{listBriefly(mend.names)}</a>}
        {'game' in mend && <ChangedTotals {...mend} />}
        {version && !club.you && <a href={`#/${version}`}>{t('The other version')}</a>}
        <small>
          <bdi>{nameKeeper(by)}</bdi> · {formatWhen(at)}
        </small>
        {undone && (
          <small>
            {t('Undone by {name}', { name: nameKeeper(undone.by) })} · {formatWhen(undone.at)}
          </small>
        )}
        <ErrorLine text={task.error} />
      </div>
      {club.you && (
        <Button aria-label={`${action}: ${what}`} onClick={reverse}>
          {action}
        </Button>
      )}
    </li>
  );
}

/** Who mended what, the latest first. */
export function LogPage(props: ClubProps): VNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const { value: log, error } = useAsync(() => props.visit.api.log(), [props.visit.changes.value]) ?? {};
  return (
    <ClubPage {...props} title={t('Changes')}>
      {error && <p class="card error">{error}</p>}
      {log?.length === 0 && <p class="card">{t('Nothing has been renamed, merged, corrected or set aside.')}</p>}
      {log && log.length > 0 && (
        <ul class="card club-list">
          {log.slice(0, shown).map((entry) => (
            <Entry key={entry.id} {...props} entry={entry} />
          ))}
        </ul>
      )}
      {log && log.length > shown && <Button onClick={() => setShown(shown * 4)}>{t('Show earlier')}</Button>}
    </ClubPage>
  );
}
