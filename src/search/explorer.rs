//! Takes a move of the Backtracking view, and returns the frame that it leads to.

use std::task::{Poll, ready};

use super::frame::SearchFrame;
use super::listing::Listing;
use super::prediction::Prediction;
use super::recording::Recording;
use super::request::{Run, SearchMove as Move, SearchRequest, StepFacts, Target};
use super::seek::published_last_step;
use super::snapshot::Snapshot;
use super::tree::Tree;
use super::{Goal, Seek, Sizes};
use crate::fuel::Progress;
use crate::{Bug, Direction, Error, Fuel, Kind, Moment, Size};

/// Up to this n the whole search is sized within a second, so the page has a timeline of it.
pub const MAX_TIMELINE: usize = 14;
/// Up to this n the last step can be reached: in seconds, where n = 17 would take a minute.
pub const MAX_FINISHED: usize = 16;
/// The size of the right search's tree for n = 8. A larger tree is folded.
const MAX_WHOLE_TREE: usize = 2057;
/// The most steps that one move takes singly: about 2 ms, so that play keeps up with the screen.
const MAX_STRIDE: u32 = 100_000;
/// The timeline's marks are this fine: about one for each pixel of the slider.
const STRETCHES: u64 = 300;

/// The search of one n, by the right program or by one with a bug.
pub struct Explorer {
    size: Size,
    run: Run,
    sizes: Sizes,
    /// Where the last move ended, since the next will most likely start there.
    moment: Moment,
    buggy: Option<Recording>,
    /// The whole tree, where it is small enough to draw.
    pub tree: Option<Tree>,
}

/// What a move has done so far.
#[derive(Default)]
pub struct MoveInProgress {
    seek: Option<Seek>,
    /// Where it starts from, once that has been found.
    start: Option<Moment>,
    pub progress: Progress,
}

#[derive(Default)]
pub struct Marks {
    /// The timeline in equal stretches: the last step of each that holds a solution.
    pub steps: Vec<u64>,
    stretches_done: u64,
    seek: Option<Seek>,
    found: u64,
}

fn direction(forward: bool) -> Direction {
    if forward { Direction::Forward } else { Direction::Backward }
}

fn meets(moment: &Moment, listing: Listing, target: &Target) -> bool {
    let Some(square) = moment.square() else { return false };
    let refusal = listing.attack(moment.queens(), square).filter(|_| moment.kind() == Kind::Reject);
    target.is_met_by(&StepFacts {
        kind: moment.kind(),
        refused_by: refusal.map(|attack| attack.line),
        is_last_row: square.row + 1 == moment.size().get(),
    })
}

impl Explorer {
    pub fn new(size: Size, run: Run) -> Result<Self, Error> {
        let change = match run {
            Run::Whole => None,
            // The program with this bug takes the same steps.
            Run::ToFirstSolution => Some(Bug::FirstOnly),
            Run::Buggy(bug) => Some(bug),
        };
        let recording = Recording::new(size.get(), change);
        let drawn = recording.as_ref().ok().filter(|recording| recording.nodes() <= MAX_WHOLE_TREE);
        let tree = drawn.map(Tree::whole);
        let buggy = matches!(run, Run::Buggy(_)).then_some(recording).transpose()?;
        Ok(Self { size, run, sizes: Sizes::new(size), moment: Moment::start(size), buggy, tree })
    }

    /// Works for as long as the fuel lasts. Call it again with the same `work` to carry on.
    pub fn poll(
        &mut self,
        request: &SearchRequest,
        work: &mut MoveInProgress,
        fuel: &mut Fuel,
    ) -> Poll<Result<SearchFrame, Error>> {
        let now = match &self.buggy {
            Some(recording) => {
                recording.snapshot(recording.destination(request.from as usize, &request.to)?)
            }
            None => ready!(self.seek(request, work, fuel))?,
        };
        let mut frame = SearchFrame::new(&now, request.listing, self.tree.is_none());
        frame.is_fault =
            self.buggy.as_ref().is_some_and(|bug| bug.fault == Some(now.step as usize));
        frame.prediction = match (&request.to, &work.start) {
            (Move::Guess(guess), Some(start)) => Some(Prediction::new(start, Some(*guess), &now)),
            (Move::Placement(true), Some(start)) => Some(Prediction::new(start, None, &now)),
            _ => None,
        };
        Poll::Ready(Ok(frame))
    }

