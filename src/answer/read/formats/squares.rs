//! Boards that name each queen's square: `(0, 1)`, `0-1`, `row 0, column 1` or `b4`.
//!
//! A board with too few squares is unfinished, and not an error.

use super::blocks::{blocks, boards};
use super::*;

pub fn propose(input: Input) -> Option<Proposal> {
    let mut squares = select(input.sequences, &|square| coordinates(square).is_some());
    // Titles such as "Board 1 of 2" are pairs too, but written differently from most.
    let kind = |square: &Sequence| (square.is_numeric, square.style.bracket, square.separator);
    let streaks = squares.chunk_by(|a, b| kind(a) == kind(b));
    let model = streaks.max_by_key(|streak| (streak.len(), !streak[0].in_prose))?[0];
    squares.retain(|square| kind(square) == kind(model));
    if squares.len() == 1 && !model.stands_alone() {
        return None;
    }
    let reading = read(&squares, input);
    let has_board =
        reading.as_ref().is_ok_and(|paste| paste.n() >= SMALLEST && paste.full_boards() > 0);
    let is_certain =
        has_board || (SMALLEST..=squares.len().min(Size::MAX)).any(|len| is_whole(&squares[..len]));
    // Two numbers outside brackets could be anything, unless they give every row a queen.
    let is_plausible = !model.in_prose && (!model.is_bare() || !model.is_numeric);
    let weight = squares.len();
    proposal(reading, squares, weight, is_certain).filter(|_| is_certain || is_plausible)
}

/// A row and a column, or a rank and a file from 1.
fn coordinates(square: &Sequence) -> Option<[u8; 2]> {
    match *square.cells {
        [Cell::Number(row @ ..=32), Cell::Number(col @ ..=32)] => Some([row, col]),
        [Cell::Mark(file), Cell::Number(rank @ 1..=32)] if file.is_ascii_alphabetic() => {
            Some([rank, file.to_ascii_lowercase() - b'a' + 1])
        }
        _ => None,
    }
}

/// The squares' rows for axis 0, or their columns for axis 1.
fn along(squares: &[&Sequence], axis: usize) -> impl Iterator<Item = u8> {
    squares.iter().copied().filter_map(coordinates).map(move |both| both[axis])
}

/// Whether the squares use every row and every column of some board once.
fn is_whole(squares: &[&Sequence]) -> bool {
    (0..2).all(|axis| is_permutation(&mut along(squares, axis), squares.len()))
}

fn read(squares: &[&Sequence], input: Input) -> Result<Paste> {
    let first = &squares[0];
    let mut alike = input.sequences.iter().filter(|s| s.style == first.style && !s.in_prose);
    if let Some(other) = alike
        .find(|s| s.len() > 2 && s.is_numeric || s.len() < 2 && !s.is_bare() && first.is_numeric)
    {
        return Err(ErrorKind::ListLength { n: 2, found: other.len() }.at(other.line));
    }
    // Rows and columns may count differently, as in "Queen 1 is in column 0".
    let mut bases = [0, 1].map(|axis| u8::from(along(squares, axis).all(|place| place > 0)));
    let largest = [0, 1].map(|axis| along(squares, axis).max().unwrap_or(0));
    if largest[0] - bases[0] != largest[1] - bases[1] {
        bases = [bases[0].min(bases[1]); 2];
    }
    // The size of the smallest board that holds all the squares.
    let extent = usize::from((largest[0] - bases[0]).max(largest[1] - bases[1])) + 1;
    let groups = blocks(squares);
    let are_wide = groups.len() > 1
        && extent >= SMALLEST
        && groups.iter().all(|group| group.len() + 1 == extent);
    let shown = commonest_length(
        &mut groups.iter().filter(|group| is_whole(group)).map(|group| group.len()),
    );
    let (of_wide, rival_size) = are_wide.then(|| input.sizes_of_wide_lists(extent - 1)).unzip();
    let evident = of_wide.or(shown.filter(|&n| n >= SMALLEST)).or(input.size);
    let evident = evident.or(squares.len().is_multiple_of(extent).then_some(extent));
    let n = evident.or(input.fallback).ok_or(ErrorKind::SizeNeeded)?;

    if squares.len() / n > MAX_BOARDS {
        return Err(ErrorKind::TooManyBoards.into());
    }

    let (bases, format) = match bases {
        _ if !first.is_numeric => ([1, 1], "algebraic squares, rank 1 at the bottom"),
        [0, 0] => (bases, "(row, column) pairs counted from 0"),
        [1, 1] if extent >= n => (bases, "(row, column) pairs counted from 1"),
        [1, 1] => ([0, 0], "(row, column) pairs taken to count from 0"),
        _ => (bases, "(row, column) pairs, one counted from 0 and one from 1"),
    };
    let mut paste = Paste::at(first.line, n, format)?;
    paste.counting = match bases[1] {
        _ if !first.is_numeric && n <= 26 => Counting::Chess,
        0 => Counting::Zero,
        _ => Counting::One,
    };
    paste.is_listed = true;
    paste.rival_size = rival_size.flatten();
    paste.remarks.extend(evident.is_none().then_some(Remark::SizeAssumed));
    let is_other_size = |len| len != n && len >= SMALLEST && !are_wide;
    if let Some(group) = groups.iter().find(|group| is_other_size(group.len()) && is_whole(group)) {
        return Err(ErrorKind::MixedSizes { n, found: group.len() }.at(group[0].line));
    }
    drop(groups);
    let boards = boards(squares, n);
    // It takes two squares to make a row irregular.
    paste.reserve(boards.len(), squares.len() / 2);
    for board in boards {
        paste.push(input.place(board), &place(board, n, bases)?)?;
    }
    Ok(paste)
}

