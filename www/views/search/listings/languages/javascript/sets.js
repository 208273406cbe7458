// N-Queens by backtracking, with sets of the lines taken.

const n = 8; // @size
// @begin leetcode
const found = [];
const queens = []; // the column of the queen in each row
// A diagonal keeps row - col, and an anti-diagonal row + col.
const cols = new Set();
const diags = new Set();
const antis = new Set();

// @begin shown
function solve(row) { // @start
  if (row === n) { // @base
    found.push([...queens]); // @solution
    return; // @base-return
  }
  for (let col = 0; col < n; col++) { // @loop
    const diag = row - col; // @test
    const anti = row + col; // @test
    if (cols.has(col) // @column
        || diags.has(diag) // @diagonal
        || antis.has(anti)) // @anti-diagonal
      continue; // @reject
    queens.push(col); // choose @place
    cols.add(col); // @place
    diags.add(diag); // @place
    antis.add(anti); // @place
    solve(row + 1);   // explore @call
    queens.pop();     // unchoose @remove
    cols.delete(col); // @remove
    diags.delete(diag); // @remove
    antis.delete(anti); // @remove
  }
} // @return
// @end shown

solve(0);
// @end leetcode
for (const solution of found) {
  console.log(`[${solution.join(", ")}]`);
}
console.log(`Solutions: ${found.length}`);
