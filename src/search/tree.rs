//! The recursion tree, laid out: whole where it is small, else the current path with the
//! finished subtrees folded.

use serde::Serialize;

use super::Subtree;
use super::recording::Recording;
use super::snapshot::Snapshot;
use crate::Kind;

/// Later than every step: `Number.MAX_SAFE_INTEGER`.
const NEVER: u64 = (1 << 53) - 1;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tree {
    /// Parents before their children, and each level from the left.
    pub nodes: Vec<TreeNode>,
    /// For each level, the least distance between two of its nodes, as a share of the width.
    pub gaps: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    /// The columns of its queens. Their number is its level.
    pub board: Vec<u8>,
    /// An index into the nodes. The root is its own parent.
    pub parent: usize,
    /// Its place in the order visited, from 1. A folded tree's nodes have none.
    pub number: Option<usize>,
    /// From 0 to 1, across the tree.
    pub x: f64,
    pub placed_at: u64,
    pub removed_at: u64,
    /// For each column of the next row, the step that refuses it, or 0.
    pub refused_at: Vec<u64>,
    /// What lies at and below it, once that is known.
    pub below: Option<Subtree>,
    /// Whether a bug saves this board though it is no solution.
    pub is_wrong: bool,
}

impl TreeNode {
    fn new(board: Vec<u8>, parent: usize, placed_at: u64) -> Self {
        Self {
            board,
            parent,
            number: None,
            x: 0.5,
            placed_at,
            removed_at: NEVER,
            refused_at: Vec::new(),
            below: None,
            is_wrong: false,
        }
    }
}

impl Tree {
    /// Every node.
    pub(super) fn whole(recording: &Recording) -> Self {
        let n = recording.size.get();
        let mut nodes = vec![TreeNode::new(Vec::new(), 0, 0)];
        let mut totals = vec![Subtree { nodes: 1, solutions: 0 }];
        let mut current = 0;
        for (number, step) in (0..).zip(&recording.steps) {
            let node = &mut nodes[current];
            match step.kind {
                Kind::Start => {}
                Kind::Solution if step.solves() => totals[current].solutions = 1,
                Kind::Solution => node.is_wrong = true,
                Kind::Reject => {
                    node.refused_at.resize(n, 0);
                    node.refused_at[usize::from(step.col)] = number;
                }
                Kind::Place => {
                    let board = [&node.board[..], &[step.col]].concat();
                    nodes.push(TreeNode::new(board, current, number));
                    totals.push(Subtree { nodes: 1, solutions: 0 });
                    current = nodes.len() - 1;
                }
                Kind::Remove => {
                    node.removed_at = number;
                    current = node.parent;
                }
            }
        }
        for (i, node) in nodes.iter_mut().enumerate().rev() {
            node.number = Some(i + 1);
            node.below = Some(totals[i]);
            if i > 0 {
                totals[node.parent] = totals[node.parent].plus(totals[i]);
            }
        }
        Self::spread(nodes, n)
    }

    /// The subtree under these queens, spread over the whole width, and the path down to it.
    pub fn under(&self, root: &[u8]) -> Self {
        let mut nodes = Vec::new();
        let mut new_indices = vec![0; self.nodes.len()];
        for (i, node) in self.nodes.iter().enumerate() {
            if node.board.starts_with(root) || root.starts_with(&node.board) {
                new_indices[i] = nodes.len();
                nodes.push(TreeNode { parent: new_indices[node.parent], ..node.clone() });
            }
        }
        Self::spread(nodes, self.gaps.len() - 1)
    }

    /// Spaces the leaves evenly, and puts each parent midway across its children.
    fn spread(mut nodes: Vec<TreeNode>, n: usize) -> Self {
        let is_leaf = |i: usize| nodes.get(i + 1).is_none_or(|next| next.parent != i);
        let leaves: Vec<usize> = (0..nodes.len()).filter(|&i| is_leaf(i)).collect();
        // For each node, the x of its first child and of its last.
        let mut spans: Vec<Option<(f64, f64)>> = vec![None; nodes.len()];
        for (place, &i) in leaves.iter().enumerate() {
            let x = (place as f64 + 0.5) / leaves.len() as f64;
            spans[i] = Some((x, x));
        }
        for (i, node) in nodes.iter_mut().enumerate().rev() {
            node.x = spans[i].map_or(0.5, |(first, last)| (first + last) / 2.0);
            let last_sibling = spans[node.parent].map_or(node.x, |(_, last)| last);
            spans[node.parent] = Some((node.x, last_sibling));
        }
        Self::with_gaps(nodes, n)
    }

    /// The path to this step. Each node stands in its queen's column, as on the board.
    pub(super) fn folded(now: &Snapshot) -> Self {
        let n = now.size.get();
        let mut nodes = vec![TreeNode::new(Vec::new(), 0, 0)];
        let mut on_path = 0;
        for (row, level) in now.levels.iter().enumerate() {
            let parent = on_path;
            nodes[parent].refused_at =
                (0..n).map(|col| (level.refused >> col & 1).into()).collect();
            for branch in &level.branches {
                let board = [&now.board[..row], &[branch.col as u8]].concat();
                let is_on_path = now.board.starts_with(&board);
                if is_on_path {
                    on_path = nodes.len();
                }
                let is_reached = is_on_path || branch.finished.is_some();
                nodes.push(TreeNode {
                    x: (branch.col as f64 + 0.5) / n as f64,
                    removed_at: if branch.finished.is_some() { 0 } else { NEVER },
                    below: branch.finished,
                    ..TreeNode::new(board, parent, if is_reached { 0 } else { NEVER })
                });
            }
        }
        Self { nodes, gaps: vec![1.0 / n as f64; n + 1] }
    }

    fn with_gaps(nodes: Vec<TreeNode>, n: usize) -> Self {
        let mut gaps = vec![1.0_f64; n + 1];
        let mut previous = vec![-1.0; n + 1];
        for node in &nodes {
            let level = node.board.len();
            let to_edges = 2.0 * node.x.min(1.0 - node.x);
            gaps[level] = gaps[level].min(node.x - previous[level]).min(to_edges);
            previous[level] = node.x;
        }
        Self { nodes, gaps }
    }
}
