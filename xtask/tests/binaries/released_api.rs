//! Every public item of the first release, used as an outside program would. This file is only
//! ever added to: a change that needs it edited breaks somebody's program.
#![allow(deprecated, reason = "the former names must keep working")]

use std::{
    collections::TryReserveError, ffi::OsString, fmt::Debug, io, num::NonZeroU32, ops::ControlFlow,
    process::ExitCode, sync::atomic::AtomicBool, time::Duration,
};

use lockstep_bfs::{Buffers, Limits, Outcome, Report, Search, Space, Stats, UNREACHED, flood};
use lockstep_grid::{
    Alphabet, Board, BoardError, Cell, Diagnostic, Direction, Grid, Kind, MAX_CELLS, MAX_PIECES,
    Order, Piece, Position, Reader, decode, read_all,
};
use lockstep_judge::{
    Case, Contestant, Counterexample, Ending, Fault, Goal, Key, Program, Run, Unsolved, Verdict,
    generate, hardest, judge, official_input, suite, validate,
};
use lockstep_puzzle::{
    Answer, Fate, Flaw, Game, Mistake, Motion, Official, Problem, Puzzle, Rule, Sprite, Status,
    Turn, plain_search,
};
use lockstep_render::{Layout, SVG_MARK, events, frames, paint, svg};

/// A third puzzle: walk the mouse to the cheese.
struct Walk;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Tile {
    Floor,
    Wall,
    Cheese,
    Mouse,
}

impl Cell for Tile {
    const KINDS: &[Kind<Self>] = &[
        Kind::ground(Self::Floor, '.', "floor"),
        Kind::ground(Self::Wall, '#', "wall"),
        Kind::ground(Self::Cheese, 'C', "cheese").at_least(1),
        Kind::piece(Self::Mouse, 'M', "mouse").at_least(1),
    ];
    const LOOKALIKES: &[(char, Self)] = &[('(', Self::Cheese)];
    const FOREIGN: (&str, &str) = ("P", "that is a pacman");
}

const RULE: Rule<Tile> = Walk::turn;
const FLAWS: [Flaw<Tile>; 9] = [
    Flaw::Rule(RULE),
    Flaw::NeedlessLimit(1),
    Flaw::SeenByPiece(Tile::Mouse),
    Flaw::SeenByEvery,
    Flaw::SeenByAny,
    Flaw::KeepsSeen,
    Flaw::GivesUpOnLoss,
    Flaw::MixesLetters,
    Flaw::ReversesMoves,
];

impl Puzzle for Walk {
    type Cell = Tile;
    type Solver = Buffers;

    const ALPHABET: Alphabet = Alphabet::ARROWS;
    const MOVE: &str = "step";
    const PROBLEMS: &[Problem] = &[Problem::new(1, Answer::Length, "-1").with_limit(Some(4))];
    const OFFICIAL: Official<Tile> =
        Official::new(4..=7, &[(Tile::Cheese, 1), (Tile::Mouse, 1)]).bordered(Tile::Wall);
    const SUITE: &str = "== near\n4 4\n####\n#MC#\n#..#\n####\n";
    const MISTAKES: &[Mistake<Tile>] =
        &[Mistake::new("no limit", "Add one.", &[Flaw::Limit(None)])];

    fn turn(board: &Board<Tile>, pieces: &[Piece<Tile>], direction: Direction) -> Turn<Tile> {
        let mut motion = Motion::at_rest(pieces[0]);
        if let Some(next) = board.step(motion.to, direction).filter(|&at| board[at] != Tile::Wall) {
            motion.step_to(next);
        }
        if board[motion.to] == Tile::Cheese {
            motion.leave("eats");
        }
        Turn::new(
            vec![motion],
            if motion.fate == Fate::Leaves { Status::Won } else { Status::Playing },
        )
    }

    fn solve(
        buffers: &mut Buffers,
        board: &Board<Tile>,
        order: Order,
        limits: Limits,
    ) -> Report<Direction> {
        buffers.search().run(&Walker(board, order), limits)
    }

    fn obstacle(_: &Board<Tile>) -> Option<&'static str> {
        None
    }

    fn blueprint(_: (usize, usize), _: &mut dyn FnMut(usize) -> usize) -> Option<Board<Tile>> {
        None
    }

    fn sprite(_: Tile) -> Sprite {
        Sprite::new(33, "<g/>").turning()
    }
}

struct Walker<'a>(&'a Board<Tile>, Order);

impl Space for Walker<'_> {
    type State = Position;
    type Move = Direction;

    fn start(&self) -> Position {
        self.0.pieces()[0].at
    }

    fn is_goal(&self, at: Position) -> bool {
        self.0[at] == Tile::Cheese
    }

    fn successors(&self, at: Position, mut visit: impl FnMut(Direction, Position)) {
        for way in self.1.directions() {
            visit(way, Walk::turn(self.0, &[Piece { cell: Tile::Mouse, at }], way).motions[0].to);
        }
    }

    fn lower_bound(&self, at: Position) -> Option<u32> {
        Some((!self.is_goal(at)).into())
    }

    fn index_count(&self) -> Option<usize> {
        Some(self.0.cells().len())
    }

    fn index(&self, at: Position) -> usize {
        self.0.index_of(at)
    }
}

