//! Some path to gather, one pair at a time.
//!
//! One piece walks to where the other is, and again to where that has gone. Between walls the other
//! is soon held up. Where it can flee round the edges for ever, the exact solver merges the pair, and
//! where the pair's path would lose a third piece, a search over the whole swarm takes over. The last piece
//! walks to the goal.

use fastrand::Rng;
use itertools::Itertools;
use lockstep_bfs::{Limits, Outcome, Search, best_first};

use crate::{
    Move, Task,
    budget::TimeBudget,
    exact,
    failure::Failure,
    maze::{Cell, LOST, Maze, contains},
    random::pick,
    walk::{to_goal, walk},
};

const PAIRS_TRIED: usize = 4;
/// The cells that the first search over the whole swarm may store. Each failure doubles it.
const FIRST_QUOTA: usize = 1 << 18;

/// Some moves, and the cells that they leave.
type Leg = (Vec<Move>, Vec<Cell>);

pub(crate) struct Chaser<'a> {
    task: &'a Task,
    maze: &'a Maze,
    /// An empty set, between uses.
    scratch: Vec<u64>,
    walks: Search<Cell>,
    quota: usize,
}

impl<'a> Chaser<'a> {
    pub(crate) fn new(task: &'a Task, maze: &'a Maze) -> Self {
        Self { task, maze, scratch: maze.set_of(&[]), walks: Search::default(), quota: FIRST_QUOTA }
    }

    /// Each call makes other random choices.
    pub(crate) fn gather(
        &mut self,
        budget: TimeBudget,
        random: &mut Rng,
    ) -> Result<Vec<Move>, Failure> {
        let mut cells = self.maze.members.clone();
        let mut moves = Vec::new();
        while cells.len() > 1 && !self.maze.is_done(&cells) {
            let Some((more, after)) = self.merge_some(&cells, &moves, budget, random)? else {
                self.quota = self.quota.saturating_mul(2);
                return match self.search(
                    &self.maze.members,
                    |cells| self.left_to_do(cells),
                    0,
                    budget,
                ) {
                    Outcome::Solved(moves) => Ok(moves),
                    Outcome::Impossible => Err(Failure::Impossible),
                    _ => Err(Failure::GaveUp),
                };
            };
            moves.extend(more);
            cells = after;
        }
        moves.extend(to_goal(self.maze, cells[0]));
        Ok(moves)
    }

    /// 0 once the pieces on `cells` are done, and more the farther they are from that.
    fn left_to_do(&self, cells: &[Cell]) -> usize {
        match &self.maze.goal {
            Some(goal) => cells
                .iter()
                .map(|&cell| goal.distances[cell as usize] as usize)
                .fold(0, usize::saturating_add),
            None => cells.len() - 1,
        }
    }

    /// Moves that leave fewer of `cells`, which the moves `so_far` led to.
    fn merge_some(
        &mut self,
        cells: &[Cell],
        so_far: &[Move],
        budget: TimeBudget,
        random: &mut Rng,
    ) -> Result<Option<Leg>, Failure> {
        let others = self.maze.set_of(cells);
        for _ in 0..PAIRS_TRIED.min(cells.len() - 1) {
            let one = pick(random, cells);
            let is_other = |cell| contains(&others, cell);
            let other =
                self.maze.walk(one, &walk((self.maze, &mut self.walks), one, is_other, random)?);
            let moves = match self
                .chase(one, other, budget, random)
                .map_or_else(|| self.solve([one, other], budget), Outcome::Solved)
            {
                Outcome::Solved(moves) => moves,
                Outcome::Impossible
                    if self.maze.must_merge()
                        && self.were_hopeless([one, other], so_far, budget) =>
                {
                    return Err(Failure::Impossible);
                }
                _ => return Ok(None),
            };
            if let Some(after) = self.follow(cells, &moves, budget) {
                return Ok(Some((moves, after)));
            }
        }
        let Outcome::Solved(moves) = self.search(cells, <[_]>::len, cells.len() - 1, budget) else {
            return Ok(None);
        };
        Ok(self.follow(cells, &moves, budget).map(|after| (moves, after)))
    }

    fn chase(
        &mut self,
        mut hunter: Cell,
        mut prey: Cell,
        budget: TimeBudget,
        random: &mut Rng,
    ) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        let mut nearest = usize::MAX;
        let mut since_nearer = 0;
        while prey != LOST && since_nearer < self.maze.span && !budget.is_over() {
            let path =
                walk((self.maze, &mut self.walks), hunter, |cell| cell == prey, random).ok()?;
            since_nearer = if path.len() < nearest { 0 } else { since_nearer + 1 };
            nearest = nearest.min(path.len());
            for direction in path {
                hunter = self.maze.step(hunter, direction);
                prey = self.maze.step(prey, direction);
                moves.push(direction);
                if hunter == prey {
                    return Some(moves);
                }
            }
        }
        None
    }

    /// Where `moves` take `cells`, unless they lose one.
    fn follow(&mut self, cells: &[Cell], moves: &[Move], budget: TimeBudget) -> Option<Vec<Cell>> {
        let mut cells = cells.to_vec();
        for some in moves.chunks(16) {
            budget.spent()?;
            for &direction in some {
                self.maze.advance(&mut cells, direction, &mut self.scratch);
            }
        }
        (!cells.contains(&LOST)).then_some(cells)
    }

    fn solve(&self, pair: [Cell; 2], budget: TimeBudget) -> Outcome<Move> {
        exact::solve(self.task, self.maze, (&pair, None), None, budget).0
    }

    /// Whether two members that `moves` took to `pair` could not have met from the start either.
    fn were_hopeless(&self, pair: [Cell; 2], moves: &[Move], budget: TimeBudget) -> bool {
        let origin = |end| {
            self.maze
                .members
                .iter()
                .copied()
                .take_while(|_| !budget.is_over())
                .find(|&cell| self.maze.walk(cell, moves) == end)
        };
        origin(pair[0])
            .zip(origin(pair[1]))
            .is_some_and(|pair| self.solve(pair.into(), budget) == Outcome::Impossible)
    }

    /// Moves that take `cells` to where their `score` is at most `goal`.
    fn search(
        &self,
        cells: &[Cell],
        score: impl Fn(&[Cell]) -> usize,
        goal: usize,
        budget: TimeBudget,
    ) -> Outcome<Move> {
        let next = |cells: &Vec<Cell>| {
            let after = |direction| {
                cells
                    .iter()
                    .map(|&cell| self.maze.step(cell, direction))
                    .sorted_unstable()
                    .dedup()
                    .collect_vec()
            };
            let all = self.maze.moves.iter().map(|&direction| (direction, after(direction)));
            all.filter(|(_, cells)| cells[0] != LOST).collect_vec()
        };
        // The limits do not see the cells of a state, which are on the heap.
        let room = budget.memory / (cells.len() * 12 + 256);
        let watch = |_| budget.poll();
        let limits =
            Limits::default().quota(room.min(self.quota / cells.len()) as u64).watch(&watch);
        best_first(cells.into(), next, |cells| score(cells), goal, limits).outcome
    }
}
