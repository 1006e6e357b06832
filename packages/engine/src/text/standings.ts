import { championsOf, type StandingsRow } from '../library/standings.js';
import { listWords } from './format.js';
import { t } from './wording.js';

/** Null where nobody is champion. `isOpen` while the period has games still to come. */
export function describeChampions(
  rows: readonly Pick<StandingsRow<unknown>, 'name' | 'place' | 'wins'>[],
  isOpen = false,
): string | null {
  const firsts = championsOf(rows);
  if (firsts.length === 0) return null;
  const names = listWords(firsts.map(({ name }) => name));
  const champions =
    firsts.length === 1 ? t('Champion: {name}', { name: names }) : t('Joint champions: {names}', { names });
  return isOpen ? t('{champions} (so far)', { champions }) : champions;
}
