//! Shortens a path to gather, by small edits that keep it valid.
//!
//! Cut the moves anywhere. Those before the cut leave the pieces on some cells, and those after it
//! gather some set of cells. An edit just after the cut is valid if it still takes each of the former
//! into the latter, which costs a few steps to check, and not a whole replay. So the cut sweeps along
//! the moves, and tries edits at each place. Most that succeed only shuffle moves, until one can go.
//! At high temperature, it also accepts edits that lengthen the path.

use fastrand::Rng;

use crate::{
    Move, PIECES_PER_POLL,
    budget::TimeBudget,
    maze::{Cell, Maze, contains},
    random::{below, pick},
};

const EDITS_PER_PLACE: usize = 20;
/// The most moves that one edit spans.
const WINDOW: usize = 24;
/// 16 pieces are walked through an edit before whole sets are. They are those that stopped
/// earlier edits, and they stop nearly all that fail.
const WITNESSES: usize = 16;
/// The chance of trying an edit that lengthens the path, at the start and at the end.
const HOT: f64 = 0.35;
const COLD: f64 = 0.02;
/// The sets are held for 1,024 moves at a time.
const STRETCH: usize = 1024;
/// In a huge maze they are held for fewer, since a stop is not heard while they are made.
const MAX_WORDS_PER_STRETCH: usize = 1 << 22;
/// It asks whether to go on after so many moves, or after each if the swarm is huge.
const MOVES_PER_POLL: usize = 32;

struct Sweep<'a> {
    maze: &'a Maze,
    random: &'a mut Rng,
    temperature: f64,
    /// How many more moves the path may gain.
    slack: usize,
    pieces: Vec<Cell>,
    /// The moves of this stretch that are after the cut, last first.
    rest: Vec<Move>,
    /// For each length of `rest`, the cells that those moves and all later ones gather.
    gathered: Vec<u64>,
    edit: Vec<Move>,
    edited_sets: Vec<u64>,
}

/// The shortest path that it comes to from `moves`, in its time or in this many `sweeps`.
pub(crate) fn anneal(
    maze: &Maze,
    mut moves: Vec<Move>,
    sweeps: usize,
    budget: TimeBudget,
    random: &mut Rng,
) -> Vec<Move> {
    let mut best = moves.clone();
    let sets = budget.memory / 8 / maze.tiles();
    // A stretch can double, and so can the vector that holds its sets.
    let stretch = STRETCH.min(sets / 8).min(MAX_WORDS_PER_STRETCH / maze.tiles()).max(1);
    if moves.len() * 2 / stretch + WINDOW * 2 > sets / 2 {
        return best;
    }
    let mut sweep = Sweep {
        maze,
        random,
        temperature: 0.0,
        slack: 0,
        pieces: Vec::new(),
        rest: Vec::new(),
        gathered: Vec::new(),
        edit: Vec::new(),
        edited_sets: Vec::new(),
    };
    for (done, spent) in (0..sweeps).map_while(|done| Some((done, budget.spent()?))) {
        sweep.temperature = HOT * libm::pow(COLD / HOT, spent.max(done as f64 / sweeps as f64));
        sweep.slack = (best.len() + best.len() / 4 + 4).saturating_sub(moves.len());
        moves = sweep.run(&moves, stretch, budget);
        if moves.len() < best.len() {
            best.clone_from(&moves);
            budget.shared.offer(&best);
        }
    }
    best
}

