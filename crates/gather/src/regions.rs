//! The parts into which walls and ghosts divide the floor. No piece can leave its own.

use std::cmp::Reverse;

use itertools::Itertools;
use lockstep_grid::{Grid, Position};

use crate::Task;

impl Task {
    /// Where the pieces are that have no way to the goal, in reading order. With no goal, those that are
    /// not in the region with the most pieces.
    pub fn cut_off(&self) -> Vec<Position> {
        let regions = self.regions();
        let main = if let Some(goal) = self.rules().goal {
            regions[goal]
        } else {
            let sizes = self.members().iter().filter_map(|&at| regions[at]).counts();
            let largest = sizes.into_iter().min_by_key(|&(region, size)| (Reverse(size), region));
            largest.map(|(region, _)| region)
        };
        self.members().iter().copied().filter(|&at| regions[at] != main).collect()
    }

    /// For each cell that a piece can reach, a number that it shares with the rest of its region.
    fn regions(&self) -> Grid<Option<u32>> {
        let mut regions = self.layout().map(|_| None);
        let mut stack = Vec::new();
        for (region, &member) in (0..).zip(self.members()) {
            stack.push(member);
            while let Some(at) = stack.pop() {
                if regions[at].is_none() {
                    regions[at] = Some(region);
                    let around =
                        self.moves().iter().filter_map(|&step| self.step_on_layout(at, step));
                    stack.extend(around.filter(|&next| regions[next].is_none()));
                }
            }
        }
        regions
    }
}
