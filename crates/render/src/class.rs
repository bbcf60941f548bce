//! How a whole class did.

use std::cmp::Reverse;

use itertools::{Itertools, chain};
use lockstep_words::{Locale, say};

use crate::escape;

const BANDS: [(u32, u32); 6] = [(100, 100), (75, 99), (50, 74), (25, 49), (1, 24), (0, 0)];
const LONGEST_BAR: usize = 40;
const COMMONEST: usize = 3;

/// The spread of `scores`, and the commonest of `mistakes`. Each of those is one student's, in words,
/// with an input that shows it.
pub fn class_summary(locale: Locale, scores: &[f64], mistakes: &[(&str, &str)]) -> String {
    let sorted = scores.iter().copied().sorted_by(f64::total_cmp).collect_vec();
    let count = sorted.len();
    if count == 0 {
        return String::new();
    }
    let heading = say!(
        locale,
        "Graded: {count}. Mean: {mean}. Median: {median}.",
        count,
        mean = format!("{:.1}", sorted.iter().sum::<f64>() / count as f64),
        median = ((sorted[count / 2] + sorted[(count - 1) / 2]) * 50.0).round() / 100.0
    );
    let bars = BANDS.map(|(least, most)| {
        let band = f64::from(least)..f64::from(most + 1);
        let inside = sorted.iter().filter(|score| band.contains(score)).count();
        let band = [least, most].iter().dedup().join("-");
        let bar = "#".repeat((inside * LONGEST_BAR).div_ceil(count.max(LONGEST_BAR)));
        format!("{band:>5} {inside:4} {bar}").trim_end().to_owned()
    });
    let commonest = commonest(mistakes.iter().copied()).map(|(name, inputs)| {
        let line = say!(
            locale,
            "{count} program behaves as if {name}. It fails on:"
                | "{count} programs behave as if {name}. One fails on:",
            count = inputs.len(),
            name
        );
        let smallest = inputs.iter().min_by_key(|input| input.len()).unwrap_or(&"");
        chain!([line], smallest.lines().map(|row| format!("  {}", escape(row)))).join("\n")
    });
    chain!([chain!([heading], bars).join("\n")], commonest)
        .map(|part| format!("\n{part}\n"))
        .join("")
}

/// The few names that are commonest among `mistakes`, in falling order, each with all its examples.
pub fn commonest<'a, T>(
    mistakes: impl Iterator<Item = (&'a str, T)>,
) -> impl Iterator<Item = (&'a str, Vec<T>)> {
    let by_name = mistakes.into_group_map().into_iter();
    by_name.sorted_by_key(|(name, examples)| (Reverse(examples.len()), *name)).take(COMMONEST)
}
