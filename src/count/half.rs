//! Lists every way to fill one half of the board on a given set of columns.
//!
//! The half is cut again, into a narrow band of rows and a wide one, whose
//! fillings are tabled once per case. A filling of the half is then a narrow
//! filling on some of its columns and a wide one on the others, if the two are
//! at peace. That is tested for 64 wide fillings at once.

use super::band::{NARROW_ROWS, NarrowBand, WideBand};
use super::column_set::{ColumnSet, gather, sets};
use crate::attacks::bits;
use crate::{Position, Size, Square};

/// How many fillings are taken from a match at a time.
const PER_ROUND: usize = 4;

/// A narrow filling, and the wide fillings of one chunk that are at peace with it.
#[derive(Clone, Copy, Default)]
struct Match {
    wide: u64,
    first_wide_word: u32,
    narrow_word: u32,
}

#[derive(Default)]
pub(super) struct Half {
    narrow: NarrowBand,
    wide: WideBand,
    /// The columns in which the half has an open square.
    reach: ColumnSet,
    /// Each way to pick the narrow band's columns from the half's.
    picks: Vec<ColumnSet>,
    /// Room to work in, kept between calls.
    matches: Vec<Match>,
    listed: Vec<u32>,
}

impl Half {
    /// Prepares to list fillings of `rows`, each as the OR of its queens' words.
    pub fn prepare(
        &mut self,
        position: &Position,
        rows: &[usize],
        word_of: &dyn Fn(Square) -> u32,
    ) {
        let mut words = [[0; Size::MAX]; Size::MAX];
        let mut reach = 0;
        for &row in rows {
            reach |= position.open(row);
            bits(position.open(row))
                .for_each(|col| words[row][col] = word_of(Square::new(row, col)));
        }
        let (narrow, wide) = rows.split_at((rows.len().saturating_sub(1) / 2).min(NARROW_ROWS));
        self.reach = gather(reach, position.open_columns());
        self.picks = sets(rows.len(), narrow.len()).collect();
        self.narrow.prepare(position, narrow, &words);
        self.wide.prepare(position, wide, narrow, &words);
    }

    /// Whether each of these columns has an open square in this half.
    pub fn reaches(&self, set: ColumnSet) -> bool {
        set & !self.reach == 0
    }

    /// The word of every filling that uses exactly these columns.
    #[inline(never)]
    pub fn list(&mut self, set: ColumnSet) -> &[u32] {
        let (matches, fillings) = self.find_matches(set);
        if self.listed.len() < fillings + PER_ROUND {
            self.listed.resize(fillings + PER_ROUND, 0);
        }
        // A few fillings from every match, round after round, written whether
        // they exist or not. A loop over each match's bits would mispredict its end.
        let (mut matches, listed) = (&mut self.matches[..matches], &mut self.listed[..]);
        let mut end = 0;
        while !matches.is_empty() {
            let mut kept = 0;
            for i in 0..matches.len() {
                let mut found = matches[i];
                let wide_words = self.wide.words(found.first_wide_word);
                let room = &mut listed[end..end + PER_ROUND];
                end += PER_ROUND.min(found.wide.count_ones() as usize);
                for word in room {
                    *word = found.narrow_word | wide_words[found.wide.trailing_zeros() as usize];
                    found.wide &= found.wide.wrapping_sub(1);
                }
                matches[kept] = found;
                kept += usize::from(found.wide != 0);
            }
            matches = &mut matches[..kept];
        }
        &listed[..fillings]
    }

    /// Fills `self.matches`, and says how many there are and how many fillings they hold.
    #[inline(never)]
    fn find_matches(&mut self, set: ColumnSet) -> (usize, usize) {
        // `spread(pick, set)`, tabled five bits at a time.
        let mut spreads = [[0; 32]; 2];
        for (i, col) in bits(set).enumerate() {
            let (table, bit) = (&mut spreads[i / 5], 1 << (i % 5));
            (0..bit).for_each(|low| table[bit + low] = table[low] | 1 << col);
        }
        let (mut matches, mut fillings) = (0, 0);
        for &pick in &self.picks {
            let narrow_set = spreads[0][pick as usize % 32] | spreads[1][pick as usize / 32 % 32];
            let narrow = self.narrow.on(narrow_set);
            for chunk in self.wide.on(set ^ narrow_set) {
                if self.matches.len() < matches + narrow.len() {
                    self.matches.resize(2 * (matches + narrow.len()), Match::default());
                }
                let (room, first_wide_word) = (&mut self.matches[..], chunk.first_word());
                for filling in narrow {
                    // Always written, and kept only if it holds something: no branch.
                    let wide = chunk.at_peace_with(filling);
                    room[matches] = Match { wide, first_wide_word, narrow_word: filling.word };
                    matches += usize::from(wide != 0);
                    fillings += wide.count_ones() as usize;
                }
            }
        }
        (matches, fillings)
    }
}
