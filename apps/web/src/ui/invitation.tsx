import { t } from '@zilch-dice/engine/wording';
import { isLoopback } from '@zilch-dice/protocol';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { rich } from './rich.js';
import { LinkField, ShareButton } from './share.js';
import './invitation.css';

const HOST_OPTION = '--host';

export function QrCode({ text }: { text: string }): VNode {
  const { size, data } = useMemo(() => encode(text, { border: 3, ecc: 'M' }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('The link as a QR code')}>
      <path d={squares} />
    </svg>
  );
}

/** A link, to scan, copy or send. */
export function Invitation({ label, link }: { label: string; link: string }): VNode {
  return (
    <>
      <div class="invitation">
        <QrCode text={link} />
        <div class="stack">
          <LinkField label={label} link={link} />
          <ShareButton label={t('Share the link')} text={link} prefersSheet tone="safe" />
        </div>
      </div>
      {isLoopback(link) && (
        <small>
          {rich('This link works only on this computer. For other devices, start the server with {option}.', {
            option: <code>{HOST_OPTION}</code>,
          })}
        </small>
      )}
    </>
  );
}
