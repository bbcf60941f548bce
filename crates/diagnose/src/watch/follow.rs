//! Finds the channels that hold the search, and reads each board's records as a [`Search`].

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet, VecDeque},
};

use itertools::Itertools;
use lockstep_source::watch::{Role, Site, Value};

use super::{
    Observed,
    layout::{Ballot, Layout},
    record::{Channel, Record, records},
    rules::Rules,
    search::{Entry, Link, START, Search, Take, Visit},
    step::Way,
};

/// All that was logged, on all boards.
struct Logs<'a> {
    sites: &'a [Site],
    channels: Vec<Channel>,
    boards: Vec<BoardLog<'a>>,
}

struct BoardLog<'a> {
    observed: &'a Observed,
    rules: Rules<'a>,
    records: Vec<Record>,
}

/// A channel whose records are positions.
struct Known {
    channel: usize,
    layout: Layout,
    line: usize,
}

/// The search on each board of `all`, as the queue or the recursion shows it that makes the most true moves.
pub(super) fn searches<'a>(sites: &'a [Site], all: &'a [Observed]) -> Option<Vec<Search<'a>>> {
    let (channels, records) = records(sites, &all.iter().map(|it| &it.log).collect_vec());
    let board_log = |(observed, records): (&'a Observed, _)| BoardLog {
        observed,
        rules: Rules::new(&observed.sample.board),
        records,
    };
    let logs = Logs { sites, channels, boards: all.iter().zip(records).map(board_log).collect() };
    let candidates = (0..logs.channels.len()).filter_map(|channel| logs.searches_of(channel));
    // A queue of the user's own making logs in its methods too, which come before their callers.
    candidates.max_by_key(|searches| searches.iter().map(Search::true_moves).sum::<usize>())
}

impl<'a> Logs<'a> {
    /// The searches in which the records of `channel` are the positions that are expanded.
    fn searches_of(&self, channel: usize) -> Option<Vec<Search<'a>>> {
        let site = self
            .sites_of(channel)
            .next()
            .filter(|it| [Role::Take, Role::Call].contains(&it.role))?;
        let ballots =
            self.boards.iter().map(|log| Ballot::of_expanded(&log.rules, log.values(channel)));
        let layout = Layout::elect(&ballots.collect_vec(), None)?;
        let expanded = Known { channel, layout, line: site.line };
        if site.role == Role::Call {
            return Some(
                self.boards.iter().map(|log| log.recursion(&expanded, &site.name)).collect(),
            );
        }
        let puts = self.puts_for(&expanded)?;
        let search = |log: &BoardLog<'a>| {
            Some(Search { exit: self.exit(log, &site.name), ..log.queue(&expanded, &puts)? })
        };
        self.boards.iter().map(search).collect()
    }

    /// The line that left the loop over this `queue`, if that is the last thing in `log`.
    fn exit(&self, log: &BoardLog, queue: &str) -> Option<usize> {
        let channel = log.records.last().filter(|_| !log.observed.log.is_cut)?.channel;
        let site =
            self.sites_of(channel).next().filter(|it| it.role == Role::Exit && it.name == queue)?;
        // A `return` that is made twice leaves only some function inside the loop.
        let is_final = self.boards.iter().all(|log| log.values(channel).count() <= 1);
        is_final.then_some(site.line)
    }

    /// The channels that put what the channel `taken` takes. `None` if one of them cannot be read.
    fn puts_for(&self, taken: &Known) -> Option<Vec<Known>> {
        let is_on_its_queue =
            |site: &&Site| self.sites_of(taken.channel).any(|it| it.name == site.name);
        let is_put = |&channel: &usize| self.sites_of(channel).all(|site| site.role == Role::Put);
        let is_used_in_the_search = |channel: usize| {
            self.boards.iter().any(|log| {
                let mut later = log.records.iter().skip_while(|it| it.channel != taken.channel);
                later.any(|record| record.channel == channel)
            })
        };
        let all = (0..self.channels.len()).filter(is_put).filter(|&it| is_used_in_the_search(it));
        let (own, others): (Vec<_>, Vec<_>) =
            all.partition(|&channel| self.sites_of(channel).any(|site| is_on_its_queue(&site)));
        let known = |channel: usize, layout: Layout| {
            let site =
                self.sites_of(channel).find(is_on_its_queue).or(self.sites_of(channel).last())?;
            Some(Known { channel, layout, line: site.line })
        };
        // A search that goes a layer at a time puts on one list, and takes from another.
        if own.is_empty() {
            let voted =
                others.into_iter().filter_map(|it| known(it, self.layout_of_put(it, taken)?));
            return Some(voted.collect());
        }
        // What one line puts may be too seldom right to win a vote, but it goes on the same queue.
        let is_alike =
            |channel: usize| self.channels[channel].len() == self.channels[taken.channel].len();
        let layout = |channel| {
            self.layout_of_put(channel, taken)
                .or_else(|| is_alike(channel).then(|| taken.layout.clone()))
        };
        own.into_iter().map(|channel| known(channel, layout(channel)?)).collect()
    }

    fn layout_of_put(&self, channel: usize, taken: &Known) -> Option<Layout> {
        let is_taken_as_it_is = |log: &BoardLog| {
            let values: HashSet<_> = log.values(taken.channel).collect();
            log.values(channel).any(|value| values.contains(value))
        };
        // Fields that are stored one by one may be read in another order, and agree only by chance.
        if self.channels[channel].len() == 1 && self.boards.iter().any(is_taken_as_it_is) {
            return Some(taken.layout.clone());
        }
        let ballots = self.boards.iter().map(|log| {
            let positions = log.values(taken.channel).map(|it| taken.layout.read(it, &log.rules));
            let expanded = positions.map(|pieces| log.rules.key(&pieces)).collect();
            Ballot::of_queued(&log.rules, log.values(channel), expanded)
        });
        Layout::elect(&ballots.collect_vec(), Some(&taken.layout))
    }

    fn sites_of(&self, channel: usize) -> impl Iterator<Item = &'a Site> {
        let sites = self.sites;
        self.channels[channel].iter().map(move |&site| &sites[site])
    }
}

