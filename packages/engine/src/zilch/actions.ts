/** Everything that can be done in a game. A game's setup and its list of these are the whole game. */
export type Action =
  /** A person with real dice gives `dice`; otherwise the game rolls, and records them here. */
  | { readonly type: 'roll'; readonly dice?: readonly number[] }
  | { readonly type: 'keep'; readonly dice: readonly number[] }
  | { readonly type: 'bank' }
  /** With real dice: a whole turn as the points that it banked, or 0 for a zilch, which may also end a begun turn. */
  | { readonly type: 'result'; readonly points: number }
  /** The answer to "another round?". */
  | { readonly type: 'continue' }
  | { readonly type: 'stop' };
