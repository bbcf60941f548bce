//! Looks for one small edit, or two, that make a program right.
//!
//! Edits are screened by the hundred on a few boards, those that the program fails first. One that passes
//! them all is judged as any program is. If none is right, the search starts again from the edit that
//! mended the most boards and spoilt none.

use std::{cmp::Reverse, io, time::Duration};

use itertools::{Itertools, chain};

use lockstep_puzzle::Puzzle;
use lockstep_repair::{Syntax, changed_lines, edits};

use crate::{
    AnswerKey, Board, Case, FaultyLine, Note, Options, Stage,
    editable::{Editable, Versions},
    host::{Deadline, workers},
    session::Session,
    suite::is_small,
    trial::{TestRunner, Trial},
};

const MAX_EDITS: usize = 2;
/// How many edits each worker builds together. The first round is small, since it has the likeliest.
const ROUNDS: [usize; 2] = [60, 150];
/// A browser's compiler is slow, and must not take all the time for one round.
const REMOTE_ROUNDS: [usize; 2] = [30, 60];
/// The edits within this many lines of a faulty one go first.
const NEAR_LINES: usize = 2;
const FAILING_BOARDS: usize = 8;
const PASSING_BOARDS: usize = 16;
const PROBE_FOR: Duration = Duration::from_secs(4);
/// While it is screened, an edit may take this long, and four times as long as the program.
const LEAST_RUN_TIME: Duration = Duration::from_millis(60);

struct Fixer<'a, P: Puzzle> {
    runner: TestRunner<'a>,
    options: Options<'a>,
    cases: &'a [Case<P>],
    deadline: Deadline,
}

/// The tests by which the edits of one program are screened.
struct Screen<P: Puzzle> {
    failing: Vec<AnswerKey<P>>,
    passing: Vec<AnswerKey<P>>,
    run_time: Duration,
}

impl<P: Puzzle> Session<'_, P> {
    pub(crate) async fn look_for_a_fix(
        &mut self,
        program: Option<&impl Editable>,
        cases: &[Case<P>],
    ) -> io::Result<()> {
        let (runner, options) = (self.runner, self.options);
        let source = program.and_then(|program| Some((program, program.source()?.0)));
        if let (Some(found), Some((program, text))) = (&self.judgement.counterexample, source) {
            let fixer =
                Fixer { runner, options, cases, deadline: runner.host.deadline(options.fix_time) };
            let mended =
                fixer.mend(program, found.key.boards.clone(), &found.lines, MAX_EDITS).await?;
            self.judgement.fix = mended.map(|mended| changed_lines(text, &mended));
        }
        self.note(self.judgement.fix.is_none().then_some(Note::NoFix));
        Ok(())
    }
}

