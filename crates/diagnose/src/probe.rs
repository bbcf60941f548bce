//! Which known mistakes a board shows. Tests are chosen and grouped by that.

use itertools::Itertools;
use lockstep_grid::{Direction, Order};
use lockstep_puzzle::{Answer, AnyBoard, AnyProblem, Flaw, Game, Status};

use crate::{
    graph::{Graph, Walker},
    model::Model,
    seen::Seen,
    style::{NoticesWin, Style},
    suspect::{Aspect, Directions, Suspect},
};

/// One order of the moves in so many is tried.
const ORDER_STRIDE: usize = 3;

/// Runs a model of each known mistake of one problem.
pub struct MistakeProbe {
    problem: AnyProblem,
    /// Each suspect, and the styles of the programs that it is tried in.
    suspects: Vec<(Suspect, Vec<Style>)>,
}

impl MistakeProbe {
    /// A quick probe for the boards of `problem`, which tries only some orders of the moves.
    pub fn new(problem: &AnyProblem) -> Self {
        let mut probe = Self::thorough(problem).telling_boards_apart();
        for (_, styles) in &mut probe.suspects {
            *styles =
                styles.iter().copied().take(Order::all().count()).step_by(ORDER_STRIDE).collect();
        }
        probe
    }

    /// A probe with every form of every mistake, in every style that can change what it does.
    pub fn thorough(problem: &AnyProblem) -> Self {
        let orders = Order::all().count();
        let styles = Style::all();
        let with_styles = |suspect: Suspect| {
            let count = match suspect.aspect {
                // Under wrong rules a search still finds their shortest solution, whose length no order changes.
                _ if suspect.is_in_the_rules() && !matches!(problem.solved, Answer::Moves(_)) => 1,
                Aspect::Loss => orders * NoticesWin::ALL.len(),
                _ => orders,
            };
            (suspect, styles[..count].to_vec())
        };
        let mut suspects = Suspect::all(problem).into_iter().map(with_styles).collect_vec();
        // The likeliest to be shown go first.
        suspects.sort_by_key(|(suspect, _)| suspect.directions != Directions::All);
        Self { problem: problem.clone(), suspects }
    }

    /// Leaves out what would make every board look alike: a slip in one direction only, and a search that
    /// gives up after a level.
    #[must_use]
    pub fn telling_boards_apart(mut self) -> Self {
        self.suspects.retain(|(suspect, _)| {
            suspect.directions == Directions::All
                && !matches!(suspect.flaw, Flaw::GivesUpAfterLevel { .. })
        });
        self
    }

    /// Keeps only the mistakes with these `ids`.
    #[must_use]
    pub fn only(mut self, ids: &[&str]) -> Self {
        self.suspects.retain(|(suspect, _)| ids.contains(&suspect.mistake.id));
        self
    }

    /// The ids of the mistakes that can make the answer for `board` wrong.
    pub fn shown_by(&self, board: &AnyBoard) -> Vec<&'static str> {
        let mut trial = BoardTrial::new(&self.problem, board);
        let mut ids = Vec::new();
        for (suspect, styles) in &self.suspects {
            if !ids.contains(&suspect.mistake.id) && trial.failing(suspect, styles).next().is_some()
            {
                ids.push(suspect.mistake.id);
            }
        }
        ids
    }

    /// Whether `board` shows any of its mistakes.
    pub fn is_any_shown_by(&self, board: &AnyBoard) -> bool {
        let mut trial = BoardTrial::new(&self.problem, board);
        self.suspects
            .iter()
            .any(|(suspect, styles)| trial.failing(suspect, styles).next().is_some())
    }

    /// Drops the models that are wrong on `board`.
    pub fn drop_caught_by(&mut self, board: &AnyBoard) {
        let mut trial = BoardTrial::new(&self.problem, board);
        for (suspect, styles) in &mut self.suspects {
            let failing = trial.failing(suspect, styles).collect_vec();
            for index in failing.into_iter().rev() {
                styles.remove(index);
            }
        }
    }
}

/// Tries models on one board.
struct BoardTrial<'a> {
    problem: &'a AnyProblem,
    board: &'a AnyBoard,
    right: Option<Vec<Direction>>,
    by_right_rules: Graph,
    /// One table serves every model, so that it grows only once.
    seen: Seen,
}

impl<'a> BoardTrial<'a> {
    fn new(problem: &'a AnyProblem, board: &'a AnyBoard) -> Self {
        let mut trial = Self {
            problem,
            board,
            right: None,
            by_right_rules: Graph::new(board),
            seen: Seen::default(),
        };
        trial.right = trial.solve(&Model::right(), None);
        trial
    }

    /// The indices of the `styles` in which a program with `suspect` is wrong.
    fn failing(&mut self, suspect: &Suspect, styles: &[Style]) -> impl Iterator<Item = usize> {
        let mut own_graph = suspect.is_in_the_rules().then(|| Graph::new(self.board));
        styles.iter().positions(move |&style| {
            let found = self.solve(&Model { suspects: vec![suspect], style }, own_graph.as_mut());
            self.is_wrong(found.as_deref())
        })
    }

    /// A model that changes the rules has its `own_graph`.
    fn solve(&mut self, model: &Model, own_graph: Option<&mut Graph>) -> Option<Vec<Direction>> {
        let graph = own_graph.unwrap_or(&mut self.by_right_rules);
        let mut walker =
            Walker { graph, board: self.board, suspects: &model.suspects, steps: &mut 0 };
        // Even a program that never clears its table starts with an empty one.
        self.seen.clear();
        model.solve(self.problem.max_moves, &mut walker, &mut self.seen)
    }

    /// Whether a program that has `found` those moves prints a wrong answer.
    fn is_wrong(&self, found: Option<&[Direction]>) -> bool {
        let has_wrong_length = found.map(<[_]>::len) != self.right.as_ref().map(Vec::len);
        let fails = |moves| Game::replay(self.board, moves).status() != Status::Won;
        match self.problem.solved {
            Answer::One => found.is_some() != self.right.is_some(),
            Answer::Length => has_wrong_length,
            Answer::Moves(_) => has_wrong_length || found.is_some_and(fails),
        }
    }
}
