//! Boards that are drawn row by row: row strings, grids and matrices.
//!
//! The commonest width of a row is n, and a board must have n rows.

use super::blocks::{blocks, boards};
use super::marks::Marks;
use super::*;

pub fn propose(input: Input) -> Option<Proposal> {
    let matrix_size = matrix::size(input);
    let is_matrix_row =
        |s: &Sequence| Some(s.len()) == matrix_size && s.is_numeric && !matrix::is_figure(s);
    let is_remark = |s: &Sequence| {
        s.len() < SMALLEST
            && !is_matrix_row(s)
            && (s.in_prose || is_number(s) || s.style.bracket == CALL && !s.style.is_packed)
    };
    let is_list = |s: &Sequence| s.is_list() || s.len() == 3 && is_permutation(&mut s.numbers(), 3);
    let rows = select(input.sequences, &|s| {
        s.len() > 0 && !s.is_lone_word() && !is_remark(s) && !is_list(s) && !s.is_heading()
    });
    let mut samples = select(&rows, &|row| is_matrix_row(row) || may_hold_queen(row, input.size));
    let has_queens = !samples.is_empty();
    if !has_queens {
        samples = empty_drawings(&rows, input.size);
    }
    let width = commonest_length(&mut samples.iter().map(|row| row.len()))?;
    // Beside rows with a `Q`, rows of numbers are lists.
    let is_drawn_with_q = samples.iter().any(|row| row.has_queen && row.len() == width);
    let samples = select(&samples, &|row| {
        row.len().min(Size::MAX + 1) == width && !(is_drawn_with_q && row.is_numeric)
    });
    let (model, marks) = (samples[0], Marks::learn(&samples));
    let is_ornament = samples.len() < width.min(3)
        && !model.has_queen
        && (model.style.is_packed || width < SMALLEST);
    let are_lists = has_queens && width == 2 && samples.len() == 2 && model.is_numeric;
    if matrix_size.is_none() && (is_ornament || are_lists) {
        return None;
    }
    let last = input.sequences.last()?.start;
    let rows = select(&rows, &|row| is_row(row, model, &marks, row.start == last));
    let reading = read(&rows, &marks, input, last);
    let has_board = reading.as_ref().is_ok_and(|_| rows.len() >= width)
        || rows.len() > 2 * width && !model.style.is_packed;
    let is_certain = has_queens && width >= SMALLEST && (model.has_queen || has_board);
    let queens = reading.as_ref().map_or(rows.len(), |paste| paste.len() * paste.n());
    let weight = if is_certain { queens } else { rows.len() * width };
    proposal(reading, rows, weight, is_certain)
}

/// Whether a row has a mark that could be a queen, and is not a rule such as `+---+`.
fn may_hold_queen(row: &Sequence, size: Option<usize>) -> bool {
    match row.len() {
        ..=1 => false,
        len @ ..SMALLEST if size != Some(len) => row.has_queen && !row.is_uniform(),
        _ => row.has_queen || !row.is_rule() && (!is_number(row) || row.stands_alone()),
    }
}

/// Rows of one mark are boards only if they make squares: otherwise they are rules, or lists.
fn empty_drawings<'a>(rows: &[&'a Sequence<'a>], size: Option<usize>) -> Vec<&'a Sequence<'a>> {
    let is_wide = |len| len >= SMALLEST || len > 1 && size == Some(len);
    let rows = select(rows, &|row| is_wide(row.len()) && row.is_uniform() && !row.in_prose);
    let streaks =
        blocks(&rows).into_iter().flat_map(|block| block.chunk_by(|a, b| a.cells == b.cells));
    let is_square = |rows: &&[&Sequence]| match rows[0].is_numeric && !rows[0].style.is_packed {
        true => rows.len() == rows[0].len(),
        false => rows.len().is_multiple_of(rows[0].len()),
    };
    streaks.filter(is_square).flatten().copied().collect()
}

/// Tells rows from rules and ornaments. To drop a true row is safe anywhere but at the very end,
/// since it leaves its board short.
fn is_row(row: &Sequence, model: &Sequence, marks: &Marks, is_last: bool) -> bool {
    if row.has_queen {
        return row.style == model.style && row.len() == model.len()
            || marks.unseen(row) * 2 <= row.len();
    }
    let (unseen, is_occupied) = (marks.unseen(row), marks.is_occupied(row));
    let is_alike =
        row.style.is_packed == model.style.is_packed || row.len() == 1 && !row.is_numeric;
    let is_in_place = is_alike && (row.style.label == 0 || row.style.label == model.style.label);
    if row.len() == model.len() {
        unseen <= 1 && (is_in_place || is_alike && is_occupied && !is_number(row))
    } else {
        let is_cut = is_last && row.len() < model.len() && row.cells != [DOT; 3];
        let is_title = row.len() == 1 && row.is_numeric;
        unseen == 0 && is_in_place && !row.in_prose && !is_title && (is_cut || is_occupied)
    }
}

