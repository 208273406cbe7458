//! A number that may count the boards is the total or a doubt.

use nqueens::answer::ErrorKind::{MayBeTotal, MayBeTrace, NoAnswer, UnreadBoard};
use nqueens::{Outcome, check_answer};

use crate::{check, refusal};

const LISTS: &str = "[1, 3, 0, 2]\n[2, 0, 3, 1]";

/// `#` stands for the number.
const COUNTS: [&str; 27] = [
    "Boards printed: #",
    "Printed # boards",
    "Showing the first # solutions",
    "# solutions written to out.txt",
    "Saved # boards in 3 ms",
    "Boards checked: #",
    "Invalid boards: #",
    "Board(s) printed: #",
    "# real solutions",
    "Solutions this time: #",
    "Length of solutions: #",
    "solutions size: #",
    "numBoardsShown=#",
    "Boards printed for n = 4: #",
    "Solutions: 2, boards printed: #",
    "Showing # of 2 solutions",
    "Showing #/# solutions",
    "Boards [#]",
    "solutions[#]:",
    "solutions x#",
    "solutions ×#",
    "#.0 boards",
    "Boards -#",
    "Printed # queens boards",
    "Boards printed: # time: 3 ms",
    "Printed boards # times",
    "Unique solutions: 1, printed #",
];

/// The line above the boards, and below them, each with its number.
fn beside_boards(line: &str) -> [(String, usize); 2] {
    [(format!("{line}\n{LISTS}"), 1), (format!("{LISTS}\n{line}"), 3)]
}

#[test]
fn a_count_that_differs_from_the_boards_is_a_wrong_total_or_is_named() {
    for (text, line) in COUNTS.iter().flat_map(|count| beside_boards(&count.replace('#', "7"))) {
        match check_answer(&text, None) {
            Ok(report) => assert_eq!((report.passed, report.stated), (false, Some(7)), "{text}"),
            Err(error) => assert_eq!(error.line(), Some(line), "{text}"),
        }
    }
}

#[test]
fn a_count_that_agrees_with_the_boards_passes() {
    for (text, _) in COUNTS.iter().flat_map(|count| beside_boards(&count.replace('#', "2"))) {
        assert!(check(&text).passed, "{text}");
    }
}

#[test]
fn a_count_of_the_boards_on_show_is_no_wrong_total() {
    let report = check("Showing the first 2 solutions\n2 4 6 1 3 5\n3 6 2 5 1 4");
    assert_eq!((report.outcome, report.stated), (Outcome::Some, None));
    assert_eq!(refusal("Boards printed: 92", Some(8)), (MayBeTotal, Some(1)));
}

#[test]
fn sizes_timings_and_titles_count_no_boards() {
    for text in [
        &format!("Board size: 4\n{LISTS}\nAll solutions found in 3 ms"),
        &format!("No solutions for n < 4\n{LISTS}\nSolution time: 15"),
        &format!("{LISTS}\nFound 2 solutions after 60 steps"),
        &format!("4 queens boards\n{LISTS}\nSolution time: 0.0\nSolutions found in 0.0 s"),
        "[1] \"Solutions\"\n[1] 2 4 1 3\n[1] 3 1 4 2",
        &format!("In [3]: solutions\n{LISTS}"),
        &format!("2026-01-31 12:00:01,123 INFO Solutions:\n{LISTS}"),
        &format!("12:00:01.123 INFO Solutions:\n{LISTS}"),
        "solutions[0]:\n1 3 0 2\nsolutions[1]:\n2 0 3 1",
        "Solution 1/2\n1 3 0 2\nSolution 2/2\n2 0 3 1",
        "Solution found, steps: 26\n1 3 0 2\nSolution found, steps: 36\n2 0 3 1",
        r#"{"n": 4, "nodes": 17, "solutions": [[1,3,0,2],[2,0,3,1]]}"#,
    ] {
        assert!(check(text).passed, "{text}");
    }
}

#[test]
fn a_number_in_a_prompt_or_in_advice_is_no_total() {
    for line in [
        "The number of queens has to be at least 4.",
        "The minimum number of queens is 4",
        "Minimum number of queens: 4",
        "Number of queens must be >= 4",
        "Board size must be 4 or larger",
        "No solutions for boards smaller than 4",
        "Enter n up to 4:",
        "Press 4 for all solutions",
        "Enter 1 for the first, or 4 to show all solutions:",
        "El número de reinas debe ser al menos 4",
        "Die Anzahl der Damen muss mindestens 4 sein",
        "皇后数量至少为4",
    ] {
        let report = check(&format!("Enter n: 3\n{line}"));
        assert_eq!((report.passed, report.stated), (true, None), "{line}");
        // There are 4 solutions for n = 6.
        assert!(!check_answer(line, Some(6)).is_ok_and(|report| report.passed), "{line}");
    }
}

