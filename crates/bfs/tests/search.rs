//! The search, on graphs given as tables.

use std::ops::ControlFlow;

use lockstep_bfs::{Halt, Limits, Outcome, Reversible, Search, Space, bfs, flood_within};
use proptest::{prelude::*, test_runner::RngSeed};
use rstest::rstest;

/// Starts at node 0, and is solved at the last.
#[derive(Debug)]
struct Graph {
    edges: Vec<Vec<usize>>,
    bounds: Vec<Option<u32>>,
    is_indexed: bool,
}

impl Space for Graph {
    type State = usize;
    type Move = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, node: usize) -> bool {
        node + 1 == self.edges.len()
    }

    fn successors(&self, node: usize, mut visit: impl FnMut(usize, usize)) {
        self.edges[node].iter().enumerate().for_each(|(edge, &next)| visit(edge, next));
    }

    fn lower_bound(&self, node: usize) -> Option<u32> {
        self.bounds[node]
    }

    fn index_count(&self) -> Option<usize> {
        self.is_indexed.then_some(self.edges.len())
    }

    fn index(&self, node: usize) -> usize {
        node
    }
}

impl Reversible for Graph {
    fn goals(&self) -> impl ExactSizeIterator<Item = usize> {
        [self.edges.len() - 1].into_iter()
    }

    fn predecessors(&self, node: usize, visit: impl FnMut(usize)) {
        (0..self.edges.len()).filter(|&from| self.edges[from].contains(&node)).for_each(visit);
    }
}

/// Each node's least solution, by length and then by its moves, found by relaxation.
fn best_solutions(edges: &[Vec<usize>]) -> Vec<Option<Vec<usize>>> {
    let mut best = vec![None; edges.len()];
    best[edges.len() - 1] = Some(Vec::new());
    for node in (0..edges.len() - 1).cycle().take(edges.len().pow(2)) {
        let ways = edges[node].iter().enumerate();
        let solutions =
            ways.filter_map(|(edge, &next)| Some([&[edge], best[next].as_deref()?].concat()));
        best[node] = solutions.min_by_key(|moves: &Vec<usize>| (moves.len(), moves.clone()));
    }
    best
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_admissible_bound_changes_the_answer(
        edges in prop::collection::vec(prop::collection::vec(0..24usize, 1..4), 24),
        slacks in prop::collection::vec(0..5u32, 24),
        max_moves in prop::option::of(0..8u32),
        is_indexed: bool,
    ) {
        let best = best_solutions(&edges);
        let bound = |(best, slack): (&Option<Vec<_>>, u32)| match best {
            Some(moves) => Some((moves.len() as u32).saturating_sub(slack)),
            None => slack.checked_sub(1),
        };
        let graph = Graph { edges, bounds: best.iter().zip(slacks).map(bound).collect(), is_indexed };
        let outcome = Search::default().run(&graph, Limits::default().max_moves(max_moves)).outcome;
        match &best[0] {
            Some(moves) if max_moves.is_some_and(|most| moves.len() > most as usize) => prop_assert_eq!(outcome, Outcome::OverLimit),
            Some(moves) => prop_assert_eq!(outcome, Outcome::Solved(moves.clone())),
            None => prop_assert!(outcome == Outcome::Impossible || (outcome == Outcome::OverLimit && max_moves.is_some())),
        }
    }

    /// A true distance that is capped, and then lowered alike for all, falls by at most one in a move.
    #[test]
    fn searching_from_both_ends_changes_no_answer(
        edges in prop::collection::vec(prop::collection::vec(0..60usize, 1..4), 60),
        (cap, slack) in (0..9u32, 0..4u32),
        max_moves in prop::option::of(0..10u32),
        is_indexed: bool,
    ) {
        let best = best_solutions(&edges);
        let bound = |best: &Option<Vec<_>>| {
            Some(best.as_ref().map_or(cap, |moves| cap.min(moves.len() as u32)).saturating_sub(slack))
        };
        let graph = Graph { edges, bounds: best.iter().map(bound).collect(), is_indexed };
        let limits = Limits::default().max_moves(max_moves);
        let outcome = Search::default().run_from_both_ends(&graph, limits).outcome;
        match best[0].clone().filter(|moves| limits.allows(moves.len())) {
            Some(moves) => prop_assert_eq!(outcome, Outcome::Solved(moves)),
            None if max_moves.is_none() => prop_assert_eq!(outcome, Outcome::Impossible),
            None => prop_assert!(outcome == Outcome::OverLimit || (outcome == Outcome::Impossible && best[0].is_none())),
        }
    }

    /// The plain search has states on the heap here.
    #[test]
    fn the_plain_search_and_the_fast_one_agree(
        edges in prop::collection::vec(prop::collection::vec(0..24usize, 1..4), 24),
        max_moves in prop::option::of(0..8u32),
        is_indexed: bool,
    ) {
        let graph = Graph { edges, bounds: vec![Some(0); 24], is_indexed };
        let limits = Limits::default().max_moves(max_moves);
        let successors = |node: Vec<usize>| graph.edges[node[0]].iter().map(|&next| vec![next]).enumerate();
        let plain = bfs(vec![0], successors, |node| node == [23], limits);
        let fast = Search::default().run(&graph, limits);
        prop_assert_eq!((plain.outcome, plain.stats.reachable), (fast.outcome, fast.stats.reachable));
    }
}

