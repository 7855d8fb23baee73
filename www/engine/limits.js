/** The limit of each operation, mostly its largest n. A test checks that Rust has the same limits. */
export const MAX = Object.freeze({
  listed: 32,
  counted: 21,
  indexed: 17,
  traced: 12,
  repaired: 64,
  compared: 32,
  checked: 12,
  puzzle: 16,
  drawn: 64,
  huge: 1_000_000,
  boards: 400_000,
  text: 16 * 2 ** 20,
  seed: 2 ** 32 - 1,
  workers: 64,
});

/** Smaller boards have too few solutions to make puzzles of. */
export const MIN_PUZZLE = 5;
