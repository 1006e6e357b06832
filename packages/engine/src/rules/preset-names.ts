// Apart from the presets themselves, so that a name can be checked without loading any rules.
import { looseKey } from '../base/plain-text.js';

export const PRESET_NAMES = [
  'zilch',
  'farkle',
  'kingdom-come',
  'facebook',
  'playr',
  'basic',
  'five-dice',
  'high-stakes',
  'zehntausend',
  'cinq-mille',
  'kostky',
  'diez-mil',
] as const;

export type PresetName = (typeof PRESET_NAMES)[number];

export function findPresetName(name: string): PresetName | undefined {
  return PRESET_NAMES.find((preset) => looseKey(preset) === looseKey(String(name)));
}
