//! Hundreds of versions of one source, built together and run briefly, to find those worth judging.

use std::{collections::HashSet, time::Duration};

use lockstep_source::bundle;

use crate::{
    Limits,
    process::{
        error::Error,
        folder::Folder,
        launch::KEPT_ERROR_BYTES,
        program::Program,
        source::{Source, runnable},
        toolchain::Toolchain,
        warm::Batch,
    },
};

/// Versions of a program. Each is known by its index in the texts that they were made from.
#[derive(Debug)]
pub struct BuiltVersions<'a> {
    source: &'a Source,
    toolchain: Toolchain<'a>,
    /// What those that were built together are in.
    built: Option<Folder>,
    entries: Vec<Entry<'a>>,
}

#[derive(Debug)]
enum Entry<'a> {
    NotBuilt,
    /// A name for the harness.
    Warm(String),
    Process(Box<Program<'a>>),
}

impl Program<'_> {
    /// Builds `texts` of its source, for as long as it `goes_on`. A run of one may take `time`.
    ///
    /// # Errors
    /// If it has no source, the machine fails, or it was interrupted.
    pub fn versions(
        &self,
        texts: &[String],
        time: Duration,
        goes_on: &dyn Fn() -> bool,
    ) -> Result<BuiltVersions<'_>, Error> {
        let (source, toolchain) = self.source.as_ref().ok_or(Error::Compile(String::new()))?;
        let mut toolchain = toolchain.clone();
        toolchain.limits = Limits::new(time.min(self.limits().time), self.limits().memory);
        // With no good run there is nothing to compare a warm one with, and no harm in trying.
        let is_warm = self.first_good_run.get().is_none() || !self.execute_warm(&[b""])?.is_empty();
        let mut versions = BuiltVersions { source, toolchain, built: None, entries: Vec::new() };
        match versions.toolchain.language.id {
            "cpp" => versions.build_cpp(texts)?,
            "java" if is_warm => versions.build_java(texts)?,
            "python" | "pypy" if is_warm && cfg!(unix) => versions.save(texts)?,
            "javascript" if is_warm => versions.save(texts)?,
            _ => {}
        }
        for text in texts.iter().skip(versions.entries.len()) {
            let entry = if goes_on() { versions.build_alone(text)? } else { Entry::NotBuilt };
            versions.entries.push(entry);
        }
        Ok(versions)
    }
}

impl<'a> BuiltVersions<'a> {
    /// Those of the `candidates` that print what `is_right` for each of `inputs`, which it knows by index.
    ///
    /// # Errors
    /// If the machine fails, or it was interrupted.
    pub fn passing(
        &self,
        candidates: &[usize],
        inputs: &[&[u8]],
        is_right: &dyn Fn(usize, &[u8]) -> bool,
    ) -> Result<Vec<usize>, Error> {
        let mut failed = HashSet::new();
        let mut jobs = Vec::new();
        for &candidate in candidates {
            match &self.entries[candidate] {
                Entry::NotBuilt => _ = failed.insert(candidate),
                Entry::Warm(name) => {
                    jobs.extend((0..inputs.len()).map(|index| (candidate, &**name, index)));
                }
                Entry::Process(program) => {
                    for (index, input) in inputs.iter().enumerate() {
                        if !self
                            .output(program, input)?
                            .is_some_and(|output| is_right(index, &output))
                        {
                            failed.insert(candidate);
                            break;
                        }
                    }
                }
            }
        }
        while let (Some(built), false) = (&self.built, jobs.is_empty()) {
            let served = &self.source.served();
            let run_time = self.toolchain.limits.time;
            let named: Vec<_> =
                jobs.iter().map(|&(_, name, index)| (name, inputs[index])).collect();
            let mut runs =
                Batch { toolchain: &self.toolchain, built, served, run_time }.execute(&named)?;
            // The first job took the harness down with it.
            runs.resize(runs.len().max(1), None);
            for ((candidate, _, index), run) in jobs.drain(..runs.len()).zip(runs) {
                if !run.is_some_and(|run| !run.has_crashed && is_right(index, &run.output)) {
                    failed.insert(candidate);
                }
            }
            jobs.retain(|(candidate, ..)| !failed.contains(candidate));
        }
        Ok(candidates.iter().copied().filter(|candidate| !failed.contains(candidate)).collect())
    }

    fn output(&self, program: &Program, input: &[u8]) -> Result<Option<Vec<u8>>, Error> {
        let source = program.source.as_ref().map_or(self.source, |(source, _)| source);
        let run =
            source.execute(input, |folder| program.invocation.run_in(folder, KEPT_ERROR_BYTES))?;
        Ok(run.has_succeeded().then_some(run.output))
    }

