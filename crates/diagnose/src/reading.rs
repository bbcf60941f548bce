//! What a program said about each small board, once any habit of output is seen through: debug lines, a
//! prompt, the format of a sibling problem, or a word of its own for "unsolved".

use itertools::Itertools;
use lockstep_puzzle::{Answer, AnyBoard, AnyFlaw, AnyProblem, Flaw};
use lockstep_trial::{AnswerKey, Claim, Ending, Trial};

use crate::Observation;

/// A reading other than the plain one must make this many more answers right.
const MIN_GAIN: usize = 5;
/// To be read as a sibling's, an output must also have this many times fewer faults.
const MIN_SIBLING_FACTOR: usize = 4;
/// A number from 1 to this may be a length, and so is no word for "unsolved".
const MAX_LIKELY_LENGTH: u32 = 99;
/// A word stands in for "unsolved" if it is printed for this many such boards, and they are at least one
/// in so many of those for which it is printed.
const MIN_STAND_INS: usize = 2;
const MAX_USES_PER_STAND_IN: usize = 4;
const WORDS_FOR_NOTHING: [&str; 5] = ["", "None", "null", "undefined", "nil"];

/// One board, and what the program said about it.
#[derive(Clone)]
pub(crate) struct Sample {
    pub(crate) board: AnyBoard,
    /// `None` if the program crashed on it, or printed something else.
    pub(crate) claim: Option<Claim>,
    /// The length of its solution, whatever the limit.
    pub(crate) length: Option<usize>,
    pub(crate) is_right: bool,
    /// Whether it printed nothing. That may be its way to say "unsolved", or any early exit.
    pub(crate) is_silent: bool,
    pub(crate) is_first_of_its_input: bool,
}

/// How to find the answers in an output.
#[derive(Clone)]
pub struct Reading {
    /// The problem whose format they are in.
    pub(crate) problem: AnyProblem,
    place: AnswerPlace,
    /// What the program prints for an unsolved board, if not the problem's word.
    stand_in: Option<String>,
    /// What to tell the user about this reading.
    pub(crate) observations: Vec<Observation>,
}

/// Where in an output the answers are.
#[derive(Clone, Copy, PartialEq)]
enum AnswerPlace {
    Everything,
    LastLines,
    FirstLines,
    /// After a prompt that ends no line.
    EndsOfLastLines,
}

impl Sample {
    pub(crate) fn is_claimed_solved(&self) -> bool {
        matches!(self.claim, Some(Claim::Solved { .. }))
    }

    pub(crate) fn printed_length(&self) -> Option<usize> {
        self.claim.as_ref()?.length()
    }
}

impl Reading {
    /// The reading under which most of `trials` are right.
    pub(crate) fn best(problem: &AnyProblem, trials: &[Trial]) -> Self {
        let (mut best, mut faults) = Self::best_format(problem, trials);
        let mut extra_output = None;
        for place in [AnswerPlace::LastLines, AnswerPlace::FirstLines, AnswerPlace::EndsOfLastLines]
        {
            let other = Self { place, ..best.clone() };
            let other_faults = other.faults(trials);
            if other_faults + MIN_GAIN <= faults || (other_faults == 0 && faults > 0) {
                // A flood of debug lines can cut a run short, which makes no answer wrong.
                let mut finished =
                    trials.iter().filter(|trial| trial.run.ending == Ending::Finished);
                let is_right = finished.all(|trial| other.has_right_answers(trial));
                extra_output = Some(Observation::ExtraOutput { is_right });
                best = other;
                faults = other_faults;
            }
        }
        best.observations.extend(extra_output);
        best.stand_in = best.find_stand_in(trials);
        best
    }

    /// The flaw of printing something else for an unsolved board, if the program does.
    pub(crate) fn flaw_of_stand_in(&self) -> Option<AnyFlaw> {
        let is_nothing = WORDS_FOR_NOTHING.contains(&self.stand_in.as_deref()?);
        Some(if is_nothing { Flaw::Silent } else { Flaw::WrongWord })
    }

    /// A sample for each board of `trial`, or none if their answers cannot be told apart.
    pub(crate) fn samples(&self, trial: &Trial) -> Vec<Sample> {
        let boards = trial.key.boards();
        let has_finished = trial.run.ending == Ending::Finished;
        let claims = match self.claims(&trial.answers(), boards.len()) {
            Some(claims) if has_finished => claims.into_iter().map(Some).collect(),
            _ if boards.len() == 1 => vec![None],
            _ => return Vec::new(),
        };
        let Ok(unlimited) = AnswerKey::new(&self.problem.with_limit(None), boards.to_vec()) else {
            return Vec::new();
        };
        let limit = self.problem.max_moves.map_or(usize::MAX, |limit| limit as usize);
        let sample = |(index, claim): (usize, Option<Claim>)| {
            let board = boards[index].clone();
            let solution = unlimited.solution(index);
            let within_limit = solution.filter(|moves| moves.len() <= limit);
            let is_right =
                |claim: &Claim| claim.verify(&self.problem, &board, within_limit).is_ok();
            Sample {
                is_right: claim.as_ref().is_some_and(is_right),
                is_silent: trial.run.output.trim().is_empty(),
                length: solution.map(<[_]>::len),
                is_first_of_its_input: index == 0,
                board,
                claim,
            }
        };
        claims.into_iter().enumerate().map(sample).collect()
    }

    /// Whether `trial` has an answer for some board that is wrong, however it is printed.
    pub fn has_wrong_answer(&self, trial: &Trial) -> bool {
        self.samples(trial).iter().any(|sample| sample.claim.is_some() && !sample.is_right)
    }

