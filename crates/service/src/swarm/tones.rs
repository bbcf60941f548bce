//! Splits the pixels of a picture into dark and light, by where most of them lie.
//!
//! Each side has its median for its *tone*. The split is the one that leaves the pixels nearest to their
//! tones, in sum. So a stray pixel counts for no more than any other, however dark it is.

use itertools::Itertools;

/// A pixel is of neither tone if it is further from its own than a third of the way between the two.
const STRAY_DIVISOR: u64 = 3;
/// Such pixels may be half as many as those of the rarer tone, which leaves room for smoothed edges.
const MAX_STRAYS_DIVISOR: usize = 2;
/// But those beyond both tones are no edges. If they are a tenth as many, they are a third tone.
const MAX_BEYOND_DIVISOR: usize = 10;

/// Why the pixels cannot be split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tones {
    /// All are alike.
    One,
    /// They have more than two tones, or a spread with none.
    Unclear,
}

/// The lightest of the `shades` that is dark.
pub(super) fn lightest_dark(shades: &[u64]) -> Result<u64, Tones> {
    let sorted = shades.iter().copied().sorted_unstable().collect_vec();
    let mut sums = vec![0];
    for &shade in &sorted {
        sums.push(sums[sums.len() - 1] + shade);
    }
    // The distances to a median add up to the sum of the upper half less that of the lower.
    let spread = |start: usize, end: usize| {
        let half = (end - start) / 2;
        (sums[end] - sums[end - half]) - (sums[start + half] - sums[start])
    };
    let splits = (1..sorted.len()).filter(|&split| sorted[split - 1] < sorted[split]);
    let best = splits.min_by_key(|&split| spread(0, split) + spread(split, sorted.len()));
    let (dark, light) = sorted.split_at(best.ok_or(Tones::One)?);
    if are_clear(dark, light) { Ok(dark[dark.len() - 1]) } else { Err(Tones::Unclear) }
}

/// Whether nearly all of these sorted pixels are close to their own tone.
fn are_clear(dark: &[u64], light: &[u64]) -> bool {
    let dark_tone = dark[dark.len() / 2];
    let light_tone = light[light.len() / 2];
    let reach = (light_tone - dark_tone) / STRAY_DIVISOR;
    let below = |pixels: &[u64], tone| pixels.iter().filter(|&&shade| shade + reach < tone).count();
    let above = |pixels: &[u64], tone| pixels.iter().filter(|&&shade| shade > tone + reach).count();
    let beyond = below(dark, dark_tone) + above(light, light_tone);
    let between = above(dark, dark_tone) + below(light, light_tone);
    let rarer = dark.len().min(light.len());
    beyond <= (rarer / MAX_BEYOND_DIVISOR).max(1) && between <= rarer / MAX_STRAYS_DIVISOR
}

#[cfg(test)]
mod tests {
    use std::iter::repeat_n;

    use rstest::rstest;

    use super::*;

    /// Each pair is a shade and how many pixels have it.
    #[rstest]
    #[case::black_and_white(&[(0, 900), (255, 100)], Ok(0))]
    #[case::a_black_dot_on_grey_walls(&[(0, 1), (160, 4000), (255, 750)], Ok(160))]
    #[case::a_black_label_on_grey_walls(&[(0, 60), (200, 4000), (255, 750)], Ok(200))]
    #[case::a_white_dot_on_a_mask(&[(0, 4000), (1, 750), (255, 1)], Ok(0))]
    #[case::a_dot_on_a_tiny_maze(&[(0, 1), (160, 16), (255, 8)], Ok(160))]
    #[case::smoothed_edges(&[(0, 4000), (100, 150), (150, 150), (255, 750)], Ok(100))]
    #[case::one_pixel_of_floor(&[(0, 4000), (255, 1)], Ok(0))]
    #[case::one_shade(&[(7, 9)], Err(Tones::One))]
    #[case::a_black_frame_round_grey_walls(&[(0, 300), (160, 4000), (255, 750)], Err(Tones::Unclear))]
    #[case::three_even_tones(&[(0, 500), (128, 500), (255, 500)], Err(Tones::Unclear))]
    fn splits(#[case] counts: &[(u64, usize)], #[case] expected: Result<u64, Tones>) {
        let shades = counts.iter().flat_map(|&(shade, count)| repeat_n(shade, count));
        assert_eq!(lightest_dark(&shades.collect_vec()), expected);
    }

    #[test]
    fn a_gradient_has_no_two_tones() {
        assert_eq!(lightest_dark(&(0..256).collect_vec()), Err(Tones::Unclear));
    }
}
