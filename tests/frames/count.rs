use std::cell::Cell;

use nqueens::page::{growth, published as figures, run_batch, shares};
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

#[test]
fn the_chart_counts_its_small_trees_and_goes_to_27() {
    let rows = growth::growth().unwrap();
    assert_eq!(rows.len(), 27);
    for row in rows.iter().filter(|row| !row.is_published) {
        assert_eq!(row.nodes, Some(published_count("tree_nodes", row.n).into()));
        assert_eq!(row.solutions, published_count("solutions", row.n).into());
    }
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
