//! Every way to fill one quadrant on a given set of columns, filed under the rows that it uses.

use std::ops::Range;

use super::cases::Case;
use super::cut::{Cut, word};
use super::subset::{Subset, subsets};
use super::symmetry::{Runs, is_upright, lean};
use crate::attacks::{Attacks, bits};
use crate::{Size, Square};

/// How many partial fillings there is room for between calls. A few
/// crowded quadrants of n = 22 need ten times as many, which is megabytes.
const ROOM_KEPT: usize = 1 << 15;

/// What a queen on a square adds to the word of her half.
pub(super) type WordOf = fn(&Cut, Square) -> u32;

/// Some queens in a quadrant. Each field is the sum of theirs.
#[derive(Clone, Copy, Default)]
struct Queens {
    word: u32,
    /// A bit for each of their diagonals that reaches the half's other quadrant.
    seam: u32,
    /// A bit for each of their diagonals that the case requires.
    required: u16,
    rows: u16,
    lean: i32,
}

impl Queens {
    #[inline]
    fn and(self, other: Self) -> Self {
        Self {
            word: self.word + other.word,
            seam: self.seam + other.seam,
            required: self.required + other.required,
            rows: self.rows + other.rows,
            lean: self.lean + other.lean,
        }
    }
}

struct Column {
    col: usize,
    /// Bit `r` is set if the square in row `r` is open.
    open: u32,
    /// A queen in each row of the board.
    queens: [Queens; Size::MAX],
}

/// One quadrant of a case.
#[derive(Default)]
pub(super) struct Quadrant {
    columns: Vec<Column>,
    rows: usize,
    required: u16,
    /// For each subset of the rows, its place among those of the same size.
    places: Vec<u16>,
    /// Room to work in: queens in the first columns, and what they attack in the next.
    partial: [Vec<(Queens, Attacks)>; 2],
}

impl Quadrant {
    pub fn prepare(&mut self, case: &Case, cut: &Cut, half: usize, side: usize, word_of: WordOf) {
        let (rows, required) = (&cut.rows[half], case.required[half][side]);
        self.rows = rows.len();
        self.required = (1 << required.count_ones()) - 1;
        self.columns.clear();
        for (j, &col) in cut.columns[side].iter().enumerate() {
            let mut column = Column { col, open: 0, queens: [Queens::default(); Size::MAX] };
            for (i, &row) in rows.iter().enumerate() {
                let square = Square::new(row, col);
                column.open |= (case.position.open(row) >> col & 1) << row;
                column.queens[row] = Queens {
                    word: word_of(cut, square),
                    seam: word(cut.seam(half), square),
                    required: word(required, square) as u16,
                    rows: 1 << i,
                    lean: lean(i, j),
                };
            }
            self.columns.push(column);
        }
        self.places.resize(1 << rows.len(), 0);
        for k in 0..=rows.len() {
            (0..).zip(subsets(rows.len(), k)).for_each(|(i, set)| self.places[set as usize] = i);
        }
    }

    /// Replaces `fillings` with those that use exactly these columns.
    #[inline(never)]
    pub fn fill(&mut self, columns: Subset, fillings: &mut Fillings) {
        self.place_queens(columns);
        let [complete, _] = &mut self.partial;
        complete.retain(|(queens, _)| queens.required == self.required);

        // A counting sort.
        let run_of = |queens: &Queens| {
            let is_upright = is_upright(columns, queens.rows.into(), queens.lean, self.rows);
            2 * usize::from(self.places[usize::from(queens.rows)]) + usize::from(!is_upright)
        };
        let Fillings { starts, words, seams } = fillings;
        starts.clear();
        starts.resize(2 * subsets(self.rows, columns.count_ones() as usize).count() + 1, 0);
        complete.iter().for_each(|(queens, _)| starts[run_of(queens)] += 1);
        (1..starts.len()).for_each(|run| starts[run] += starts[run - 1]);
        words.resize(complete.len() + Fillings::PADDING, 0);
        seams.resize(complete.len() + Fillings::PADDING, 0);
        for (queens, _) in complete.iter() {
            let start = &mut starts[run_of(queens)];
            *start -= 1;
            (words[*start as usize], seams[*start as usize]) = (queens.word, queens.seam);
        }

        for partial in &mut self.partial {
            partial.clear();
            partial.shrink_to(ROOM_KEPT);
        }
    }

    /// Leaves in `self.partial[0]` every way to put a queen in each of these columns.
    #[inline(never)]
    fn place_queens(&mut self, columns: Subset) {
        let [partial, longer] = &mut self.partial;
        partial.clear();
        partial.push((Queens::default(), Attacks::NONE));
        let mut last_col = 0;
        for column in bits(columns).map(|j| &self.columns[j]) {
            let distance = column.col.abs_diff(last_col);
            longer.clear();
            for &(queens, attacks) in partial.iter() {
                let attacks = attacks.moved(distance);
                for row in bits(attacks.free(column.open)) {
                    longer.push((queens.and(column.queens[row]), attacks.with(1 << row)));
                }
            }
            std::mem::swap(partial, longer);
            last_col = column.col;
        }
    }
}

/// For each subset of the rows, in increasing order, a run of upright
/// fillings and a run of sideways ones.
#[derive(Default)]
pub(super) struct Fillings {
    starts: Vec<u32>,
    pub words: Vec<u32>,
    pub seams: Vec<u32>,
}

impl Fillings {
    /// So that four at a time can be read from any run.
    const PADDING: usize = 3;

    /// For each subset of the rows, where these runs lie in `words` and `seams`.
    #[inline]
    pub fn by_rows(&self, runs: &Runs) -> impl DoubleEndedIterator<Item = Range<usize>> {
        let start = |run: usize| self.starts[run] as usize;
        (0..self.starts.len() / 2).map(move |i| start(2 * i + runs.start)..start(2 * i + runs.end))
    }
}
