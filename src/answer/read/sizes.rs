//! Finds the n that a text's words state. It helps the formats to tell what a board is, and the
//! answer must agree with it.

use super::lines::Lines;
use super::quantity::Quantity;
use super::statement::Statement;
use super::titles::Note;
use super::{AnswerError, ErrorKind, Paste, Result};
use crate::Size;
use crate::answer::paste::Role;

/// How many lines are looked at, at either end of the text, and how many bytes of each.
const REACH: u32 = 300;

#[derive(Default)]
pub struct Sizes {
    /// The different sizes that the text states in its surest way, each with its line.
    pub stated: Vec<(usize, u32)>,
    /// They are written as in "n = 8", so a given n must agree.
    pub are_declared: bool,
}

impl Sizes {
    pub fn find(lines: &Lines) -> Result<Self> {
        let mut found = Vec::new();
        let mut was_asked = false;
        let is_in_reach = |&line: &u32| line <= REACH || line + REACH > lines.count();
        for line in (1..=lines.count()).filter(is_in_reach).filter(|&i| !lines.get(i).is_empty()) {
            let span = lines.span(line);
            let head = span.start..span.end.min(span.start + REACH);
            let tail = head.end.max(span.end.saturating_sub(REACH))..span.end;
            let statement =
                Statement::read(lines, &mut [head, tail].into_iter().filter(|s| !s.is_empty()));
            for &(quantity, value) in
                statement.quantities.iter().filter(|found| found.0 != Quantity::Reply)
            {
                let is_reply = was_asked && quantity == Quantity::Bare;
                found.push((if is_reply { Quantity::PromptedSize } else { quantity }, value, line));
            }
            was_asked = statement.asks;
        }
        // A judge's input and output: "8", then "92".
        if let [(first @ Quantity::Bare, 2..=32, 1..=2), (Quantity::Bare | Quantity::Total, ..)] =
            &mut found[..]
        {
            *first = Quantity::MentionedSize;
        }
        found.retain(|&(quantity, value, _)| {
            quantity.is_size() && (1..=Size::MAX as u64).contains(&value)
        });
        let surest = found.iter().map(|size| size.0).min();
        let sizes = found.iter().filter(|size| Some(size.0) == surest);
        let mut stated = Vec::from_iter(sizes.map(|&(_, n, line)| (n as usize, line)));
        stated.dedup_by_key(|size| size.0);
        let are_declared = surest == Some(Quantity::DeclaredSize);
        // Some programs call their counter n.
        let is_counter = stated.iter().map(|size| size.0).eq(1..=stated.len());
        match stated[..] {
            [_, (_, line), ..] if are_declared && !is_counter => {
                Err(ErrorKind::SeveralSizes.at(line))
            }
            _ => Ok(Self { stated, are_declared }),
        }
    }

    pub fn only(&self) -> Option<usize> {
        if let [(n, _)] = self.stated[..] { Some(n) } else { None }
    }
}

/// The line that states another n than the answer's, unless one that is as sure agrees: a program
/// called "8 Queens" may ask for n, and ask again if it is too small.
pub fn disagreement(notes: &[Note], paste: &Paste) -> Option<AnswerError> {
    let n = paste.n();
    let mut sizes = Vec::new();
    // "No solution for n = 3" says nothing of the n that was run.
    for note in notes.iter().filter(|note| !note.denies) {
        for (quantity, value) in note.sizes_and_counts() {
            let size = usize::try_from(value).unwrap_or(usize::MAX);
            let sureness = if size == n {
                confirmation(quantity, note)
            } else {
                contradicts(quantity, size, note, paste).then_some(quantity)
            };
            sizes.extend(sureness.map(|sureness| (sureness, size != n, note.line, size)));
        }
    }
    let (_, differs, line, stated) = sizes.into_iter().min()?;
    differs.then(|| ErrorKind::SizeDiffers { n, stated }.at(line))
}

/// How surely a number that equals n is the size.
fn confirmation(quantity: Quantity, note: &Note) -> Option<Quantity> {
    let is_echo = matches!(quantity, Quantity::Bare | Quantity::Reply) && note.gap == 0;
    if is_echo { Some(Quantity::PromptedSize) } else { quantity.is_size().then_some(quantity) }
}

/// Whether a number that is not n stands for a size.
fn contradicts(quantity: Quantity, size: usize, note: &Note, paste: &Paste) -> bool {
    let role = paste.roles[note.line as usize - 1];
    // "Result size: 10", below ten boards.
    let counts_boards = size == paste.len() && note.gap as usize == size;
    // A 1 may answer a menu, or count tests.
    let may_be_size = (2..=Size::MAX).contains(&size) && role != Role::Trace && !counts_boards;
    match quantity {
        Quantity::DeclaredSize => true,
        Quantity::MentionedSize => may_be_size,
        // The output may run into a prompt, and "Queen 2" may label a square.
        Quantity::PromptedSize | Quantity::LabelledSize => {
            may_be_size && role != Role::Total && !note.has_board
        }
        // Below the boards it answers "Again?".
        Quantity::Reply => may_be_size && note.gap == 0 && paste.len() > 0 && !note.has_board,
        _ => false,
    }
}
