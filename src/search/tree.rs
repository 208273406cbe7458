//! The recursion tree: whole where it is small, else the current path with the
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
    /// Parents before their children, and each level from the left. A whole tree's are in the
    /// order visited.
    pub nodes: Vec<TreeNode>,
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
        Self { nodes }
    }

    /// The subtree under these queens, and the path down to it.
    pub fn under(&self, root: &[u8]) -> Self {
        let mut nodes = Vec::new();
        let mut new_indices = vec![0; self.nodes.len()];
        for (i, node) in self.nodes.iter().enumerate() {
            if node.board.starts_with(root) || root.starts_with(&node.board) {
                new_indices[i] = nodes.len();
                nodes.push(TreeNode { parent: new_indices[node.parent], ..node.clone() });
            }
        }
        Self { nodes }
    }

    /// The path to this step, and the finished subtrees beside it.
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
                if !is_on_path && branch.finished.is_none() {
                    continue;
                }
                nodes.push(TreeNode {
                    removed_at: if branch.finished.is_some() { 0 } else { NEVER },
                    below: branch.finished,
                    ..TreeNode::new(board, parent, 0)
                });
            }
        }
        Self { nodes }
    }
}
