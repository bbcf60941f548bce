//! What a watched copy prints: its own output, with lines of the log in between.
//!
//! Such a line is `@lockstep SITE VALUE`, and may start anywhere, even in the middle of the program's own.
//! The value is JSON, and has only integers and lists. A character is its code, and an object is the list of
//! its fields. A helper that has logged too much prints `@lockstep cut`, and then no more.

pub use serde_json::Value;

use super::site::Site;

const MARK: &str = "@lockstep ";
/// No helper prints as much, so the rest would be the program's own.
const MAX_BYTES: usize = 1 << 20;

/// One run of a watched copy.
pub struct Log {
    /// What the program itself printed.
    pub output: String,
    /// What was logged, in order.
    pub events: Vec<Event>,
    /// Whether the run went on after the last event, unlogged.
    pub is_cut: bool,
}

/// One line of a [`Log`].
pub struct Event {
    /// The index of the site that logged it.
    pub site: usize,
    /// What it logged.
    pub value: Value,
}

impl Log {
    /// Reads the `output` of a copy that has these `sites`. `None` if the log is damaged.
    pub fn read(output: &str, sites: &[Site]) -> Option<Self> {
        if output.len() > MAX_BYTES {
            return None;
        }
        let mut parts = output.split(MARK);
        let mut log = Self { output: parts.next()?.into(), events: Vec::new(), is_cut: false };
        for part in parts {
            let (line, rest) = part.split_once('\n')?;
            log.output += rest;
            if line.trim_end() == "cut" {
                log.is_cut = true;
                continue;
            }
            let (site, value) = line.split_once(' ')?;
            let site = site.parse().ok().filter(|&site| site < sites.len())?;
            log.events.push(Event { site, value: serde_json::from_str(value).ok()? });
        }
        Some(log)
    }
}
