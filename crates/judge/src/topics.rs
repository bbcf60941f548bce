//! The rules that a problem is scored by, and which of them a board tries.

use itertools::{Itertools, chain};
use lockstep_diagnose::MistakeProbe;
use lockstep_puzzle::{AnyBoard, AnyProblem, AnyPuzzle, Topic};
use lockstep_words::phrase;

const BASICS: Topic = Topic::new("basics", phrase!("the input, the output and plain moves"), &[]);
pub(crate) const TOGETHER: Topic =
    Topic::new("together", phrase!("several rules at once"), &[]).minor();

/// For a variant with a move limit of its own.
pub(crate) const LIMIT: Topic = Topic::new(
    "limit",
    phrase!("solutions near the move limit"),
    &["limit-too-low", "limit-too-high", "limit-missing"],
)
.minor();

/// Tells the topic of a board by the known mistakes that it shows.
pub(crate) struct TopicFinder {
    probes: Vec<(&'static str, MistakeProbe)>,
    /// A quick probe for the mistakes of all topics but the move limit.
    of_rules: MistakeProbe,
}

impl TopicFinder {
    pub(crate) fn new(problem: &AnyProblem) -> Self {
        let probe = |topic: Topic| {
            (topic.id, MistakeProbe::thorough(problem).telling_boards_apart().only(topic.mistakes))
        };
        let with_mistakes = topics(problem).into_iter().filter(|topic| !topic.mistakes.is_empty());
        let but_the_limit = topics(problem).into_iter().filter(|topic| topic.id != LIMIT.id);
        let mistakes = but_the_limit.flat_map(|topic| topic.mistakes).copied().collect_vec();
        Self {
            probes: with_mistakes.map(probe).collect(),
            of_rules: MistakeProbe::new(problem).only(&mistakes),
        }
    }

    /// The id of the one topic whose mistakes a small `board` shows, or of that for none, or for several.
    pub(crate) fn of(&self, board: &AnyBoard) -> &'static str {
        match self.probes.iter().filter(|(_, probe)| probe.is_any_shown_by(board)).at_most_one() {
            Ok(None) => BASICS.id,
            Ok(Some((id, _))) => id,
            Err(_) => TOGETHER.id,
        }
    }

    /// How many mistakes a small `board` shows, of all topics but the move limit.
    pub(crate) fn mistakes_of_rules(&self, board: &AnyBoard) -> usize {
        self.of_rules.shown_by(board).len()
    }
}

/// The topics that the groups of `problem` can have, in their order.
pub fn topics(problem: &AnyProblem) -> Vec<Topic> {
    let mut own = own_topics(problem.puzzle()).to_vec();
    if problem.own_limit().is_some() {
        own.retain(|topic| topic.id != LIMIT.id);
        own.push(LIMIT);
    }
    chain!([BASICS], own, [TOGETHER]).collect()
}

/// The topics that any problem of `puzzle` can have.
pub fn all_topics(puzzle: AnyPuzzle) -> Vec<Topic> {
    let topics = chain!([&BASICS], own_topics(puzzle), [&LIMIT, &TOGETHER]);
    topics.copied().unique_by(|topic| topic.id).collect()
}

/// Their ids.
pub fn group_ids(puzzle: AnyPuzzle) -> Vec<&'static str> {
    all_topics(puzzle).iter().map(|topic| topic.id).collect()
}

fn own_topics(puzzle: AnyPuzzle) -> &'static [Topic] {
    puzzle.course().map_or(&[], |course| course.topics)
}
