//! Boards in Forsyth–Edwards Notation: `1Q2/3Q/Q3/2Q1 w - - 0 1`.

use super::*;

const SLASH: Cell = Cell::Mark(b'/');

pub fn propose(input: Input) -> Option<Proposal> {
    let slashes = |s: &Sequence| s.cells.iter().filter(|&&cell| cell == SLASH).count();
    input.sequences.iter().filter(|s| s.has_queen).take(100).find(|s| slashes(s) > 0)?;
    // A board that is cut off may have lost its slashes or its queens.
    let boards = select(input.sequences, &|s| s.has_queen || slashes(s) > 2);
    // The fields after a board are not pairs or rows.
    proposal(read(&boards, input), on_lines_of(&boards, input), usize::MAX, true)
}

fn read(boards: &[&Sequence], input: Input) -> Result<Paste> {
    let ranks =
        |fen: &&Sequence| fen.cells.split(|&cell| cell == SLASH).map(rank).collect::<Vec<_>>();
    let n = commonest_length(&mut boards.iter().flat_map(ranks).map(|rank| rank.0)).unwrap_or(1);
    let mut paste = Paste::at(boards[0].line, n, "FEN")?;
    for fen in boards {
        let (ranks, mut board) = (ranks(fen), RawBoard::default());
        if let Some(&(found, _)) = ranks.iter().find(|rank| rank.0 != n) {
            return Err(ErrorKind::RowLength { n, found }.at(fen.line));
        } else if ranks.len() != n {
            return Err(ErrorKind::RowCount { n, found: ranks.len() }.at(fen.line));
        }
        for (row, (_, queens)) in board.rows.iter_mut().zip(ranks) {
            *row = queens.ok_or(ErrorKind::Stray.at(fen.line))?;
        }
        paste.push(input.place(&[fen]), &board)?;
    }
    Ok(paste)
}

/// A rank's width, and its queens as bits unless it has another piece.
fn rank(cells: &[Cell]) -> (usize, Option<u32>) {
    let (mut width, mut gap, mut queens) = (0, 0, Some(0));
    for &cell in cells {
        if let Cell::Number(digit) = cell {
            gap = (gap * 10 + usize::from(digit)).min(99);
        } else {
            width += std::mem::take(&mut gap) + 1;
            let bit = u32::from(cell == QUEEN) << ((width - 1) % 32);
            queens = queens.filter(|_| matches!(cell, QUEEN | DOT)).map(|queens| queens | bit);
        }
    }
    (width + gap, queens)
}

#[cfg(test)]
mod tests {
    use super::super::super::testing::*;

    #[test]
    fn ranks_are_read_from_the_top() {
        assert_both(&[
            "1Q2/3Q/Q3/2Q1 w - - 0 1\n2Q1/Q3/3Q/1Q2 w - - 0 1",
            ".Q../...Q/Q.../..Q.\n..Q./Q.../...Q/.Q..",
        ]);
    }

    #[test]
    fn another_piece_or_a_missing_rank_is_refused() {
        assert_eq!(refusal("1Q2/3Q/Q3/2K1"), (ErrorKind::Stray, Some(1)));
        assert_eq!(refusal("1Q2/3Q/Q3"), (ErrorKind::RowCount { n: 4, found: 3 }, Some(1)));
    }
}
