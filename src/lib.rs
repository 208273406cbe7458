//! The N-Queens puzzle: place n queens on an n×n board so that none attacks another.

mod attacks;
mod board;
mod error;
mod fuel;
mod position;
mod probe;
mod search;
mod symmetry;

pub use attacks::Attacks;
pub use board::{Board, Conflict, Line, Size, Square, conflicts};
pub use error::Error;
pub use fuel::Fuel;
pub use position::Position;
pub use search::{Cursor, Direction, MAX_LISTED, Solutions, solutions, solve_n_queens};
pub use symmetry::Symmetry;

/// The number of solutions (LeetCode 52).
pub fn total_n_queens(n: usize) -> Result<u64, Error> {
    Ok(solutions(n)?.count() as u64)
}
