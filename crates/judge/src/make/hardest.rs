//! The search for the longest solution. Each core anneals a team of boards, and from time to time
//! replaces the worst with a copy of the best, since most single runs end in a poor dead end.

use std::{
    cmp::Reverse,
    ops::ControlFlow::{self, Continue},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use lockstep_puzzle::Puzzle;

use super::{
    Random,
    climb::{Candidate, Climber},
};
use crate::Board;

const TEAM: usize = 12;
const ROUNDS: u64 = 100;
/// The first rounds go to drawing boards, of which the best make up the team. Blueprints differ so
/// much that they are worth this many rounds; random boards get one.
const BLUEPRINT_ROUNDS: u64 = 25;
/// The heat falls from the first to the second. Any colder, and the team stops improving early.
const HEAT: (u64, u64) = (320, 190);

/// The work between two looks at the clock.
const STRIDE: u64 = 200_000;

struct Hunt<'a, P: Puzzle> {
    size: (usize, usize),
    start: Instant,
    time: Duration,
    best: Mutex<Option<Candidate<P>>>,
    watch: &'a (dyn Fn(usize) -> ControlFlow<()> + Sync),
}

/// The longest shortest solution found on an official board of `size`, and that board.
///
/// It searches on all cores for `time`. `watch` is often told the best length, and can stop it.
pub fn hardest<P: Puzzle>(
    size: (usize, usize),
    seed: u64,
    time: Duration,
    watch: &(dyn Fn(usize) -> ControlFlow<()> + Sync),
) -> Option<(usize, Board<P>)> {
    let hunt = &Hunt::<P> { size, start: Instant::now(), time, best: Mutex::new(None), watch };
    thread::scope(|scope| {
        for stream in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(move || hunt.run(Climber::new(Random::stream(seed, stream))));
        }
    });
    let best = hunt.best().take()?;
    Some((best.moves.len(), best.board))
}

impl<P: Puzzle> Hunt<'_, P> {
    fn run(&self, mut climber: Climber<P>) -> ControlFlow<()> {
        let has_blueprint = (0..TEAM)
            .any(|_| P::blueprint(self.size, &mut |end| climber.random.below(end)).is_some());
        let scouting = if has_blueprint { BLUEPRINT_ROUNDS } else { 1 };
        let (mut team, mut record) = (Vec::new(), 0);
        let rank =
            |team: &mut Vec<Candidate<P>>| team.sort_by_key(|member| Reverse(member.moves.len()));
        self.until(scouting, ROUNDS, &mut climber, |climber| {
            team.extend(climber.start(self.size, true));
            rank(&mut team);
            team.truncate(TEAM);
            if let Some(best) = team.first() {
                self.offer(best, &mut record);
            }
        })?;
        for round in scouting..ROUNDS {
            let heat = HEAT.0 - (HEAT.0 - HEAT.1) * round / ROUNDS;
            let members = team.len() as u64;
            for (turn, member) in (1..).zip(&mut team) {
                self.until(round * members + turn, ROUNDS * members, &mut climber, |climber| {
                    climber.step(member, heat);
                    self.offer(member, &mut record);
                })?;
            }
            rank(&mut team);
            if let [best, .., worst] = &mut team[..] {
                *worst = best.clone();
            }
        }

        Continue(())
    }

    /// Repeats `work` until `part` of `whole` of the time has passed, and some has been done.
    fn until(
        &self,
        part: u64,
        whole: u64,
        climber: &mut Climber<P>,
        mut work: impl FnMut(&mut Climber<P>),
    ) -> ControlFlow<()> {
        while climber.work == 0
            || self.start.elapsed() < self.time.mul_f64(part as f64 / whole as f64)
        {
            let end = climber.work + STRIDE;
            while climber.work < end {
                work(climber);
            }
            let best = self.best().as_ref().map_or(0, |best| best.moves.len());
            (self.watch)(best)?;
        }
        Continue(())
    }

    fn best(&self) -> MutexGuard<'_, Option<Candidate<P>>> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes the lock only if `candidate` beats this thread's own `record`.
    fn offer(&self, candidate: &Candidate<P>, record: &mut usize) {
        if candidate.moves.len() > *record {
            *record = candidate.moves.len();
            let mut best = self.best();
            if best.as_ref().is_none_or(|best| best.moves.len() < *record) {
                *best = Some(candidate.clone());
            }
        }
    }
}
