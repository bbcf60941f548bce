//! Runs the lesson's search by the literal rules, and writes a step for each thing that it does.

use itertools::Itertools;
use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{AnyBoard, Status};
use lockstep_words::Locale;

use super::{
    LessonOutcome, LessonState, LessonStep,
    question::{Question, Trap},
    wording::{Page, Teacher, arrow},
};
use crate::Turn;

/// How often the student is asked which state comes next.
const QUEUE_QUESTIONS: usize = 2;

struct State {
    pieces: Vec<Piece>,
    parent: Option<usize>,
    /// The moves that lead there.
    path: Vec<Direction>,
}

struct Narrator<'a> {
    board: &'a AnyBoard,
    teacher: Teacher,
    /// Those that have been visited. From `front` on, they are the queue.
    states: Vec<State>,
    front: usize,
    steps: Vec<LessonStep>,
    traps_met: Vec<Trap>,
    queue_questions: usize,
}

/// The states and the steps of the search of `board`.
pub(super) fn narrate(board: &AnyBoard, locale: Locale) -> (Vec<LessonState>, Vec<LessonStep>) {
    let start = State {
        pieces: board.pieces().into_iter().sorted().collect(),
        parent: None,
        path: Vec::new(),
    };
    let mut narrator = Narrator {
        board,
        teacher: Teacher { puzzle: board.puzzle(), locale },
        states: vec![start],
        front: 0,
        steps: Vec::new(),
        traps_met: Vec::new(),
        queue_questions: 0,
    };
    narrator.introduce();
    narrator.search();
    let state = |State { pieces, parent, path }: &State| LessonState {
        pieces: Turn::at_rest(board, pieces),
        parent: *parent,
        arrow: path.last().copied().map(arrow),
    };
    (narrator.states.iter().map(state).collect(), narrator.steps)
}

impl Narrator<'_> {
    fn introduce(&mut self) {
        let teacher = self.teacher;
        // The queue and the visited set are shown once they have been named.
        for page in [teacher.goal(), teacher.state()] {
            self.add(page, 0, LessonOutcome::Waits).visited = 0;
        }
        for page in [teacher.queue(), teacher.visited_set()] {
            self.add(page, 0, LessonOutcome::Adds(0));
        }
    }

    fn search(&mut self) {
        while self.front < self.states.len() {
            let state = self.take();
            for direction in self.board.puzzle().order().directions() {
                if self.try_move(state, direction) == LessonOutcome::Wins {
                    return;
                }
            }
        }
    }

    fn take(&mut self) -> usize {
        let state = self.front;
        let waiting = state..self.states.len();
        if waiting.len() > 1 && self.queue_questions < QUEUE_QUESTIONS {
            self.queue_questions += 1;
            let question = Question::of_queue(self.teacher, waiting);
            self.add(self.teacher.which_state(), state - 1, LessonOutcome::Waits).question =
                Some(question);
        }
        self.front += 1;
        let depth = self.states[state].path.len();
        let starts_a_layer = state > 0 && self.states[state - 1].path.len() < depth;
        self.add(self.teacher.take(state, depth, starts_a_layer), state, LessonOutcome::Takes);
        state
    }

    fn try_move(&mut self, state: usize, direction: Direction) -> LessonOutcome {
        let from = self.states[state].pieces.clone();
        let turn = self.board.turn(&from, direction);
        let pieces = turn.pieces().into_iter().sorted().collect_vec();
        let outcome = match (turn.status, self.states.iter().position(|it| it.pieces == pieces)) {
            (Status::Won, _) => LessonOutcome::Wins,
            (Status::Lost(_), _) => LessonOutcome::Loses,
            (Status::Playing, Some(known)) => LessonOutcome::Repeats(known),
            (Status::Playing, None) => LessonOutcome::Adds(self.states.len()),
        };
        let path = [&self.states[state].path[..], &[direction]].concat();
        let page = self.teacher.result(state, &path, &turn, outcome);

        let is_seen_before = matches!(outcome, LessonOutcome::Repeats(known) if known != state);
        let mut traps = Trap::all_in(self.board, direction, &turn, is_seen_before);
        traps.retain(|trap| !self.traps_met.contains(trap));
        let question = match traps.first() {
            Some(Trap::SeenBefore) => Some(Question::of_outcome(self.teacher, &page.text)),
            Some(_) => {
                Question::of_move(self.teacher, self.board, &from, direction, self.traps_met.len())
            }
            None => None,
        };
        if question.is_some() {
            self.traps_met.push(traps[0]);
            self.add(self.teacher.which_result(state, direction), state, LessonOutcome::Waits)
                .question = question;
        }

        if let LessonOutcome::Adds(_) = outcome {
            self.states.push(State { pieces, parent: Some(state), path });
        }
        self.add(page, state, outcome).turn = Some(Turn::of(self.board, direction, &turn));
        outcome
    }

    fn add(
        &mut self,
        Page { title, text }: Page,
        state: usize,
        outcome: LessonOutcome,
    ) -> &mut LessonStep {
        let index = self.steps.len();
        let visited = self.states.len();
        self.steps.push(LessonStep {
            title,
            state,
            turn: None,
            outcome,
            text,
            question: None,
            front: self.front,
            visited,
        });
        &mut self.steps[index]
    }
}
