//! Names the bug behind a wrong answer by running each buggy program and comparing its output.

use std::ops::ControlFlow;

use super::boards::FirstIndices;
use super::paste::{Fault, Paste, RawBoard};
use crate::attacks::bits;
use crate::bug::{Event, Program};
use crate::{Bug, Square};

/// Above this n a run that prints nothing takes too long.
pub const MAX_REPRODUCED: usize = 12;

/// Above n = 10, counting up to a larger total takes too long as well.
const MAX_TOTAL_ABOVE_10: u64 = 100_000;

/// A bug whose program prints exactly the paste.
#[derive(Clone, Copy)]
pub struct Cause {
    pub bug: Bug,
    /// It does so only if it goes column by column, where the usual one goes row by row.
    pub is_transposed: bool,
}

/// The bugs that reproduce a paste.
#[derive(Default)]
pub struct Causes {
    pub matches: Vec<Cause>,
    /// Where there are several: the n at which most of them print different things, and
    /// whether all do.
    pub telling_size: Option<(usize, bool)>,
}

pub fn find(paste: &Paste, given: &FirstIndices) -> Causes {
    if paste.n() > MAX_REPRODUCED || paste.n() > 10 && paste.stated > Some(MAX_TOTAL_ABOVE_10) {
        return Causes::default();
    }
    let checksum =
        (0..paste.len()).fold(0, |sum: u64, i| sum.wrapping_add(fingerprint(&paste.board(i))));
    let comparison = Comparison { paste, given, checksum };
    let matches = Vec::from_iter(Bug::ALL.into_iter().filter_map(|bug| comparison.cause(bug)));
    let bugs = Vec::from_iter(matches.iter().map(|cause| cause.bug));
    let telling_size =
        (bugs.len() > 1).then(|| telling_size(&bugs, paste.is_total_alone())).flatten();
    Causes { matches, telling_size }
}

/// How a program keeps its queens, which decides what a bug makes it print.
#[derive(Clone, Copy, PartialEq)]
enum Storage {
    List,
    /// An array of n columns, which starts as zeros.
    Array,
    Grid,
    /// A grid that is filled column by column.
    TransposedGrid,
}

struct Comparison<'a> {
    paste: &'a Paste,
    given: &'a FirstIndices<'a>,
    /// The sum of the boards' fingerprints, which is the same in any order.
    checksum: u64,
}

impl Comparison<'_> {
    fn cause(&self, bug: Bug) -> Option<Cause> {
        let boards = self.paste.len() as u64;
        // An empty list that is printed without brackets is a blank line.
        let blanks = if bug == Bug::NotCopied { self.paste.blank_lines as u64 } else { 0 };
        let total = self.paste.stated.unwrap_or(boards + blanks);
        let prints = |storage| self.starts_with_paste(bug, storage);
        let is_transposed = match bug {
            _ if boards == 0 => false,
            Bug::NotCopied => self.is_last_state().then_some(false)?,
            Bug::QueenLeft if prints(Storage::List) => false,
            Bug::EarlyBaseCase if prints(Storage::Array) => false,
            _ if prints(Storage::Grid) => false,
            _ => prints(Storage::TransposedGrid).then_some(true)?,
        };
        let has_total = total >= boards && count(self.paste.n(), bug, total) == total;
        has_total.then_some(Cause { bug, is_transposed })
    }

    /// Whether the first boards that the program prints are the pasted ones, in any order.
    fn starts_with_paste(&self, bug: Bug, storage: Storage) -> bool {
        let (n, mut left, mut checksum) = (self.paste.n(), self.paste.len(), 0u64);
        let mut grid = RawBoard::default();
        run(n, bug, &mut |program, event| {
            let mut set = |Square { row, col }, is_queen: bool| {
                let (row, col) =
                    if storage == Storage::TransposedGrid { (col, row) } else { (row, col) };
                grid.rows[row] = grid.rows[row] & !(1 << col) | u32::from(is_queen) << col;
            };
            match event {
                Event::Place(square) => set(square, true),
                Event::Remove(square) => set(square, bug == Bug::QueenLeft),
                Event::Refuse { .. } => {}
                Event::Solution => {
                    let board = match storage {
                        Storage::List => RawBoard::from_columns(program.queens(), n),
                        Storage::Array => {
                            RawBoard::from_columns(&[program.queens(), &[0]].concat(), n)
                        }
                        _ => grid,
                    };
                    if !self.given.contains_key(&board.columns(n)[..n]) {
                        return ControlFlow::Break(());
                    }
                    checksum = checksum.wrapping_add(fingerprint(&board));
                    left -= 1;
                }
            }
            if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        left == 0 && checksum == self.checksum
    }

    /// Whether every board is what the search leaves behind: nothing, an array that is reset to
    /// one value, or the last queen that it placed in each row.
    fn is_last_state(&self) -> bool {
        let n = self.paste.n();
        let Some(only) = self.paste.only_board() else { return false };
        let mut last = RawBoard::default();
        run(n, Bug::NotCopied, &mut |_, event| {
            if let Event::Place(square) = event {
                last.rows[square.row] = 1 << square.col;
            }
            ControlFlow::Continue(())
        });
        let is_reset = only.has_equal_rows(n) && only.rows[0].is_power_of_two();
        only.is_empty() || is_reset || n > 1 && only == last
    }
}

fn run(n: usize, bug: Bug, watch: &mut dyn FnMut(&Program, Event) -> ControlFlow<()>) {
    if let Ok(mut program) = Program::new(n, Some(bug)) {
        program.run(watch);
    }
}

/// One step of a multiplicative hash, whose high bits are the well mixed ones.
fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(5) ^ value).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

