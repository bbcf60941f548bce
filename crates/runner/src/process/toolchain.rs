//! The tools of one language on this machine, and the commands that are made of them.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use crate::{
    Habit, Language, Limits,
    process::{
        error::Error,
        folder::Folder,
        gauge::End,
        launch::{Invocation, Launcher},
        source::Source,
        tools::{find, missing},
    },
};

/// The heap of a JVM whose program has no memory limit.
const UNLIMITED_HEAP_BYTES: u64 = 3 << 30;
const COMPILER_OUTPUT_BYTES: u64 = 1 << 20;
/// A compiler that failed with less room than this may have failed for lack of it.
const COMPILER_DISK_BYTES: u64 = 4 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Toolchain<'a> {
    launcher: Launcher<'a>,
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
        launcher: &Launcher<'a>,
        language: &Language,
        limits: Limits,
    ) -> Result<Self, Error> {
        let find = |names| find(language, names, launcher.asks_from());
        let tool = find(language.tool)?;
        let runtime = find(language.runtime)?;
        let launcher =
            launcher.with_sandbox(|sandbox| sandbox.with_tool(&tool).with_tool(&runtime));
        Ok(Self { launcher, language: *language, tool, runtime, limits, harness: Arc::default() })
    }

    pub(crate) fn of_another(&self, language: &Language) -> Result<Self, Error> {
        Self::find(&self.launcher, language, self.limits)
    }

    /// Builds `source` under the first standard that works, and returns the command that runs it. The
    /// error is that of the first standard. A compile that is stopped at its limit is not tried again.
    pub(crate) fn build(&self, source: &mut Source) -> Result<Invocation<'a>, Error> {
        let mut first_complaint = None;
        let files = source.compiled_files();
        for &standard in self.language.standards {
            let values = [("{source}", &*files), ("{standard}", standard)];
            match self.compile(self.language.compile, &source.built, &values) {
                Err(Error::Compile(said)) => _ = first_complaint.get_or_insert(said),
                Err(error) => return Err(error),
                Ok(()) => {
                    if first_complaint.is_some() {
                        source.note(Habit::NeedsStandard(standard));
                    }
                    source.standard = standard;
                    source.class = source.find_main_class();
                    let values = [("{source}", &*source.file), ("{class}", &source.class)];
                    return Ok(self.command(
                        self.language.run,
                        &source.built,
                        &values,
                        self.limits,
                    ));
                }
            }
        }
        self.require_working_tool(&source.built)?;
        let complaint = first_complaint.unwrap_or_default();
        Err(Error::Compile(source.in_users_terms(&complaint, &source.built)))
    }

    /// A compiler that cannot even print its version is no verdict on a source.
    fn require_working_tool(&self, folder: &Folder) -> Result<(), Error> {
        match self.compile(&format!("{{tool}} {}", self.language.version), folder, &[]) {
            Err(Error::Compile(_) | Error::Start(..)) => {
                Err(missing(&self.language, self.language.tool[0]))
            }
            result => result,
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
        let compiler = self.command(template, folder, values, Limits::COMPILER);
        let run = compiler.run_in(folder, COMPILER_OUTPUT_BYTES)?;
        if run.has_succeeded() {
            return Ok(());
        }
        if !matches!(run.end, End::Exited(_)) {
            return Err(Error::CompilerStopped);
        }
        folder.require_room(COMPILER_DISK_BYTES).map_err(Error::scratch)?;
        Err(Error::Compile(String::from_utf8_lossy(&[run.errors, run.output].concat()).into()))
    }

    /// The command of `template`, which is described at [`Language`]. Each of `values` may be several words.
    pub(crate) fn command(
        &self,
        template: &str,
        built: &Folder,
        values: &[(&str, &str)],
        limits: Limits,
    ) -> Invocation<'a> {
        let heap = (limits.memory.unwrap_or(UNLIMITED_HEAP_BYTES) >> 20).max(8).to_string();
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
        let launcher = self.launcher.with_sandbox(|sandbox| sandbox.showing([built.home()]));
        Invocation {
            words: template.split_whitespace().filter_map(word).collect(),
            limits,
            launcher,
        }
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
