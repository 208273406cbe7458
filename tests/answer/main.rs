//! The answer checker: what it reads, what it refuses, and what it says.

mod accounting;
mod causes;
#[path = "../common/mod.rs"]
mod common;
mod counts;
mod crashes;
mod encodings;
mod labels;
mod matrices;
mod outputs;
mod panels;
mod pastes;
mod properties;
mod refusals;
mod review;
mod samples;
mod sizes;
mod styles;
mod verdicts;

use nqueens::answer::ErrorKind;
use nqueens::{Report, check_answer};

#[track_caller]
fn check(text: &str) -> Report {
    check_answer(text, None).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn refusal(text: &str, n: Option<usize>) -> (ErrorKind, Option<usize>) {
    let error = check_answer(text, n).expect_err(text);
    (error.kind().clone(), error.line())
}

fn boards(report: &Report) -> Vec<Vec<u8>> {
    report.boards.iter().map(<[u8]>::to_vec).collect()
}
