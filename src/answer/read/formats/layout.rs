//! Puts the rows of drawings in order: one board after another, with nothing between them.

use super::marks::Marks;
use super::*;

/// Above the 958,256 rows of n = 13, the largest answer that can be drawn within the size limit.
const MAX_ROWS: usize = 1_000_000;

type Rows<'a> = Vec<&'a Sequence<'a>>;

/// A line with several queens, one in each equal part, is several rows: those of boards side by
/// side, or all those of one board.
pub fn split_wide_rows<'a>(
    rows: &[&'a Sequence],
    marks: &Marks,
    arena: &'a bumpalo::Bump,
) -> Rows<'a> {
    let queens = |cells: &[Cell]| cells.iter().filter(|&&cell| cell == marks.queen).count();
    let width = rows[0].len() / queens(rows[0].cells).max(1);
    let splits = |row: &&Sequence| row.cells.chunks(width).all(|part| queens(part) == 1);
    let cells: usize = rows.iter().map(|row| row.len()).sum();
    if !(SMALLEST..rows[0].len()).contains(&width)
        || cells / width > MAX_ROWS
        || !rows.iter().all(splits)
    {
        return rows.to_vec();
    }
    rows.iter()
        .flat_map(|row| row.cells.chunks(width).map(|cells| &*row.with(cells, arena)))
        .collect()
}

/// Rows without a queen are rules or padding if the other rows make boards that use every column.
pub fn without_spacers<'a>(rows: Rows<'a>, n: usize, marks: &Marks) -> Rows<'a> {
    let kept = select(&rows, &|row| marks.is_occupied(row));
    let is_empty_board = |rows: &[&Sequence]| !rows.iter().any(|row| marks.is_occupied(row));
    let has_spacers = n >= SMALLEST
        && (1..rows.len()).contains(&kept.len())
        && kept.chunks(n).all(|board| uses_every_column(board, 1, n, marks))
        && !rows.windows(n).any(is_empty_board);
    if has_spacers { kept } else { rows }
}

/// The rows board after board, if the boards are drawn side by side.
pub fn unstack<'a>(rows: &[&'a Sequence], n: usize, marks: &Marks) -> Result<Option<Rows<'a>>> {
    let across = rows.iter().take_while(|row| row.line == rows[0].line).count();
    // With n rows to a line, each line may just as well be a board.
    let reads_down = n < SMALLEST
        || !across.is_multiple_of(n)
        || !uses_every_column(rows, 1, n, marks) && uses_every_column(rows, across, n, marks);
    if across < 2 || across == rows.len() || rows[0].group != 0 || !reads_down {
        return Ok(None);
    }
    let mut ordered = Vec::new();
    for band in Vec::from_iter(rows.chunk_by(|a, b| a.line == b.line)).chunks(n) {
        if n < SMALLEST || band.len() < n || band.iter().any(|line| line.len() != band[0].len()) {
            return Err(ErrorKind::SideBySide.at(band[0][0].line));
        }
        (0..band[0].len()).for_each(|i| ordered.extend(band.iter().map(|line| line[i])));
    }
    Ok(Some(ordered))
}

/// Whether the first n rows, at this step from each other, have a queen in each column.
fn uses_every_column(rows: &[&Sequence], step: usize, n: usize, marks: &Marks) -> bool {
    let column = |row: &&Sequence| Some(marks.queens(row)?.trailing_zeros() as u8);
    is_permutation(&mut rows.iter().step_by(step).filter_map(column), n)
}

#[cfg(test)]
mod tests {
    use super::super::super::testing::*;

    #[test]
    fn boards_may_stand_side_by_side_or_each_on_one_line() {
        assert_both(&[
            ".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q..",
            "0 1 0 0   0 0 1 0\n0 0 0 1   1 0 0 0\n1 0 0 0   0 0 0 1\n0 0 1 0   0 1 0 0",
            ".Q.. ...Q Q... ..Q.\n..Q. Q... ...Q .Q..",
            ".Q.....QQ.....Q.\n..Q.Q......Q.Q..",
        ]);
    }
}
