//! Bugs are named by reproducing them. The buggy solver here shares no code with the engine's.

use std::collections::HashSet;

use nqueens::Bug::{self, *};
use nqueens::check_answer;

use crate::common::naive_solutions;

/// The program with three sets, keeping its queens both in a list and on a grid.
struct Solver {
    n: i32,
    bug: Bug,
    lines: HashSet<(char, i32)>,
    list: Vec<i32>,
    grid: Vec<Vec<u8>>,
    found: Vec<(Vec<i32>, Vec<Vec<u8>>)>,
}

impl Solver {
    fn run(n: usize, bug: Bug) -> Self {
        let grid = vec![vec![0; n]; n];
        let mut solver =
            Self { n: n as i32, bug, lines: HashSet::new(), list: vec![], grid, found: vec![] };
        solver.solve(0);
        match bug {
            NotCopied => solver.found.fill((solver.list.clone(), solver.grid.clone())),
            FirstOnly => solver.found.truncate(1),
            _ => {}
        }
        solver
    }

    fn solve(&mut self, row: i32) {
        if row == self.n - i32::from(self.bug == EarlyBaseCase) {
            return self.found.push((self.list.clone(), self.grid.clone()));
        }
        for col in i32::from(self.bug == FromOne)..self.n {
            let [column, diagonal, anti] = [('|', col), ('\\', row - col), ('/', row + col)];
            let lines = match self.bug {
                NoColumn => vec![diagonal, anti],
                NoDiagonal => vec![column, anti],
                NoAntiDiagonal => vec![column, diagonal],
                NoDiagonals | NeighboursOnly => vec![column],
                AbsDiagonal => vec![column, ('\\', (row - col).abs()), anti],
                SharedSet => vec![column, diagonal, ('\\', row + col)],
                _ => vec![column, diagonal, anti],
            };
            let touches = self.list.last().is_some_and(|above| (above - col).abs() == 1);
            if lines.iter().any(|line| self.lines.contains(line))
                || self.bug == NeighboursOnly && touches
            {
                continue;
            }
            self.lines.extend(&lines);
            self.list.push(col);
            self.grid[row as usize][col as usize] = 1;
            self.solve(row + 1);
            if self.bug != NoUndo {
                self.lines.retain(|line| !lines.contains(line));
            }
            if self.bug != QueenLeft {
                self.list.pop();
                self.grid[row as usize][col as usize] = 0;
            }
        }
    }

    /// What it prints in several styles, some in reverse order or filled column by column.
    fn outputs(&self) -> Vec<String> {
        let (lists, grids): (Vec<_>, Vec<_>) = self.found.iter().cloned().unzip();
        let draw = |grid: &Vec<Vec<u8>>, marks: [&str; 2], is_transposed: bool| {
            let cell = |r: usize, c: usize| {
                marks[usize::from(if is_transposed { grid[c][r] } else { grid[r][c] })]
            };
            let row = |r| (0..grid.len()).map(|c| cell(r, c)).collect::<String>();
            (0..grid.len()).map(row).collect::<Vec<_>>()
        };
        let from_one = |list: &Vec<i32>| list.iter().map(|col| col + 1).collect::<Vec<_>>();
        vec![
            format!("{lists:?}"),
            lists.iter().map(|list| format!("{:?}\n", from_one(list))).collect(),
            format!(
                "{:?}",
                grids.iter().rev().map(|g| draw(g, [".", "Q"], false)).collect::<Vec<_>>()
            ),
            grids.iter().map(|g| draw(g, ["0 ", "1 "], false).join("\n") + "\n\n").collect(),
            grids.iter().map(|g| draw(g, ["_ ", "Q "], true).join("\n") + "\n\n").collect(),
        ]
    }
}

#[test]
fn every_bug_is_named_from_its_boards() {
    for (n, bug) in (4..=6).flat_map(|n| Bug::ALL.map(|bug| (n, bug))) {
        // At n = 4 this bug does no harm.
        for output in
            Solver::run(n, bug).outputs().into_iter().filter(|_| (n, bug) != (4, NeighboursOnly))
        {
            let report = check_answer(&output, Some(n))
                .unwrap_or_else(|e| panic!("{bug:?}: {e}\n{output:.200}"));
            assert!(
                report.causes.contains(&bug),
                "{bug:?}: {} {:?}\n{output:.200}",
                report.reading,
                report.causes
            );
        }
    }
}

#[test]
fn every_bug_that_prints_a_board_for_n_2_or_3_is_named() {
    for (n, bug) in [2, 3].into_iter().flat_map(|n| Bug::ALL.map(|bug| (n, bug))) {
        let solver = Solver::run(n, bug);
        // Lists and row strings. At n = 2 a matrix of 0 and 1 cannot be told from two lists.
        for output in solver.outputs().iter().take(3).filter(|_| !solver.found.is_empty()) {
            let causes = check_answer(output, Some(n)).map(|report| report.causes);
            assert!(
                causes.as_ref().is_ok_and(|found| found.contains(&bug)),
                "{output}: {causes:?}"
            );
        }
    }
}

