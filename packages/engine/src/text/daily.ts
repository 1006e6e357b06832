import { formatAccuracy } from './skill.js';
import { t } from './wording.js';

export interface DailyResult {
  readonly date: string;
  readonly points: number;
  /** The points lost to mistakes. */
  readonly cost: number;
  readonly accuracy: number;
  /** What Opal made from the same seed. */
  readonly opal: number;
  readonly streak: number;
}

export function describeDailyRace({ points, opal }: DailyResult): string {
  if (points === opal) return t('You matched Opal.');
  const gap = Math.abs(points - opal);
  return points > opal ? t('You beat Opal by {gap, number}.', { gap }) : t('Opal made {gap, number} more.', { gap });
}

/** A result to pass round. It has no turn in it, so it tells a friend nothing about which rolls to fear. */
export function shareDaily({ date, points, accuracy, opal, streak }: DailyResult, keepsStreak: boolean): string {
  const skill = t('Accuracy {accuracy}', { accuracy: formatAccuracy(accuracy) });
  const days = t('{streak, plural, one {# day} other {# days}} in a row', { streak });
  return [
    t('Zilch daily {date}', { date }),
    t('{points, number} points (Opal {opal, number})', { points, opal }),
    keepsStreak && streak > 0 ? `${skill} · ${days}` : skill,
  ].join('\n');
}

export function lateDailyNote(): string {
  return t('This one was played late, so it has a result but is no part of a streak.');
}

export function noReviewYetNote(): string {
  return t('The daily game has no hints, so its review opens when it is over.');
}

export function recordNote(): string {
  return t('Points a turn are what was banked: a zilch counts as 0, and penalties are left out. A win needs a rival.');
}
