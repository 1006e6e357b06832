// The dice that this person owns, each kind under a key of its own.
import { computed } from '@preact/signals';
import { CATALOGUE, type OwnDie } from '@zilch-dice/engine';
import { type CountedDie, formatDie, formatWeights, isFair, ORDINARY, readDie } from '@zilch-dice/engine/rules';
import * as v from 'valibot';
import { attempt } from '../../platform/attempt.js';
import { isStored, listKeys, readText, remove, writeText } from './local.js';

const KIND = 'die:';

const counted = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ die: v.string(), count: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99)) }),
);

const stored = computed(() =>
  listKeys(KIND).flatMap((name): CountedDie[] => {
    const { success, output } = v.safeParse(counted, readText(KIND + name));
    const die = success && attempt(() => readDie(output.die)).value;
    return die ? [{ die, count: output.count }] : [];
  }),
);

/** Every kind that can be chosen, with how many are owned: this person's own kinds, and then the catalogue's. */
export function knownDice(): CountedDie[] {
  const own = stored.value.filter(({ die }) => !CATALOGUE.some(({ name }) => name === die.name));
  const listed = CATALOGUE.filter((it) => !isFair(it)).map(
    (it) => stored.value.find(({ die }) => die.name === it.name) ?? { die: readDie(it), count: 0 },
  );
  return [...own, ...listed];
}

/** One entry for each die that is owned. */
export function ownedDice(): OwnDie[] {
  return knownDice().flatMap(({ die, count }) => new Array<OwnDie>(count).fill(die));
}

function knownDie(name: string): OwnDie | undefined {
  return knownDice().find(({ die }) => die.name === name)?.die;
}

/** Some dice that were picked from the stock, with the weights that they have there now. */
export function asInStock(dice: readonly OwnDie[]): OwnDie[] {
  return dice.map((die) => knownDie(die.name) ?? die);
}

/** What a set-up holds of a die: the name of one that is in the stock, and any other in full. */
export function referToDie(die: OwnDie): string {
  const known = knownDie(die.name);
  const isKnown = known ? formatDie(known) === formatDie(die) : formatDie(die) === ORDINARY.name;
  return isKnown ? die.name : `${die.name}=${formatWeights(die)}`;
}

/** The die that a set-up means, unless it is damaged. */
export function dieReferredTo(reference: string): OwnDie | undefined {
  return knownDie(reference) ?? attempt(() => readDie(reference)).value;
}

/** Returns whether the browser has taken it. */
export function storeDie({ die, count }: CountedDie): boolean {
  writeText(KIND + die.name, JSON.stringify({ die: formatDie(die), count }));
  return isStored(KIND + die.name);
}

export function forgetDie({ name }: OwnDie): void {
  remove(KIND + name);
}
