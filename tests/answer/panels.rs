//! A judge's panel gets the verdict of the output in it.

use nqueens::answer::ErrorKind::{Crashed, ReportsFailure, UnreadBoard};
use nqueens::{Outcome, check_answer};

use crate::{check, refusal};

const ONE: &str = r#"[[".Q..", "...Q", "Q...", "..Q."]]"#;
const BOTH: &str = r#"[[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]"#;

const FAILURES: [&str; 21] = [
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
    "Your code failed",
    "2 / 9 test cases passed.\nStatus: Wrong Answer",
    "Status: FAILED",
    "Wrong answer on line 3",
    "Test 3 failed in 12 ms",
    "Timed out after 10 seconds",
    "Tests run: 3, Failures: 1, Errors: 0, Skipped: 0",
    "1 failing",
    "Status: Incorrect",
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
fn a_failure_is_a_doubt_beside_right_boards_alone() {
    for failure in FAILURES.iter().chain(&["Output mismatch at line 2"]) {
        assert_eq!(refusal(&format!("{BOTH}\n{failure}"), Some(4)).0, ReportsFailure, "{failure}");
    }
}

#[test]
fn a_failure_is_an_answer_only_if_it_is_a_failure_to_find_one() {
    assert!(check("n = 3\nFailed to find a solution").passed);
    for text in ["Wrong solution\nn = 3\n[]", "Your solution failed\nn = 8\nTotal: 92"] {
        assert_eq!(refusal(text, None), (ReportsFailure, Some(1)), "{text}");
    }
}

#[test]
fn a_good_status_or_a_count_of_dead_ends_is_no_failure() {
    for line in
        ["Status: Accepted", "Status: 0", "Exit code: 0", "Failed attempts: 7", "failures=7"]
    {
        assert!(check(&format!("{BOTH}\n{line}")).passed, "{line}");
    }
}

/// As JUnit, Go, doctest and RSpec print them.
const TEST_REPORTS: [&str; 4] = [
    "org.opentest4j.AssertionFailedError: expected: <WANT> but was: <GOT>\n\tat Q.four(Q.java:14)",
    "--- FAIL: TestQueens (0.00s)\n    q_test.go:12: got GOT, want WANT\nFAIL\nexit status 1",
    "File \"q.py\", line 5, in q\nFailed example:\n    solve(4)\nExpected:\n    WANT\nGot:\n    GOT",
    "Failure/Error: expect(solve(4)).to eq(all)\n  expected: WANT\n       got: GOT",
];

#[test]
fn a_test_that_shows_a_difference_has_not_crashed() {
    for report in TEST_REPORTS.map(|report| report.replace("WANT", BOTH)) {
        assert_eq!(check(&report.replace("GOT", ONE)).outcome, Outcome::One, "{report}");
        assert_eq!(refusal(&report.replace("GOT", BOTH), None).0, ReportsFailure, "{report}");
    }
    for totals in TEST_REPORTS.map(|report| report.replace("WANT", "2").replace("GOT", "3")) {
        assert_eq!(check_answer(&totals, Some(4)).map(|r| r.stated), Ok(Some(3)), "{totals}");
    }
}

#[test]
fn a_crash_in_a_panel_is_a_crash() {
    for crash in ["Segmentation fault", "exit status 139", "Traceback:\n  File \"q.py\", line 5"] {
        let [text, _] = panels(&format!("Test 1 failed\n{crash}"), ONE);
        assert_eq!(refusal(&text, Some(4)), (Crashed, Some(2)), "{text}");
    }
}

#[test]
fn a_failure_does_not_hide_a_later_doubt() {
    let text = "Failed\n.Q..\n...Q\nQ...\n..Q.\n[0, 0, 1, 1]";
    assert_eq!(refusal(text, None), (UnreadBoard, Some(6)));
}
