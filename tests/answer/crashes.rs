//! A crash is reported as a crash, whatever its report quotes.

use nqueens::answer::ErrorKind::{Crashed, FailedTest, SourceCode};

use crate::{refusal, samples};

/// What a program may have printed for n = 5 by the time that it crashes.
const OUTPUTS: [&str; 6] = [
    "",
    "[]\n",
    "[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]\n",
    "[0, 2, 4, 1, 3]\n[0, 3,\n",
    "Q....\n..Q..\n....Q\n.Q...\n...Q.\n\n",
    "Q....\n..Q..\n....Q\n.Q...\n...Q.\n\nQ....\n..Q\n",
];

#[test]
fn the_error_is_the_crash_and_names_a_line_of_its_report() {
    for (name, report) in samples::entries(include_str!("../reference/crashes.txt")) {
        for (output, n) in OUTPUTS.iter().flat_map(|output| [(output, Some(5)), (output, None)]) {
            let (kind, line) = refusal(&format!("{output}{report}"), n);
            assert_eq!(kind, Crashed, "{name}, after {output:?}");
            assert!(line > Some(output.lines().count()), "{name}, after {output:?}");
        }
    }
}

#[test]
fn a_crash_is_named_before_the_failure_that_it_causes() {
    assert_eq!(refusal("Case 2 failed\n1 3 0 2\nSegmentation fault", None), (Crashed, Some(3)));
}

#[test]
fn the_traceback_of_a_failed_test_is_no_crash() {
    let text = "FAIL: test_four\nTraceback:\nAssertionError: [] != [[1, 3, 0, 2]]";
    assert_eq!(refusal(text, None), (FailedTest, Some(3)));
}

#[test]
fn a_program_that_raises_an_error_has_not_crashed() {
    let text = "def solve(n):\n    if n == 0:\n        raise ValueError(n)\n    return [[0]]";
    assert_eq!(refusal(text, None), (SourceCode, None));
}