fn fingerprint(board: &RawBoard) -> u64 {
    let fault = match board.fault {
        Some(Fault::TooLong { len }) => len as u64,
        Some(_) => u64::MAX,
        None => 0,
    };
    board.rows[..MAX_REPRODUCED].iter().fold(fault, |hash, &row| mix(hash, row.into()))
}

/// How many boards the program prints, or some number above `limit` if it prints more than that.
fn count(n: usize, bug: Bug, limit: u64) -> u64 {
    use Bug::*;
    if matches!(bug, NoColumn | NoDiagonal | NoAntiDiagonal | NoDiagonals | NeighboursOnly) {
        let mut counter = CachedCounter { n, limit, cache: vec![(0, 0); 1 << (n + 6)] };
        return Program::new(n, Some(bug)).map_or(0, |mut program| counter.count(&mut program, 0));
    }
    let mut found = 0;
    run(n, bug, &mut |_, event| {
        found += u64::from(event == Event::Solution);
        if found > limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    found
}

/// A program that lacks a test prints millions of boards at n = 10. What it finds below a row
/// depends only on the squares that it refuses in that row, so equal subtrees are counted once.
struct CachedCounter {
    n: usize,
    limit: u64,
    /// A key and its count, in the slot that the key's hash picks.
    cache: Vec<(u64, u64)>,
}

impl CachedCounter {
    fn count(&mut self, program: &mut Program, row: usize) -> u64 {
        let full_row = (1 << self.n) - 1;
        let refused = program.refused(row).map(|squares| squares & full_row);
        let free = full_row & !(refused[0] | refused[1] | refused[2]);
        if row + 1 == self.n {
            return free.count_ones().into();
        }
        let key = refused.iter().fold(row as u64 + 1, |key, &mask| key << 16 | u64::from(mask));
        let slot = (mix(0, key) >> 40) as usize % self.cache.len();
        if self.cache[slot].0 == key {
            return self.cache[slot].1;
        }
        let mut found = 0;
        for square in bits(free).map(|col| Square::new(row, col)) {
            program.apply(Event::Place(square));
            found += self.count(program, row + 1);
            program.apply(Event::Remove(square));
            if found > self.limit {
                break;
            }
        }
        self.cache[slot] = (key, found);
        found
    }
}

/// The smallest n from 4 to 8 at which the most of these bugs differ in what they print.
fn telling_size(bugs: &[Bug], is_total_alone: bool) -> Option<(usize, bool)> {
    let (mut best, mut most) = (None, 1);
    for n in 4..=8 {
        let mut outputs = Vec::new();
        for &bug in bugs {
            let mut output = 0;
            run(n, bug, &mut |program, event| {
                if event == Event::Solution {
                    let board = fingerprint(&RawBoard::from_columns(program.queens(), n));
                    output = mix(output, if is_total_alone { 1 } else { board });
                }
                ControlFlow::Continue(())
            });
            if !outputs.contains(&output) {
                outputs.push(output);
            }
        }
        if outputs.len() == bugs.len() {
            return Some((n, true));
        } else if outputs.len() > most {
            (best, most) = (Some((n, false)), outputs.len());
        }
    }
    best
}
