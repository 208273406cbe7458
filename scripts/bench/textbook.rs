//! The baseline for `solveNQueens`: the usual solver, with three boolean arrays.
//! Prints the number of solutions for n = 13 and the milliseconds that they took.

struct Solver {
    n: usize,
    columns: Vec<bool>,
    diagonals: Vec<bool>,
    anti_diagonals: Vec<bool>,
    board: Vec<Vec<u8>>,
    solutions: Vec<Vec<String>>,
}

impl Solver {
    fn solve(&mut self, row: usize) {
        if row == self.n {
            let rows = self.board.iter().map(|row| String::from_utf8_lossy(row).into_owned());
            return self.solutions.push(rows.collect());
        }
        for col in 0..self.n {
            let diagonal = row + self.n - 1 - col;
            if !self.columns[col] && !self.diagonals[diagonal] && !self.anti_diagonals[row + col] {
                self.set(row, col, true);
                self.solve(row + 1);
                self.set(row, col, false);
            }
        }
    }

    fn set(&mut self, row: usize, col: usize, queen: bool) {
        self.columns[col] = queen;
        self.diagonals[row + self.n - 1 - col] = queen;
        self.anti_diagonals[row + col] = queen;
        self.board[row][col] = if queen { b'Q' } else { b'.' };
    }
}

fn main() {
    let n = std::hint::black_box(13);
    let start = std::time::Instant::now();
    let mut solver = Solver {
        n,
        columns: vec![false; n],
        diagonals: vec![false; 2 * n],
        anti_diagonals: vec![false; 2 * n],
        board: vec![vec![b'.'; n]; n],
        solutions: Vec::new(),
    };
    solver.solve(0);
    println!("{} {}", solver.solutions.len(), start.elapsed().as_secs_f64() * 1000.0);
}
