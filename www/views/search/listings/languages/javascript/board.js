// N-Queens by backtracking, on a matrix of squares.

const n = 8; // @size
// @begin leetcode
const found = [];
const board = Array.from({ length: n }, () => Array(n).fill("."));

// @begin shown
function isSafe(row, col) { // @test
  for (let r = row - 1; r >= 0; r--) // @column-loop
    if (board[r][col] === "Q") return false; // @column
  for (let r = row - 1, c = col - 1; // @diagonal-loop
      r >= 0 && c >= 0; r--, c--) // @diagonal-loop
    if (board[r][c] === "Q") return false; // @diagonal
  for (let r = row - 1, c = col + 1; // @anti-diagonal-loop
      r >= 0 && c < n; r--, c++) // @anti-diagonal-loop
    if (board[r][c] === "Q") return false; // @anti-diagonal
  return true; // @safe
}

function solve(row) { // @start
  if (row === n) { // @base
    found.push(structuredClone(board)); // @solution
    return; // @base-return
  }
  for (let col = 0; col < n; col++) { // @loop
    if (!isSafe(row, col)) continue; // @test @reject
    board[row][col] = "Q"; // choose @place
    solve(row + 1);        // explore @call
    board[row][col] = "."; // unchoose @remove
  }
} // @return
// @end shown

solve(0);
// @end leetcode
for (const solution of found) {
  for (const squares of solution) console.log(squares.join(""));
  console.log();
}
console.log(`Solutions: ${found.length}`);
