import { formatBytes } from '@zilch-dice/engine/input';
import { t } from '@zilch-dice/engine/wording';
import type { VNode } from 'preact';
import { attemptAsync } from '../platform/attempt.js';
import { showNotice } from '../platform/messages.js';
import { Problem } from '../platform/problem.js';

interface OpenFileProps {
  readonly label: string;
  readonly maxBytes: number;
  /** If it refuses the text, its reason is shown. */
  readonly onText: (text: string) => unknown;
}

export function OpenFile({ label, maxBytes, onText }: OpenFileProps): VNode {
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    showNotice(null);
    const { error } = await attemptAsync(async () => onText(await textOf(file, maxBytes)));
    if (error) showNotice(t('{file} was not opened. {cause}', { file: file.name, cause: error }));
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

/** A `FileReader` takes the UTF-16 that PowerShell writes, which `file.text()` does not. */
async function textOf(file: File, maxBytes: number): Promise<string> {
  if (file.size > maxBytes) throw new Problem(t('It is over the limit of {limit}.', { limit: formatBytes(maxBytes) }));
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  if (typeof reader.result !== 'string' || reader.result.includes('\uFFFD'))
    throw new Problem(t('It cannot be read as text. Save it as UTF-8.'));
  return reader.result;
}
