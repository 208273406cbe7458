// N-Queens by backtracking, with sets of the lines taken.

import java.util.*;

class NQueens {
    // @begin leetcode
    int n;
    List<List<Integer>> found;
    // The column of the queen in each row.
    LinkedList<Integer> queens = new LinkedList<>();
    // A diagonal keeps row - col, and an anti-diagonal row + col.
    Set<Integer> cols = new HashSet<>();
    Set<Integer> diags = new HashSet<>();
    Set<Integer> antis = new HashSet<>();

    // @begin shown
    void solve(int row) { // @start
        if (row == n) { // @base
            found.add(new ArrayList<>(queens)); // @solution
            return; // @base-return
        }
        for (int col = 0; col < n; col++) { // @loop
            int diag = row - col; // @test
            int anti = row + col; // @test
            if (cols.contains(col) // @column
                    || diags.contains(diag) // @diagonal
                    || antis.contains(anti)) // @anti-diagonal
                continue; // @reject
            queens.add(col);     // choose @place
            cols.add(col); // @place
            diags.add(diag); // @place
            antis.add(anti); // @place
            solve(row + 1);      // explore @call
            queens.removeLast(); // unchoose @remove
            cols.remove(col); // @remove
            diags.remove(diag); // @remove
            antis.remove(anti); // @remove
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
