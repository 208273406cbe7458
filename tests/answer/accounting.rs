//! A pass accounts for every line.

use std::sync::LazyLock;

use nqueens::answer::ErrorKind::{self, *};
use nqueens::{Outcome, check_answer};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::seeded;
use crate::samples::{self, Sample};

const LISTS: &str = "[1, 3, 0, 2]\n[2, 0, 3, 1]";
const GRIDS: &str = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n. . Q .\nQ . . .\n. . . Q\n. Q . .";

const SPOILING: &[&str] = &[
    "Segmentation fault (core dumped)",
    "Traceback (most recent call last):",
    "IndexError: list index out of range",
    "Exception in thread \"main\" java.lang.StackOverflowError",
    "bash: ./queens: No such file or directory",
    "sh: 1: queens: not found",
    "Permission denied",
    "Killed",
    "free(): invalid pointer",
    "Process returned -1073741819 (0xC0000005)",
    "Process finished with exit code 139",
    "Time Limit Exceeded",
    "Solution 999: None",
    "Total solutions: 777",
    "Test: found 777 solutions",
    "Boards printed: 777",
    "Total solutions: undefined",
    "Se encontraron 777 soluciones",
    "Найдено решений: 777",
    "共有777种解法",
];

/// These spoil an answer that has boards, and agree with one that has none.
const DENIALS: &[&str] = &[
    "No solution exists",
    "Solution does not exist",
    "Keine Lösung",
    "No hay solución",
    "Решений нет",
    "无解",
];

const HARMLESS: &[&str] = &[
    "",
    "N-Queens solver",
    "Solving the N-Queens problem by backtracking",
    "Press any key to continue . . .",
    "Elapsed time: 0.003 s",
    "Time taken: 15 ms",
    "Nodes visited: 2057",
    "Backtracks: 7",
    "Invalid boards: 0",
    "No errors",
    "No conflicts found",
    "Problem 51",
    "Done.",
    "Process finished with exit code 0",
    "Do you want to run it again? (y/n): n",
    "Tiempo: 12 ms",
    "耗时：3毫秒",
];

/// The samples that pass.
static RIGHT: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let passes = |sample: &Sample| check_answer(&sample.text, sample.n()).is_ok_and(|r| r.passed);
    samples::all().into_iter().filter(passes).collect()
});

/// The text with one more line, and that line's number.
fn with_line(text: &str, line: &str, at: Index) -> (String, usize) {
    let mut lines = Vec::from_iter(text.lines());
    let at = at.index(lines.len() + 1);
    lines.insert(at, line);
    (lines.join("\n"), at + 1)
}

/// Words between the numbers of one list are part of the list, and an error.
fn is_interruptible(sample: &&Sample) -> bool {
    sample.name != "Rust pretty debug"
}

fn passes(text: &str, n: Option<usize>) -> bool {
    check_answer(text, n).is_ok_and(|report| report.passed)
}

