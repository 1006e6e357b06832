import { formatBytes } from '@zilch-dice/engine/text';
import type { VNode } from 'preact';
import { attempt } from '../attempt.js';
import { notice } from '../state/messages.js';

export function download(name: string, json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

interface OpenFileProps {
  readonly label: string;
  readonly maxBytes: number;
  /** If the engine refuses the text, its reason is shown. */
  readonly onText: (text: string) => void;
}

export function OpenFile({ label, maxBytes, onText }: OpenFileProps): VNode {
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    // Cleared first, because opening the file may raise a notice of its own.
    notice.value = null;
    const problem = await problemWith(file, maxBytes, onText);
    if (problem) notice.value = `${file.name} was not opened. ${problem}`;
    input.value = '';
  };
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        accept=".json,application/json"
        onChange={(event) => void open(event.currentTarget)}
      />
    </label>
  );
}

async function problemWith(file: File, maxBytes: number, onText: (text: string) => void): Promise<string | undefined> {
  if (file.size > maxBytes) return `It is over the limit of ${formatBytes(maxBytes)}.`;
  const text = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder('utf-8', { fatal: true }).decode(bytes))
    .catch(() => null);
  return text === null ? 'It cannot be read as UTF-8 text. Save it as UTF-8.' : attempt(() => onText(text)).error;
}
