//! Takes a move of the Solutions view, chooses the way to get there, and returns the frame.
//!
//! Up to n = 16 an [`Index`] numbers every solution. Above that, and while the index is being
//! built, a [`Window`] holds the solutions near the current one, and a number is known only by
//! counting from an end or from a [`Jump`].

use std::ops::Range;
use std::task::{Poll, ready};

use super::frame::{
    CurrentSolution, GalleryPage, Image, SolutionsFrame, SolutionsMove as Move, SolutionsRequest,
    Totals,
};
use super::window::Window;
use super::{IndexBuilder, Jump};
use crate::Direction::{Backward, Forward};
use crate::completion::CompletionFinder;
use crate::fuel::Progress;
use crate::{
    Among, Board, Direction, Error, Fuel, Index, Position, Size, Square, Symmetry, published,
};

/// Up to this n the index takes a few milliseconds, so even the first board waits for it.
const INDEXED_AT_ONCE: usize = 12;
/// Nearer than this, walking from the current solution beats jumping from an end.
const WALKING_DISTANCE: u64 = 200_000;

type Found = Poll<Result<Option<Board>, Error>>;

pub struct SolutionFinder {
    size: Size,
    index: Option<Index>,
    builder: Option<IndexBuilder>,
    /// By [`Among`].
    windows: [Window; 2],
    /// The jump under way, and the number that it leads to.
    jump: Option<(u64, Jump)>,
    /// The last solution shown with a number, so that a look at its class does not lose it.
    last_numbered: Option<(Board, u64)>,
    /// The page last read from the index.
    page: Option<(Among, Range<i64>, GalleryPage)>,
    /// How far the move in hand has come.
    pub progress: Progress,
}

