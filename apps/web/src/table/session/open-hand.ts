import type { GameState, Hand, Rules } from '@zilch-dice/engine';
import { offerOf, roomLeft } from '@zilch-dice/engine/play';
import { capitalise, describeTriple, t } from '@zilch-dice/engine/wording';
import { sayFaces } from '../../ui/die.js';

/** A hand that may have an open triple. */
export interface OpenHand {
  readonly hand: Pick<Hand, 'triple' | 'size'>;
  /** The triple is open only to someone who takes over. */
  readonly isOffered?: boolean;
  /** The points that the turn may still add, short of an exact target. */
  readonly room?: number;
}

/** The hand that a state's roll is made with, or else the one on offer. */
export function openHandOf(state: GameState): OpenHand {
  const offer = offerOf(state);
  return { hand: offer?.hand ?? state.hand, isOffered: offer !== null, room: roomLeft(state) - (offer?.points ?? 0) };
}

/** What one more die adds. */
export function describeGain(rules: Rules, { hand, isOffered, room }: OpenHand): string | null {
  const gain = describeTriple(rules, hand, room);
  return gain && (isOffered ? t('After a take-over, {gain}', { gain }) : capitalise(gain));
}

/** An open triple, for a screen reader. Null if there is none that a die could add to. */
export function sayTriple(rules: Rules, open: OpenHand): string | null {
  const gain = describeGain(rules, open);
  return gain && t('Open: {faces}. {gain}.', { faces: sayFaces(open.hand.triple ?? []), gain });
}
