import { effect } from '@preact/signals';
import * as v from 'valibot';
import { preference } from './storage/local.js';

const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
const THEMES = ['auto', 'light', 'dark'] as const;

export const speed = preference('speed', v.picklist(SPEEDS), 'normal');
export const theme = preference('theme', v.picklist(THEMES), 'auto');
export const hasSound = preference('sound', v.boolean(), true);
export const hasVibration = preference('vibration', v.boolean(), true);
export const hasReactions = preference('reactions', v.boolean(), true);
/** In the companion, the faces of a roll come in any order. */
export const takesAnyOrder = preference('any-order', v.boolean(), false);
export const hasCoach = preference('coach', v.boolean(), false);

/** A pause at the chosen speed. */
export function paced(milliseconds: number): number {
  return milliseconds * { slow: 1.7, normal: 1, fast: 0.45, instant: 0 }[speed.value];
}

export function applyTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
}
