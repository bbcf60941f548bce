//! The words and the pictures for a wrong step, and for each moment of the search before it.

use itertools::{Itertools, chain};
use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{AnyBoard, AnyPuzzle, Status, Turn};
use lockstep_words::{Locale, say};

use super::step::{Miss, Moment, StepFault, Way, WrongStep};

/// One moment of a search, as it is shown.
pub struct Scene {
    /// What happens, in a few sentences.
    pub text: String,
    /// The line of the source that does it.
    pub line: Option<usize>,
    /// Whether that is against the rules.
    pub is_wrong: bool,
    /// The boards to show side by side.
    pub pictures: Vec<Picture>,
}

/// One board of a [`Scene`].
pub struct Picture {
    /// A few words above it.
    pub caption: String,
    /// The pieces that are put on the layout.
    pub pieces: Vec<Piece>,
    /// The move that they then make, by the rules.
    pub turn: Option<(Direction, Turn)>,
}

struct Teller<'a> {
    board: &'a AnyBoard,
    puzzle: AnyPuzzle,
    locale: Locale,
}

impl WrongStep {
    /// The step, on the layout of `board`.
    pub fn scene(&self, board: &AnyBoard, locale: Locale) -> Scene {
        let teller = Teller::new(board, locale);
        let mut pictures = vec![teller.position(&self.from)];
        pictures.extend(self.direction.map(|it| teller.by_the_rules(&self.from, it)));
        match &self.fault {
            StepFault::WrongMove { reached, .. } => pictures.push(teller.own(reached)),
            StepFault::MissedMove(Miss::EndedAt(last))
            | StepFault::MissedWin(Miss::EndedAt(last)) => {
                pictures.push(still(say!(locale, "where it ended"), last));
            }
            StepFault::FalseWin => pictures.extend(teller.losing_moves(&self.from)),
            _ => {}
        }
        Scene { text: teller.step(self), line: self.line, is_wrong: true, pictures }
    }
}

impl Moment {
    /// The moment, on the layout of `board`.
    pub fn scene(&self, board: &AnyBoard, locale: Locale) -> Scene {
        let teller = Teller::new(board, locale);
        match self {
            Self::Takes { pieces, depth, line } => {
                let moves = teller.puzzle.count(locale, *depth);
                let text = say!(
                    locale,
                    "Line {line} took this position off the queue. It is {moves} from the start.",
                    line,
                    moves
                );
                Scene {
                    text,
                    line: Some(*line),
                    is_wrong: false,
                    pictures: vec![teller.position(pieces)],
                }
            }
            Self::Reaches { from, reached, direction, is_wrong, way, line } => {
                let mut pictures = vec![teller.position(from)];
                pictures.extend(direction.map(|it| teller.by_the_rules(from, it)));
                pictures.push(teller.own(reached));
                let text = match direction {
                    _ if *is_wrong => teller.wrong_move(*direction, way, *line),
                    Some(direction) => {
                        let right = say!(
                            locale,
                            "That is what {a_move} gives.",
                            a_move = teller.a_move(Some(*direction))
                        );
                        format!("{} {right}", teller.reached(way, *line))
                    }
                    None => teller.reached(way, *line),
                };
                Scene { text, line: *line, is_wrong: *is_wrong, pictures }
            }
        }
    }
}

impl<'a> Teller<'a> {
    fn new(board: &'a AnyBoard, locale: Locale) -> Self {
        Self { board, puzzle: board.puzzle(), locale }
    }

    fn step(&self, step: &WrongStep) -> String {
        let locale = self.locale;
        let a_move = self.a_move(step.direction);
        let moves = self.puzzle.count(locale, step.depth + 1);
        let gives = || say!(locale, "From this position, {a_move} gives the next board.", a_move);
        let wins = || {
            say!(
                locale,
                "The program reached this position, from which {a_move} wins: {moves} in all.",
                a_move,
                moves
            )
        };
        let exit = step.line.map(|line| say!(locale, "Line {line} ended the search here.", line));
        let sentences = match &step.fault {
            StepFault::WrongMove { way, goes_on_after_the_end: false, .. } => {
                vec![self.wrong_move(step.direction, way, step.line)]
            }
            StepFault::WrongMove { way, .. } => vec![
                say!(locale, "From this position, {a_move} ends the game.", a_move),
                self.reached(way, step.line),
                say!(locale, "The search then went on from there."),
            ],
            StepFault::MissedMove(miss) => {
                let skipped = || match step.line {
                    Some(line) => say!(locale, "Line {line} never went on to it from here.", line),
                    None => say!(locale, "The program never went on to it from here."),
                };
                let is_needed = say!(locale, "A shortest solution needs it.");
                vec![gives(), is_needed, self.ended(miss, step.line).unwrap_or_else(skipped)]
            }
            StepFault::MissedWin(miss) => {
                let missed = say!(locale, "Its answer misses that win.");
                chain!([wins(), missed], self.ended(miss, step.line)).collect()
            }
            StepFault::FalseWin => {
                let noun = self.puzzle.move_name(locale);
                let counted = say!(
                    locale,
                    "No {noun} wins from this position, but the program counted a win.",
                    noun
                );
                chain!([counted], exit).collect()
            }
            StepFault::Miscounted { added } => {
                let line = step.line.unwrap_or_default();
                vec![
                    gives(),
                    say!(
                        locale,
                        "Line {line} queued it, and added {added} to its count of moves in place of 1.",
                        line,
                        added
                    ),
                ]
            }
            StepFault::Detour { took } => {
                let longer = self.puzzle.count(locale, *took);
                vec![
                    gives(),
                    say!(
                        locale,
                        "That is {moves} from the start. The program had got there in {longer}, and kept the longer way.",
                        moves,
                        longer
                    ),
                ]
            }
            StepFault::WrongLength { printed } => {
                chain!([wins(), say!(locale, "It printed {printed} for that.", printed)], exit)
                    .collect()
            }
        };
        sentences.join(" ")
    }

