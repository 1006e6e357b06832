import { withAlias, withoutAlias } from '@zilch-dice/engine/library';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { shareOwnName } from '../../data/online/own-name.js';
import { sharedAddress } from '../../data/online/server.js';
import { aliases } from '../../data/storage/aliases.js';
import { givenName } from '../../data/storage/own-name.js';
import { OwnNameField, takeOwnName } from '../../forms/own-name.js';
import { SettingsFields } from '../../forms/settings-fields.js';
import { showNotice } from '../../platform/messages.js';
import { ErrorLine } from '../../ui/error-line.js';
import { Page } from '../../ui/page.js';
import { useTask } from '../../ui/use-task.js';

/** A new name here is the same person's, so their record goes with it. */
function OwnName(): VNode {
  const task = useTask();
  const save = async (): Promise<void> => {
    const [old, name] = [givenName()?.name, takeOwnName()];
    if (old) aliases.value = withAlias(withoutAlias(aliases.value, name), old, name);
    showNotice(t('You are now {person}.', { person: name }));
    await shareOwnName();
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    task.run(save);
  };
  return (
    <div>
      <form class="beside" onSubmit={submit}>
        <OwnNameField />
        <button type="submit" class="button">
          {t('Save')}
        </button>
      </form>
      <ErrorLine text={task.error} />
    </div>
  );
}

export function SettingsScreen(): VNode {
  return (
    <Page title={t('Settings')}>
      <section class="card stack">
        <SettingsFields offersCoach />
      </section>
      <section class="card stack">
        <OwnName />
        {sharedAddress() !== null && (
          <a class="button" href="#/devices">
            {t('Your devices')}
          </a>
        )}
      </section>
      <small>
        {t(
          "The translations are model-made, and have not been checked by native speakers. To correct one or add a language, edit its one file in Zilch's source code, as docs/languages.md there explains.",
        )}
      </small>
      <p class="links">
        <a href="third-party-licences.txt">{t('Licences of the libraries')}</a>{' '}
        <a href="font-licence.txt">{t('Licence of the typeface')}</a>
      </p>
    </Page>
  );
}