#[test]
fn an_early_base_case_may_leave_a_zero_in_the_last_slot() {
    for base in [0, 1] {
        let list = |list: Vec<i32>| {
            format!("{} {} {} 0\n", list[0] + base, list[1] + base, list[2] + base)
        };
        let output: String =
            Solver::run(4, EarlyBaseCase).found.into_iter().map(|found| list(found.0)).collect();
        assert_eq!(check_answer(&output, None).unwrap().causes, [EarlyBaseCase], "{output}");
    }
}

#[test]
fn a_total_alone_names_exactly_the_bugs_that_give_it() {
    for n in 1..=7 {
        let totals = Bug::ALL.map(|bug| (bug, Solver::run(n, bug).found.len()));
        for (_, total) in totals {
            let report = check_answer(&format!("Total: {total}"), Some(n)).unwrap();
            // At n = 1 a lone 0 may be the board, and at n = 2 or 3 a lone n is also its echo.
            if n > 1 && (n > 3 || total != n) {
                let lone = check_answer(&total.to_string(), Some(n)).unwrap();
                assert_eq!((lone.passed, &lone.causes), (report.passed, &report.causes), "n={n}");
            }
            let is_right = total == naive_solutions(n).len();
            let same = totals.iter().filter(|other| other.1 == total && !is_right);
            assert_eq!(report.causes, same.map(|other| other.0).collect::<Vec<_>>(), "n={n}");
            assert_eq!(report.passed, is_right);
        }
    }
    assert_eq!(check_answer("3628800", Some(10)).unwrap().causes, [NoDiagonals]);
}

#[test]
fn one_board_more_or_fewer_is_not_that_bug() {
    let lists: Vec<_> = Solver::run(6, NoDiagonal).found.into_iter().map(|found| found.0).collect();
    assert_eq!(check_answer(&format!("{lists:?}"), None).unwrap().causes, [NoDiagonal]);
    for changed in
        [&lists[1..], &lists[..lists.len() - 1], &[&lists[..1], &lists[..lists.len() - 1]].concat()]
    {
        assert_eq!(check_answer(&format!("{changed:?}"), None).unwrap().causes, []);
    }
    let judged = format!("{:?}\n{}", &lists[..3], lists.len());
    assert_eq!(check_answer(&judged, None).unwrap().causes, [NoDiagonal]);
}

#[test]
fn several_causes_come_with_a_size_that_tells_them_apart() {
    let report = check_answer("[]", Some(4)).unwrap();
    assert!(report.causes.contains(&NoUndo) && report.causes.contains(&FromOne));
    let diagnosis = report.diagnosis.unwrap();
    let (_, advice) = diagnosis.split_once("Run your program with n=").unwrap();
    let n = advice[..1].parse().unwrap();
    assert_ne!(Solver::run(n, NoUndo).found, Solver::run(n, FromOne).found);
}

#[test]
fn empty_lists_that_print_as_blank_lines_are_recognised() {
    assert!(check_answer(&"\n".repeat(92), Some(8)).unwrap().causes.contains(&NotCopied));
    assert!(!check_answer("\n", Some(8)).unwrap().causes.contains(&NotCopied));
}

#[test]
fn a_cause_that_rests_on_a_total_is_offered_and_not_stated() {
    for (text, n, offer) in [
        ("Total solutions: 12", 5, "Here is one bug that gives this total"),
        ("40320", 8, "Here is one bug that gives this total"),
        ("Total: 23", 5, "Here are 2 bugs that each give this total"),
    ] {
        let diagnosis = check_answer(text, Some(n)).unwrap().diagnosis.unwrap();
        assert!(diagnosis.starts_with("A total alone cannot prove a cause"), "{diagnosis}");
        assert!(diagnosis.contains(offer), "{diagnosis}");
    }
    let shown = &Solver::run(4, NoDiagonals).outputs()[0];
    let diagnosis = check_answer(&format!("{shown}\nTotal: 24"), None).unwrap().diagnosis.unwrap();
    assert!(diagnosis.starts_with("A program with this bug prints exactly this"), "{diagnosis}");
}

#[test]
fn no_cause_is_stated_as_a_fact() {
    for bug in Bug::ALL {
        let panel = format!("Wrong Answer\n{}", Solver::run(6, bug).outputs()[2]);
        let report = check_answer(&panel, Some(6)).unwrap();
        let diagnosis = report.diagnosis.unwrap_or_default();
        let lead = if report.boards.is_empty() { "only examples" } else { "prints exactly this" };
        assert!(diagnosis.contains(lead), "{bug:?}: {diagnosis}");
    }
}
