//! The answer checker: what it reads, what it refuses, and what it says.

mod accounting;
mod causes;
#[path = "../common/mod.rs"]
mod common;
mod encodings;
mod labels;
mod matrices;
mod outputs;
mod pastes;
mod properties;
mod refusals;
mod review;
mod samples;
mod styles;
mod verdicts;

use nqueens::{Report, check_answer};

#[track_caller]
fn check(text: &str) -> Report {
    check_answer(text, None).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn boards(report: &Report) -> Vec<Vec<u8>> {
    report.boards.iter().map(<[u8]>::to_vec).collect()
}
