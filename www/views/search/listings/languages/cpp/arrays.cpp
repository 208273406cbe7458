// N-Queens by backtracking, with a flag for each line.

#include <iostream>
#include <vector>
using namespace std;

// @begin leetcode
int n;
vector<vector<int>> found;
vector<int> queens; // the column of the queen in each row
// A diagonal keeps row - col, and an anti-diagonal row + col.
// Adding n - 1 keeps the index of a diagonal from being negative.
vector<bool> cols, diags, antis;

// @begin shown
void solve(int row) { // @start
  if (row == n) { // @base
    found.push_back(queens); // @solution
    return; // @base-return
  }
  for (int col = 0; col < n; col++) { // @loop
    int diag = row - col + n - 1; // @test
    int anti = row + col; // @test
    if (cols[col] // @column
        || diags[diag] // @diagonal
        || antis[anti]) // @anti-diagonal
      continue; // @reject
    queens.push_back(col); // choose @place
    cols[col] = true; // @place
    diags[diag] = antis[anti] = true; // @place
    solve(row + 1);        // explore @call
    queens.pop_back();     // unchoose @remove
    cols[col] = false; // @remove
    diags[diag] = antis[anti] = false; // @remove
  }
} // @return
// @end shown

vector<vector<int>> findAll(int size) {
  n = size;
  found.clear();
  cols.assign(n, false);
  diags.assign(2 * n - 1, false);
  antis.assign(2 * n - 1, false);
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
