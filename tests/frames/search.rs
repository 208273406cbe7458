use nqueens::page::{
    BugOutput, Explorer, Flaw, GuessVerdict, Keeps, Listing, MoveInProgress, Run, SearchFrame,
    SearchMove as Move, SearchRequest, Target,
};
use nqueens::{Bug, Error, Kind, Line, Size, Square, search_step};

use crate::common::{naive_solutions, published, published_count};
use crate::finish;

const NEXT: Move = Move::By { steps: 1, coarse: false, pause: false };
const SETS: Listing = Listing { keeps: Keeps::Sets, stops_at_first: false };
const SCAN: Listing = Listing { keeps: Keeps::List, ..SETS };
const BITMASKS: Listing = Listing { keeps: Keeps::Bitmasks, ..SETS };
const BOARD: Listing = Listing { keeps: Keeps::Matrix, ..SETS };
const FIRST: Listing = Listing { stops_at_first: true, ..BOARD };

fn explorer(n: usize, bug: Option<Bug>) -> Explorer {
    Explorer::new(Size::new(n).unwrap(), Run::of(SETS, bug)).unwrap()
}

fn explorer_of(n: usize, listing: Listing) -> Explorer {
    Explorer::new(Size::new(n).unwrap(), Run::of(listing, None)).unwrap()
}

fn ask(
    explorer: &mut Explorer,
    listing: Listing,
    from: u64,
    to: Move,
) -> Result<SearchFrame, Error> {
    let request = SearchRequest { from, to, listing };
    let mut work = MoveInProgress::default();
    finish(|fuel| explorer.poll(&request, &mut work, fuel))
}

fn go(explorer: &mut Explorer, from: u64, to: Move) -> SearchFrame {
    ask(explorer, SETS, from, to).unwrap()
}

/// The frame of every step, from the empty board.
fn frames(explorer: &mut Explorer, listing: Listing) -> Vec<SearchFrame> {
    let mut frames = vec![ask(explorer, listing, 0, Move::Step(0)).unwrap()];
    while let Some(&SearchFrame { step, is_last: false, .. }) = frames.last() {
        frames.push(ask(explorer, listing, step, NEXT).unwrap());
    }
    frames
}

#[test]
fn the_whole_tree_has_the_published_levels_and_each_node_its_own_steps() {
    for n in 1..=8 {
        let tree = explorer(n, None).tree.unwrap();
        let at_level = |level| tree.nodes.iter().filter(|node| node.board.len() == level).count();
        let levels: Vec<usize> = (0..=n).map(at_level).collect();
        assert_eq!(
            serde_json::json!(levels),
            published()["tree_nodes_per_level"]["by_n"][n.to_string()]
        );
        assert_eq!(tree.nodes[0].below.unwrap().solutions, published_count("solutions", n));
        for node in tree.nodes.iter().skip(1).step_by(7) {
            assert_eq!(search_step(n, node.placed_at).unwrap().board(), node.board);
            assert_eq!(
                search_step(n, node.removed_at).unwrap().board(),
                tree.nodes[node.parent].board
            );
        }
    }
    assert!(explorer(9, None).tree.is_none());
}

#[test]
fn a_folded_tree_accounts_for_every_placement_and_solution() {
    let mut explorer = explorer(11, None);
    for step in [0, 1, 999, 123_456, 1_500_000] {
        let frame = go(&mut explorer, 0, Move::Step(step));
        let nodes = frame.folded_tree.unwrap().nodes;
        let folded = || nodes.iter().filter_map(|node| node.below);
        assert_eq!(
            folded().map(|below| below.nodes).sum::<u64>() + frame.queens.len() as u64,
            frame.placed
        );
        assert_eq!(
            folded().map(|below| below.solutions).sum::<u64>(),
            frame.found - u64::from(frame.kind == Kind::Solution)
        );
    }
}

#[test]
fn a_branch_that_held_a_solution_is_not_crossed_out_and_a_solved_board_is_clean() {
    let frame = go(&mut explorer(4, None), 0, Move::Step(44));
    assert_eq!(frame.explored, [(Square::new(0, 0), false), (Square::new(0, 1), true)]);
    assert_eq!(frame.refused, [0, 1, 2].map(|col| Square::new(2, col)));
    let solved = go(&mut explorer(8, None), 0, Move::Step(982));
    assert_eq!((solved.refused.len(), solved.explored.len()), (0, 0));
}