    /// Adds to the marks of a timeline that ends at step `last`, for as long as the fuel lasts.
    pub fn mark(&mut self, last: u64, marks: &mut Marks, fuel: &mut Fuel) -> Poll<()> {
        while marks.stretches_done < STRETCHES {
            let step = last * (marks.stretches_done + 1) / STRETCHES;
            let found = match &self.buggy {
                Some(recording) => {
                    let steps = recording.steps.iter().take(step as usize + 1);
                    fuel.burn(step / 16);
                    steps.filter(|step| step.solves()).count() as u64
                }
                None => {
                    let seek = marks.seek.get_or_insert_with(|| self.seek_to(Goal::Step(step)));
                    ready!(seek.poll(&mut self.sizes, fuel));
                    marks.seek.take().map_or(0, |seek| seek.moment().found())
                }
            };
            marks.steps.extend((found > marks.found).then_some(step));
            marks.found = found;
            marks.stretches_done += 1;
            if fuel.is_spent() {
                return Poll::Pending;
            }
        }
        Poll::Ready(())
    }

    fn seek(
        &mut self,
        request: &SearchRequest,
        work: &mut MoveInProgress,
        fuel: &mut Fuel,
    ) -> Poll<Result<Snapshot, Error>> {
        if work.start.is_none() {
            let is_absolute =
                matches!(request.to, Move::Step(_) | Move::Last | Move::Node(_) | Move::Board(_));
            if !is_absolute && (work.seek.is_some() || self.moment.step() != request.from) {
                let seek = work.seek.get_or_insert_with(|| self.seek_to(Goal::Step(request.from)));
                ready!(seek.poll(&mut self.sizes, fuel));
                self.moment = seek.moment().clone();
            }
            work.start = Some(self.moment.clone());
            work.seek = Some(self.seek_to(self.goal(request)?));
        }
        let seek = work.seek.as_mut().expect("the goal was set with the start");
        let goal = match request.to {
            Move::Step(step) => Some(step),
            Move::Last => self.published_last_step(),
            _ => None,
        };
        work.progress = Progress::count(seek.moment().step(), goal);
        ready!(seek.poll(&mut self.sizes, fuel));
        self.moment = seek.moment().clone();
        match request.to {
            Move::Step(step) => drop(Error::check("The step", step, 0, self.moment.step())?),
            // The seek stopped at the solution's last queen.
            Move::Board(_) => {
                *seek = self.seek_to(Goal::Step(self.moment.step() + 1));
                let _ = seek.poll(&mut self.sizes, &mut Fuel::new(u64::MAX));
            }
            _ => {}
        }
        Poll::Ready(Ok(Snapshot::from(&*seek)))
    }

    fn seek_to(&self, goal: Goal) -> Seek {
        match self.run {
            Run::ToFirstSolution => Seek::to_first_solution(self.size, goal),
            _ => Seek::new(self.size, goal),
        }
    }

    fn published_last_step(&self) -> Option<u64> {
        published_last_step(self.size).filter(|_| self.run == Run::Whole)
    }

    /// Moves that end nearby are walked; the seek then only finds the path to where they end.
    fn goal(&self, request: &SearchRequest) -> Result<Goal, Error> {
        let mut moment = self.moment.clone();
        match request.to {
            Move::Step(step) => {
                let last = self.published_last_step().unwrap_or(u64::MAX);
                return Error::check("The step", step, 0, last).map(Goal::Step);
            }
            Move::Board(board) if board.size() != self.size || !board.is_solution() => {
                return Err(Error::NotASolution);
            }
            Move::Board(board) => return Ok(Goal::Enter(board.columns().to_vec())),
            Move::Node(ref board) => return Ok(Goal::Enter(board.clone())),
            Move::Last => return Ok(Goal::Step(u64::MAX)),
            Move::Solution(forward) => return Ok(Goal::solution_from(&moment, direction(forward))),
            Move::Subtree(forward) => return Ok(Goal::skip_from(&moment, direction(forward))),
            Move::Here | Move::Fault => {}
            Move::Next(ref target) => {
                let is_over = |at: &Moment| self.run == Run::ToFirstSolution && at.found() > 0;
                while !is_over(&moment) && moment.advance(Direction::Forward) {
                    if meets(&moment, request.listing, target) {
                        return Ok(Goal::Step(moment.step()));
                    }
                }
                return Ok(Goal::Step(self.moment.step()));
            }
            Move::Backtrack(forward) => {
                moment.advance_to(direction(forward), |kind| kind == Kind::Remove);
            }
            Move::Placement(forward) => {
                moment.advance_to(direction(forward), |kind| {
                    matches!(kind, Kind::Place | Kind::Solution)
                });
            }
            Move::Guess(_) => {
                moment.advance_to(Direction::Forward, |kind| kind == Kind::Place);
            }
            Move::By { steps, coarse, pause } => {
                for _ in 0..steps.unsigned_abs().min(MAX_STRIDE) {
                    let moved = moment
                        .advance_to(direction(steps > 0), |kind| !coarse || kind != Kind::Reject);
                    if !moved || (pause && moment.kind() == Kind::Solution) {
                        break;
                    }
                }
            }
        }
        Ok(Goal::Step(moment.step()))
    }
}
