//! From text to boards, with a role for every line. The text passes through these steps in order,
//! unless it is LeetCode's JSON and nothing else.
//!
//! | Step | File |
//! |---|---|
//! | Give look-alike characters one spelling | `normalize`, `lines` |
//! | Split the text into tokens, each with its place | `tokenize`, `word` |
//! | Group them into sequences of cells | `group`, `labels` |
//! | Leave out what is not the program's output | `source`, `sections` |
//! | Find the boards, and compare any second printing | `printings`, `formats/`, `margins`, `odd_boards`, `comparison` |
//! | Give each line a role, or doubt it | `account`, `strays` |
//! | If any step fails, look for a crash or a cut that explains it | `crash` |
//! | Pick the skipped lines to show | `skipped` |
//!
//! `account` learns what the rest of a line says from `statement`, which asks `quantity`, `denial`
//! and `alarm` about its `term`s; and what such lines say together from `titles`, `totals` and
//! `sizes`.

mod account;
mod alarm;
mod cell;
mod comparison;
mod crash;
mod denial;
mod formats;
mod group;
mod labels;
pub mod lines;
mod margins;
mod matchers;
mod no_boards;
mod normalize;
mod odd_boards;
mod printings;
mod quantity;
mod sections;
mod separator;
mod sequence;
mod sizes;
mod skipped;
mod source;
mod statement;
mod strays;
mod term;
#[cfg(test)]
mod testing;
mod titles;
mod token;
mod tokenize;
mod totals;
mod vocabulary;
mod word;

use std::ops::RangeInclusive;

use bumpalo::Bump;

use self::formats::{Input, SMALLEST, leetcode};
use self::lines::Lines;
use self::sections::Headings;
use self::sizes::Sizes;
use self::token::Token;
use super::error::{AnswerError, ErrorKind, MAX_BYTES};
use super::paste::{Paste, Remark};
use crate::Size;

type Result<T> = std::result::Result<T, AnswerError>;

/// What is known of a text besides itself.
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    /// The n that the text must agree with.
    pub given: Option<usize>,
    /// The n to assume if it shows none.
    pub fallback: Option<usize>,
    /// Lines to take for blank.
    pub left_out: &'a [RangeInclusive<u32>],
}

pub fn read(text: &str, context: Context) -> Result<Paste> {
    if text.len() > MAX_BYTES {
        return Err(ErrorKind::TooLong.into());
    }
    let mut paste = read_text(text, context)?;
    paste.notable_lines = skipped::notable(text, &paste);
    Ok(paste)
}

fn read_text(text: &str, context: Context) -> Result<Paste> {
    if context.left_out.is_empty()
        && let Some(paste) = leetcode::read(text.as_bytes())
        && context.given.is_none_or(|n| n == paste.n())
    {
        return Ok(paste);
    }
    let lines = normalize::normalize(text, context.left_out)?;
    let has_ellipsis = !text.is_ascii() && text.contains('…');
    let reading = read_lines(&lines, context, has_ellipsis, true)
        .map_err(|error| crash::behind(error, &lines));
    source::refuse_code(&lines, &reading)?;
    reading
}

fn read_lines(
    lines: &Lines,
    context: Context,
    has_ellipsis: bool,
    skips_comments: bool,
) -> Result<Paste> {
    let sizes = Sizes::find(lines)?;
    let arena = group::arena_for(&lines.text);
    let (mut headings, mut has_comments) = (Headings::default(), false);
    let tokens =
        tokenize::tokenize(&lines.text, skips_comments).inspect(|(token, span)| match token {
            Token::Word(_) => headings.add(span.clone(), lines),
            Token::Comment => has_comments = true,
            _ => {}
        });
    let mut sequences = group::group(tokens, lines.text.len(), &arena)?;
    let expected = headings.expected(lines)?;
    sequences.retain(|sequence| {
        let next = expected.spans.partition_point(|span| span.end <= sequence.start);
        !expected.spans.get(next).is_some_and(|span| span.contains(&sequence.start))
    });

    let Context { given, fallback, .. } = context;
    let size = given.or(sizes.only());
    let input =
        Input { sequences: &sequences, lines, arena: &Bump::new(), size, fallback, has_ellipsis };
    // Boards of fewer than four squares a side are known only by their size.
    let small = fallback.filter(|&n| n < SMALLEST && size.is_none());
    let printings = match printings::find(input)? {
        None if small.is_some() => printings::find(Input { size: small, ..input })?,
        found => found,
    };
    let expected_answer = || read_answer(lines.slice(expected.answer.clone()));
    let mut paste = match printings {
        Some(printings) if !printings.is_empty_drawing() => {
            account::account(printings, &expected, input)?.0
        }
        Some(drawing) => account::account(drawing.without_boards(), &expected, input)?.0,
        None if has_comments => {
            drop(sequences);
            drop(arena);
            return read_lines(lines, context, has_ellipsis, false);
        }
        None => {
            // An output with no boards does not show n, but the expected answer beside it does.
            let size = size.or_else(|| Some(expected_answer()?.n()));
            no_boards::read(Input { size, ..input }, &sizes, &expected)?
        }
    };
    let declared = sizes.stated.last().filter(|_| sizes.are_declared).copied();
    let shown = paste.places.first().map(|first| (paste.n(), first.line)).or(declared);
    if let Some((given, (found, line))) =
        given.zip(shown).filter(|(given, shown)| *given != shown.0)
    {
        return Err(ErrorKind::WrongSize { given, found }.at(line));
    }
    paste.states_size = sizes.stated.iter().any(|size| size.0 == paste.n());
    paste.are_more_expected =
        paste.len() == 1 && expected_answer().is_some_and(|all| all.len() > 1);
    paste.remarks.extend(expected.line.map(|line| Remark::ExpectedSkipped { line }));
    Ok(paste)
}

/// A judge's expected answer, unless it is too long to be worth reading.
fn read_answer(text: &[u8]) -> Option<Paste> {
    let is_short = (1..1 << 22).contains(&text.len());
    is_short.then(|| read_text(&String::from_utf8_lossy(text), Context::default()))?.ok()
}
