//! Groups tokens into sequences.
//!
//! A sequence ends at a word, a bracket or the end of a line, unless it wraps inside brackets.

use std::collections::HashMap;
use std::ops::Range;

use bumpalo::Bump;

use super::cell::Cell;
use super::labels::Labels;
use super::separator::Separator;
use super::sequence::Sequence;
use super::token::{CALL, Token};
use super::{ErrorKind, Result};

/// Boards need three or four levels; wrappers such as JSON records add a few.
const MAX_DEPTH: usize = 32;
/// How much a text may hold, which bounds the memory that it needs. The largest answer that fits in
/// the size limit is that for n = 14: 5.1 million algebraic squares, on 365,596 lines.
const BUDGET: usize = 5_600_000;
/// A square and a line cost 1. Any other sequence is looked at by more formats, and costs this.
/// So does a run of words that is new.
const SEQUENCE_COST: usize = 3;
/// The bytes that a whole budget of squares takes in the arena.
const ROOM_FOR_SQUARES: usize = BUDGET * size_of::<Sequence>();
/// Bytes for the arena's own bookkeeping, and for the cells that squares share.
const SPARE_ROOM: usize = ROOM_FOR_SQUARES / 128;
/// From this length, an arena whose chunks doubled could end with much of its room unused.
const LONG_TEXT: usize = 9_000_000;
/// The first chunk for such a text. Two of them hold the squares.
const LONG_CHUNK: usize = ROOM_FOR_SQUARES / 2 + SPARE_ROOM;
/// A further chunk, which holds the cells of the longest row.
const ROOM_FOR_A_ROW: usize = LONG_CHUNK / 2 + SPARE_ROOM;
/// It is less than three long chunks, so the second cannot be twice the first.
const MAX_ARENA: usize = 2 * LONG_CHUNK + ROOM_FOR_A_ROW + SPARE_ROOM;

struct Bracket {
    kind: u8,
    line: u32,
    start: u32,
    /// Tells it from the brackets near by. It is never 0.
    id: u8,
    /// The index of the first sequence inside it.
    first: usize,
    has_words: bool,
}

/// A cell that is not yet in a sequence.
#[derive(Clone, Copy)]
struct Pending {
    /// What stands before it.
    punctuation: u8,
    cell: Cell,
    start: u32,
    bytes: u8,
}

struct Grouper<'a> {
    arena: &'a Bump,
    sequences: Vec<&'a mut Sequence<'a>>,
    /// Squares with the same cells share them.
    squares: HashMap<[Cell; 2], &'a [Cell]>,
    labels: Labels<'a>,
    brackets: Vec<Bracket>,
    pending: Vec<Pending>,
    /// Where the token in hand stands, and its line.
    span: Range<u32>,
    line: u32,
    /// How much of the budget is spent.
    cost: usize,
    /// The id of the last bracket at each depth.
    last_ids: [u8; MAX_DEPTH],
    /// What stands after the last cell, so far.
    punctuation: u8,
    /// What is known so far of the next sequence.
    next: Sequence<'a>,
    /// The first sequence since the last bracket or line end.
    clause_start: usize,
}

pub fn arena_for(text: &[u8]) -> Bump {
    let arena =
        Bump::with_capacity(if text.len() < LONG_TEXT { 4 * text.len() } else { LONG_CHUNK });
    arena.set_allocation_limit(Some(MAX_ARENA));
    arena
}

/// The tokens must end in a line end.
pub fn group<'a>(
    tokens: impl Iterator<Item = (Token<'a>, Range<u32>)>,
    text_len: usize,
    arena: &'a Bump,
) -> Result<Vec<&'a Sequence<'a>>> {
    let mut grouper = Grouper {
        arena,
        // A vector that doubles as it grows would take up to three times the room.
        sequences: Vec::with_capacity(BUDGET.min(text_len / 2)),
        squares: HashMap::new(),
        labels: Labels::default(),
        brackets: Vec::new(),
        pending: Vec::new(),
        span: 0..0,
        line: 1,
        cost: 0,
        last_ids: [0; MAX_DEPTH],
        punctuation: b' ',
        next: Sequence::default(),
        clause_start: 0,
    };
    for (token, span) in tokens {
        grouper.span = span;
        grouper.push(token)?;
    }
    if grouper.cost > BUDGET {
        return Err(ErrorKind::TooManyBoards.into());
    }
    grouper.sequences.shrink_to_fit();
    let is_cut = |open: &&Bracket| open.first < grouper.sequences.len() || !open.has_words;
    match grouper.brackets.iter().rfind(is_cut) {
        Some(open) => Err(ErrorKind::Unclosed.at(open.line)),
        None => Ok(grouper.sequences.into_iter().map(|sequence| &*sequence).collect()),
    }
}

