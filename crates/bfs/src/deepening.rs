//! Chooses the limit of each pass of a pruned search. Every choice gives the same answer.

use std::hint::select_unpredictable;

/// A beam may cost 1/16 of the previous pass.
const BEAM_COST_DIVISOR: usize = 16;
/// A narrower beam would seldom find a solution.
const MIN_BEAM: usize = 16;
/// A pass of this many states is large enough for its growth to mean something.
const LARGE: usize = 10_000;

/// What a pass that found no solution dropped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dropped {
    /// The least depth plus bound among the dropped states: no solution is shorter.
    pub(crate) least: u32,
    /// The sum of their bounds, which estimates the work that dropping them saved.
    pub(crate) saved: u64,
}

pub(crate) enum Next {
    Prune(u32),
    StopPruning,
    NothingFits,
}

#[derive(Debug)]
pub(crate) struct Deepening {
    stride: u32,
    last_kept: usize,
    pays: bool,
    /// Whether one more move doubled the last pass. It is not updated once memory has run out, so
    /// that all narrower passes have the same kind of visited set.
    pub(crate) is_steep: bool,
    has_run_out: bool,
    /// The least limit at which memory ran out.
    too_deep: Option<u32>,
    /// The length of a solution that a beam found.
    upper: Option<u32>,
}

impl Dropped {
    pub(crate) const NOTHING: Self = Self { least: u32::MAX, saved: 0 };

    /// Whether a state with this `bound` may be solved within `limit`. If not, it is noted.
    #[inline]
    pub(crate) fn keeps(&mut self, bound: Option<u32>, depth: u32, limit: u32) -> bool {
        let total = bound.map_or(u32::MAX, |bound| depth.saturating_add(bound));
        let keeps = (total <= limit) & bound.is_some();
        self.least = self.least.min(select_unpredictable(keeps, u32::MAX, total));
        self.saved += u64::from(select_unpredictable(keeps, 0, bound.unwrap_or(limit)));
        keeps
    }
}

impl Deepening {
    pub(crate) fn new(has_run_out: bool) -> Self {
        Self {
            stride: 1,
            last_kept: 0,
            pays: true,
            is_steep: false,
            has_run_out,
            too_deep: None,
            upper: None,
        }
    }

    /// Each pass should be a few times larger than the last: less repeats too much work, and more
    /// overshoots the answer.
    pub(crate) fn after_pass(&mut self, kept: usize, dropped: Dropped) {
        if !self.has_run_out {
            self.is_steep =
                self.stride == 1 && kept > LARGE && kept > self.last_kept * 2 && self.last_kept > 0;
        }
        if kept < self.last_kept * 3 && !self.is_steep {
            self.stride = self.stride.saturating_mul(2);
        } else if kept > self.last_kept * 8 {
            self.stride = self.stride.div_ceil(2);
        }
        self.last_kept = kept;
        self.pays = kept < 256 || dropped.saved > kept as u64 * 3;
    }

    /// The width and the limit of a beam, if the next pass would be large and might overshoot.
    pub(crate) fn beam(&self, shortest: u32) -> Option<(usize, u32)> {
        let width = self.last_kept / shortest as usize / BEAM_COST_DIVISOR;
        let is_due = width >= MIN_BEAM && self.stride > 1 && self.pays && !self.has_run_out;
        is_due.then(|| (width, self.upper.unwrap_or(shortest.saturating_add(self.stride * 4))))
    }

    pub(crate) fn after_beam(&mut self, length: Option<u32>) {
        self.upper = length.or(self.upper);
    }

    /// Memory ran out in a pass with this `limit`, or in one that did not prune.
    pub(crate) fn too_deep(&mut self, limit: Option<u32>) {
        self.too_deep = limit.or(self.too_deep);
        self.has_run_out = true;
    }

    /// What to try next, given that no solution is shorter than `shortest`.
    pub(crate) fn next(&self, shortest: u32) -> Next {
        let step = shortest.saturating_add(self.stride - 1);
        match self.too_deep {
            // A tighter limit keeps fewer states, and may still hold the answer.
            Some(too_deep) if shortest < too_deep => Next::Prune(shortest.midpoint(too_deep - 1)),
            Some(_) => Next::NothingFits,
            None if self.pays || self.has_run_out => {
                let is_near = |&upper: &u32| upper <= step.saturating_add(self.stride);
                Next::Prune(self.upper.filter(is_near).unwrap_or(step))
            }
            None => Next::StopPruning,
        }
    }
}
