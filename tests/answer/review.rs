//! What the Check view is given.

use nqueens::page::{EntryKind, Reviewed, Tone};
use nqueens::{Bug, Size, Square};

fn reviewed(text: &str, page_n: usize) -> Reviewed {
    Reviewed::new(text, Size::new(page_n).unwrap()).unwrap()
}

#[test]
fn the_text_sets_n_if_it_can_and_otherwise_the_page() {
    for (text, n) in [("1 3 0 2", 4), ("n = 5\n[]", 5), ("[]", 8), ("92", 8), ("c7 f3", 8), ("", 8)]
    {
        assert_eq!(reviewed(text, 8).summary().n, n, "{text}");
    }
    assert!(reviewed("[]", 8).summary().notes.last().unwrap().contains("the page's"));
}

#[test]
fn the_headline_and_the_tone_sum_up() {
    for (text, tone, verdict) in [
        ("1 3 0 2\n2 0 3 1", Tone::Right, "Correct and complete"),
        ("92", Tone::Right, "The total is right"),
        ("91", Tone::Wrong, "The total is wrong"),
        ("1 3 0 2\n2 0 3 1\nTotal: 3", Tone::Wrong, "Right boards, wrong total"),
        ("1 3 0 2", Tone::Partial, "One correct solution"),
        ("1 3 0 2\n1 solution found", Tone::Partial, "One correct solution"),
        (
            "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4",
            Tone::Partial,
            "3 correct boards and the right total",
        ),
        ("1 3 0 2\n0 2 1 3", Tone::Wrong, "1 invalid board"),
        ("[]", Tone::Wrong, "No boards"),
    ] {
        let review = reviewed(text, 8).summary();
        assert_eq!((review.tone, review.verdict.as_str()), (tone, verdict), "{text}");
    }
}

#[test]
fn a_cause_comes_with_the_smallest_n_that_shows_it() {
    let review = reviewed("1 3 0 2", 8).summary();
    assert!(matches!(&review.causes[..], [cause] if cause.bug == Bug::FirstOnly && cause.n == 4));
    assert!(review.notes[0].contains("right for a program meant to find one"));
}

#[test]
fn entries_are_the_boards_and_then_the_missing_solutions() {
    let reviewed = reviewed("2 4 1 3\n\n1 3 4 2\n2 4 1 3", 8);
    let review = reviewed.summary();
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
    let reviewed = reviewed("0 1 2 3\n1 3 0 2\n3 2 1 0", 8);
    let next = |index, kind| reviewed.entry(index, Some(kind)).map(|entry| entry.index);
    assert_eq!(
        [0, 2, usize::MAX].map(|index| next(index, EntryKind::Invalid)),
        [Some(2), Some(0), Some(0)]
    );
    assert_eq!(next(1, EntryKind::Correct), Some(1));
    assert_eq!(next(0, EntryKind::Repeated), None);
}
