//! Moves a swarm by the literal rule, one piece at a time.
//!
//! Pieces that have merged are moved once, as a group, and the rule is asked once for each cell and move.

use lockstep_grid::{AnyCell, Position};

use crate::{Move, Task};

const LOSES: u32 = u32::MAX;

/// A swarm part of the way through some moves.
pub struct Replay<'a> {
    task: &'a Task,
    /// For each move that has been made, where it leads from each cell.
    steps: [Vec<u32>; 8],
    /// Each cell that has pieces, and how many.
    groups: Vec<(u32, u32)>,
    /// For each cell, the pieces that have come to it in this move.
    arrivals: Vec<u32>,
}

impl<'a> Replay<'a> {
    /// The swarm at its start.
    pub fn new(task: &'a Task) -> Self {
        let layout = task.layout();
        let groups = task.members().iter().map(|&at| (layout.index_of(at) as u32, 1)).collect();
        Self { task, steps: Default::default(), groups, arrivals: vec![0; layout.cells().len()] }
    }

    /// Makes a move. If that would lose a piece, it moves none, and returns `false`.
    pub fn play(&mut self, step: Move) -> bool {
        let task = self.task;
        let layout = self.task.layout();
        let steps = &mut self.steps[step as usize];
        if steps.is_empty() {
            let next = |at| (layout[at] == AnyCell::FLOOR).then(|| task.step(at, step)).flatten();
            steps.extend(
                layout
                    .positions()
                    .map(|at| next(at).map_or(LOSES, |to| layout.index_of(to) as u32)),
            );
        }
        if self.groups.iter().any(|&(cell, _)| steps[cell as usize] == LOSES) {
            return false;
        }
        self.groups.retain_mut(|(cell, count)| {
            *cell = steps[*cell as usize];
            let arrivals = &mut self.arrivals[*cell as usize];
            *arrivals += *count;
            *arrivals == *count
        });
        for (cell, count) in &mut self.groups {
            *count = std::mem::take(&mut self.arrivals[*cell as usize]);
        }
        true
    }

    /// The cells that have a piece.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Position> {
        self.groups.iter().map(|&(cell, _)| self.task.position(cell))
    }

    /// Whether none is [outside](Replay::outside).
    pub fn is_done(&self) -> bool {
        match self.task.rules().goal {
            Some(_) => self.groups.iter().all(|&(cell, _)| self.task.area[cell as usize]),
            None => self.groups.len() == 1,
        }
    }

    /// How many pieces are outside the goal area, or with no goal, outside the largest group.
    pub fn outside(&self) -> usize {
        let arrived = if self.task.rules().goal.is_some() {
            let inside = self.groups.iter().filter(|&&(cell, _)| self.task.area[cell as usize]);
            inside.map(|&(_, count)| count).sum()
        } else {
            self.groups.iter().map(|&(_, count)| count).fold(0, u32::max)
        };
        self.task.members().len() - arrived as usize
    }
}
