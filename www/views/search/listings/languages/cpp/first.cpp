// N-Queens by backtracking, stopping at the first solution.

#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int n = 8; // @size
vector<string> board(n, string(n, '.'));

// @begin shown
bool isSafe(int row, int col) { // @test
  for (int r = row - 1; r >= 0; r--) // @column-loop
    if (board[r][col] == 'Q') return false; // @column
  for (int r = row - 1, c = col - 1; // @diagonal-loop
      r >= 0 && c >= 0; r--, c--) // @diagonal-loop
    if (board[r][c] == 'Q') return false; // @diagonal
  for (int r = row - 1, c = col + 1; // @anti-diagonal-loop
      r >= 0 && c < n; r--, c++) // @anti-diagonal-loop
    if (board[r][c] == 'Q') return false; // @anti-diagonal
  return true; // @safe
}

bool solve(int row) { // @start
  if (row == n) // @base
    return true; // @solution @base-return
  for (int col = 0; col < n; col++) { // @loop
    if (!isSafe(row, col)) continue; // @test @reject
    board[row][col] = 'Q'; // choose @place
    if (solve(row + 1))    // explore @call
      return true; // @true
    board[row][col] = '.'; // unchoose @remove
  }
  return false; // @false @return
}
// @end shown

int main() {
  if (solve(0)) {
    for (const string& squares : board) cout << squares << '\n';
  } else {
    cout << "No solution\n";
  }
  return 0;
}
