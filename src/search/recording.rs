//! Every step of a small search. A program with a bug cannot be run backwards or
//! skipped through by subtree sizes, so it is run once and its steps are kept.

use std::ops::ControlFlow;

use super::listing::TESTS;
use super::output::Flaw;
use super::request::{SearchMove as Move, StepFacts};
use super::snapshot::{Level, Snapshot};
use super::{Branch, Subtree};
use crate::attacks::bits;
use crate::bug::{Event, Program};
use crate::{Bug, Error, Kind, Line, Size, Square};

/// The largest n that is recorded. Its longest run has under a million steps.
pub const MAX_RECORDED: usize = 8;

/// `row` is the level of the call that took the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub kind: Kind,
    pub row: u8,
    pub col: u8,
    pub refused_by: Option<Line>,
    /// What is wrong with the board that it saved.
    pub flaw: Option<Flaw>,
}

impl Step {
    fn new(kind: Kind, row: usize, col: usize) -> Self {
        Self { kind, row: row as u8, col: col as u8, refused_by: None, flaw: None }
    }

    fn refusal(program: &Program, row: usize, col: usize) -> Self {
        let test = program.refused(row).iter().position(|mask| mask >> col & 1 == 1);
        Self { refused_by: test.map(|test| TESTS[test]), ..Self::new(Kind::Reject, row, col) }
    }

    /// Whether it saved a board that is a solution.
    pub fn solves(self) -> bool {
        self.kind == Kind::Solution && self.flaw.is_none()
    }

    fn square(self) -> Option<Square> {
        let has_square = !matches!(self.kind, Kind::Start | Kind::Solution);
        has_square.then(|| Square::new(self.row.into(), self.col.into()))
    }

    /// How many queens stand after it.
    fn depth(self) -> u8 {
        self.row + u8::from(self.kind == Kind::Place)
    }
}

pub(super) struct Recording {
    pub size: Size,
    pub steps: Vec<Step>,
    /// The first step at which the bug changes the search, if it does.
    pub fault: Option<usize>,
    bug: Option<Bug>,
    start: Program,
}

/// The first step at which this bug changes the search of a small board; 0 if it does not.
pub fn first_fault(n: usize, bug: Bug) -> usize {
    Recording::new(n, Some(bug)).ok().and_then(|recording| recording.fault).unwrap_or(0)
}

impl Recording {
    pub fn new(n: usize, bug: Option<Bug>) -> Result<Self, Error> {
        let size = Size::at_most(n, MAX_RECORDED)?;
        let start = Program::new(n, bug)?;
        let mut steps = vec![Step::new(Kind::Start, 0, 0)];
        start.clone().run(|program, event| {
            match event {
                Event::Refuse { row, columns } => {
                    steps.extend(bits(columns).map(|col| Step::refusal(program, row, col)));
                }
                Event::Place(Square { row, col }) => steps.push(Step::new(Kind::Place, row, col)),
                Event::Remove(Square { row, col }) => steps.push(Step::new(Kind::Remove, row, col)),
                Event::Solution => {
                    let flaw = Flaw::of(program.queens(), size);
                    steps.push(Step { flaw, ..Step::new(Kind::Solution, program.base_row(), 0) });
                }
            }
            ControlFlow::Continue(())
        });
        let mut recording = Self { size, steps, fault: None, bug, start };
        if let Some(bug) = bug {
            recording.fault = recording.first_difference(bug, &Self::new(n, None)?);
        }
        Ok(recording)
    }

