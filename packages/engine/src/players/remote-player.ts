import { Human } from './human.js';

/** Holds the seat of a computer whose choices arrive as actions: Opal in a worker, or a class that is not loaded. */
export class RemotePlayer extends Human {
  override readonly kind: string;

  constructor(name: string, kind: string) {
    super(name);
    this.kind = kind;
  }
}
