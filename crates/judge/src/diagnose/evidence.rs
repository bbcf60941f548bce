//! What the contestant said about each small board, once any habit of output is seen through.

use itertools::Itertools;
use lockstep_puzzle::{Answer, Flaw, Problem, Puzzle};

use crate::{AnswerKey, Board, Ending, Note, claim::Claim, trial::Trial};

/// A reading other than the plain one must make this many more answers right.
const MARGIN: usize = 5;
const WORDS_FOR_NOTHING: [&str; 5] = ["", "None", "null", "undefined", "nil"];

pub(super) struct Sample<P: Puzzle> {
    pub(super) board: Board<P>,
    /// `None` if the program crashed on it, or printed something else.
    pub(super) claim: Option<Claim>,
    /// The length of its solution, whatever the limit.
    pub(super) length: Option<usize>,
    pub(super) is_right: bool,
    pub(super) is_first: bool,
}

/// How to find the answers in an output.
#[derive(Clone)]
pub(super) struct Reading {
    pub(super) problem: Problem,
    pick: Pick,
    /// What it prints for an unsolved board, if not the problem's word.
    stand_in: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Everything,
    LastLines,
    FirstLines,
    EndsOfLastLines,
}

impl Reading {
    /// The reading under which most of `trials` are right, and what to tell the user about it.
    pub(super) fn best<P: Puzzle>(problem: Problem, trials: &[Trial<P>]) -> (Self, Vec<Note>) {
        let plain = |problem| Self { problem, pick: Pick::Everything, stand_in: None };
        let faults = |reading: &Self| {
            let samples = trials.iter().flat_map(|trial| reading.samples(trial));
            let boards = trials.iter().map(|trial| trial.key.boards.len()).sum::<usize>();
            boards - samples.filter(|sample| sample.is_right).count()
        };
        let (mut best, mut notes) = (plain(problem), Vec::new());
        let mut least = faults(&best);
        let siblings = if problem.variant.is_none() { P::PROBLEMS } else { &[] };
        for &sibling in siblings.iter().filter(|sibling| sibling.number != problem.number) {
            let (count, is_alike) = (faults(&plain(sibling)), sibling.solved == problem.solved);
            // A sibling that differs only in its limit is a mistake with a name of its own.
            if count == 0 || (!is_alike && count * 4 < least && count + MARGIN <= least) {
                notes = vec![Note::Sibling { problem: sibling.number, is_right: count == 0 }];
                (best, least) =
                    if is_alike { (plain(problem), 0) } else { (plain(sibling), count) };
            }
        }
        for pick in [Pick::LastLines, Pick::FirstLines, Pick::EndsOfLastLines] {
            let reading = Self { pick, ..best.clone() };
            let count = faults(&reading);
            if count + MARGIN <= least || (count == 0 && least > 0) {
                notes.retain(|note| !matches!(note, Note::ExtraOutput { .. }));
                notes.push(Note::ExtraOutput { is_right: count == 0 });
                (best, least) = (reading, count);
            }
        }
        best.stand_in = best.find_stand_in(trials);
        (best, notes)
    }

    /// The flaw that a stand-in for the problem's word shows.
    pub(super) fn is_flaw<C>(&self, flaw: &Flaw<C>) -> bool {
        self.stand_in.as_deref().is_some_and(|word| match flaw {
            Flaw::Silent => WORDS_FOR_NOTHING.contains(&word),
            Flaw::WrongWord => !WORDS_FOR_NOTHING.contains(&word),
            _ => false,
        })
    }

