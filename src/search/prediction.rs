//! A guess at where the next queen lands, and why it was right or wrong.

use serde::Serialize;

use super::snapshot::Snapshot;
use crate::{Conflict, Kind, Moment, Square};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Prediction {
    /// How many queens stood when the question was asked.
    pub depth: usize,
    /// Whether the row below them had no safe square at all, rather than none that was untried.
    pub was_blocked: bool,
    /// The square guessed and the verdict, if there was a guess and a queen landed.
    pub guess: Option<(Square, GuessVerdict)>,
    /// The attack on the square guessed, by a queen who stood when the question was asked.
    pub attack: Option<Conflict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum GuessVerdict {
    Right,
    /// In a row that the search had no need to go back to.
    TooHigh,
    /// Below the first empty row.
    TooLow,
    Attacked,
    AlreadyTried,
    NotLeftmost,
}

impl Prediction {
    pub(super) fn new(asked_at: &Moment, guess: Option<Square>, now: &Snapshot) -> Self {
        let depth = asked_at.board().len();
        let was_blocked = asked_at.attacks().free(now.size.full_row()) == 0;
        let landed = now.square.filter(|_| now.kind == Kind::Place);
        let Some((guess, landed)) = guess.zip(landed) else {
            return Self { depth, was_blocked, guess: None, attack: None };
        };
        let is_in_reach = (landed.row..=depth).contains(&guess.row);
        let above = asked_at.queens().take(if is_in_reach { guess.row } else { 0 });
        let attack = above.filter_map(|queen| Conflict::between(queen, guess)).last();
        let verdict = match attack {
            _ if guess == landed => GuessVerdict::Right,
            _ if guess.row < landed.row => GuessVerdict::TooHigh,
            _ if guess.row > depth => GuessVerdict::TooLow,
            Some(_) => GuessVerdict::Attacked,
            None if guess.row == landed.row && guess.col > landed.col => GuessVerdict::NotLeftmost,
            None => GuessVerdict::AlreadyTried,
        };
        Self { depth, was_blocked, guess: Some((guess, verdict)), attack }
    }
}
