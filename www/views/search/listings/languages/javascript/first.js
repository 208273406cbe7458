// N-Queens by backtracking, stopping at the first solution.

const n = 8; // @size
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
  if (row === n) // @base
    return true; // @solution @base-return
  for (let col = 0; col < n; col++) { // @loop
    if (!isSafe(row, col)) continue; // @test @reject
    board[row][col] = "Q"; // choose @place
    if (solve(row + 1))    // explore @call
      return true; // @true
    board[row][col] = "."; // unchoose @remove
  }
  return false; // @false @return
}
// @end shown

if (solve(0)) {
  for (const squares of board) console.log(squares.join(""));
} else {
  console.log("No solution");
}
