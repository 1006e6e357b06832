// Lists of dice as people write them: "weighted, 2x pie, 3/1/1/1/7/3, Bone=1/1/1/1/1/1/wild".
import { isObject, refuse } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { plainText, quote } from '../base/plain-text.js';
import { CATALOGUE, dieKey, findDie, isNotCovered } from './catalogue.js';
import { checkWeights } from './check-weights.js';
import { type Entry, entriesOf } from './list-entries.js';
import { formatWeights, type OwnDie } from './own-die.js';

/** A die by its name in the catalogue, or by its weights. */
export type DieInput = string | (Partial<OwnDie> & Pick<OwnDie, 'weights'>);

/** Some dice, as text or one by one. */
export type DiceInput = string | readonly DieInput[];

/** So many dice of one kind. */
export interface CountedDie {
  readonly die: OwnDie;
  readonly count: number;
}

const MOST_OF_A_KIND = 99;
const LONGEST_ENTRY = 100;

export function readDie(input: DieInput): OwnDie {
  if (typeof input === 'string') return parseDie(input);
  if (!isObject(input)) refuse('diceList');
  const [weights, wild] = [checkWeights(input.weights), input.wild === true];
  const name = input.name === undefined ? formatWeights({ weights, wild }) : plainText(String(input.name));
  if (name === '' || [...name].length > LIMITS.nameLength || /[,;=]/.test(name.normalize('NFKC')))
    refuse('dieName', { most: LIMITS.nameLength });
  return Object.freeze({ name, weights, wild });
}

export function readCountedDice(input: DiceInput): CountedDie[] {
  if (typeof input !== 'string' && !Array.isArray(input)) refuse('diceList');
  if (input.length > LIMITS.kindsOfDice * (typeof input === 'string' ? LONGEST_ENTRY : LIMITS.dice))
    refuse('tooManyKinds', { most: LIMITS.kindsOfDice });
  if (typeof input !== 'string') return [...input].map((die) => ({ die: readDie(die), count: 1 }));
  const entries = entriesOf(input);
  if (entries.length === 0) refuse('noDiceNamed');
  if (entries.length > LIMITS.kindsOfDice) refuse('tooManyKinds', { most: LIMITS.kindsOfDice });
  return entries.map(parseEntry);
}

export function readDice(input: DiceInput): OwnDie[] {
  return readCountedDice(input).flatMap(({ die, count }) => new Array<OwnDie>(count).fill(die));
}

function parseEntry({ die, count = 1 }: Entry): CountedDie {
  if (count < 1 || count > MOST_OF_A_KIND) refuse('dieCount', { text: quote(`${count}x${die}`), most: MOST_OF_A_KIND });
  return { die: parseDie(die), count };
}

function parseDie(text: string): OwnDie {
  const [, name, description = ''] = /^(?:([^=]*)=)?(.*)$/s.exec(text) ?? [];
  const parts = description
    .normalize('NFKC')
    .split('/')
    .map((part) => part.trim());
  if (parts.length === 1 && name === undefined) return readDie(findDie(text) ?? refuseUnknown(text));
  const wild = /^w(ild)?$/i.test(parts.at(-1) ?? '');
  const weights = parts.slice(0, wild ? -1 : undefined).map((part) => (/^\d+$/.test(part) ? Number(part) : part));
  return readDie({ weights: checkWeights(weights), wild, ...(name !== undefined && { name }) });
}

function refuseUnknown(name: string): never {
  if (isNotCovered(name)) refuse('dieNotCovered', { name: quote(name) });
  const key = dieKey(name);
  const lettersOf = (word: string): string => [...word].sort().join('');
  const isLike = ({ name: known }: OwnDie): boolean =>
    lettersOf(dieKey(known)) === lettersOf(key) ||
    (key.length >= 3 && (dieKey(known).includes(key) || key.startsWith(dieKey(known).slice(0, 3))));
  const meant = CATALOGUE.find(isLike)?.name;
  return meant ? refuse('unknownDieLike', { name: quote(name), meant }) : refuse('unknownDie', { name: quote(name) });
}

/** A die as text that reads back as the same die. */
export function formatDie(die: OwnDie): string {
  const weights = formatWeights(die);
  const known = CATALOGUE.find(({ name }) => name === die.name);
  return die.name === weights || (known && formatWeights(known) === weights) ? die.name : `${die.name}=${weights}`;
}

/** Puts each run of the same die together. */
export function countRuns(dice: readonly OwnDie[]): CountedDie[] {
  const runs: CountedDie[] = [];
  for (const die of dice) {
    const last = runs.at(-1);
    if (last && formatDie(last.die) === formatDie(die)) runs[runs.length - 1] = { die, count: last.count + 1 };
    else runs.push({ die, count: 1 });
  }
  return runs;
}

/** Dice as text that reads back as the same dice, in the same order. */
export function formatDice(dice: readonly OwnDie[]): string {
  // A name that could be taken for a count, a bullet or a quotation is given a count, after which it is read as it is.
  const formatRun = ({ die, count }: CountedDie): string =>
    count > 1 || /^[^\p{L}].*=/u.test(formatDie(die)) ? `${count}x${formatDie(die)}` : formatDie(die);
  return countRuns(dice).map(formatRun).join();
}
