// Sound and vibration.

import { hasSound, hasVibration } from '../data/settings.js';
import { playRattle, playTune } from '../platform/sound.js';

/** A buzz is milliseconds on and off. */
const FEELINGS = {
  bank: { tune: { notes: [3, 10] }, buzz: [15] },
  bigBank: { tune: { notes: [15, 22, 15, 22, 19, 27], voice: 'sine', step: 0.06 }, buzz: [25, 50, 45] },
  hotDice: { tune: { notes: [-2, 2, 5, 10, 14, 17, 22], voice: 'square', step: 0.045 }, buzz: [20, 30, 20, 30, 40] },
  zilch: { tune: { notes: [-10, -11, -12, -19], voice: 'sawtooth', step: 0.13 }, buzz: [110] },
  win: { tune: { notes: [3, 7, 10, 15, 10, 15, 19], step: 0.12 }, buzz: [40, 60, 40, 60, 140] },
  yourTurn: { tune: { notes: [10, 15] }, buzz: [30] },
} as const;

export type Feeling = keyof typeof FEELINGS;

function give(sound: () => void, buzz: readonly number[], whileHidden = false): void {
  // Browsers allow neither until the page has been touched.
  if (!navigator.userActivation?.hasBeenActive || (document.hidden && !whileHidden)) return;
  if (hasVibration.value) navigator.vibrate?.([...buzz]);
  if (hasSound.value) sound();
}

export function feel(feeling: Feeling): void {
  const { tune, buzz } = FEELINGS[feeling];
  give(() => playTune(tune), buzz, feeling === 'yourTurn');
}

/** `settleMs` is when each die comes to rest. */
export function feelRoll(settleMs: readonly number[]): void {
  give(() => playRattle(settleMs), [12, 45, 8, 60, 6]);
}
