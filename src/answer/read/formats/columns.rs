//! Boards that are lists of columns: `[1, 3, 0, 2]`, `2 4 1 3`, `2413`.
//!
//! The commonest length of a list is n. A list with a 0 counts from 0, one with an n counts from
//! 1, and the majority decides for all.

use super::*;

pub fn propose(input: Input) -> Option<Proposal> {
    across_line_ends(input).or_else(|| list_by_list(input))
}

/// Without brackets, only the numbers show where a list ends. So line ends are ignored only if
/// every n numbers then use each column once.
fn across_line_ends(input: Input) -> Option<Proposal> {
    // One number beside a drawn row is its label.
    let is_all_of_line = |s: &Sequence| {
        input.lines.span(s.line).len() < 40 && input.lines.get(s.line).trim_ascii().len() < 4
    };
    let is_part = |s: &Sequence| {
        s.len() > 2 || s.stands_alone() && (s.len() == 2 || s.len() == 1 && is_all_of_line(s))
    };
    let parts = select(input.sequences, &|s| !s.style.is_packed && s.is_numeric && is_part(s));
    // A lone number at either end may be n or the total.
    let [first, last] = [parts.first()?, parts.last()?].map(|part| usize::from(part.len() == 1));
    let inner = parts.get(first..parts.len() - last).unwrap_or_default();
    if inner
        .first()
        .is_some_and(|list| is_whole(list) && inner.iter().all(|s| s.len() == list.len()))
        && input.size.is_none_or(|n| n == inner[0].len())
        && range(inner).1 == inner[0].len()
        && (first == 1 || inner.len() > 1 || input.size.is_some())
    {
        return None;
    }
    let mut ends = (0..=first).flat_map(|head| (0..=last).map(move |tail| (head, tail)));
    ends.find_map(|(head, tail)| {
        let parts = parts.get(head..parts.len() - tail)?;
        let n = range(parts).1;
        let is_closed = |s: &&Sequence| !s.is_bare() && (s.group == 0 || s.outer_list != 0);
        let are_lists = parts.iter().all(|part| part.len() == n) || are_growing(parts);
        if n < SMALLEST || are_lists || parts.iter().any(is_closed) {
            return None;
        }
        let cells: Vec<Cell> = parts.iter().flat_map(|part| part.cells).copied().collect();
        let mut owners = parts.iter().flat_map(|part| std::iter::repeat_n(part, part.len()));
        let mut lists = Vec::new();
        for cells in cells.chunks(n).take(MAX_BOARDS + 1) {
            let list = owners.next()?.with(cells, input.arena);
            list.end_at(owners.nth(n - 2)?.span().end);
            lists.push(Some(&*list).filter(|list| is_whole(list) && !list.is_heading())?);
        }
        proposal(place(&lists, n, input), parts.to_vec(), cells.len(), true)
    })
}

fn list_by_list(input: Input) -> Option<Proposal> {
    let samples = select(input.sequences, &|list| is_sample(list, input.size));
    let len = commonest_length(&mut samples.iter().map(|s| s.len()))?;
    let model = *samples.iter().find(|list| list.len().min(Size::MAX + 1) == len)?;
    let is_size = !model.style.is_packed || input.size.is_none_or(|n| n == len);
    let is_certain = is_size && samples.iter().any(|list| is_whole(list) && !list.is_heading());
    // Alone, a long number is more likely a total, and a short list a remark or a heading.
    let is_doubtful = match model.style.is_packed {
        true => !is_whole(model) && input.size != Some(len),
        false => len < SMALLEST && (model.style.label != 0 || model.is_bare()),
    };
    let is_matrix = samples.len() > len && samples.iter().all(|list| is_drawn(list))
        || matrix::size(input).is_some();
    // For n = 3, pairs that come in threes are squares, not lists that stop a row early.
    let are_pairs = (len, input.size, samples.len() % 3) == (2, Some(3), 0);
    if samples.len() == 1 && (is_doubtful || len == 1) || is_matrix || are_pairs {
        return None;
    }
    let counts = |list: &&&Sequence| is_certain || !is_drawn(list) && !list.is_heading();
    let weight = samples.iter().filter(counts).map(|s| s.len()).sum();
    let lists = select_lists(input.sequences, model);
    proposal(read(&lists, len, input), lists, weight, is_certain)
}

/// The smallest number, and how many columns there are from it to the largest.
fn range(lists: &[&Sequence]) -> (u8, usize) {
    let numbers = lists.iter().flat_map(|s| s.numbers());
    let (low, high) = numbers.fold((255, 0), |(low, high), col| (col.min(low), col.max(high)));
    (low, (usize::from(high) + 1).saturating_sub(low.into()))
}

