//! Row-by-row backtracking on bitmasks: the solutions in order, both ways.

mod lookahead;

use std::ops::RangeInclusive;
use std::task::{Poll, ready};

use crate::attacks::Attacks;
use crate::fuel::finish;
use crate::{Board, Direction, Error, Fuel, Position, Size, Square};
use lookahead::Lookahead;

/// The largest n whose solutions [`solve_n_queens`] returns all at once.
pub const MAX_LISTED: usize = 14;

/// With this many rows left to fill, a large board is first shown to have a solution.
/// With fewer, backtracking is as quick. With more, finding just any solution takes
/// longer than finding the next one.
const LOOK_AHEAD: RangeInclusive<usize> = 9..=18;

/// A lazy iterator over the solutions that contain a position's queens. It stores none of them.
#[derive(Clone, Debug)]
pub struct Solutions {
    position: Position,
    direction: Direction,
    /// One level for each row down to `row`.
    path: [Level; Size::MAX],
    row: usize,
    lookahead: Lookahead,
    /// Whether `row` has just been entered, and the lookahead is yet to judge it.
    is_looking_ahead: bool,
}

/// Why backtracking stopped.
enum Reached {
    Solution,
    RowToLookAheadFrom,
    End,
}

#[derive(Clone, Copy, Debug)]
struct Level {
    attacks: Attacks,
    /// The bit of the square being explored.
    queen: u32,
    /// The free squares that come after it.
    untried: u32,
}

impl Solutions {
    /// Starts before the first solution or, going backward, after the last.
    pub fn new(position: Position, direction: Direction) -> Self {
        let top = Level { attacks: Attacks::NONE, queen: 0, untried: position.open(0) };
        let mut path = [top; Size::MAX];
        if position.is_blocked() {
            path[0].untried = 0;
        }
        let lookahead = Lookahead::new(direction);
        Self { position, direction, path, row: 0, lookahead, is_looking_ahead: false }
    }

    /// Starts just past `board`, which must be a solution that contains the position's queens.
    pub fn after(position: Position, board: &Board, direction: Direction) -> Result<Self, Error> {
        let fits = |queen: Square| position.open(queen.row) >> queen.col & 1 == 1;
        if board.size() != position.size() || !board.is_solution() {
            return Err(Error::NotASolution);
        }
        if !board.queens().all(fits) {
            return Err(Error::NotACompletion);
        }
        let mut search = Self::new(position, direction);
        let mut attacks = Attacks::NONE;
        for Square { row, col } in board.queens() {
            let queen = 1 << col;
            let beyond = match direction {
                Direction::Forward => !(queen | (queen - 1)),
                Direction::Backward => queen - 1,
            };
            let untried = attacks.free(position.open(row)) & beyond;
            search.path[row] = Level { attacks, queen, untried };
            search.row = row;
            attacks = attacks.after(queen);
        }
        Ok(search)
    }

    /// [`Iterator::next`], but only for as long as the fuel lasts.
    pub fn poll_next(&mut self, fuel: &mut Fuel) -> Poll<Option<Board>> {
        loop {
            if self.is_looking_ahead {
                if !ready!(self.lookahead.poll(fuel)) {
                    self.path[self.row].untried = 0;
                }
                self.is_looking_ahead = false;
            }
            match ready!(self.backtrack(fuel)) {
                Reached::Solution => return Poll::Ready(Some(self.board())),
                Reached::RowToLookAheadFrom => self.start_looking_ahead(),
                Reached::End => return Poll::Ready(None),
            }
        }
    }

    fn backtrack(&mut self, fuel: &mut Fuel) -> Poll<Reached> {
        let n = self.position.size().get();
        let is_large = n >= lookahead::ROWS;
        let mut row = self.row;
        let Level { mut attacks, mut untried, .. } = self.path[row];
        let outcome = loop {
            if untried == 0 {
                if row == 0 {
                    break Poll::Ready(Reached::End);
                }
                row -= 1;
                Level { attacks, untried, .. } = self.path[row];
                continue;
            }
            if fuel.is_spent() {
                break Poll::Pending;
            }
            fuel.burn(1);
            let queen = self.direction.first_bit(untried);
            untried ^= queen;
            self.path[row] = Level { attacks, queen, untried };
            if row + 1 == n {
                break Poll::Ready(Reached::Solution);
            }
            let below = attacks.after(queen);
            let free = below.free(self.position.open(row + 1));
            if free != 0 {
                (row, attacks, untried) = (row + 1, below, free);
                if is_large && LOOK_AHEAD.contains(&(n - row)) {
                    break Poll::Ready(Reached::RowToLookAheadFrom);
                }
            }
        };
        self.path[row] = Level { attacks, untried, ..self.path[row] };
        self.row = row;
        outcome
    }

