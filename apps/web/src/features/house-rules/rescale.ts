// A whole table in points that are ten times smaller, or larger.
import { LIMITS } from '@zilch-dice/engine';
import { POINTS } from '@zilch-dice/engine/rules';
import { patternHelp, t } from '@zilch-dice/engine/wording';
import type { NumberDraft } from '../../forms/number-field.js';
import { Problem } from '../../platform/problem.js';
import type { RulesDraft } from './rules-draft.js';

export type Rescaling = 'divide' | 'multiply';

/** Throws the reason if some points that are in use could not be held. What is put aside follows as it can. */
export function rescaled(draft: RulesDraft, how: Rescaling): RulesDraft {
  const scale = (points: number): number => (how === 'divide' ? points / 10 : points * 10);
  const used = (points: NumberDraft, most: number = LIMITS.points): NumberDraft => {
    if (typeof points === 'string') {
      if (points.trim() === '') return points;
      throw new Problem(t('Mend the fields that are marked.'));
    }
    if (scale(points) % POINTS.step !== 0)
      throw new Problem(t('{points, number} cannot be divided by ten, because points go in fives.', { points }));
    if (scale(points) > most)
      throw new Problem(t('Ten times {points, number} is over the limit of {most, number}.', { points, most }));
    return scale(points);
  };
  const aside = (points: NumberDraft): NumberDraft =>
    typeof points === 'number' && Number.isInteger(scale(points)) ? scale(points) : points;
  const { ending, faces, ownFaces, patterns, dice } = draft;
  const shown = patternHelp(dice).map(({ key }): string => key);
  return {
    ...draft,
    faces: faces.map((row) => row.map((points, count) => (count < dice ? used(points) : aside(points)))),
    ownFaces: ownFaces?.map((row) => row.map(aside)),
    patterns: Object.fromEntries(
      Object.entries(patterns).map(([key, points]) => [key, shown.includes(key) ? used(points) : aside(points)]),
    ),
    meld: used(draft.meld),
    minBank: used(draft.minBank),
    penaltyPoints: used(draft.penaltyPoints),
    ending: { ...ending, target: ending.type === 'target' ? used(ending.target, LIMITS.target) : aside(ending.target) },
  };
}
