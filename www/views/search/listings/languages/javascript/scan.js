// N-Queens by backtracking, comparing with each earlier queen.

const n = 8; // @size
// @begin leetcode
const found = [];
const queens = []; // the column of the queen in each row

// @begin shown
function isSafe(row, col) { // @test
  for (let r = 0; r < row; r++) { // @test
    const c = queens[r]; // @test
    if (c === col // @column
        || Math.abs(c - col) === row - r) // @diagonal @anti-diagonal
      return false; // @reject
  }
  return true; // @safe
}

function solve(row) { // @start
  if (row === n) { // @base
    found.push([...queens]); // @solution
    return; // @base-return
  }
  for (let col = 0; col < n; col++) { // @loop
    if (!isSafe(row, col)) continue; // @test @reject
    queens.push(col); // choose @place
    solve(row + 1);   // explore @call
    queens.pop();     // unchoose @remove
  }
} // @return
// @end shown

solve(0);
// @end leetcode
for (const solution of found) {
  console.log(`[${solution.join(", ")}]`);
}
console.log(`Solutions: ${found.length}`);
