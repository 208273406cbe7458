//! Folds text to ASCII, so that later steps meet one spelling of each thing.
//! Lines keep their numbers.

use std::borrow::Cow;

use super::token::ELLIPSIS;

/// Stands for every letter or symbol that plays no part in a board.
const FOREIGN: u8 = b'w';

pub fn plain(text: &str) -> Cow<'_, [u8]> {
    if text.bytes().fold(true, |is_plain, c| is_plain & matches!(c, b' '..=b'~' | b'\n')) {
        return text.as_bytes().into();
    }
    let mut plain = Vec::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '\r' if chars.as_str().starts_with('\n') || chars.as_str().starts_with("\r\n") => {}
            // A terminal's colour code runs up to its first letter.
            '\x1B' => _ = chars.find(|&c| c.is_ascii_alphabetic() || c == '\n'),
            '\0' | '\x1A' | '\x7F' | '\u{AD}' | '\u{2060}' | '\u{FEFF}' => {}
            '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{FE00}'..='\u{FE0F}' => {}
            ' '..='~' | '\n' => plain.push(c as u8),
            _ => plain.push(fold(c)),
        }
    }
    plain.into()
}

fn fold(c: char) -> u8 {
    match c {
        '\r' | '\u{2028}' | '\u{2029}' => b'\n',
        '\0'..=' ' | '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => b' ',
        '♛' | '♕' | '♚' | '♔' | '👑' | '👸' => b'Q',
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' | '▢' | '◻' | '▫' | '⬜' | '░' => {
            b'.'
        }
        '■' | '◼' | '▪' | '⬛' | '█' | '▓' | '▒' => b'#',
        '●' | '★' | '◆' => b'@',
        '○' | '◯' => b'o',
        '×' | '✕' | '✖' | '❌' => b'x',
        '‐'..='―' | '−' => b'-',
        '…' | '⋯' | '⋮' => ELLIPSIS,
        '‘'..='‟' | '«' | '»' | '′' | '″' | '´' => b'"',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => b'|',
        // The other box-drawing characters only ever make rules.
        '─'..='╿' | '‾' | '¯' => b'=',
        '→' | '⇒' => b':',
        '、' => b',',
        // Full-width forms.
        '！'..='～' => (c as u32 - 0xFEE0) as u8,
        _ => FOREIGN,
    }
}
