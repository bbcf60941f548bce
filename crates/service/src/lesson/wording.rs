//! What the lesson says.

use itertools::{Itertools, chain};
use lockstep_grid::Direction;
use lockstep_puzzle::{AnyPuzzle, Status, Turn};
use lockstep_words::{Locale, say};

use super::LessonOutcome;

#[derive(Clone, Copy)]
pub(super) struct Teacher {
    pub(super) puzzle: AnyPuzzle,
    pub(super) locale: Locale,
}

pub(super) struct Page {
    pub(super) title: String,
    pub(super) text: String,
}

/// A letter could be taken for a piece: `R` is both right and red.
pub(super) fn arrow(direction: Direction) -> char {
    ['↑', '↓', '←', '→'][direction as usize]
}

impl Teacher {
    pub(super) fn goal(self) -> Page {
        let locale = self.locale;
        let task = say!(
            locale,
            "Your program must find the fewest moves that do it. This lesson shows how, by breadth-first search."
        );
        Page {
            title: say!(locale, "The goal"),
            text: format!("{} {task}", self.puzzle.player_rules(locale)),
        }
    }

    pub(super) fn state(self) -> Page {
        let locale = self.locale;
        Page {
            title: say!(locale, "A state"),
            text: say!(
                locale,
                "The walls never move, so the places of the pieces are all that there is to remember. Those places are called a state, and this is state 1. Each of the four moves turns one state into another."
            ),
        }
    }

    pub(super) fn queue(self) -> Page {
        let locale = self.locale;
        Page {
            title: say!(locale, "The queue"),
            text: say!(
                locale,
                "States wait for their turn in a queue, like people at a counter: a new one joins at the back, and the oldest leaves at the front. The search takes a state from the front, tries all four moves, and queues what they give. At first, only state 1 is waiting."
            ),
        }
    }

    pub(super) fn visited_set(self) -> Page {
        let locale = self.locale;
        Page {
            title: say!(locale, "The visited set"),
            text: say!(
                locale,
                "Moves can lead back to a state that we have had, and the search would then go round for ever. So it remembers every state that has joined the queue. That is the visited set. It is drawn as a tree, with each state under the one that it came from."
            ),
        }
    }

    pub(super) fn which_state(self) -> Page {
        let locale = self.locale;
        Page {
            title: say!(locale, "Your turn"),
            text: say!(
                locale,
                "All four moves have been tried here. Which state does the search take next?"
            ),
        }
    }

    pub(super) fn which_result(self, state: usize, direction: Direction) -> Page {
        let locale = self.locale;
        let text = say!(
            locale,
            "The next move from state {number} is {a_move}. What comes of it?",
            number = state + 1,
            a_move = self.a_move(direction)
        );
        Page { title: say!(locale, "Your turn"), text }
    }

    pub(super) fn take(self, state: usize, depth: usize, starts_a_layer: bool) -> Page {
        let locale = self.locale;
        let number = state + 1;
        let moves = self.puzzle.count(locale, depth);
        let take = say!(
            locale,
            "Take state {number} from the front of the queue, and try each move from it.",
            number
        );
        let layer = starts_a_layer.then(|| {
            say!(locale, "It starts a new layer of the tree: the states that are {moves} from the start. Every nearer state has been tried, so no solution is that short.", moves)
        });
        Page {
            title: say!(locale, "State {number}", number),
            text: chain!([take], layer).join(" "),
        }
    }

    /// What the last move of `path` did from `state`.
    pub(super) fn result(
        self,
        state: usize,
        path: &[Direction],
        turn: &Turn,
        outcome: LessonOutcome,
    ) -> Page {
        let locale = self.locale;
        let consequence = match outcome {
            LessonOutcome::Adds(new) => say!(
                locale,
                "This is a new state, number {number}. Mark it as visited, and put it at the back of the queue.",
                number = new + 1
            ),
            LessonOutcome::Repeats(known) if known == state => {
                say!(
                    locale,
                    "The state is the same as before, and is visited, so there is nothing to queue."
                )
            }
            LessonOutcome::Repeats(known) => say!(
                locale,
                "This is state {number} again. It was reached before in no more moves, so it is not queued a second time.",
                number = known + 1
            ),
            LessonOutcome::Wins => say!(
                locale,
                "The solution is {path}: {moves}. The queue has handed out the states layer by layer, so every shorter way was tried before. The first solution that is found is a shortest one.",
                path = path.iter().copied().map(arrow).join(" "),
                moves = self.puzzle.count(locale, path.len())
            ),
            _ => say!(locale, "Only this move is lost. Nothing is queued, and the search goes on."),
        };
        let a_move = path.last().map(|&direction| self.a_move(direction)).unwrap_or_default();
        Page {
            title: format!("{} · {a_move}", say!(locale, "State {number}", number = state + 1)),
            text: format!("{} {consequence}", self.what_happens(turn)),
        }
    }

    /// What is worth saying of `turn` by the rules alone.
    pub(super) fn what_happens(self, turn: &Turn) -> String {
        let locale = self.locale;
        let has_moved = turn.motions.iter().any(|motion| motion.steps > 0);
        let are_apart = turn.pieces().iter().map(|piece| piece.at).all_unique();
        match turn.status {
            Status::Won => say!(locale, "That solves the board."),
            Status::Lost(why) => {
                say!(locale, "That move {why}, so it loses.", why = locale.phrase(why))
            }
            Status::Playing if !are_apart => say!(
                locale,
                "Both pieces are now on one cell. They are still two, and the game goes on."
            ),
            Status::Playing if has_moved => say!(locale, "Each piece moves as the rules let it."),
            Status::Playing => say!(locale, "No piece can move that way."),
        }
    }

    pub(super) fn standing(self, status: Status) -> String {
        match status {
            Status::Playing => say!(self.locale, "The game goes on, from here"),
            Status::Won => say!(self.locale, "It solves the board"),
            Status::Lost(_) => say!(self.locale, "It loses"),
        }
    }

    fn a_move(self, direction: Direction) -> String {
        let word = match direction {
            Direction::Up => say!(self.locale, "up"),
            Direction::Down => say!(self.locale, "down"),
            Direction::Left => say!(self.locale, "left"),
            Direction::Right => say!(self.locale, "right"),
        };
        format!("{} {word}", arrow(direction))
    }
}