/// `1000` may be a row, or a count.
fn is_number(row: &Sequence) -> bool {
    row.style.is_packed && row.is_numeric
}

fn read(rows: &[&Sequence], marks: &Marks, input: Input, last: u32) -> Result<Paste> {
    let first = rows.first().ok_or(ErrorKind::NoBoards)?;
    let rows = layout::split_wide_rows(rows, marks, input.arena);
    let lossy_height = input.has_ellipsis.then(|| lossy_height(&rows)).flatten();
    let n = lossy_height.or(commonest_length(&mut rows.iter().map(|row| row.len()))).unwrap_or(1);
    let is_matrix = first.is_numeric && marks.queen == Cell::Number(1);
    let mut paste =
        Paste::at(first.line, n, if is_matrix { "rows of 0 and 1" } else { "rows of squares" })?;
    if lossy_height.is_some() {
        paste.remarks.push(Remark::EllipsisFilled);
    } else if let Some(at) = rows.iter().position(|row| row.len() != n) {
        let (row, found) = (rows[at], rows[at].len());
        let alike = rows[at..].iter().take_while(|row| row.len() == found).count();
        if at.is_multiple_of(n) && alike.is_multiple_of(found) && marks.is_occupied(row) {
            return Err(mixed_sizes(n, found, row, &rows));
        }
        return Err(ErrorKind::RowLength { n, found }
            .at(row.line)
            .cut_off_if(row.start == last && found < n));
    }
    let rows = layout::without_spacers(rows, n, marks);
    let unstacked = layout::unstack(&rows, n, marks)?;
    for rows in unstacked.as_ref().map_or_else(|| boards(&rows, n), |rows| rows.chunks(n).collect())
    {
        let (mut board, found) = (RawBoard::default(), rows.len());
        if found != n {
            let is_cut = found < n && rows[found - 1].start == last && first.is_bare();
            return Err(ErrorKind::RowCount { n, found }.at(rows[0].line).cut_off_if(is_cut));
        }
        for (queens, row) in board.rows.iter_mut().zip(rows) {
            *queens = match lossy_height {
                Some(_) => fill_ellipsis(row, n).ok_or(ErrorKind::UnclearColumn.at(row.line))?,
                None => marks.queens(row).ok_or(ErrorKind::Stray.at(row.line))?,
            };
        }
        paste.push(input.place(rows), &board)?;
    }
    Ok(paste)
}

/// Word processors put `…` for exactly three dots. Some blogs put it for any two or more, and then
/// only the number of rows tells how wide a row was.
fn lossy_height(rows: &[&Sequence]) -> Option<usize> {
    let mut gaps = rows.iter().flat_map(|row| row.cells.split(|&cell| cell == QUEEN));
    let height = commonest_length(&mut blocks(rows).iter().map(|rows| rows.len()));
    height.filter(|_| gaps.all(|gap| matches!(gap.len(), 0 | 1 | 3)))
}

/// The queen of a row of width `n` in which three dots stand for two or more.
fn fill_ellipsis(row: &Sequence, n: usize) -> Option<u32> {
    let left = row.cells.iter().position(|&cell| cell == QUEEN)?;
    let col = match (left, row.len() - left - 1) {
        (3, 3) if n == 5 => 2,
        (3, right @ ..=1) => n.checked_sub(right + 1)?,
        (..=1, 3) => left,
        _ => return None,
    };
    (col < n).then(|| 1 << col)
}

#[cfg(test)]
mod tests {
    use super::super::super::testing::*;

    #[test]
    fn rows_may_be_strings_cells_or_boxes() {
        assert_both(&[
            r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#,
            &draw(|_, col| row(col, "1", "0", " ")),
            &draw(|_, col| row(col, "[Q]", "[ ]", "")),
            &draw(|_, col| format!("[{}]", row(col, "Q", " ", "|"))),
            &draw(|_, col| format!("|{}|", row(col, "_Q_", "___", "|"))),
            &draw(|_, col| {
                format!("|   |   |   |   |\n| {} |\n|___|___|___|___|", row(col, "Q", " ", " | "))
            }),
        ]);
    }

    #[test]
    fn an_ellipsis_is_three_dots_or_as_many_as_fill_the_row() {
        assert_both(&[
            ".Q..\n…Q\nQ…\n..Q.\n\n..Q.\nQ…\n…Q\n.Q..",
            ".Q…\n…Q\nQ…\n…Q.\n\n…Q.\nQ…\n…Q\n.Q…",
        ]);
    }

    #[test]
    fn rows_of_zeros_are_a_board_only_if_they_make_a_square() {
        assert_eq!(boards(&"0 0 0 0\n".repeat(4)), [[255; 4]]);
        assert_eq!(boards(&"0 0 0 0 0\n".repeat(10)), [[0; 5]; 10]);
    }
}
