//! Finds the boards of a text, and compares any other printing of boards with them.

use super::comparison::first_difference;
use super::formats::{FORMATS, Input, Proposal, single};
use super::odd_boards::{self, OddBoards};
use super::sequence::Sequence;
use super::statement::Statement;
use super::{ErrorKind, Paste, Remark, Result, margins};
use crate::answer::paste::{Place, Role};

/// How many other ways of writing boards a text may have: say a trace, a list and pairs.
const MAX_OTHERS: usize = 3;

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
    let uses_all = best.used.len() == input.sequences.len();
    let roles = vec![if uses_all { Role::Board } else { Role::Skipped }; input.sequences.len()];
    let mut printings = Printings { paste: best.reading?, roles, count: 1 };
    if !uses_all {
        printings.mark(&best.used, Role::Board, input);
    }
    drop(best.used);
    if let Some(odd) = odd_boards::find(&printings.paste)? {
        printings.set_aside(odd, input)?;
    }

    if uses_all {
        return Ok(Some(printings));
    }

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
    // Squares need the most memory, so they are read when the others have given theirs back.
    let proposals = Vec::from_iter(FORMATS.iter().rev().filter_map(|propose| propose(input)));
    proposals.into_iter().rev().max_by(|a, b| match (&a.reading, &b.reading) {
        (Ok(x), Ok(y)) if a.is_certain && b.is_certain => content(x).cmp(&content(y)),
        _ => strength(a).cmp(&strength(b)),
    })
}

/// The indices of the sequences with these starts.
fn indices(starts: &[u32], input: Input) -> impl Iterator<Item = usize> {
    let mut at = 0;
    starts.iter().map(move |&start| {
        while input.sequences[at].start < start {
            at += 1;
        }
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
                self.paste.doubt(ErrorKind::PrintingsDiffer.over(place.line, place.last_line));
                Role::SecondPrinting
            }
            Err(error) => {
                let line = error.line().map_or(line, |line| line as u32);
                self.paste.doubt(ErrorKind::PrintingsDiffer.at(line));
                Role::SecondPrinting
            }
        };
        self.mark(&other.used, role, input);
    }

    /// Takes boards out of the paste, and gives their sequences another role.
    fn set_aside(&mut self, OddBoards { is_odd, role }: OddBoards, input: Input) -> Result<()> {
        let odd = self.paste.places.iter().zip(&is_odd).filter(|(_, is_odd)| **is_odd);
        let places = Vec::from_iter(odd.map(|(place, _)| *place));
        for (sequence, own) in input.sequences.iter().zip(&mut self.roles) {
            let next = places.get(places.partition_point(|place| place.last_line < sequence.line));
            let is_in = |place: &Place| {
                place.line <= sequence.line && place.style.depth == sequence.style.depth
            };
            if *own == Role::Board && next.is_some_and(is_in) {
                *own = role;
            }
        }
        self.paste = self.paste.filter(&|index| !is_odd[index])?;
        if role == Role::SecondPrinting {
            self.count += 1;
            self.paste.remarks.push(Remark::SecondPrinting { line: places[0].line });
        } else {
            self.doubt_empty_boards(&places, input);
        }
        Ok(())
    }

    fn doubt_empty_boards(&mut self, places: &[Place], input: Input) {
        if let Some(doubt) = odd_boards::doubt_of_empty(places, input) {
            self.paste.doubt(doubt);
        }
    }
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
