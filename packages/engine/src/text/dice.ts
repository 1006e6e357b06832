import { countRuns } from '../dice/dice-list.js';
import { faceName, type OwnDice, type OwnDie, WILD } from '../dice/own-die.js';
import { chancesOf } from '../dice/weights.js';
import { type Rules, targetOf } from '../rules/rules.js';
import type { BestSets } from '../solver/sets/best-sets.js';
import { formatPercent, joinSentences, listBriefly } from './format.js';
import { dieTitle } from './names.js';
import { currentLocale, t } from './wording.js';

/** "1 1 w" in a terminal, where it is also what one types. With a catalogue, a wild face is the star that its die shows. */
export function formatFaces(faces: readonly number[]): string {
  return faces.map((face) => (face === WILD && currentLocale() ? '★' : faceName(face))).join(' ');
}

/** "Weighted, 2 × Pie, 3 × Ordinary". */
export function describeDice(dice: OwnDice | undefined): string {
  if (!dice) return t('Ordinary dice');
  return listBriefly(
    countRuns(dice).map(({ die, count }) => (count > 1 ? `${count} × ${dieTitle(die)}` : dieTitle(die))),
  );
}

/** The chance of each face, from the 1 or the wild face up. */
export function formatDieOdds({ weights }: Pick<OwnDie, 'weights'>): string[] {
  return chancesOf(weights).map((chance) => formatPercent(chance));
}

/** What a set's figure means, and whether a better set may have been missed. */
export function explainBestSets({ exhaustive, possible, tried, leavesOutWild }: BestSets, rules: Rules): string[] {
  const target = targetOf(rules);
  return [
    target === null
      ? t('A set is worth the points that one turn averages when it is played for points.')
      : t(
          'A set is worth the points that one turn averages when it is played for points, counting no more than {target, number}.',
          { target },
        ),
    ...(leavesOutWild ? [t('Wild dice are left out, since these rules do not allow them.')] : []),
    exhaustive
      ? t('Every set was tried: {possible, number} in all.', { possible })
      : t(
          'This is a search. It tried {tried, number} of the {possible, number} sets, so a better one may have been missed.',
          { tried, possible },
        ),
  ];
}

export function wildHelp(): string {
  return t(
    'A wild face stands for any face among three or more alike, or in a pattern, whichever scores most. It never scores alone.',
  );
}

export function diceCredit(): string {
  return t(
    "But for Ordinary and Loaded, these are the dice of the video game Kingdom Come: Deliverance II, version 1.5. Their weights are from its item table, as muyuanjin/kcd2-mod-docs on GitHub has it. We have no tie to the game's makers.",
  );
}

/** Which of the video game's dice the catalogue does not list, and why. */
export function unlistedDiceNote(): string {
  return joinSentences([
    t("Hugo's, St. Stephen's and the three tooth dice are fair, so count them as ordinary ones."),
    t("Balatro's die and the game's badges are not covered, since we have no sure figures for them."),
  ]);
}
