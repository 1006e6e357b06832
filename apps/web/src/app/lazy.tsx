import { signal } from '@preact/signals';
import { t } from '@zilch-dice/engine/wording';
import type { FunctionComponent } from 'preact';
import { cannotLoad, reloadForUpdate } from '../platform/update.js';
import { ProblemPage } from '../ui/page.js';
import stylesUrl from './screens.css?url';

let styles: Promise<unknown> | undefined;

/** The styles go straight after the first load's, since a screen's own override them and may have come already. */
function loadStyles(): Promise<unknown> {
  styles ??= new Promise((onload, onerror) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: stylesUrl, onload, onerror });
    document.querySelector('link[rel="stylesheet"], style')?.after(link);
  });
  return styles;
}

/** A screen whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | 'failed' | null>(null);
  let isAsked = false;
  return (props) => {
    if (!isAsked) {
      isAsked = true;
      Promise.all([
        loadStyles(),
        load(),
        import('../data/language/second-person.js').then((it) => it.speakToYou()),
      ]).then(
        ([, screen]) => {
          loaded.value = screen;
        },
        () => {
          if (!reloadForUpdate()) loaded.value = 'failed';
        },
      );
    }
    const Screen = loaded.value;
    if (Screen === 'failed') return <ProblemPage title={t('Cannot open this screen')} problem={cannotLoad()} />;
    return Screen && <Screen {...props} />;
  };
}
