import { Die, type DieKind } from './die.js';

/** Shows the higher of two fair rolls. */
export class LoadedDie extends Die {
  override readonly kind: DieKind = 'loaded';

  override roll(): number {
    this.turnTo(Math.max(super.roll(), super.roll()));
    return this.face;
  }

  override chances(): number[] {
    return Array.from({ length: this.sides }, (_, index) => (2 * index + 1) / this.sides ** 2);
  }
}
