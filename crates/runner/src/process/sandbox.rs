//! Confines a program with bubblewrap: no network, no other processes, no files but the system's and
//! its toolchain's, and nothing writable but its own scratch folder.

use std::{
    ffi::{OsStr, OsString},
    fs, io,
    path::{Path, PathBuf},
    process::{Command, ExitStatus},
};

use itertools::{Itertools, chain};

use crate::process::{commands, error::Error, folder::Folder};

const SYSTEM: [&str; 6] = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/// How the names start of what compilers and runtimes need in `/etc`, which also holds secrets.
const SETTINGS: [&str; 7] =
    ["alternatives", "crypto-policies", "java", "jvm", "ld.", "pypy", "python"];
/// What is shown beside a tool whose folder holds more than a toolchain.
const LIBRARIES: [&str; 4] = ["lib", "lib64", "libexec", "pyvenv.cfg"];

const RESTRICTION: &str = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";

const ISOLATION: &str = "--unshare-all --die-with-parent --new-session --cap-drop ALL --as-pid-1 \
    --proc /proc --remount-ro /proc --dev /dev --remount-ro /dev --clearenv --setenv HOME /tmp \
    --setenv LC_ALL C.UTF-8 --setenv PYTHONUTF8 1";
/// Bubblewrap's own first process is never waited for, which loses the program's time and memory.
/// The program cannot be the first either, since signals do not kill that one. A write past the limit on
/// a file's size is to fail, and not to kill it.
const FIRST_PROCESS: [&str; 4] = ["/bin/sh", "-c", "trap '' XFSZ; \"$@\"; exit", "sh"];

/// A working bubblewrap, and the folders that no program may see.
#[derive(Clone, Debug)]
pub struct Sandbox {
    bubblewrap: PathBuf,
    hidden: Vec<PathBuf>,
    /// What one program sees beyond the system, read-only.
    shown: Vec<PathBuf>,
    /// The start of its `PATH`.
    searched: Vec<PathBuf>,
    /// The names of the commands that no program may run or read.
    command_names: Vec<OsString>,
    /// The real paths of their copies.
    command_files: Vec<PathBuf>,
}

impl Sandbox {
    /// A sandbox that hides `folder` and the home folder, wherever they are. It also hides this program
    /// and the commands with these `command_names`, which would give the answers away.
    ///
    /// # Errors
    /// If bubblewrap is missing, or cannot confine a program here.
    pub fn new(folder: &Path, command_names: &[&str]) -> Result<Self, Error> {
        let found = which::which("bwrap").ok().filter(|_| cfg!(target_os = "linux"));
        let bubblewrap = found.and_then(|path| std::path::absolute(path).ok());
        let hidden = std::env::home_dir().into_iter().chain([folder.into()]);
        let command_names = command_names.iter().map(OsString::from).collect_vec();
        let in_the_system =
            SYSTEM.iter().flat_map(|top| commands::under(top.as_ref(), &command_names));
        let sandbox = Self {
            bubblewrap: bubblewrap.ok_or(Error::NoSandbox(None))?,
            hidden: hidden.filter_map(|path| path.canonicalize().ok()).collect(),
            shown: Vec::new(),
            searched: Vec::new(),
            command_files: chain!(commands::installed(&command_names), in_the_system).collect(),
            command_names,
        };
        let scratch = Folder::new(b"").map_err(Error::scratch)?;
        let trial =
            sandbox.wrap(&["true".into()], &scratch, "/".as_ref()).map_err(Error::scratch)?;
        match Command::new(&trial[0]).args(&trial[1..]).output() {
            Ok(said) if said.status.success() => Ok(sandbox),
            Ok(_) if fs::read(RESTRICTION).is_ok_and(|value| value.starts_with(b"1")) => {
                Err(Error::SandboxRestricted)
            }
            Ok(said) => {
                Err(Error::NoSandbox(Some(String::from_utf8_lossy(&said.stderr).trim().into())))
            }
            Err(error) => Err(Error::NoSandbox(Some(error.to_string()))),
        }
    }

    pub(crate) fn showing(mut self, paths: impl IntoIterator<Item = PathBuf>) -> Self {
        self.shown.extend(paths.into_iter().filter(|path| !is_system(path)));
        self
    }

