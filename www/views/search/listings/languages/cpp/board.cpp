// N-Queens by backtracking, on a matrix of squares.

#include <iostream>
#include <string>
#include <vector>
using namespace std;

// @begin leetcode
int n;
vector<vector<string>> found;
vector<string> board;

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

void solve(int row) { // @start
  if (row == n) { // @base
    found.push_back(board); // @solution
    return; // @base-return
  }
  for (int col = 0; col < n; col++) { // @loop
    if (!isSafe(row, col)) continue; // @test @reject
    board[row][col] = 'Q'; // choose @place
    solve(row + 1);        // explore @call
    board[row][col] = '.'; // unchoose @remove
  }
} // @return
// @end shown

vector<vector<string>> findAll(int size) {
  n = size;
  found.clear();
  board.assign(n, string(n, '.'));
  solve(0);
  return found;
}
// @end leetcode

int main() {
  vector<vector<string>> solutions = findAll(8); // @size
  for (const vector<string>& solution : solutions) {
    for (const string& squares : solution) cout << squares << '\n';
    cout << '\n';
  }
  cout << "Solutions: " << solutions.size() << '\n';
  return 0;
}
