use std::cell::Cell;

use nqueens::page::growth::{Costs, Origin};
use nqueens::page::{published as figures, run_batch, shares};
use nqueens::{Census, Size};

use crate::common::{published, published_count};

#[test]
fn the_figures_that_the_page_labels_as_published_are_the_references() {
    let reference = published();
    for n in 1..=Size::MAX {
        let size = Size::new(n).unwrap();
        let entry = |table: &str| reference[table]["by_n"][n.to_string()].clone();
        let count = |table| entry(table).as_str().map(|count| count.parse().unwrap());
        assert_eq!(figures::solutions(size), count("solutions"));
        assert_eq!(figures::fundamental(size), count("fundamental"));
        assert_eq!(figures::nodes(size), count("tree_nodes"));
        if let Some(levels) = figures::levels(size) {
            assert_eq!(serde_json::json!(levels), entry("tree_nodes_per_level"));
        }
    }
}

fn costs(n: usize) -> Costs {
    Costs::new(Size::new(n).unwrap()).unwrap()
}

#[test]
fn the_costs_of_eight_queens_are_the_textbook_ones() {
    let costs = costs(8);
    let amounts = [costs.any_squares, costs.one_a_row, costs.one_a_column, costs.nodes];
    let expected = [4_426_165_368, 16_777_216, 40_320, 2_057];
    assert_eq!(amounts.map(|amount| amount.exact.unwrap()), expected);
    assert_eq!(costs.solutions.unwrap().exact, Some(92));
    assert_eq!(costs.distinct, Some(12));
}

#[test]
fn a_cost_says_whether_it_is_counted_published_or_estimated() {
    for n in 1..=Size::MAX {
        let Costs { nodes, solutions, .. } = costs(n);
        let expected = match n {
            ..=12 => (Origin::Counted, Some(Origin::Counted)),
            13..=19 => (Origin::Published, Some(Origin::Published)),
            20..=27 => (Origin::Estimated, Some(Origin::Published)),
            _ => (Origin::Estimated, None),
        };
        assert_eq!((nodes.origin, solutions.map(|solutions| solutions.origin)), expected);
        assert_eq!(nodes.exact, (n <= 19).then(|| published_count("tree_nodes", n).into()));
    }
}

#[test]
fn a_cost_too_long_to_give_exactly_is_given_roughly() {
    assert_eq!(costs(19).one_a_column.exact, Some(121_645_100_408_832_000));
    let large = costs(32);
    let amounts = [large.any_squares, large.one_a_row, large.one_a_column];
    assert_eq!(amounts.map(|amount| amount.exact), [None; 3]);
    assert_eq!(
        amounts.map(|amount| format!("{:.2e}", amount.value)),
        ["4.98e60", "1.46e48", "2.63e35"]
    );
}

#[test]
fn the_nodes_grow_by_a_factor_that_itself_grows() {
    let growth = |n| costs(n).growth.map(|factor| format!("{factor:.1}"));
    assert_eq!([8, 18, 19].map(growth), [Some("4.1".into()), Some("7.8".into()), None]);
}

#[test]
fn batches_add_up_to_the_totals_and_leave_out_a_frozen_tabs_pause() {
    let mut census = Census::new(12).unwrap();
    let clock = Cell::new(0.0);
    let frozen_for_a_minute = || clock.replace(clock.get() + 60_000.0);
    let (mut solutions, mut distinct) = (0, 0.0);
    for mut share in shares(&census) {
        while !share.is_empty() {
            let batch = run_batch(&mut census, share.clone(), frozen_for_a_minute).unwrap();
            assert!(batch.ms < 100.0);
            (share.start, solutions, distinct) =
                (batch.next, solutions + batch.solutions, distinct + batch.distinct);
        }
    }
    assert_eq!((solutions, distinct), (14_200, 1787.0));
}
