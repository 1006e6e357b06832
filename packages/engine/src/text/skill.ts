import type { Lesson } from '../coach/reason.js';
import type { Yardsticks } from '../coach/yardsticks.js';
import { type ComputerKind, DEFAULT_NAMES, LADDER } from '../players/kinds.js';
import { formatPercent } from './format.js';
import { t } from './wording.js';

export function formatAccuracy(accuracy: number): string {
  return formatPercent(accuracy, accuracy === 1 || accuracy === 0 ? 0 : 1);
}

/** Where an accuracy stands among the computers' under the same rules. */
export function describeRung(accuracy: number, yardsticks: Yardsticks): string {
  const rungs = LADDER.flat()
    .map((kind) => ({ name: DEFAULT_NAMES[kind], accuracy: yardsticks[kind] }))
    .sort((a, b) => a.accuracy - b.accuracy);
  const level = rungs.findLast((it) => formatAccuracy(it.accuracy) === formatAccuracy(accuracy));
  if (level) return t('level with {rival}', { rival: level.name });
  const above = rungs.findIndex((it) => it.accuracy > accuracy);
  const [lower, higher = DEFAULT_NAMES.optimal] = [rungs[above - 1]?.name, rungs[above]?.name];
  return lower ? t('between {lower} and {higher}', { lower, higher }) : t('below {rival}', { rival: higher });
}

export function suggestOpponent({ outplayed, next }: { outplayed: ComputerKind; next: ComputerKind }): string {
  return t('You have outplayed {rival}: try {next}.', { rival: DEFAULT_NAMES[outplayed], next: DEFAULT_NAMES[next] });
}

/** A kind of mistake. */
export function describeLesson(lesson: Lesson): string {
  return {
    dice: t('Setting aside too many dice'),
    points: t('Leaving points on the table'),
    risk: t('Rolling on too long'),
    rollOn: t('Banking too soon'),
    triple: t('Missing what an open triple is worth'),
    banking: t('Keeping dice that make a bank harder'),
    offer: t('Misjudging offers to take over'),
    handOver: t('Handing on too good an offer'),
    meld: t('Misjudging the meld'),
    penalty: t('Forgetting the penalty'),
    behind: t('Playing safe when behind'),
    ahead: t('Risking a lead'),
    rival: t('Playing safe when time is running out'),
    finish: t('Misjudging the finish'),
  }[lesson];
}
