// The baseline for large boards: bitmask backtracking, row by row, in plain JavaScript.

/**
 * Its stack is typed arrays, since a recursive call would box every mask of more than 31 bits.
 * @param {number} n
 * @param {number} wanted
 */
export function firstSolutions(n, wanted) {
  const wholeRow = -1 >>> (32 - n);
  const untried = new Int32Array(n + 1);
  const queens = new Int32Array(n);
  const columns = new Int32Array(n + 1);
  const diagonals = new Int32Array(n + 1);
  const antis = new Int32Array(n + 1);
  const found = [];
  untried[0] = wholeRow;
  let row = 0;
  while (row >= 0 && found.length < wanted) {
    if (untried[row] === 0) {
      row--;
      continue;
    }
    const queen = untried[row] & -untried[row];
    untried[row] ^= queen;
    queens[row] = queen;
    columns[row + 1] = columns[row] | queen;
    diagonals[row + 1] = (diagonals[row] | queen) << 1;
    antis[row + 1] = (antis[row] | queen) >>> 1;
    row++;
    untried[row] = wholeRow & ~(columns[row] | diagonals[row] | antis[row]);
    if (row === n) found.push(Array.from(queens, (bit) => 31 - Math.clz32(bit)));
  }
  return found;
}
