//! Turns `…` back into dots.
//!
//! Word processors put `…` for exactly three dots. Some blogs put it for any
//! two or more, and so never leave two dots together; then only the number of
//! rows tells how wide a row was.

use super::Result;
use super::run::{Run, Runs, blocks, usual};
use super::token::{ELLIPSIS, LARGE, QUEEN};
use crate::answer::Cause;

/// Rewrites the rows that have `…`, and says whether its length had to be worked out.
pub fn expand(runs: &mut Runs, rows: &mut [Run], given: Option<usize>) -> Result<bool> {
    if !runs.cells.contains(&ELLIPSIS) {
        return Ok(false);
    }
    let is_dot = |cell: u8| cell == b'.' || cell == ELLIPSIS;
    let queen_rows = || rows.iter().map(|row| runs.cells(row)).filter(|row| row.contains(&QUEEN));
    let is_lossy = queen_rows().any(|row| row.contains(&ELLIPSIS))
        && !queen_rows().any(|row| row.windows(2).any(|pair| is_dot(pair[0]) && is_dot(pair[1])));
    let height = |lines| usual(&mut blocks(rows, lines).map(<[Run]>::len));
    let n = given.or_else(|| height(1).filter(|&rows| rows > 1)).or_else(|| height(u32::MAX));
    for row in rows {
        let cells = runs.cells(row);
        let gaps = cells.iter().filter(|&&cell| cell == ELLIPSIS).count();
        if gaps == 0 || row.len() > LARGE.into() {
            continue;
        }
        let hidden = n.unwrap_or(0).saturating_sub(row.len() - gaps);
        let dots = match gaps {
            _ if !is_lossy || !cells.contains(&QUEEN) => 3,
            1 => hidden.max(2),
            _ if hidden <= 2 * gaps => 2,
            _ => return Err(Cause::UnclearColumn.at(row.line)),
        };
        let start = runs.cells.len();
        for i in row.start..row.start + row.len {
            match runs.cells[i as usize] {
                ELLIPSIS => runs.cells.resize(runs.cells.len() + dots, b'.'),
                cell => runs.cells.push(cell),
            }
        }
        (row.start, row.len) = (start as u32, (runs.cells.len() - start) as u32);
    }
    Ok(is_lossy)
}
