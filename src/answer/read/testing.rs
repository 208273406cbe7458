//! What the reader's unit tests share.

pub use crate::answer::error::ErrorKind;
pub use crate::answer::paste::{Paste, Remark};

/// Takes any doubt for an error.
fn read(text: &str, given: Option<usize>) -> super::Result<Paste> {
    let paste = super::read(text, super::Context { given, ..Default::default() })?;
    paste.chief_doubt(&|_| true).cloned().map_or(Ok(paste), Err)
}

#[track_caller]
pub fn paste_for(text: &str, n: Option<usize>) -> Paste {
    read(text, n).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
pub fn paste(text: &str) -> Paste {
    paste_for(text, None)
}

#[track_caller]
pub fn boards(text: &str) -> Vec<Vec<u8>> {
    paste(text).boards.iter().map(<[u8]>::to_vec).collect()
}

#[track_caller]
pub fn refusal(text: &str) -> (ErrorKind, Option<usize>) {
    let error = read(text, None).expect_err(text);
    (error.kind().clone(), error.line())
}

/// Each text must read as the two solutions for n = 4.
#[track_caller]
pub fn assert_both(texts: &[&str]) {
    for text in texts {
        assert_eq!(boards(text), [[1, 3, 0, 2], [2, 0, 3, 1]], "{text}");
    }
}

/// The two solutions for n = 4, with `print_row(row, col)` on each line.
pub fn draw(print_row: impl Fn(usize, usize) -> String) -> String {
    let board = |columns: [usize; 4]| {
        (0..4).map(|row| print_row(row, columns[row]) + "\n").collect::<String>()
    };
    [[1, 3, 0, 2], [2, 0, 3, 1]].map(board).join("\n")
}

/// A row of four squares.
pub fn row(col: usize, queen: &str, empty: &str, gap: &str) -> String {
    [0, 1, 2, 3].map(|c| if c == col { queen } else { empty }).join(gap)
}
