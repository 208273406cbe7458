//! Lists every filling of a grid, by backtracking a whole row at a time.

use super::columns::ColumnSets;
use super::grid::{Diagonals, Filling, Grid};
use super::groups::Groups;
use super::plan::Job;
use crate::Size;
use crate::attacks::bits;

/// A filling, and the diagonals that it takes.
pub(super) type Listed = (Filling, Diagonals);

/// Queens in the first rows of a grid.
#[derive(Clone, Copy, Default)]
struct Partial {
    diagonals: Diagonals,
    /// As in [`Filling::pairs`].
    pairs: u64,
    /// A bit for the number of each of their columns.
    columns: u32,
}

pub(super) struct Lister {
    pub size: Size,
    pub column_sets: ColumnSets,
    /// Room to work in: the fillings of the first rows, and those of one row more.
    partial: [Vec<Partial>; 2],
}

impl Lister {
    pub fn new(size: Size) -> Self {
        Self { size, column_sets: ColumnSets::new(size), partial: Default::default() }
    }

    /// The fillings of one of a job's four grids, grouped by their sets of columns.
    #[inline(never)]
    pub fn list(&mut self, job: &Job, row_parity: usize, colour: usize) -> Groups<Listed> {
        let grid = Grid::new(self.size, job, row_parity, colour);
        self.place_queens(&grid);
        let listed = self.partial[0].iter().map(|queens| {
            let set = self.column_sets.set_of(grid.column_parity, colour, queens.columns);
            let pairs = *queens.pairs.to_le_bytes().first_chunk().expect("a u64 has room");
            (usize::from(set), (Filling { pairs, set }, queens.diagonals))
        });
        Groups::new(self.column_sets.of(job, grid.column_parity).len(), listed)
    }

    /// Leaves in `self.partial[0]` every way to put a queen in each row.
    #[inline(never)]
    fn place_queens(&mut self, grid: &Grid) {
        let [partial, longer] = &mut self.partial;
        partial.clear();
        partial.push(Partial::default());
        for (i, &row) in grid.rows.iter().enumerate() {
            let [down, up] = grid.first_diagonals(row);
            longer.clear();
            for queens in partial.iter() {
                let on_diagonals = (queens.diagonals >> down | queens.diagonals >> up) as u32;
                for j in bits(grid.columns & !(queens.columns | on_diagonals)) {
                    longer.push(Partial {
                        diagonals: queens.diagonals | (1 << down | 1 << up) << j,
                        pairs: queens.pairs | (j as u64) << (4 * i),
                        columns: queens.columns | 1 << j,
                    });
                }
            }
            std::mem::swap(partial, longer);
        }
    }
}