impl SolutionFinder {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            index: None,
            builder: IndexBuilder::new(size.get()).ok(),
            windows: [Among::All, Among::Fundamental].map(|a| Window::from_end(size, a, Forward)),
            jump: None,
            last_numbered: None,
            page: None,
            progress: Progress::default(),
        }
    }

    /// Works for as long as the fuel lasts. Call it again with the same request to carry on.
    pub fn poll(
        &mut self,
        request: &SolutionsRequest,
        fuel: &mut Fuel,
    ) -> Poll<Result<SolutionsFrame, Error>> {
        if request.board.is_some_and(|board| board.size() != self.size || !board.is_solution()) {
            return Poll::Ready(Err(Error::NotASolution));
        }
        let among = if request.distinct { Among::Fundamental } else { Among::All };
        let is_local =
            matches!(request.to, Move::Here | Move::First | Move::Number(1) | Move::By(_));
        if !is_local || request.distinct || self.size.get() <= INDEXED_AT_ONCE {
            ready!(self.build_index(fuel))?;
        }
        self.progress = Progress::default();
        self.last_numbered = request.board.zip(request.number).or(self.last_numbered);
        let board = match &self.index {
            Some(index) => self.find_in_index(index, request, among)?,
            None => ready!(self.find_in_window(request, among, fuel))?,
        };
        Poll::Ready(Ok(self.frame(board, among)))
    }

    fn build_index(&mut self, fuel: &mut Fuel) -> Poll<Result<(), Error>> {
        if let Some(builder) = &mut self.builder {
            self.progress = Progress::fraction(builder.progress());
            self.index = Some(ready!(builder.poll(fuel))?);
            self.builder = None;
        }
        Poll::Ready(Ok(()))
    }

    fn find_in_index(
        &self,
        index: &Index,
        request: &SolutionsRequest,
        among: Among,
    ) -> Result<Option<Board>, Error> {
        let numbered = |number: u64, among| match index.total(among) {
            0 if number == 1 => Ok(None),
            0 => Err(Error::NoSolution { n: self.size.get() }),
            total => {
                Error::check("The solution’s number", number, 1, total)?;
                index.board_at(number - 1, among).map(Some)
            }
        };
        let total = index.total(among) as i64;
        let here = || index.index_of(&representative(request.board?, among), among);
        let place = match request.to {
            Move::Here | Move::More if request.board.is_some() => return Ok(request.board),
            Move::Number(number) => return numbered(number, Among::All),
            Move::DistinctNumber(number) => return numbered(number.into(), Among::Fundamental),
            Move::Here | Move::More | Move::First => 0,
            Move::Last => total - 1,
            Move::By(steps) => here().map_or(0, |here| here as i64 + i64::from(steps)),
            Move::Random(seed) => (seed * total as f64) as i64,
        };
        numbered(place.min(total - 1).max(0) as u64 + 1, among)
    }

    fn find_in_window(
        &mut self,
        request: &SolutionsRequest,
        among: Among,
        fuel: &mut Fuel,
    ) -> Found {
        let board = match (request.to, request.board) {
            (Move::Number(1) | Move::First, _) => return self.end(Forward, fuel).map(Ok),
            (Move::Last, _) => return self.end(Backward, fuel).map(Ok),
            (Move::Number(number), _) => return self.numbered(number, fuel),
            (Move::Random(seed), _) => {
                return Poll::Ready(Ok(Some(representative(self.random(seed), among))));
            }
            (Move::DistinctNumber(_), _) => return Poll::Ready(Err(Error::NotNumbered)),
            (_, None) => return self.end(Forward, fuel).map(Ok),
            (_, Some(board)) => board,
        };
        let here = self.place_in_window(board, among);
        let goal = match request.to {
            Move::By(steps) => here + i64::from(steps).clamp(-self.page_size(), self.page_size()),
            Move::More => return self.fill(here, among, fuel).map(|()| Ok(Some(board))),
            _ => return Poll::Ready(Ok(Some(board))),
        };
        self.windows[among as usize].reach(goal, fuel).map(Ok)
    }

    /// The solution from which this direction starts.
    fn end(&mut self, direction: Direction, fuel: &mut Fuel) -> Poll<Option<Board>> {
        let window = &mut self.windows[Among::All as usize];
        if !window.has_end(direction.opposite()) {
            *window = Window::from_end(self.size, Among::All, direction);
        }
        let Range { start, end } = window.places();
        window.reach(if direction == Forward { start } else { end - 1 }, fuel)
    }

    fn numbered(&mut self, number: u64, fuel: &mut Fuel) -> Found {
        let total = published::solutions(self.size);
        Error::check("The solution’s number", number, 1, total.unwrap_or(i64::MAX as u64))?;
        let window = &mut self.windows[Among::All as usize];
        let edge = window.places().start;
        let place = window.place_of_number(number);
        if let Some(place) = place.filter(|place| place.abs_diff(edge) < WALKING_DISTANCE) {
            let passed = window.number_at(edge).filter(|_| place > edge);
            self.progress = Progress::count(passed.unwrap_or(0), passed.map(|_| number - 1));
            return window.reach(place, fuel).map(Ok);
        }
        self.jump.take_if(|(goal, _)| *goal != number);
        let (_, jump) = self.jump.get_or_insert_with(|| (number, Jump::new(self.size, number - 1)));
        self.progress = jump.progress();
        let found = ready!(jump.poll(fuel));
        self.jump = None;
        let board = found?;
        self.last_numbered = Some((board, number));
        Poll::Ready(Ok(Some(board)))
    }

    /// A random number could be years of search away. Completing four random queens is instant.
    fn random(&self, seed: f64) -> Board {
        let mut state = seed.to_bits();
        let mut coordinate = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 40) as usize % self.size.get()
        };
        loop {
            let queens = (0..4).map(|_| Square::new(coordinate(), coordinate()));
            let position = queens.fold(Position::empty(self.size), Position::with);
            if let Poll::Ready(Some(board)) =
                CompletionFinder::new(position).poll(&mut Fuel::new(1))
            {
                return board;
            }
        }
    }

    /// Grows the window round `here`, and is ready as soon as there is something new to show.
    fn fill(&mut self, here: i64, among: Among, fuel: &mut Fuel) -> Poll<()> {
        let mut news = Poll::Pending;
        while let Some(direction) = self.unfilled_side(here, among) {
            if self.windows[among as usize].grow(direction, fuel).is_pending() {
                return news;
            }
            news = Poll::Ready(());
        }
        Poll::Ready(())
    }

    /// The window is full when it covers the pages before and after the current one.
    /// The next solutions come first, since most steps go forward.
    fn unfilled_side(&self, here: i64, among: Among) -> Option<Direction> {
        let window = &self.windows[among as usize];
        let wanted = [
            (Forward, here + self.page_size()),
            (Backward, self.page_in_window(here, among, -1).start),
            (Forward, self.page_in_window(here, among, 1).end - 1),
        ];
        let lacks = |&(side, place): &_| !window.has_end(side) && window.get(place).is_none();
        wanted.into_iter().find(lacks).map(|(side, _)| side)
    }

    fn place_in_window(&mut self, board: Board, among: Among) -> i64 {
        let board = representative(board, among);
        let number = self.number_of(&board);
        self.windows[among as usize].go_to(board, number)
    }

    fn page_size(&self) -> i64 {
        match self.size.get() {
            ..=8 => 96,
            9..=12 => 40,
            _ => 24,
        }
    }

    /// Where the page starts that is `pages` away from `place`, if one starts at `origin`.
    fn page_start(&self, place: i64, origin: i64, pages: i32) -> i64 {
        let size = self.page_size();
        place - (place - origin).rem_euclid(size) + size * i64::from(pages)
    }

    fn page_in_window(&self, here: i64, among: Among, pages: i32) -> Range<i64> {
        let origin = self.windows[among as usize].place_of_number(1).unwrap_or(0);
        let start = self.page_start(here, origin, pages);
        start..start + self.page_size()
    }

    fn number_of(&self, board: &Board) -> Option<u64> {
        if let Some(index) = &self.index {
            return Some(index.index_of(board, Among::All)? + 1);
        }
        let window = &self.windows[Among::All as usize];
        window.place_of(board).and_then(|place| window.number_at(place)).or_else(|| {
            let (known, number) = self.last_numbered?;
            if Symmetry::Mirror.apply(&known) == *board {
                return Some(published::solutions(self.size)? + 1 - number);
            }
            (known == *board).then_some(number)
        })
    }

    fn frame(&mut self, board: Option<Board>, among: Among) -> SolutionsFrame {
        let totals = |index: &Index| Totals {
            all: index.total(Among::All),
            distinct: index.total(Among::Fundamental),
        };
        let (gallery, settled) = match board {
            None => (GalleryPage::default(), true),
            Some(board) if self.index.is_some() => (self.page_from_index(board, among), true),
            Some(board) => {
                let here = self.place_in_window(board, among);
                let is_full = self.unfilled_side(here, among).is_none();
                (self.page_from_window(here, among), is_full && self.builder.is_none())
            }
        };
        let shown = board.map(|board| representative(board, among));
        SolutionsFrame {
            current: board.map(|board| self.describe(board)),
            counted: self.index.as_ref().map(totals),
            published_total: published::solutions(self.size).map(u128::from),
            is_first: !gallery.has_earlier && gallery.boards.first().is_none_or(|b| *b == shown),
            is_last: !gallery.has_later && gallery.boards.last().is_none_or(|b| *b == shown),
            gallery,
            settled,
        }
    }

    fn describe(&self, board: Board) -> CurrentSolution {
        let fundamental = board.fundamental();
        let mut images: Vec<Image> = Vec::new();
        for symmetry in Symmetry::ALL {
            let board = symmetry.apply(&fundamental);
            let is_repeat = images.iter().any(|image| image.board == board);
            let number = self.number_of(&board).map(u128::from);
            images.push(Image { symmetry, board, number, is_repeat });
        }
        let class_index = |index: &Index| index.index_of(&fundamental, Among::Fundamental);
        CurrentSolution {
            board,
            rows: board.rows(),
            number: images.iter().find(|image| image.board == board).and_then(|image| image.number),
            class_number: self.index.as_ref().and_then(class_index).map(|index| index + 1),
            class_size: images.iter().filter(|image| !image.is_repeat).count(),
            images,
        }
    }

    fn page_from_index(&mut self, board: Board, among: Among) -> GalleryPage {
        let Some(index) = &self.index else { return GalleryPage::default() };
        let here = index.index_of(&representative(board, among), among).unwrap_or(0);
        let (start, total) = (self.page_start(here as i64, 0, 0), index.total(among) as i64);
        let places = start..total.min(start + self.page_size());
        let capacity = self.page_size() as usize;
        self.page.take_if(|(kind, kept, _)| (*kind, &*kept) != (among, &places));
        let (_, _, page) = self.page.get_or_insert_with(|| {
            let boards: Vec<_> =
                places.clone().map(|i| index.board_at(i as u64, among).ok()).collect();
            let is_every_class = among == Among::Fundamental && places == (0..total);
            let page = GalleryPage {
                classes: if is_every_class { classes_by_size(&boards) } else { Vec::new() },
                boards,
                first_number: Some(start as u128 + 1),
                capacity,
                has_earlier: start > 0,
                has_later: places.end < total,
            };
            (among, places, page)
        });
        page.clone()
    }

    fn page_from_window(&self, here: i64, among: Among) -> GalleryPage {
        let window = &self.windows[among as usize];
        let (page, known) = (self.page_in_window(here, among, 0), window.places());
        let has_earlier = !window.has_end(Backward) || known.start < page.start;
        let has_later = !window.has_end(Forward) || known.end > page.end;
        let start = if has_earlier { page.start } else { known.start };
        let end = if has_later { page.end } else { known.end };
        GalleryPage {
            boards: (start..end).map(|place| window.get(place)).collect(),
            first_number: window.number_at(start).map(u128::from),
            capacity: self.page_size() as usize,
            has_earlier,
            has_later,
            classes: Vec::new(),
        }
    }
}

/// The board that stands for this one among these solutions.
fn representative(board: Board, among: Among) -> Board {
    if among == Among::All { board } else { board.fundamental() }
}

/// Pairs of a number of classes and the size that they have.
fn classes_by_size(boards: &[Option<Board>]) -> Vec<(usize, usize)> {
    let with = |size| boards.iter().flatten().filter(|board| board.class().len() == size).count();
    [8, 4, 2, 1]
        .into_iter()
        .map(|size| (with(size), size))
        .filter(|&(count, _)| count > 0)
        .collect()
}
