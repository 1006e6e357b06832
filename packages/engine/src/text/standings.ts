import { championsOf, type StandingsRow } from '../library/standings.js';
import { listWords } from './format.js';
import { t } from './wording.js';

/** Null where nobody is champion. */
export function describeChampions(
  rows: readonly Pick<StandingsRow<unknown>, 'name' | 'place' | 'wins'>[],
): string | null {
  const champions = championsOf(rows);
  if (champions.length === 0) return null;
  const names = listWords(champions.map(({ name }) => name));
  return champions.length === 1 ? t('Champion: {name}', { name: names }) : t('Joint champions: {names}', { names });
}
