// N-Queens by backtracking, with a flag for each line.

const n = 8; // @size
// @begin leetcode
const found = [];
const queens = []; // the column of the queen in each row
// A diagonal keeps row - col, and an anti-diagonal row + col.
// Adding n - 1 keeps the index of a diagonal from being negative.
const cols = Array(n).fill(false);
const diags = Array(2 * n - 1).fill(false);
const antis = Array(2 * n - 1).fill(false);

// @begin shown
function solve(row) { // @start
  if (row === n) { // @base
    found.push([...queens]); // @solution
    return; // @base-return
  }
  for (let col = 0; col < n; col++) { // @loop
    const diag = row - col + n - 1; // @test
    const anti = row + col; // @test
    if (cols[col] // @column
        || diags[diag] // @diagonal
        || antis[anti]) // @anti-diagonal
      continue; // @reject
    queens.push(col); // choose @place
    cols[col] = true; // @place
    diags[diag] = antis[anti] = true; // @place
    solve(row + 1);   // explore @call
    queens.pop();     // unchoose @remove
    cols[col] = false; // @remove
    diags[diag] = antis[anti] = false; // @remove
  }
} // @return
// @end shown

solve(0);
// @end leetcode
for (const solution of found) {
  console.log(`[${solution.join(", ")}]`);
}
console.log(`Solutions: ${found.length}`);