    fn start_looking_ahead(&mut self) {
        let size = self.position.size();
        let mut attacks = self.path[self.row].attacks;
        let empty_columns = size.full_row() & !attacks.columns;
        let open = std::array::from_fn(|i| {
            let row = size.get() - lookahead::ROWS + i;
            if row < self.row {
                return self.path[row].queen;
            }
            let open = attacks.free(self.position.open(row));
            attacks = attacks.after(0);
            open
        });
        self.lookahead.start(open, empty_columns);
        self.is_looking_ahead = true;
    }

    fn board(&self) -> Board {
        Board::from_fn(self.position.size(), |row| self.path[row].queen.trailing_zeros() as usize)
    }
}

impl Iterator for Solutions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        finish(|fuel| self.poll_next(fuel))
    }
}

/// Every solution, lazily, in lexicographic order.
///
/// ```
/// let first = nqueens::solutions(8)?.next().unwrap();
/// assert_eq!(first.columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn solutions(n: usize) -> Result<Solutions, Error> {
    Ok(Solutions::new(Position::empty(Size::new(n)?), Direction::Forward))
}

/// Every solution as rows of `Q` and `.` (LeetCode 51), for n up to [`MAX_LISTED`].
///
/// ```
/// assert_eq!(
///     nqueens::solve_n_queens(4)?,
///     [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]
/// );
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn solve_n_queens(n: usize) -> Result<Vec<Vec<String>>, Error> {
    Ok(all_boards(n)?.iter().map(Board::rows).collect())
}

/// Searches the left half of the top row only: mirroring reverses
/// lexicographic order, so the rest are those boards mirrored, last first.
pub(crate) fn all_boards(n: usize) -> Result<Vec<Board>, Error> {
    if n > MAX_LISTED {
        return Err(Error::TooManyToList { n });
    }
    let mut left_half = Position::empty(Size::at_most(n, MAX_LISTED)?);
    for col in n.div_ceil(2)..n {
        left_half.close(Square::new(0, col));
    }
    let mut boards: Vec<Board> = Solutions::new(left_half, Direction::Forward).collect();
    let off_centre = boards.partition_point(|board| usize::from(board.columns()[0]) < n / 2);
    for i in (0..off_centre).rev() {
        boards.push(crate::Symmetry::Mirror.apply(&boards[i]));
    }
    crate::published::confirm_solutions(left_half.size(), boards.len() as u64)?;
    Ok(boards)
}

/// A solution that can step to its neighbours. At either end it stays where it is.
///
/// ```
/// use nqueens::{Cursor, Size};
/// let mut cursor = Cursor::last(Size::new(4)?).unwrap();
/// assert!(!cursor.move_next());
/// assert!(cursor.move_previous());
/// assert_eq!(cursor.board().columns(), [1, 3, 0, 2]);
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor(Board);

impl Cursor {
    /// At the first solution, if there is any.
    pub fn first(size: Size) -> Option<Self> {
        Solutions::new(Position::empty(size), Direction::Forward).next().map(Self)
    }

    /// At the last solution, if there is any.
    pub fn last(size: Size) -> Option<Self> {
        Solutions::new(Position::empty(size), Direction::Backward).next().map(Self)
    }

    /// At this solution.
    pub fn at(board: Board) -> Result<Self, Error> {
        board.is_solution().then_some(Self(board)).ok_or(Error::NotASolution)
    }

    /// The solution that the cursor is at.
    pub fn board(&self) -> Board {
        self.0
    }

    /// Moves to the next solution, and says whether there was one.
    pub fn move_next(&mut self) -> bool {
        self.step(Direction::Forward)
    }

    /// Moves to the previous solution, and says whether there was one.
    pub fn move_previous(&mut self) -> bool {
        self.step(Direction::Backward)
    }

    fn step(&mut self, direction: Direction) -> bool {
        let search = Solutions::after(Position::empty(self.0.size()), &self.0, direction);
        let found = search.ok().and_then(|mut search| search.next());
        self.0 = found.unwrap_or(self.0);
        found.is_some()
    }
}
