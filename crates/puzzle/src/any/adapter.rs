//! The one place where a typed [`Puzzle`] goes behind `dyn`.

use std::{marker::PhantomData, ops::RangeInclusive, sync::Arc};

use lockstep_bfs::{Limits, Report};
use lockstep_grid::{
    Alphabet, AnyCell, Board, BoardError, Cell, Direction, Grid, Kind, Legend, Order, Piece,
};

use super::{AnyMistake, AnyPuzzle, InputFormat, RuleId};
use crate::{
    Census, Course, Flaw, Motion, Problem, Puzzle, Sprite, Start, SurveyError, Swarm, Turn,
};

/// The constants of a puzzle that do not mention its cells.
pub(super) struct Constants {
    pub(super) alphabet: Alphabet,
    pub(super) move_name: &'static str,
    pub(super) problems: &'static [Problem],
    pub(super) sides: RangeInclusive<usize>,
    pub(super) has_border: bool,
    pub(super) designed_tests: &'static str,
    pub(super) chosen_tests: &'static str,
    pub(super) pack: &'static str,
    pub(super) player_rules: &'static str,
    pub(super) wraps: bool,
    pub(super) course: Option<Course>,
}

/// What [`AnyPuzzle`] asks of a puzzle.
pub(super) trait DynPuzzle: Sync {
    fn constants(&self) -> &'static Constants;
    fn legend(&self) -> Legend;
    fn kind(&self, cell: AnyCell) -> Kind;
    fn sprite(&self, cell: AnyCell) -> Sprite;
    fn count(&self, moves: usize) -> String;
    fn format(&self, puzzle: AnyPuzzle) -> InputFormat;
    fn swarm(&self) -> Option<Swarm>;
    fn mistakes(&self) -> Vec<AnyMistake>;
    fn check(&self, grid: Grid) -> Result<Board, BoardError>;
    fn blueprint(
        &self,
        size: (usize, usize),
        below: &mut dyn FnMut(usize) -> usize,
    ) -> Option<Board>;
    fn solver(&self) -> Box<dyn DynSolver>;
    fn on_board(&self, board: &Board) -> Arc<dyn DynBoard>;
}

/// What [`AnySolver`](super::AnySolver) asks of a solver.
pub(super) trait DynSolver: Send {
    fn solve(&mut self, board: &Board, order: Order, limits: Limits) -> Report<Direction>;
}

/// What [`AnyBoard`](super::AnyBoard) asks of a puzzle about one board.
pub(super) trait DynBoard: Send + Sync {
    fn turn(&self, pieces: &[Piece], direction: Direction) -> Turn;
    fn wrong_turn(
        &self,
        rule: RuleId,
        choices: [u8; 4],
        pieces: &[Piece],
        direction: Direction,
    ) -> Turn;
    fn obstacle(&self) -> Option<&'static str>;
    fn survey(&self, limits: Limits) -> Result<Option<Start>, SurveyError>;
    fn census(&self, limits: Limits) -> Result<Census, SurveyError>;
}

pub(super) struct Adapter<P>(pub(super) PhantomData<fn() -> P>);

struct TypedSolver<P: Puzzle>(P::Solver);

struct TypedBoard<P: Puzzle>(Board<P::Cell>);

