//! Jumps to any moment of the search, by skipping the subtrees that end before it.

use std::task::Poll;

use serde::Serialize;

use super::{Kind, Moment, Sizes, Subtree};
use crate::attacks::bits;
use crate::fuel::finish;
use crate::{Attacks, Direction, Error, Fuel, Size, published};

/// The search just after step number `step`.
///
/// ```
/// let moment = nqueens::search_step(8, 982)?;
/// assert_eq!(moment.kind(), nqueens::Kind::Solution);
/// assert_eq!(moment.board(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn search_step(n: usize, step: u64) -> Result<Moment, Error> {
    let size = Size::new(n)?;
    Error::check("step", step, 0, published_last_step(size).unwrap_or(u64::MAX))?;
    let (mut seek, mut sizes) = (Seek::new(size, Goal::Step(step)), Sizes::new(size));
    finish(|fuel| seek.poll(&mut sizes, fuel));
    Error::check("step", step, 0, seek.moment.step())?;
    Ok(seek.moment)
}

/// The last step, by the published size of the tree. A step past it is refused with no search.
pub(crate) fn published_last_step(size: Size) -> Option<u64> {
    let tree = Subtree { nodes: published::nodes(size)?, solutions: published::solutions(size)? };
    // The root has no queen to take back.
    Some(tree.steps(size) - 1)
}

/// A moment to look for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The step with this number.
    Step(u64),
    /// The step that records this solution, counted from 1.
    Solution(u64),
    /// The placement that makes the queens stand in these columns.
    Enter(Vec<u8>),
    /// The removal that ends the subtree under these queens.
    Leave(Vec<u8>),
}

impl Goal {
    /// The next solution from `moment`, or the start if there is none before it.
    pub fn solution_from(moment: &Moment, direction: Direction) -> Self {
        let before = moment.found() - u64::from(moment.kind() == Kind::Solution);
        match direction {
            Direction::Forward => Self::Solution(moment.found() + 1),
            Direction::Backward if before == 0 => Self::Step(0),
            Direction::Backward => Self::Solution(before),
        }
    }

    /// The far end of the subtree that `moment` is in. Going backward from a
    /// removal undoes the skip that led to it.
    pub fn skip_from(moment: &Moment, direction: Direction) -> Self {
        let mut queens = moment.board().to_vec();
        if direction == Direction::Forward {
            return Self::Leave(queens);
        }
        match (moment.kind(), moment.square()) {
            (Kind::Remove, Some(square)) => queens.push(square.col as u8),
            (Kind::Place, _) => drop(queens.pop()),
            _ => {}
        }
        Self::Enter(queens)
    }

    fn is_at(&self, moment: &Moment) -> bool {
        match self {
            Self::Step(step) => moment.step() == *step,
            Self::Solution(k) => moment.kind() == Kind::Solution && moment.found() == *k,
            Self::Enter(queens) => moment.board() == queens,
            Self::Leave(queens) if queens.is_empty() => moment.is_last(),
            Self::Leave(queens) => {
                let removed = moment.square().filter(|_| moment.kind() == Kind::Remove);
                let leaves = |col| queens.split_last() == Some((&(col as u8), moment.board()));
                removed.is_some_and(|square| leaves(square.col))
            }
        }
    }

    /// Whether the goal comes after this placement, and no later than that queen's removal.
    fn is_inside(&self, placement: &Moment, below: Subtree) -> bool {
        match self {
            Self::Step(step) => *step <= placement.step() + below.steps(placement.size()),
            Self::Solution(k) => *k <= placement.found() + below.solutions,
            Self::Enter(queens) | Self::Leave(queens) => queens.starts_with(placement.board()),
        }
    }
}

/// One child of a node on the path to the current moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Branch {
    /// The column of its queen.
    pub col: usize,
    /// Its size, once the search has finished with it.
    pub finished: Option<Subtree>,
}

