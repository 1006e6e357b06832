import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { announcements, notice, showNotice } from '../platform/messages.js';
import { isUnsaved } from '../platform/unsaved.js';
import { hasUpdate } from '../platform/update.js';
import { Button, IconButton } from '../ui/buttons.js';

export function Notices(): VNode {
  const { link, action } = notice.value ?? {};
  const dismiss = (): void => showNotice(null);
  const act = (): void => {
    dismiss();
    action?.run();
  };
  return (
    <div role="alert">
      {isUnsaved.value && (
        <div class="notice lasting danger">
          <p>
            {t("Not saved: this browser's storage is full or blocked. Play goes on until this tab closes.")}{' '}
            <a href="#/games">{t('Export games')}</a>
          </p>
        </div>
      )}
      {hasUpdate.value && !isUnsaved.value && (
        <div class="notice">
          <p>{t('There is a new version of Zilch. Reloading brings you back here.')}</p>
          <Button onClick={() => location.reload()}>{t('Reload')}</Button>
        </div>
      )}
      {notice.value && (
        <div class="notice">
          <p>
            {notice.value.text}{' '}
            {link && (
              <a href={`#/${link.path}`} onClick={dismiss}>
                {link.label}
              </a>
            )}
          </p>
          {action && <Button onClick={act}>{action.label}</Button>}
          <IconButton symbol="×" label={t('Dismiss')} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

export function Announcer(): VNode {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label={t('Announcements')}>
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
