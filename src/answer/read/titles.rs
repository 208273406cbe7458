//! Learns the titles of the records from the records themselves, and finds one that has no board.

use std::collections::HashMap;

use super::denial::Denial;
use super::quantity::Quantity;
use super::statement::Statement;
use super::{ErrorKind, Paste};
use crate::answer::paste::{Place, Role};

/// A line that may be a title or a total.
pub struct Note {
    pub line: u32,
    /// How many boards start above it.
    pub gap: u32,
    pub quantities: Box<[(Quantity, u64)]>,
    pub is_title: bool,
    pub claims_solution: bool,
    pub announces_total: bool,
    pub speaks_of_boards: bool,
    pub denies: bool,
    /// A board stands on its line.
    pub has_board: bool,
    shape: Option<Box<[u8]>>,
    number: Option<u32>,
    names_solution: bool,
}

impl Note {
    pub fn of(
        statement: &Statement,
        line: u32,
        gap: usize,
        role: Role,
        places: &[Place],
    ) -> Option<Self> {
        // Within a board, a number labels a row.
        let is_inside = places[..gap].last().is_some_and(|above| above.last_line >= line);
        let starts_rows = |own: &Place| own.line == line && own.last_line > line && !own.is_in_list;
        let is_row =
            is_inside || places.get(gap).is_some_and(starts_rows) || role == Role::SecondPrinting;
        let is_label = |quantity| quantity == Quantity::Bare && (is_row || role == Role::Trace);
        // A line that reports a failure is a doubt already, and its numbers are the judge's.
        let is_aside = |quantity| match quantity {
            Quantity::OtherCount => statement.alarm.is_some() || role == Role::Trace,
            Quantity::LikelyTotal => statement.alarm.is_some(),
            _ => false,
        };
        let quantities =
            statement.quantities.iter().filter(|found| !is_label(found.0) && !is_aside(found.0));
        let note = Self {
            line,
            gap: gap as u32,
            quantities: quantities.copied().collect(),
            is_title: false,
            claims_solution: statement.claims_solution,
            announces_total: statement.announces_total,
            speaks_of_boards: statement.speaks_of_boards && statement.alarm.is_none(),
            denies: statement.denial != Denial::None,
            has_board: role < Role::Expected,
            shape: statement.shape.clone(),
            number: statement
                .number
                .filter(|_| {
                    !is_inside && !statement.quantities.iter().any(|found| is_label(found.0))
                })
                .and_then(|number| number.try_into().ok()),
            names_solution: statement.names_solution,
        };
        let says_something = note.names_solution || note.claims_solution;
        (says_something || note.number.is_some() || !note.quantities.is_empty()).then_some(note)
    }

    pub fn has(&self, quantity: Quantity) -> bool {
        self.quantities.iter().any(|found| found.0 == quantity)
    }

    /// A title's own number counts nothing, but the 92 of "Solution 1 of 92" does.
    pub fn sizes_and_counts(&self) -> impl Iterator<Item = (Quantity, u64)> {
        let skipped = usize::from(self.is_title && !self.has(Quantity::RecordNumber));
        self.quantities.iter().copied().skip(skipped)
    }

    /// Whether its first number would be a total, were it not a title.
    fn is_count(&self) -> bool {
        let first = self.quantities.first().map(|found| found.0);
        first.is_some_and(|first| (Quantity::Total..Quantity::OtherCount).contains(&first))
    }
}

/// How titles may number their records: above or below the board, from what, and by what step.
#[derive(Clone, Copy)]
struct Numbering {
    is_below: bool,
    first: u32,
    step: u32,
}

impl Numbering {
    /// A step of 0 is for "Found 1 solution", said of each.
    fn all() -> impl Iterator<Item = Self> {
        let ways =
            |is_below| [(1, 0), (0, 1), (1, 1)].map(|(first, step)| Self { is_below, first, step });
        [true, false].into_iter().flat_map(ways)
    }

    fn fits(self, note: &Note, boards: usize) -> bool {
        let record = note.gap.checked_sub(self.is_below.into());
        record.is_some_and(|record| {
            (record as usize) < boards && note.number == Some(self.first + record * self.step)
        })
    }
}

/// Marks the notes that are titles. Each of the `printings` of the boards may have its own.
pub fn find(notes: &mut [Note], paste: &mut Paste, printings: usize) {
    let mut by_shape: HashMap<_, Vec<&mut Note>> = HashMap::new();
    for note in notes {
        by_shape.entry((note.shape.take(), note.number.is_some())).or_default().push(note);
    }
    let boards = paste.len();
    for mut alike in by_shape.into_values() {
        let fitting =
            |numbering: &Numbering| gaps(alike.iter().filter(|note| numbering.fits(note, boards)));
        let numbering = Numbering::all().max_by_key(fitting).filter(|best| fitting(best) > 1);
        // The lines of a trace recur too, but many times between two boards.
        let is_one_to_a_board = gaps(alike.iter()) * 2 * printings > alike.len();
        let is_named = alike.iter().any(|note| note.has(Quantity::RecordNumber));
        let is_unnumbered = alike[0].number.is_none() && boards > 1 && gaps(alike.iter()) >= boards;
        if !is_named && !(is_one_to_a_board && (numbering.is_some() || is_unnumbered)) {
            continue;
        }
        // A count that does not go with the others is a total.
        alike
            .retain(|note| !note.is_count() || numbering.is_some_and(|way| way.fits(note, boards)));
        // So is a number in the opening lines, above the first true title.
        let first = numbering.and_then(|way| alike.iter().position(|note| way.fits(note, boards)));
        alike.drain(..first.filter(|_| !is_named).unwrap_or(0));
        alike.dedup_by_key(|note| {
            (note.gap, note.number.filter(|_| note.is_count()).ok_or(note.line))
        });
        for note in &mut alike {
            note.is_title = true;
            let role = &mut paste.roles[note.line as usize - 1];
            *role = Role::Title.min(*role);
        }
        if let Some(line) = title_without_board(&alike, paste, printings) {
            paste.doubt(ErrorKind::TitleWithoutBoard.at(line));
        }
    }
}

/// In how many different gaps between the boards the notes stand.
fn gaps<'a, 'b: 'a>(notes: impl Iterator<Item = &'a &'b mut Note>) -> usize {
    let mut last = None;
    notes.filter(|note| last.replace(note.gap) != Some(note.gap)).count()
}

fn title_without_board(titles: &[&mut Note], paste: &Paste, printings: usize) -> Option<u32> {
    let boards = paste.len();
    let last = titles.last()?;
    // Each printing counts its records again, and none may count past the last board.
    let numbers = titles.iter().filter_map(|title| title.number);
    let range = numbers.clone().max().unwrap_or(0) - numbers.min().unwrap_or(0);
    if titles.len() > boards * printings || titles.len() > boards && range as usize >= boards {
        let is_empty = |two: &&[&mut Note]| two[0].gap == two[1].gap && !two[0].has_board;
        let crowded = titles.windows(2).find(is_empty).map(|two| two[0].line);
        return crowded.or(Some(last.line));
    }
    // A title that the other records lack must be that of a board below it.
    let is_printed = |role: &Role| *role < Role::Trace;
    let is_past_all = |title: &Note| !paste.roles[title.line as usize - 1..].iter().any(is_printed);
    let is_beyond = last.number.is_some_and(|number| number as usize > boards);
    let is_count = last.number == Some(boards as u32);
    let is_few = titles.len() < boards;
    (is_few && (is_beyond || !is_count && is_past_all(last))).then_some(last.line)
}