fn place(squares: &[&Sequence], n: usize, bases: [u8; 2]) -> Result<RawBoard> {
    let mut board = RawBoard::default();
    for (square, both) in squares.iter().zip(squares.iter().copied().filter_map(coordinates)) {
        let [row, col] = [0, 1].map(|axis| usize::from(both[axis] - bases[axis]));
        // The column after the last is a loop's fault, and any other may be the reading's.
        if row >= n || col > n {
            return Err(ErrorKind::OffBoard { n }.at(square.line));
        }
        let row = if square.is_numeric { row } else { n - 1 - row };
        if col == n {
            board.fault = Some(Fault::OffBoard { row });
            continue;
        }
        if board.rows[row] >> col & 1 == 1 {
            board.fault = Some(Fault::ListedTwice { row });
        }
        board.rows[row] |= 1 << col;
    }
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::super::super::testing::*;

    #[test]
    fn pairs_may_have_any_separator_or_words() {
        for pair in [
            "(R, C)",
            "[R,C]",
            "R-C",
            "R:C",
            "R : C",
            "R,C",
            "R -> C",
            "R=C",
            "<R, C>",
            "x[R]=C",
            "row R, column C",
            "Queen R is placed in column C",
            "第R行第C列",
            "{'row': R, 'col': C}",
            "Point(x=R, y=C)",
        ] {
            let lines = draw(|r, c| pair.replace('R', &r.to_string()).replace('C', &c.to_string()));
            let one_line_each = lines.replace("\n\n", "@").replace('\n', "  ").replace('@', "\n");
            assert_both(&[&lines, &one_line_each]);
        }
    }

    #[test]
    fn rows_and_columns_may_count_differently() {
        assert_both(&[&draw(|r, c| format!("Queen {} at column {c}", r + 1))]);
    }

    #[test]
    fn algebraic_squares_have_rank_1_at_the_bottom() {
        assert_both(&[
            "b4 d3 a2 c1\nc4 a3 d2 b1",
            "(B, 4) (D, 3) (A, 2) (C, 1)\n(C, 4) (A, 3) (D, 2) (B, 1)",
        ]);
        assert_eq!(refusal("c7 f3"), (ErrorKind::SizeNeeded, None));
    }

    #[test]
    fn two_small_boards_do_not_make_a_large_one() {
        let text = "b4 d3 a2 c1\nc4 a3 d2 b1\n".to_owned() + &"a8 e7 h6 f5 c4 g3 b2 d1\n".repeat(2);
        assert_eq!(refusal(&text), (ErrorKind::MixedSizes { n: 8, found: 4 }, Some(1)));
    }
}
