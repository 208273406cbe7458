//! A quadrant's fillings on one set of columns, filed under the rows that they take.

use wide::u32x4;

/// No diagonal has this bit of a seam. It marks the lanes of a [`Four`] that hold no filling.
pub(super) const PADDING: u32 = 1 << 31;

/// A queen in each of some columns of a quadrant, none attacking another.
#[derive(Clone, Copy, Default)]
pub(super) struct Filling {
    /// A bit for each of their diagonals that reaches the other half.
    pub word: u32,
    /// A bit for each that reaches the other quadrant of their own half.
    pub seam: u32,
    /// The number of their set of rows, among those of its size in increasing order.
    pub run: u32,
}

/// Four fillings of one run.
#[derive(Clone, Copy)]
pub(super) struct Four {
    pub words: u32x4,
    pub seams: u32x4,
}

/// The same fillings laid out in two ways, both in order of run.
#[derive(Default)]
pub(super) struct Fillings {
    /// Their seams have the [`PADDING`] bit, so that they clash with padding.
    pub one_by_one: Vec<Filling>,
    /// Even an empty run has one of these, so that the loop over a short run always ends alike.
    pub fours: Vec<Four>,
    /// Where each run starts in `fours`, and where the last ends.
    pub starts: Vec<usize>,
    /// The most fillings in any run.
    pub longest_run: usize,
}

impl Fillings {
    /// Sorts by counting.
    #[inline(never)]
    pub fn new(unsorted: &[Filling], runs: usize) -> Self {
        let mut lengths = vec![0usize; runs];
        unsorted.iter().for_each(|filling| lengths[filling.run as usize] += 1);
        let longest_run = lengths.iter().copied().fold(0, usize::max);
        let (mut starts, mut firsts) = (vec![0; runs + 1], vec![0; runs + 1]);
        for (run, &length) in lengths.iter().enumerate() {
            starts[run + 1] = starts[run] + length.div_ceil(4).max(1);
            firsts[run + 1] = firsts[run] + length;
        }
        let mut one_by_one = unsorted.to_vec();
        let padding = Four { words: u32x4::ZERO, seams: u32x4::splat(PADDING) };
        let mut fours = vec![padding; starts[runs]];
        for &filling in unsorted {
            let run = filling.run as usize;
            lengths[run] -= 1;
            let place = lengths[run];
            one_by_one[firsts[run] + place] = Filling { seam: filling.seam | PADDING, ..filling };
            let four = &mut fours[starts[run] + place / 4];
            four.words.as_mut_array()[place % 4] = filling.word;
            four.seams.as_mut_array()[place % 4] = filling.seam;
        }
        Self { one_by_one, fours, starts, longest_run }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.one_by_one.len()
    }
}
