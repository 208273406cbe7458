// N-Queens by backtracking, with a bit for each column.

// @begin leetcode
struct Search {
    n: usize,
    found: Vec<Vec<u32>>,
    /// The column of the queen in each row.
    queens: Vec<u32>,
    /// Bit c of a mask stands for column c of the row being filled.
    full: u32,
}

impl Search {
    // @begin shown
    fn solve(&mut self, row: usize, // @start
            cols: u32, diags: u32, antis: u32) { // @start
        if row == self.n { // @base
            self.found.push(self.queens.clone()); // @solution
            return; // @base-return
        }
        let mut free = !(cols | diags | antis); // @column @diagonal @anti-diagonal
        free &= self.full; // @column @diagonal @anti-diagonal
        while free != 0 { // @loop
            let bit = free & free.wrapping_neg(); // @pick
            free ^= bit; // @pick
            let col = bit.trailing_zeros(); // @pick
            self.queens.push(col); // choose @place
            self.solve(row + 1,    // explore @call
                    cols | bit, // @call
                    (diags | bit) << 1, // @call
                    (antis | bit) >> 1); // @call
            self.queens.pop();     // unchoose @remove
        }
    } // @return
    // @end shown
}

fn find_all(n: usize) -> Vec<Vec<u32>> {
    let full = u32::MAX >> (32 - n); // n ones, for n up to 32
    let mut search = Search { n, found: Vec::new(), queens: Vec::new(), full };
    search.solve(0, 0, 0, 0);
    search.found
}
// @end leetcode

fn main() {
    let n = 8; // @size
    let solutions = find_all(n);
    for solution in &solutions {
        println!("{solution:?}");
    }
    println!("Solutions: {}", solutions.len());
}
