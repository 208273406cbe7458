//! Picks the skipped lines that a verdict shows. A total in unknown words should be among them.

use super::{Paste, lines};
use crate::answer::paste::Role;

/// More would push the rest of a verdict off the screen.
const MAX_SHOWN: usize = 4;

/// What speaks against showing a line, the most telling first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Dullness {
    /// 0 for words with a number, 1 for either alone, and 2 for a rule or a bracket.
    lacks: usize,
    /// Prompts and banners stand there, and most totals do not.
    is_above_last_board: bool,
}

/// The numbers of a few different lines of `text`, the likeliest to matter first.
pub fn notable(text: &str, paste: &Paste) -> Vec<u32> {
    let Some(last) = paste.roles.iter().rposition(|&role| role == Role::Skipped) else {
        return Vec::new();
    };
    let end_of_boards = paste.places.last().map_or(0, |place| place.last_line);
    let all = (1..).zip(lines::split(text)).zip(&paste.roles[..=last]);
    let mut kept: Vec<(Dullness, u32, &str)> = Vec::new();
    for ((number, line), _) in all.filter(|(_, role)| **role == Role::Skipped) {
        let has = [line.contains(char::is_alphabetic), line.contains(char::is_numeric)];
        let lacks = has.into_iter().filter(|has| !has).count();
        let dullness = Dullness { lacks, is_above_last_board: number < end_of_boards };
        let place = kept.partition_point(|other| other.0 <= dullness);
        if place < MAX_SHOWN && !kept[..place].iter().any(|other| are_alike(other.2, line)) {
            kept.retain(|other| !are_alike(other.2, line));
            kept.insert(place, (dullness, number, line));
            kept.truncate(MAX_SHOWN);
        }
    }
    kept.into_iter().map(|(_, number, _)| number).collect()
}

/// "Took 3 ms" and "Took 12 ms" come from one `print`, and one of them is enough.
fn are_alike(a: &str, b: &str) -> bool {
    let is_kept = |c: &char| !c.is_numeric() && !c.is_whitespace();
    a.chars().filter(is_kept).eq(b.chars().filter(is_kept))
}
