// N-Queens by backtracking, with sets of the lines taken.

#include <iostream>
#include <unordered_set>
#include <vector>
using namespace std;

// @begin leetcode
int n;
vector<vector<int>> found;
vector<int> queens; // the column of the queen in each row
// A diagonal keeps row - col, and an anti-diagonal row + col.
unordered_set<int> cols, diags, antis;

// @begin shown
void solve(int row) { // @start
  if (row == n) { // @base
    found.push_back(queens); // @solution
    return; // @base-return
  }
  for (int col = 0; col < n; col++) { // @loop
    int diag = row - col; // @test
    int anti = row + col; // @test
    if (cols.count(col) // @column
        || diags.count(diag) // @diagonal
        || antis.count(anti)) // @anti-diagonal
      continue; // @reject
    queens.push_back(col); // choose @place
    cols.insert(col); // @place
    diags.insert(diag); // @place
    antis.insert(anti); // @place
    solve(row + 1);        // explore @call
    queens.pop_back();     // unchoose @remove
    cols.erase(col); // @remove
    diags.erase(diag); // @remove
    antis.erase(anti); // @remove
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