#[test]
fn a_removal_shows_the_queen_and_every_square_of_the_row_that_ran_out() {
    let dead_end = go(&mut explorer(4, None), 0, Move::Step(9));
    assert_eq!((dead_end.lifted, dead_end.ran_out), (Some(Square::new(1, 2)), Some(2)));
    let refused = [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (2, 3)];
    assert_eq!(dead_end.refused, refused.map(|(row, col)| Square::new(row, col)));
    assert_eq!(dead_end.queens, [Square::new(0, 0)]);

    for n in [1, 2, 5, 6] {
        let all = frames(&mut explorer(n, None), SETS);
        for pair in all.windows(2).filter(|pair| pair[1].kind == Kind::Remove && !pair[1].is_last) {
            let (before, removal) = (&pair[0], &pair[1]);
            assert_eq!(removal.ran_out.is_none(), before.kind == Kind::Solution);
            let explored = removal.explored.iter().map(|(square, _)| square);
            let marked = removal.refused.iter().chain(explored);
            let in_row = marked.filter(|square| Some(square.row) == removal.ran_out).count();
            assert_eq!(in_row, removal.ran_out.map_or(0, |_| n), "step {}", removal.step);
        }
    }
}

#[test]
fn only_the_row_that_ran_out_shows_what_a_lifted_queen_attacked() {
    let attacked = |step| go(&mut explorer(4, None), 0, Move::Step(step)).attacked;
    // (3, 2) was attacked by the queen at (1, 2) alone.
    assert_eq!(attacked(8), [0, 0, 0b1111, 0b1101]);
    assert_eq!(attacked(9), [0, 0b0011, 0b1111, 0b1001]);
    assert_eq!(attacked(17), [0, 0, 0b1101, 0b1111]);
}

#[test]
fn the_last_step_is_a_finished_picture() {
    for n in [1, 3, 4, 9] {
        let last = go(&mut explorer(n, None), 0, Move::Last);
        assert_eq!((last.lifted, last.ran_out, last.refused.len()), (None, None, 0));
        assert_eq!(last.attacked, vec![0; n]);
        let explored: Vec<_> = last.explored.iter().map(|&(square, _)| square).collect();
        assert_eq!(explored, (0..n).map(|col| Square::new(0, col)).collect::<Vec<_>>());
    }
}

#[test]
fn bitmasks_shows_the_words_of_the_running_call() {
    let free = |step| {
        let frame = ask(&mut explorer_of(4, BITMASKS), BITMASKS, 0, Move::Step(step)).unwrap();
        frame
            .variables
            .tables
            .into_iter()
            .find(|table| table.name == "free")
            .map(|free| free.labels)
    };
    assert_eq!(free(0), Some(vec![1, 1, 1, 1]));
    assert_eq!(free(4), Some(vec![0, 0, 0, 0]));
    assert_eq!(free(9), Some(vec![0, 0, 0, 1]));
    assert_eq!(free(31), None, "the base case returns before it has one");
}

#[test]
fn a_removal_looks_the_same_however_it_is_reached() {
    let mut explorer = explorer(9, None);
    for (from, to) in [(1, Move::Subtree(true)), (30_000, Move::Backtrack(true))] {
        let jumped = go(&mut explorer, from, to);
        assert!(jumped.explored.iter().all(|(square, _)| !jumped.refused.contains(square)));
        let marked = jumped.explored.iter().map(|(at, _)| at).chain(&jumped.refused);
        assert_eq!(marked.filter(|at| Some(at.row) == jumped.ran_out).count(), 9, "from {from}");
        assert_eq!(go(&mut explorer, jumped.step - 1, NEXT), jumped);
    }
}