/// Node `n` leads to `2n + 1` and `2n + 2`, so the last of `2^(depth + 1) - 1` is all the way right.
fn tree(depth: u32, is_indexed: bool) -> Graph {
    let size = (2 << depth) - 1;
    let edges = (0..size).map(|node| (2 * node + 1..size).take(2).collect()).collect();
    Graph { edges, bounds: vec![Some(0); size], is_indexed }
}

#[test]
fn a_goal_that_nothing_leads_to_ends_the_search_at_once() {
    let mut graph = tree(16, true);
    graph.edges.push(Vec::new());
    let report = Search::default().run_from_both_ends(&graph, Limits::default());
    assert_eq!(report.outcome, Outcome::Impossible);
    assert!(report.stats.states < 20, "{report:?}");
}

/// The tree has no goal. Only a short side road has, which the search backwards walks to the start.
#[rstest]
#[case(None, Outcome::Solved([vec![2], vec![0; 15]].concat()))]
#[case(Some(15), Outcome::OverLimit)]
fn a_goal_that_few_states_lead_to_is_solved_backwards(
    #[case] max_moves: Option<u32>,
    #[case] expected: Outcome<usize>,
) {
    let mut graph = tree(16, true);
    let road = graph.edges.len();
    graph.edges[0].push(road);
    graph.edges.extend((road + 1..road + 16).map(|next| vec![next]).chain([Vec::new()]));
    graph.bounds.resize(graph.edges.len(), Some(0));
    let limits = Limits::default().max_moves(max_moves);
    let report = Search::default().run_from_both_ends(&graph, limits);
    assert_eq!(report.outcome, expected);
    assert!(report.stats.states < 10_000, "{report:?}");
}

#[test]
fn a_search_from_both_ends_that_was_stopped_leaves_no_marks() {
    let graph = tree(12, true);
    let mut search = Search::default();
    for quota in [0, 3, 100] {
        let stopped = search.run_from_both_ends(&graph, Limits::default().quota(quota));
        assert_eq!(stopped.halt(), Some(Halt::QuotaSpent));
        let solved = search.run_from_both_ends(&graph, Limits::default());
        assert_eq!(solved.outcome, Outcome::Solved(vec![1; 12]));
    }
}

#[rstest]
fn memory_is_a_bound_and_running_out_says_how_deep(
    #[values(0, 5000, 100_000, 700_000, 8 << 20)] memory: usize,
    #[values(false, true)] is_indexed: bool,
) {
    let report = Search::default().run(&tree(16, is_indexed), Limits::default().memory(memory));
    assert!(report.stats.bytes <= memory);
    if memory == 8 << 20 {
        assert_eq!(report.outcome, Outcome::Solved(vec![1; 16]));
    } else {
        assert_eq!(report.outcome, Outcome::Halted(Halt::OutOfMemory));
        // The batch that broke the budget may have completed one more layer.
        let complete = (report.stats.states + 1).ilog2().saturating_sub(1);
        assert!((report.stats.depth..=report.stats.depth + 1).contains(&complete));
    }
}

#[test]
fn a_watcher_can_stop_the_search_and_the_buffers_still_work() {
    let graph = tree(14, false);
    let mut search = Search::default();
    assert_eq!(
        search.run(&graph, Limits::default().watch(&|_| ControlFlow::Break(()))).outcome,
        Outcome::Halted(Halt::Stopped)
    );
    assert_eq!(search.run(&graph, Limits::default()).outcome, Outcome::Solved(vec![1; 14]));
}

#[test]
fn an_exhausted_search_counts_what_it_reached() {
    let graph = Graph {
        edges: vec![vec![1], vec![0, 2], vec![], vec![]],
        bounds: vec![Some(1); 4],
        is_indexed: true,
    };
    let report = Search::default().run(&graph, Limits::default());
    assert_eq!((report.outcome, report.stats.reachable), (Outcome::Impossible, Some(3)));
}

#[test]
fn a_count_of_indices_with_no_index_falls_back_on_hashing() {
    struct Countdown;
    impl Space for Countdown {
        type State = u8;
        type Move = ();

        fn start(&self) -> u8 {
            3
        }

        fn is_goal(&self, number: u8) -> bool {
            number == 0
        }

        fn successors(&self, number: u8, mut visit: impl FnMut((), u8)) {
            visit((), number - 1);
        }

        fn index_count(&self) -> Option<usize> {
            Some(4)
        }
    }
    let outcome = Search::default().run(&Countdown, Limits::default()).outcome;
    assert_eq!(outcome, Outcome::Solved(vec![(); 3]));
}

#[test]
fn a_flood_can_be_stopped() {
    let limits = Limits::default().watch(&|_| ControlFlow::Break(()));
    let next = |node: u32| [(node + 1) % 100_000];
    assert_eq!(flood_within(100_000, |node| node as usize, [0], next, limits), Err(Halt::Stopped));
}

#[rstest]
#[case(Limits::default().memory(100_000), Halt::OutOfMemory)]
#[case(Limits::default().quota(100_000), Halt::QuotaSpent)]
#[case(Limits::default().watch(&|_| ControlFlow::Break(())), Halt::Stopped)]
fn an_endless_plain_search_says_what_ended_it(#[case] limits: Limits, #[case] halt: Halt) {
    assert_eq!(bfs(0u64, |number| [((), number + 1)], |_| false, limits).halt(), Some(halt));
}
