//! A contestant that somebody else runs. Asked for a run, it leaves an order and says `WouldBlock`.

use std::{
    collections::HashMap,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use itertools::Itertools;
use lockstep_runner::{FaultyLine, Language, faulty_lines};
use lockstep_source::bundle;
use lockstep_trial::{AnswerKey, Contestant, Ending, Run, when_ready};

use crate::{
    Stage,
    editable::{Editable, Versions},
};

/// What it costs to hand over one run and to make its runtime ready, which its own time does not show.
const COST_OF_A_RUN: Duration = Duration::from_millis(10);

/// The run that a [`ResumableJudge`](crate::ResumableJudge) waits for.
#[derive(Clone, Debug, Default)]
pub struct RunOrder {
    /// Its input.
    pub input: String,
    /// Another source to run. If that does not compile, the run crashes with the compiler's words.
    pub source: Option<Arc<str>>,
    /// The argument to give that source.
    pub argument: Option<String>,
    /// How long it may take, if that is less than the limit.
    pub time: Option<Duration>,
}

#[derive(Default)]
pub(crate) struct Exchange {
    pub(crate) order: RunOrder,
    pub(crate) stage: Option<Stage>,
    pub(crate) run: Option<Run>,
    pub(crate) time_used: Duration,
    /// The standard error on each input that had any, for its faulty lines.
    errors: HashMap<String, String>,
}

#[derive(Clone, Default)]
pub(crate) struct Remote {
    exchange: Arc<Mutex<Exchange>>,
    source: Option<(Arc<str>, &'static Language)>,
    /// All of its orders but for their input.
    order: RunOrder,
}

impl Remote {
    pub(crate) fn of_source(text: &str, language: &'static Language) -> Self {
        Self { source: Some((text.into(), language)), ..Self::default() }
    }

    pub(crate) fn exchange(&self) -> MutexGuard<'_, Exchange> {
        self.exchange.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn version(&self, text: Arc<str>, argument: Option<String>, time: Option<Duration>) -> Self {
        let source = self.source.as_ref().map(|&(_, language)| (text.clone(), language));
        let order = RunOrder { input: String::new(), source: Some(text), argument, time };
        Self { exchange: self.exchange.clone(), source, order }
    }

    /// `texts` as one C++ program, without those that do not compile. `None` if it does not work.
    async fn bundled(
        &self,
        texts: &[String],
        time: Duration,
    ) -> io::Result<Option<Vec<Option<Self>>>> {
        let mut kept = (0..texts.len()).collect_vec();
        loop {
            let (all, before): (Arc<str>, _) = (bundle::cpp(texts, &kept).into(), kept.len());
            // It knows no version by this name, and so does nothing.
            let probe = self.version(all.clone(), Some(String::new()), None);
            let Run { ending, errors, .. } = when_ready(|| probe.run("")).await?;
            if ending == Ending::Finished {
                let version =
                    |index| self.version(all.clone(), Some(bundle::name(index)), Some(time));
                let versions =
                    (0..texts.len()).map(|index| kept.contains(&index).then(|| version(index)));
                return Ok(Some(versions.collect()));
            }
            kept.retain(|&index| !bundle::is_blamed(index, &errors));
            if kept.is_empty() || kept.len() == before {
                return Ok(None);
            }
        }
    }
}

impl Contestant for Remote {
    fn run(&self, input: &str) -> io::Result<Run> {
        let mut exchange = self.exchange();
        exchange.order = RunOrder { input: input.into(), ..self.order.clone() };
        let run = exchange.run.take().ok_or(io::ErrorKind::WouldBlock)?;
        exchange.time_used += run.cpu + COST_OF_A_RUN;
        if self.order.source.is_none() && !run.errors.is_empty() {
            exchange.errors.insert(input.into(), run.errors.clone());
        }
        Ok(run)
    }

    fn run_within(&self, input: &str, time: Duration) -> io::Result<Run> {
        Self { order: RunOrder { time: Some(time), ..self.order.clone() }, ..self.clone() }
            .run(input)
    }

    fn time_used(&self) -> Duration {
        self.exchange().time_used
    }

    fn faulty_lines(&self, input: &str) -> io::Result<Vec<FaultyLine>> {
        let exchange = self.exchange();
        let source = self.source.as_ref();
        Ok(source
            .zip(exchange.errors.get(input))
            .map_or_else(Vec::new, |((text, language), errors)| {
                faulty_lines(errors, &language.file_name(), text, &[])
            }))
    }
}

impl Editable for Remote {
    fn source(&self) -> Option<(&str, &Language)> {
        self.source.as_ref().map(|(text, language)| (&**text, *language))
    }

    fn with_source(&self, text: &str) -> io::Result<Option<Self>> {
        Ok(Some(self.version(text.into(), None, None)))
    }

    async fn versions(
        &self,
        texts: &[String],
        time: Duration,
        _: &dyn Fn() -> bool,
    ) -> io::Result<impl Versions> {
        let is_cpp = self.source().is_some_and(|(_, language)| language.id == "cpp");
        let bundled = if is_cpp { self.bundled(texts, time).await? } else { None };
        let alone = |text: &String| Some(self.version(text.as_str().into(), None, Some(time)));
        Ok(bundled.unwrap_or_else(|| texts.iter().map(alone).collect()))
    }
}

impl Versions for Vec<Option<Remote>> {
    async fn passing(
        &self,
        candidates: &[usize],
        keys: &[AnswerKey],
        goes_on: &dyn Fn() -> bool,
    ) -> io::Result<Vec<usize>> {
        let mut passing = Vec::new();
        'candidates: for &candidate in candidates {
            let Some(version) = self[candidate].as_ref().filter(|_| goes_on()) else { continue };
            for key in keys {
                let run = when_ready(|| version.run(&key.input())).await?;
                if run.ending != Ending::Finished || key.check(&run.output).is_err() {
                    continue 'candidates;
                }
            }
            passing.push(candidate);
        }
        Ok(passing)
    }
}
