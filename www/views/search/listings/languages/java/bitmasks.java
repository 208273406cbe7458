// N-Queens by backtracking, with a bit for each column.

import java.util.*;

class NQueens {
    // @begin leetcode
    int n;
    List<List<Integer>> found;
    // The column of the queen in each row.
    LinkedList<Integer> queens = new LinkedList<>();
    // Bit c of a mask stands for column c of the row being filled.
    int full;

    // @begin shown
    void solve(int row, // @start
            int cols, int diags, int antis) { // @start
        if (row == n) { // @base
            found.add(new ArrayList<>(queens)); // @solution
            return; // @base-return
        }
        int free = ~(cols | diags | antis); // @column @diagonal @anti-diagonal
        free &= full; // @column @diagonal @anti-diagonal
        while (free != 0) { // @loop
            int bit = free & -free; // lowest 1 @pick
            free ^= bit; // @pick
            int col = Integer.bitCount(bit - 1); // @pick
            queens.add(col);     // choose @place
            solve(row + 1,       // explore @call
                    cols | bit, // @call
                    (diags | bit) << 1, // @call
                    (antis | bit) >>> 1); // @call
            queens.removeLast(); // unchoose @remove
        }
    } // @return
    // @end shown

    List<List<Integer>> findAll(int n) {
        this.n = n;
        found = new ArrayList<>();
        full = -1 >>> (32 - n); // n ones, for n up to 32
        solve(0, 0, 0, 0);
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
