//! Follows a text's punctuation, and hands the tokens between to the [`Builder`].
//!
//! Spaces, commas, bars and quotes part tokens. A segment of tokens ends at a
//! bracket, at a label's colon, and at the end of a line, unless it is a list
//! that wraps inside its brackets.

use super::Result;
use super::bracket::Bracket;
use super::idiom;
use super::run::{Edge, Runs, Style};
use super::stretch::{Builder, Placed};
use super::token::{BLANK, QUEEN, Token, span};
use crate::answer::Cause;

/// Boards need three or four levels; wrappers such as JSON records add a few.
const MAX_DEPTH: usize = 32;

pub fn scan(text: &[u8]) -> Result<Runs> {
    let mut scanner = Scanner {
        builder: Builder::new(),
        tokens: Vec::new(),
        brackets: Vec::new(),
        line: 0,
        indent: 0,
        quote: None,
        semicolons: 0,
        named: false,
    };
    for line in text.split(|&c| c == b'\n') {
        scanner.line(line)?;
    }
    scanner.end_segment();
    let found = scanner.builder.runs.all.len();
    // The innermost one with boards in it, or else one that has just begun.
    let unclosed = scanner.brackets.iter().rfind(|open| open.first_run < found || open.words == 0);
    match unclosed {
        Some(open) => Err(Cause::Unclosed.at(open.line)),
        None => Ok(scanner.builder.runs),
    }
}

struct Scanner<'a> {
    builder: Builder,
    /// The segment so far.
    tokens: Vec<Placed<'a>>,
    brackets: Vec<Bracket>,
    line: u32,
    indent: u8,
    /// Inside quotes, how many tokens came before them.
    quote: Option<usize>,
    /// How many of the segment's tokens are followed by a semicolon.
    semicolons: usize,
    /// The bracket that comes next follows a word directly.
    named: bool,
}

impl<'a> Scanner<'a> {
    fn line(&mut self, line: &'a [u8]) -> Result<()> {
        self.line += 1;
        self.quote = None;
        let mut at = 0;
        if self.brackets.is_empty() {
            self.builder.style.label = 0;
            if let Some(cells) = idiom::boxed_cells(line) {
                cells.for_each(|cell| self.push(Token::Cell(cell)));
                at = line.len();
            } else {
                at = idiom::numbering(line);
            }
        }
        while at < line.len() {
            self.indent = at.min(255) as u8;
            at += self.step(&line[at..], if at == 0 { b' ' } else { line[at - 1] })?;
        }
        self.end_line(line);
        Ok(())
    }

    /// Deals with the start of `rest`, and returns how many bytes that took.
    fn step(&mut self, rest: &'a [u8], before: u8) -> Result<usize> {
        match rest {
            [b' ' | b'<' | b'>' | b'&', ..] => {}
            [b',', ..] => self.brackets.last_mut().into_iter().for_each(|open| open.commas += 1),
            [b'\\', b'n' | b'r', ..] => {
                self.end_segment();
                return Ok(2);
            }
            [b'\\', ..] => {}
            [b'"' | b'\'' | b'`', ..] => return Ok(self.quote(rest)),
            [b'[' | b'(' | b'{', ..] => return self.open(rest),
            [b']' | b')' | b'}', ..] => self.close(),
            [b':' | b'=', after @ ..] | [b'-', after @ ..]
                if rest[0] != b'-' || after.starts_with(b">") =>
            {
                self.colon(after);
            }
            [b'|', after @ ..] => {
                let spaces = span(after, |c| c == b' ');
                if spaces > 0 && after.get(spaces) == Some(&b'|') {
                    self.push(Token::Cell(BLANK));
                }
            }
            // It parts rows in `1 0; 0 1`, but cells in `1;0`.
            [b';', ..] if self.tokens.len() > self.semicolons + 1 => self.end_segment(),
            [b';', ..] => self.semicolons += 1,
            _ => return Ok(idiom::comment(rest, before).unwrap_or_else(|| self.word(rest, before))),
        }
        Ok(1)
    }

    fn word(&mut self, rest: &'a [u8], before: u8) -> usize {
        if let Some((cells, len)) = idiom::named_pair(rest) {
            self.pair_apart(&cells);
            return len;
        }

        let len = idiom::word_length(rest, self.brackets.is_empty());
        let (word, after) = rest.split_at(len);
        if let Some((inner, more)) = idiom::subscript(after).filter(|_| !word[0].is_ascii_digit()) {
            // `np.int64(3)` in a list is a number; `Out[3]` and `solve(8)` are words.
            let is_cast = !self.brackets.is_empty() && after[0] == b'(' && word != b"Array";
            self.push(if is_cast { Token::of(inner) } else { Token::Word(word) });
            return len + more;
        }
        match (Token::of(word), after.first()) {
            (Token::Word(_), Some(b'[' | b'(' | b'{')) => {
                self.tokens.push(self.placed(Token::Word(word)));
                self.end_segment();
                self.named = true;
            }
            (Token::Marks(_), Some(b'|')) if before == b'|' && len <= 3 && word[0] == b'_' => {
                self.push(Token::of(&word[1..2]));
            }
            // FEN that is cut off before its first slash.
            (Token::Word(_) | Token::Square(..), _)
                if self.builder.runs.has_fen
                    && word.contains(&QUEEN)
                    && word.iter().all(|&c| c == QUEEN || c.is_ascii_digit()) =>
            {
                self.push(Token::Fen(word))
            }
            (token, _) => self.push(token),
        }
        len
    }

