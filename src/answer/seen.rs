//! Finds a board among those that were read, in constant time.

use super::Boards;

const VACANT: u32 = u32::MAX;

/// A hash set that holds indices into [`Boards`], so that no board is copied.
pub(super) struct Seen<'a> {
    boards: &'a Boards,
    /// A power of two of them, never more than half full.
    slots: Vec<u32>,
}

impl<'a> Seen<'a> {
    pub fn new(boards: &'a Boards) -> Self {
        Self { boards, slots: vec![VACANT; (2 * boards.len() + 1).next_power_of_two()] }
    }

    /// Adds the board at `index`, or returns the index of an earlier one that is the same.
    pub fn insert(&mut self, index: usize) -> Option<usize> {
        let slot = self.slot(self.boards.get(index));
        if self.slots[slot] != VACANT {
            return Some(self.slots[slot] as usize);
        }
        self.slots[slot] = index as u32;
        None
    }

    pub fn contains(&self, columns: &[u8]) -> bool {
        self.slots[self.slot(columns)] != VACANT
    }

    /// Where this board is, or else where it belongs.
    fn slot(&self, columns: &[u8]) -> usize {
        let mix = |hash: u64, &col| (hash ^ u64::from(col)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mask = self.slots.len() - 1;
        let mut slot = (columns.iter().fold(1, mix) >> 40) as usize & mask;
        while self.slots[slot] != VACANT && self.boards.get(self.slots[slot] as usize) != columns {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
