//! Splits the pixels of a picture into dark and light, by where most of them lie.
//!
//! Each side has its median for its *tone*. The split is the one that leaves the pixels nearest to their
//! tones, in sum. So a stray pixel counts for no more than any other, however dark it is.

use itertools::Itertools;
use lockstep_grid::{Grid, Position};

use super::{color::Color, strays::Split};

/// Why the pixels cannot be split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tones {
    /// All are alike.
    One,
    /// The pixel here is of a third tone.
    Third(Position),
    /// They are spread too evenly to have tones.
    Unclear,
}

/// Whether each pixel is light.
pub(super) fn split(picture: &Grid<Color>) -> Result<Grid<bool>, Tones> {
    let colors = picture.cells().iter().copied();
    let sorted = colors.sorted_unstable_by_key(|&color| (color.shade(), color)).collect_vec();
    let shades = sorted.iter().map(|color| color.shade()).collect_vec();
    let split_at = |dark_count: usize| {
        let (dark, light) = sorted.split_at(dark_count);
        let is_light = picture.map(|color| color.shade() >= shades[dark_count]);
        let [dark, light] = [dark, light].map(|side| side[side.len() / 2]);
        Split { picture, is_light: &is_light, dark, light }.check().map(|()| is_light)
    };
    split_at(nearest_split(&shades).ok_or(Tones::One)?).or_else(|fault| {
        // Two shades of paper can outweigh a thin line, though nobody would take them for the maze.
        let halfway = shades[0].midpoint(shades[shades.len() - 1]);
        split_at(shades.partition_point(|&shade| shade <= halfway)).map_err(|_| fault)
    })
}

/// How many of the sorted `shades` are dark, if all are to be as near as they can to their side's median.
fn nearest_split(shades: &[u64]) -> Option<usize> {
    let mut sums = vec![0];
    for &shade in shades {
        sums.push(sums[sums.len() - 1] + shade);
    }
    // The distances to a median add up to the sum of the upper half less that of the lower.
    let spread = |start: usize, end: usize| {
        let half = (end - start) / 2;
        (sums[end] - sums[end - half]) - (sums[start + half] - sums[start])
    };
    let splits = (1..shades.len()).filter(|&split| shades[split - 1] < shades[split]);
    splits.min_by_key(|&split| spread(0, split) + spread(split, shades.len()))
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use rstest::rstest;

    use super::*;

    /// Rows, columns, and the colour that they are painted in.
    type Patch = (Range<usize>, Range<usize>, [u32; 3]);

    const fn grey(shade: u32) -> [u32; 3] {
        [shade; 3]
    }

    /// A corridor of 10×30 pixels.
    const fn corridor(shade: u32) -> Patch {
        (10..20, 5..35, grey(shade))
    }

    const fn third(row: usize, column: usize) -> Result<usize, Tones> {
        Err(Tones::Third(Position::new(row, column)))
    }

    /// Each is 40×40 pixels of its `ground`, with `patches` on it. The result is how many are light.
    #[rstest]
    #[case::black_and_white(0, &[corridor(255)], Ok(300))]
    #[case::one_pixel_of_floor(0, &[(3..4, 3..4, grey(255))], Ok(1))]
    #[case::a_black_dot_on_grey_walls(160, &[corridor(255), (0..3, 0..3, grey(0))], Ok(300))]
    #[case::a_white_dot_on_a_mask(0, &[corridor(1), (0..1, 0..1, grey(255))], Ok(301))]
    #[case::smoothed_edges(0, &[(9..21, 4..36, grey(100)), corridor(255)], Ok(300))]
    #[case::a_line_on_two_shades_of_paper(255, &[(0..20, 0..40, grey(243)), (30..31, 5..35, grey(0))], Ok(1570))]
    #[case::one_shade(7, &[], Err(Tones::One))]
    #[case::a_line_on_graph_paper(255, &[(0..20, 0..40, grey(225)), (30..31, 5..35, grey(0))], third(30, 5))]
    #[case::a_grey_wall_in_a_corridor(0, &[corridor(255), (10..18, 20..21, grey(128))], third(10, 20))]
    #[case::a_pale_wall_in_a_corridor(0, &[corridor(255), (15..16, 5..30, grey(220))], third(15, 7))]
    #[case::pale_walls_in_a_black_frame(0, &[(3..37, 3..37, grey(220)), corridor(255)], third(10, 7))]
    #[case::a_blue_mark(0, &[corridor(255), (15..16, 9..10, [0, 0, 255])], third(15, 9))]
    #[case::a_red_mark_in_a_corner(0, &[corridor(255), (10..11, 5..6, [255, 0, 0])], third(10, 5))]
    #[case::a_black_band_on_grey_walls(160, &[corridor(255), (0..1, 0..40, grey(0))], third(0, 0))]
    fn splits(
        #[case] ground: u32,
        #[case] patches: &[Patch],
        #[case] expected: Result<usize, Tones>,
    ) {
        let color = |at: Position| {
            let covers = |(rows, columns, _): &&Patch| {
                rows.contains(&at.row) && columns.contains(&at.column)
            };
            Color(patches.iter().rfind(covers).map_or(grey(ground), |patch| patch.2))
        };
        assert_eq!(split(&Grid::from_fn(40, 40, color)).map(|light| light.count(true)), expected);
    }

    #[test]
    fn a_lone_stray_in_a_noisy_picture_is_noise() {
        let color = |at: Position| {
            let noise = (at.row * 7 + at.column * 3) as u32 % 20;
            let shade = if at.row < 10 { 200 } else { 40 };
            Color(grey(if at == Position::new(20, 20) { 115 } else { shade + noise }))
        };
        assert_eq!(split(&Grid::from_fn(40, 40, color)).map(|light| light.count(true)), Ok(400));
    }

    #[test]
    fn a_gradient_has_no_two_tones() {
        let gradient = Grid::from_fn(4, 256, |at| Color(grey(at.column as u32)));
        assert_eq!(split(&gradient), Err(Tones::Unclear));
    }
}
