//! How many solutions lie under each placement of the first four queens.
//!
//! With those counts, a number finds its subtree by binary search, and only
//! that subtree is walked: at n = 16, some 60,000 nodes out of a billion.

use std::task::Poll;

use wide::u16x8;

use crate::count::Labelled;
use crate::fuel::finish;
use crate::{
    Board, Direction, Error, Fuel, Position, Size, Solutions, Square, Symmetry, published,
};

/// The largest n that can have an [`Index`], which packs a board into 64 bits.
pub const MAX_INDEXED: usize = 16;

const PREFIX_ROWS: usize = 4;
const PREFIXES: usize = 1 << (4 * PREFIX_ROWS);
/// What one job of the counter costs at most, in nodes of backtracking.
const JOB_FUEL: u64 = 50_000;

/// Which solutions are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    /// Every solution.
    All,
    /// The smallest member of each class of symmetric solutions.
    Fundamental,
}

impl Among {
    /// Whether this solution is one of them.
    pub fn includes(self, board: &Board) -> bool {
        self == Self::All || board.is_fundamental()
    }
}

/// A queen's share of a board packed four bits to a row, with row 0 highest,
/// so that packed boards compare as boards do.
fn packed(Square { row, col }: Square) -> u64 {
    (col as u64) << (60 - 4 * row)
}

fn prefix_of(packed_board: u64) -> usize {
    (packed_board >> (64 - 4 * PREFIX_ROWS)) as usize
}

/// Numbers the solutions of one size, from 0.
///
/// ```
/// use nqueens::{Among, Index};
/// let index = Index::new(8)?;
/// let board = index.board_at(56, Among::All)?;
/// assert_eq!(board.columns(), [4, 6, 0, 2, 7, 5, 3, 1]);
/// assert_eq!(index.index_of(&board, Among::All), Some(56));
/// assert_eq!(index.total(Among::Fundamental), 12);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Index {
    size: Size,
    /// For each prefix, and one past the last: how many solutions come before it, by [`Among`].
    before: Vec<[u32; 2]>,
}

impl Index {
    /// Counts the subtrees, for an n up to [`MAX_INDEXED`].
    pub fn new(n: usize) -> Result<Self, Error> {
        let mut builder = IndexBuilder::new(n)?;
        finish(|fuel| builder.poll(fuel))
    }

    /// How many solutions there are.
    pub fn total(&self, among: Among) -> u64 {
        self.before(PREFIXES, among)
    }

    /// The solution with this index.
    pub fn board_at(&self, index: u64, among: Among) -> Result<Board, Error> {
        let none = Error::NoSolution { n: self.size.get() };
        Error::check("index", index, 0, self.total(among).checked_sub(1).ok_or(none)?)?;
        let prefix =
            self.before.partition_point(|before| u64::from(before[among as usize]) <= index) - 1;
        let within = index - self.before(prefix, among);
        Ok(self.subtree(prefix, among).nth(within as usize).expect("the subtree was counted"))
    }

    /// The index of `board`, if it is one of these solutions.
    pub fn index_of(&self, board: &Board, among: Among) -> Option<u64> {
        if board.size() != self.size {
            return None;
        }
        let prefix = prefix_of(board.queens().map(packed).sum());
        let within = self.subtree(prefix, among).position(|other| other == *board)?;
        Some(self.before(prefix, among) + within as u64)
    }

    fn before(&self, prefix: usize, among: Among) -> u64 {
        self.before[prefix][among as usize].into()
    }

    fn subtree(&self, prefix: usize, among: Among) -> impl Iterator<Item = Board> {
        let queen = |row| Square::new(row, prefix >> (4 * (PREFIX_ROWS - 1 - row)) & 15);
        let queens = (0..PREFIX_ROWS.min(self.size.get())).map(queen);
        let position = queens.fold(Position::empty(self.size), Position::with);
        Solutions::new(position, Direction::Forward).filter(move |board| among.includes(board))
    }
}

/// Builds an [`Index`] a little at a time. The fast counter meets about one
/// solution of each class, and all eight of its images are filed.
pub struct IndexBuilder {
    size: Size,
    counter: Labelled,
    next_job: usize,
    /// For each square, its share of the prefix of each of the eight images.
    prefixes: Vec<[u16x8; MAX_INDEXED]>,
    /// For each prefix, eight times its solutions, by [`Among`].
    eighths: Vec<[u32; 2]>,
}

impl IndexBuilder {
    /// Starts on an n up to [`MAX_INDEXED`].
    pub fn new(n: usize) -> Result<Self, Error> {
        let size = Size::at_most(n, MAX_INDEXED)?;
        let mut prefixes = vec![[u16x8::ZERO; MAX_INDEXED]; n];
        for square in (0..n * n).map(|i| Square::new(i / n, i % n)) {
            let images = Symmetry::ALL.map(|symmetry| symmetry.move_square(size, square));
            prefixes[square.row][square.col] =
                images.map(|image| prefix_of(packed(image)) as u16).into();
        }
        Ok(Self {
            size,
            counter: Labelled::new(size),
            next_job: 0,
            prefixes,
            eighths: vec![[0; 2]; PREFIXES + 1],
        })
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.next_job as f64 / self.counter.jobs().max(1) as f64
    }

    /// Works for as long as the fuel lasts.
    pub fn poll(&mut self, fuel: &mut Fuel) -> Poll<Result<Index, Error>> {
        while self.next_job < self.counter.jobs() {
            if fuel.is_spent() {
                return Poll::Pending;
            }
            fuel.burn(JOB_FUEL);
            self.run_job();
        }
        let mut sums = [0; 2];
        let running_total = |eighths: &[u32; 2]| {
            let before = sums;
            sums = [sums[0] + eighths[0] / 8, sums[1] + eighths[1] / 8];
            before
        };
        let before = self.eighths.iter().map(running_total).collect();
        let index = Index { size: self.size, before };
        published::confirm_solutions(self.size, index.total(Among::All))?;
        published::confirm_fundamental(self.size, index.total(Among::Fundamental))?;
        Poll::Ready(Ok(index))
    }

    fn run_job(&mut self) {
        self.counter.run(self.next_job, |columns, weight| {
            let shares = self.prefixes.iter().zip(columns);
            let shares = shares.map(|(row, &col)| row[usize::from(col) % MAX_INDEXED]);
            let prefixes = shares.fold(u16x8::ZERO, |sum, share| sum | share).to_array();
            let least = prefixes.into_iter().fold(u16::MAX, u16::min);
            let mut tied = 0;
            for prefix in prefixes {
                self.eighths[usize::from(prefix)][Among::All as usize] += u32::from(weight);
                tied += u32::from(prefix == least);
            }
            // Only the least image is fundamental, and a symmetric board has it more than once.
            let times = if tied == 1 { 1 } else { symmetries_of(self.size, columns) };
            self.eighths[usize::from(least)][Among::Fundamental as usize] +=
                times * u32::from(weight);
        });
        self.next_job += 1;
    }
}

/// How many of the eight symmetries leave this board as it is.
fn symmetries_of(size: Size, columns: &[u8]) -> u32 {
    let board = Board::from_fn(size, |row| columns[row].into());
    Symmetry::ALL.iter().filter(|symmetry| symmetry.apply(&board) == board).count() as u32
}
