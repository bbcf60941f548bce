//! Looks for one small edit, or two, that make a program right.
//!
//! Edits are screened by the hundred on a few boards, those that the program fails first. One that passes
//! them all is judged as any program is. If none is right, the search starts again from the edit that
//! mended the most boards and spoilt none.

use std::{cmp::Reverse, io, time::Duration};

use itertools::{Itertools, chain};
use lockstep_puzzle::AnyBoard;

use lockstep_diagnose::is_small;
use lockstep_runner::FaultyLine;
use lockstep_source::{changed_lines, edits};
use lockstep_trial::{AnswerKey, Budget, TestRunner, Trial, workers};

use crate::{
    Case, CaseKind, Note, Options, Stage,
    editable::{Editable, Versions},
    session::Session,
};

const MAX_EDITS: usize = 2;
const ROUNDS: Rounds = Rounds { first: 120, later: 300 };
/// A browser's compiler is slow, and must not take all the time for one round.
const REMOTE_ROUNDS: Rounds = Rounds { first: 30, later: 60 };
/// The edits within this many lines of a faulty one go first.
const NEAR_LINES: usize = 2;
const FAILING_BOARDS: usize = 8;
const PASSING_BOARDS: usize = 16;
/// The running time for finding out which boards a program fails.
const PROBE_TIME: Duration = Duration::from_secs(8);
/// While it is screened, an edit may take this long, and four times as long as the program.
const LEAST_RUN_TIME: Duration = Duration::from_millis(60);

/// How many edits are built together. The first round is small, since it has the likeliest.
struct Rounds {
    first: usize,
    later: usize,
}

struct Fixer<'a> {
    runner: TestRunner<'a>,
    options: Options<'a>,
    cases: &'a [Case],
    budget: Budget<'a>,
}

/// The tests by which the edits of one program are screened.
struct Screen {
    failing: Vec<AnswerKey>,
    passing: Vec<AnswerKey>,
    run_time: Duration,
}

impl Session<'_> {
    pub(crate) async fn look_for_a_fix(
        &mut self,
        program: Option<&impl Editable>,
        cases: &[Case],
    ) -> io::Result<()> {
        let runner = self.runner;
        let options = self.options;
        let budget = runner.budget(options.fix_time);
        let source = program.and_then(|program| Some((program, program.source()?.0)));
        if let (Some(found), Some((program, text))) = (&self.judgement.counterexample, source) {
            let fixer = Fixer { runner, options, cases, budget };
            let mended =
                fixer.mend(program, found.key.boards().to_vec(), &found.lines, MAX_EDITS).await?;
            self.judgement.fix = mended.map(|mended| changed_lines(text, &mended));
        }
        let note = if budget.is_spent() { Note::FixingRanOut } else { Note::NoFix };
        self.note(self.judgement.fix.is_none().then_some(note));
        Ok(())
    }
}

