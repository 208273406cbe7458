//! What the checker says of right answers, and of solvers with real bugs.

use nqueens::{Bug, Line, Outcome, Report, Square, check_answer};
use serde_json::json;

use crate::check;
use crate::common::naive_solutions;

fn judge(boards: &[Vec<u8>]) -> Report {
    check(&boards.iter().map(|board| format!("{board:?}\n")).collect::<String>())
}

/// Backtracking that refuses a square if `attacks(rows apart, columns to the right)`.
fn solve(n: u8, attacks: fn(i32, i32) -> bool) -> Vec<Vec<u8>> {
    (0..i32::from(n)).fold(vec![vec![]], |boards, row| {
        let extend = |above: Vec<u8>| {
            (0..n).filter_map(move |col| {
                let hits = |(r, &c): (i32, &u8)| attacks(row - r, i32::from(col) - i32::from(c));
                (!(0..).zip(&above).any(hits)).then(|| [&above[..], &[col]].concat())
            })
        };
        boards.into_iter().flat_map(extend).collect()
    })
}

#[track_caller]
fn assert_diagnosis(report: Report, words: &str) {
    let found = report.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.contains(words));
    assert!(found, "n={}: {:?}, not {words}", report.n, report.diagnosis);
}

#[test]
fn every_solution_in_any_order_is_complete() {
    let mut boards = naive_solutions(8);
    boards.reverse();
    let report = judge(&boards);
    assert!(report.complete && report.missing.is_empty() && report.diagnosis.is_none());
    assert_eq!(
        report.verdict,
        "Correct and complete: the boards are all 92 solutions for n=8, each exactly once. No total was read."
    );
}

#[test]
fn one_solution_is_praised() {
    assert_eq!(
        judge(&naive_solutions(11)[..1]).verdict,
        "This is a solution: no two queens attack each other. That is right for a program meant to find one. If all were wanted, 2,679 of the 2,680 for n=11 would be missing."
    );
}

#[test]
fn the_report_points_at_each_fault() {
    let report = check("1 3 0 2\n\n0 2 3 1\n1 3 0 2");
    assert_eq!(
        serde_json::to_value(report).unwrap(),
        json!({
            "n": 4,
            "boards": [[1, 3, 0, 2], [0, 2, 3, 1], [1, 3, 0, 2]],
            "complete": false,
            "reading": "3 boards, n=4, columns counted from 0",
            "verdict": "Of 3 boards, 1 is correct, 1 is invalid and 1 is a repeat. Of the 2 solutions for n=4, 1 is missing.",
            "diagnosis": null,
            "total": 2,
            "correct": 1,
            "invalid": [{
                "index": 1,
                "line": 3,
                "queens": [[0, 0], [1, 2], [2, 3], [3, 1]],
                "conflict": {"from": [1, 2], "to": [2, 3], "line": "diagonal"},
                "reason": "The queens at row 1, column 2 and row 2, column 3 attack each other along a diagonal.",
            }],
            "invalidCount": 1,
            "repeats": [{"index": 2, "line": 4, "first": 0, "board": [1, 3, 0, 2]}],
            "repeatCount": 1,
            "missing": [[2, 0, 3, 1]],
            "missingCount": 1,
            "stated": null,
            "passed": false,
            "causes": [],
            "outcome": "wrong",
            "skipped": [],
        })
    );
}

#[test]
fn only_the_first_few_faults_are_listed() {
    let all = naive_solutions(8);
    let report = judge(&[&all[..20], &all[..20], &vec![vec![0; 8]; 20]].concat());
    assert_eq!((report.invalid.len(), report.invalid_count), (12, 20));
    assert_eq!((report.repeats.len(), report.repeat_count), (12, 20));
    assert!(report.missing.iter().map(|board| board.columns()).eq(&all[20..26]));
    let conflict = report.invalid[0].conflict.unwrap();
    assert_eq!((conflict.to, conflict.line), (Square::new(1, 0), Line::Column));
}

#[test]
fn the_largest_board_is_judged_without_counting() {
    // The odd columns, then the even ones with 0 and 2 swapped and 4 last.
    let board: Vec<u8> =
        (1..32).step_by(2).chain([2, 0]).chain((6..32).step_by(2)).chain([4]).collect();
    let report = judge(&[board]);
    assert_eq!((report.correct, report.total, report.complete), (1, None, false));
}

#[test]
fn a_missing_test_is_named() {
    for n in 4..8 {
        assert_diagnosis(judge(&solve(n, |down, right| right == 0 || right == down)), "(/)");
        assert_diagnosis(judge(&solve(n, |down, right| right == 0 || right == -down)), "(\\)");
        assert_diagnosis(judge(&solve(n, |_, right| right == 0)), "Diagonals are not");
        assert_diagnosis(judge(&solve(n, |down, right| right.abs() == down)), "Columns are not");
    }
    for n in 5..8 {
        let near_diagonals = solve(n, |down, right| right == 0 || down == 1 && right.abs() == 1);
        assert_diagnosis(judge(&near_diagonals), "neighbouring rows");
        assert_diagnosis(
            judge(&solve(n, |down, right| down == 1 && right.abs() <= 1)),
            "neighbouring rows",
        );
    }
}

