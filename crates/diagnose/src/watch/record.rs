//! The events of a log as records, each of which may hold one position.
//!
//! A program may keep a position in parts: a queue for each piece, or a field at a time. So sites that always
//! log one straight after the other are taken for one channel, and their values for one record.

use std::collections::HashMap;

use itertools::Itertools;
use lockstep_source::watch::{Event, Log, Role, Site, Value};

/// Sites that log together, by their indices.
pub(super) type Channel = Vec<usize>;

pub(super) struct Record {
    /// The index of its channel.
    pub(super) channel: usize,
    pub(super) value: Value,
    /// For a call, the value of the call that made it.
    pub(super) caller: Option<Value>,
    /// For a call, its line.
    pub(super) line: Option<usize>,
    /// Its place in the log, from 1.
    pub(super) time: usize,
}

/// The channels of `logs`, and the records of each log.
pub(super) fn records(sites: &[Site], logs: &[&Log]) -> (Vec<Channel>, Vec<Vec<Record>>) {
    let next = followers(sites, logs);
    let starts = (0..sites.len()).filter(|site| !next.values().contains(site));
    let channel_from = |start| std::iter::successors(Some(start), |site| next.get(site).copied());
    let channels = starts.map(|start| channel_from(start).collect_vec()).collect_vec();

    let record = |(time, events): (usize, &[Event])| {
        // A log that is cut may end in the middle of a record.
        let channel =
            channels.iter().position(|it| it.iter().eq(events.iter().map(|it| &it.site)))?;
        if sites[events[0].site].role == Role::Call {
            return call(channel, &events[0].value, time);
        }
        let value = events.iter().map(|event| event.value.clone()).collect();
        Some(Record { channel, value, caller: None, line: None, time })
    };
    let records_of = |log: &&Log| {
        let together = log.events.chunk_by(|one, other| next.get(&one.site) == Some(&other.site));
        (1..).zip(together).filter_map(record).collect()
    };
    let records = logs.iter().map(records_of).collect();
    (channels, records)
}

fn call(channel: usize, value: &Value, time: usize) -> Option<Record> {
    let [line, caller, own] = &value.as_array()?[..] else { return None };
    Some(Record {
        channel,
        value: own.clone(),
        caller: Some(caller.clone()).filter(|it| it.as_array().is_some_and(|it| !it.is_empty())),
        line: usize::try_from(line.as_u64()?).ok().filter(|&line| line > 0),
        time,
    })
}

/// For each site that has one, the later site of the same role that always follows it and never another.
fn followers(sites: &[Site], logs: &[&Log]) -> HashMap<usize, usize> {
    let order_of = |log: &&Log| log.events.iter().map(|event| event.site).collect_vec();
    let orders = logs.iter().map(order_of).collect_vec();
    let uses = orders.iter().flatten().copied().counts();
    let pairs = orders.iter().flat_map(|order| order.iter().copied().tuple_windows()).counts();
    let cut_after = logs.iter().filter(|log| log.is_cut).filter_map(|log| log.events.last());
    let cut_after = cut_after.map(|event| event.site).counts();

    // A list of visited states is added to along with the queue, and is no part of it.
    let is_taken_from =
        |site: usize| sites.iter().any(|it| it.role == Role::Take && it.name == sites[site].name);
    let is_inseparable = |&((first, second), count): &((usize, usize), usize)| {
        let role = sites[first].role;
        first < second
            && role == sites[second].role
            && [Role::Put, Role::Take].contains(&role)
            && is_taken_from(first) == is_taken_from(second)
            && uses[&second] == count
            && uses[&first] == count + cut_after.get(&first).unwrap_or(&0)
    };
    pairs.into_iter().filter(is_inseparable).map(|(pair, _)| pair).collect()
}
