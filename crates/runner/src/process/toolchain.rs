//! The tools of one language on this machine, and the commands that are made of them.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::Duration,
};

use crate::{
    Language, Limits,
    process::{
        error::Error,
        execution::Execution,
        folder::Folder,
        program::Program,
        runner::Runner,
        source::{Habit, Source},
        tools::{find, missing},
        watch::End,
    },
};

const COMPILE_TIME: Duration = Duration::from_mins(2);
const COMPILE_BYTES: u64 = 3 << 30;
const COMPILER_OUTPUT_BYTES: u64 = 1 << 20;
/// A compiler that failed with less room than this may have failed for lack of it.
const COMPILER_DISK_BYTES: u64 = 4 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Toolchain<'a> {
    runner: Runner<'a>,
    pub(crate) language: Language,
    tool: PathBuf,
    runtime: PathBuf,
    /// Those of the programs that it builds.
    pub(crate) limits: Limits,
    /// The folder of the harness for warm runs, once it has been asked for.
    pub(crate) harness: Arc<OnceLock<Option<Folder>>>,
}

impl<'a> Toolchain<'a> {
    pub(crate) fn find(
        runner: &Runner<'a>,
        language: &Language,
        limits: Limits,
    ) -> Result<Self, Error> {
        let find = |names| find(language, names, runner.asks_from());
        let (tool, runtime) = (find(language.tool)?, find(language.runtime)?);
        let sandbox =
            runner.sandbox.clone().map(|sandbox| sandbox.with_tool(&tool).with_tool(&runtime));
        let runner = runner.clone().confined_to(sandbox);
        Ok(Self { runner, language: *language, tool, runtime, limits, harness: Arc::default() })
    }

    pub(crate) fn of_another(&self, language: &Language) -> Result<Self, Error> {
        Self::find(&self.runner, language, self.limits)
    }

    /// Builds `source` under the first standard that works. The error is that of the first.
    pub(crate) fn build(&self, mut source: Source) -> Result<Program<'a>, Error> {
        let (mut complaint, files) = (None, source.compiled_files());
        for &standard in self.language.standards {
            let values = [("{source}", &*files), ("{standard}", standard)];
            match self.compile(self.language.compile, &source.built, &values) {
                Err(Error::Compile(said)) => _ = complaint.get_or_insert(said),
                Err(error) => return Err(error),
                Ok(()) => {
                    if complaint.is_some() {
                        source.note(Habit::NeedsStandard(standard));
                    }
                    (source.standard, source.class) = (standard, source.find_main_class());
                    let values = [("{source}", &*source.file), ("{class}", &source.class)];
                    let program =
                        self.command(self.language.run, &source.built, &values, self.limits);
                    return Ok(Program { source: Some((source, self.clone())), ..program });
                }
            }
        }
        match self.compile(&format!("{{tool}} {}", self.language.version), &source.built, &[]) {
            Err(Error::Compile(_) | Error::Start(..)) => {
                Err(missing(&self.language, self.language.tool[0]))
            }
            Err(error) => Err(error),
            Ok(()) => Err(Error::Compile(
                source.in_users_terms(&complaint.unwrap_or_default(), &source.built),
            )),
        }
    }

    /// Runs the command of `template` in `folder`. If it fails, the error has what it said.
    pub(crate) fn compile(
        &self,
        template: &str,
        folder: &Folder,
        values: &[(&str, &str)],
    ) -> Result<(), Error> {
        folder.clear_output().map_err(Error::scratch)?;
        let compiler =
            self.command(template, folder, values, Limits::new(COMPILE_TIME, Some(COMPILE_BYTES)));
        let Execution { output, errors, end, .. } =
            compiler.execute_in(folder, Some(folder.home()), COMPILER_OUTPUT_BYTES)?;
        if matches!(end, End::Exited(status) if status.success()) {
            return Ok(());
        }
        folder.require_room(COMPILER_DISK_BYTES).map_err(Error::scratch)?;
        Err(Error::Compile(String::from_utf8_lossy(&[errors, output].concat()).into()))
    }

    /// The command of `template`, which is described at [`Language`]. Each of `values` may be several words.
    pub(crate) fn command(
        &self,
        template: &str,
        built: &Folder,
        values: &[(&str, &str)],
        limits: Limits,
    ) -> Program<'a> {
        let heap = (limits.memory.unwrap_or(COMPILE_BYTES) >> 20).max(8).to_string();
        let template =
            template.replace("{heap}", &heap).replace("{stack}", &node_stack_kib().to_string());
        let template =
            values.iter().fold(template, |text, (name, value)| text.replace(name, value));
        let harness =
            self.harness.get().and_then(Option::as_ref).map(Folder::home).unwrap_or_default();
        let paths: [(_, &Path); 4] = [
            ("{tool}", &self.tool),
            ("{runtime}", &self.runtime),
            ("{built}", &built.home()),
            ("{harness}", &harness),
        ];
        let word = |word: &str| {
            if let Some(flag) = word.strip_prefix("{windows:") {
                return cfg!(windows).then(|| flag.trim_end_matches('}').into());
            }
            let (start, file) = word.split_once('/').unwrap_or((word, ""));
            Some(match paths.iter().find(|(name, _)| *name == start) {
                Some((_, path)) if file.is_empty() => path.into(),
                Some((_, path)) => path.join(file).into(),
                None => OsString::from(word),
            })
        };
        let sandbox = self.runner.sandbox.clone().map(|sandbox| sandbox.showing([built.home()]));
        self.runner.program(template.split_whitespace().filter_map(word).collect(), limits, sandbox)
    }
}

/// Baekjoon's 64 MiB, or what the system allows. Told more than it has, node crashes with no message.
fn node_stack_kib() -> u64 {
    #[cfg(unix)]
    let most = rustix::process::getrlimit(rustix::process::Resource::Stack)
        .maximum
        .map(|bytes| bytes >> 10);
    #[cfg(not(unix))]
    let most = Some(1024);
    most.map_or(u64::MAX, |most: u64| most - most / 16).min(64 << 10)
}