impl<P: Puzzle> Fixer<'_, P> {
    /// The text of `program`, which fails on `boards` at `lines`, made right by at most `most` edits.
    async fn mend(
        &self,
        program: &impl Editable,
        boards: Vec<Board<P>>,
        lines: &[FaultyLine],
        most: usize,
    ) -> io::Result<Option<String>> {
        let Some((text, language)) = program.source() else { return Ok(None) };
        let mut screen = self.screen_for(program, boards).await?;
        let rounds = if self.runner.host.may_pause { REMOTE_ROUNDS } else { ROUNDS };
        let mut edits = edits(
            text,
            if language.extensions == ["py"] { Syntax::Python } else { Syntax::Braces },
        );
        edits.sort_by_cached_key(|edit| {
            lines.iter().all(|line| line.number.abs_diff(edit.line(text)) > NEAR_LINES)
        });
        let (mut done, mut partial) = (0, Vec::new());
        // With a good first edit in hand, the last third of the time is kept for a second.
        let reserve = self.runner.host.deadline(self.options.fix_time * 2 / 3);
        while done < edits.len()
            && !self.deadline.has_passed()
            && (partial.is_empty() || !reserve.has_passed())
        {
            (self.options.watch)(Stage::Fixing { number: done + 1, of: edits.len() });
            let round = edits[done..].iter().take(rounds[usize::from(done > 0)] * workers());
            let (texts, known) =
                (round.map(|edit| edit.apply(text)).collect_vec(), screen.failing.len());
            done += texts.len();
            for (mended, edited) in self.screened(program, &screen, &texts).await? {
                if mended == known && !self.deadline.has_passed() {
                    match self.first_failure(program, &edited, &screen).await? {
                        None => return Ok(Some(edited)),
                        Some(key) => screen.failing.insert(1, key),
                    }
                }
                partial.extend((most > 1).then_some((mended, edited)));
            }
        }
        for (_, edited) in partial.into_iter().sorted_by_key(|&(mended, _)| Reverse(mended)) {
            if self.deadline.has_passed() {
                break;
            }
            let Some(key) = self.first_failure(program, &edited, &screen).await? else {
                return Ok(Some(edited));
            };
            if let Some(edited) = program.with_source(&edited)?
                && let Some(mended) =
                    Box::pin(self.mend(&edited, key.boards, &[], most - 1)).await?
            {
                return Ok(Some(mended));
            }
        }
        Ok(None)
    }

    async fn screen_for(
        &self,
        program: &impl Editable,
        boards: Vec<Board<P>>,
    ) -> io::Result<Screen<P>> {
        let runner = TestRunner::new(self.runner.problem, program, self.runner.host);
        let small = self.cases.iter().map(|case| case.boards.clone());
        let small = small
            .filter(|boards| boards.len() <= 20 && boards.iter().all(is_small::<P>))
            .collect_vec();
        // A warm run needs a process to compare with.
        let (first, rest) = small.split_at(small.len().min(2));
        let trials =
            chain!(runner.try_all(first, PROBE_FOR).await?, runner.try_all(rest, PROBE_FOR).await?);
        let (passing, failing): (Vec<Trial<P>>, _) =
            trials.partition(|trial| trial.failure.is_none());
        let length = |trial: &Trial<P>| trial.key.solution(0).map(<[_]>::len);
        // Most broken programs still pass a board with no solution, or with a very short one.
        let passing = passing.into_iter().unique_by(length).take(PASSING_BOARDS);
        let passing = passing
            .sorted_by_key(|trial| length(trial).map_or(usize::MAX, |length| length.abs_diff(5)));
        let (times, passing): (Vec<_>, _) = passing.map(|trial| (trial.run.cpu, trial.key)).unzip();
        let usual = times.iter().sorted().nth(times.len() * 3 / 4).copied().unwrap_or_default();
        let shown = AnswerKey::new(runner.problem, boards).map_err(io::Error::other)?;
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
        screen: &Screen<P>,
        texts: &[String],
    ) -> io::Result<Vec<(usize, String)>> {
        let shares = texts.chunks(texts.len().div_ceil(workers())).collect_vec();
        let screen_share = async |share: usize| {
            let texts = shares[share];
            let goes_on = || !self.deadline.has_passed();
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
        screen: &Screen<P>,
    ) -> io::Result<Option<AnswerKey<P>>> {
        let problem = self.runner.problem;
        let Some(edited) = program.with_source(edited)? else {
            let key = AnswerKey::new(problem, screen.failing[0].boards.clone());
            return key.map(Some).map_err(io::Error::other);
        };
        let known = screen.failing.iter().map(|key| Case::new(String::new(), key.boards.clone()));
        let cases = known.chain(self.cases.iter().cloned()).collect_vec();
        let options = Options { suite_time: None, thorough: Duration::ZERO, ..self.options };
        let mut session =
            Session::new(TestRunner::new(problem, &edited, self.runner.host), options, cases.len());
        Ok(session.first_failure(&cases).await?.map(|(_, trial)| trial.key))
    }
}
