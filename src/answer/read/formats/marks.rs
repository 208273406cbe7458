//! Which marks of a drawing are queens, and which are empty squares.
//!
//! `Q` is always a queen. Without one, the queen is the mark that is unlike the others in its row.

use super::{Cell, QUEEN, Sequence};

/// Every square of every row is looked up, so this is a table.
struct CellSet([bool; 513]);

impl CellSet {
    fn of(cells: impl Iterator<Item = Cell>) -> Self {
        let mut set = Self([false; 513]);
        cells.for_each(|cell| set.0[Self::slot(cell)] = true);
        set
    }

    #[inline(always)]
    fn slot(cell: Cell) -> usize {
        match cell {
            Cell::Number(number) => number.into(),
            Cell::Mark(mark) => 256 + usize::from(mark),
            Cell::Unset => 512,
        }
    }

    /// How many of the cells are not in the set.
    fn lacks(&self, cells: &[Cell]) -> usize {
        let mut count = 0;
        for &cell in cells {
            count += usize::from(!self.0[Self::slot(cell)]);
        }
        count
    }
}

pub struct Marks {
    pub queen: Cell,
    seen: CellSet,
    empty: CellSet,
    are_numbered: bool,
}

impl Marks {
    /// Learns from the first of the rows that are certainly part of boards.
    pub fn learn(rows: &[&Sequence]) -> Self {
        let rows =
            Vec::from_iter(rows.iter().take(1000).map(|row| &row.cells[..row.len().min(128)]));
        let mut seen = Vec::new();
        for &cell in rows.iter().copied().flatten() {
            seen.extend((!seen.contains(&cell)).then_some(cell));
        }
        let times = |cell| rows.iter().map(move |row| row.iter().filter(|&&c| c == cell).count());
        let rows_with = |cell| times(cell).filter(|&times| times > 0).count();
        let alone = |cell| times(cell).filter(|&times| times == 1).count();
        let has_variety = rows.iter().any(|row| row.iter().any(|&cell| cell != row[0]));
        let may_be_queen = |&cell: &Cell| {
            matches!(cell, QUEEN | Cell::Number(1))
                || has_variety && (alone(cell) == rows.len() || !cell.is_usually_empty())
        };
        let likeness = |&cell: &Cell| (cell == QUEEN, alone(cell), !cell.is_usually_empty());
        let queen = seen.iter().copied().filter(may_be_queen).max_by_key(likeness).unwrap_or(QUEEN);
        // Where queens are numbered, no one mark is in most rows.
        let are_numbered = rows_with(queen) * 2 <= rows.len();
        // Beside `Q`, some programs mark the squares that they have tried.
        let is_common =
            |cell| rows_with(cell) * 2 >= rows.len() || queen == QUEEN && rows_with(cell) > 2;
        let is_empty = |&cell: &Cell| {
            cell != queen && (is_common(cell) || cell.is_usually_empty() && !are_numbered)
        };
        let empty = CellSet::of(seen.iter().copied().filter(is_empty));
        Self { queen, empty, seen: CellSet::of(seen.into_iter()), are_numbered }
    }

    /// How many of a row's cells are marks that the boards are not drawn with.
    pub fn unseen(&self, row: &Sequence) -> usize {
        self.seen.lacks(row.cells)
    }

    pub fn is_occupied(&self, row: &Sequence) -> bool {
        row.has_queen || self.empty.lacks(row.cells) > 0
    }

    /// The queens of a row of at most 32 cells, as bits, unless it has a stray mark.
    pub fn queens(&self, row: &Sequence) -> Option<u32> {
        let mut queens = 0;
        for (col, &cell) in row.cells.iter().enumerate() {
            if !self.empty.0[CellSet::slot(cell)] {
                queens |= (cell == self.queen || self.are_numbered).then_some(1 << col)?;
            }
        }
        Some(queens)
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::testing::*;

    #[test]
    fn the_mark_unlike_the_others_in_its_row_is_the_queen() {
        let marks = [
            ("Q", "x"),
            ("X", "O"),
            ("O", "X"),
            ("N", "*"),
            ("●", "○"),
            ("0", "*"),
            ("T", "F"),
            ("8", "0"),
        ];
        for (queen, empty) in marks {
            for gap in ["", " "] {
                assert_both(&[&draw(|_, col| row(col, queen, empty, gap))]);
            }
        }
    }

    #[test]
    fn queens_may_be_numbered() {
        for (prefix, empty) in [("", "_"), ("", "0"), ("Q", "-"), ("q", ".")] {
            assert_both(&[&draw(|r, col| row(col, &format!("{prefix}{}", r + 1), empty, " "))]);
        }
        assert_both(&[
            &draw(|r, col| row(col, &r.to_string(), "*", " ")),
            &draw(|r, col| format!("[{}]", row(col, &format!("Q{r}"), "0", ", "))),
        ]);
    }
}
