// What a table sounds and feels like, and what a screen reader hears of it.

import type { Rules, TableUpdate } from '@zilch-dice/engine';
import { victorsOf } from '@zilch-dice/engine/play';
import { scaleOf } from '@zilch-dice/engine/rules';
import { describeEvent } from '@zilch-dice/engine/text';
import { joinSentences } from '@zilch-dice/engine/wording';
import { announce } from '../../platform/messages.js';
import type { Feeling } from '../../ui/feedback.js';
import { openHandOf, sayTriple } from './open-hand.js';

const EVENTS_SPOKEN = 16;

/** Whether a bank gets a moment of its own. */
export function isBigBank(rules: Rules, points: number): boolean {
  return points >= 1000 * scaleOf(rules);
}

/** The one thing in an update that most deserves a sound. */
export function feelingOf({ before, view, events }: TableUpdate, seatsHere: readonly number[]): Feeling | null {
  const ends = events.some(({ type }) => type === 'end');
  if (ends && victorsOf(view.state).some((seat) => seatsHere.includes(seat))) return 'win';
  if (before.waitsFor === 'elsewhere' && view.waitsFor === 'here') return 'yourTurn';
  const last = events.findLast(({ type }) => type === 'bank' || type === 'zilch' || type === 'keep');
  if (last?.type === 'bank') return isBigBank(view.state.rules, last.points) ? 'bigBank' : 'bank';
  if (last?.type === 'keep') return last.left === view.state.rules.dice ? 'hotDice' : null;
  return last ? 'zilch' : null;
}

export function speak({ view, events }: TableUpdate, you?: number): void {
  const sentences = events.slice(-EVENTS_SPOKEN).map((event) => describeEvent(event, view.state, you));
  if (sentences.length === 0) return;
  announce(joinSentences([...sentences, sayTriple(view.state.rules, openHandOf(view.state))]));
}