    /// The length that `trial` gives for its first board.
    pub fn printed_length(&self, trial: &Trial) -> Option<usize> {
        self.samples(trial).first()?.printed_length()
    }

    /// Whether `trial` has the right answer for each board, however it is printed.
    pub(crate) fn has_right_answers(&self, trial: &Trial) -> bool {
        let samples = self.samples(trial);
        !samples.is_empty() && samples.iter().all(|sample| sample.is_right)
    }

    /// The reading that takes an output for the answers and nothing else.
    pub fn plain(problem: &AnyProblem) -> Self {
        Self {
            problem: problem.clone(),
            place: AnswerPlace::Everything,
            stand_in: None,
            observations: Vec::new(),
        }
    }

    /// The plain reading of `problem` or of one of its siblings, and how many faults that leaves.
    fn best_format(problem: &AnyProblem, trials: &[Trial]) -> (Self, usize) {
        let mut best = Self::plain(problem);
        let mut faults = best.faults(trials);
        if problem.variant.is_some() {
            return (best, faults);
        }
        for sibling in problem.puzzle().problems().filter(|other| other.number != problem.number) {
            let sibling_faults = Self::plain(&sibling).faults(trials);
            let is_right = sibling_faults == 0;
            let has_same_format = sibling.solved == problem.solved;
            let is_far_better =
                sibling_faults * MIN_SIBLING_FACTOR < faults && sibling_faults + MIN_GAIN <= faults;
            if is_right || (!has_same_format && is_far_better) {
                // A sibling that differs only in its limit is a mistake with a name of its own.
                best = Self::plain(if has_same_format { problem } else { &sibling });
                best.observations =
                    vec![Observation::Sibling { problem: sibling.number, is_right }];
                faults = sibling_faults;
            }
        }
        (best, faults)
    }

    /// How many boards of `trials` have no right answer under this reading.
    fn faults(&self, trials: &[Trial]) -> usize {
        let boards: usize = trials.iter().map(|trial| trial.key.boards().len()).sum();
        let samples = trials.iter().flat_map(|trial| self.samples(trial));
        boards - samples.filter(|sample| sample.is_right).count()
    }

    /// The `count` answers in `output`.
    fn claims(&self, output: &str, count: usize) -> Option<Vec<Claim>> {
        if count == 1 && self.stand_in.as_deref() == Some(output.trim()) {
            return Some(vec![Claim::Unsolved]);
        }
        if self.place == AnswerPlace::Everything {
            return self.only_claims(output, count);
        }
        let lines = output.lines().collect_vec();
        let claim_at = |at: usize| self.claim_on_line(lines[at], lines.get(at + 1).copied());
        let mut claims = (0..lines.len()).filter_map(claim_at).collect_vec();
        let surplus = claims.len().checked_sub(count)?;
        if self.place == AnswerPlace::FirstLines {
            claims.truncate(count);
        } else {
            claims.drain(..surplus);
        }
        Some(claims)
    }

    /// The answer that `line` is, or ends in. Its moves may be on the `next` line.
    fn claim_on_line(&self, line: &str, next: Option<&str>) -> Option<Claim> {
        let words = line.split_ascii_whitespace().collect_vec();
        let starts = if self.place == AnswerPlace::EndsOfLastLines { 0..words.len() } else { 0..1 };
        let next = next.filter(|_| self.problem.solved == Answer::Moves('\n'));
        let claim_from = |start: usize| {
            let text = words[start..].join(" ");
            self.only_claims(&text, 1).or_else(|| self.only_claims(&format!("{text} {}", next?), 1))
        };
        starts.into_iter().find_map(claim_from)?.pop()
    }

    /// The claims of a text that is `count` answers and nothing else.
    fn only_claims(&self, text: &str, count: usize) -> Option<Vec<Claim>> {
        let is_stand_in = |word| self.stand_in.as_deref() == Some(word);
        let mut words = text
            .split_ascii_whitespace()
            .map(|word| if is_stand_in(word) { self.problem.unsolved } else { word });
        let claims = (0..count).map(|_| Claim::read(&self.problem, &mut words)).try_collect().ok();
        claims.filter(|_| words.next().is_none())
    }

    /// An output that is no length, and that often comes on boards with no solution.
    fn find_stand_in(&self, trials: &[Trial]) -> Option<String> {
        let is_solved = |trial: &Trial| trial.key.solution(0).is_some();
        if !trials.iter().any(|trial| trial.failure.is_none() && is_solved(trial)) {
            return None;
        }
        let is_odd = |word: &String| {
            let is_length =
                word.parse().is_ok_and(|length| (1..=MAX_LIKELY_LENGTH).contains(&length));
            !is_length && word != self.problem.unsolved && !word.contains(char::is_whitespace)
        };
        let by_word = trials
            .iter()
            .filter(|trial| trial.key.boards().len() == 1 && trial.run.ending == Ending::Finished)
            .into_group_map_by(|trial| trial.answers().trim().to_owned());
        let (word, uses) = by_word
            .into_iter()
            .filter(|(word, _)| is_odd(word))
            .max_by_key(|(word, uses)| (uses.len(), word.clone()))?;
        let stand_ins = uses.iter().filter(|trial| !is_solved(trial)).count();
        // A number such as 0 may be a miscounted length, if the program mostly prints the right word.
        let says_unsolved = |trial: &&Trial| !is_solved(trial) && trial.failure.is_none();
        let may_be_a_length =
            word.parse::<i64>().is_ok() && trials.iter().filter(says_unsolved).count() > stand_ins;
        let is_typical =
            stand_ins >= MIN_STAND_INS && uses.len() <= stand_ins * MAX_USES_PER_STAND_IN;
        (is_typical && !may_be_a_length).then_some(word)
    }
}
