// N-Queens by backtracking, with a bit for each column.

#include <bitset>
#include <cstdint>
#include <iostream>
#include <vector>
using namespace std;

// @begin leetcode
int n;
vector<vector<int>> found;
vector<int> queens; // the column of the queen in each row
// Bit c of a mask stands for column c of the row being filled.
using Mask = uint32_t;
Mask full;

// @begin shown
void solve(int row, Mask cols, // @start
    Mask diags, Mask antis) { // @start
  if (row == n) { // @base
    found.push_back(queens); // @solution
    return; // @base-return
  }
  Mask free = ~(cols | diags | antis); // @column @diagonal @anti-diagonal
  free &= full; // @column @diagonal @anti-diagonal
  while (free != 0) { // @loop
    Mask bit = free & -free; // lowest 1 @pick
    free ^= bit; // @pick
    int col = bitset<32>(bit - 1).count(); // @pick
    queens.push_back(col); // choose @place
    solve(row + 1,         // explore @call
        cols | bit, // @call
        (diags | bit) << 1, // @call
        (antis | bit) >> 1); // @call
    queens.pop_back();     // unchoose @remove
  }
} // @return
// @end shown

vector<vector<int>> findAll(int size) {
  n = size;
  found.clear();
  full = UINT32_MAX >> (32 - n); // n ones, for n up to 32
  solve(0, 0, 0, 0);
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
