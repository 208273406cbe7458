//! Records have one shape. What a format took for a board, and is no record, must not be judged as
//! one: a trace, a heading, an empty board at either end, or the boards of another `print`.

use super::comparison::{are_among, first_difference};
use super::formats::Input;
use super::{AnswerError, ErrorKind, Paste, Result};
use crate::Symmetry;
use crate::answer::paste::{Place, Role, Style};

/// Labels such as "First" and "Second" make a style of each board. So many are enough to look at.
const MAX_STYLES: usize = 16;

/// Boards that are no records, and what they are instead.
pub struct OddBoards {
    /// One for each board.
    pub is_odd: Vec<bool>,
    pub role: Role,
}

/// Where they could as well be wrong boards, they are an error.
pub fn find(paste: &Paste) -> Result<Option<OddBoards>> {
    let [first, .., _] = paste.places[..] else { return Ok(None) };
    if paste.is_trace() && paste.board(0).queens().len() < 2 {
        return Err(ErrorKind::Trace.at(first.line));
    }
    let is_only_invalid = || paste.solutions() + 1 == paste.len();
    // `0,1,2,3`, above the columns of a table.
    let counts_up = paste.boards.get(0).is_sorted_by(|a, b| a.checked_add(1) == Some(*b));
    if counts_up && first.style.depth == 0 && first.line == first.last_line && is_only_invalid() {
        return Err(ErrorKind::OddBoard.at(first.line));
    }
    let is_empty = |&index: &usize| {
        let place = paste.places[index];
        let is_item = place.is_in_list && place.line == place.last_line;
        paste.board(index).is_empty() && !is_item
    };
    match [0, paste.len() - 1].into_iter().find(is_empty).filter(|_| is_only_invalid()) {
        Some(end) => {
            let is_odd = (0..paste.len()).map(|index| index == end).collect();
            Ok(Some(OddBoards { is_odd, role: Role::Trace }))
        }
        None => in_other_styles(paste),
    }
}

/// One empty board under a heading is the board before or after the search. Any other is a doubt.
pub fn doubt_of_empty(places: &[Place], input: Input) -> Option<AnswerError> {
    let place = *places.first()?;
    let is_rule = |line: &&[u8]| !line.iter().any(|&c| c.is_ascii_alphanumeric() || c == b'.');
    let has_words = |line: &[u8]| line.iter().filter(|c| c.is_ascii_lowercase()).count() > 2;
    let lines = (1..=place.line).rev().map(|line| input.lines.get(line));
    let has_heading = lines.filter(|line| !is_rule(line)).take(2).any(has_words);
    let is_item = place.is_in_list && place.style.depth > 2;
    (places.len() > 1 || !has_heading || is_item)
        .then(|| ErrorKind::EmptyAmongBoards.over(place.line, place.last_line))
}

fn in_other_styles(paste: &Paste) -> Result<Option<OddBoards>> {
    let Some(style) = style_of_records(paste) else { return Ok(None) };
    let is_odd = Vec::from_iter(paste.places.iter().map(|place| place.style != style));
    let records = paste.filter(&|index| !is_odd[index])?;
    let odd = paste.filter(&|index| is_odd[index])?;
    // The first board is odd if a prompt runs into it, and its repeat is then a true one.
    let follows_prompt = odd.len() == 1 && is_odd[0] && records.len() > 1;
    let brackets = |style: Style| (style.depth, style.bracket);
    let is_marked = |own: &Place| own.style.label != 0 || brackets(own.style) != brackets(style);
    let is_other_print = odd.places.iter().all(is_marked);
    let is_repeat =
        are_among(&records, &odd, Symmetry::Identity) && first_difference(&records, &odd).is_none();
    if is_repeat && (is_other_print && !follows_prompt || odd.len() == records.len()) {
        return Ok(Some(OddBoards { is_odd, role: Role::SecondPrinting }));
    }
    match (0..odd.len()).find(|&index| !odd.is_solution(index)) {
        Some(invalid) if is_other_print && records.solutions() == records.len() => {
            Err(ErrorKind::OddBoard.at(odd.places[invalid].line))
        }
        _ => Ok(None),
    }
}

/// Where boards have several styles, the first of those that have the most solutions.
fn style_of_records(paste: &Paste) -> Option<Style> {
    let first = paste.places.first()?.style;
    paste.places.iter().find(|place| place.style != first)?;
    let mut styles: Vec<(Style, usize)> = Vec::new();
    for (_, place) in paste.places.iter().enumerate().filter(|&(index, _)| paste.is_solution(index))
    {
        match styles.iter().position(|&(style, _)| style == place.style) {
            Some(at) => styles[at].1 += 1,
            None if styles.len() < MAX_STYLES => styles.push((place.style, 1)),
            None => {}
        }
    }
    styles.into_iter().rev().max_by_key(|&(_, solutions)| solutions).map(|(style, _)| style)
}
