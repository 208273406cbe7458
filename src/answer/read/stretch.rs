//! Makes runs of the tokens between two brackets, labels or line ends.
//!
//! Words cut such a segment into stretches of cells. A stretch of one or two
//! cells beside words is part of a sentence, and is dropped.

use super::run::{Edge, Kind, Run, Runs, Style, is_uniform};
use super::token::{ELLIPSIS, LARGE, QUEEN, Token, UNSET, mark, number};

/// A token and its place.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub token: Token<'a>,
    pub line: u32,
    pub indent: u8,
    pub quoted: bool,
}

pub struct Builder {
    pub runs: Runs,
    /// The edge and the style of the next run.
    pub edge: Edge,
    pub style: Style,
}

impl Builder {
    pub fn new() -> Self {
        Self { runs: Runs::default(), edge: Edge::None, style: Style::default() }
    }

    pub fn segment(&mut self, tokens: &[Placed]) {
        if tokens.iter().any(|at| matches!(at.token, Token::Fen(_))) {
            // The rest is a label, or FEN's own "w - - 0 1".
            return tokens.iter().for_each(|at| self.fen(at));
        }
        let is_word = |at: &Placed| matches!(at.token, Token::Word(_));
        let is_cell = |at: &Placed| matches!(at.token, Token::Cell(_));
        let in_prose = tokens.iter().any(is_word);
        let (label, tokens) = tokens.split_at(tokens.iter().take_while(|at| is_word(at)).count());
        label.iter().for_each(|at| self.single(at, true));
        // One word amid cells is more likely a slip than a sentence.
        if let [first, _, _, .., last] = tokens
            && is_cell(first)
            && is_cell(last)
            && tokens.iter().filter(|at| !is_cell(at)).count() == 1
            && tokens.iter().any(is_word)
        {
            self.push(Kind::Stray, false, first, &mut tokens.iter().map(|_| 0));
        }
        // Beside several numbers, a long number is one of them.
        let is_list = tokens.iter().filter(|at| at.token.is_number()).count() > 2;
        let in_stretch =
            |at: &Placed| is_cell(at) || is_list && matches!(at.token, Token::Digits(_));
        for stretch in tokens.chunk_by(|a, b| in_stretch(a) && in_stretch(b)) {
            if !in_stretch(&stretch[0]) {
                self.single(&stretch[0], in_prose);
            } else if stretch.len() > 2 || !in_prose {
                self.cells(stretch);
            }
        }
    }

    /// Adds a word to the label of the runs that follow it on its line.
    pub fn label(&mut self, word: &[u8]) {
        let letters = word.iter().filter(|c| c.is_ascii_alphabetic());
        self.style.label = letters
            .fold(self.style.label, |hash, &c| hash.wrapping_mul(31).wrapping_add(c.into()).max(1));
    }

    fn single(&mut self, at: &Placed, in_prose: bool) {
        match at.token {
            Token::Word(word) => self.label(word),
            Token::Square(file, rank) => {
                self.push(Kind::Square, true, at, &mut [file, rank].into_iter());
            }
            Token::Damaged(word) => self.push(Kind::Stray, true, at, &mut word.iter().map(|_| 0)),
            Token::Digits(word) => {
                let kind = if word.iter().all(|&c| c <= b'1') { Kind::Drawn } else { Kind::Digits };
                self.push(kind, true, at, &mut word.iter().map(|c| c - b'0'));
            }
            Token::Marks(word) => {
                // "... 12 more items" in a list is not mere punctuation.
                let abridges = self.style.depth > 0 && matches!(word, b"..." | [ELLIPSIS]);
                let is_row = || word.len() > 2 && !is_uniform(word) || word.contains(&QUEEN);
                if !in_prose || abridges || is_row() {
                    self.push(Kind::Drawn, true, at, &mut word.iter().filter_map(|&c| mark(c)));
                }
            }
            Token::Cell(_) | Token::Fen(_) => {}
        }
    }

    fn cells(&mut self, stretch: &[Placed]) {
        let cell = |at: &Placed| if let Token::Cell(cell) = at.token { cell } else { LARGE };
        let count = |from: usize, test: fn(u8) -> bool| {
            stretch.iter().skip(from).filter(|at| test(cell(at))).count()
        };
        let marks = count(0, |cell| cell > UNSET);
        // The first cell may number a drawn row, so it does not make a list.
        let columns = count(1, |cell| (2..=UNSET).contains(&cell));
        let (first, last) = (cell(&stretch[0]), cell(&stretch[stretch.len() - 1]));
        let is_drawn = if marks > 0 {
            columns == 0 || marks * 2 > stretch.len() || count(0, |cell| cell == QUEEN) > 0
        } else {
            let inner_is_binary = columns == 0 || columns == 1 && first == last && last < LARGE;
            let is_binary = columns == 0 && first < 2;
            stretch.len() > 2 && (is_binary || inner_is_binary && count(0, |cell| cell == 0) > 1)
        };
        if is_drawn {
            return self.push(Kind::Drawn, false, &stretch[0], &mut stretch.iter().map(cell));
        }
        // Marks among numbers may be bullets and dashes, but nothing else.
        let is_stray = count(1, |cell| cell > UNSET && cell != b'-') > usize::from(last > UNSET);
        let kind = match stretch.len() - marks {
            3.. if is_stray => Kind::Stray,
            1 => Kind::Lone,
            2 if marks > 0 => return,
            2 => Kind::Pair,
            _ => Kind::List,
        };
        let mut numbers = stretch.iter().map(cell).filter(|&cell| cell <= UNSET);
        self.push(kind, false, &stretch[0], &mut numbers);
    }

    /// Spells out the ranks of FEN as drawn rows.
    fn fen(&mut self, at: &Placed) {
        let Token::Fen(word) = at.token else { return };
        self.runs.has_fen = true;
        self.edge = Edge::Opened;
        for mut rank in word.split(|&c| c == b'/') {
            let mut row = Vec::new();
            while let [first, ..] = rank
                && row.len() < LARGE.into()
            {
                let (empty, digits) = number(rank);
                row.resize(row.len() + usize::from(empty), b'.');
                if digits == 0 {
                    row.push(mark(*first).unwrap_or(b'?'));
                }
                rank = &rank[digits.max(1)..];
            }
            if !row.is_empty() {
                self.push(Kind::Drawn, true, &Placed { quoted: true, ..*at }, &mut row.into_iter());
            }
        }
        self.edge = Edge::Closed;
    }

    pub fn push(
        &mut self,
        kind: Kind,
        packed: bool,
        at: &Placed,
        cells: &mut dyn Iterator<Item = u8>,
    ) {
        let start = self.runs.cells.len();
        self.runs.cells.extend(cells);
        let label = if self.style.depth > 1 { 0 } else { self.style.label };
        self.runs.all.push(Run {
            kind,
            edge: std::mem::replace(&mut self.edge, Edge::None),
            style: Style { label, ..self.style },
            packed,
            has_queen: self.runs.cells[start..].contains(&QUEEN),
            quoted: at.quoted,
            indent: at.indent,
            line: at.line,
            start: start as u32,
            len: (self.runs.cells.len() - start) as u32,
        });
    }
}
