//! What the reader hands to the judge: the boards of a text, and the role of each line.

use serde::Serialize;

use super::boards::Boards;
use super::error::{AnswerError, ErrorKind};
use super::naming::Counting;
use crate::attacks::bits;
use crate::{Board, Conflict, Size, Square, Symmetry, conflicts};

/// What a text may expand to. The largest answer that fits in it, for n = 14, has 365,596 boards
/// and 5.1 million rows.
pub const MAX_BOARDS: usize = 1_000_000;
const MAX_ROWS: usize = 10_000_000;

/// One board as it is written, with any number of queens in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RawBoard {
    /// Bit `c` of a row stands for a queen in column `c`.
    pub rows: [u32; Size::MAX],
    pub fault: Option<Fault>,
}

/// What is wrong with a board that its queens cannot show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    OffBoard {
        row: usize,
    },
    ListedTwice {
        row: usize,
    },
    /// A list of more than n columns. The board holds the first n.
    TooLong {
        len: usize,
    },
}

impl RawBoard {
    /// A queen in each of the first rows. A column of [`Boards::NO_COLUMN`] leaves its row empty.
    pub fn from_columns(columns: &[u8], n: usize) -> Self {
        let mut board = Self::default();
        for (queens, &col) in board.rows[..n].iter_mut().zip(columns) {
            *queens = 1u32.checked_shl(col.into()).unwrap_or(0);
        }
        board.fault = (columns.len() > n).then_some(Fault::TooLong { len: columns.len() });
        board
    }

    /// The column of each row's queen, or [`Boards::NO_COLUMN`].
    pub fn columns(&self, n: usize) -> [u8; Size::MAX] {
        let mut columns = [Boards::NO_COLUMN; Size::MAX];
        for (col, queens) in columns.iter_mut().zip(&self.rows[..n]) {
            if queens.is_power_of_two() {
                *col = queens.trailing_zeros() as u8;
            }
        }
        match self.fault {
            Some(Fault::OffBoard { row } | Fault::ListedTwice { row }) => {
                columns[row] = Boards::NO_COLUMN;
            }
            Some(Fault::TooLong { .. }) => columns[n - 1] = Boards::NO_COLUMN,
            None => {}
        }
        columns
    }

    pub fn queens(&self) -> Vec<Square> {
        let mut squares = Vec::new();
        for (row, &queens) in self.rows.iter().enumerate() {
            squares.extend(bits(queens).map(|col| Square::new(row, col)));
        }
        squares
    }

    /// The first two queens that attack each other.
    pub fn conflict(&self) -> Option<Conflict> {
        conflicts(&self.queens()).next()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it has several rows, and the same queens in each.
    pub fn has_equal_rows(&self, n: usize) -> bool {
        n > 1 && self.rows[..n].iter().all(|&row| row == self.rows[0])
    }
}

/// What a line gave. A line that gave several things has the first of their roles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Board,
    /// Boards that are also printed in another way.
    SecondPrinting,
    /// Boards or squares from before the search had finished, or from after it.
    Trace,
    /// A judge's expected answer.
    Expected,
    Total,
    /// It says that there is no solution, and that is the answer.
    Denial,
    /// One of the lines that go with each board.
    Title,
    Skipped,
    Blank,
}

/// How cells are written. Those from one `print` statement share a style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Stands for the words before them on their line. It is 0 without any, and in nested brackets.
    pub label: u32,
    /// How many brackets are round them, and the innermost of those.
    pub depth: u8,
    pub bracket: u8,
    /// They are one word, such as `.Q..`.
    pub is_packed: bool,
}

/// Where a board stands in the text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub line: u32,
    pub last_line: u32,
    pub style: Style,
    /// There is a bracket round its own, or round those of its rows.
    pub is_in_list: bool,
}

/// Something that the reader passed over or had to assume, which the student is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    /// A judge's expected answer, from this line, was left out.
    ExpectedSkipped { line: u32 },
    /// Every board is printed a second time in another format, from this line.
    SecondPrinting { line: u32 },
    /// Lists that are no boards, such as a trace of the search, were left out.
    TraceSkipped { line: u32 },
    /// The lists are as good an answer for this n, with or without an unused slot.
    OtherSize { n: usize },
    /// `…` was taken for as many dots as fill its row.
    EllipsisFilled,
    /// The text does not show n, so the page's was used.
    SizeAssumed,
}