fn is_shared<T: Send + Sync + Debug>() {}

#[test]
fn grid() {
    let mut reader = Reader::<Tile>::default();
    reader.feed(b"M.\n#(\n").and_then(|()| reader.finish()).unwrap();
    reader.pause();
    let (boards, warning) = (reader.take_boards(), reader.warnings().remove(0));
    let Diagnostic { message, line, column, text, help, .. } = warning;
    assert_eq!(Diagnostic::new(message).at(line, column, &text).help(help).column, 2);
    assert_eq!(read_all(decode(b"M.\n#C").as_bytes()), Ok(boards.clone()));

    let mut grid = boards[0].with_pieces(&[]);
    let Err(BoardError::Missing { name, symbol, found, least }) = Board::new(grid.clone()) else {
        panic!("{:?}", [BoardError::TooLarge, BoardError::TooManyPieces(MAX_PIECES + MAX_CELLS)]);
    };
    assert_eq!((name, Tile::from_symbol(symbol), found, least), ("mouse", Some(Tile::Mouse), 0, 1));
    grid[Position::new(0, 0)] = Tile::Wall;
    assert_eq!(
        (grid.count(Tile::Wall), grid.row(0)[1], grid.positions().count()),
        (2, Tile::FLOOR, 4)
    );
    let places =
        Grid::from_fn(grid.rows(), grid.columns(), |Position { row, column }| row + column);
    assert_eq!(places[places.wrapping_step(Position::new(0, 0), Direction::Up)], 1);
    let Kind { cell, is_piece, .. } = *Tile::Mouse.kind();
    assert!(is_piece && cell == Tile::Mouse);

    let up = Direction::ALL[0];
    assert_eq!((up.opposite(), up.is_vertical(), up.offset()), (Direction::Down, true, (-1, 0)));
    assert_eq!(Alphabet::COMPASS.read("WE"), Ok(vec![Direction::Left, Direction::Right]));
    assert_eq!(
        (Alphabet::COMPASS.letter(up), Order::new([up; 4]), Order::all().count()),
        ('N', None, 24)
    );
    is_shared::<(Reader<Tile>, Diagnostic, Board<Tile>)>();
}

#[test]
fn search() {
    let (board, watch) = ("M.C".parse().unwrap(), |_: Stats| ControlFlow::Continue(()));
    let limits = Limits::default().max_moves(Some(2)).memory(Limits::DEFAULT_MEMORY).watch(&watch);
    let walker = Walker(&board, Alphabet::ARROWS.order());
    let Report { outcome, stats, .. } = Search::default().run(&walker, limits.spend(9).unwrap());
    let Stats { states, depth, bytes, reachable, .. } = stats;
    assert!(states > 0 && depth < 2 && bytes > 0 && reachable.is_none());
    assert!(limits.allows(2) && limits.poll(stats).is_continue());
    match Report::from(outcome).outcome {
        Outcome::Solved(moves) => assert_eq!(Alphabet::ARROWS.spell(&moves), "RR"),
        Outcome::Impossible | Outcome::OverLimit | Outcome::OutOfMemory | Outcome::Stopped => {
            panic!()
        }
    }
    let distances: Result<Vec<u16>, TryReserveError> = flood(2, [0], |_| None);
    assert_eq!(distances, Ok(vec![0, UNREACHED]));
    is_shared::<Search<u8>>();
}

#[test]
fn solvers() {
    use lockstep_marble as marble;
    use lockstep_pacman as pacman;

    let board: marble::Board = "R.OB#".parse().unwrap();
    let order: marble::Order = marble::Alphabet::ARROWS.order();
    let report: marble::Report<_> =
        marble::Solver::default().solve(&board, order, marble::Limits::default());
    assert_eq!(report.outcome, marble::Outcome::Solved(vec![marble::Direction::Right]));
    let cells = [
        marble::Cell::Red,
        marble::Cell::Floor,
        marble::Cell::Hole,
        marble::Cell::Blue,
        marble::Cell::Wall,
    ];
    assert_eq!((board.cells(), marble::Marble::count(1).as_str()), (&cells[..], "1 tilt"));

    let board: pacman::Board = "XP.PG".parse().unwrap();
    let order: pacman::Order = pacman::Alphabet::COMPASS.order();
    let report: pacman::Report<_> =
        pacman::Solver::default().solve(&board, order, pacman::Limits::default());
    assert_eq!(report.outcome, pacman::Outcome::Solved(vec![pacman::Direction::Left; 2]));
    let cells = [
        pacman::Cell::Wall,
        pacman::Cell::Pacman,
        pacman::Cell::Floor,
        pacman::Cell::Pacman,
        pacman::Cell::Ghost,
    ];
    assert!(board.cells() == cells && pacman::Pacman::OFFICIAL.counted().is_counted);
}