#[test]
fn every_doubtful_paste_gets_its_verdict_or_a_refusal_that_names_a_line() {
    for sample in samples::in_folder("doubtful-pastes") {
        let Sample { name, text, expected } = &sample;
        let never_passes = expected["never_passes"] == true;
        match check_answer(text, sample.n()) {
            Ok(report) => {
                assert!(!(never_passes && report.passed), "{name}");
                let report = serde_json::to_value(report).unwrap();
                for key in ["boards", "passed", "outcome", "stated", "causes", "skipped"] {
                    let is_met = expected.get(key).is_none_or(|value| report[key] == *value);
                    assert!(is_met, "{name}: {key} in {report}");
                }
            }
            Err(error) => {
                assert!(never_passes || expected["may_refuse"] == true, "{name}: {error}");
                assert!(error.line().is_some(), "{name}: {error}");
                assert_eq!(expected["open_as_file"] == true, *error.kind() == Encoding, "{name}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_sample_passes_with_a_spoiling_line_anywhere(line in select(SPOILING), at: Index) {
        for sample in RIGHT.iter() {
            let (text, _) = with_line(&sample.text, line, at);
            prop_assert!(!passes(&text, sample.n()), "{}", text);
        }
    }

    #[test]
    fn no_boards_pass_with_a_denial_anywhere(line in select(DENIALS), at: Index) {
        for sample in RIGHT.iter() {
            let (text, _) = with_line(&sample.text, line, at);
            let report = check_answer(&text, sample.n());
            prop_assert!(!report.is_ok_and(|r| r.passed && !r.boards.is_empty()), "{}", text);
        }
    }

    #[test]
    fn every_sample_passes_with_a_harmless_line_anywhere(line in select(HARMLESS), at: Index) {
        for sample in RIGHT.iter().filter(is_interruptible) {
            let (text, number) = with_line(&sample.text, line, at);
            let report = check_answer(&text, sample.n());
            prop_assert!(report.as_ref().is_ok_and(|r| r.passed), "{:?}\n{}", report, text);
            prop_assert_eq!(report?.skipped.contains(&number), !line.is_empty(), "{}", text);
        }
    }
}

#[test]
fn a_doubt_names_its_line_and_its_kind() {
    let cases: &[(&str, usize, ErrorKind, usize)] = &[
        (&format!("{LISTS}\nSegmentation fault"), 4, Crashed, 3),
        (&format!("{LISTS}\nNo solutions found."), 4, DeniesBoards, 3),
        (&format!("{LISTS}\nSolution 3:"), 4, TitleWithoutBoard, 3),
        ("Ratkaisu 1\n2 4 1 3\nRatkaisu 2\nRatkaisu 3\n3 1 4 2", 4, TitleWithoutBoard, 3),
        ("Tahta 1\n2 4 1 3\nTahta 2\n3 1 4 2\nTahta 3", 4, TitleWithoutBoard, 5),
        ("A solution:\n2 4 1 3\nA solution:\n3 1 4 2\nA solution:", 4, TitleWithoutBoard, 5),
        (&format!("{LISTS}\nTotal: NaN"), 4, TotalIsNoNumber, 3),
        (&format!("{LISTS}\nNumber of solutions: {{count}}"), 4, TotalIsNoNumber, 3),
        (&format!("{LISTS}\nFound 7 arrangements"), 4, MayBeTotal, 3),
        (&format!("{LISTS}\n4"), 4, MayBeTotal, 3),
        ("Solution 1 of 3: 2413\nSolution 2 of 3: 3142", 4, MayBeTotal, 1),
        (&format!("Total: 2\n{LISTS}\n7 solutions"), 4, SeveralTotals, 4),
        (&format!("{LISTS}\nFAILED"), 4, ReportsFailure, 3),
        (&format!("{GRIDS}\n[0, 0, 1, 1]"), 4, UnreadBoard, 10),
        (&format!("{GRIDS}\n[1, 3, 0, 2]\n[1, 3, 0, 2]"), 4, PrintingsDiffer, 11),
        (&format!("{GRIDS}\n[[], []]"), 4, EmptyAmongBoards, 10),
        (&format!("@@ -0,0 +1,2 @@\n+{}", LISTS.replace('\n', "\n+")), 4, FailedTest, 1),
        ("IndentationError: expected an indented block", 4, Crashed, 1),
        ("Solution found!", 3, ClaimsSolution, 1),
        ("True", 2, ClaimsSolution, 1),
        ("usage: queens N", 3, Crashed, 1),
        ("Invalid input", 3, NoAnswer, 1),
        ("Hello, world", 3, NoAnswer, 1),
        ("Gave up after 92 attempts", 8, NoAnswer, 1),
        ("Score: 92", 8, NoAnswer, 1),
    ];
    let found = |text: &str, n| check_answer(text, Some(n)).map(|report| report.verdict);
    let wrong = Vec::from_iter(cases.iter().filter_map(|(text, n, kind, line)| {
        let is_named = found(text, *n).is_err_and(|e| (e.kind(), e.line()) == (kind, Some(*line)));
        (!is_named).then(|| format!("{text}: {:?}", found(text, *n)))
    }));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_doubt_does_not_hold_up_a_verdict_that_is_wrong_either_way() {
    let report = check_answer(&format!("{LISTS}\n[0, 1, 2, 3]\nSegmentation fault"), None).unwrap();
    assert_eq!((report.outcome, &report.skipped[..]), (Outcome::Wrong, &[4][..]));
    assert!(report.verdict.contains("Line 4 also reports a crash"), "{}", report.verdict);
}

#[test]
fn a_number_is_the_total_or_is_not_whatever_its_value() {
    for line in
        ["#", "Total: #", "# ways", "That makes #.", "Tried # placements", "Seed #", "ans = #"]
    {
        let stated = |value: &str| {
            let report = check_answer(&line.replace('#', value), Some(8));
            report.map(|report| report.stated.is_some()).ok()
        };
        assert_eq!(stated("92"), stated("91"), "{line}");
    }
}

#[test]
fn a_result_or_a_title_alone_is_not_the_board_of_one_square() {
    for text in ["True", "true", "Q1"] {
        assert!(!passes(text, None), "{text}");
    }
    assert!(!passes("Press any key to continue . . .", Some(1)));
}

#[test]
fn a_second_printing_may_run_its_axes_another_way() {
    let text = "[1, 3, 5, 0, 2, 4]\n...Q..\nQ.....\n....Q.\n.Q....\n.....Q\n..Q...";
    assert_eq!(check_answer(text, None).unwrap().outcome, Outcome::One);
    assert!(passes(&format!("{LISTS}\n[[2, 0, 3, 1], [1, 3, 0, 2]]"), None));
    assert!(!passes(&format!("{LISTS}\n{LISTS}"), None));
}

#[test]
fn the_verdict_says_which_lines_were_skipped() {
    let report = check_answer(&format!("Uitvoer:\n\nVerwacht:\n{LISTS}"), None).unwrap();
    assert!(report.verdict.ends_with("Lines 1 and 3 were skipped."), "{}", report.verdict);
    let report = check_answer("No solution", Some(3)).unwrap();
    assert_eq!(report.verdict, "Correct and complete: n=3 has no solution.");
    let report = check_answer(&("Hello\n".repeat(200) + LISTS), None).unwrap();
    assert_eq!(report.skipped, Vec::from_iter(1..=100));
}
