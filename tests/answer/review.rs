//! What the Check view is given.

use nqueens::page::{Counting, EntryKind, Review, Role, Verdict};
use nqueens::{Bug, Outcome, Size, Square};

fn review(text: &str) -> Review {
    Review::new(text.into(), Size::new(8).unwrap(), false, &[])
}

fn verdict(text: &str) -> Verdict {
    review(text).verdict().unwrap()
}

#[test]
fn the_text_sets_n_if_it_can_and_otherwise_the_page() {
    for (text, n) in [("1 3 0 2", 4), ("n = 5\n[]", 5), ("[]", 8), ("92", 8), ("c7 f3", 8), ("", 8)]
    {
        assert_eq!(verdict(text).n, n, "{text}");
    }
    assert!(verdict("[]").reading.contains("the page's"));
}

#[test]
fn the_headline_and_the_outcome_sum_up() {
    for (text, outcome, headline) in [
        ("1 3 0 2\n2 0 3 1", Outcome::Complete, "Correct and complete boards"),
        ("1 3 0 2\n2 0 3 1\n2", Outcome::Complete, "Correct and complete boards, right total"),
        ("n = 3\n[]", Outcome::Complete, "Correct and complete: no boards"),
        ("Wrong Answer\n1 3 0 2", Outcome::One, "1 correct, 1 missing"),
        ("92", Outcome::Complete, "The total is right"),
        ("91", Outcome::Wrong, "The total is wrong"),
        ("1 3 0 2\n2 0 3 1\nTotal: 3", Outcome::Wrong, "Right boards, wrong total"),
        ("1 3 0 2", Outcome::One, "This is a solution"),
        ("1 3 0 2\n1 solution found", Outcome::One, "This is a solution"),
        ("1 3 0 2\nTotal: 2", Outcome::One, "This is a solution"),
        ("1 3 0 2\nTotal: 3", Outcome::Wrong, "The total is wrong"),
        ("2 4 6 1 3 5\n3 6 2 5 1 4\n4", Outcome::Some, "2 correct boards and the right total"),
        ("2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3", Outcome::Some, "3 correct, 1 missing"),
        ("1 3 0 2\n0 2 1 3", Outcome::Wrong, "1 invalid board"),
        ("[]", Outcome::Wrong, "No boards"),
    ] {
        let verdict = verdict(text);
        assert_eq!((verdict.outcome, verdict.headline.as_str()), (outcome, headline), "{text}");
    }
}

#[test]
fn one_solution_has_no_bug_and_says_what_a_full_answer_would_add() {
    let verdict = verdict("1 3 0 2");
    assert!(verdict.causes.is_empty());
    assert!(verdict.notes[0].ends_with("1 of the 2 for n=4 would be missing."));
}

#[test]
fn a_cause_comes_with_the_smallest_n_that_shows_it() {
    let Verdict { causes, are_causes_examples, .. } = verdict("40320");
    assert!(are_causes_examples);
    assert!(matches!(&causes[..], [cause] if cause.bug == Bug::NoDiagonals && cause.n == 2));
}

#[test]
fn an_algebraic_paste_gets_algebraic_captions() {
    let review = review("a1 b2 c4 d3");
    assert_eq!(review.verdict().unwrap().counting, Counting::Chess);
    let caption = review.entry(0, None).unwrap().text;
    assert_eq!(caption, "The queens at c4 and d3 attack each other along a diagonal.");
}

#[test]
fn each_line_has_its_role_and_its_boards() {
    let text = "Queens\r\nBoard 1\r\n2 4 1 3\r\n\r\nBoard 2\r\n1 2 4 3\r\nTotal: 2\r\n";
    let lines = review(text).lines(0..99);
    let roles = Vec::from_iter(lines.iter().filter_map(|line| line.role));
    use Role::*;
    assert_eq!(roles, [Skipped, Title, Board, Blank, Title, Board, Total]);
    assert_eq!((lines[5].boards, lines[5].kind), (Some([1, 1]), Some(EntryKind::Invalid)));
    assert_eq!(review(text).entry(1, None).unwrap().lines, Some([6, 6]));
}

#[test]
fn a_verdict_quotes_different_skipped_lines_and_first_those_with_words_and_numbers() {
    let steps = String::from_iter((1..9).map(|step| format!("Step {step}\n-----\n")));
    let text =
        format!("Königinnen\r\nLab 3\n{steps}1 3 0 2\r2 0 3 1\nDone\nDone\nValid placements: 3");
    let quoted = Vec::from_iter(verdict(&text).skipped.into_iter().map(|line| line.text));
    assert_eq!(quoted, ["Valid placements: 3", "Lab 3", "Step 1", "Done"]);
}

