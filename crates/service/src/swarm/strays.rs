//! Whether the pixels of a picture that are of neither tone, its *strays*, leave any doubt about the maze.
//!
//! A dot that is darker than the dark tone leaves none, and nor does a smoothed edge. A grey wall or a red mark
//! on black and white could be meant as floor or as wall.

use lockstep_grid::{Direction, Grid, Position};

use super::{color::Color, tones::Tones};

/// A pixel is *far* if it is off its tone by a third of the way between the two.
const FAR_DIVISOR: u32 = 3;
/// Far pixels may be half as many as the pixels of the rarer tone.
const MAX_FAR_DIVISOR: usize = 2;
/// A straight line of one colour was drawn on purpose, so there a sixteenth of the way makes a stray.
const DRAWN_DIVISOR: u32 = 16;
/// Such a line goes on for this many pixels on either side.
const LINE_REACH: isize = 2;
/// The most pixels of a dot. More beyond the tones could be the maze itself, and smoothing leaves more on edges.
const DOT: usize = 25;
/// Smoothing also fades the thinnest lines, but it leaves this many pixels on edges for each of theirs.
const EDGES_PER_FADED: usize = 4;
/// Down, and to the right.
const AXES: [(isize, isize); 2] = [(1, 0), (0, 1)];

/// A picture with each pixel on one of two sides.
pub(super) struct Split<'a> {
    pub(super) picture: &'a Grid<Color>,
    pub(super) is_light: &'a Grid<bool>,
    pub(super) dark: Color,
    pub(super) light: Color,
}

impl Split<'_> {
    pub(super) fn check(&self) -> Result<(), Tones> {
        let rarer = self.is_light.count(false).min(self.is_light.count(true));
        let far = self.picture.positions().filter(|&at| self.is_off(at, FAR_DIVISOR));
        if far.count() > rarer / MAX_FAR_DIVISOR {
            return Err(Tones::Unclear);
        }
        let (between, mut beyond): (Vec<_>, Vec<_>) =
            self.strays().into_iter().partition(|&at| self.is_between(at));
        let (edges, faded): (Vec<_>, Vec<_>) =
            between.into_iter().partition(|&at| self.is_on_an_edge(at));
        let is_smoothed = edges.len() > DOT && faded.len() * EDGES_PER_FADED <= edges.len();
        if is_smoothed {
            // Scaling a picture overshoots the tones a little, beside each edge.
            beyond.retain(|&at| self.is_off(at, FAR_DIVISOR));
        }
        let in_doubt = if !is_smoothed && let Some(at) = faded.first().or(edges.first()) {
            Some(at)
        } else {
            beyond.first().filter(|_| beyond.len() > DOT)
        };
        in_doubt.map_or(Ok(()), |&at| Err(Tones::Third(at)))
    }

    /// The pixels that are far or in a drawn line. In a noisy picture, a lone one is only noise.
    fn strays(&self) -> Vec<Position> {
        let picture = self.picture;
        let is_stray = Grid::from_fn(picture.rows(), picture.columns(), |at| {
            self.is_off(at, FAR_DIVISOR) || self.is_off(at, DRAWN_DIVISOR) && self.is_in_a_line(at)
        });
        let exact = picture.count(self.dark) + picture.count(self.light);
        let is_noisy = exact < picture.cells().len() / 2;
        let is_lone = |at| {
            let mut around = Direction::ALL.into_iter().filter_map(|way| picture.step(at, way));
            !around.any(|other| is_stray[other])
        };
        picture.positions().filter(|&at| is_stray[at] && !(is_noisy && is_lone(at))).collect()
    }

    /// Whether a pixel is off its tone by more than the way between the two, over `divisor`.
    fn is_off(&self, at: Position, divisor: u32) -> bool {
        let tone = if self.is_light[at] { self.light } else { self.dark };
        self.picture[at].distance(tone) > self.dark.distance(self.light) / divisor
    }

    fn is_between(&self, at: Position) -> bool {
        (self.dark.shade()..=self.light.shade()).contains(&self.picture[at].shade())
    }

    fn is_in_a_line(&self, at: Position) -> bool {
        AXES.into_iter().any(|(down, right)| {
            (-LINE_REACH..=LINE_REACH).all(|steps| {
                let other = self.picture.neighbour(at, (down * steps, right * steps));
                other.is_some_and(|other| self.picture[other] == self.picture[at])
            })
        })
    }

    /// Whether a pixel has a darker neighbour on one side, and a lighter one on the other.
    fn is_on_an_edge(&self, at: Position) -> bool {
        let shade = |offset| self.picture[self.picture.neighbour(at, offset).unwrap_or(at)].shade();
        let own = self.picture[at].shade();
        AXES.into_iter().any(|(down, right)| {
            let ahead = shade((down, right));
            let behind = shade((-down, -right));
            ahead.min(behind) < own && own < ahead.max(behind)
        })
    }
}