    /// Nothing for an input of several boards whose answers cannot be told apart.
    pub(super) fn samples<P: Puzzle>(&self, trial: &Trial<P>) -> Vec<Sample<P>> {
        let boards = &trial.key.boards;
        let claims = match self.claims(&trial.answers(), boards.len()) {
            Some(claims) if trial.run.ending == Ending::Finished => {
                claims.into_iter().map(Some).collect()
            }
            _ if boards.len() == 1 => vec![None],
            _ => Vec::new(),
        };
        let Ok(key) =
            AnswerKey::<P>::new(self.problem.with_limit(None), boards[..claims.len()].to_vec())
        else {
            return Vec::new();
        };
        let sample = |(index, claim): (usize, Option<Claim>)| {
            let (board, solution) = (boards[index].clone(), key.solution(index));
            let allowed = solution.filter(|moves| {
                self.problem.max_moves.is_none_or(|most| moves.len() as u32 <= most)
            });
            let is_right = claim
                .as_ref()
                .is_some_and(|claim| claim.verify::<P>(self.problem, &board, allowed).is_ok());
            Sample {
                board,
                claim,
                length: solution.map(<[_]>::len),
                is_right,
                is_first: index == 0,
            }
        };
        claims.into_iter().enumerate().map(sample).collect()
    }

    fn claims(&self, output: &str, count: usize) -> Option<Vec<Claim>> {
        if count == 1 && self.stand_in.as_deref() == Some(output.trim()) {
            return Some(vec![Claim::Unsolved]);
        }
        if self.pick == Pick::Everything {
            return self.whole(output, count);
        }
        let lines = output.lines().collect_vec();
        let claim_at = |at: usize| {
            let words = lines[at].split_ascii_whitespace().collect_vec();
            let skips = 0..if self.pick == Pick::EndsOfLastLines { words.len() } else { 1 };
            let next = lines.get(at + 1).filter(|_| self.problem.solved == Answer::Moves('\n'));
            skips.map(|skip| words[skip..].join(" ")).find_map(|line| {
                self.whole(&line, 1).or_else(|| self.whole(&format!("{line} {}", next?), 1))
            })
        };
        let mut claims = (0..lines.len()).filter_map(claim_at).flatten().collect_vec();
        let surplus = claims.len().checked_sub(count)?;
        claims.drain(if self.pick == Pick::FirstLines { count..claims.len() } else { 0..surplus });
        Some(claims)
    }

    /// The claims of a text that is `count` answers and nothing else.
    fn whole(&self, text: &str, count: usize) -> Option<Vec<Claim>> {
        let restore = |word| {
            if self.stand_in.as_deref() == Some(word) { self.problem.unsolved } else { word }
        };
        let text = text.split_ascii_whitespace().map(restore).join(" ");
        let mut words = text.split_ascii_whitespace();
        let claims =
            (0..count).map(|_| Claim::read(self.problem, &mut words).ok()).collect::<Option<_>>();
        claims.filter(|_| words.next().is_none())
    }

    /// An output that is no length, and that comes mostly on boards with no solution.
    fn find_stand_in<P: Puzzle>(&self, trials: &[Trial<P>]) -> Option<String> {
        let is_odd = |word: &str| {
            let is_length = word.parse::<u32>().is_ok_and(|length| (1..100).contains(&length));
            !is_length && word != self.problem.unsolved && !word.contains(char::is_whitespace)
        };
        let lone = trials
            .iter()
            .filter(|trial| trial.key.boards.len() == 1 && trial.run.ending == Ending::Finished);
        let odd =
            lone.map(|trial| (trial.answers().trim().to_owned(), trial.key.solution(0).is_none()));
        let by_word = odd.filter(|(word, _)| is_odd(word)).into_group_map();
        let (word, are_unsolved) =
            by_word.into_iter().max_by_key(|(word, all)| (all.len(), word.clone()))?;
        let unsolved = are_unsolved.iter().filter(|&&is_unsolved| is_unsolved).count();
        let solves =
            trials.iter().any(|trial| trial.failure.is_none() && trial.key.solution(0).is_some());
        (solves && unsolved >= 2 && unsolved * 4 >= are_unsolved.len()).then_some(word)
    }
}

impl<P: Puzzle> Sample<P> {
    pub(super) fn is_claimed_solved(&self) -> bool {
        matches!(self.claim, Some(Claim::Solved { .. }))
    }
}
