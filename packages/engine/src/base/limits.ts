export const LIMITS = Object.freeze({
  seats: 8,
  dice: 6,
  nameLength: 40,
  rounds: 1000,
  target: 100_000,
  points: 1_000_000,
  zilchesInARow: 100,
  corrections: 500,
  rulesBytes: 64 * 1024,
  savedGameBytes: 20 * 1024 * 1024,
  warRounds: 10_000,
  sides: 1000,
  weight: 1000,
  kindsOfDice: 100,
  simulatedGames: 1_000_000_000,
});

/** Every figure in a set of rules is a multiple of this. */
export const FINEST_STEP = 5;
