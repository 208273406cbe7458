//! Boards that are drawn with blanks for some or all of the empty squares.
//!
//! The width of a square shows only if every column is used, so other boards are refused.

use super::*;

pub fn propose(input: Input) -> Option<Proposal> {
    let is_row = |row: &Sequence| row.is_bare() && !row.in_prose && row.has_queen;
    let mut rows = select(input.sequences, &|row| is_row(row) || row.cells == [QUEEN]);
    if rows.iter().any(|row| !row.is_lone_word()) {
        rows.retain(|row| !row.is_lone_word());
    }
    if rows.is_empty() {
        let is_lone = |row: &Sequence| matches!(row.cells, [.., mark @ Cell::Mark(_)] if !mark.is_usually_empty());
        rows = select(input.sequences, &|row| row.len() < 3 && row.stands_alone() && is_lone(row));
    }
    let are_full = rows.iter().all(|row| row.len() >= SMALLEST && row.len() == rows[0].len());
    if are_full || rows.windows(2).any(|two| two[0].line == two[1].line) {
        return None;
    }
    let offset = |line: &[u8]| line.iter().position(|&c| c == b'Q').unwrap_or(line.len());
    let offsets = Vec::from_iter(rows.iter().map(|row| offset(input.lines.get(row.line))));
    let (left, right) = (*offsets.iter().min()?, *offsets.iter().max()?);
    let width = offsets.iter().map(|offset| offset - left).filter(|&indent| indent > 0).min()?;
    let n = ((right - left) / width + 1).max(SMALLEST);
    if rows.iter().filter(|row| row.len() < n).count() * 2 <= rows.len() {
        return None;
    }
    let read = || {
        let mut paste = Paste::at(rows[0].line, n, "rows of squares, with blanks for empty ones")?;
        for (board, offsets) in rows.chunks(n).zip(offsets.chunks(n)) {
            let columns =
                Vec::from_iter(offsets.iter().map(|offset| ((offset - left) / width) as u8));
            if !is_permutation(&mut columns.iter().copied(), n) {
                return Err(ErrorKind::UnclearColumn.at(board[0].line));
            }
            paste.push(input.place(board), &RawBoard::from_columns(&columns, n))?;
        }
        Ok(paste)
    };
    let reading = read();
    let is_certain = reading.is_ok()
        || rows.iter().all(|row| matches!(row.cells, [QUEEN] | [Cell::Number(_), QUEEN]));
    let used = on_lines_of(&rows, input);
    let weight = used.len();
    proposal(reading, used, weight, is_certain).filter(|_| is_certain)
}

#[cfg(test)]
mod tests {
    use super::super::super::testing::*;

    #[test]
    fn the_indent_gives_the_column() {
        assert_both(&[
            &draw(|_, col| row(col, "Q", " ", "")),
            &draw(|_, col| row(col, "Q", "", "\t")),
            &draw(|r, col| format!("{r} {}", row(col, "#", " ", "  "))),
        ]);
    }

    #[test]
    fn a_board_that_leaves_a_column_unused_is_refused() {
        assert_eq!(refusal("Q\n   Q\nQ\n  Q"), (ErrorKind::UnclearColumn, Some(1)));
    }
}
