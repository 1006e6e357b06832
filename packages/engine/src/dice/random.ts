export interface Random {
  /** A whole number from 0 to `count` − 1, each equally likely. The engine's counts are at most 6⁶. */
  below(count: number): number;
}