fn is_whole(list: &Sequence) -> bool {
    list.len() >= SMALLEST && is_permutation(&mut list.numbers(), list.len())
}

/// A program that never takes a queen off its list prints ever longer lists.
fn are_growing(lists: &[&Sequence]) -> bool {
    let grows =
        |two: &[&Sequence]| two[0].len() < two[1].len() && two[1].cells.starts_with(two[0].cells);
    lists.len() > 1 && lists.windows(2).all(grows)
}

/// A row of 0 and 1 is more likely part of a matrix.
fn is_drawn(list: &Sequence) -> bool {
    list.len() > 2 && !list.is_uniform() && list.numbers().all(|col| col < 2)
}

/// Whether a sequence is enough like a list to have a say in the size.
fn is_sample(list: &Sequence, size: Option<usize>) -> bool {
    // In "(nodes: 2057)" the number has no label, but is parted from the bracket by words.
    let is_figure = list.style.is_packed && list.separator.is_words();
    let is_plain = !is_figure && (list.stands_alone() || !list.is_bare() && !list.in_prose);
    let is_long = match list.len() {
        // Pairs are short lists too, but a list of boards puts them in a third bracket.
        len @ 1..SMALLEST if is_plain && list.style.depth < 3 => {
            let stops_early = size == Some(len + 1) && list.style.bracket == b'[';
            len > 1 && size == Some(len) || len == 3 && !list.style.is_packed || stops_early
        }
        ..SMALLEST => false,
        _ => is_plain || !list.style.is_packed || !list.in_prose && is_whole(list),
    };
    is_long && list.is_numeric
}

/// The sequences that are written like the boards, or are nearly as long.
fn select_lists<'a>(
    all: &[&'a Sequence<'a>],
    mut model: &'a Sequence<'a>,
) -> Vec<&'a Sequence<'a>> {
    let (n, mut lists) = (model.len(), Vec::new());
    for list in all.iter().filter(|list| list.len() > 0) {
        let (is_alike, is_long) = (list.style == model.style, list.len() + 1 >= n);
        let is_board = if !list.is_numeric {
            is_alike
                && is_long
                && list.in_prose == model.in_prose
                && list.numbers().count() + 2 > list.len()
        } else if list.style.is_packed || model.style.is_packed {
            // A number among strings of digits may count them.
            let value = list.numbers().take(9).fold(0, |sum, digit| sum * 10 + usize::from(digit));
            let is_count = value == lists.len() || value == lists.len() + 1;
            is_alike && !is_count || model.style.is_packed && list.len() == n && is_whole(list)
        } else if list.is_bare() && list.len() < 3 {
            // One number may be a title or the total, and two large ones n and the total.
            let is_start = list.len() == 2 && list.numbers().all(|col| usize::from(col) <= n);
            is_alike && is_start && (!lists.is_empty() || n == 2) && !list.separator.is_words()
        } else {
            is_alike || list.len() > 2 && is_long && !is_drawn(list) || is_whole(list)
        };
        if is_board {
            lists.push(*list);
            model = if list.len() == n { *list } else { model };
        }
    }
    lists
}

fn read(lists: &[&Sequence], n: usize, input: Input) -> Result<Paste> {
    let is_garbled = |s: &&&Sequence| !s.is_numeric || s.len() < n && s.in_prose && !s.is_bare();
    if let Some(list) = lists.iter().find(is_garbled) {
        return Err(ErrorKind::Stray.at(list.line));
    }
    let (low, width) = range(lists);
    if are_growing(lists) && (2..=lists[0].len()).contains(&width) {
        return place(lists, width, input);
    }
    if let Some(list) = lists.iter().find(|list| list.len() != n && n <= Size::MAX) {
        let found = list.len();
        if is_whole(list) || found == 1 && list.outer_list != 0 && list.cells[0].number() < Some(2)
        {
            return Err(mixed_sizes(n, found, list, lists));
        }
        let is_last =
            list.is_bare() && input.sequences.last().is_some_and(|s| s.start == list.start);
        return Err(ErrorKind::ListLength { n, found }
            .at(list.line)
            .cut_off_if(is_last && found < n));
    }
    // A program that stops a row early leaves a 0 in the last slot of an array counted from 1,
    let ends_in_0 = |list: &&Sequence| list.numbers().position(|col| col == 0) == Some(n - 1);
    if lists.len() > 1 && width == n + 1 && lists.iter().all(ends_in_0) {
        let filled = lists.iter().map(|list| &*list.with(&list.cells[..n - 1], input.arena));
        return place(&Vec::from_iter(filled), n, input);
    }
    // or prints lists that reach across n + 1 columns. A few such are slips.
    let wide = lists.chunks(1).filter(|list| range(list) == (low, n + 1)).count();
    let are_wide = width == n + 1 && (input.size.is_some() || wide * 3 > lists.len());
    let (n, rival_size) = if are_wide { input.sizes_of_wide_lists(n) } else { (n, None) };
    let mut paste = place(lists, n, input)?;
    paste.rival_size = rival_size;
    Ok(paste)
}