impl<'a> Grouper<'a> {
    fn push(&mut self, token: Token<'a>) -> Result<()> {
        let line = self.line;
        if self.pending.is_empty() {
            self.next.line = line;
        }
        match token {
            _ if self.cost + self.pending.len() > BUDGET => {
                return Err(ErrorKind::TooManyBoards.into());
            }
            Token::Number(number) => self.cell(number.into()),
            Token::Mark(cell) => self.cell(cell),
            Token::Packed(word) => {
                let cells = cells_of(word, self.arena);
                self.whole(cells, self.next.separator).style.is_packed = true;
            }
            Token::Square(cells) => {
                let cells = *self.squares.entry(cells).or_insert_with(|| self.arena.alloc(cells));
                self.whole(cells, Separator::NONE);
                self.cost -= SEQUENCE_COST - 1;
            }
            // `[I@1b6d3586`
            Token::Word([b'I' | b'C' | b'Z', b'@', ..]) => {
                return Err(ErrorKind::ArrayAddress.at(line));
            }
            Token::Word(word) => self.word(word),
            Token::Open(_) if self.brackets.len() == MAX_DEPTH => {
                return Err(ErrorKind::TooDeep.at(line));
            }
            Token::Open(kind) => {
                self.end_clause();
                let first = self.sequences.len();
                let depth = self.brackets.len();
                let id = self.last_ids[depth] % 250 + 1;
                self.last_ids[depth] = id;
                let start = self.span.start;
                self.brackets.push(Bracket { kind, line, start, id, first, has_words: false });
            }
            Token::Close if !self.brackets.is_empty() => self.close(),
            // With nothing to close, a bracket ends a label such as "1)".
            Token::Separator(b':') | Token::Close => {
                self.punctuation = b':';
                self.next.in_prose &= !self.pending.is_empty();
            }
            Token::Separator(c) if matches!(self.punctuation, b' ' | b'"') => self.punctuation = c,
            Token::Separator(_) | Token::Comment => {}
            Token::LineEnd => self.end_line(line),
        }
        Ok(())
    }

    fn cell(&mut self, cell: Cell) {
        let punctuation = std::mem::replace(&mut self.punctuation, b' ');
        let bytes = self.span.len().min(255) as u8;
        self.pending.push(Pending { punctuation, cell, start: self.span.start, bytes });
    }

    /// Makes a sequence of cells that came in one token.
    fn whole(&mut self, cells: &'a [Cell], separator: Separator) -> &mut Sequence<'a> {
        self.flush();
        self.next.line = self.line;
        self.add(cells, separator, self.span.clone())
    }

    fn word(&mut self, word: &'a [u8]) {
        if let Some(last) = self.sequences[self.clause_start..].last_mut() {
            last.in_prose |= self.pending.is_empty() && self.punctuation == b' ';
        }
        self.next.in_prose = true;
        self.flush();
        self.next.in_prose = true;
        let known = self.labels.len();
        self.next.separator = self.next.separator.with_word(word, &mut self.labels);
        match self.brackets.last_mut() {
            Some(open) => open.has_words = true,
            None => self.next.style.label = self.labels.extend(self.next.style.label, word),
        }
        self.cost += SEQUENCE_COST * (self.labels.len() - known);
    }

    fn close(&mut self) {
        self.end_clause();
        let Bracket { kind, line, start, id, first, has_words } =
            self.brackets[self.brackets.len() - 1];
        if first == self.sequences.len() && kind != CALL {
            self.next.line = line;
            self.add(&[], Separator::NONE, start..self.span.end).in_prose = has_words;
        }
        if let inside @ [_, _, ..] = &mut self.sequences[first..] {
            inside.iter_mut().filter(|s| s.group == 0).for_each(|s| s.group = id);
        }
        self.brackets.pop();
        self.clause_start = self.sequences.len();
    }

    fn end_line(&mut self, line: u32) {
        // A bracket in a sentence does not swallow the lines below.
        self.brackets.pop_if(|open| open.kind == b'(' && open.line == line && open.has_words);
        if self.brackets.is_empty() {
            self.end_clause();
            self.next.style.label = 0;
        } else if self.punctuation != b',' {
            self.punctuation = b'\n';
        }
        // Otherwise lines of words without a cell would make one run, which grows with each.
        self.next.separator = self.next.separator.without_letters();
        self.line += 1;
    }

    /// Numbers that stand singly between words, as in "row 0, column 1", are paired from the end.
    fn end_clause(&mut self) {
        self.flush();
        let clause = &self.sequences[self.clause_start..];
        if clause.iter().all(|s| matches!(s.cells, [Cell::Number(_)])) {
            let first = self.clause_start + clause.len() % 2;
            let pairs = clause.len() / 2;
            for pair in 0..pairs {
                let col = *self.sequences[first + 2 * pair + 1];
                self.sequences.swap(first + pair, first + 2 * pair);
                let row = &mut *self.sequences[first + pair];
                row.cells = self.arena.alloc([row.cells[0], col.cells[0]]);
                row.separator = col.separator;
                row.end_at(col.span().end);
                // The column's sequence is gone, though its room is not given back.
                self.cost -= 1;
            }
            self.sequences.truncate(first + pairs);
        }
        self.clause_start = self.sequences.len();
        self.next.in_prose = false;
    }

    /// Makes sequences of the pending cells, if there are any.
    #[inline(always)]
    fn flush(&mut self) {
        let last = std::mem::replace(&mut self.punctuation, b' ');
        if !self.pending.is_empty() {
            self.split_pending(last);
        }
    }

    /// A first cell with a separator of its own is a label. `last` follows the last cell.
    fn split_pending(&mut self, last: u8) {
        let ends_in_label = last == b':' || self.brackets.is_empty() && b".-".contains(&last);
        let mut pending = std::mem::take(&mut self.pending);
        let has_label = match pending[..] {
            [_, Pending { punctuation: first, .. }, Pending { punctuation: second, .. }, ..] => {
                (first != second || first == b':') && piece_length(&pending).is_none()
            }
            _ => pending.len() == 1 && ends_in_label,
        };
        let (label, mut rest) = pending.split_at(has_label.into());
        if has_label {
            self.add_pending(label).in_prose = true;
        }
        let len = piece_length(rest);
        while !rest.is_empty() && self.cost <= BUDGET {
            let end = || (1..rest.len()).find(|&i| b";\n".contains(&rest[i].punctuation));
            let piece = &rest[..len.or_else(end).unwrap_or(usize::MAX).min(rest.len())];
            self.add_pending(piece);
            rest = &rest[piece.len()..];
        }
        pending.clear();
        self.pending = pending;
    }

    fn add_pending(&mut self, piece: &[Pending]) -> &mut Sequence<'a> {
        let separator = piece
            .get(1)
            .map_or(self.next.separator, |second| Separator::character(second.punctuation));
        let cells = self.arena.alloc_slice_fill_iter(piece.iter().map(|pending| pending.cell));
        let last = piece[piece.len() - 1];
        self.add(cells, separator, piece[0].start..last.start + u32::from(last.bytes))
    }

