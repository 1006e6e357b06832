// The two screens that stand behind a door of Home's, and lead on to others.
import { t, tAs } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { sharedAddress } from '../../data/online/server.js';
import { clubIds, clubNotes } from '../../data/storage/club-notes.js';
import { Page } from '../../ui/page.js';
import { Tile } from '../../ui/tile.js';

export function TogetherScreen(): VNode {
  const hasServer = sharedAddress() !== null;
  return (
    <Page title={t('With friends')}>
      <nav class="tiles hub" aria-label={t('With friends')}>
        {clubIds().map((id) => (
          <Tile key={id} path={`club/${id}`} title={clubNotes(id).value?.info.name ?? ''} summary={t('Your club')} />
        ))}
        <Tile path="score" title={t('Keep score')} summary={t('For real dice at a real table')} />
        {hasServer && (
          <Tile path="friends" title={t('Play with friends')} summary={t('Send a link, and play online')} />
        )}
        {hasServer && <Tile path="clubs" title={t('Clubs')} summary={t('Standings for your group')} />}
      </nav>
    </Page>
  );
}

export function MoreScreen(): VNode {
  return (
    <Page title={t('More')}>
      <nav class="tiles hub" aria-label={t('More')}>
        <Tile path="help" title={t('How to play')} summary={t('The rules, and what scores')} />
        <Tile path="rules" title={t('House rules')} summary={t('Play it as your table does')} />
        <Tile
          path="companion"
          title={tAs('advice for a game played elsewhere', 'Companion')}
          summary={t('Advice for Kingdom Come, and your loaded dice')}
        />
        <Tile path="games" title={t('Past games')} summary={t('Open, export or import them')} />
        <Tile path="settings" title={t('Settings')} summary={t('Language, sound and your name')} />
      </nav>
    </Page>
  );
}