/// Decides whether columns count from 0 or 1, and makes the boards.
fn place(lists: &[&Sequence], n: usize, input: Input) -> Result<Paste> {
    let fits =
        |s: &Sequence, base: u8| s.numbers().all(|col| usize::from(col.wrapping_sub(base)) < n);
    let only_from = |base: u8| lists.iter().filter(move |s| fits(s, base) && !fits(s, 1 - base));
    let (from_0, from_1) = (only_from(0).count(), only_from(1).count());
    // Lists that reach across a column too many fit neither way, and start at their first column.
    let (low, width) = range(lists);
    let overrun = low < 2 && width == n + 1 && from_0 + from_1 < lists.len();
    let is_from_1 = from_1 > from_0 || overrun && low == 1;
    let format = match from_0 {
        _ if is_from_1 => "columns counted from 1",
        0 if !overrun => "columns taken to count from 0 (no board is a solution either way)",
        _ => "columns counted from 0",
    };
    let mut paste = Paste::at(lists.first().ok_or(ErrorKind::NoBoards)?.line, n, format)?;
    paste.counting = if is_from_1 { Counting::One } else { Counting::Zero };
    paste.is_listed = true;
    if let Some(list) = lists.iter().find(|list| from_0 == from_1 && !overrun && !fits(list, 0)) {
        let cause =
            if fits(list, 1) { ErrorKind::MixedCounting } else { ErrorKind::OffBoard { n } };
        return Err(cause.at(list.line));
    }
    for list in lists {
        let fault = (list.len() > n).then_some(Fault::TooLong { len: list.len() });
        let mut board = RawBoard { fault, ..RawBoard::default() };
        for (row, cell) in list.cells.iter().take(n).enumerate() {
            // Where columns count from 1, a 0 is a row that has no queen yet.
            match cell.number().and_then(|col| col.checked_sub(is_from_1.into())) {
                Some(col) if usize::from(col) < n => board.rows[row] = 1 << col,
                Some(_) => board.fault = board.fault.or(Some(Fault::OffBoard { row })),
                None => {}
            }
        }
        paste.push(input.place(&[list]), &board)?;
    }
    Ok(paste)
}

#[cfg(test)]
mod tests {
    use super::super::super::testing::*;

    #[test]
    fn any_separator_will_do() {
        for gap in [" ", ", ", ";", "-", " - ", " -> ", "->", " → ", " => ", " | ", ""] {
            let text =
                [["2", "4", "1", "3"], ["3", "1", "4", "2"]].map(|list| list.join(gap)).join("\n");
            assert_both(&[&text]);
            assert_eq!(paste(&text).format, "columns counted from 1");
        }
    }

    #[test]
    fn line_ends_are_not_part_of_a_list() {
        assert_both(&["1 3 0\n2 2 0\n3 1", "4\n2\n4\n1\n3\n3\n1\n4\n2"]);
    }

    #[test]
    fn the_labels_of_rows_are_no_list() {
        assert_both(&[&draw(|r, col| format!("{} {}", 4 - r, row(col, "Q", ".", "")))]);
    }

    #[test]
    fn whole_numbers_may_have_exponents() {
        assert_both(&["1.000000e+00 3.000000e+00 0.000000e+00 2.000000e+00\n2E+00 0 3 1"]);
    }

    #[test]
    fn a_title_is_not_part_of_a_list() {
        assert_both(&["Solution 1: 2 -> 4 -> 1 -> 3\nSolution 2: 3 -> 1 -> 4 -> 2"]);
    }

    #[test]
    fn lists_that_grow_or_stop_a_row_early_are_read() {
        assert_eq!(paste("0 2 3 1 1 3 0 2\n0 2 3 1 1 3 0 2 2 0 3 1").n(), 4);
        assert_eq!(boards("0 3 1\n1 3 0"), [[0, 3, 1, 255], [1, 3, 0, 255]]);
    }
}
