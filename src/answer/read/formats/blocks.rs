//! Finds where one board's rows or squares end and the next board's begin.

use super::Sequence;

/// Cuts at brackets round several sequences and, outside those, at blank lines and titles: wherever
/// two are more lines apart than the closest two.
pub fn blocks<'a, 'b>(all: &'a [&'b Sequence<'b>]) -> Vec<&'a [&'b Sequence<'b>]> {
    let gap = all.windows(2).map(|two| two[1].line - two[0].line).min().unwrap_or(0);
    all.chunk_by(|a, b| a.group == b.group && (a.group != 0 || b.line - a.line == gap)).collect()
}

/// Small blocks join up if together they make exactly n, and long ones are cut every n. Any other
/// block is one board, however long it is.
pub fn boards<'a, 'b>(all: &'a [&'b Sequence<'b>], n: usize) -> Vec<&'a [&'b Sequence<'b>]> {
    let (blocks, mut boards) = (blocks(all), Vec::with_capacity(all.len() / n));
    // One stray line does not part boards that have nothing else between them.
    if blocks.len() == 2 && all.len().is_multiple_of(n) && all.iter().all(|s| s.group == 0) {
        return all.chunks(n).collect();
    }
    let (mut rest, mut done) = (&blocks[..], 0);
    while let [block, ..] = rest {
        let mut len = 0;
        let mut alike = rest.iter().take(n).take_while(|next| next[0].group == block[0].group);
        let last = alike.position(|next| {
            len += next.len();
            len == n
        });
        let (joined, len) = last.map_or((1, block.len()), |last| (last + 1, n));
        let is_one = len < 2 * n || block[0].group != 0 && blocks.len() > 1;
        boards.extend(all[done..done + len].chunks(if is_one { len } else { n }));
        (rest, done) = (&rest[joined..], done + len);
    }
    boards
}
