// N-Queens by backtracking, with a flag for each line.

import java.util.*;

class NQueens {
    // @begin leetcode
    int n;
    List<List<Integer>> found;
    // The column of the queen in each row.
    LinkedList<Integer> queens = new LinkedList<>();
    // A diagonal keeps row - col, and an anti-diagonal row + col.
    // Adding n - 1 keeps the index of a diagonal from being negative.
    boolean[] cols, diags, antis;

    // @begin shown
    void solve(int row) { // @start
        if (row == n) { // @base
            found.add(new ArrayList<>(queens)); // @solution
            return; // @base-return
        }
        for (int col = 0; col < n; col++) { // @loop
            int diag = row - col + n - 1; // @test
            int anti = row + col; // @test
            if (cols[col] // @column
                    || diags[diag] // @diagonal
                    || antis[anti]) // @anti-diagonal
                continue; // @reject
            queens.add(col);     // choose @place
            cols[col] = true; // @place
            diags[diag] = antis[anti] = true; // @place
            solve(row + 1);      // explore @call
            queens.removeLast(); // unchoose @remove
            cols[col] = false; // @remove
            diags[diag] = antis[anti] = false; // @remove
        }
    } // @return
    // @end shown

    List<List<Integer>> findAll(int n) {
        this.n = n;
        found = new ArrayList<>();
        cols = new boolean[n];
        diags = new boolean[2 * n - 1];
        antis = new boolean[2 * n - 1];
        solve(0);
        return found;
    }
    // @end leetcode

    public static void main(String[] args) {
        int n = 8; // @size
        List<List<Integer>> solutions = new NQueens().findAll(n);
        for (List<Integer> solution : solutions) {
            System.out.println(solution);
        }
        System.out.println("Solutions: " + solutions.size());
    }
}