impl Fixer<'_> {
    /// The text of `program`, which fails on `boards` at `lines`, made right by at most `most` edits.
    async fn mend(
        &self,
        program: &impl Editable,
        boards: Vec<AnyBoard>,
        lines: &[FaultyLine],
        most: usize,
    ) -> io::Result<Option<String>> {
        let Some((text, language)) = program.source() else { return Ok(None) };
        let mut screen = self.screen_for(program, boards).await?;
        let rounds = if self.runner.host.may_pause { REMOTE_ROUNDS } else { ROUNDS };
        let mut edits = edits(text, language.syntax());
        edits.sort_by_cached_key(|edit| {
            lines
                .iter()
                .filter(|line| line.file.is_none())
                .all(|line| line.number.abs_diff(edit.line(text)) > NEAR_LINES)
        });
        let mut done = 0;
        let mut partial = Vec::new();
        // With a good first edit in hand, the last third of the time is kept for a second.
        let for_the_first = self.runner.budget(self.options.fix_time * 2 / 3);
        while done < edits.len()
            && !self.budget.is_spent()
            && (partial.is_empty() || !for_the_first.is_spent())
        {
            (self.options.watch)(Stage::Fixing { number: done + 1, of: edits.len() });
            let size = if done == 0 { rounds.first } else { rounds.later };
            let round = edits[done..].iter().take(size);
            let texts = round.map(|edit| edit.apply(text)).collect_vec();
            let known = screen.failing.len();
            done += texts.len();
            for (mended, edited) in self.screened(program, &screen, &texts).await? {
                if mended == known && !self.budget.is_spent() {
                    match self.first_failure(program, &edited, &screen).await? {
                        None => return Ok(Some(edited)),
                        Some(key) => screen.failing.insert(1, key),
                    }
                }
                partial.extend((most > 1).then_some((mended, edited)));
            }
        }
        for (_, edited) in partial.into_iter().sorted_by_key(|&(mended, _)| Reverse(mended)) {
            if self.budget.is_spent() {
                break;
            }
            let Some(key) = self.first_failure(program, &edited, &screen).await? else {
                return Ok(Some(edited));
            };
            if let Some(edited) = program.with_source(&edited)?
                && let Some(mended) =
                    Box::pin(self.mend(&edited, key.boards().to_vec(), &[], most - 1)).await?
            {
                return Ok(Some(mended));
            }
        }
        Ok(None)
    }

    async fn screen_for(
        &self,
        program: &impl Editable,
        boards: Vec<AnyBoard>,
    ) -> io::Result<Screen> {
        let runner = self.runner.anew(program);
        let small = self.cases.iter().map(|case| case.boards.clone());
        let small =
            small.filter(|boards| boards.len() <= 20 && boards.iter().all(is_small)).collect_vec();
        // A warm run needs a process to compare with.
        let (first, rest) = small.split_at(small.len().min(2));
        let budget = runner.budget(PROBE_TIME);
        let trials =
            chain!(runner.try_all(first, budget).await?, runner.try_all(rest, budget).await?);
        let (passing, failing): (Vec<Trial>, _) = trials.partition(|trial| trial.failure.is_none());
        let length = |trial: &Trial| trial.key.solution(0).map(<[_]>::len);
        // Most broken programs still pass a board with no solution, or with a very short one.
        let passing = passing.into_iter().unique_by(length).take(PASSING_BOARDS);
        let passing = passing
            .sorted_by_key(|trial| length(trial).map_or(usize::MAX, |length| length.abs_diff(5)));
        let (times, passing): (Vec<_>, _) = passing.map(|trial| (trial.run.cpu, trial.key)).unzip();
        let usual = times.iter().sorted().nth(times.len() * 3 / 4).copied().unwrap_or_default();
        let shown = runner.key(boards)?;
        let step = failing.len().div_ceil(FAILING_BOARDS).max(1);
        let failing =
            chain!([shown], failing.into_iter().step_by(step).map(|trial| trial.key)).collect();
        Ok(Screen { failing, passing, run_time: LEAST_RUN_TIME + usual * 4 })
    }

    /// Those of `texts` that pass the first failing board and the passing ones, each with how many of
    /// the failing ones it passes.
    async fn screened(
        &self,
        program: &impl Editable,
        screen: &Screen,
        texts: &[String],
    ) -> io::Result<Vec<(usize, String)>> {
        let shares = texts.chunks(texts.len().div_ceil(workers())).collect_vec();
        let screen_share = async |share: usize| {
            let texts = shares[share];
            let goes_on = || !self.budget.is_spent();
            let versions = program.versions(texts, screen.run_time, &goes_on).await?;
            let (shown, others) = screen.failing.split_at(1);
            let (first, rest) = screen.passing.split_at(screen.passing.len().min(2));
            let mut survivors = (0..texts.len()).collect_vec();
            for keys in [shown, first, rest] {
                survivors = versions.passing(&survivors, keys, &goes_on).await?;
            }
            let mut passes = survivors.clone();
            for key in others.chunks(1) {
                passes.extend(versions.passing(&survivors, key, &goes_on).await?);
            }
            let counts = passes.into_iter().counts();
            Ok(survivors
                .into_iter()
                .map(|index| (counts[&index], texts[index].clone()))
                .collect_vec())
        };
        Ok(self.runner.host.map_until(shares.len(), screen_share, |_| false).await?.concat())
    }

    /// The first test that `edited` fails, of the screen's, the whole suite and fresh ones.
    async fn first_failure(
        &self,
        program: &impl Editable,
        edited: &str,
        screen: &Screen,
    ) -> io::Result<Option<AnswerKey>> {
        let Some(edited) = program.with_source(edited)? else {
            return Ok(Some(screen.failing[0].clone()));
        };
        let known = screen.failing.iter().map(|key| Case {
            name: String::new(),
            kind: CaseKind::Own,
            boards: key.boards().to_vec(),
        });
        let cases = known.chain(self.cases.iter().cloned()).collect_vec();
        // The tests that an edited copy passes are not the student's progress.
        let options = Options { thorough: Duration::ZERO, watch: &|_| {}, ..self.options };
        let mut session = Session::new(self.runner.anew(&edited), options, cases.len());
        let mut failure = session.run_suite(&cases.iter().collect_vec()).await?;
        if failure.is_none() {
            failure = session.explore(&cases).await?;
        }
        Ok(failure.map(|failure| failure.trial.key))
    }
}
