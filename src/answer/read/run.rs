//! A run: cells that belong together, such as one drawn row or one list.

use super::token::LARGE;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A row of marks, or of 0s and 1s, perhaps with a row number at either end.
    Drawn,
    /// Three numbers or more.
    List,
    /// A string of digits, one cell each.
    Digits,
    /// Two numbers.
    Pair,
    /// A file and a rank.
    Square,
    /// One number.
    Lone,
    /// `[]`.
    Empty,
    /// A row or a list with something foreign in it. Only its length is of use.
    Stray,
    /// Brackets that could be a board's, but have words in them.
    Garbled,
}

/// The last bracket round several runs that came before a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    None,
    Opened,
    Closed,
}

/// How a run is written. Boards from one `print` statement share a style.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Style {
    /// A hash of the words before the run on its line, or 0 if there are none.
    /// Inside nested brackets it is 0, since only their first line has the label.
    pub label: u16,
    /// How many brackets are round it.
    pub depth: u8,
    /// The innermost of them, or 0.
    pub bracket: u8,
    /// That bracket is an item of a plain list, not of a call or a record.
    pub in_list: bool,
    /// That bracket is a record: it has `key: value` entries.
    pub keyed: bool,
}

#[derive(Clone, Copy)]
pub struct Run {
    pub kind: Kind,
    pub edge: Edge,
    pub style: Style,
    /// It is one word, such as `.Q..`, and not one word to a cell.
    pub packed: bool,
    /// It has a `Q`.
    pub has_queen: bool,
    /// It stands between quotes.
    pub quoted: bool,
    /// How far into its line it starts, up to 255.
    pub indent: u8,
    pub line: u32,
    /// Where its cells are in [`Runs::cells`].
    pub start: u32,
    pub len: u32,
}

impl Run {
    /// Whether no bracket is round it.
    pub fn is_bare(&self) -> bool {
        self.style.depth == 0
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }
}

/// All the runs of a text, in order.
#[derive(Default)]
pub struct Runs {
    pub all: Vec<Run>,
    pub cells: Vec<u8>,
    /// Whether any row came from FEN.
    pub has_fen: bool,
}

impl Runs {
    pub fn cells(&self, run: &Run) -> &[u8] {
        &self.cells[run.start as usize..][..run.len()]
    }

    pub fn select(&self, keep: &mut dyn FnMut(&Run) -> bool) -> Vec<Run> {
        let mut kept = self.all.clone();
        retain(&mut kept, keep);
        kept
    }
}

/// Keeps the runs that pass. The edge of a run that is left out moves on to the next.
pub fn retain(runs: &mut Vec<Run>, keep: &mut dyn FnMut(&Run) -> bool) {
    let mut edge = Edge::None;
    runs.retain_mut(|run| {
        if run.edge == Edge::None {
            run.edge = edge;
        }
        let is_kept = keep(run);
        edge = if is_kept { Edge::None } else { run.edge };
        is_kept
    });
}

/// Cuts `runs` wherever a bracket comes between two, or they are more than `lines` lines apart.
pub fn blocks(runs: &[Run], lines: u32) -> impl Iterator<Item = &[Run]> + Clone {
    runs.chunk_by(move |a, b| b.edge == Edge::None && b.line.saturating_sub(a.line) <= lines)
}

/// The length that accounts for most cells, with all those too long for a board as one.
pub fn usual(lengths: &mut dyn Iterator<Item = usize>) -> Option<usize> {
    let mut cells = [0; LARGE as usize + 1];
    for len in lengths {
        cells[len.min(LARGE.into())] += len.min(LARGE.into());
    }
    (1..cells.len()).filter(|&len| cells[len] > 0).max_by_key(|&len| cells[len])
}

pub fn is_uniform(cells: &[u8]) -> bool {
    cells.iter().all(|&cell| cell == cells[0])
}

/// Whether the cells are every column of a board once, from 0 or from 1.
pub fn is_permutation(cells: &[u8]) -> bool {
    let taken = cells.iter().fold(0u64, |taken, &cell| taken | 1 << cell.min(63));
    let all = (1 << cells.len().min(LARGE.into())) - 1;
    cells.len() < LARGE.into() && (taken == all || taken == all << 1)
}