    fn build_alone(&self, text: &str) -> Result<Entry<'a>, Error> {
        let mut toolchain = self.toolchain.clone();
        // A process of its own has a runtime to start.
        if toolchain.language.has_runtime() {
            toolchain.limits.time += Duration::from_millis(400);
        }
        let standards = toolchain.language.standards;
        let known =
            standards.iter().position(|&standard| standard == self.source.standard).unwrap_or(0);
        toolchain.language.standards = &standards[known..=known];
        let source = self.source.edited(text, &toolchain.language).map_err(Error::scratch)?;
        match Program::build(&toolchain, source) {
            Ok(program) => Ok(Entry::Process(program.into())),
            Err(Error::Compile(_) | Error::CompilerStopped) => Ok(Entry::NotBuilt),
            Err(error) => Err(error),
        }
    }

    fn save(&mut self, texts: &[String]) -> Result<(), Error> {
        let folder = Folder::new(b"").map_err(Error::scratch)?;
        self.source.put_companions(&folder).map_err(Error::scratch)?;
        let language = &self.toolchain.language;
        for (index, text) in texts.iter().enumerate() {
            let name = bundle::name(index);
            let text = runnable(text, language, cfg!(windows));
            folder.put(name.as_ref(), text.as_bytes()).map_err(Error::scratch)?;
            self.entries.push(Entry::Warm(name));
        }
        self.built = Some(folder);
        Ok(())
    }

    fn build_java(&mut self, texts: &[String]) -> Result<(), Error> {
        let class = self.source.class.rsplit('.').next().unwrap_or_default();
        let kept = self.compile_together(texts.len(), |kept| {
            let file = |index| format!("{}/{}", bundle::name(index), self.source.file);
            let files: Vec<_> = kept.iter().copied().map(file).collect();
            let folder = Source::folder_with(
                "files",
                files.join("\n").as_bytes(),
                &self.toolchain.language,
            )?;
            for (&index, file) in kept.iter().zip(files) {
                folder.put(file.as_ref(), bundle::java(index, &texts[index]).as_bytes())?;
            }
            Ok((folder, "@files -Xmaxerrs 9999 -XDshould-stop.ifError=FLOW"))
        })?;
        self.keep(texts.len(), kept, |_, _, name| Entry::Warm(format!("{name}.{class}")));
        Ok(())
    }

    fn build_cpp(&mut self, texts: &[String]) -> Result<(), Error> {
        let language = &self.toolchain.language;
        let texts: Vec<_> =
            texts.iter().map(|text| runnable(text, language, cfg!(windows))).collect();
        let kept = self.compile_together(texts.len(), |kept| {
            let text = bundle::cpp(&texts, kept);
            // Together, their arrays can pass the 2 GiB that the usual code model reaches.
            let is_wide = cfg!(all(target_os = "linux", target_arch = "x86_64"));
            let source = if is_wide { "all.cpp -mcmodel=medium" } else { "all.cpp" };
            Ok((Source::folder_with("all.cpp", text.as_bytes(), language)?, source))
        })?;
        self.keep(texts.len(), kept, |toolchain, folder, name| {
            let template = format!("{} {name}", toolchain.language.run);
            let command = toolchain.command(&template, folder, &[], toolchain.limits);
            Entry::Process(Program::of_command(command).into())
        });
        Ok(())
    }

    /// Compiles what `prepare` makes, again and again without the versions that the compiler names.
    /// `None` if it fails for another reason, or names them all.
    fn compile_together(
        &self,
        count: usize,
        prepare: impl Fn(&[usize]) -> std::io::Result<(Folder, &'static str)>,
    ) -> Result<Option<(Folder, Vec<usize>)>, Error> {
        let mut kept = (0..count).collect::<Vec<_>>();
        let template = self.toolchain.language.compile.replace("-O2", "-O0");
        while !kept.is_empty() {
            let (folder, source) = prepare(&kept).map_err(Error::scratch)?;
            let before = kept.len();
            let values = [("{source}", source), ("{standard}", self.source.standard)];
            match self.toolchain.compile(&template, &folder, &values) {
                Ok(()) => return Ok(Some((folder, kept))),
                Err(Error::Compile(said)) => kept.retain(|&index| !bundle::is_blamed(index, &said)),
                Err(Error::CompilerStopped) => break,
                Err(error) => return Err(error),
            }
            if kept.len() == before {
                break;
            }
        }
        Ok(None)
    }

    fn keep(
        &mut self,
        count: usize,
        compiled: Option<(Folder, Vec<usize>)>,
        entry: impl Fn(&Toolchain<'a>, &Folder, String) -> Entry<'a>,
    ) {
        let Some((folder, kept)) = compiled else { return };
        self.entries.resize_with(count, || Entry::NotBuilt);
        for index in kept {
            self.entries[index] = entry(&self.toolchain, &folder, bundle::name(index));
        }
        self.built = Some(folder);
    }
}
