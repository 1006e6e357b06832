import { type DieInput, readDie } from './dice-list.js';
import type { OwnDie } from './own-die.js';
import { formatWeights } from './own-die.js';

/** The dice that the catalogue of version 0.3 had wrong. */
const WEIGHTS_IN_0_3: Readonly<Record<string, string>> = {
  ci: '3/3/3/3/3/8',
  fer: '3/3/3/3/3/8',
  lu: '3/3/3/3/3/8',
  'holy-trinity': '4/5/10/1/1/1',
  painted: '3/1/1/1/7/3',
  'saint-antiochus': '0/0/1/0/0/0',
  tengri: '2/1/1/1/1/1',
  three: '2/1/9/1/2/1',
};

/**
 * Reads a die of a stock or a set-up. These store `formatDie`'s text, in which an unchanged die of the catalogue is only
 * a name, and so follows the catalogue. Version 0.3 stored whole dice, and those that were unchanged follow it too.
 */
export function readStoredDie(stored: unknown): OwnDie {
  const die = readDie(stored as DieInput);
  return typeof stored !== 'string' && WEIGHTS_IN_0_3[die.name] === formatWeights(die) ? readDie(die.name) : die;
}
