//! Gives every line a role. Nothing reaches the judge by another way.
//!
//! A line is skipped only if it could not change the verdict. One that could is a doubt: it holds
//! a queen or has a board's shape, is a record's title with no board, counts, claims or denies
//! solutions, states another n, or reports a crash.

use std::ops::Range;

use super::denial::Denial;
use super::formats::Input;
use super::lines::Lines;
use super::printings::Printings;
use super::quantity::Quantity;
use super::sections::Expected;
use super::statement::Statement;
use super::titles::{self, Note};
use super::{ErrorKind, Paste, Result, crash, sizes, strays, totals};
use crate::answer::paste::Role;

/// More than a title for each of the 365,596 boards of n = 14, the largest answer that fits.
const MAX_NOTES: usize = 500_000;

/// What the lines say, for an answer that has no boards and so needs other evidence.
#[derive(Default)]
pub struct Evidence {
    pub has_denial: bool,
    /// The first line that is no prompt, timing or title of the puzzle.
    pub unexplained: Option<u32>,
}

/// The parts of the text that have a role already, in order.
struct Taken<'a> {
    next: Option<(Range<u32>, Role)>,
    later: &'a mut dyn Iterator<Item = (Range<u32>, Role)>,
}

impl Taken<'_> {
    /// The role that these parts give a line, and what the rest of it says, unless it is blank.
    fn read_line(&mut self, lines: &Lines, line: u32) -> Option<(Role, Statement)> {
        let Range { start, end } = lines.span(line);
        let text_end = start + lines.get(line).len() as u32;
        if text_end == start {
            return None;
        }
        // Most lines of a long answer are one row or list, and nothing else.
        if let Some((_, role)) = self.next.take_if(|(span, _)| *span == (start..text_end)) {
            self.next = self.later.next();
            return Some((role, Statement::default()));
        }
        let mut role = Role::Skipped;
        let mut from = Some(start);
        let mut stretches = std::iter::from_fn(|| {
            let start = from.take()?;
            let Some((span, own)) = self.next.clone().filter(|(span, _)| span.start < end) else {
                return Some(start..end);
            };
            if span.end > start {
                role = role.min(own);
            }
            from = (span.end < end).then(|| span.end.max(start));
            if span.end <= end {
                self.next = self.later.next();
            }
            Some(start..span.start.max(start))
        });
        let statement = Statement::read(lines, &mut stretches);
        Some((role, statement))
    }
}

