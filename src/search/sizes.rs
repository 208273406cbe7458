//! The sizes of the search tree's subtrees, counted on bitmasks and remembered.

use std::cmp::min_by_key;
use std::collections::HashMap;

use serde::Serialize;

use super::levels::count_if_small;
use crate::{Attacks, Fuel, Size};

/// The most sizes that are remembered.
const CAPACITY: usize = 50_000;

/// What lies at and below one node of the search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Subtree {
    /// Its nodes, its own root included.
    pub nodes: u64,
    /// The full boards among them.
    pub solutions: u64,
}

impl Subtree {
    /// This subtree with another added under its root.
    pub(super) fn plus(self, child: Self) -> Self {
        Self { nodes: self.nodes + child.nodes, solutions: self.solutions + child.solutions }
    }

    /// Every node but a full board tests a whole row.
    pub(super) fn tests(self, size: Size) -> u64 {
        (self.nodes - self.solutions) * size.get() as u64
    }

    /// The steps after its root's queen is placed, up to and including her removal.
    pub(super) fn steps(self, size: Size) -> u64 {
        self.tests(size) + self.nodes + self.solutions
    }
}

/// Subtree sizes for one n, shared by seeks so that the later ones are quick.
/// Memory is bounded: when it fills up, the smallest subtrees are forgotten.
pub struct Sizes {
    size: Size,
    known: HashMap<Attacks, Subtree>,
    /// A subtree with fewer nodes is not worth remembering.
    least_nodes: u64,
}

impl Sizes {
    /// Knows nothing yet.
    pub fn new(size: Size) -> Self {
        Self { size, known: HashMap::new(), least_nodes: 256 }
    }

    /// The side of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The subtree under queens with these attacks, if it is known or quick to count.
    pub(super) fn get(&mut self, attacks: Attacks, fuel: &mut Fuel) -> Option<Subtree> {
        if let Some(&subtree) = self.known.get(&self.key(attacks)) {
            return Some(subtree);
        }
        let levels = count_if_small(self.size, attacks)?;
        let subtree = Subtree { nodes: levels.iter().sum(), solutions: levels[levels.len() - 1] };
        fuel.burn(subtree.nodes);
        self.remember(attacks, subtree);
        Some(subtree)
    }

    pub(super) fn remember(&mut self, attacks: Attacks, subtree: Subtree) {
        if subtree.nodes < self.least_nodes {
            return;
        }
        while self.known.len() >= CAPACITY {
            self.least_nodes *= 2;
            self.known.retain(|_, subtree| subtree.nodes >= self.least_nodes);
        }
        self.known.insert(self.key(attacks), subtree);
    }

    /// A subtree and its mirror image have the same size, so they share a key.
    fn key(&self, attacks: Attacks) -> Attacks {
        let n = self.size.get();
        let image = attacks.mirrored(n);
        min_by_key(image, image.mirrored(n), |side| (side.columns, side.diagonals))
    }
}
