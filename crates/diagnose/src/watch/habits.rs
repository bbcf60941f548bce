//! What a program does on all boards, above all on those that it passes. That much is no fault.

use itertools::Itertools;

use super::{
    intent::direction_to,
    place::{Path, number, numbers},
    search::{Link, START, Search, Visit},
};

/// A habit is learnt from at least so many boards, and must hold on so many in a hundred of them.
const MIN_BOARDS: usize = 3;
const MIN_PERCENT_FOLLOWED: usize = 66;
const MIN_PERCENT_OF_A_HABIT: usize = 85;
/// A count is told from other numbers by so many different lengths.
const MIN_DIFFERENT_LENGTHS: usize = 3;

#[expect(clippy::struct_excessive_bools, reason = "a program may have any of them")]
pub(super) struct Habits {
    /// Whether its search ends with the position from which it wins.
    pub(super) stops_at_the_win: bool,
    /// Whether it reaches positions that no move gives only to throw them away.
    pub(super) discards_wrong_positions: bool,
    /// Whether it writes a win down as a position that no move gives, such as one cell short of the hole.
    pub(super) has_odd_wins: bool,
    /// Whether it prints one and the same length for every board that has no solution.
    pub(super) has_length_for_unsolved: bool,
    /// By how much nearly every length that it prints is off, if one amount fits.
    pub(super) miscount: Option<isize>,
    /// The number in a record from which it works out the length that it prints.
    pub(super) count: Option<Path>,
    /// The line that reaches new positions, if it has only one.
    pub(super) only_line: Option<usize>,
}

impl Habits {
    /// `None` unless `searches` show the whole of the program's search.
    pub(super) fn learn(searches: &[Search]) -> Option<Self> {
        let is_solved = |search: &&Search| search.sample.is_claimed_solved();
        let solved = searches.iter().filter(is_solved).collect_vec();
        let passed = solved.iter().copied().filter(|it| it.sample.is_right).collect_vec();
        if !is_followed(searches, &passed) {
            return None;
        }
        let trusted = if passed.len() >= MIN_BOARDS { &passed } else { &solved };
        let ends_at_a_win =
            |search: &&Search| search.last_expanded().is_some_and(|it| search.can_win(it));
        let stops = trusted.iter().filter(|it| !it.is_cut).map(ends_at_a_win);
        let stops_at_the_win = holds(stops, MIN_PERCENT_OF_A_HABIT) == Some(true);

        let visits = searches.iter().flat_map(|search| &search.visits);
        let moved = visits.filter(|visit| matches!(visit.link, Link::Move(_)));
        Some(Self {
            stops_at_the_win,
            discards_wrong_positions: passed.iter().any(|search| has_unused_shortcut(search)),
            has_odd_wins: passed.iter().any(|search| has_odd_win(search)),
            has_length_for_unsolved: has_length_for_unsolved(searches),
            miscount: miscount(&solved),
            count: count(trusted).or_else(|| count(&solved)).filter(|_| stops_at_the_win),
            only_line: moved.map(|visit| visit.entry.line).all_equal_value().ok().flatten(),
        })
    }
}

/// By how much the length that was printed is more than the right one.
pub(super) fn excess(search: &Search) -> Option<isize> {
    Some(search.sample.printed_length()?.cast_signed() - search.sample.length?.cast_signed())
}

/// Where the program is right, the log must show its way to the win. If it is right too seldom to tell, the log
/// must at least begin with the start.
fn is_followed(searches: &[Search], passed: &[&Search]) -> bool {
    let shows_the_way = |search: &&Search| {
        search.sample.length.filter(|&length| length > 1)?;
        let printed = search.sample.printed_length();
        // A program can be right by luck, and then wins from where the rules do not.
        let is_a_winner = |&visit: &usize| {
            printed.is_none_or(|length| length == search.visits[visit].depth + 1)
                && (search.can_win(visit) || search.last_expanded() == Some(visit))
        };
        let is_well_formed =
            |winner| search.path(winner).into_iter().all(|it| is_finished(search, it));
        let is_shown = (0..search.visits.len()).filter(is_a_winner).any(is_well_formed);
        (is_shown || !search.is_cut).then_some(is_shown)
    };
    let begins_with_the_start =
        |search: &Search| search.visits.get(START + 1).is_some_and(|it| it.link == Link::Stays);
    let is_followed = holds(passed.iter().filter_map(shows_the_way), MIN_PERCENT_FOLLOWED);
    is_followed
        .or_else(|| holds(searches.iter().map(begins_with_the_start), MIN_PERCENT_OF_A_HABIT))
        == Some(true)
}

