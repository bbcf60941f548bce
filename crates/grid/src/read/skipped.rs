//! Remembers which lines were skipped as text, in bounded memory.

use itertools::Itertools;

use super::line::Line;
use crate::Diagnostic;

const MAX_RANGES: usize = 12;

#[derive(Debug, Default)]
pub(super) struct Skipped {
    first: Option<Line<'static>>,
    ranges: Vec<(usize, usize)>,
    unlisted: usize,
}

impl Skipped {
    pub(super) fn add(&mut self, line: &Line) {
        if self.first.as_ref().is_none_or(|first| line.number < first.number) {
            self.first = Some(line.to_static());
        }
        if let Some((_, last)) = self.ranges.last_mut().filter(|range| range.1 + 1 == line.number) {
            *last = line.number;
        } else if self.ranges.len() < MAX_RANGES {
            self.ranges.push((line.number, line.number));
        } else {
            self.unlisted += 1;
        }
    }

    pub(super) fn first(&self) -> Option<&Line<'static>> {
        self.first.as_ref()
    }

    pub(super) fn warning(&self) -> Option<Diagnostic> {
        let noun =
            if matches!(self.ranges[..], [(from, to)] if from == to) { "line" } else { "lines" };
        let name =
            |&(from, to)| if from == to { format!("{from}") } else { format!("{from}-{to}") };
        let list = self.ranges.iter().sorted().map(name).join(", ");
        let rest =
            if self.unlisted > 0 { format!(" and {} more", self.unlisted) } else { String::new() };
        Some(self.first()?.report(format!("skipped text that is no board: {noun} {list}{rest}")))
    }
}
