import { formatAverage, t } from '@zilch-dice/engine/wording';
import { shareStandings, standingsCsv } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { download } from '../../platform/download.js';
import { Button } from '../../ui/buttons.js';
import { ShareButton } from '../../ui/share.js';
import { useAsync } from '../../ui/use-async.js';
import { ClubPage } from './club-page.js';
import { useTonight } from './own-copies.js';
import { shownPeriod } from './period.js';
import { drawStandings } from './picture.js';
import { isPeriodOpen, useStandings } from './standings.js';
import type { ClubProps } from './visit.js';

/** The standings that were on show, as a picture, a message and a spreadsheet's file. */
export function SharePage(props: ClubProps): VNode {
  const { visit, club } = props;
  const shown = { ...props, tonight: useTonight(props).games };
  const { value: rows = [], error } = useStandings(shown) ?? {};
  const [{ title }, isOpen] = [shownPeriod(visit), isPeriodOpen(shown)];
  const inWords = shareStandings(`${club.name} · ${title}`, rows, isOpen);
  const text = `${inWords}\n\n${visit.link()}`;
  const fileName = `${club.name} ${title}`.replace(/[^\p{L}\p{N}]+/gu, '-');
  const canvas = useRef<HTMLCanvasElement>(null);
  // The file is made beforehand, since a browser shares only straight after a tap.
  const picture = useAsync(async () => {
    const drawn = canvas.current as HTMLCanvasElement;
    await drawStandings(drawn, { club: club.name, period: title, rows, isOpen });
    const blob = await new Promise<Blob | null>((resolve) => drawn.toBlob(resolve));
    return blob && new File([blob], `${fileName}.png`, { type: blob.type });
  }, [text])?.value;
  const canSend = picture && navigator.canShare?.({ files: [picture] });
  const save = (file: File): void => download(file.name, file, file.type);
  const send = (file: File): Promise<void> =>
    navigator
      .share({ files: [file], text })
      .catch((refusal: Error) => (refusal.name === 'AbortError' ? undefined : save(file)));
  const saveCsv = (): void =>
    download(`${fileName}.csv`, standingsCsv(rows, formatAverage(0.5).includes(',') ? ',' : '.'), 'text/csv');
  return (
    <ClubPage {...props} title={t('Share the standings')}>
      {error && <p class="card error">{error}</p>}
      {rows.length > 0 && (
        <div class="buttons">
          <Button
            tone="go"
            disabled={!picture}
            onClick={() => picture && (canSend ? void send(picture) : save(picture))}
          >
            {canSend ? t('Send the picture and text') : t('Save the picture')}
          </Button>
          <ShareButton label={t('Copy the text')} text={text} />
          <Button onClick={saveCsv}>{t('Save for a spreadsheet')}</Button>
        </div>
      )}
      <canvas ref={canvas} class="standings-picture" hidden={rows.length === 0} role="img" aria-label={inWords} />
    </ClubPage>
  );
}
