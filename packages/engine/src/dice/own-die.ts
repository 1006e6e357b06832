import { lowestTerms } from './weights.js';

/** The wild face, wherever faces are numbers. */
export const WILD = 0;

/** A kind of die that a seat may bring, as plain data. */
export interface OwnDie {
  readonly name: string;
  /** For the faces 1 to 6. */
  readonly weights: readonly number[];
  /** Its 1 is replaced by a wild face. */
  readonly wild: boolean;
}

/** A seat's dice: one for each place in a full hand. */
export type OwnDice = readonly OwnDie[];

export const ORDINARY: OwnDie = Object.freeze({
  name: 'ordinary',
  weights: Object.freeze([1, 1, 1, 1, 1, 1]),
  wild: false,
});

export function formatWeights({ weights, wild }: Omit<OwnDie, 'name'>): string {
  return `${weights.join('/')}${wild ? '/wild' : ''}`;
}

/** The same for dice that roll alike, whatever they are called. */
export function likenessOf({ weights, wild }: OwnDie): string {
  return formatWeights({ weights: lowestTerms(weights), wild });
}

export function isFair({ weights, wild }: OwnDie): boolean {
  return !wild && weights.every((weight) => weight === weights[0]);
}

/** The same for sets that roll alike, place by place. Ordinary dice give no text. */
export function likenessOfSet(dice: OwnDice | undefined): string {
  return dice?.map(likenessOf).join() ?? '';
}

/** For each place in a set, the first place that has a like die. */
export function kindsOf(dice: OwnDice): number[] {
  const likenesses = dice.map(likenessOf);
  return likenesses.map((likeness) => likenesses.indexOf(likeness));
}

/** Whether it can matter which of these dice are rolled. */
export function hasUnlikeDice(dice: OwnDice | undefined): boolean {
  return new Set(dice?.map(likenessOf)).size > 1;
}

/** A die's weights by the face that it shows, from the wild face up. */
export function weightsByFace({ weights, wild }: OwnDie): number[] {
  const [first = 0, ...others] = weights;
  return wild ? [first, 0, ...others] : [0, first, ...others];
}

/** A face as it is written. */
export function faceName(face: number): string {
  return face === WILD ? 'w' : String(face);
}
