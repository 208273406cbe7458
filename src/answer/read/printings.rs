//! Finds the boards of a text, and compares any other printing of boards with them.

use std::collections::HashMap;

use super::formats::{FORMATS, Input, Proposal, single};
use super::sequence::Sequence;
use super::statement::Statement;
use super::{ErrorKind, Paste, Remark, Result, margins};
use crate::answer::paste::{Doubt, Place, Role, Style};
use crate::{Board, Symmetry};

/// How many other ways of writing boards a text may have: say a trace, a list and pairs.
const MAX_OTHERS: usize = 3;
/// Labels such as "First" and "Second" make a style of each board. So many are enough to choose from.
const MAX_STYLES: usize = 16;

/// The boards of a text, and the part that each sequence has in them.
pub struct Printings {
    pub paste: Paste,
    /// One for each sequence: board, second printing, trace, or skipped if it is in none.
    pub roles: Vec<Role>,
    /// How many times the boards are printed.
    pub count: usize,
}

pub fn find(input: Input) -> Result<Option<Printings>> {
    // At n = 1 an echo and a total look like a small list.
    let best = margins::best_cut(input, best_format);
    let best = best.filter(|best| best.is_certain || input.size != Some(1));
    let Some(best) = best.or_else(|| single::propose(input)) else { return Ok(None) };
    let roles = vec![Role::Skipped; input.sequences.len()];
    let mut printings = Printings { paste: best.reading?, roles, count: 1 };
    printings.mark(&best.used, Role::Board, input);
    drop(best.used);
    printings.set_aside_odd_boards(input)?;

    // Between the rows of a board, a row without a queen is a rule.
    let places = &printings.paste.places;
    let is_rule = |s: &Sequence| {
        let above = &places[..places.partition_point(|place| place.line < s.line)];
        s.is_rule() && above.last().is_some_and(|place| place.last_line > s.line)
    };
    let sequences = input.sequences.iter().zip(&printings.roles);
    let mut is_left =
        Vec::from_iter(sequences.map(|(s, &role)| role == Role::Skipped && !is_rule(s)));
    for _ in 0..MAX_OTHERS {
        let rest = input.sequences.iter().zip(&is_left).filter(|both| *both.1).map(|both| *both.0);
        let rest =
            Input { sequences: &Vec::from_iter(rest), size: Some(printings.paste.n()), ..input };
        if rest.sequences.is_empty() {
            break;
        }
        let Some(other) = margins::best_cut(rest, best_format) else { break };
        indices(&other.used, input).for_each(|index| is_left[index] = false);
        printings.compare(other, input);
    }
    Ok(Some(printings))
}

/// A certain reading beats an uncertain one. Of two that are certain and have no error, the
/// program gets the benefit: the other must then agree with the better, or be a doubt. Otherwise
/// the weightier wins, then the later.
fn best_format(input: Input) -> Option<Proposal> {
    let strength = |found: &Proposal| (found.is_certain, found.weight, found.reading.is_ok());
    let content = |paste: &Paste| (!paste.is_trace(), paste.solutions(), paste.len());
    FORMATS.iter().filter_map(|propose| propose(input)).max_by(|a, b| {
        match (&a.reading, &b.reading) {
            (Ok(x), Ok(y)) if a.is_certain && b.is_certain => content(x).cmp(&content(y)),
            _ => strength(a).cmp(&strength(b)),
        }
    })
}

/// The indices of the sequences with these starts.
fn indices(starts: &[u32], input: Input) -> impl Iterator<Item = usize> {
    let mut at = 0;
    starts.iter().map(move |&start| {
        at += input.sequences[at..].iter().take_while(|s| s.start < start).count();
        at
    })
}

impl Printings {
    /// A program that finds no solution may draw its board all the same.
    pub fn is_empty_drawing(&self) -> bool {
        let paste = &self.paste;
        matches!(paste.n(), 2 | 3)
            && paste.len() == 1
            && !paste.has_queens()
            && !paste.places[0].is_in_list
    }

    pub fn without_boards(self) -> Self {
        let paste = Paste::new(self.paste.n(), "an empty drawing, taken to mean no solution");
        Self { paste, ..self }
    }

    fn mark(&mut self, starts: &[u32], role: Role, input: Input) {
        indices(starts, input).for_each(|index| self.roles[index] = role);
    }