#[test]
fn the_mirror_half_is_named() {
    for n in [5usize, 7, 8] {
        for limit in [n / 2, n.div_ceil(2)].map(|limit| limit as u8) {
            let mut half = naive_solutions(n);
            half.retain(|board| board[0] < limit);
            assert_diagnosis(judge(&half), "mirror half");
        }
    }
}

#[test]
fn the_fundamental_solutions_are_named() {
    let mut boards = naive_solutions(8);
    boards.retain(|board| nqueens::Board::new(board).unwrap().is_fundamental());
    assert_diagnosis(judge(&boards), "fundamental");
}

/// Saves the one shared board at each solution, and returns how it looks in the end.
fn solve_without_copying(n: usize, take_back: fn(&mut Vec<i32>, usize)) -> Vec<Vec<i32>> {
    fn search(board: &mut Vec<i32>, row: usize, take_back: fn(&mut Vec<i32>, usize)) -> usize {
        let mut found = usize::from(row == board.len());
        for col in (0..board.len() as i32).filter(|_| found == 0).collect::<Vec<_>>() {
            if (0..row).all(|r| ![0, (row - r) as i32].contains(&(board[r] - col).abs())) {
                board[row] = col;
                found += search(board, row + 1, take_back);
                take_back(board, row);
            }
        }
        found
    }
    let mut board = vec![-1; n];
    let found = search(&mut board, 0, take_back);
    vec![board; found]
}

#[test]
fn a_board_that_was_not_copied_is_named() {
    for n in 4..9 {
        let cleared = solve_without_copying(n, |board, row| board[row] = -1);
        assert_diagnosis(check(&format!("{cleared:?}")), "save a copy");
        for empty in [".", "0 ", "-"] {
            let grids = vec![vec![empty.repeat(n); n].join("\n"); cleared.len()].join("\n\n");
            assert_diagnosis(check(&grids), "save a copy");
        }
        let strings = vec![vec![".".repeat(n); n]; cleared.len()];
        assert_diagnosis(check(&format!("{strings:?}")), "save a copy");
        let popped = vec![[0; 0]; cleared.len()];
        assert_diagnosis(check(&format!("n = {n}\n{popped:?}")), "save a copy");
        for take_back in
            [|_: &mut Vec<i32>, _| (), |board: &mut Vec<i32>, row: usize| board[row] = 0]
        {
            let stale = solve_without_copying(n, take_back);
            assert_diagnosis(check(&format!("{stale:?}")), "save a copy");
        }
    }
}

#[test]
fn rows_that_are_one_list_are_not_blamed_on_a_missing_copy() {
    for n in [4, 5, 8] {
        let total = naive_solutions(n).len();
        let drawn = |queen: &str| vec![vec![queen.repeat(n); n].join("\n"); total].join("\n\n");
        for text in [
            format!("{:?}", vec![vec!["Q".repeat(n); n]; total]),
            format!("{:?}", vec![vec![vec![1; n]; n]; total]),
            format!("{:?}", vec![vec![vec![true; n]; n]; total]),
            drawn("Q "),
            drawn("1 "),
            drawn("♛") + &format!("\nTotal: {total}"),
            vec!["Q ".repeat(n); n].join("\n"),
        ] {
            let report = check(&text);
            assert_eq!(report.causes, [], "{text}");
            assert_diagnosis(report, "they are probably one list");
        }
    }
    assert_diagnosis(check(&["Q.Q.\n".repeat(4), ".QQQ\n".repeat(4)].join("\n")), "one list");
}

#[test]
fn one_column_of_queens_fits_a_missing_copy_and_if_drawn_rows_that_are_one_list() {
    for (text, is_drawn) in [
        (&["Q...\n".repeat(4), "Q...\n".repeat(4)].join("\n")[..], true),
        ("[[0, 0, 0, 0], [0, 0, 0, 0]]", false),
    ] {
        let report = check(text);
        assert_eq!(report.causes, [Bug::NotCopied]);
        assert_eq!(report.diagnosis.unwrap().contains("one list"), is_drawn);
    }
}

/// What a loop to `col <= n` finds, as does a search of n + 1 that stops a row early.
fn with_a_column_too_many(n: usize, base: u8) -> Vec<Vec<u8>> {
    let extend = |above: Vec<u8>| {
        let is_safe = |above: &[u8], col: u8| {
            (1..).zip(above.iter().rev()).all(|(down, c)| ![0, down].contains(&c.abs_diff(col)))
        };
        let safe = (base..=base + n as u8).filter(|&col| is_safe(&above, col));
        Vec::from_iter(safe.map(|col| [&above[..], &[col]].concat()))
    };
    (0..n).fold(vec![vec![]], |boards, _| boards.into_iter().flat_map(extend).collect())
}

