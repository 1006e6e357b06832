import { Player } from './player.js';

/** Makes the rolls that the rules force, and leaves every choice to a person. */
export class Human extends Player {
  readonly kind: string = 'human';

  protected chooseKeep(): 'ask' {
    return 'ask';
  }

  protected decide(): 'ask' {
    return 'ask';
  }

  protected override takesOver(): 'ask' {
    return 'ask';
  }
}
