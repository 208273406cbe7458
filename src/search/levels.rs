//! How many nodes the search tree has at each level: where the pruning shows.

use std::task::Poll;

use crate::attacks::bits;
use crate::{Attacks, Fuel, Size};

/// The nodes at each level of the subtree under queens with these attacks, from its own root down
/// to its full boards, if it is small enough to count in one go.
pub(super) fn count_if_small(size: Size, attacks: Attacks) -> Option<Vec<u64>> {
    // These take a few milliseconds at most. On a larger board more queens stand above, so as many
    // rows hold fewer nodes: 11 rows hold 70,000 at n = 12, and about six at n = 32.
    let most_rows = size.get() / 3 + 7;
    let rows = size.get() - attacks.columns.count_ones() as usize;
    (rows <= most_rows).then(|| {
        let mut levels = vec![0; rows + 1];
        levels[0] = 1;
        add_descendants(size.full_row(), attacks, &mut levels[1..]);
        levels
    })
}

/// Adds a node's children to the first of `levels`, theirs to the second, and so on.
fn add_descendants(full_row: u32, attacks: Attacks, levels: &mut [u64]) {
    let Some((children, deeper)) = levels.split_first_mut() else { return };
    let free = attacks.free(full_row);
    *children += u64::from(free.count_ones());
    for col in bits(free) {
        let child = attacks.after(1 << col);
        // Many nodes are dead ends, which are not worth a call.
        if child.free(full_row) != 0 {
            add_descendants(full_row, child, deeper);
        }
    }
}

/// Counts the nodes at each level, a little at a time. Level 0 is the empty board.
pub struct LevelCount {
    size: Size,
    levels: Vec<u64>,
    /// Subtrees still to count, each with how many times it counts.
    ahead: Vec<(Attacks, u64)>,
}

impl LevelCount {
    /// Starts counting. Only the left half of the top row is searched; the right mirrors it.
    pub fn new(size: Size) -> Self {
        let n = size.get();
        let mut levels = vec![0; n + 1];
        levels[0] = 1;
        let first_queen =
            |col: usize| (Attacks::NONE.after(1 << col), if 2 * col + 1 == n { 1 } else { 2 });
        Self { size, levels, ahead: (0..n.div_ceil(2)).map(first_queen).collect() }
    }

    /// Works for as long as the fuel lasts.
    pub fn poll(&mut self, fuel: &mut Fuel) -> Poll<Vec<u64>> {
        while !fuel.is_spent() {
            let Some((attacks, weight)) = self.ahead.pop() else {
                return Poll::Ready(self.levels.clone());
            };
            let level = attacks.columns.count_ones() as usize;
            let counted = count_if_small(self.size, attacks).unwrap_or_else(|| {
                let free = attacks.free(self.size.full_row());
                self.ahead.extend(bits(free).map(|col| (attacks.after(1 << col), weight)));
                vec![1]
            });
            for (total, nodes) in self.levels[level..].iter_mut().zip(counted) {
                *total += weight * nodes;
                fuel.burn(nodes);
            }
        }
        Poll::Pending
    }
}

/// Estimates the nodes at each level from random walks down the tree, by Knuth's
/// method: a walk that met 8, 5 and 3 choices suggests 8·5·3 nodes at level 3.
/// The walks are the same on every call.
pub fn estimate_levels(size: Size, walks: u32) -> Vec<f64> {
    let mut levels = vec![0.0; size.get() + 1];
    let mut random = 0u64;
    for _ in 0..walks {
        let (mut attacks, mut nodes) = (Attacks::NONE, 1.0);
        for level in &mut levels {
            *level += nodes;
            random = random
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            let free = attacks.free(size.full_row());
            let choice = ((random >> 32) * u64::from(free.count_ones())) >> 32;
            let Some(col) = bits(free).nth(choice as usize) else { break };
            nodes *= f64::from(free.count_ones());
            attacks = attacks.after(1 << col);
        }
    }
    levels.iter().map(|sum| sum / f64::from(walks)).collect()
}