    /// Another printing must be the boards again, or a trace of the search.
    fn compare(&mut self, other: Proposal, input: Input) {
        let used = Vec::from_iter(indices(&other.used, input).map(|index| input.sequences[index]));
        let line = used[0].line;
        let role = match &other.reading {
            Ok(again) if first_difference(&self.paste, again).is_none() => {
                self.count += 1;
                self.paste.remarks.push(Remark::SecondPrinting { line });
                Role::SecondPrinting
            }
            _ if is_trace(&other, &used, input) => {
                self.paste.remarks.push(Remark::TraceSkipped { line });
                Role::Trace
            }
            Ok(empty) if !empty.has_queens() && empty.n() == self.paste.n() => {
                self.doubt_empty_boards(&empty.places, input);
                Role::Trace
            }
            // What is left of it is weighed line by line.
            _ if !other.is_certain => return,
            Ok(again) => {
                let place = again.places[first_difference(&self.paste, again).unwrap_or(0)];
                self.paste.doubt(Doubt::about(ErrorKind::PrintingsDiffer, place));
                Role::SecondPrinting
            }
            Err(error) => {
                let line = error.line().map_or(line, |line| line as u32);
                self.paste.doubt(Doubt::at(ErrorKind::PrintingsDiffer, line));
                Role::SecondPrinting
            }
        };
        self.mark(&other.used, role, input);
    }

    /// One empty board, under a heading or above one, is the board before or after the search.
    fn doubt_empty_boards(&mut self, places: &[Place], input: Input) {
        let has_words =
            |line: u32| input.lines.get(line).iter().filter(|c| c.is_ascii_lowercase()).count() > 2;
        let has_text = |&line: &u32| {
            input.lines.get(line).iter().any(|&c| c.is_ascii_alphanumeric() || c == b'.')
        };
        let place = places[0];
        let above = (1..=place.line).rev().filter(has_text).take(2).any(has_words);
        if places.len() > 1 || !above || place.is_in_list && place.style.depth > 2 {
            self.paste.doubt(Doubt::about(ErrorKind::EmptyAmongBoards, place));
        }
    }

    /// Records have one shape. Boards in the same format that are no records must not be judged as
    /// such: a trace, an empty board at either end, a heading, or those of another `print`.
    fn set_aside_odd_boards(&mut self, input: Input) -> Result<()> {
        let paste = &self.paste;
        let is_empty = |index| paste.board(index).is_empty();
        let last = paste.len().saturating_sub(1);
        let are_others_solutions = || paste.len() > 1 && paste.solutions() == last;
        if paste.len() < 2 {
            return Ok(());
        } else if paste.is_trace() && paste.board(0).queens().len() < 2 {
            return Err(ErrorKind::Trace.at(paste.places[0].line));
        } else if let Some(end) = [0, last].into_iter().find(|&end| is_empty(end))
            && are_others_solutions()
            && !(paste.places[end].is_in_list
                && paste.places[end].line == paste.places[end].last_line)
        {
            let place = paste.places[end];
            self.remove(&|index| index == end, Role::Trace, input)?;
            self.doubt_empty_boards(&[place], input);
        } else if paste.boards.get(0).is_sorted_by(|a, b| a.checked_add(1) == Some(*b))
            && paste.places[0].style.depth == 0
            && paste.places[0].line == paste.places[0].last_line
            && are_others_solutions()
        {
            return Err(ErrorKind::OddBoard.at(paste.places[0].line));
        }
        self.set_aside_other_styles(input)
    }

    fn set_aside_other_styles(&mut self, input: Input) -> Result<()> {
        let paste = &self.paste;
        let Some(style) = style_of_records(paste) else { return Ok(()) };
        let is_odd = Vec::from_iter(paste.places.iter().map(|place| place.style != style));
        let records = paste.filter(&|index| !is_odd[index])?;
        let odd = paste.filter(&|index| is_odd[index])?;
        // The first board is odd if a prompt runs into it, and its repeat is then a true one.
        let follows_prompt = odd.len() == 1 && is_odd[0] && records.len() > 1;
        let brackets = |style: Style| (style.depth, style.bracket);
        let is_marked =
            |own: &Place| own.style.label != 0 || brackets(own.style) != brackets(style);
        let is_other_print = !follows_prompt && odd.places.iter().all(is_marked);
        let is_repeat = are_among(&records, &odd, Symmetry::Identity)
            && first_difference(&records, &odd).is_none();
        if is_repeat && (is_other_print || odd.len() == records.len()) {
            self.remove(&|index| is_odd[index], Role::SecondPrinting, input)?;
            self.count += 1;
            self.paste.remarks.push(Remark::SecondPrinting { line: odd.places[0].line });
        } else if is_other_print
            && records.solutions() == records.len()
            && let Some(invalid) = (0..odd.len()).find(|&index| !odd.is_solution(index))
        {
            return Err(ErrorKind::OddBoard.at(odd.places[invalid].line));
        }
        Ok(())
    }

