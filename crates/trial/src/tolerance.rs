//! Finds the answers among prompts and debug lines. This never decides a verdict. It shows what a
//! program would score without them.

use itertools::Itertools;

use crate::AnswerKey;

/// What is overlooked in a program's runs.
#[derive(Clone, Copy, Debug)]
pub struct Tolerance {
    /// Where its answers are taken to be.
    pub place: AnswerPlace,
    /// Whether blank lines follow the input, for a program that waits for Enter at its end.
    pub presses_enter: bool,
}

/// Where the answers are, among all that a program prints.
#[derive(Clone, Copy, Debug)]
pub enum AnswerPlace {
    /// At the end, after prompts or debug lines.
    Last,
    /// At the start, before a time or a farewell.
    First,
    /// On the lines that have nothing else.
    OwnLines,
}

impl AnswerPlace {
    /// The likeliest first.
    pub const ALL: [Self; 3] = [Self::Last, Self::First, Self::OwnLines];
}

impl Tolerance {
    pub(crate) fn input(self, input: String) -> String {
        if self.presses_enter { input + "\n\n" } else { input }
    }

    /// The part of `output` that is taken for the answers to the input of `key`.
    pub(crate) fn answers(self, key: &AnswerKey, output: &str) -> String {
        let right = key.output();
        let right = right.split_whitespace().collect_vec();
        let letters = key.problem().puzzle().alphabet().spell(&lockstep_grid::Direction::ALL);
        let is_answer_like = |word: &&str| {
            let is_a_path = !word.is_empty() && word.chars().all(|it| letters.contains(it));
            word.parse::<i64>().is_ok()
                || is_a_path
                || right.contains(word)
                || *word == key.problem().unsolved
        };
        let words = output.split_whitespace();
        let words =
            words.map(|word| if right.contains(&word) { word } else { after_any_prompt(word) });
        let words = words.filter(is_answer_like);
        match self.place {
            AnswerPlace::Last => words.tail(right.len()).join(" "),
            AnswerPlace::First => words.take(right.len()).join(" "),
            AnswerPlace::OwnLines => output
                .lines()
                .filter(|line| line.split_whitespace().all(|it| is_answer_like(&it)))
                .join("\n"),
        }
    }
}

/// `5`, of `answer:5`.
fn after_any_prompt(word: &str) -> &str {
    word.rsplit(|c: char| !c.is_ascii_alphanumeric() && !"-.".contains(c)).next().unwrap_or(word)
}
