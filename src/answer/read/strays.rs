//! Finds what is written like a board, or stands in a board's place, and was not read as one.

use super::cell::{Cell, DOT};
use super::formats::{Input, SMALLEST};
use super::sequence::Sequence;
use super::token::CALL;
use super::{AnswerError, ErrorKind, Paste};
use crate::answer::paste::Role;

/// The first such sequence, among those that have no role.
pub fn find(paste: &Paste, roles: &[Role], input: Input) -> Option<AnswerError> {
    if !roles.contains(&Role::Skipped) {
        return None;
    }
    let having = |wanted: Role| {
        let all = input.sequences.iter().zip(roles);
        all.filter(move |(_, role)| **role == wanted).map(|(sequence, _)| *sequence)
    };
    let has_trace = roles.contains(&Role::Trace);
    let boards = having(Role::Board).next().map(|model| Boards { model, paste, has_trace, input });
    having(Role::Skipped).find_map(|stray| {
        let kind = match &boards {
            Some(boards) => {
                boards.gap(stray).or(boards.resemble(stray).then_some(ErrorKind::UnreadBoard))
            }
            None => may_be_board(stray).then_some(ErrorKind::UnreadBoard),
        };
        kind.map(|kind| kind.at(stray.line))
    })
}

/// The boards that were read.
struct Boards<'a> {
    /// Their first row, list or square.
    model: &'a Sequence<'a>,
    paste: &'a Paste,
    /// A trace has lists of every length, and may have been read only in part.
    has_trace: bool,
    input: Input<'a>,
}

impl Boards<'_> {
    /// Before the first board, or after a word, dots and numbers are prompts or prose.
    fn lead_to(&self, stray: &Sequence) -> bool {
        stray.start > self.model.start && stray.style.label == 0
    }

    /// What stands in a board's place and is none: `...`, `[]`, `null` or words in a list.
    fn gap(&self, stray: &Sequence) -> Option<ErrorKind> {
        let is_item = stray.outer_list != 0;
        let is_outer_item =
            stray.style.bracket == b'[' && stray.style.depth < self.model.style.depth;
        Some(match stray.cells {
            [DOT, DOT, DOT] | [Cell::Number(_), .., DOT, DOT, DOT]
                if self.lead_to(stray) && stray.style.is_packed =>
            {
                ErrorKind::Abridged
            }
            [] if stray.in_prose && is_item && self.model.outer_list != 0 => ErrorKind::Stray,
            [Cell::Unset] if is_outer_item => ErrorKind::EmptyAmongBoards,
            _ if stray.in_prose || self.has_trace => return None,
            [] if is_item || self.lead_to(stray) && stray.style.depth == 1 => {
                ErrorKind::EmptyAmongBoards
            }
            [] if stray.is_empty_answer() => ErrorKind::TwoAnswers,
            [Cell::Unset, _, ..] if stray.is_uniform() && !stray.is_bare() => {
                ErrorKind::EmptyAmongBoards
            }
            _ => return None,
        })
    }

    /// Whether it holds a queen, has a board's shape, or is the start of a board.
    fn resemble(&self, stray: &Sequence) -> bool {
        if stray.is_heading() || stray.is_lone_word() || self.paste.n() == 1 {
            return false;
        }
        let is_alone = stray.stands_alone() && stray.style.bracket != CALL;
        stray.has_queen && (is_alone || stray.len() >= SMALLEST)
            || is_alone && is_too_long_for_a_number(stray)
            || !self.has_trace && (self.is_list(stray) || self.is_cut_square(stray))
    }

    fn is_list(&self, stray: &Sequence) -> bool {
        let n = self.paste.n();
        let is_mostly_numbers = stray.numbers().count() * 2 > stray.len() && !stray.style.is_packed;
        if !is_mostly_numbers || stray.numbers().any(|col| usize::from(col) > n) {
            return false;
        }
        let is_plain = stray.is_numeric && stray.stands_alone() && stray.style.depth < 2;
        let is_alike = stray.style == self.model.style && self.model.is_numeric && !stray.in_prose;
        match *stray.cells {
            [_, _, _, ..] if stray.is_numeric && stray.len() == n => true,
            // An unused row or slot.
            [Cell::Number(0), ..] if stray.is_uniform() => false,
            [_, _, _, ..] if is_plain && stray.len().abs_diff(n) == 1 => true,
            // Two numbers may be n and the total.
            [Cell::Number(first), _] if usize::from(first) == n && stray.is_bare() => false,
            _ => stray.len() > 1 && is_alike && self.lead_to(stray),
        }
    }

    /// After boards of squares: a file with no rank, or a line that starts in the same words.
    fn is_cut_square(&self, stray: &Sequence) -> bool {
        let opening = |s: &Sequence| self.input.lines.get(s.line).first_chunk::<4>();
        let is_past_boards =
            self.paste.places.last().is_some_and(|last| last.last_line < stray.line);
        let is_file =
            matches!(stray.cells, [Cell::Mark(b'a'..=b'z')]) && stray.is_bare() && !stray.in_prose;
        let are_in_words = self.model.separator.is_words();
        self.model.len() == 2
            && (is_file && self.lead_to(stray)
                || are_in_words && is_past_boards && opening(stray) == opening(self.model))
    }
}

/// What may be a board in an unknown format must not pass for "no solution".
fn may_be_board(stray: &Sequence) -> bool {
    let is_argument = stray.style.bracket == CALL && stray.len() < SMALLEST;
    let is_remark = stray.in_prose || stray.separator.is_words() || is_argument;
    // No count starts with a 0.
    let may_be_count = stray.style.is_packed && stray.cells.first() != Some(&Cell::Number(0));
    let is_list = stray.is_numeric && !may_be_count && stray.len() > 2;
    let is_row = stray.has_queen && !stray.is_lone_word() && !stray.is_heading();
    !is_remark && (is_row || is_list) || is_too_long_for_a_number(stray)
}

/// Such digits are lists that were printed with nothing between them.
fn is_too_long_for_a_number(stray: &Sequence) -> bool {
    stray.style.is_packed && stray.is_numeric && stray.len() > u64::MAX.ilog10() as usize
}