#[test]
fn games_and_pictures() {
    let board = "MC".parse().unwrap();
    let moves = plain_search::<Walk>(&board, Alphabet::ARROWS.order()).unwrap();
    let mut game = Game::<Walk>::replay(&board, &moves);
    game.undo();
    assert_eq!(game.pieces(), game.board().pieces());
    game.play(Direction::Right);
    let (_, turn) = &game.turns()[0];
    let Motion { piece, steps, fate, event, .. } = turn.motions[0];
    assert!(piece.cell == Tile::Mouse && steps == 1 && fate != Fate::Stays && event.is_some());
    assert!(
        turn.pieces().is_empty() && turn.status == game.status() && turn.status != Status::Lost("")
    );

    let (mut layout, Sprite { svg: drawing, color, turns, .. }) =
        (Layout::default(), Walk::sprite(Tile::Mouse));
    (layout.width, layout.color, layout.every_move) = (color.into(), false, turns);
    assert!(frames(&game, layout).any(|row| row.contains(&events([turn]))));
    assert!(svg(&game).starts_with(SVG_MARK) && svg(&game).contains(drawing));
    assert_eq!(paint::<Walk>(Tile::Mouse, false), "M");

    let Official { sides, border, exactly, .. } = Walk::OFFICIAL;
    assert_eq!((sides, border, exactly.len(), FLAWS.len()), (4..=7, Some(Tile::Wall), 2, 9));
    let Problem { number, max_moves, solved, unsolved, .. } = Walk::PROBLEMS[0];
    assert!(
        (number, max_moves, unsolved) == (1, Some(4), "-1")
            && ![Answer::One, Answer::Moves(' ')].contains(&solved)
    );
}

/// Answers as if the problem had this limit.
struct Limited(Option<u32>);

impl Contestant for Limited {
    fn run(&self, input: &str) -> io::Result<Run> {
        let solution = plain_search::<Walk>(&input.parse().unwrap(), Alphabet::ARROWS.order());
        let solution =
            solution.filter(|moves| self.0.is_none_or(|most| moves.len() as u32 <= most));
        let mut output = String::new();
        Walk::PROBLEMS[0].write(&mut output, Alphabet::ARROWS, solution.as_deref());
        Ok(Run::finished(output))
    }
}

#[test]
fn judging() {
    let (problem, mut cases, show) = (Walk::PROBLEMS[0], suite::<Walk>(0), |_: String| {});
    let five = generate::<Walk>(1, None, Goal::Moves(NonZeroU32::new(5).unwrap()));
    cases.push(Case::new("five".into(), five.take(1).collect()));
    assert!(
        cases[0].cells() == 16 && cases[0].clone().name == "near" && cases[0].boards.len() == 1
    );
    assert!(judge(problem, &Limited(Some(4)), &cases, &show).unwrap().is_none());

    let Counterexample { test, key, board, run, verdict, reason, mistake, .. } =
        judge(problem, &Limited(None), &cases, &show).unwrap().unwrap();
    let Run { output, errors, ending, .. } = run;
    assert!(!test.is_empty() && errors.is_empty() && key.solution(board).is_none());
    assert!(![Ending::TimedOut, Ending::Flooded, Ending::Crashed(errors)].contains(&ending));
    assert!(
        ending == Ending::Finished
            && ![Verdict::TimeLimit, Verdict::RuntimeError].contains(&verdict)
    );
    assert_eq!((verdict, verdict.name()), (Verdict::WrongAnswer, "Wrong answer"));
    let Mistake { name, advice, forms, .. } = mistake.unwrap();
    assert_eq!((*name, *advice, forms.len()), ("no limit", "Add one.", 1));

    let key: Result<Key<Walk>, Unsolved> = Key::new(problem, key.boards().to_vec());
    let key = key.unwrap();
    let Fault { is_malformed, board, reason: why, .. } = key.check(&output).unwrap_err();
    assert_eq!((is_malformed, board, why, key.output()), (false, 0, reason, "-1\n".into()));
    assert_eq!(validate::<Walk>(&key.input()), Ok(()));
    assert_eq!(official_input::<Walk>(key.boards()), key.input());
}

#[expect(dead_code, reason = "it need only compile, and a call would build every command again")]
fn making_and_running() {
    let (length, board) =
        hardest::<Walk>((4, 4), 1, Duration::from_millis(50), &|_| ControlFlow::Continue(()))
            .unwrap();
    assert_eq!(plain_search::<Walk>(&board, Alphabet::ARROWS.order()).unwrap().len(), length);
    for goal in [Goal::Any, Goal::Impossible] {
        assert_eq!(generate::<Walk>(1, Some((5, 6)), goal).next().unwrap().columns(), 6);
    }

    let (path, interrupted) =
        (OsString::from(env!("CARGO_BIN_EXE_learner-marble")), AtomicBool::new(false));
    let program: Program<'_> = Program::new(path, Vec::new(), Duration::from_mins(1), &interrupted);
    assert_eq!(program.run("3 5\n#####\n#BOR#\n#####\n").unwrap().output, "1\n");
    is_shared::<(Program, Run, Fault, Unsolved, Verdict, Goal)>();
    let _: fn(&'static str, &'static str, &'static str) -> ExitCode = lockstep_cli::run::<Walk>;
}