impl Sweep<'_> {
    fn run(&mut self, moves: &[Move], stretch: usize, budget: TimeBudget) -> Vec<Move> {
        let maze = self.maze;
        // No edit crosses from one stretch to the next, so their borders move from sweep to sweep.
        let (first, others) = moves.split_at(if moves.len() > stretch {
            below(self.random, stretch)
        } else {
            moves.len()
        });
        let stretches: Vec<_> = [first].into_iter().chain(others.chunks(stretch)).collect();
        let mut borders = vec![match &maze.goal {
            Some(goal) => goal.set.clone(),
            None => maze.set_of(&[maze.walk(maze.members[0], moves)]),
        }];
        for stretch in stretches[1..].iter().rev() {
            if budget.is_over() {
                return moves.into();
            }
            pull_back(maze, &borders[borders.len() - 1], stretch, &mut self.gathered);
            borders.push(self.gathered[stretch.len() * maze.tiles()..].into());
        }

        let mut swept = Vec::new();
        let mut scratch = maze.set_of(&[]);
        self.pieces.clone_from(&maze.members);
        for (rank, (stretch, border)) in stretches.iter().zip(borders.iter().rev()).enumerate() {
            pull_back(maze, border, stretch, &mut self.gathered);
            self.rest = stretch.iter().rev().copied().collect();
            while !maze.is_done(&self.pieces) && !self.rest.is_empty() {
                let is_huge = self.pieces.len() >= PIECES_PER_POLL;
                if (is_huge || swept.len() % MOVES_PER_POLL == 0) && budget.is_over() {
                    swept.extend(self.rest.iter().rev());
                    return [swept, stretches[rank + 1..].concat()].concat();
                }
                (0..EDITS_PER_PLACE).for_each(|_| self.try_edit());
                let Some(direction) = self.rest.pop() else { break };
                maze.advance(&mut self.pieces, direction, &mut scratch);
                swept.push(direction);
            }
        }
        swept
    }

    fn try_edit(&mut self) {
        let maze = self.maze;
        let tiles = self.maze.tiles();
        let longest = 1 + below(self.random, WINDOW);
        let kept = self.rest.len().saturating_sub(1 + below(self.random, longest));
        if !self.draw_edit(kept) {
            return;
        }
        let goal = &self.gathered[kept * tiles..][..tiles];
        let mut witnesses = self.pieces.iter().take(WITNESSES);
        if let Some(rank) = witnesses.position(|&cell| !contains(goal, maze.walk(cell, &self.edit)))
        {
            return self.pieces.swap(rank, rank / 2);
        }
        pull_back(maze, goal, &self.edit, &mut self.edited_sets);
        let gathered = &self.edited_sets[self.edit.len() * tiles..];
        if let Some(rank) = self.pieces.iter().position(|&cell| !contains(gathered, cell)) {
            return self.pieces[..=rank].rotate_right(1);
        }
        self.slack = (self.slack + self.rest.len()).saturating_sub(kept + self.edit.len());
        self.gathered.truncate(kept * tiles);
        self.gathered.extend(&self.edited_sets);
        self.rest.truncate(kept);
        self.rest.extend(self.edit.iter().rev());
    }

    /// Makes `edit` a changed copy of the moves from the cut up to the last `kept`, or fails.
    fn draw_edit(&mut self, kept: usize) -> bool {
        let edit = &mut self.edit;
        let old = || self.rest[kept..].iter().rev();
        let Some(last) = old().len().checked_sub(1) else { return false };
        let [one, other] = [(); 2].map(|()| pick(self.random, self.maze.moves));
        edit.clear();
        edit.extend(old());
        let is_diagonal = self.maze.moves.len() == Move::ALL.len();
        match self.random.u8(..if is_diagonal { 32 } else { 16 }) {
            16.. if last > 0 => return resplit(edit, one) && !edit.iter().eq(old()),
            0..2 => _ = edit.remove(0),
            2..4 => edit.rotate_left(1),
            4..6 => edit.rotate_right(1),
            6..8 => edit.swap(0, last),
            8 => _ = (edit.remove(0), edit.push(one)),
            9 => _ = (edit.pop(), edit.insert(0, one)),
            10 => edit[0] = one,
            11 => (edit[0], edit[last]) = (one, other),
            12 if last > 0 => _ = (edit.pop(), edit.remove(0)),
            13 if last > 0 => (_, edit[0]) = (edit.pop(), one),
            _ if self.slack == 0 || self.random.f64() > self.temperature => return false,
            14 => edit.insert(0, one),
            15 => _ = (edit.insert(0, one), edit.push(one.opposite())),
            16.. => return resplit(edit, one) && !edit.iter().eq(old()),
            _ => return false,
        }
        !edit.iter().eq(old())
    }
}

/// Replaces the first and the last of `edit` by `first` and whatever move makes up the same sum, if one does. So
/// up and then left can become one diagonal, and a lone diagonal two moves.
fn resplit(edit: &mut Vec<Move>, first: Move) -> bool {
    let last = if edit.len() > 1 { edit.pop().map(Move::offset) } else { None }.unwrap_or((0, 0));
    let [old, new] = [std::mem::replace(&mut edit[0], first), first].map(Move::offset);
    let rest = (old.0 + last.0 - new.0, old.1 + last.1 - new.1);
    let second = Move::ALL.into_iter().find(|step| step.offset() == rest);
    edit.extend(second);
    second.is_some() || rest == (0, 0)
}

/// Fills `sets` with `goal`, and then with the cells that each longer end of `moves` carries into it.
fn pull_back(maze: &Maze, goal: &[u64], moves: &[Move], sets: &mut Vec<u64>) {
    sets.resize((moves.len() + 1) * goal.len(), 0);
    sets[..goal.len()].copy_from_slice(goal);
    for (done, &direction) in moves.iter().rev().enumerate() {
        let (set, before) = sets[done * goal.len()..].split_at_mut(goal.len());
        maze.pull_back(set, direction, &mut before[..goal.len()]);
    }
}