    /// Takes boards out of the paste, and gives the sequences on their lines another role.
    fn remove(
        &mut self,
        is_removed: &dyn Fn(usize) -> bool,
        role: Role,
        input: Input,
    ) -> Result<()> {
        for (_, place) in self.paste.places.iter().enumerate().filter(|(i, _)| is_removed(*i)) {
            let first = input.sequences.partition_point(|s| s.line < place.line);
            let sequences = input.sequences[first..].iter().zip(&mut self.roles[first..]);
            for (sequence, own) in
                sequences.take_while(|(s, _)| s.line <= place.last_line).take(2048)
            {
                if *own == Role::Board && sequence.style.depth == place.style.depth {
                    *own = role;
                }
            }
        }
        self.paste = self.paste.filter(&|index| !is_removed(index))?;
        Ok(())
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

/// The index of a board of `again` that is not a board of `paste`, whichever way its axes run.
/// Where the two printings alternate, each board must be its own neighbour.
fn first_difference(paste: &Paste, again: &Paste) -> Option<usize> {
    if again.n() != paste.n() || again.len() == 0 || paste.len() == 0 {
        return Some(0);
    }
    let ends_before = |a: &Paste, b: &Paste| a.places[a.len() - 1].line <= b.places[0].line;
    let are_apart =
        again.len() != paste.len() || ends_before(paste, again) || ends_before(again, paste);
    if are_apart && Symmetry::ALL.into_iter().any(|symmetry| are_among(paste, again, symmetry)) {
        return None;
    }
    let agreeing = |symmetry: Symmetry| {
        let is_image = |&(own, other): &(&[u8], &[u8])| match Board::new(other) {
            Ok(other) => symmetry.apply(&other).columns() == own,
            Err(_) => own == other,
        };
        paste.boards.iter().zip(again.boards.iter()).take_while(is_image).count()
    };
    let longest = Symmetry::ALL.into_iter().map(agreeing).max().unwrap_or(0);
    (longest < again.len()).then_some(longest)
}

/// Whether the images of the boards of `some` are different boards of `all`.
fn are_among(all: &Paste, some: &Paste, symmetry: Symmetry) -> bool {
    let mut left = HashMap::new();
    all.boards.iter().for_each(|columns| *left.entry(columns).or_insert(0u32) += 1);
    some.boards.iter().all(|columns| {
        let Ok(board) = Board::new(columns) else { return false };
        let count = left.get_mut(symmetry.apply(&board).columns());
        count.filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    })
}

/// A trace has boards at several stages, lists that change a queen at a time, or says what the search does.
fn is_trace(other: &Proposal, used: &[&Sequence], input: Input) -> bool {
    let says_so = |sequence: &&Sequence| {
        let line = input.lines.span(sequence.line);
        let label = line.start.max(sequence.start.saturating_sub(100))..sequence.start;
        Statement::read(input.lines, &mut std::iter::once(label)).is_about_search
    };
    let is_step = |two: &&[&Sequence]| {
        let changes = two[0].cells.iter().zip(two[1].cells).filter(|(a, b)| a != b).count();
        changes + two[0].len().abs_diff(two[1].len()) == 1
    };
    let steps = used.windows(2).filter(is_step).count();
    let are_lists =
        used.iter().all(|s| s.is_numeric) && used.iter().any(|s| s.numbers().any(|col| col > 1));
    let has_stages = other.reading.as_ref().is_ok_and(Paste::is_trace)
        || are_lists && steps > 1 && 3 * steps >= used.len();
    has_stages || used.len() > 2 && used.iter().take(100).any(says_so)
}