impl<P: Puzzle> DynPuzzle for Adapter<P> {
    fn constants(&self) -> &'static Constants {
        const {
            &Constants {
                alphabet: P::ALPHABET,
                move_name: P::MOVE,
                problems: P::PROBLEMS,
                sides: P::OFFICIAL.sides,
                has_border: P::OFFICIAL.border.is_some(),
                designed_tests: P::SUITE,
                chosen_tests: P::CHOSEN,
                pack: P::KIT.pack,
                player_rules: P::KIT.rules,
                wraps: P::KIT.wraps,
                course: P::COURSE,
            }
        }
    }

    fn legend(&self) -> Legend {
        Legend::of::<P::Cell>()
    }

    fn kind(&self, cell: AnyCell) -> Kind {
        P::Cell::KINDS[cell.rank()].untyped()
    }

    fn sprite(&self, cell: AnyCell) -> Sprite {
        P::sprite(cell.typed())
    }

    fn count(&self, moves: usize) -> String {
        P::count(moves)
    }

    fn format(&self, puzzle: AnyPuzzle) -> InputFormat {
        let official = P::OFFICIAL;
        let exactly = official.exactly.iter().map(|&(cell, count)| (AnyCell::of(cell), count));
        InputFormat {
            puzzle,
            legend: self.legend(),
            sides: official.sides,
            border: official.border.map(AnyCell::of),
            exactly: exactly.collect(),
            is_counted: official.is_counted,
            max_boards: usize::MAX,
            heaviest: official.heaviest,
        }
    }

    fn swarm(&self) -> Option<Swarm> {
        let Swarm { member, wall } = P::SWARM?;
        Some(Swarm { member: AnyCell::of(member), wall: AnyCell::of(wall) })
    }

    fn mistakes(&self) -> Vec<AnyMistake> {
        P::MISTAKES.iter().enumerate().map(|(index, own)| AnyMistake::of(index, own)).collect()
    }

    fn check(&self, grid: Grid) -> Result<Board, BoardError> {
        Board::of_kinds(grid, P::Cell::KINDS.iter().map(Kind::untyped))
    }

    fn blueprint(
        &self,
        size: (usize, usize),
        below: &mut dyn FnMut(usize) -> usize,
    ) -> Option<Board> {
        Some(P::blueprint(size, below)?.untyped())
    }

    fn solver(&self) -> Box<dyn DynSolver> {
        Box::new(TypedSolver::<P>(P::Solver::default()))
    }

    fn on_board(&self, board: &Board) -> Arc<dyn DynBoard> {
        Arc::new(TypedBoard::<P>(board.typed()))
    }
}

impl<P: Puzzle> DynSolver for TypedSolver<P> {
    fn solve(&mut self, board: &Board, order: Order, limits: Limits) -> Report<Direction> {
        P::solve(&mut self.0, &board.typed(), order, limits)
    }
}

impl<P: Puzzle> DynBoard for TypedBoard<P> {
    fn turn(&self, pieces: &[Piece], direction: Direction) -> Turn {
        untyped_turn(P::turn(&self.0, &typed_pieces(pieces), direction))
    }

    fn wrong_turn(
        &self,
        id: RuleId,
        choices: [u8; 4],
        pieces: &[Piece],
        direction: Direction,
    ) -> Turn {
        let pieces = typed_pieces(pieces);
        untyped_turn(match P::MISTAKES[id.mistake].forms[id.form] {
            Flaw::Rule(rule) => rule(&self.0, &pieces, direction),
            Flaw::Part { rule, .. } => rule(&self.0, &pieces, direction, choices),
            _ => unreachable!("only a flaw in the rules has an id"),
        })
    }

    fn obstacle(&self) -> Option<&'static str> {
        P::obstacle(&self.0)
    }

    fn survey(&self, limits: Limits) -> Result<Option<Start>, SurveyError> {
        let start = (P::KIT.survey)(&self.0, limits)?;
        Ok(start.map(|Start { length, pieces }| Start {
            length,
            pieces: pieces.into_iter().map(untyped_piece).collect(),
        }))
    }

    fn census(&self, limits: Limits) -> Result<Census, SurveyError> {
        let census = (P::KIT.census)(&self.0, limits)?;
        let Census { states, dead_ends, .. } = census;
        Ok(Census::new(states, dead_ends, move |pieces| census.moves_left(&typed_pieces(pieces))))
    }
}

fn typed_pieces<C: Cell>(pieces: &[Piece]) -> Vec<Piece<C>> {
    pieces.iter().map(|&Piece { cell, at }| Piece { cell: cell.typed(), at }).collect()
}

fn untyped_piece<C: Cell>(Piece { cell, at }: Piece<C>) -> Piece {
    Piece { cell: AnyCell::of(cell), at }
}

fn untyped_turn<C: Cell>(Turn { motions, status }: Turn<C>) -> Turn {
    let untyped = |Motion { piece, to, steps, fate, event, falls_off }| Motion {
        piece: untyped_piece(piece),
        to,
        steps,
        fate,
        event,
        falls_off,
    };
    Turn::new(motions.into_iter().map(untyped).collect(), status)
}
