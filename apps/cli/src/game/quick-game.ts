import { type PlayerKind, PRESETS, type Rules, type Seat } from '@zilch-dice/engine';
import { looseKey } from '@zilch-dice/engine/input';
import { findPreset } from '@zilch-dice/engine/rules';
import { defaultName } from '@zilch-dice/engine/wording';
import { findKind } from '../options.js';
import { SaveFile } from '../storage/save-file.js';
import type { Prompter } from '../terminal/prompter.js';
import { startLocally } from './local-game.js';
import { playersName } from './own-name.js';

/** One person against computers. Whatever is not named is the default: Zilch, against Stan. */
export interface QuickGame {
  readonly rules?: Rules;
  readonly rivals?: readonly PlayerKind[];
}

const FILLERS = ['', 'c', 'play', 'against', 'v', 'vs', 'with', 'and'];

/** Reads a preset, computers or both, in any order. Null if the answer holds anything else. */
export function readQuickGame(answer: string): QuickGame | null {
  const words = answer.split(/[ ,]/).filter((word) => !FILLERS.includes(looseKey(word)));
  const rivals = words.flatMap((word) => findKind(word) ?? []).filter((kind) => kind !== 'human');
  const preset = words.filter((word) => !findKind(word)).join(' ');
  if (preset === '') return rivals.length > 0 ? { rivals } : null;
  const rules = findPreset(preset);
  return rules ? { rules, rivals: rivals.length > 0 ? rivals : undefined } : null;
}

export function playQuickGame(
  prompter: Prompter,
  { rules = PRESETS.zilch, rivals = ['standard'] }: QuickGame,
  seed: string,
): Promise<void> {
  const seats: Seat[] = [
    { kind: 'human', name: playersName() },
    ...rivals.map((kind, index) => ({ kind, name: defaultName(kind, index + 1) })),
  ];
  return startLocally(prompter, { seats, rules, seed }, SaveFile.create());
}
