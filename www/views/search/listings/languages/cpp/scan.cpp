// N-Queens by backtracking, comparing with each earlier queen.

#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

// @begin leetcode
int n;
vector<vector<int>> found;
vector<int> queens; // the column of the queen in each row

// @begin shown
bool isSafe(int row, int col) { // @test
  for (int r = 0; r < row; r++) { // @test
    int c = queens[r]; // @test
    if (c == col // @column
        || abs(c - col) == row - r) // @diagonal @anti-diagonal
      return false; // @reject
  }
  return true; // @safe
}

void solve(int row) { // @start
  if (row == n) { // @base
    found.push_back(queens); // @solution
    return; // @base-return
  }
  for (int col = 0; col < n; col++) { // @loop
    if (!isSafe(row, col)) continue; // @test @reject
    queens.push_back(col); // choose @place
    solve(row + 1);        // explore @call
    queens.pop_back();     // unchoose @remove
  }
} // @return
// @end shown

vector<vector<int>> findAll(int size) {
  n = size;
  found.clear();
  solve(0);
  return found;
}
// @end leetcode

int main() {
  vector<vector<int>> solutions = findAll(8); // @size
  for (const vector<int>& solution : solutions) {
    cout << '[' << solution[0];
    for (size_t row = 1; row < solution.size(); row++) cout << ", " << solution[row];
    cout << "]\n";
  }
  cout << "Solutions: " << solutions.size() << '\n';
  return 0;
}
