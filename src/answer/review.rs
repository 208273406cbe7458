//! A text as the Check view shows it: a summary, boards to step through, and its lines.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::causes::Cause;
use super::error::{AnswerError, ErrorKind};
use super::judge::{Judgement, Outcome, Status};
pub use super::naming::Counting;
use super::naming::Naming;
use super::numbers::grouped;
pub use super::paste::Role;
use super::read::{self, Context};
use super::{diagnosis, wording};
use crate::search::recording::first_fault;
use crate::{Bug, Conflict, Size, Square};

/// Up to this n, listing every missing solution takes a few milliseconds.
const ALL_MISSING_UP_TO: usize = 12;
/// How many are listed for a larger n.
const SOME_MISSING: usize = 100;
/// How many characters of a line are shown. A row of 32 boxed squares has 129.
const MAX_LINE_SHOWN: usize = 400;
/// The start of every so many lines is kept.
const INDEX_STEP: usize = 256;

/// A bug that reproduces the paste.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WatchableCause {
    pub bug: Bug,
    /// What the program does wrong, short enough to stand above a board on a phone.
    pub fault: String,
    pub remedy: String,
    /// The smallest n that shows it.
    pub n: usize,
    /// The step at which its search of that n parts from the right one.
    pub step: usize,
}

/// What is said of a text that was judged.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub n: usize,
    pub outcome: Outcome,
    /// The answer may be all that was asked for.
    pub is_success: bool,
    pub headline: String,
    pub notes: Vec<String>,
    pub reading: String,
    /// A few different lines that were skipped. `reading` says how many there are.
    pub skipped: Vec<ReadLine>,
    pub causes: Vec<WatchableCause>,
    /// A likely cause that has no search to watch.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub shown_cause: Option<String>,
    /// Other bugs may well give the same output.
    pub are_causes_examples: bool,
    pub counting: Counting,
    pub boards: usize,
    pub invalid: usize,
    pub repeated: usize,
    /// How many of the missing solutions are entries.
    pub missing: usize,
    /// The pasted boards, followed by the missing solutions.
    pub entries: usize,
    /// The entry to show first: the first pasted board that is wrong or, where a lone solution
    /// is not enough, the first that is missing.
    pub start: usize,
}

/// Why a text gets no verdict.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Refusal {
    pub message: String,
    /// The first and the last line in doubt.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub lines: Option<[u32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EntryKind {
    Correct,
    Invalid,
    Repeated,
    Missing,
}

/// A pasted board or a missing solution, with its caption.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Entry {
    pub index: usize,
    pub kind: EntryKind,
    pub queens: Vec<Square>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub conflict: Option<Conflict>,
    /// Its first and last line, if it was pasted.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub lines: Option<[u32; 2]>,
    pub lead: String,
    pub text: String,
}

/// A line of the text, and what it gave.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ReadLine {
    pub number: u32,
    pub text: String,
    /// It has none if the reading stopped at an error.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub role: Option<Role>,
    /// The indices of the first and the last board on it.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub boards: Option<[usize; 2]>,
    /// The worst of those boards.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub kind: Option<EntryKind>,
}

/// A text that was checked, kept so that its boards and lines can be looked at.
pub struct Review {
    text: String,
    judgement: Result<Judgement, AnswerError>,
    line_count: usize,
    /// Where lines 1, 1 + [`INDEX_STEP`] and so on start.
    line_index: Vec<usize>,
}

