//! The state of the search after one step, and how to get the steps beside it.

use serde::Serialize;

use super::Subtree;
use crate::{Attacks, Direction, Size, Square};

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Step 0: the empty board.
    Start,
    /// Tested a square, and put a queen on it.
    Place,
    /// Tested a square, and found it attacked.
    Reject,
    /// Recorded the full board.
    Solution,
    /// Took a queen back.
    Remove,
}

/// The search just after one step: a reversible cursor with O(n) state.
///
/// ```
/// use nqueens::{Direction, Kind, Moment, Size};
/// let mut moment = Moment::start(Size::new(8)?);
/// while moment.kind() != Kind::Solution {
///     moment.advance(Direction::Forward);
/// }
/// assert_eq!((moment.step(), moment.tested(), moment.placed()), (982, 876, 113));
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    size: Size,
    kind: Kind,
    /// The column that the step was about; 0 for a start or a solution.
    col: usize,
    queens: Vec<u8>,
    /// What `queens` attack in the first empty row.
    attacks: Attacks,
    tested: u64,
    placed: u64,
    found: u64,
}

impl Moment {
    /// Step 0.
    pub fn start(size: Size) -> Self {
        let (queens, attacks) = (Vec::new(), Attacks::NONE);
        Self { size, kind: Kind::Start, col: 0, queens, attacks, tested: 0, placed: 0, found: 0 }
    }

    /// The side of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of this step.
    pub fn step(&self) -> u64 {
        let removed = self.placed - self.queens.len() as u64;
        self.tested + removed + self.found
    }

    /// What this step did.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The square that was tested or cleared, if one was.
    pub fn square(&self) -> Option<Square> {
        match self.kind {
            Kind::Start | Kind::Solution => None,
            Kind::Place => Some(Square::new(self.queens.len() - 1, self.col)),
            Kind::Reject | Kind::Remove => Some(Square::new(self.queens.len(), self.col)),
        }
    }

    /// The columns of the queens now standing, from the top row down.
    pub fn board(&self) -> &[u8] {
        &self.queens
    }

    /// The squares of the queens now standing.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.queens.iter().enumerate().map(|(row, &col)| Square::new(row, col.into()))
    }

    /// What those queens attack in the first empty row.
    pub fn attacks(&self) -> Attacks {
        self.attacks
    }

    /// Squares tested so far.
    pub fn tested(&self) -> u64 {
        self.tested
    }

    /// Queens placed so far.
    pub fn placed(&self) -> u64 {
        self.placed
    }

    /// Solutions found so far.
    pub fn found(&self) -> u64 {
        self.found
    }

    /// Whether this is the last step of the search.
    pub fn is_last(&self) -> bool {
        self.queens.is_empty() && self.kind != Kind::Start && self.col + 1 == self.size.get()
    }

    /// Takes one step, and says whether there was one to take.
    pub fn advance(&mut self, direction: Direction) -> bool {
        match direction {
            Direction::Forward if self.is_last() => return false,
            Direction::Forward => self.forward(),
            Direction::Backward if self.kind == Kind::Start => return false,
            Direction::Backward => self.backward(),
        }
        true
    }

    /// Steps on until a step of a wanted kind, and says whether there was one.
    /// If not, it stops at the end of the search.
    pub fn advance_to(&mut self, direction: Direction, wanted: impl Fn(Kind) -> bool) -> bool {
        while self.advance(direction) {
            if wanted(self.kind) {
                return true;
            }
        }
        false
    }

    fn forward(&mut self) {
        let n = self.size.get();
        match self.kind {
            Kind::Place if self.queens.len() == n => {
                (self.kind, self.col) = (Kind::Solution, 0);
                self.found += 1;
            }
            Kind::Start | Kind::Place => self.test(0),
            Kind::Reject | Kind::Remove if self.col + 1 < n => self.test(self.col + 1),
            Kind::Reject | Kind::Remove | Kind::Solution => self.remove(),
        }
    }

    fn backward(&mut self) {
        let n = self.size.get();
        match self.kind {
            Kind::Start => {}
            Kind::Solution => {
                self.found -= 1;
                self.back_to_last_queen();
            }
            Kind::Remove => {
                self.push(self.col);
                if self.queens.len() == n {
                    (self.kind, self.col) = (Kind::Solution, 0);
                } else {
                    self.back_to_leaving(n - 1);
                }
            }
            Kind::Place | Kind::Reject => {
                self.tested -= 1;
                if self.kind == Kind::Place {
                    self.placed -= 1;
                    self.pop();
                }
                match self.col.checked_sub(1) {
                    Some(col) => self.back_to_leaving(col),
                    None => self.back_to_last_queen(),
                }
            }
        }
    }

    /// From a placement straight to that queen's removal, given what lies between.
    pub(super) fn skip(&mut self, below: Subtree) {
        self.tested += below.tests(self.size);
        self.placed += below.nodes - 1;
        self.found += below.solutions;
        self.remove();
    }

    fn test(&mut self, col: usize) {
        self.tested += 1;
        (self.kind, self.col) = (Kind::Reject, col);
        if self.is_free(col) {
            self.kind = Kind::Place;
            self.placed += 1;
            self.push(col);
        }
    }

    fn remove(&mut self) {
        (self.kind, self.col) = (Kind::Remove, self.pop());
    }

    /// Becomes the step that finished with `col` of the first empty row. A free
    /// square must have had a queen, and an attacked one must have been refused.
    fn back_to_leaving(&mut self, col: usize) {
        (self.kind, self.col) = (if self.is_free(col) { Kind::Remove } else { Kind::Reject }, col);
    }

    fn back_to_last_queen(&mut self) {
        (self.kind, self.col) =
            self.queens.last().map_or((Kind::Start, 0), |&col| (Kind::Place, col.into()));
    }

    fn is_free(&self, col: usize) -> bool {
        self.attacks.free(1 << col) != 0
    }

    fn push(&mut self, col: usize) {
        self.queens.push(col as u8);
        self.attacks = self.attacks.after(1 << col);
    }

    fn pop(&mut self) -> usize {
        let col = self.queens.pop().unwrap_or(0);
        self.attacks = Attacks::below(&self.queens);
        col.into()
    }
}