impl<'a> BoardLog<'a> {
    fn values(&self, channel: usize) -> impl Iterator<Item = &Value> {
        self.records.iter().filter(move |it| it.channel == channel).map(|record| &record.value)
    }

    /// The log has each pair of a caller's and a callee's arguments once. So the calls from the same arguments
    /// are all hung under one visit: the one nearest to the start, and if it can be, reached by true moves.
    fn recursion(&self, calls: &Known, function: &str) -> Search<'a> {
        let records = self.records.iter().filter(|record| record.channel == calls.channel);
        let mut made_from = records.into_group_map_by(|record| record.caller.as_ref());
        let mut search = Search::new(self.observed);
        let mut arguments = vec![None];
        let mut callers = BinaryHeap::from([Reverse((0, false, START))]);
        while let Some(Reverse((_, is_unsound, caller))) = callers.pop() {
            for record in made_from.remove(&arguments[caller]).unwrap_or_default() {
                let visit =
                    search.reach(caller, self.entry(calls, record, Way::Called(function.into())));
                let Visit { depth, link, .. } = search.visits[visit];
                arguments.push(Some(&record.value));
                callers.push(Reverse((depth, is_unsound || link == Link::Wrong, visit)));
            }
        }
        search
    }

    /// Each position is put by the one that was taken last. `None` if one is taken that was never put, since
    /// some of the search is then hidden.
    fn queue(&self, takes: &Known, puts: &[Known]) -> Option<Search<'a>> {
        let mut search = Search::new(self.observed);
        let mut waiting = VecDeque::new();
        let mut current: Option<(usize, &Value)> = None;
        let mut roots = self.roots(takes);
        for record in &self.records {
            if let Some(put) = puts.iter().find(|put| put.channel == record.channel)
                && let Some((parent, _)) = current
            {
                waiting.push_back(search.reach(parent, self.entry(put, record, Way::Queued)));
            }
            if record.channel != takes.channel {
                continue;
            }
            let entry = self.entry(takes, record, Way::Taken);
            let key = self.rules.key(&entry.pieces);
            let is_read_again = current.is_some_and(|(_, last)| *last == record.value);
            let same = waiting.iter().position(|&it| search.visits[it].entry.value == record.value);
            let alike = || waiting.iter().position(|&it| search.visits[it].key == key);
            let visit = match same.or_else(|| alike().filter(|_| !is_read_again)) {
                Some(index) => waiting.remove(index)?,
                // An empty queue may give `null`.
                None if is_read_again || entry.pieces.is_empty() => continue,
                None if roots > 0 => {
                    roots -= 1;
                    search.reach(START, entry)
                }
                // What is in the queue was changed there, through some other name for it.
                None => search.replace(waiting.pop_front()?, entry),
            };
            search.takes.push(Take { visit, line: takes.line, time: record.time });
            current = Some((visit, &record.value));
        }
        Some(search)
    }

    /// How many records the queue has before the first is taken: the start, or one for each first move.
    fn roots(&self, takes: &Known) -> usize {
        let early = self.records.iter().take_while(|record| record.channel != takes.channel);
        let is_taken_later = |value: &&Value| self.values(takes.channel).contains(value);
        early.map(|record| &record.value).filter(is_taken_later).count().max(1)
    }

    fn entry(&self, known: &Known, record: &Record, way: Way) -> Entry {
        Entry {
            pieces: known.layout.read(&record.value, &self.rules),
            value: record.value.clone(),
            line: if matches!(way, Way::Called(_)) { record.line } else { Some(known.line) },
            way,
            time: record.time,
        }
    }
}
