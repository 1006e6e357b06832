export type ErrorCode =
  | 'BAD_DICE'
  | 'BAD_NUMBER'
  | 'BAD_SEED'
  | 'BAD_PLAYERS'
  | 'BAD_RULES'
  | 'BAD_POSITION'
  | 'BAD_SAVE'
  | 'NEWER_SAVE'
  | 'ILLEGAL_ACTION'
  | 'ILLEGAL_KEEP'
  | 'CANNOT_BANK'
  | 'CANNOT_UNDO'
  | 'CANNOT_SOLVE';

/** All that the engine throws. The message is fit to show to a player; the call that threw changed nothing. */
export class ZilchError extends Error {
  override readonly name = 'ZilchError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
