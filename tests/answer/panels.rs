//! A judge's panel gets the verdict of the output in it.

use nqueens::answer::ErrorKind::{ReportsFailure, UnreadBoard};
use nqueens::{Outcome, check_answer};

use crate::refusal;

const ONE: &str = r#"[[".Q..", "...Q", "Q...", "..Q."]]"#;
const BOTH: &str = r#"[[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]"#;

const FAILURES: [&str; 12] = [
    "Case 2 failed",
    "Wrong Answer\n3 / 9 testcases passed",
    "Wrong answer on test 2",
    "Test #3: FAILED",
    "✗ Test 1 failed (0/5 points)",
    "Results: 3 passed, 1 failed",
    "Test results: 3 of 5 passed\nIncorrect",
    "Failed: 1\nPassed: 4\nTotal: 5",
    "Verdict: WRONG_ANSWER\nChecker log: wrong answer 1st lines differ",
    "Error: wrong answer",
    "Your solution failed 2 tests",
    "解答错误\n3 / 9 个通过的测试用例",
];

/// With the failure above the output, and below it.
fn panels(failure: &str, output: &str) -> [String; 2] {
    let outputs = format!("Input: 4\nYour output: {output}\nExpected output: {BOTH}");
    [format!("{failure}\n{outputs}"), format!("{outputs}\n{failure}")]
}

#[test]
fn a_failure_is_no_doubt_if_the_output_does_not_pass() {
    for failure in FAILURES {
        for (output, outcome) in [(ONE, Outcome::One), ("[]", Outcome::Wrong)] {
            for text in panels(failure, output) {
                let summary = check_answer(&text, Some(4)).map(|r| (r.outcome, r.stated));
                assert_eq!(summary, Ok((outcome, None)), "{text}");
            }
        }
    }
}

#[test]
fn a_failure_is_a_doubt_if_the_output_would_pass() {
    for text in FAILURES.iter().flat_map(|failure| panels(failure, BOTH)) {
        assert_eq!(refusal(&text, Some(4)).0, ReportsFailure, "{text}");
    }
}

#[test]
fn a_failure_does_not_hide_a_later_doubt() {
    let text = "Failed\n.Q..\n...Q\nQ...\n..Q.\n[0, 0, 1, 1]";
    assert_eq!(refusal(text, None), (UnreadBoard, Some(6)));
}
