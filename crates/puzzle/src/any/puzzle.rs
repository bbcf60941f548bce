use std::{fmt, marker::PhantomData, ops::RangeInclusive};

use lockstep_grid::{
    Alphabet, AnyCell, BoardError, Cause, Diagnostic, Grid, Kind, Legend, Order, Reader, Section,
};
use lockstep_words::{Locale, say};

use super::{
    AnyBoard, AnyMistake, AnyProblem, AnySolver, Area, InputFormat, Level,
    adapter::{Adapter, DynPuzzle},
};
use crate::{Course, Problem, Puzzle, Sprite, Swarm};

/// A [`Puzzle`] as a value, which is as cheap to copy as a reference.
///
/// Each board, input format and problem knows its puzzle, so a tool that has one of them needs nothing else.
#[derive(Clone, Copy)]
pub struct AnyPuzzle(pub(super) &'static dyn DynPuzzle);

impl AnyPuzzle {
    /// The value of the puzzle `P`.
    pub const fn of<P: Puzzle>() -> Self {
        Self(&Adapter::<P>(PhantomData))
    }

    /// How its moves are written.
    pub fn alphabet(self) -> Alphabet {
        self.0.constants().alphabet
    }

    /// The order that breaks a tie between solutions, unless the user gives another.
    pub fn order(self) -> Order {
        self.alphabet().order()
    }

    /// What one move is called, such as "tilt".
    pub fn move_name(self, locale: Locale) -> &'static str {
        locale.phrase(self.0.constants().move_name)
    }

    /// A number of moves in words, such as "5 tilts".
    pub fn count(self, locale: Locale, count: usize) -> String {
        match locale {
            Locale::English => self.0.count(count),
            Locale::Korean => say!(locale, "{count} moves", count),
        }
    }

    /// How its cells are written.
    pub fn legend(self) -> Legend {
        self.0.legend()
    }

    /// The entry of `cell` in that legend.
    pub fn kind(self, cell: AnyCell) -> Kind {
        self.0.kind(cell)
    }

    /// How to draw `cell`.
    pub fn sprite(self, cell: AnyCell) -> Sprite {
        self.0.sprite(cell)
    }

    /// Its stock problems. The first is the default.
    pub fn problems(self) -> impl Iterator<Item = AnyProblem> {
        self.stock_problems().iter().map(move |problem| AnyProblem::stock(problem, self.official()))
    }

    /// The same, as its author wrote them.
    pub fn stock_problems(self) -> &'static [Problem] {
        self.0.constants().problems
    }

    /// The problem that is meant when none is named.
    pub fn default_problem(self) -> AnyProblem {
        AnyProblem::stock(&self.stock_problems()[0], self.official())
    }

    /// The stock problem with this `number`.
    pub fn problem(self, number: u32) -> Option<AnyProblem> {
        self.problems().find(|problem| problem.number == number)
    }

    /// The input of its stock problems.
    pub fn official(self) -> InputFormat {
        self.0.format(self)
    }

    /// The rows, and the columns, that a board of a stock problem may have.
    pub fn sides(self) -> RangeInclusive<usize> {
        self.0.constants().sides.clone()
    }

    /// The part of `grid` that is not the border which the problems ask for.
    pub fn inside(self, grid: &Grid) -> Area {
        let border = usize::from(self.0.constants().has_border);
        Area { rows: border..grid.rows() - border, columns: border..grid.columns() - border }
    }

    /// The text of [`Puzzle::SUITE`].
    pub fn designed_tests(self) -> &'static str {
        self.0.constants().designed_tests
    }

    /// The text of [`Puzzle::CHOSEN`].
    pub fn chosen_tests(self) -> &'static str {
        self.0.constants().chosen_tests
    }

    /// Its own mistakes, without those that can be made on any puzzle.
    pub fn mistakes(self) -> Vec<AnyMistake> {
        self.0.mistakes()
    }

    /// What it offers a teacher.
    pub fn course(self) -> Option<&'static Course> {
        self.0.constants().course.as_ref()
    }

    /// The cells of its swarms, if it has any.
    pub fn swarm(self) -> Option<Swarm> {
        self.0.swarm()
    }

    /// The rules for a player, in a few sentences.
    pub fn player_rules(self, locale: Locale) -> &'static str {
        locale.phrase(self.0.constants().player_rules)
    }

    /// Whether the opposite edges of a board are joined.
    pub fn wraps(self) -> bool {
        self.0.constants().wraps
    }

    /// The levels that it comes with, which may be none. A title is a phrase and a number.
    pub fn levels(self, locale: Locale) -> Vec<Level> {
        let mut reader = Reader::of_pack(self.legend());
        // With no pack, the reader finds no board.
        _ = reader.feed(self.0.constants().pack.as_bytes()).and_then(|()| reader.finish());
        let translated = |title: String| match title.rsplit_once(' ') {
            Some((chapter, number)) => format!("{} {number}", locale.phrase(chapter)),
            None => title,
        };
        let level = |Section { title, grid, .. }| {
            Some(Level { title: title.map(translated), board: self.board(grid).ok()? })
        };
        reader.take_sections().into_iter().filter_map(level).collect()
    }

    /// A fast solver. Keep one for many boards, since it reuses its buffers.
    pub fn solver(self) -> AnySolver {
        AnySolver(self.0.solver())
    }

    /// See [`Puzzle::blueprint`].
    pub fn blueprint(
        self,
        size: (usize, usize),
        below: &mut dyn FnMut(usize) -> usize,
    ) -> Option<AnyBoard> {
        Some(AnyBoard::new(self, self.0.blueprint(size, below)?))
    }

    /// Checks that `grid` is one of its boards.
    ///
    /// # Errors
    /// If it is over a limit, or lacks a cell that the puzzle needs.
    pub fn board(self, grid: Grid) -> Result<AnyBoard, BoardError> {
        Ok(AnyBoard::new(self, self.0.check(grid)?))
    }

    /// Every board in `text`. Warnings are dropped.
    ///
    /// # Errors
    /// If a board is damaged, or there is none.
    pub fn read_all(self, text: &str) -> Result<Vec<AnyBoard>, Diagnostic> {
        let mut reader = Reader::new(self.legend());
        reader.feed(text.as_bytes())?;
        reader.finish()?;
        Ok(reader.take_boards().into_iter().map(|board| AnyBoard::new(self, board)).collect())
    }

    /// The one board in `text`.
    ///
    /// # Errors
    /// If it is damaged, or there is not exactly one.
    pub fn parse(self, text: &str) -> Result<AnyBoard, Diagnostic> {
        let mut boards = self.read_all(text)?;
        if boards.len() > 1 {
            let first_line = text.lines().next().unwrap_or_default();
            return Err(Diagnostic::new(Cause::SeveralBoards(boards.len()), 1, 1, first_line));
        }
        Ok(boards.remove(0))
    }
}

impl fmt::Debug for AnyPuzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the puzzle of problem {}", self.default_problem().number)
    }
}