impl Review {
    /// Judges `text`, but for some of its lines, for the n that it shows or else for `page_size`.
    /// If that n `is_chosen` for this very text, only a stated n or a drawing overrules it.
    pub fn new(
        text: String,
        page_size: Size,
        is_chosen: bool,
        left_out: &[RangeInclusive<u32>],
    ) -> Self {
        let n = page_size.get();
        let context = Context { given: None, fallback: Some(n), left_out };
        let mut reading = read::read(&text, context);
        if is_chosen && reading.as_ref().is_ok_and(|paste| paste.n() != n && !paste.fixes_size()) {
            reading = read::read(&text, Context { given: Some(n), ..context });
        }
        let judgement = reading.and_then(|paste| {
            let max_missing = match paste.n() {
                _ if paste.is_total_alone() => 0,
                ..=ALL_MISSING_UP_TO => usize::MAX,
                _ => SOME_MISSING,
            };
            Ok(Judgement::new(paste, max_missing)?)
        });
        let mut line_index = Vec::new();
        let mut line_count = 0;
        for (index, line) in read::lines::split(&text).enumerate() {
            if index.is_multiple_of(INDEX_STEP) {
                line_index.push(line.as_ptr().addr() - text.as_ptr().addr());
            }
            line_count = if line.is_empty() { line_count } else { index + 1 };
        }
        Self { text, judgement, line_count, line_index }
    }

    /// How many lines there are, without the empty ones at the end.
    pub fn line_count(&self) -> usize {
        self.line_count
    }

    pub fn verdict(&self) -> Result<Verdict, Refusal> {
        let judgement = self.judgement.as_ref().map_err(|error| self.refusal(error))?;
        if let Some(doubt) = judgement.doubt() {
            return Err(self.refusal(&doubt));
        }
        let paste = &judgement.paste;
        let headline = wording::headline(judgement);
        let details = wording::verdict(judgement, naming(judgement));
        // Its first words would repeat the headline.
        let details = details.strip_prefix(&format!("{}: ", wording::COMPLETE)).unwrap_or(&details);
        let mut notes = vec![wording::capitalised(details)];
        let mut causes = Vec::new();
        // One solution is an answer, and has no bug to look for.
        if !judgement.is_success() {
            notes.extend(diagnosis::advice(judgement, naming(judgement)));
            causes.extend(judgement.causes.matches.iter().copied().map(watchable));
        }
        let mut reading = vec![wording::reading(paste)];
        reading.extend(paste.remarks.iter().copied().map(wording::remark));
        reading.extend(wording::skipped(paste));
        let is_wrong = |&status: &Status| status != Status::Correct;
        let lacks_others = judgement.outcome() == Outcome::One && !judgement.is_success();
        let skipped = paste
            .notable_lines
            .iter()
            .flat_map(|&number| self.lines(number as usize - 1..number as usize));
        Ok(Verdict {
            n: paste.n(),
            outcome: judgement.outcome(),
            is_success: judgement.is_success(),
            headline,
            notes,
            reading: reading.join("; "),
            skipped: skipped.collect(),
            causes,
            shown_cause: diagnosis::shown_cause(judgement).map(String::from),
            are_causes_examples: diagnosis::are_causes_examples(judgement),
            counting: paste.counting,
            boards: paste.len(),
            invalid: judgement.invalid,
            repeated: judgement.repeated,
            missing: judgement.missing.len(),
            entries: paste.len() + judgement.missing.len(),
            start: judgement
                .statuses
                .iter()
                .position(is_wrong)
                .unwrap_or(usize::from(lacks_others)),
        })
    }

    fn refusal(&self, error: &AnswerError) -> Refusal {
        let message = error.clone().with_encoding_of(&self.text).to_string();
        // It takes another n, and not a line less.
        let is_wrong_size = matches!(error.kind(), ErrorKind::WrongSize { .. });
        Refusal { message, lines: error.lines().filter(|_| !is_wrong_size) }
    }

    /// The entry at `index` or, given a kind, the next of that kind after it, wrapping round.
    pub fn entry(&self, index: usize, kind: Option<EntryKind>) -> Option<Entry> {
        let judgement = self.judgement.as_ref().ok()?;
        let len = judgement.paste.len() + judgement.missing.len();
        let index = match kind {
            None => Some(index).filter(|&index| index < len)?,
            Some(kind) => {
                let next = index.saturating_add(1).min(len);
                (next..len).chain(0..next).find(|&index| kind_at(judgement, index) == kind)?
            }
        };
        Some(match judgement.statuses.get(index) {
            Some(&status) => pasted_entry(judgement, index, status),
            None => missing_entry(judgement, index),
        })
    }

