//! Every peaceful way to fill a few rows, filed under the columns that it uses.

use std::ops::Range;

use super::column_set::{ColumnSet, sets, spread};
use super::cut::{DIAGONALS, diagonals};
use crate::attacks::bits;
use crate::{Position, Size, Square};

/// The most rows in a narrow band.
pub(super) const NARROW_ROWS: usize = 4;

/// What each square adds to the word that stands for a filling, by row and column.
pub(super) type Words = [[u32; Size::MAX]; Size::MAX];

/// For each set of columns, a run of at most 255 items in some list. Start and
/// length share a `u32`, because these tables must stay in the cache.
#[derive(Default)]
struct Runs(Vec<u32>);

impl Runs {
    fn insert(&mut self, set: ColumnSet, run: Range<usize>) {
        if self.0.len() <= set as usize {
            self.0.resize((set as usize + 1).next_power_of_two(), 0);
        }
        self.0[set as usize] = (run.start << 8 | run.len()) as u32;
    }

    #[inline]
    fn get(&self, set: ColumnSet) -> Range<usize> {
        let packed = self.0[set as usize] as usize;
        (packed >> 8)..(packed >> 8) + (packed & 255)
    }
}

/// The band whose fillings are taken one at a time.
#[derive(Default)]
pub(super) struct NarrowBand {
    runs: Runs,
    fillings: Vec<NarrowFilling>,
}

pub(super) struct NarrowFilling {
    pub word: u32,
    /// For each queen, where her square's mask lies in a [`Chunk`].
    masks: [u8; NARROW_ROWS],
}

impl NarrowBand {
    pub fn prepare(&mut self, position: &Position, rows: &[usize], words: &Words) {
        self.fillings.clear();
        each_set(position, rows, words, |set, fillings| {
            let start = self.fillings.len();
            self.fillings.extend(fillings.iter().map(|filling| {
                let mut masks = [Chunk::ALL as u8; NARROW_ROWS];
                for (i, mask) in masks[..rows.len()].iter_mut().enumerate() {
                    *mask = (Chunk::HEADER + filling.column(i) * rows.len() + i) as u8;
                }
                NarrowFilling { word: filling.word, masks }
            }));
            self.runs.insert(set, start..self.fillings.len());
        });
    }

    #[inline]
    pub fn on(&self, set: ColumnSet) -> &[NarrowFilling] {
        &self.fillings[self.runs.get(set)]
    }
}

/// The band whose fillings are taken 64 at a time.
#[derive(Default)]
pub(super) struct WideBand {
    runs: Runs,
    chunks: Vec<u64>,
    chunk_len: usize,
    /// The word of every filling.
    words: Vec<u32>,
}

/// Up to 64 fillings of the wide band: a header, then for each square of the
/// narrow band a mask of the fillings that leave it unattacked.
/// It is seen through a window that any `u8` can index, which spares a bounds check.
pub(super) struct Chunk<'a>(&'a [u64; 256]);

impl Chunk<'_> {
    /// In the header: a mask of all the chunk's fillings.
    const ALL: usize = 0;
    /// In the header: where its words start.
    const FIRST_WORD: usize = 1;
    const HEADER: usize = 2;

    #[inline]
    pub fn first_word(&self) -> u32 {
        self.0[Self::FIRST_WORD] as u32
    }

    /// Which of the chunk's fillings are at peace with a narrow one.
    #[inline]
    pub fn at_peace_with(&self, narrow: &NarrowFilling) -> u64 {
        narrow.masks.iter().fold(u64::MAX, |peace, &mask| peace & self.0[usize::from(mask)])
    }
}

impl WideBand {
    pub fn prepare(
        &mut self,
        position: &Position,
        rows: &[usize],
        narrow_rows: &[usize],
        words: &Words,
    ) {
        let n = position.size().get();
        self.chunks.clear();
        self.words.clear();
        self.chunk_len = Chunk::HEADER + n * narrow_rows.len();
        each_set(position, rows, words, |set, fillings| {
            let start = self.chunks.len() / self.chunk_len;
            fillings.chunks(64).for_each(|chunk| self.push_chunk(chunk, n, rows, narrow_rows));
            self.runs.insert(set, start..self.chunks.len() / self.chunk_len);
        });
        self.chunks.extend([0; 256]);
        self.words.extend([0; 65]);
    }

    fn push_chunk(
        &mut self,
        fillings: &[Filling],
        n: usize,
        rows: &[usize],
        narrow_rows: &[usize],
    ) {
        let mut takers = [0u64; DIAGONALS];
        for (i, &row) in rows.iter().enumerate() {
            for (bit, filling) in fillings.iter().enumerate() {
                for diagonal in diagonals(Square::new(row, filling.column(i))) {
                    takers[diagonal % DIAGONALS] |= 1 << bit;
                }
            }
        }
        let all = u64::MAX >> (64 - fillings.len());
        self.chunks.extend([all, self.words.len() as u64]);
        for col in 0..n {
            self.chunks.extend(narrow_rows.iter().map(|&row| {
                let [diagonal, anti_diagonal] = diagonals(Square::new(row, col));
                all & !(takers[diagonal] | takers[anti_diagonal])
            }));
        }
        self.words.extend(fillings.iter().map(|filling| filling.word));
    }

    /// A chunk's words. One more than 64 is readable, since an empty mask has 64 trailing zeros.
    #[inline]
    pub fn words(&self, first: u32) -> &[u32; 65] {
        self.words[first as usize..].first_chunk().expect("the list is padded")
    }

    #[inline]
    pub fn on(&self, set: ColumnSet) -> impl Iterator<Item = Chunk<'_>> {
        self.runs.get(set).map(|chunk| {
            Chunk(self.chunks[chunk * self.chunk_len..].first_chunk().expect("the list is padded"))
        })
    }
}

/// Queens in the first rows of a band.
#[derive(Clone, Copy, Default)]
struct Filling {
    /// The columns that are left.
    unused: u32,
    word: u32,
    /// Five bits to a row.
    columns: u32,
    /// Bit `col - row + 31`.
    diagonals: u64,
    /// Bit `col + row`.
    anti_diagonals: u64,
}

impl Filling {
    fn column(&self, i: usize) -> usize {
        self.columns as usize >> (5 * i) & 31
    }
}

/// Visits each set of as many columns as there are `rows`, with its fillings.
fn each_set(
    position: &Position,
    rows: &[usize],
    words: &Words,
    mut visit: impl FnMut(ColumnSet, &[Filling]),
) {
    let free_columns = position.open_columns();
    let (mut fillings, mut longer) = (Vec::new(), Vec::new());
    for set in sets(free_columns.count_ones() as usize, rows.len()) {
        fillings.clear();
        fillings.push(Filling { unused: spread(set, free_columns), ..Filling::default() });
        for (i, &row) in rows.iter().enumerate() {
            longer.clear();
            for above in &fillings {
                let attacked = (above.diagonals >> (31 - row) | above.anti_diagonals >> row) as u32;
                longer.extend(bits(above.unused & position.open(row) & !attacked).map(|col| {
                    Filling {
                        unused: above.unused ^ 1 << col,
                        word: above.word | words[row][col],
                        columns: above.columns | (col as u32) << (5 * i),
                        diagonals: above.diagonals | 1 << (col + 31 - row),
                        anti_diagonals: above.anti_diagonals | 1 << (col + row),
                    }
                }));
            }
            std::mem::swap(&mut fillings, &mut longer);
        }
        visit(set, &fillings);
    }
}