/// All that was read from a text.
#[derive(Debug)]
pub struct Paste {
    pub boards: Boards,
    /// One for each board.
    pub places: Vec<Place>,
    /// One for each line.
    pub roles: Vec<Role>,
    /// Lines that were not read, and could change the verdict: the first of each kind.
    pub doubts: Vec<AnswerError>,
    /// Such as "columns counted from 1".
    pub format: &'static str,
    pub counting: Counting,
    /// The boards are lists of columns or of squares, which show n less surely than drawings.
    pub is_listed: bool,
    /// The text's words give n.
    pub states_size: bool,
    /// The lists reach across one more column than they have queens, and fit this n as well.
    pub rival_size: Option<usize>,
    /// The total that the text gives.
    pub stated: Option<u64>,
    /// Other numbers that may be the total, and their lines.
    pub possible_totals: Vec<(u64, u32)>,
    /// The text has no boards, and prints `[]` for them.
    pub has_empty_list: bool,
    /// How many lines a text has that is all blank.
    pub blank_lines: usize,
    pub remarks: Vec<Remark>,
    /// The text has one board, and a judge's expected answer has several.
    pub are_more_expected: bool,
    /// A few different skipped lines, the likeliest to matter first.
    pub notable_lines: Vec<u32>,
    /// The index and the fault of each board that has one.
    faults: Vec<(usize, Fault)>,
    /// Each row that has queens but no column: its index among all boards' rows, and its queens.
    irregular_rows: Vec<(usize, u32)>,
}

impl Paste {
    /// `n` must be from 1 to [`Size::MAX`].
    pub fn new(n: usize, format: &'static str) -> Self {
        Self {
            boards: Boards::new(n),
            places: Vec::new(),
            roles: Vec::new(),
            doubts: Vec::new(),
            format,
            counting: Counting::Zero,
            is_listed: false,
            states_size: false,
            rival_size: None,
            stated: None,
            possible_totals: Vec::new(),
            has_empty_list: false,
            blank_lines: 0,
            remarks: Vec::new(),
            are_more_expected: false,
            notable_lines: Vec::new(),
            faults: Vec::new(),
            irregular_rows: Vec::new(),
        }
    }

    /// An empty paste for boards that start on `line`, unless they are too wide.
    pub fn at(line: u32, n: usize, format: &'static str) -> Result<Self, AnswerError> {
        if n > Size::MAX { Err(ErrorKind::TooWide.at(line)) } else { Ok(Self::new(n, format)) }
    }