    fn push(&mut self, token: Token<'a>) {
        if let Some(open) = self.brackets.last_mut() {
            match token {
                Token::Word(_) => open.words += 1,
                _ => open.others += 1,
            }
        }
        self.tokens.push(self.placed(token));
    }

    fn placed(&self, token: Token<'a>) -> Placed<'a> {
        Placed { token, line: self.line, indent: self.indent, quoted: self.quote.is_some() }
    }

    fn pair_apart(&mut self, cells: &[u8; 2]) {
        self.end_segment();
        cells.iter().for_each(|&cell| self.push(Token::Cell(cell)));
        self.end_segment();
    }

    fn quote(&mut self, rest: &'a [u8]) -> usize {
        if let Some(before) = self.quote.take() {
            // Several cells in one string are a row of their own.
            if self.tokens.len() > before + 1 {
                self.end_segment();
            }
            return 1;
        }
        self.quote = Some(self.tokens.len());
        let Some(blanks) = idiom::quoted_blanks(rest) else { return 1 };
        self.push(if blanks.len() > 1 { Token::Marks(blanks) } else { Token::Cell(BLANK) });
        1 + blanks.len()
    }

    fn open(&mut self, rest: &[u8]) -> Result<usize> {
        self.end_segment();
        let named = std::mem::take(&mut self.named);
        if let Some(len) = idiom::not_a_list(rest) {
            return Ok(len);
        }
        if self.brackets.len() == MAX_DEPTH {
            return Err(Cause::TooDeep.at(self.line));
        }
        let outer = self.builder.style;
        let in_list = self.brackets.last_mut().is_some_and(|parent| {
            parent.has_brackets = true;
            !parent.named && !outer.keyed
        });
        let depth = outer.depth + 1;
        self.builder.style = Style { depth, bracket: rest[0], in_list, keyed: false, ..outer };
        let (line, first_run) = (self.line, self.builder.runs.all.len());
        self.brackets.push(Bracket { line, first_run, outer, named, ..Bracket::default() });
        Ok(1)
    }

    fn close(&mut self) {
        // With nothing to close, it ends a label such as "1)".
        let Some(open) = self.brackets.pop() else { return self.colon(b"") };
        self.end_segment();
        // FEN comes with words of its own.
        let kind = open.stands_for(self.builder.style).filter(|_| !self.builder.runs.has_fen);
        if let Some(kind) = kind {
            let at = self.placed(Token::Cell(BLANK));
            self.builder.style.label = open.outer.label;
            self.builder.push(kind, false, &at, &mut std::iter::empty());
        }
        if let [first, _, ..] = &mut self.builder.runs.all[open.first_run..] {
            first.edge = Edge::Opened;
            self.builder.edge = Edge::Closed;
        }
        self.builder.style = open.outer;
    }

    /// What comes before a colon is a label, or the row of a `{row: column}` entry.
    fn colon(&mut self, after: &[u8]) {
        if !self.brackets.is_empty() {
            let value = after.iter().take(4).find(|c| !b" >".contains(c));
            if value.is_some_and(u8::is_ascii_digit)
                && let Some(key) = self.tokens.pop_if(|at| at.token.is_number())
            {
                self.end_segment();
                return self.tokens.push(key);
            }
            self.builder.style.keyed = true;
        }
        let is_label = |at: &Placed| match at.token {
            Token::Cell(_) | Token::Square(..) => true,
            Token::Digits(digits) => digits.len() < 7,
            _ => false,
        };
        let label = self.tokens.iter().rev().take(3).take_while(|at| is_label(at)).count();
        if label < 3 {
            self.tokens.truncate(self.tokens.len() - label);
        }
        self.end_segment();
    }

    fn end_line(&mut self, line: &[u8]) {
        let is_mark = |at: &Placed| matches!(at.token, Token::Cell(cell) if cell < 2 || !at.token.is_number());
        let last_line = || self.tokens.iter().rev().take_while(|at| at.line == self.line);
        let wraps = last_line().all(|at| matches!(at.token, Token::Cell(_)))
            && (line.contains(&b',') || last_line().count() < 4 || !last_line().all(is_mark));
        if self.brackets.is_empty() || !wraps {
            self.end_segment();
        }
        // A bracket in a sentence does not swallow the lines below.
        let found = self.builder.runs.all.len();
        let in_prose = |open: &mut Bracket| open.words > 0 && open.first_run == found;
        if !self.builder.style.keyed
            && !self.builder.style.in_list
            && let Some(open) = self.brackets.pop_if(in_prose)
        {
            self.builder.style = open.outer;
        }
    }

    fn end_segment(&mut self) {
        self.builder.segment(&self.tokens);
        self.tokens.clear();
        self.semicolons = 0;
        self.quote = self.quote.map(|_| 0);
    }
}
