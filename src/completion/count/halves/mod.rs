//! Counts completions by joining half boards, without ever building a whole one.
//!
//! Cut the empty rows in two. If the top half's queens take some set of columns, the bottom
//! half's must take the others. The halves can then attack each other only along diagonals, so a
//! filling of either shrinks to one *word*, with a bit for each diagonal that it takes. A
//! completion is a top and a bottom whose words share no bit. For the diagonals like `\`:
//!
//! ```text
//! . Q . .      b a . .
//! . . . Q      c b a .      The top takes a; its other queen's line ends above the cut.
//! -------      -------
//! Q . . .      . c b a      The bottom takes c.
//! . . Q .      . . c b
//! ```
//!
//! Backtracking finds the bottoms again under every top. Here they are listed once for each set
//! of columns. Each half is put together in the same way, from a left and a right quadrant.
//!
//! The [colour counter](crate::count) is quicker on an empty board, but given queens spare it
//! far less work than they do here. For five on one colour at n = 22, it is over ten times slower.
//!
//! | Stage | Module |
//! |---|---|
//! | Choose where to cut | `choice` |
//! | Find the quadrants, and the diagonals that they share | `cut` |
//! | Split into cases whose words fit 32 bits | `cases` |
//! | Go through a case's sets of columns | `rounds` |
//! | List a quadrant's fillings | `quadrant`, `fillings` |
//! | List a half's from two quadrants' | `half` |
//! | Count the pairs of words that share no bit | `join`, `sift`, `block` |

mod block;
mod cases;
mod choice;
mod cut;
mod fillings;
mod half;
mod join;
mod quadrant;
mod rounds;
mod sift;

use std::task::{Poll, ready};

use crate::{Fuel, Position};
use cases::Case;
use join::Join;
use rounds::Rounds;

/// Preparing or splitting a case takes as long as this many plain nodes.
const CASE_COST: u64 = 1_500;

/// The count of one position.
pub(super) struct Halves {
    /// The cases still to come, some of which have yet to be split.
    cases: Vec<Case>,
    rounds: Option<Rounds>,
    join: Join,
}

impl Halves {
    /// `None` if another way is quicker for this position, which must not be blocked.
    pub fn if_suited(position: &Position) -> Option<Box<Self>> {
        let cases = vec![choice::best_case(position)?];
        Some(Box::new(Self { cases, rounds: None, join: Join::default() }))
    }

    /// Adds completions to `total` for as long as the fuel lasts.
    pub fn poll(&mut self, total: &mut u64, fuel: &mut Fuel) -> Poll<()> {
        loop {
            if let Some(rounds) = &mut self.rounds {
                ready!(rounds.poll(&mut self.join, total, fuel));
                self.rounds = None;
            }
            let Some(case) = self.cases.pop() else { return Poll::Ready(()) };
            if case.position.is_blocked() {
                continue;
            }
            fuel.burn(CASE_COST);
            let cut = case.cut();
            if cut.crossing().count_ones() <= u32::BITS {
                self.rounds = Some(Rounds::new(&case, cut));
            } else {
                self.cases.extend(case.split(&cut));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Direction, Size, Solutions, Square};

    /// Only boards that are too large for backtracking to judge need so many splits.
    #[test]
    fn cases_split_as_those_of_the_largest_boards_add_up_to_what_backtracking_finds() {
        for n in 10..=13 {
            let position = Position::empty(Size::new(n).unwrap()).with(Square::new(2, n / 3));
            let top_rows = cut::first_lines(position.empty_rows(), n as u32 / 2);
            let mut cases = vec![Case::new(position, top_rows)];
            for _ in 0..8 {
                cases = cases.iter().flat_map(|case| case.split(&case.cut())).collect();
                cases.retain(|case| !case.position.is_blocked());
            }
            assert!(cases.iter().any(|case| case.required != [[0; 2]; 2]), "n = {n}");

            let (mut halves, mut counted) =
                (Halves { cases, rounds: None, join: Join::default() }, 0);
            assert!(halves.poll(&mut counted, &mut Fuel::new(u64::MAX)).is_ready());
            assert_eq!(
                counted,
                Solutions::new(position, Direction::Forward).count() as u64,
                "n = {n}"
            );
        }
    }
}
