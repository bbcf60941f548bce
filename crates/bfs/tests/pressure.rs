//! Graphs with layers of many batches, under every budget from nothing to plenty.

use std::collections::VecDeque;

use itertools::{Itertools, iproduct};
use lockstep_bfs::{Halt, Limits, Outcome, Report, Search, Space};
use rstest::rstest;

const NODES: usize = 20_000;

/// Three scrambled edges from each node. The bound is a share of the true distance.
struct Web {
    seed: usize,
    goal: usize,
    distances: Vec<Option<u32>>,
    percent: u32,
    is_indexed: bool,
}

impl Web {
    /// A `goal` of [`NODES`] is never reached.
    fn new(seed: usize, goal: usize, percent: u32, is_indexed: bool) -> Self {
        let mut web = Self { seed, goal, distances: vec![None; NODES + 1], percent, is_indexed };
        let edges = (0..NODES).flat_map(|from| web.edges(from).map(|to| (to, from)));
        let before = edges.into_group_map();
        let mut queue = VecDeque::from([(goal, 0)]);
        while let Some((node, distance)) = queue.pop_front() {
            if web.distances[node].is_none() {
                web.distances[node] = Some(distance);
                queue.extend(before.get(&node).into_iter().flatten().map(|&n| (n, distance + 1)));
            }
        }
        web
    }

    fn edges(&self, node: usize) -> [usize; 3] {
        [7, 31, 101].map(|factor| (node * factor + node / 13 + self.seed * factor + 1) % NODES)
    }

    /// Walks downhill, by the first edge each time.
    fn solution(&self) -> Option<Vec<usize>> {
        let mut node = 0;
        let step = |left| {
            let way = self.edges(node).iter().position(|&to| self.distances[to] == Some(left));
            way.inspect(|&way| node = self.edges(node)[way])
        };
        (0..self.distances[0]?).rev().map(step).collect()
    }
}

impl Space for Web {
    type State = usize;
    type Move = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, node: usize) -> bool {
        node == self.goal
    }

    fn successors(&self, node: usize, mut visit: impl FnMut(usize, usize)) {
        self.edges(node).into_iter().enumerate().for_each(|(way, next)| visit(way, next));
    }

    fn lower_bound(&self, node: usize) -> Option<u32> {
        Some(self.distances[node].unwrap_or(5) * self.percent / 100)
    }

    fn index_count(&self) -> Option<usize> {
        self.is_indexed.then_some(NODES)
    }

    fn index(&self, node: usize) -> usize {
        node
    }
}

/// One search does them all, so that what it keeps between runs is tested too.
fn under_rising_budgets(web: &Web, max_moves: Option<u32>) -> Vec<Report<usize>> {
    let mut search = Search::default();
    let budgets = std::iter::successors(Some(100), |bytes| Some(bytes * 5 / 4)).take(45);
    let run = |memory| {
        let report = search.run(web, Limits::default().max_moves(max_moves).memory(memory));
        assert!(report.stats.bytes <= memory);
        report
    };
    budgets.map(run).collect()
}

#[rstest]
fn more_memory_changes_only_a_failure(
    #[values(0, 30, 60, 90)] percent: u32,
    #[values(None, Some(6), Some(30))] max_moves: Option<u32>,
) {
    for (goal, is_indexed) in iproduct!([777, 12_345, NODES], [false, true]) {
        let web = Web::new(goal, goal, percent, is_indexed);
        let reports = under_rising_budgets(&web, max_moves);
        let outcomes = reports.into_iter().map(|report| report.outcome).dedup().collect_vec();
        let ([answer] | [Outcome::Halted(Halt::OutOfMemory), answer]) = &outcomes[..] else {
            panic!("{goal} {is_indexed}: {outcomes:?}");
        };
        let is_allowed = |moves: &Vec<_>| max_moves.is_none_or(|most| moves.len() as u32 <= most);
        match web.solution() {
            Some(moves) if is_allowed(&moves) => assert_eq!(*answer, Outcome::Solved(moves)),
            Some(_) => assert_eq!(*answer, Outcome::OverLimit),
            None if max_moves.is_none() => assert_eq!(*answer, Outcome::Impossible),
            None => assert!(matches!(answer, Outcome::Impossible | Outcome::OverLimit)),
        }
    }
}

#[test]
fn a_search_that_overshoots_its_memory_narrows_and_still_answers() {
    let reports = under_rising_budgets(&Web::new(777, 777, 30, false), None);
    let solved = reports.iter().filter(|report| report.outcome.moves().is_some()).collect_vec();
    let tightest = solved[0].stats;
    let roomiest = solved[solved.len() - 1].stats;
    assert!(tightest.states > roomiest.states && tightest.bytes < roomiest.bytes, "{solved:?}");
}

#[test]
fn a_quota_of_states_ends_a_search_that_another_can_take_up() {
    let web = Web::new(777, 777, 30, false);
    let mut search = Search::default();
    let first = search.run(&web, Limits::default().quota(200));
    let second = search.run(&web, Limits::default().after(first.stats));
    assert_eq!(first.halt(), Some(Halt::QuotaSpent));
    assert_eq!(second.outcome.moves(), web.solution().as_deref());
    assert!(second.stats.states > first.stats.states);
}
