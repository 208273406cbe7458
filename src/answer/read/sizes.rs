//! Finds the n that a text's words state, which helps the formats to tell what a board is.

use super::lines::Lines;
use super::quantity::Quantity;
use super::statement::Statement;
use super::{ErrorKind, Result};
use crate::Size;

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
            for &(quantity, value) in &statement.quantities {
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
            quantity < Quantity::Total && (1..=Size::MAX as u64).contains(&value)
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