    pub fn n(&self) -> usize {
        self.boards.n()
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// Makes room at once, since vectors that double as they grow leave as much again unused.
    pub fn reserve(&mut self, boards: usize, irregular_rows: usize) {
        let boards = boards.min(MAX_BOARDS).min(MAX_ROWS.div_ceil(self.n()));
        self.boards.reserve(boards);
        self.places.reserve_exact(boards);
        self.faults.reserve_exact(boards.min(irregular_rows));
        self.irregular_rows.reserve_exact(irregular_rows);
    }

    pub fn push(&mut self, place: Place, board: &RawBoard) -> Result<(), AnswerError> {
        let n = self.n();
        if self.len() >= MAX_BOARDS || self.len() * n >= MAX_ROWS {
            return Err(ErrorKind::TooManyBoards.into());
        }
        let columns = &board.columns(n)[..n];
        for (row, &col) in columns.iter().enumerate() {
            if col == Boards::NO_COLUMN && board.rows[row] != 0 {
                self.irregular_rows.push((self.len() * n + row, board.rows[row]));
            }
        }
        if let Some(fault) = board.fault {
            self.faults.push((self.len(), fault));
        }
        self.boards.push(columns);
        self.places.push(place);
        Ok(())
    }

    /// The same with only some of its boards.
    pub fn filter(&self, keep: &dyn Fn(usize) -> bool) -> Result<Self, AnswerError> {
        let mut kept = Self::new(self.n(), self.format);
        kept.counting = self.counting;
        kept.is_listed = self.is_listed;
        kept.rival_size = self.rival_size;
        kept.remarks.clone_from(&self.remarks);
        kept.doubts.clone_from(&self.doubts);
        let indices = (0..self.len()).filter(|&index| keep(index));
        let boards = indices.clone().count();
        kept.reserve(boards, self.irregular_rows.len().min(boards * self.n()));
        for index in indices {
            kept.push(self.places[index], &self.board(index))?;
        }
        Ok(kept)
    }

    pub fn doubt(&mut self, doubt: AnswerError) {
        match self.doubts.iter_mut().find(|known| known.kind() == doubt.kind()) {
            Some(known) if doubt.line() < known.line() => *known = doubt,
            Some(_) => {}
            None => self.doubts.push(doubt),
        }
    }

    /// The doubt to name among those that `matter`: a crash, or else the first.
    pub fn chief_doubt(&self, matter: &dyn Fn(&AnswerError) -> bool) -> Option<&AnswerError> {
        let doubts = self.doubts.iter().filter(|doubt| matter(doubt));
        doubts.min_by_key(|doubt| (*doubt.kind() != ErrorKind::Crashed, doubt.line()))
    }

    /// The first line with a doubt of this kind.
    pub fn line_in_doubt(&self, kind: &ErrorKind) -> Option<usize> {
        self.doubts.iter().find(|doubt| doubt.kind() == kind)?.line()
    }

    /// The numbers of the lines that have one of these roles.
    pub fn lines_that_are(&self, wanted: &[Role]) -> impl Iterator<Item = u32> {
        (1..).zip(&self.roles).filter(|(_, role)| wanted.contains(role)).map(|(line, _)| line)
    }

    pub fn has_expected_answer(&self) -> bool {
        self.remarks.iter().any(|remark| matches!(remark, Remark::ExpectedSkipped { .. }))
    }

    /// Whether the text leaves no choice of n.
    pub fn fixes_size(&self) -> bool {
        self.states_size || self.len() > 0 && !self.is_listed
    }

    pub fn is_total_alone(&self) -> bool {
        self.len() == 0 && self.stated.is_some() && !self.has_empty_list
    }

    pub fn is_solution(&self, index: usize) -> bool {
        Board::new(self.boards.get(index)).is_ok_and(|board| board.is_solution())
    }

    /// How many of the boards are solutions.
    pub fn solutions(&self) -> usize {
        (0..self.len()).filter(|&index| self.is_solution(index)).count()
    }

    /// How many of the boards have one queen in every row.
    pub fn full_boards(&self) -> usize {
        self.boards.iter().filter(|columns| !columns.contains(&Boards::NO_COLUMN)).count()
    }

    /// Whether at least half of several boards are unfinished, and at different stages, as in a
    /// trace of the search.
    pub fn is_trace(&self) -> bool {
        let empty_rows =
            |columns: &[u8]| columns.iter().filter(|&&col| col == Boards::NO_COLUMN).count();
        let stages =
            self.boards.iter().fold(0u64, |stages, columns| stages | 1 << empty_rows(columns));
        self.len() > 2 && self.full_boards() * 2 <= self.len() && (stages >> 1).count_ones() > 1
    }

    /// Whether the mirror image of the first board is among the boards.
    pub fn has_mirror_image(&self) -> bool {
        let first = self.boards.iter().next().and_then(|columns| Board::new(columns).ok());
        let image = first.map(|board| Symmetry::Mirror.apply(&board));
        image.is_some_and(|image| self.boards.iter().any(|columns| columns == image.columns()))
    }

    pub fn has_queens(&self) -> bool {
        !self.faults.is_empty()
            || !self.irregular_rows.is_empty()
            || self.boards.as_bytes().iter().any(|&col| col != Boards::NO_COLUMN)
    }

    /// A board as it was written.
    pub fn board(&self, index: usize) -> RawBoard {
        let n = self.n();
        let mut board = RawBoard::from_columns(self.boards.get(index), n);
        let first = self.irregular_rows.partition_point(|&(row, _)| row < index * n);
        for &(row, queens) in
            self.irregular_rows[first..].iter().take_while(|(row, _)| row / n == index)
        {
            board.rows[row % n] = queens;
        }
        if let Ok(at) = self.faults.binary_search_by_key(&index, |&(index, _)| index) {
            board.fault = Some(self.faults[at].1);
        }
        board
    }

    /// The board that all the others equal, if there is one.
    pub fn only_board(&self) -> Option<RawBoard> {
        let first = (self.len() > 0).then(|| self.board(0))?;
        (1..self.len()).all(|index| self.board(index) == first).then_some(first)
    }
}
