//! Visits the placements of one colour, which is quicker than counting where they are rare.

use wide::bytemuck::{cast, cast_slice};
use wide::{i8x16, u32x4};

use super::block::{BLOCK_SIZE, Block, Table, VECTORS, look_ups};
use super::evens::Evens;
use super::grid::{Filling, PAIRS};
use super::lister::Listed;
use super::split::Split;

/// So many fillings are looked up before the safe members are picked out.
const RUN: usize = 64;
/// The 32-bit words that hold a bit for each member of a block.
const WORDS: usize = BLOCK_SIZE / 32;

struct NamedBlock {
    block: Block,
    members: [[Filling; 32]; WORDS],
}

/// For each class of the even rows' fillings, the odd rows' that might be safe from it.
pub(super) struct Partners(Vec<Vec<NamedBlock>>);

impl Partners {
    #[inline(never)]
    pub fn new(fillings: &[Listed], split: &Split) -> Self {
        let for_class = |class| {
            let taken = split.taken_by(class);
            let partners: Vec<_> = fillings.iter().filter(|(_, its)| its & taken == 0).collect();
            partners.chunks(BLOCK_SIZE).map(NamedBlock::new).collect()
        };
        Self((0..split.classes()).map(for_class).collect())
    }
}

impl NamedBlock {
    fn new(fillings: &[&Listed]) -> Self {
        let mut this = Self { block: Block::EMPTY, members: [[Filling::default(); _]; _] };
        for (i, &&(filling, diagonals)) in fillings.iter().enumerate() {
            // Neighbours are alike, and often safe together. Dealt out, they seldom share a word.
            let (word, bit) = (i % WORDS, i / WORDS);
            this.members[word][bit] = filling;
            this.block.insert(32 * word + bit, diagonals);
        }
        this
    }
}

/// Room to pick out the safe members for a run of fillings.
#[repr(align(64))]
pub(super) struct Sieve {
    /// For each filling, a bit for each member that is safe from it.
    safe: [[u32; WORDS]; RUN],
    /// For each filling, a bit for each of those words that is not 0.
    nonzero: [u16; RUN],
    /// The places of those words in `safe`, and room to write four too many.
    places: [u16; RUN * WORDS + 4],
}

impl Sieve {
    pub fn new() -> Box<Self> {
        Box::new(Self { safe: [[0; _]; _], nonzero: [0; _], places: [0; _] })
    }

    /// Adds up `value` over each filling of the even rows, on their first so many `sets` of
    /// columns, and each of the odd rows' that is safe from it.
    pub fn sum(
        &mut self,
        Evens { grid, fillings: by_class }: &Evens,
        sets: usize,
        partners: &Partners,
        table: &mut Table,
        mut value: impl FnMut(Filling, Filling) -> u64,
    ) -> u64 {
        let look_up = match look_ups(grid) {
            2 => Self::look_up::<2>,
            3 => Self::look_up::<3>,
            4 => Self::look_up::<4>,
            _ => Self::look_up::<PAIRS>,
        };
        let mut sum = 0;
        for (fillings, blocks) in by_class.iter().zip(&partners.0) {
            let wanted = fillings.partition_point(|filling| usize::from(filling.set) < sets);
            if wanted == 0 {
                continue;
            }
            for block in blocks {
                table.load(&block.block, grid);
                for run in fillings[..wanted].chunks(RUN) {
                    look_up(self, table, run);
                    sum += self.sum_run(run, block, &mut value);
                }
            }
        }
        sum
    }

    #[inline(never)]
    fn look_up<const LOOK_UPS: usize>(&mut self, table: &Table, run: &[Filling]) {
        self.nonzero = [0; _];
        for ((filling, safe), nonzero) in run.iter().zip(&mut self.safe).zip(&mut self.nonzero) {
            let members = table.safe_from::<LOOK_UPS>(filling);
            *safe = cast(members);
            *nonzero = nonzero_words(members);
        }
    }

    /// Fills `places`, and says how many there are.
    #[inline(never)]
    fn find_words(&mut self) -> usize {
        let mut found = 0;
        for (i, &bytes) in cast_slice::<_, [u8; 8]>(&self.nonzero).iter().enumerate() {
            let mut mask = u64::from_le_bytes(bytes);
            let mut next = found;
            found += mask.count_ones() as usize;
            // Four are written whether or not there are so many: a branch for each would be a coin toss.
            loop {
                for place in &mut self.places[next % (RUN * WORDS)..][..4] {
                    *place = 64 * i as u16 + mask.trailing_zeros() as u16;
                    mask &= mask.wrapping_sub(1);
                }
                next += 4;
                if mask == 0 {
                    break;
                }
            }
        }
        found
    }

    #[inline(never)]
    fn sum_run(
        &mut self,
        run: &[Filling],
        block: &NamedBlock,
        value: &mut impl FnMut(Filling, Filling) -> u64,
    ) -> u64 {
        let found = self.find_words();
        let words = self.safe.as_flattened();
        let mut sum = 0;
        for &place in &self.places[..found] {
            let place = usize::from(place) % words.len();
            let (filling, members) = (run[place / WORDS], &block.members[place % WORDS]);
            let mut word = words[place];
            // The word is not 0, so the test comes last.
            loop {
                sum += value(filling, members[word.trailing_zeros() as usize % 32]);
                word &= word.wrapping_sub(1);
                if word == 0 {
                    break;
                }
            }
        }
        sum
    }
}

/// A bit for each of the sixteen words that is not 0.
#[inline(always)]
fn nonzero_words([a, b, c, d]: [u32x4; VECTORS]) -> u16 {
    // Narrowing with saturation halves each word's width, and leaves 0 only what was 0.
    let halves =
        [i8x16::from_i16x16_saturate(cast([a, b])), i8x16::from_i16x16_saturate(cast([c, d]))];
    let bytes = i8x16::from_i16x16_saturate(cast(halves));
    !bytes.simd_eq(i8x16::ZERO).to_bitmask() as u16
}
