import { formatPercent, formatPoints } from '@zilch-dice/engine/text';
import { formatPlace, isolate, t, tAs } from '@zilch-dice/engine/wording';
import { clubStandings } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWakeLock } from '../../platform/wake-lock.js';
import { DataGrid } from '../../ui/data-grid.js';
import { QrCode } from '../../ui/invitation.js';
import { Page } from '../../ui/page.js';
import { Champions } from '../../ui/standings.js';
import { Connection } from './club-page.js';
import { useTonight } from './own-copies.js';
import { isStillPlaying, Tables } from './tables.js';
import type { ClubProps } from './visit.js';
import './television.css';

/** The type's size, in hundredths of the screen's height. */
const TYPE = { most: 5.5, least: 1.4, step: 0.2 };

/** Nobody scrolls a television, so the type is made as large as fits. */
function fit(part: HTMLElement): void {
  for (let size = TYPE.most; size >= TYPE.least; size -= TYPE.step) {
    part.style.fontSize = `${size}vh`;
    if (part.scrollHeight <= part.clientHeight && part.scrollWidth <= part.clientWidth) return;
  }
}

/** Tonight's tables and standings, for across a room. */
export function Television(props: ClubProps): VNode {
  const { visit, club } = props;
  const { games } = useTonight(props);
  const rows = clubStandings(games, club);
  const box = useRef<HTMLDivElement>(null);
  useWakeLock(true);
  useLayoutEffect(() => {
    const refit = (): void => {
      for (const part of box.current?.children ?? []) fit(part as HTMLElement);
    };
    refit();
    void document.fonts.ready.then(refit);
    addEventListener('resize', refit);
    return () => removeEventListener('resize', refit);
  });
  return (
    <Page title={club.name} parent={visit.path()} layout="wide">
      <Connection visit={visit} />
      <div ref={box} class="television">
        <div class="television-tables">
          <Tables {...props} games={games} isDisplay />
        </div>
        <section class="felt" aria-label={t('Standings')}>
          <h2>{t('Tonight')}</h2>
          <Champions rows={rows} isOpen={isStillPlaying(props, games)} />
          {rows.length === 0 ? (
            <p>{t('No game of this period counts yet.')}</p>
          ) : (
            <DataGrid
              label={t('Tonight')}
              headings={[t('Player'), t('Wins'), tAs('a heading: the share of rivals finished ahead of', 'Ahead')]}
              rows={rows.map(({ id, place, name, wins, ahead }) => [
                <span key={id}>{formatPlace(place, isolate(name))}</span>,
                formatPoints(wins),
                formatPercent(ahead),
              ])}
            />
          )}
          <p class="follow">
            <QrCode text={visit.link()} /> {t('Follow the club')}
          </p>
        </section>
      </div>
    </Page>
  );
}
