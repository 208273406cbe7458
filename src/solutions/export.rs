//! Every solution as text, a few thousand at a time: the whole of n = 14 is 88 MB of JSON.

use serde::Serialize;

use crate::{Among, Board, Direction, Error, Position, Size, Solutions};

const BOARDS_PER_CHUNK: usize = 4000;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Chunk {
    pub text: String,
    pub boards: usize,
    /// The board that the next chunk follows; `None` after the last chunk.
    pub last: Option<Board>,
}

/// The solutions that follow `after`, or the first ones.
pub fn solutions_after(size: Size, after: Option<Board>) -> Result<Solutions, Error> {
    let position = Position::empty(size);
    match after {
        Some(board) => Solutions::after(position, &board, Direction::Forward),
        None => Ok(Solutions::new(position, Direction::Forward)),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// As LeetCode 51 returns the solutions.
    Json,
    /// A list of columns on each line, in which the left column has this number.
    Columns { first: u8 },
}

/// The chunk that follows `after`, or the first.
pub fn chunk(
    size: Size,
    among: Among,
    format: Format,
    after: Option<Board>,
) -> Result<Chunk, Error> {
    let solutions = solutions_after(size, after)?.filter(|board| among.includes(board));
    let boards: Vec<Board> = solutions.take(BOARDS_PER_CHUNK).collect();
    let last = boards.get(BOARDS_PER_CHUNK - 1).copied();
    let text = match format {
        Format::Json => as_json(&boards, after.is_none(), last.is_none()),
        Format::Columns { first } => boards.iter().map(|board| as_line(board, first)).collect(),
    };
    Ok(Chunk { text, boards: boards.len(), last })
}

fn as_json(boards: &[Board], is_first_chunk: bool, is_last_chunk: bool) -> String {
    let mut text = String::from(if is_first_chunk { "[" } else { "" });
    for (i, board) in boards.iter().enumerate() {
        let comma = if i == 0 && is_first_chunk { "" } else { "," };
        text += &format!("{comma}[\"{}\"]", board.rows().join("\",\""));
    }
    if is_last_chunk {
        text += "]";
    }
    text
}

fn as_line(board: &Board, first: u8) -> String {
    let numbers: Vec<_> = board.columns().iter().map(|col| (col + first).to_string()).collect();
    numbers.join(" ") + "\n"
}