#[test]
fn the_count_of_wrong_boards_ends_at_what_the_output_says() {
    for bug in Bug::ALL {
        for n in 1..=6 {
            let last = go(&mut explorer(n, Some(bug)), 0, Move::Last);
            let printed = BugOutput::new(n, bug).unwrap().printed;
            let expected = (printed.count as u64, printed.unmatched as u64);
            assert_eq!((last.found, last.wrong), expected, "{bug:?} at n = {n}");
        }
    }
}

/// Not copying the board changes no step, so the recorded run must move as the right search does.
#[test]
fn every_move_leads_to_the_same_step_in_a_recorded_run() {
    let (mut right, mut recorded) = (explorer(5, None), explorer(5, Some(Bug::NotCopied)));
    let by = |steps, coarse, pause| Move::By { steps, coarse, pause };
    for from in 0..=go(&mut right, 0, Move::Last).step {
        let moves = [true, false].into_iter().flat_map(|forward| {
            let steps = if forward { 9 } else { -9 };
            let by_meaning = [Move::Solution, Move::Backtrack, Move::Subtree, Move::Placement];
            by_meaning
                .map(|to| to(forward))
                .into_iter()
                .chain([by(steps, false, true), by(steps, true, false)])
        });
        for to in moves.chain([Move::Node(vec![1, 3]), Move::Step(from)]) {
            let seen = |frame: SearchFrame| {
                (
                    frame.step,
                    frame.queens,
                    frame.refused,
                    frame.explored,
                    frame.attack,
                    frame.placed,
                )
            };
            assert_eq!(
                seen(go(&mut recorded, from, to.clone())),
                seen(go(&mut right, from, to.clone())),
                "{to:?} from {from}"
            );
        }
    }
}

#[test]
fn a_guess_is_given_its_true_reason() {
    let verdict = |n, from, row, col| {
        let frame = go(&mut explorer(n, None), from, Move::Guess(Square::new(row, col)));
        frame.prediction.unwrap().guess.unwrap().1
    };
    assert_eq!(verdict(4, 1, 1, 2), GuessVerdict::Right);
    assert_eq!(verdict(4, 1, 1, 1), GuessVerdict::Attacked);
    assert_eq!(verdict(4, 1, 1, 3), GuessVerdict::NotLeftmost);
    assert_eq!(verdict(4, 1, 2, 1), GuessVerdict::TooLow);
    assert_eq!(verdict(4, 4, 2, 1), GuessVerdict::Attacked);
    assert_eq!(verdict(4, 40, 0, 3), GuessVerdict::TooHigh);
    assert_eq!(verdict(4, 4, 1, 2), GuessVerdict::AlreadyTried);
    // The board is full at step 30, and the next queen goes to the top row.
    assert_eq!(verdict(4, 30, 3, 3), GuessVerdict::Attacked);
    assert_eq!(verdict(4, 30, 3, 2), GuessVerdict::AlreadyTried);
    assert_eq!(verdict(4, 30, 0, 2), GuessVerdict::Right);
}

#[test]
fn a_bug_follows_the_right_search_up_to_its_fault() {
    for bug in Bug::ALL {
        let n = bug.smallest_n();
        let (mut right, mut buggy) = (explorer(n, None), explorer(n, Some(bug)));
        let fault = go(&mut buggy, 0, Move::Fault);
        assert!(fault.is_fault, "{bug:?}");
        let seen = |frame: SearchFrame| (frame.kind, frame.square, frame.queens, frame.is_last);
        for step in 0..fault.step {
            assert_eq!(
                seen(go(&mut buggy, 0, Move::Step(step))),
                seen(go(&mut right, 0, Move::Step(step))),
                "{bug:?}"
            );
        }
        let expected = seen(go(&mut right, 0, Move::Step(fault.step)));
        assert_eq!(seen(fault) == expected, bug == Bug::NotCopied, "{bug:?}");
    }
    assert!(Explorer::new(Size::new(9).unwrap(), Run::Buggy(Bug::NoUndo)).is_err());
}

