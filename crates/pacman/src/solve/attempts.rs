//! The searches of one board, cheapest first.
//!
//! Two pacmen in a winding maze get the route's bound. More get a table for a better bound, once the
//! search has cost about as much. Each is built only if it fits, and none changes the answer.

use std::ops::ControlFlow::{self, Break, Continue};

use lockstep_bfs::{Buffers, Halt, Space, unsolved};

use super::{
    Solver,
    bands::Bands,
    many::ManyPacmen,
    maze::{Id, Maze},
    pairs::PairTable,
    route::RouteTable,
    two::TwoPacmen,
};
use crate::{Direction, Limits, Outcome, Report};

pub(super) struct Attempts<'a> {
    pub(super) solver: &'a mut Solver,
    /// With what has been spent so far.
    pub(super) limits: Limits<'a>,
    /// What ended the last attempt.
    pub(super) halt: Halt,
}

/// It goes on to the next attempt if this one ran out of memory or spent its quota.
type Attempt<T = ()> = ControlFlow<Report<Direction>, T>;

impl Attempts<'_> {
    pub(super) fn solve<I: Id>(&mut self, maze: &Maze<I>) -> Attempt {
        let walks = &self.build(maze.walks_to_pacman(0, self.limits))?;
        if maze.obstacle(walks).is_some() {
            return Break(self.limits.report(Outcome::Impossible));
        }
        if maze.pacmen.len() == 2 {
            return self.solve_two(maze, walks);
        }
        let bands = &self.build(Bands::new(maze, self.limits))?;
        match maze.pacmen.len() {
            3 => self.solve_many::<I, 3>(maze, bands),
            4 => self.solve_many::<I, 4>(maze, bands),
            5 => self.solve_many::<I, 5>(maze, bands),
            6 => self.solve_many::<I, 6>(maze, bands),
            7 => self.solve_many::<I, 7>(maze, bands),
            8 => self.solve_many::<I, 8>(maze, bands),
            9..=16 => self.solve_many::<I, 16>(maze, bands),
            _ => self.solve_many::<I, { lockstep_grid::MAX_PIECES }>(maze, bands),
        }
    }

    /// Chooses the bound. `walks` is each cell's walk to the first pacman.
    fn solve_two<I: Id>(&mut self, maze: &Maze<I>, walks: &[u16]) -> Attempt {
        let start = [0, 1].map(|rank| maze.pacmen[rank].index());
        let length = u32::from(walks[start[1]]);
        // On a route that is much longer than the board is wide, the bands would add next to nothing.
        let is_maze = 2 * length > 3 * (maze.sides[0] + maze.sides[1]);
        if is_maze {
            self.with_route(maze, walks, |this, route| {
                this.search_two(maze, |cells| route.moves(cells))
            })?;
        }
        let bands = self.build(Bands::new(maze, self.limits))?;
        // The route's bound is typically three quarters of its length.
        if !is_maze && length * 3 / 4 > bands.moves(start) {
            self.with_route(maze, walks, |this, route| {
                this.search_two(
                    maze,
                    #[inline(always)]
                    |cells| route.moves(cells).max(bands.moves(cells)),
                )
            })?;
        }
        self.search_two(
            maze,
            #[inline(always)]
            |cells| bands.moves(cells),
        )
    }

    /// Makes an `attempt` with the route's table, if that can be built.
    fn with_route<I: Id>(
        &mut self,
        maze: &Maze<I>,
        walks: &[u16],
        attempt: impl FnOnce(&mut Self, &RouteTable) -> Attempt,
    ) -> Attempt {
        let Some(bytes) = RouteTable::bytes(walks[maze.pacmen[1].index()]) else {
            return Continue(());
        };
        self.with_table(bytes, |limits| RouteTable::new(maze, walks, limits), attempt)
    }

    fn search_two<I: Id>(&mut self, maze: &Maze<I>, bound: impl Fn([usize; 2]) -> u32) -> Attempt {
        let search = self.solver.buffers.search();
        let report = search.run_from_both_ends(&TwoPacmen { maze, bound }, self.limits);
        self.conclude(report)
    }

    fn solve_many<I: Id, const N: usize>(&mut self, maze: &Maze<I>, bands: &Bands<I>) -> Attempt {
        let many = ManyPacmen::<I, N> { maze, bands, pairs: None };
        if let Some(bytes) = PairTable::bytes(maze.next.len()) {
            self.search(&many, (bytes / PairTable::BYTES_PER_STATE / N) as u64)?;
            self.with_table(
                bytes,
                |limits| PairTable::new(maze, limits),
                |this, pairs| {
                    let mut ended =
                        this.search(&ManyPacmen { pairs: Some(pairs), ..many }, u64::MAX);
                    if let Break(Report { outcome: outcome @ Outcome::Impossible, .. }) = &mut ended
                    {
                        *outcome = unsolved(&many, this.limits);
                    }
                    ended
                },
            )?;
        }
        self.search(&many, u64::MAX)
    }

    /// Searches `space` for about this many `states`.
    fn search<S: Space<State: Send + 'static, Move = Direction>>(
        &mut self,
        space: &S,
        states: u64,
    ) -> Attempt {
        let report = self.solver.buffers.search().run(space, self.limits.quota(states));
        self.conclude(report)
    }

    fn conclude(&mut self, report: Report<Direction>) -> Attempt {
        self.limits = self.limits.after(report.stats);
        match report.halt() {
            Some(halt @ (Halt::OutOfMemory | Halt::QuotaSpent)) => {
                self.halt = halt;
                Continue(())
            }
            _ => Break(report),
        }
    }

    /// Makes an `attempt` with a table of this many `bytes`, if that fits, and then frees it.
    fn with_table<T>(
        &mut self,
        bytes: usize,
        build: impl FnOnce(Limits) -> Result<T, Halt>,
        attempt: impl FnOnce(&mut Self, &T) -> Attempt,
    ) -> Attempt {
        let Some(left) = self.limits.spend(bytes) else { return Continue(()) };
        if bytes > 1 << 20 {
            self.solver.buffers = Buffers::default();
        }
        let whole = std::mem::replace(&mut self.limits, left);
        match build(left) {
            Err(Halt::OutOfMemory) => {}
            table => {
                let table = self.build(table)?;
                attempt(self, &table)?;
            }
        }
        self.limits = whole.after(self.limits.so_far());
        Continue(())
    }

    fn build<T>(&self, table: Result<T, Halt>) -> Attempt<T> {
        table.map_or_else(|halt| Break(self.limits.halted(halt)), Continue)
    }
}
