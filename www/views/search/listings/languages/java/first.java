// N-Queens by backtracking, stopping at the first solution.

import java.util.*;

class NQueens {
    int n;
    char[][] board;

    NQueens(int n) {
        this.n = n;
        board = new char[n][n];
        for (char[] squares : board) Arrays.fill(squares, '.');
    }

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

    boolean solve(int row) { // @start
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

    public static void main(String[] args) {
        int n = 8; // @size
        NQueens puzzle = new NQueens(n);
        if (puzzle.solve(0)) {
            for (char[] squares : puzzle.board) System.out.println(squares);
        } else {
            System.out.println("No solution");
        }
    }
}