pub fn account(
    printings: Printings,
    expected: &Expected,
    input: Input,
) -> Result<(Paste, Evidence)> {
    let Printings { mut paste, roles, count } = printings;
    let lines = input.lines;
    if let Some(doubt) = strays::find(&paste, &roles, input) {
        paste.doubt(doubt);
    }
    paste.roles = Vec::with_capacity(lines.count() as usize);

    let in_boards = input.sequences.iter().zip(roles).filter(|(_, role)| *role != Role::Skipped);
    let mut in_boards = in_boards.map(|(s, role)| (s.span(), role)).peekable();
    let mut left_out = expected.spans.iter().map(|span| (span.clone(), Role::Expected)).peekable();
    let mut in_order = std::iter::from_fn(|| match (in_boards.peek(), left_out.peek()) {
        (Some(board), Some(other)) if other.0.start < board.0.start => left_out.next(),
        _ => in_boards.next().or_else(|| left_out.next()),
    });
    let mut taken = Taken { next: in_order.next(), later: &mut in_order };

    let (mut notes, mut evidence) = (Vec::new(), Evidence::default());
    let mut previous = Statement::default();
    let mut boards_above = 0;
    for line in 1..=lines.count() {
        let Some((role, mut statement)) = taken.read_line(lines, line) else {
            paste.roles.push(Role::Blank);
            continue;
        };
        paste.roles.push(role);
        if statement.shape.is_none() {
            continue;
        }
        boards_above += paste.places[boards_above..].iter().take_while(|p| p.line < line).count();

        // A test that shows the output beside the expected answer ran to its end.
        if statement.alarm == Some(ErrorKind::Crashed)
            && let Some(output_line) = expected.output_line
            && crash::may_be_failed_test(lines.get(line))
        {
            statement.alarm = Some(ErrorKind::ReportsFailure);
            // The numbers of its frames are places in the code.
            if line != output_line {
                statement.quantities.clear();
            }
        }
        if let Some(kind) = doubt_of(&statement, role, &paste) {
            let starts_report = kind == ErrorKind::Crashed && paste.line_in_doubt(&kind).is_none();
            paste.doubt(if starts_report {
                crash::report_from(line, lines)
            } else {
                kind.at(line)
            });
        }
        if statement.denial != Denial::None {
            evidence.has_denial = true;
            if paste.len() == 0 {
                paste.roles[line as usize - 1] = role.min(Role::Denial);
            }
        }
        if !statement.is_routine && role == Role::Skipped {
            evidence.unexplained.get_or_insert(line);
        }
        join_to_previous(&mut statement, &previous);
        if let Some(note) = Note::of(&statement, line, boards_above, role, &paste.places) {
            if notes.len() == MAX_NOTES {
                return Err(ErrorKind::TooManyBoards.into());
            }
            notes.push(note);
        }
        previous = statement;
    }
    if let Some(output_line) = expected.output_line
        && paste.line_in_doubt(&ErrorKind::ReportsFailure).is_some()
    {
        keep_output(&mut notes, output_line, &paste);
    }
    titles::find(&mut notes, &mut paste, count);
    totals::find(&notes, &mut paste, evidence.has_denial);
    if let Some(doubt) = sizes::disagreement(&notes, &paste) {
        paste.doubt(doubt);
    }
    Ok((paste, evidence))
}

/// Round the output, a judge that fails it counts its own tests. The failure bars a pass, so none
/// can come of dropping those numbers.
fn keep_output(notes: &mut Vec<Note>, output_line: u32, paste: &Paste) {
    let failure = paste.line_in_doubt(&ErrorKind::ReportsFailure).map(|line| line as u32);
    let expected = paste.lines_that_are(&[Role::Expected]);
    let end = expected.chain(failure).filter(|&line| line > output_line).min();
    notes.retain(|note| (output_line..end.unwrap_or(u32::MAX)).contains(&note.line));
}

/// A number by itself is the reply to the prompt above it, or the total that was announced.
fn join_to_previous(statement: &mut Statement, previous: &Statement) {
    if let [(quantity @ Quantity::Bare, _)] = &mut statement.quantities[..] {
        if previous.announces_total {
            *quantity = Quantity::Total;
        } else if previous.asks {
            *quantity = Quantity::PromptedSize;
        }
    }
}

/// What a line's words put in doubt, whatever the other lines say.
fn doubt_of(statement: &Statement, role: Role, paste: &Paste) -> Option<ErrorKind> {
    let has_boards = paste.len() > 0;
    let sizes = statement.quantities.iter().filter(|found| found.0.is_size());
    let is_about_other_n =
        sizes.clone().count() > 0 && sizes.clone().all(|size| size.1 != paste.n() as u64);
    match &statement.alarm {
        // "Failed to find a solution" is an answer, where there is no other.
        Some(ErrorKind::ReportsFailure) if !has_boards && statement.fails_to_find => None,
        Some(alarm) => Some(alarm.clone()),
        None if statement.denial == Denial::Outright
            && has_boards
            && role != Role::Trace
            && !is_about_other_n =>
        {
            let is_title =
                statement.quantities.iter().any(|found| found.0 == Quantity::RecordNumber);
            Some(if is_title { ErrorKind::TitleWithoutBoard } else { ErrorKind::DeniesBoards })
        }
        None => None,
    }
}