#[test]
fn the_page_decides_between_two_sizes_that_lists_fit() {
    for n in [4, 5] {
        let review = Review::new("0 2 4 1\n1 4 0 3".into(), Size::new(n).unwrap(), false, &[]);
        assert_eq!(review.verdict().unwrap().n, n);
    }
}

#[test]
fn only_a_stated_n_or_a_drawing_overrules_an_n_that_was_chosen_for_the_text() {
    let chosen = |text: &str| Review::new(text.into(), Size::new(5).unwrap(), true, &[]).verdict();
    let with_slot = "[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]";
    assert_eq!((verdict(with_slot).n, chosen(with_slot).unwrap().n), (4, 5));
    assert_eq!(chosen("n = 4\n1 3 0 2").unwrap().n, 4);
    assert_eq!(chosen(".Q..\n...Q\nQ...\n..Q.").unwrap().n, 4);
    let refusal = chosen("1 3 0 2").unwrap_err();
    assert!(refusal.message.contains("for n=4, but n=5") && refusal.lines.is_none());
}

#[test]
fn one_solution_is_no_success_if_a_judge_fails_it_or_expects_more() {
    for (text, is_success) in [
        ("Wrong Answer\n1 3 0 2", false),
        ("Output\n1 3 0 2\nExpected\n1 3 0 2\n2 0 3 1", false),
        ("Falsch\nAusgabe\n1 3 0 2\nErwartet\n1 3 0 2\n2 0 3 1", false),
        ("Accepted\nOutput\n1 3 0 2\nExpected\n1 3 0 2", true),
    ] {
        let verdict = verdict(text);
        assert_eq!((verdict.outcome, verdict.is_success), (Outcome::One, is_success), "{text}");
        let names_cause = verdict.causes.iter().any(|cause| cause.bug == Bug::FirstOnly);
        assert_eq!(names_cause, !is_success, "{text}");
    }
}

#[test]
fn any_stretch_of_a_long_text_can_be_shown() {
    let text = String::from_iter((1..=1000).map(|line| format!("step {line}\n")));
    let lines = review(&text).lines(511..514);
    let texts = Vec::from_iter(lines.iter().map(|line| (line.number, line.text.as_str())));
    assert_eq!(texts, [(512, "step 512"), (513, "step 513"), (514, "step 514")]);
}

#[test]
fn the_lines_in_doubt_can_be_left_out() {
    let text = "1 3 0 2\n2 0 3 1\nTraceback:\n  File \"q.py\", line 9\nIndexError";
    assert_eq!(review(text).verdict().unwrap_err().lines, Some([3, 5]));
    let rest = Review::new(text.into(), Size::new(8).unwrap(), false, &[3..=5]);
    assert_eq!(rest.verdict().unwrap().outcome, Outcome::Complete);
}

#[test]
fn a_whole_traceback_is_in_doubt_even_if_it_stops_the_reading() {
    let text = "1 3 0 2\nTraceback:\n  File \"q.py\"\n    f(a,\n    ^^^\nIndexError\n2 0 3 1";
    assert_eq!(review(text).verdict().unwrap_err().lines, Some([2, 6]));
}

#[test]
fn entries_are_the_boards_and_then_the_missing_solutions() {
    let reviewed = review("2 4 1 3\n\n1 3 4 2\n2 4 1 3");
    let review = reviewed.verdict().unwrap();
    assert_eq!(
        [review.boards, review.invalid, review.repeated, review.missing, review.entries],
        [3, 1, 1, 1, 4]
    );
    let captions: Vec<_> =
        (0..5).filter_map(|i| reviewed.entry(i, None)).map(|e| e.lead + " " + &e.text).collect();
    assert_eq!(
        captions,
        [
            "Board 1 of 3, line 1. Correct: no two queens attack each other.",
            "Board 2 of 3, line 3. The queens at row 2, column 3 and row 3, column 4 attack each other along a diagonal.",
            "Board 3 of 3, line 4. It repeats board 1, from line 1.",
            "Missing solution 1 of 1. This is a solution, but it is not in the output.",
        ]
    );
    assert_eq!(reviewed.entry(1, None).unwrap().conflict.unwrap().from, Square::new(1, 2));
    assert_eq!(reviewed.entry(3, None).unwrap().queens[0], Square::new(0, 2));
}

#[test]
fn a_jump_finds_the_next_of_a_kind_and_wraps_round() {
    let reviewed = review("0 1 2 3\n1 3 0 2\n3 2 1 0");
    let next = |index, kind| reviewed.entry(index, Some(kind)).map(|entry| entry.index);
    assert_eq!(
        [0, 2, usize::MAX].map(|index| next(index, EntryKind::Invalid)),
        [Some(2), Some(0), Some(0)]
    );
    assert_eq!(next(1, EntryKind::Correct), Some(1));
    assert_eq!(next(0, EntryKind::Repeated), None);
}
