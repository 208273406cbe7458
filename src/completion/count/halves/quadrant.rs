//! Lists every way to fill a quadrant on a given set of columns, a whole column at a time.

use super::cases::Case;
use super::cut::{Cut, Diagonals, each, through};
use super::fillings::{Filling, Fillings};
use crate::attacks::bits;
use crate::{Attacks, Fuel, Size, Square};

/// Placing a queen, and filing her filling, takes as long as this many plain nodes.
const QUEEN_COST: u64 = 2;

/// Some queens in a quadrant. Each field is the union of theirs.
#[derive(Clone, Copy, Default)]
struct Queens {
    word: u32,
    seam: u32,
    /// Their rows, by their numbers among the half's.
    rows: u16,
    /// A bit for each of their diagonals that the case requires.
    required: u16,
}

impl Queens {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self {
            word: self.word | other.word,
            seam: self.seam | other.seam,
            rows: self.rows | other.rows,
            required: self.required | other.required,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Column {
    /// Bit `r` is set if its square in row `r` is open.
    open: u32,
    /// A queen in each of those rows.
    queens: [Queens; Size::MAX],
}

/// One half of a case, whose columns make its two quadrants.
pub(super) struct Quadrants {
    columns: Vec<Column>,
    rows: u32,
    /// By side, the [`Queens::required`] of a filling.
    required: [u16; 2],
    /// For each set of rows, its [`Filling::run`].
    run_of: Vec<u16>,
    /// Room to work in: queens in the first columns, and in one more, with what they attack.
    partial: [Vec<(Queens, Attacks)>; 2],
    complete: Vec<Filling>,
}

impl Quadrants {
    pub fn new(case: &Case, cut: &Cut, half: usize) -> Self {
        let (crossing, seam) = (cut.crossing(), cut.seam(half));
        let mut columns = vec![Column::default(); case.position.size().get()];
        for (side, required) in case.required[half].into_iter().enumerate() {
            for (number, row) in bits(cut.rows[half]).enumerate() {
                for col in bits(case.position.open(row) & cut.columns[side]) {
                    let square = Square::new(row, col);
                    columns[col].open |= 1 << row;
                    columns[col].queens[row] = Queens {
                        word: numbered(crossing, square),
                        seam: numbered(seam, square),
                        rows: 1 << number,
                        required: numbered(required, square) as u16,
                    };
                }
            }
        }
        let rows = cut.rows[half].count_ones();
        Self {
            columns,
            rows,
            required: case.required[half].map(|required| (1 << required.count_ones()) - 1),
            run_of: runs_of_sets(rows),
            partial: Default::default(),
            complete: Vec::new(),
        }
    }

    /// Whether there are rows enough for these columns, and each has an open square.
    pub fn reaches(&self, columns: u32) -> bool {
        columns.count_ones() <= self.rows && bits(columns).all(|col| self.columns[col].open != 0)
    }

    /// The fillings of these columns of one side, if there are any.
    #[inline(never)]
    pub fn list(&mut self, side: usize, columns: u32, fuel: &mut Fuel) -> Option<Fillings> {
        self.place_queens(columns, fuel);
        self.complete.clear();
        for (queens, _) in &self.partial[0] {
            if queens.required == self.required[side] {
                let run = self.run_of[usize::from(queens.rows)].into();
                self.complete.push(Filling { word: queens.word, seam: queens.seam, run });
            }
        }
        let last_rows = (1 << self.rows) - (1 << (self.rows - columns.count_ones()));
        let runs = usize::from(self.run_of[last_rows]) + 1;
        (!self.complete.is_empty()).then(|| Fillings::new(&self.complete, runs))
    }

    /// Leaves in `self.partial[0]` every way to put a queen in each of these columns.
    #[inline(never)]
    fn place_queens(&mut self, columns: u32, fuel: &mut Fuel) {
        let [partial, longer] = &mut self.partial;
        partial.clear();
        partial.push((Queens::default(), Attacks::NONE));
        let mut last_col = 0;
        for col in bits(columns) {
            let column = &self.columns[col];
            longer.clear();
            for &(queens, attacks) in partial.iter() {
                let attacks = attacks.moved(col - last_col);
                for row in bits(attacks.free(column.open)) {
                    longer.push((queens.and(column.queens[row]), attacks.with(1 << row)));
                }
            }
            std::mem::swap(partial, longer);
            last_col = col;
            fuel.burn(QUEEN_COST * partial.len() as u64);
        }
    }
}

/// Gives each of at most 32 `diagonals` a bit, and sets those that pass through `square`.
#[inline(always)]
fn numbered(diagonals: Diagonals, square: Square) -> u32 {
    each(diagonals & through(square)).map(|one| 1 << (diagonals & (one - 1)).count_ones()).sum()
}

/// For each set of so many rows, how many lesser sets have its size.
fn runs_of_sets(rows: u32) -> Vec<u16> {
    let mut of_each_size = [0; Size::MAX];
    let number = |set: u32| {
        let before = &mut of_each_size[set.count_ones() as usize];
        std::mem::replace(before, *before + 1)
    };
    (0..1 << rows).map(number).collect()
}