#[test]
fn a_total_may_run_into_a_prompt_or_end_a_sentence() {
    for text in [
        "Enter the number of queens: 92",
        "Anzahl der Damen: 92",
        "The number of solutions of N queens is found to be 92",
        "El número de soluciones es 92",
    ] {
        assert_eq!(check_answer(text, Some(8)).unwrap().stated, Some(92), "{text}");
    }
}

#[test]
fn a_line_of_digits_is_no_prompt_or_title() {
    let run_together = "123132213231312321123132213";
    for digits in [run_together, "012021", "000", "0 1 2", "123,132,213,231,312,321,123", "[5]"] {
        assert_eq!(refusal(&format!("Enter n: 3\n{digits}"), None).1, Some(2), "{digits}");
    }
    for answer in ["No solution", "Total: 0"] {
        let text = format!("Enter n: {run_together}\n{answer}");
        assert_eq!(refusal(&text, Some(3)), (UnreadBoard, Some(1)), "{text}");
    }
    let text = format!("{run_together}\n.Q..\n...Q\nQ...\n..Q.");
    assert_eq!(refusal(&text, None), (UnreadBoard, Some(1)));
}

#[test]
fn titles_that_promise_more_boards_are_a_doubt() {
    let text = "Solution 1/3\n1 3 0 2\nSolution 2/3\n2 0 3 1";
    assert_eq!(refusal(text, None), (MayBeTotal, Some(1)));
}

#[test]
fn the_number_in_the_name_of_a_result_is_no_total() {
    assert_eq!(refusal("res0: Int = 92", Some(8)), (NoAnswer, Some(1)));
}

#[test]
fn a_bare_number_above_the_boards_is_n_a_doubt_or_the_total() {
    let text = |number: u64| format!("{number}\n{LISTS}");
    assert_eq!(check(&text(4)).stated, None);
    for number in [0, 1] {
        assert_eq!(refusal(&text(number), None), (MayBeTotal, Some(1)));
    }
    for number in [2, 3, 5] {
        assert_eq!(check(&text(number)).stated, Some(number));
    }
}

#[test]
fn a_right_total_beside_more_boards_may_follow_a_trace() {
    let trace = "[1, 3, 0, 2]\n[2, 0, 0, 2]\n[2, 0, 3, 2]\n[2, 0, 3, 1]";
    for total in ["Total: 2", "2", "Found 2 arrangements", "Solutions printed: 2"] {
        assert_eq!(refusal(&format!("{trace}\n{total}"), None), (MayBeTrace, Some(2)), "{total}");
    }
    assert_eq!(refusal("[0, 2, 0]\n[2, 0, 0]\nNo solution", Some(3)), (MayBeTrace, Some(1)));
}

#[test]
fn boards_that_are_all_counted_or_only_repeated_are_no_trace() {
    for text in [
        &format!("{LISTS}\n[0, 2, 1, 3]\nTotal: 3"),
        &format!("{LISTS}\n[1, 3, 0, 2]\nTotal: 2"),
        "[1, 3, 0, 2]\n[0, 2, 1, 3]\nTotal: 2",
    ] {
        assert_eq!(check(text).outcome, Outcome::Wrong, "{text}");
    }
}

#[test]
fn a_right_program_that_prints_its_search_is_never_wrong() {
    let steps = "0,0 2,0 3,0 3 1,1,1 3,1 3 0,1 3 0 2,2,2 0,2 0 3,2 0 3 1,3,3 0,3 0 2,3 1";
    for (label, unused) in [("", "-1"), ("", "0"), ("DEBUG board: ", "0")] {
        let print = |step: &str| {
            let columns = Vec::from_iter(step.split(' ').chain([unused; 3]).take(4));
            format!("{label}[{}]\n", columns.join(", "))
        };
        let text = String::from_iter(steps.split(',').map(print)) + "Total solutions: 2";
        assert!(check_answer(&text, Some(4)).ok().is_none_or(|report| report.passed), "{text}");
    }
}
