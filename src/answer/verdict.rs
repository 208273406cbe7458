//! The result in words.

use super::Report;
use super::boards::Sketch;
use crate::{Conflict, Line};

/// One or two sentences on the whole answer.
pub(super) fn verdict(report: &Report) -> String {
    let n = report.n;
    let boards = (report.correct + report.invalid_count + report.repeat_count) as u64;
    let total = report.total.map_or("millions".into(), grouped);
    if report.complete {
        return match boards {
            0 => format!("Correct and complete: n={n} has no solution."),
            1 => format!("Correct and complete: this is the only solution for n={n}."),
            2 => format!("Correct and complete: both solutions for n={n}, each exactly once."),
            _ => {
                format!("Correct and complete: all {total} solutions for n={n}, each exactly once.")
            }
        };
    }
    match (boards, report.invalid.first()) {
        (0, _) => {
            let solutions = report.total.map_or("millions".into(), |all| count(all, "solution"));
            format!("The answer has no boards, but n={n} has {solutions}.")
        }
        (1, None) => format!(
            "This is a solution: no two queens attack each other. It is one of {total} for n={n}."
        ),
        (1, Some(invalid)) => format!("This board is not a solution. {}", invalid.reason),
        _ => format!("{} {}", on_the_boards(report, boards), on_the_missing(report, &total)),
    }
}

fn on_the_boards(report: &Report, boards: u64) -> String {
    let all = if boards == 2 { "Both".into() } else { format!("All {}", grouped(boards)) };
    if report.correct as u64 == boards {
        return format!("{all} boards are solutions.");
    }
    if report.correct == 0 {
        return format!("{all} boards are invalid.");
    }
    let mut sentence =
        format!("Of {} boards, {} correct", grouped(boards), are(report.correct as u64));
    if report.invalid_count > 0 {
        let joint = if report.repeat_count > 0 { "," } else { " and" };
        sentence += &format!("{joint} {} invalid", are(report.invalid_count as u64));
    }
    if report.repeat_count > 0 {
        let repeats = if report.repeat_count == 1 { "a repeat" } else { "repeats" };
        sentence += &format!(" and {} {repeats}", are(report.repeat_count as u64));
    }
    sentence + "."
}

fn on_the_missing(report: &Report, total: &str) -> String {
    let n = report.n;
    match (report.total, report.missing_count) {
        (Some(0), _) => format!("There is no solution for n={n}."),
        (_, Some(0)) => "No solution is missing.".into(),
        (Some(1), _) => "The only solution is missing.".into(),
        (_, Some(missing)) => {
            format!("Of the {total} solutions for n={n}, {} missing.", are(missing))
        }
        (_, None) => format!("There are millions more solutions for n={n}."),
    }
}

/// Why one board is not a solution.
pub(super) fn reason(sketch: &Sketch, n: usize, conflict: Option<Conflict>) -> String {
    if let Some((row, fault)) = sketch.fault {
        return format!("The queen in row {row} {fault}.");
    }
    if let Some(Conflict { from, to, line }) = conflict {
        let line = match line {
            Line::Row => "row",
            Line::Column => "column",
            Line::Diagonal | Line::AntiDiagonal => "diagonal",
        };
        return format!(
            "The queens at row {}, column {} and row {}, column {} attack each other along a {line}.",
            from.row, from.col, to.row, to.col
        );
    }
    // With no two in a row, there are as many queens as filled rows.
    let queens = sketch.rows.iter().filter(|&&queens| queens != 0).count();
    let row = sketch.rows.iter().take_while(|&&queens| queens != 0).count();
    match queens {
        0 => "It has no queens.".into(),
        _ => format!("It is unfinished, with {queens} of {n} queens: row {row} has none."),
    }
}

/// "1 board", "14,200 boards".
pub(super) fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// "1 is", "2 are".
fn are(number: u64) -> String {
    grouped(number) + if number == 1 { " is" } else { " are" }
}

fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (i, digit) in digits.chars().enumerate() {
        if i > 0 && (digits.len() - i).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}