    /// How the search ended, if that is the cause of a `miss`.
    fn ended(&self, miss: &Miss, line: Option<usize>) -> Option<String> {
        let locale = self.locale;
        Some(match (miss, line) {
            (Miss::Skipped, _) | (Miss::EndedHere, None) => return None,
            (Miss::EndedHere, Some(line)) => {
                say!(locale, "Line {line} ended the search here.", line)
            }
            (Miss::EndedAt(_), Some(line)) => {
                say!(
                    locale,
                    "Line {line} ended the search while this position was still in the queue.",
                    line
                )
            }
            (Miss::EndedAt(_), None) => {
                say!(locale, "The search ended while this position was still in the queue.")
            }
        })
    }

    fn wrong_move(&self, direction: Option<Direction>, way: &Way, line: Option<usize>) -> String {
        let locale = self.locale;
        let reached = self.reached(way, line);
        if direction.is_none() {
            let noun = self.puzzle.move_name(locale);
            return format!(
                "{reached} {}",
                say!(locale, "No {noun} gives that from this position.", noun)
            );
        }
        let right = say!(
            locale,
            "From this position, {a_move} gives the middle board.",
            a_move = self.a_move(direction)
        );
        format!("{right} {reached}")
    }

    /// What the program did with the last of the pictures.
    fn reached(&self, way: &Way, line: Option<usize>) -> String {
        let locale = self.locale;
        match (way, line) {
            (Way::Called(function), None) => {
                say!(locale, "`{function}` was called with the last board.", function)
            }
            (Way::Called(function), Some(line)) => {
                say!(locale, "Line {line} called `{function}` with the last board.", line, function)
            }
            (Way::Queued, _) => {
                say!(locale, "Line {line} queued the last board.", line = line.unwrap_or_default())
            }
            (Way::Taken, _) => say!(
                locale,
                "Line {line} took the last board off the queue.",
                line = line.unwrap_or_default()
            ),
        }
    }

    fn a_move(&self, direction: Option<Direction>) -> String {
        let locale = self.locale;
        let noun = self.puzzle.move_name(locale);
        match direction {
            None => say!(locale, "a {noun}", noun),
            Some(Direction::Up) => say!(locale, "a {noun} up", noun),
            Some(Direction::Down) => say!(locale, "a {noun} down", noun),
            Some(Direction::Left) => say!(locale, "a {noun} left", noun),
            Some(Direction::Right) => say!(locale, "a {noun} right", noun),
        }
    }

    fn position(&self, pieces: &[Piece]) -> Picture {
        still(say!(self.locale, "position"), pieces)
    }

    fn by_the_rules(&self, from: &[Piece], direction: Direction) -> Picture {
        let turn = self.board.turn(from, direction);
        Picture {
            caption: self.a_move(Some(direction)),
            pieces: from.to_vec(),
            turn: Some((direction, turn)),
        }
    }

    /// A picture cannot show a piece that is under another or off the board, so the caption does.
    fn own(&self, pieces: &[Piece]) -> Picture {
        let locale = self.locale;
        let caption = if pieces.len() < self.board.pieces().len() {
            say!(locale, "your program: a piece is off the board")
        } else if !pieces.iter().map(|piece| piece.at).all_unique() {
            say!(locale, "your program: two on one cell")
        } else {
            say!(locale, "your program")
        };
        still(caption, pieces)
    }

    fn losing_moves(&self, from: &[Piece]) -> Vec<Picture> {
        let loses = |&direction: &Direction| {
            matches!(self.board.turn(from, direction).status, Status::Lost(_))
        };
        Direction::ALL.into_iter().filter(loses).map(|it| self.by_the_rules(from, it)).collect()
    }
}

fn still(caption: String, pieces: &[Piece]) -> Picture {
    Picture { caption, pieces: pieces.to_vec(), turn: None }
}
