// N-Queens by backtracking, with a flag for each line.
#include <iostream>
#include <vector>

const int n = 8;
std::vector<int> queens;  // the column in each row
std::vector<bool> col_free(n, true);
std::vector<bool> diag_free(2 * n - 1, true);
std::vector<bool> anti_free(2 * n - 1, true);

bool is_safe(int row, int col) {
  return col_free[col]
      && diag_free[row - col + n - 1]
      && anti_free[row + col];
}

void set_free(int row, int col, bool flag) {
  col_free[col] = flag;
  diag_free[row - col + n - 1] = flag;
  anti_free[row + col] = flag;
}

void insert(int row, int col) {
  queens.push_back(col);
  set_free(row, col, false);
}

void remove(int row, int col) {
  queens.pop_back();
  set_free(row, col, true);
}

void print() {
  for (int row = 0; row < n; row++)
    std::cout << (row ? " " : "") << queens[row];
  std::cout << '\n';
}

void solve(int row) {  // @start
  if (row == n)
    return print();  // @solution
  for (int col = 0; col < n; col++) {
    if (!is_safe(row, col))  // @reject
      continue;
    insert(row, col);  // @place
    solve(row + 1);
    remove(row, col);  // @remove
  }
}

int main() { solve(0); }
