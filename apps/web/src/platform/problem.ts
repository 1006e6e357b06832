/** A reason that the app itself has worded for a player. */
export class Problem extends Error {
  override readonly name = 'Problem';
}