#[test]
fn a_placement_pushes_a_call_and_a_removal_resumes_its_caller_with_every_bug() {
    for bug in Bug::ALL.map(Some).into_iter().chain([None]) {
        let mut loops = vec![None];
        for frame in frames(&mut explorer(4, bug), SETS) {
            match (frame.kind, frame.square) {
                (Kind::Remove, _) => drop(loops.pop()),
                (_, Some(square)) => loops[square.row] = Some(square.col),
                _ => {}
            }
            loops.extend((frame.kind == Kind::Place).then_some(None));
            let calls: Vec<_> = frame.calls.iter().map(|call| (call.row, call.col)).collect();
            let expected: Vec<_> = loops.iter().copied().enumerate().collect();
            assert_eq!(calls, expected, "{bug:?}, step {}", frame.step);
        }
    }
}

#[test]
fn bitmasks_free_has_lost_the_squares_that_its_loop_has_passed() {
    let mut explorer = explorer_of(8, BITMASKS);
    let frame = ask(&mut explorer, BITMASKS, 0, Move::Step(5000)).unwrap();
    let free = frame.variables.tables.iter().find(|table| table.name == "free").unwrap();
    assert_eq!((frame.kind, &free.labels[..]), (Kind::Reject, &[0; 8][..]));
    assert_eq!(frame.calls.last().unwrap().col, Some(3));
}

#[test]
fn the_matrix_is_walked_up_the_column_then_both_diagonals_as_far_as_a_queen() {
    let walked = |step| {
        let frame = ask(&mut explorer(4, None), BOARD, 0, Move::Step(step)).unwrap();
        frame.walked.iter().map(|square| (square.row, square.col)).collect::<Vec<_>>()
    };
    // Queens stand at row 0, column 0 and row 1, column 2.
    assert_eq!(walked(5), [(1, 0), (0, 0)]);
    assert_eq!(walked(6), [(1, 1), (0, 1), (1, 0), (1, 2)]);
    assert_eq!(walked(7), [(1, 2)]);
    assert_eq!(walked(4), [(0, 2), (0, 1), (0, 3)]);
    assert_eq!(walked(9), []);
}

#[test]
fn first_takes_the_usual_steps_and_no_move_passes_its_solution() {
    for n in [1, 3, 4, 6, 9] {
        let mut first = explorer_of(n, FIRST);
        let end = go(&mut explorer(n, None), 0, Move::Solution(true));
        let steps = frames(&mut first, FIRST);
        assert_eq!(steps.len() as u64, end.step + 1);
        assert_eq!(steps[steps.len() - 1].queens, end.queens);
        let stride = Move::By { steps: 9999, coarse: false, pause: false };
        let from_end = [NEXT, Move::Solution(true), Move::Subtree(true), Move::Backtrack(true)];
        let moves = from_end.map(|to| (end.step, to));
        for (from, to) in
            moves.into_iter().chain([(0, Move::Last), (0, stride), (1 << 40, Move::Here)])
        {
            let frame = ask(&mut first, FIRST, from, to).unwrap();
            assert_eq!((frame.step, frame.is_last), (end.step, true));
        }
        let beyond = ask(&mut first, FIRST, 0, Move::Step(1 << 40));
        assert!(matches!(beyond, Err(Error::OutOfRange { max, .. }) if max == end.step));
    }
    assert_eq!(explorer_of(8, FIRST).tree.unwrap().nodes.len(), 114);
}

#[test]
fn running_to_a_line_stops_at_the_next_step_that_runs_it_or_stays() {
    let runs = [
        (SCAN, None),
        (BOARD, None),
        (FIRST, None),
        (SETS, Some(Bug::SharedSet)),
        (SETS, Some(Bug::EarlyBaseCase)),
    ];
    for (listing, bug) in runs {
        let mut explorer = Explorer::new(Size::new(5).unwrap(), Run::of(listing, bug)).unwrap();
        let all = frames(&mut explorer, listing);
        let mut check = |target: Target, runs_it: &dyn Fn(&SearchFrame) -> bool| {
            for from in 0..all.len() {
                let expected =
                    all[from + 1..].iter().find(|frame| runs_it(frame)).unwrap_or(&all[from]);
                let frame = ask(&mut explorer, listing, from as u64, Move::Next(target.clone()));
                assert_eq!(frame.unwrap().step, expected.step, "{target:?} from {from}");
            }
        };
        let before = |frame: &SearchFrame| &all[frame.step as usize - 1];
        check(Target::Test, &|frame| frame.tested > before(frame).tested);
        check(Target::TestReaching(Line::Diagonal), &|frame| {
            frame.tested > before(frame).tested && frame.variables.failed != Some(Line::Column)
        });
        check(Target::Place, &|frame| frame.kind == Kind::Place);
        check(Target::Reject, &|frame| frame.kind == Kind::Reject);
        check(Target::Remove, &|frame| frame.kind == Kind::Remove);
        check(Target::LoopEnd, &|frame| {
            frame.kind == Kind::Remove && before(frame).kind != Kind::Solution
        });
        for line in [Line::Column, Line::Diagonal, Line::AntiDiagonal] {
            check(Target::RejectBy(vec![line]), &|frame| frame.variables.failed == Some(line));
        }
    }
}