    /// Shows the program at `tool`, and the toolchain that it is part of.
    pub(crate) fn with_tool(mut self, tool: &Path) -> Self {
        for path in [tool.into(), tool.canonicalize().unwrap_or(tool.into())] {
            let bin = path.parent().filter(|folder| folder.ends_with("bin"));
            self.searched.extend(bin.map(PathBuf::from));
            let paths = match bin.and_then(Path::parent) {
                Some(top) if self.holds_more(top) => {
                    LIBRARIES.iter().map(|name| top.join(name)).chain([path.clone()]).collect()
                }
                top => vec![top.unwrap_or(&path).into()],
            };
            let is_apart =
                |path: &PathBuf| path.canonicalize().is_ok_and(|real| !self.is_above_hidden(&real));
            let paths: Vec<_> = paths.into_iter().filter(is_apart).collect();
            for path in paths.iter().filter(|path| !is_system(path) && !self.shown.contains(path)) {
                self.command_files.extend(commands::under(path, &self.command_names));
            }
            self = self.showing(paths);
        }
        self
    }

    /// Lets `program` be run although it is one of the hidden commands, since the user has named it.
    pub(crate) fn allowing(mut self, program: &Path) -> Self {
        let real = program.canonicalize().unwrap_or_default();
        self.command_files.retain(|file| *file != real);
        self
    }

    /// Each path at which a program would see a hidden command. `/bin` and `/usr/bin` can be two views of
    /// one folder.
    fn views_of_commands(&self) -> Vec<PathBuf> {
        let mut views = Vec::new();
        for top in chain!(SYSTEM.map(PathBuf::from), self.shown.clone()) {
            let Ok(real_top) = top.canonicalize() else { continue };
            let inside = self.command_files.iter().flat_map(|file| file.strip_prefix(&real_top));
            views.extend(inside.map(|inside| top.iter().chain(inside).collect::<PathBuf>()));
        }
        views.into_iter().unique().collect()
    }

    /// Whether `folder` is one like `~` or `~/.local`.
    fn holds_more(&self, folder: &Path) -> bool {
        let folder = folder.canonicalize().unwrap_or(folder.into());
        let is_dotted = folder.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
        self.is_above_hidden(folder.parent().filter(|_| is_dotted).unwrap_or(&folder))
    }

    fn is_above_hidden(&self, folder: &Path) -> bool {
        self.hidden.iter().any(|hidden| hidden.starts_with(folder))
    }

    /// The command that runs `command` in `home`, with `scratch` to write in.
    pub(crate) fn wrap(
        &self,
        command: &[OsString],
        scratch: &Folder,
        home: &Path,
    ) -> io::Result<Vec<OsString>> {
        let mut words: Vec<OsString> = vec![self.bubblewrap.clone().into()];
        words.extend(ISOLATION.split_whitespace().map(OsString::from));
        let mut add = |flag: &str, values: &[&Path]| {
            words.push(flag.into());
            words.extend(values.iter().map(OsString::from));
        };
        for path in SYSTEM.iter().map(PathBuf::from).chain(settings()) {
            add("--ro-bind-try", &[&path, &path]);
        }
        let covered = || self.hidden.iter().filter(|path| path.parent().is_some_and(is_system));
        covered().for_each(|path| add("--tmpfs", &[path]));
        let own = scratch.programs_part();
        let temporary = scratch.path.join("tmp");
        fs::create_dir_all(scratch.home()).and_then(|()| fs::create_dir_all(&temporary))?;
        add("--bind", &[&temporary, "/tmp".as_ref()]);
        self.shown.iter().for_each(|path| add("--ro-bind", &[path, path]));
        for view in self.views_of_commands() {
            add("--ro-bind", &["/dev/null".as_ref(), &view]);
        }
        add("--bind", &[&own, &own]);
        add("--dir", &[home]);
        add("--chdir", &[home]);
        covered().chain([&"/".into()]).for_each(|path| add("--remount-ro", &[path]));
        let searched = self.searched.iter().map(|path| path.as_os_str());
        let searched: Vec<&OsStr> =
            searched.chain(["/usr/local/bin:/usr/bin:/bin".as_ref()]).collect();
        add("--setenv", &["PATH".as_ref(), searched.join(":".as_ref()).as_ref()]);
        Ok([words, FIRST_PROCESS.map(OsString::from).into(), command.into()].concat())
    }
}

/// How the program ended, of which the shell and bubblewrap report a signal as an exit code.
pub(crate) fn inner_status(status: ExitStatus) -> ExitStatus {
    #[cfg(unix)]
    if let Some(code @ 129..=159) = status.code() {
        return std::os::unix::process::ExitStatusExt::from_raw(code - 128);
    }
    status
}

fn is_system(path: &Path) -> bool {
    SYSTEM.iter().any(|system| path.starts_with(system))
}

fn settings() -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir("/etc").into_iter().flatten().flatten();
    let is_needed = |entry: &fs::DirEntry| {
        SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
    };
    entries.filter(is_needed).map(|entry| entry.path())
}
