//! The N-Queens puzzle: place n queens on an n×n board so that none attacks another.
//!
//! Rows and columns count from 0, with row 0 on top. A [`Board`] is the column
//! of the queen in each row, and solutions come in lexicographic order.
//!
//! ```
//! assert_eq!(nqueens::total_n_queens(8)?, 92);
//! for board in nqueens::solutions(6)? {
//!     println!("{board}\n");
//! }
//! # Ok::<(), nqueens::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | List solutions | [`solve_n_queens`], [`solutions`], [`Cursor`] |
//! | Count them | [`total_n_queens`], [`count_fundamental`], [`Census`] |
//! | Find one by number | [`solution_at`], [`Index`] |
//! | Turn and reflect one | [`Symmetry`], [`Board::class`] |
//! | Follow the search | [`search_step`], [`Moment`] |
//! | Complete a board | [`count_completions`] |
//! | Check a program's output | [`check_answer`] |

pub mod answer;
mod attacks;
mod backtrack;
mod board;
mod bug;
mod completion;
mod count;
mod direction;
mod error;
mod fuel;
#[doc(hidden)]
pub mod page;
mod position;
mod published;
mod search;
mod solutions;
mod symmetry;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use answer::{AnswerError, MAX_BYTES, Outcome, Report, check_answer};
pub use attacks::Attacks;
pub use backtrack::{Cursor, MAX_LISTED, Solutions, solutions, solve_n_queens};
pub use board::{Board, Conflict, Line, Size, Square, conflicts};
pub use bug::Bug;
pub use completion::count_completions;
pub use count::{Census, MAX_COUNTED, Tally, count_fundamental, total_n_queens};
pub use direction::Direction;
pub use error::Error;
pub use fuel::Fuel;
pub use position::Position;
pub use search::{Kind, Moment, search_step};
pub use solutions::{Among, Index, MAX_INDEXED, solution_at};
pub use symmetry::Symmetry;
