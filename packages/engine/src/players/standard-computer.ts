import { Computer } from './computer.js';
import { DEFAULT_NAMES } from './kinds.js';
import type { Turn } from './turn.js';

export class StandardComputer extends Computer {
  override readonly kind: string = 'standard';

  constructor(name: string = DEFAULT_NAMES.standard) {
    super(name);
  }

  protected rollsOn({ dice }: Turn): boolean {
    return dice >= 3;
  }
}