#[test]
fn a_column_off_the_board_names_the_bound_of_the_loop_unless_n_is_one_more() {
    for (n, base) in (3..=6).flat_map(|n| [(n, 0), (n, 1)]) {
        let lists = with_a_column_too_many(n, base);
        let pairs = |list: &Vec<u8>| format!("{:?}\n", Vec::from_iter((base..).zip(list)));
        for text in [format!("{lists:?}"), lists.iter().map(pairs).collect()] {
            for report in
                [check_answer(&text, Some(n)).unwrap(), check(&format!("n = {n}\n{text}"))]
            {
                assert_eq!((report.n, &report.causes[..]), (n, &[][..]), "{text}");
                assert_diagnosis(report, "the loop over columns probably runs too far");
            }
            assert_eq!(
                check_answer(&text, Some(n + 1)).unwrap().causes,
                [Bug::EarlyBaseCase],
                "{text}"
            );
        }
    }
}

#[test]
fn lists_that_fit_two_sizes_name_the_other_and_its_bug() {
    assert_diagnosis(
        judge(&with_a_column_too_many(4, 0)),
        "n=5 too: if that is your n, the search",
    );
    assert_diagnosis(judge(&with_a_column_too_many(3, 0)), "n=3 too: if that is your n, the loop");
    assert_diagnosis(check("[1, 3, 5, 2]"), "A queen is off the board");
}

#[test]
fn results_kept_from_an_earlier_call_are_named() {
    assert_diagnosis(judge(&[naive_solutions(6), naive_solutions(6)].concat()), "earlier call");
}

#[test]
fn stopping_early_or_one_slip_accuses_no_one() {
    let all = naive_solutions(8);
    for count in (1..92).filter(|&count| count != 46) {
        assert_eq!(judge(&all[..count]).diagnosis, None, "the first {count}");
    }
    for slip in 0..92 {
        let mut boards = all.clone();
        boards[slip].swap(slip % 7, 7);
        assert_eq!(judge(&boards).diagnosis, None, "board {slip}");
    }
}

#[test]
fn an_empty_list_beside_the_right_total_does_not_pass() {
    let report = check("n = 8\n[]\nTotal: 92");
    assert_eq!((report.stated, report.passed), (Some(92), false));
    assert!(report.verdict.starts_with("The answer has no boards"), "{}", report.verdict);
    assert!(check("n = 3\n[]\nTotal: 0").passed);
}

#[test]
fn a_total_too_large_to_count_is_compared_with_the_published_one() {
    for (n, total) in [(17, 95_815_104u64), (20, 39_029_188_884), (27, 234_907_967_154_122_528)] {
        for stated in [total, total + 1] {
            let report = check_answer(&stated.to_string(), Some(n)).unwrap();
            assert_eq!((report.passed, report.total), (stated == total, None));
            assert!(report.verdict.contains("the published total"), "{}", report.verdict);
        }
    }
    let beyond = check_answer("Total: 5", Some(28)).unwrap();
    assert_eq!(beyond.outcome, Outcome::Wrong);
    assert_eq!(
        beyond.verdict,
        "The total of 5 was not checked: our table, from OEIS, ends at n=27."
    );
}

#[test]
fn a_wrong_total_that_is_right_for_another_n_says_so() {
    let report = check_answer("Total solutions: 2", Some(7)).unwrap();
    assert!(report.verdict.ends_with("2 is the total for n=4."), "{}", report.verdict);
}

#[test]
fn an_output_that_fits_countless_bugs_gets_examples_and_what_to_print() {
    for text in ["[]", "Total: 0", "Total: 1", "No solution"] {
        let report = check_answer(text, Some(5)).unwrap();
        assert_eq!(
            report.diagnosis.as_ref().unwrap().contains("only examples"),
            !report.causes.is_empty()
        );
        assert_diagnosis(report, "cannot tell them apart. Print the row and column");
    }
}

#[test]
fn a_scan_that_stops_short_of_the_edge_is_described_and_not_guessed() {
    // Going up and to the left, it never looks at column 0.
    let is_refused = |above: &[u8], col: u8| {
        let hits = |(down, &c): (u8, &u8)| c == col || c == col + down || c > 0 && c + down == col;
        (1..).zip(above.iter().rev()).any(hits)
    };
    let boards = (0..6).fold(vec![vec![]], |boards: Vec<Vec<u8>>, _| {
        let all = boards.iter().flat_map(|above| (0..6).map(move |col| (above, col)));
        let safe = all.filter(|(above, col)| !is_refused(above, *col));
        safe.map(|(above, col)| [&above[..], &[col]].concat()).collect()
    });
    let report = judge(&boards);
    assert_eq!(report.causes, []);
    assert_diagnosis(
        report,
        "along a diagonal that runs down to the right (\\), and involves column 0.",
    );
}

#[test]
fn a_program_that_goes_column_by_column_is_told_about_rows() {
    let draw = |rows: &Vec<u8>| {
        let line = |row| String::from_iter(rows.iter().map(|&r| if r == row { 'Q' } else { '.' }));
        String::from_iter((0..5).map(|row| line(row) + "\n")) + "\n"
    };
    let boards = solve(5, |down, right| right.abs() == down);
    let report = check(&String::from_iter(boards.iter().map(draw)));
    assert_eq!(report.causes, [Bug::NoColumn]);
    assert_diagnosis(report, "rows are not checked");
}
