// The Rust engine as JavaScript sees it. No other file imports the generated glue.

export * from "#glue";

/**
 * Boards sent end to end, as one array each.
 * @param {Uint8Array} columns
 * @param {number} n
 */
export function splitBoards(columns, n) {
  return mapBoards(columns, n, (col) => col);
}

/**
 * Boards sent end to end, with each column replaced.
 * @template T
 * @param {Uint8Array} columns
 * @param {number} n
 * @param {(col: number) => T} replace
 * @returns {T[][]}
 */
export function mapBoards(columns, n, replace) {
  const boards = new Array(columns.length / n);
  for (let i = 0; i < boards.length; i++) {
    const board = new Array(n);
    for (let row = 0; row < n; row++) board[row] = replace(columns[i * n + row]);
    boards[i] = board;
  }
  return boards;
}

/**
 * Runs a job to its end.
 * @param {import("#glue").Job} job
 */
export function finish(job) {
  try {
    return job.run(Number.POSITIVE_INFINITY);
  } finally {
    job.free();
  }
}