    fn first_difference(&self, bug: Bug, right: &Self) -> Option<usize> {
        let first = |kind| self.steps.iter().position(|step| step.kind == kind);
        match bug {
            // These two take the right steps, and spoil only their lists.
            Bug::QueenLeft => first(Kind::Remove),
            Bug::NotCopied => first(Kind::Solution).map(|step| step + 1),
            _ => {
                let mut pairs = self.steps.iter().zip(&right.steps);
                let differs = pairs.position(|(a, b)| (a.kind, a.square()) != (b.kind, b.square()));
                differs.or((self.steps.len() < right.steps.len()).then_some(self.last()))
            }
        }
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn nodes(&self) -> usize {
        1 + self.steps.iter().filter(|step| step.kind == Kind::Place).count()
    }

    /// The step that a move from step `from` leads to.
    pub fn destination(&self, from: usize, to: &Move) -> Result<usize, Error> {
        let from = from.min(self.last());
        let next = |from: usize, forward, wanted: &dyn Fn(Step) -> bool| {
            let is_wanted = |&i: &usize| wanted(self.steps[i]);
            match forward {
                true => (from + 1..self.steps.len()).find(is_wanted).unwrap_or(self.last()),
                false => (0..from).rfind(is_wanted).unwrap_or(0),
            }
        };
        let here = self.steps[from];
        Ok(match *to {
            Move::Step(step) => Error::check("The step", step, 0, self.last() as u64)? as usize,
            Move::Here => from,
            Move::Last => self.last(),
            Move::Next(ref target) => {
                let runs_it = |&i: &usize| {
                    let Step { kind, row, refused_by, .. } = self.steps[i];
                    let is_last_row = usize::from(row) + 1 == self.start.base_row();
                    target.is_met_by(&StepFacts { kind, refused_by, is_last_row })
                };
                (from + 1..self.steps.len()).find(runs_it).unwrap_or(from)
            }
            Move::Fault => self.fault.unwrap_or(0),
            Move::Node(ref board) => self.placement_of(board).unwrap_or(from),
            Move::Board(board) => {
                self.placement_of(board.columns()).ok_or(Error::NotASolution)? + 1
            }
            Move::Solution(forward) => next(from, forward, &|step| step.kind == Kind::Solution),
            Move::Backtrack(forward) => next(from, forward, &|step| step.kind == Kind::Remove),
            Move::Guess(_) => next(from, true, &|step| step.kind == Kind::Place),
            Move::Placement(forward) => {
                next(from, forward, &|step| matches!(step.kind, Kind::Place | Kind::Solution))
            }
            Move::Subtree(true) => next(from, true, &|step| step.depth() < here.depth()),
            Move::Subtree(false) => {
                let depth = here.row + u8::from(here.kind == Kind::Remove);
                next(from, false, &|step| step.kind == Kind::Place && step.depth() == depth)
            }
            Move::By { steps, coarse, pause } => {
                let mut at = from;
                for _ in 0..steps.unsigned_abs().min(self.last() as u32) {
                    at = next(at, steps > 0, &|step| !coarse || step.kind != Kind::Reject);
                    if pause && self.steps[at].kind == Kind::Solution {
                        break;
                    }
                }
                at
            }
        })
    }

    fn placement_of(&self, board: &[u8]) -> Option<usize> {
        let mut path = Vec::new();
        self.steps.iter().position(|step| {
            path.truncate(step.row.into());
            path.extend((step.kind == Kind::Place).then_some(step.col));
            path == board
        })
    }

    /// Replays the steps up to and including this one.
    pub fn snapshot(&self, step: usize) -> Snapshot {
        let mut program = self.start.clone();
        let (mut board, mut levels) = (Vec::new(), vec![Level::default()]);
        let (mut tested, mut placed, mut found, mut solved) = (0, 0, 0, 0);
        // For each queen standing, the totals before she was placed.
        let mut totals_before = Vec::new();
        let mut returned = Level::default();
        let mut ever_placed = [0; MAX_RECORDED];
        for &Step { kind, row, col, flaw, .. } in &self.steps[..=step] {
            let square = Square::new(row.into(), col.into());
            tested += u64::from(matches!(kind, Kind::Place | Kind::Reject));
            match kind {
                Kind::Start => {}
                Kind::Solution => {
                    found += 1;
                    solved += u64::from(flaw.is_none());
                }
                Kind::Reject => levels[square.row].refused |= 1 << col,
                Kind::Place => {
                    program.apply(Event::Place(square));
                    levels[square.row].branches.push(Branch { col: square.col, finished: None });
                    levels.push(Level::default());
                    totals_before.push((placed, solved));
                    board.push(col);
                    placed += 1;
                    ever_placed[square.row] |= 1 << col;
                }
                Kind::Remove => {
                    program.apply(Event::Remove(square));
                    let below = |(nodes, solutions)| Subtree {
                        nodes: placed - nodes,
                        solutions: solved - solutions,
                    };
                    returned = levels.pop().unwrap_or_default();
                    board.pop();
                    if let Some(branch) = levels[square.row].branches.last_mut() {
                        branch.finished = totals_before.pop().map(below);
                    }
                }
            }
        }
        let left_behind = (0..MAX_RECORDED)
            .filter(|_| self.bug == Some(Bug::QueenLeft))
            .flat_map(|row| bits(ever_placed[row]).map(move |col| Square::new(row, col)))
            .filter(|square| board.get(square.row) != Some(&(square.col as u8)))
            .collect();
        // What is saved without a copy is the list as it now is.
        let are_all_spoilt =
            self.bug == Some(Bug::NotCopied) && Flaw::of(program.queens(), self.size).is_some();
        Snapshot {
            size: self.size,
            step: step as u64,
            kind: self.steps[step].kind,
            square: self.steps[step].square(),
            board,
            tested,
            placed,
            found,
            is_last: step == self.last(),
            levels,
            returned,
            buggy: Some(program),
            base_row: self.start.base_row(),
            refused_by: self.steps[step].refused_by,
            flaw: self.steps[step].flaw,
            wrong: if are_all_spoilt { found } else { found - solved },
            left_behind,
        }
    }
}
