// N-Queens by backtracking, on a matrix of squares.

import java.util.*;

class NQueens {
    // @begin leetcode
    int n;
    List<List<String>> found;
    char[][] board;

    // @begin shown
    boolean isSafe(int row, int col) { // @test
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
            found.add(copyOfBoard()); // @solution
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

    List<String> copyOfBoard() {
        List<String> rows = new ArrayList<>();
        for (char[] squares : board) rows.add(new String(squares));
        return rows;
    }

    List<List<String>> findAll(int n) {
        this.n = n;
        found = new ArrayList<>();
        board = new char[n][n];
        for (char[] squares : board) Arrays.fill(squares, '.');
        solve(0);
        return found;
    }
    // @end leetcode

    public static void main(String[] args) {
        int n = 8; // @size
        List<List<String>> solutions = new NQueens().findAll(n);
        for (List<String> solution : solutions) {
            System.out.println(String.join("\n", solution) + "\n");
        }
        System.out.println("Solutions: " + solutions.size());
    }
}