    /// Some of the lines, by their indices from 0.
    pub fn lines(&self, indices: Range<usize>) -> Vec<ReadLine> {
        let Some(&start) = self.line_index.get(indices.start / INDEX_STEP) else {
            return Vec::new();
        };
        let texts = read::lines::split(&self.text[start..]).skip(indices.start % INDEX_STEP);
        let indices = indices.start..indices.end.min(self.line_count);
        indices.zip(texts).map(|(index, text)| self.line(index as u32 + 1, text)).collect()
    }

    fn line(&self, number: u32, text: &str) -> ReadLine {
        let text = match text.char_indices().nth(MAX_LINE_SHOWN) {
            Some((end, _)) => format!("{} …", &text[..end]),
            None => text.into(),
        };
        let mut line = ReadLine { number, text, role: None, boards: None, kind: None };
        let Ok(judgement) = &self.judgement else { return line };
        let paste = &judgement.paste;
        line.role = paste.roles.get(number as usize - 1).copied();
        let first = paste.places.partition_point(|place| place.last_line < number);
        let end = paste.places.partition_point(|place| place.line <= number);
        if first < end && line.role == Some(Role::Board) {
            let mut kinds = (first..end).map(|index| kind_at(judgement, index));
            line.kind = kinds.find(|&kind| kind != EntryKind::Correct).or(Some(EntryKind::Correct));
            line.boards = Some([first, end - 1]);
        }
        line
    }
}

/// Squares are named as the paste names them.
fn naming(judgement: &Judgement) -> Naming {
    Naming { counting: judgement.paste.counting, n: judgement.paste.n() }
}

fn watchable(cause: Cause) -> WatchableCause {
    let (bug, n) = (cause.bug, cause.bug.smallest_n());
    let [fault, remedy] = diagnosis::cause(cause);
    let (fault, remedy) = (format!("{fault}."), wording::capitalised(remedy));
    WatchableCause { bug, fault, remedy, n, step: first_fault(n, bug) }
}

fn kind_at(judgement: &Judgement, index: usize) -> EntryKind {
    match judgement.statuses.get(index) {
        Some(Status::Correct) => EntryKind::Correct,
        Some(Status::Invalid) => EntryKind::Invalid,
        Some(Status::Repeated { .. }) => EntryKind::Repeated,
        None => EntryKind::Missing,
    }
}

fn pasted_entry(judgement: &Judgement, index: usize, status: Status) -> Entry {
    let paste = &judgement.paste;
    let (board, place) = (paste.board(index), paste.places[index]);
    let text = match status {
        Status::Correct => "Correct: no two queens attack each other.".into(),
        Status::Invalid => wording::reason(&board, naming(judgement)),
        Status::Repeated { first } => {
            let line = paste.places[first as usize].line;
            format!("It repeats board {}, from line {line}.", grouped(u64::from(first) + 1))
        }
    };
    let [number, boards] = [index + 1, paste.len()].map(|number| grouped(number as u64));
    Entry {
        index,
        kind: kind_at(judgement, index),
        queens: board.queens(),
        conflict: board.conflict(),
        lines: Some([place.line, place.last_line]),
        lead: format!("Board {number} of {boards}, line {}.", place.line),
        text,
    }
}

fn missing_entry(judgement: &Judgement, index: usize) -> Entry {
    let place = index - judgement.paste.len();
    let of = judgement.missing_count().map_or(String::new(), |all| format!(" of {}", grouped(all)));
    Entry {
        index,
        kind: EntryKind::Missing,
        queens: judgement.missing[place].queens().collect(),
        conflict: None,
        lines: None,
        lead: format!("Missing solution {}{of}.", grouped(place as u64 + 1)),
        text: "This is a solution, but it is not in the output.".into(),
    }
}
