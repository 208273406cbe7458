//! A text in which no format finds a board: `[]`, `[[], []]`, a total, "No solution" or nothing.

use super::account::account;
use super::formats::Input;
use super::printings::Printings;
use super::sections::Expected;
use super::sizes::Sizes;
use super::{ErrorKind, Paste, Remark, Result};
use crate::answer::paste::{RawBoard, Role};

/// Stands in for n while a text is read that turns out not to show it.
const ANY_SIZE: usize = 32;

pub fn read(input: Input, sizes: &Sizes, expected: &Expected) -> Result<Paste> {
    let size = input.size.or(input.fallback);
    let printings = empty_lists(input, size.unwrap_or(ANY_SIZE))?;
    let (mut paste, evidence) = account(printings, expected, input)?;
    let is_blank = paste.roles.iter().all(|&role| role == Role::Blank);
    paste.has_empty_list = input.sequences.iter().any(|list| list.is_empty_answer());
    paste.blank_lines = if is_blank { paste.roles.len() - 1 } else { 0 };

    if let [_, (_, line), ..] = sizes.stated[..]
        && (input.size.is_none() || sizes.are_declared)
    {
        return Err(ErrorKind::SeveralSizes.at(line));
    }
    let has_answer = paste.has_empty_list || paste.stated.is_some();
    if let Some(line) = expected.line.filter(|_| expected.output_line.is_none() && !has_answer) {
        return Err(ErrorKind::OnlyExpected.at(line));
    }
    // Words alone are an answer only if they are about this n, or it has no solution.
    let is_about_n =
        !sizes.stated.is_empty() || expected.line.is_some() || matches!(size, Some(2 | 3));
    let has_brackets = input.sequences.iter().any(|list| list.len() == 0 && !list.in_prose);
    paste.format = match evidence.unexplained {
        _ if paste.len() > 0 => "empty lists",
        _ if paste.has_empty_list || has_brackets && paste.stated.is_none() => "an empty list",
        _ if paste.stated.is_some() => "a total alone",
        _ if evidence.has_denial => "the text says that there is no solution",
        _ if is_blank && size.is_some() => "no output",
        None if is_about_n => "prompts and titles alone",
        Some(_) if expected.output_line.is_some() => "no output",
        _ if !paste.doubts.is_empty() => "no answer",
        Some(line) if size.is_some() => {
            paste.doubt(ErrorKind::NoAnswer.at(line));
            "no answer"
        }
        _ => return Err(ErrorKind::NoBoards.into()),
    };
    if size.is_none() {
        let kind = if paste.len() == 0 { ErrorKind::SizeNeeded } else { ErrorKind::EmptyBoards };
        return Err(paste.chief_doubt(&|_| true).cloned().unwrap_or(kind.into()));
    }
    paste.remarks.extend(input.size.is_none().then_some(Remark::SizeAssumed));
    Ok(paste)
}

/// Several empty lists, or one inside a list, are boards without queens.
fn empty_lists(input: Input, n: usize) -> Result<Printings> {
    let mut paste = Paste::new(n, "");
    let mut roles = vec![Role::Skipped; input.sequences.len()];
    let lists = input.sequences.iter().enumerate().filter(|(_, list)| {
        list.len() == 0 && !list.in_prose && (list.outer_list != 0 || list.style.depth == 1)
    });
    let are_boards = lists.clone().count() > 1;
    for (index, list) in lists {
        roles[index] = Role::Board;
        if are_boards || list.outer_list != 0 {
            paste.push(input.place(&[list]), &RawBoard::default())?;
        }
    }
    Ok(Printings { paste, roles, count: 1 })
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn there_are_many_ways_to_say_that_there_is_no_solution() {
        for text in [
            "",
            "[]",
            "-1",
            "NIL",
            "false",
            "0",
            "3\n0",
            "No solution :(",
            "无解",
            "Sorry!",
            "3\nKeine Lösung",
            "?- queens(3, Q).\nfalse.",
            "return value: false",
            "0 0 0\n0 0 0\n0 0 0",
            r#"{"errors": [], "boards": []}"#,
        ] {
            let paste = paste_for(text, Some(3));
            assert_eq!((paste.len(), paste.stated.unwrap_or(0)), (0, 0), "{text}");
        }
    }

    #[test]
    fn empty_lists_inside_a_list_are_boards() {
        assert_eq!(boards("n = 4\n[[], []]"), [[255; 4]; 2]);
    }

    #[test]
    fn a_crash_or_a_table_of_sizes_is_no_answer() {
        for crash in ["Segmentation fault", "IndexError: out of range", "Runtime Error", "Killed"] {
            assert_eq!(
                refusal(&format!("n = 3\n{crash}")),
                (ErrorKind::Crashed, Some(2)),
                "{crash}"
            );
        }
        assert_eq!(refusal("n = 3\n1\n0\n0\n2"), (ErrorKind::SeveralTotals, Some(2)));
        assert_eq!(refusal("n=4: 2\nn=5: 10"), (ErrorKind::SeveralSizes, Some(2)));
    }
}