#[test]
fn a_subtree_keeps_its_nodes_numbers() {
    let whole = explorer(8, None).tree.unwrap();
    assert!(whole.nodes.is_sorted_by_key(|node| node.placed_at));
    assert!((1..).zip(&whole.nodes).all(|(number, node)| node.number == Some(number)));
    assert_eq!(whole.under(&[]), whole);

    let subtree = whole.under(&[0, 4]);
    assert_eq!(subtree.nodes.len() as u64, 2 + subtree.nodes[2].below.unwrap().nodes);
    for node in &subtree.nodes[1..] {
        assert_eq!(whole.nodes[node.number.unwrap() - 1].board, node.board);
        assert_eq!(subtree.nodes[node.parent].board, node.board[..node.board.len() - 1]);
    }
}

#[test]
fn a_wrong_board_is_never_counted_as_a_solution() {
    let mut buggy = explorer(4, Some(Bug::NoColumn));
    let saved: Vec<_> =
        frames(&mut buggy, SETS).into_iter().filter(|frame| frame.kind == Kind::Solution).collect();
    for frame in &saved {
        let board: Vec<u8> = frame.queens.iter().map(|queen| queen.col as u8).collect();
        let is_wrong = !naive_solutions(4).contains(&board);
        assert_eq!(frame.flaw, is_wrong.then_some(Flaw::Attack));
        assert_eq!(frame.conflicts.is_empty(), !is_wrong);
    }
    assert_eq!((saved[23].found, saved[23].wrong), (24, 22));
    let nodes = buggy.tree.unwrap().nodes;
    assert_eq!(nodes.iter().filter(|node| node.is_wrong).count(), 22);
    assert_eq!(nodes[0].below.unwrap().solutions, 2);

    let flaw = |bug| go(&mut explorer(4, Some(bug)), 0, Move::Solution(true)).flaw;
    assert_eq!(flaw(Bug::EarlyBaseCase), Some(Flaw::TooFewQueens));
    assert_eq!(flaw(Bug::QueenLeft), Some(Flaw::TooManyQueens));
}

#[test]
fn a_bugs_output_is_compared_with_the_right_one_or_names_an_n_that_shows_it() {
    let output = BugOutput::new(4, Bug::FirstOnly).unwrap();
    assert_eq!(output.printed.first, [(vec![1, 3, 0, 2], false)]);
    assert_eq!(output.expected.first, [(vec![1, 3, 0, 2], false), (vec![2, 0, 3, 1], true)]);
    for bug in Bug::ALL {
        for n in 1..=6 {
            let BugOutput { printed, expected, shows_at } = BugOutput::new(n, bug).unwrap();
            assert_eq!(expected.count, naive_solutions(n).len());
            assert_eq!(shows_at.is_none(), printed.unmatched + expected.unmatched > 0);
            assert!(shows_at.is_none_or(|n| BugOutput::new(n, bug).unwrap().shows_at.is_none()));
        }
    }
}

#[test]
fn a_prediction_tells_a_row_with_no_safe_square_from_one_with_none_left() {
    let was_blocked = |from| {
        go(&mut explorer(4, None), from, Move::Placement(true)).prediction.unwrap().was_blocked
    };
    assert!(was_blocked(4));
    assert!(!was_blocked(17));
}