/// The way from step 0 to a [`Goal`], a little at a time.
pub struct Seek {
    goal: Goal,
    moment: Moment,
    /// The root, then a node for each queen standing.
    path: Vec<Node>,
    /// The node that was last left. A seek never skips to the removal that it ends on, so there
    /// this node's children are known.
    closed: Option<Node>,
    ends_at_solution: bool,
}

struct Node {
    attacks: Attacks,
    /// The sizes of the children that are finished, from the left.
    finished: Vec<Subtree>,
}

impl Seek {
    /// Starts at step 0.
    pub fn new(size: Size, goal: Goal) -> Self {
        let root = Node { attacks: Attacks::NONE, finished: Vec::new() };
        let moment = Moment::start(size);
        Self { goal, moment, path: vec![root], closed: None, ends_at_solution: false }
    }

    /// The same in a search that ends at its first solution.
    pub(super) fn to_first_solution(size: Size, goal: Goal) -> Self {
        Self { ends_at_solution: true, ..Self::new(size, goal) }
    }

    /// Whether the search has no further step.
    pub(super) fn is_at_end(&self) -> bool {
        self.moment.is_last() || (self.ends_at_solution && self.moment.found() > 0)
    }

    /// Whether the seek has to stop somewhere under the queen just placed.
    fn stops_inside(&self, below: Subtree) -> bool {
        // Any seek may end on the last step, which takes this queen back.
        let is_last_branch = self.moment.board() == [self.moment.size().get() as u8 - 1];
        is_last_branch
            || self.goal.is_inside(&self.moment, below)
            || (self.ends_at_solution && below.solutions > 0)
    }

    /// How far it has come.
    pub fn moment(&self) -> &Moment {
        &self.moment
    }

    /// Works for as long as the fuel lasts, then says whether the goal was met.
    /// If it was not, the seek is at the last step.
    ///
    /// # Panics
    /// If `sizes` is for another n.
    pub fn poll(&mut self, sizes: &mut Sizes, fuel: &mut Fuel) -> Poll<bool> {
        assert!(sizes.size() == self.moment.size(), "these sizes are for another n");
        while !self.goal.is_at(&self.moment) {
            if self.is_at_end() {
                return Poll::Ready(false);
            }
            if fuel.is_spent() {
                return Poll::Pending;
            }
            fuel.burn(1);
            if self.moment.kind() == Kind::Place {
                let below = sizes.get(self.moment.attacks(), fuel);
                if let Some(below) = below.filter(|&below| !self.stops_inside(below)) {
                    self.moment.skip(below);
                    self.close_node(below);
                    continue;
                }
            }
            let was_solution = self.moment.kind() == Kind::Solution;
            self.moment.advance(Direction::Forward);
            match self.moment.kind() {
                Kind::Place => {
                    self.path.push(Node { attacks: self.moment.attacks(), finished: Vec::new() })
                }
                Kind::Remove => {
                    let node = &self.path[self.path.len() - 1];
                    let alone = Subtree { nodes: 1, solutions: was_solution.into() };
                    let subtree = node.finished.iter().copied().fold(alone, Subtree::plus);
                    sizes.remember(node.attacks, subtree);
                    self.close_node(subtree);
                }
                _ => {}
            }
        }
        Poll::Ready(true)
    }

    fn close_node(&mut self, subtree: Subtree) {
        self.closed = self.path.pop();
        if let Some(parent) = self.path.last_mut() {
            parent.finished.push(subtree);
        }
    }

    /// For each row that the search has reached, its free squares, and what was found under them.
    pub fn branches(&self) -> Vec<Vec<Branch>> {
        let size = self.moment.size();
        self.path.iter().take(size.get()).map(|node| node.branches(size)).collect()
    }

    /// At a removal, the same for the row that has run out.
    pub(super) fn closed_branches(&self) -> Vec<Branch> {
        self.closed.as_ref().map_or(Vec::new(), |node| node.branches(self.moment.size()))
    }
}

impl Node {
    fn branches(&self, size: Size) -> Vec<Branch> {
        let branch = |(i, col)| Branch { col, finished: self.finished.get::<usize>(i).copied() };
        bits(self.attacks.free(size.full_row())).enumerate().map(branch).collect()
    }
}