    fn add(
        &mut self,
        cells: &'a [Cell],
        separator: Separator,
        span: Range<u32>,
    ) -> &mut Sequence<'a> {
        let sequence = self.next.with(cells, self.arena);
        sequence.separator = separator;
        sequence.start = span.start;
        sequence.end_at(span.end);
        sequence.style.depth = self.brackets.len() as u8;
        sequence.style.bracket = self.brackets.last().map_or(0, |open| open.kind);
        if let [.., outer, _] = &self.brackets[..] {
            let is_list = outer.kind != CALL && !outer.has_words;
            sequence.outer_list = if is_list { self.brackets[0].id } else { 0 };
            sequence.style.label = 0;
        }
        self.next.separator = Separator::NONE;
        self.next.in_prose = false;
        let starts_line = self.sequences.last().is_none_or(|last| last.line != sequence.line);
        self.cost += SEQUENCE_COST + usize::from(starts_line);
        let index = self.sequences.len();
        self.sequences.push(sequence);
        self.sequences[index]
    }
}

/// A browser optimises a function only between calls, so this loop stays out of the one over tokens.
#[inline(never)]
fn cells_of<'a>(word: &[u8], arena: &'a Bump) -> &'a [Cell] {
    arena.alloc_slice_fill_with(word.len(), |at| Cell::of(word[at]))
}

/// Where one separator parts cells and another parts equal pieces, as in `0-1, 1-3` or
/// `0 1 0; 1 0 0`, the length of a piece. With one separator there is one piece.
fn piece_length(cells: &[Pending]) -> Option<usize> {
    let inner = cells.get(1)?.punctuation;
    let len = (2..cells.len()).find(|&i| cells[i].punctuation != inner).unwrap_or(cells.len());
    let fits = |i: usize| (cells[i].punctuation == inner) != i.is_multiple_of(len);
    (len == cells.len() || 2 * len <= cells.len() && (1..cells.len()).all(fits)).then_some(len)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lengths of a text's sequences.
    fn lengths(text: &str) -> Vec<usize> {
        let (text, arena) = (format!("{text}\n"), Bump::new());
        let sequences =
            group(super::super::tokenize::tokenize(text.as_bytes(), true), text.len(), &arena);
        sequences.unwrap().iter().map(|sequence| sequence.len()).collect()
    }

    #[test]
    fn the_rarer_separator_parts_sequences() {
        assert_eq!(lengths("0-1, 1-3, 2-0"), [2, 2, 2]);
        assert_eq!(lengths("0 1 0; 1 0 0"), [3, 3]);
        assert_eq!(lengths("1 -> 3 -> 0 -> 2"), [4]);
    }

    #[test]
    fn a_label_is_a_sequence_of_its_own() {
        assert_eq!(lengths("Board 1: 2 4 1 3"), [1, 4]);
        assert_eq!(lengths("1: 0-1, 1-3"), [1, 2, 2]);
    }

    #[test]
    fn a_list_wraps_inside_its_brackets() {
        assert_eq!(lengths("[1, 3,\n0, 2] []"), [4, 0]);
    }

    #[test]
    fn numbers_between_words_are_paired_from_the_end() {
        assert_eq!(lengths("Queen 1 is in row 0 and column 2"), [1, 2]);
    }
}
