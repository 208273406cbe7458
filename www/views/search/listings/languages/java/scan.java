// N-Queens by backtracking, comparing with each earlier queen.

import java.util.*;

class NQueens {
    // @begin leetcode
    int n;
    List<List<Integer>> found;
    // The column of the queen in each row.
    LinkedList<Integer> queens = new LinkedList<>();

    // @begin shown
    boolean isSafe(int row, int col) { // @test
        for (int r = 0; r < row; r++) { // @test
            int c = queens.get(r); // @test
            if (c == col // @column
                    || Math.abs(c - col) == row - r) // @diagonal @anti-diagonal
                return false; // @reject
        }
        return true; // @safe
    }

    void solve(int row) { // @start
        if (row == n) { // @base
            found.add(new ArrayList<>(queens)); // @solution
            return; // @base-return
        }
        for (int col = 0; col < n; col++) { // @loop
            if (!isSafe(row, col)) continue; // @test @reject
            queens.add(col);     // choose @place
            solve(row + 1);      // explore @call
            queens.removeLast(); // unchoose @remove
        }
    } // @return
    // @end shown

    List<List<Integer>> findAll(int n) {
        this.n = n;
        found = new ArrayList<>();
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