/// Whether `visit` looks like the result of a move, right or wrong. A program may instead queue a piece that is
/// in a wall or on another, and put that right when it takes the position.
fn is_finished(search: &Search, visit: usize) -> bool {
    let pieces = search.pieces(visit);
    let are_apart = pieces.iter().map(|piece| piece.at).all_unique();
    search.visits[visit].link != Link::Wrong || search.rules.is_whole(pieces) && are_apart
}

/// Whether so many `percent` of `cases` are true. `None` if there are too few to tell.
fn holds(cases: impl Iterator<Item = bool>, percent: usize) -> Option<bool> {
    let cases = cases.collect_vec();
    let true_cases = cases.iter().filter(|&&case| case).count();
    (cases.len() >= MIN_BOARDS).then_some(true_cases * 100 >= cases.len() * percent)
}

/// Whether a wrong position would have won sooner than the right answer, had the program gone on from it.
fn has_unused_shortcut(search: &Search) -> bool {
    let is_a_shortcut = |(index, visit): (usize, &Visit)| {
        visit.link == Link::Wrong
            && Some(visit.depth + 1) < search.sample.length
            && search.can_win(index)
    };
    search.visits.iter().enumerate().any(is_a_shortcut)
}

fn has_odd_win(search: &Search) -> bool {
    let is_for_a_win = |visit: usize| {
        let winning = search.rules.winning_moves(search.pieces(search.visits[visit].parent));
        direction_to(search, visit).is_some_and(|meant| winning.contains(&meant))
    };
    let last = search.takes.last().map(|take| take.visit);
    last.is_some_and(|visit| search.visits[visit].link == Link::Wrong && is_for_a_win(visit))
}

fn has_length_for_unsolved(searches: &[Search]) -> bool {
    let unsolved = searches.iter().filter(|search| search.sample.length.is_none()).collect_vec();
    let mut lengths = unsolved.iter().map(|search| search.sample.printed_length());
    unsolved.len() >= MIN_BOARDS && lengths.all_equal_value().is_ok_and(|length| length.is_some())
}

fn miscount(solved: &[&Search]) -> Option<isize> {
    let excesses = solved.iter().filter_map(|search| excess(search)).collect_vec();
    let is_usual = |amount: &isize| {
        holds(excesses.iter().map(|it| it == amount), MIN_PERCENT_OF_A_HABIT) == Some(true)
    };
    excesses.iter().copied().filter(|&amount| amount != 0).find(is_usual)
}

/// The number in the last record that is always the same amount away from the printed length.
fn count(solved: &[&Search]) -> Option<Path> {
    let ending = |search: &&Search| {
        let record = search.visits[search.last_expanded()?].entry.value.clone();
        Some((record, i64::try_from(search.sample.printed_length()?).ok()?))
    };
    // The start may have no record, or one of another shape.
    let endings =
        solved.iter().filter_map(ending).filter(|&(_, printed)| printed > 1).collect_vec();
    if endings.iter().map(|(_, printed)| printed).unique().count() < MIN_DIFFERENT_LENGTHS {
        return None;
    }
    let gives_the_length = |path: &Path| {
        let gaps =
            endings.iter().map(|(record, printed)| printed.checked_sub(number(record, path)?));
        gaps.into_iter().all_equal_value().is_ok_and(|gap| gap.is_some())
    };
    numbers(&endings[0].0).into_iter().map(|(path, _)| path).find(gives_the_length)
}
