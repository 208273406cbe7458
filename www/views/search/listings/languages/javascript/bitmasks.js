// N-Queens by backtracking, with a bit for each column.

const n = 8; // @size
// @begin leetcode
const found = [];
const queens = []; // the column of the queen in each row
// Bit c of a mask stands for column c of the row being filled.
const full = -1 >>> (32 - n); // n ones, for n up to 32

// @begin shown
function solve(row, cols, diags, antis) { // @start
  if (row === n) { // @base
    found.push([...queens]); // @solution
    return; // @base-return
  }
  let free = ~(cols | diags | antis); // @column @diagonal @anti-diagonal
  free &= full; // @column @diagonal @anti-diagonal
  while (free !== 0) { // @loop
    const bit = free & -free; // lowest 1 @pick
    free ^= bit; // @pick
    const col = 31 - Math.clz32(bit); // @pick
    queens.push(col); // choose @place
    solve(row + 1,    // explore @call
        cols | bit, // @call
        (diags | bit) << 1, // @call
        (antis | bit) >>> 1); // @call
    queens.pop();     // unchoose @remove
  }
} // @return
// @end shown

solve(0, 0, 0, 0);
// @end leetcode
for (const solution of found) {
  console.log(`[${solution.join(", ")}]`);
}
console.log(`Solutions: ${found.length}`);
