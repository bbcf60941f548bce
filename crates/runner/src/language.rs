//! The languages, with Baekjoon's flags and allowances.

use std::{path::Path, time::Duration};

use lockstep_source::Syntax;

use crate::Limits;

/// How the programs of one language are built and run.
///
/// In a command, `{tool}` and `{runtime}` are the tools that were found, `{source}` is the source
/// file, `{built}` is the folder that it was built in, `{class}` has Java's `main`, `{heap}` is the
/// memory limit in MiB, `{stack}` is node's stack in KiB, and `{harness}` is the folder of the harness.
#[derive(Clone, Copy, Debug)]
pub struct Language {
    /// Its name for programs, such as `cpp`.
    pub id: &'static str,
    /// Other names that people know it by.
    pub aliases: &'static [&'static str],
    /// The endings of its files. The first is the usual one.
    pub extensions: &'static [&'static str],
    /// The compiler or interpreter, by each of its names.
    pub(crate) tool: &'static [&'static str],
    pub(crate) runtime: &'static [&'static str],
    /// Arguments that make the tool print its own path, or its toolchain's. A version manager's
    /// stand-in for it can take longer to start than the program to run, and fails in a sandbox.
    pub(crate) locate: &'static [&'static str],
    /// The argument that makes it print its version, to show that it works at all.
    pub(crate) version: &'static str,
    pub(crate) compile: &'static str,
    /// What stands for `{standard}` there. Each is tried if those before it fail.
    pub(crate) standards: &'static [&'static str],
    pub(crate) run: &'static str,
    /// The file of its harness, and the command that runs many inputs in one start of the runtime.
    pub(crate) warm: Option<(&'static str, &'static str)>,
    /// A factor, then seconds to add.
    time: (u32, u64),
    /// A factor, then MiB to add.
    memory: (u64, u64),
    /// How to install it on Linux, macOS and Windows.
    install: [&'static str; 3],
}

const NATIVE: Language = Language {
    id: "cpp",
    aliases: &["c++"],
    extensions: &["cc", "cpp", "cxx", "c++"],
    tool: &["g++", "clang++"],
    runtime: &[],
    locate: &[],
    version: "--version",
    // Clang makes errors of warnings that GCC lets pass, unless all are off. Apple's has no `bits/stdc++.h`,
    // and finds ours last. MinGW's own stack is 2 MiB, and another copy of its DLLs may be on the PATH.
    compile: "{tool} {source} -o Main.exe -O2 -w -Wno-everything {standard} -lm -DONLINE_JUDGE -DBOJ \
              -idirafter include {windows:-static} {windows:-Wl,--stack,268435456}",
    standards: &["-std=gnu++17", "-std=gnu++14", "-std=gnu++20", "-std=gnu++11"],
    run: "{built}/Main.exe",
    warm: Some(("warm.c", "{harness}/warm {built}/Main.exe")),
    time: (1, 0),
    memory: (1, 0),
    install: [
        "sudo apt install g++",
        "xcode-select --install",
        "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    ],
};

const WARM_JVM: &str = "{runtime} -Xss512m -Xmx{heap}m -XX:+UseSerialGC -XX:-UsePerfData \
    -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp {harness} Warm {built}";

pub(crate) const JAVA: Language = Language {
    id: "java",
    aliases: &[],
    extensions: &["java"],
    tool: &["javac"],
    runtime: &["java"],
    locate: &[],
    version: "-version",
    compile: "{tool} -J-Dfile.encoding=UTF-8 -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 \
              -J-XX:+UseSerialGC -encoding UTF-8 -nowarn -proc:none -cp . -d . {source}",
    standards: &[""],
    run: "{runtime} -Xss512m -Xmx{heap}m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
          -DONLINE_JUDGE=1 -DBOJ=1 -cp {built} {class}",
    warm: Some(("Warm.java", WARM_JVM)),
    time: (2, 1),
    memory: (2, 16),
    install: [
        "sudo apt install default-jdk",
        "brew install --cask temurin",
        "winget install Microsoft.OpenJDK.21",
    ],
};

const PYTHON: Language = Language {
    id: "python",
    aliases: &["python3", "py"],
    extensions: &["py"],
    tool: &["python3", "python", "py"],
    runtime: &[],
    locate: &["-c", "import sys; assert sys.version_info[0] > 2; print(sys.executable)"],
    version: "--version",
    compile: "{tool} -m py_compile {source}",
    standards: &[""],
    run: "{tool} {source}",
    // A fork costs as much as its parent has loaded, so the site's packages are left out.
    warm: Some(("warm.py", "{tool} -S {harness}/warm.py {built}")),
    time: (3, 2),
    memory: (2, 32),
    install: [
        "sudo apt install python3",
        "brew install python",
        "winget install Python.Python.3.13",
    ],
};

/// Every language. Of two with the same ending, the first is the default.
pub const LANGUAGES: &[Language] = &[
    Language {
        id: "c",
        aliases: &[],
        extensions: &["c"],
        tool: &["gcc", "clang"],
        // Since GCC 14, implicit declarations are errors without `-fpermissive`. Older compilers let them pass.
        compile: "{tool} {source} -o Main.exe -O2 -w -Wno-everything {standard} -lm -DONLINE_JUDGE -DBOJ \
                  -fpermissive -idirafter include {windows:-static} {windows:-Wl,--stack,268435456}",
        standards: &["-std=gnu99", "-std=gnu11"],
        ..NATIVE
    },
    NATIVE,
    JAVA,
    Language {
        id: "kotlin",
        aliases: &["kt"],
        extensions: &["kt"],
        tool: &["kotlinc"],
        compile: "{tool} -J-Dfile.encoding=UTF-8 -nowarn -include-runtime -d Main.jar {source}",
        run: "{runtime} -Xss512m -Xmx{heap}m -XX:+UseSerialGC -XX:-UsePerfData \
              -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -jar {built}/Main.jar",
        install: [
            "sudo snap install --classic kotlin",
            "brew install kotlin",
            "https://kotlinlang.org/docs/command-line.html",
        ],
        ..JAVA
    },
    PYTHON,
    Language {
        id: "pypy",
        aliases: &["pypy3"],
        tool: &["pypy3", "pypy"],
        memory: (2, 128),
        install: ["sudo apt install pypy3", "brew install pypy3", "https://pypy.org/download.html"],
        ..PYTHON
    },
    Language {
        id: "javascript",
        aliases: &["js", "node"],
        extensions: &["js", "mjs", "cjs"],
        tool: &["node", "nodejs"],
        locate: &["--print", "process.execPath"],
        compile: "{tool} --check {source}",
        run: "{tool} --stack-size={stack} {source}",
        warm: Some(("warm.cjs", "{tool} --stack-size={stack} {harness}/warm.cjs {built}")),
        memory: (2, 0),
        install: [
            "sudo apt install nodejs",
            "brew install node",
            "winget install OpenJS.NodeJS.LTS",
        ],
        ..PYTHON
    },
    Language {
        id: "go",
        aliases: &["golang"],
        extensions: &["go"],
        tool: &["go"],
        locate: &["env", "GOROOT"],
        version: "version",
        compile: "{tool} build -o Main.exe {source}",
        standards: &[""],
        warm: None,
        time: (1, 2),
        memory: (1, 512),
        install: ["sudo apt install golang-go", "brew install go", "winget install GoLang.Go"],
        ..NATIVE
    },
    Language {
        id: "rust",
        aliases: &["rs"],
        extensions: &["rs"],
        tool: &["rustc"],
        locate: &["--print", "sysroot"],
        compile: "{tool} -O {standard} --cap-lints allow -o Main.exe {source}",
        standards: &["--edition=2021", "--edition=2018", "--edition=2024"],
        warm: None,
        memory: (1, 16),
        install: ["https://rustup.rs"; 3],
        ..NATIVE
    },
];

impl Language {
    /// The language that `path` ends like.
    pub fn of(path: &Path) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.extension(path).is_some())
    }

    /// How it writes comments.
    pub fn syntax(&self) -> Syntax {
        if self.extensions == ["py"] { Syntax::Python } else { Syntax::Braces }
    }

    /// Whether it is C or C++.
    pub fn is_c_or_cpp(&self) -> bool {
        ["c", "cpp"].contains(&self.id)
    }

    /// What a source is called that has no name of its own.
    pub fn file_name(&self) -> String {
        format!("Main.{}", self.extensions[0])
    }

    /// A problem's `time` and `memory`, with this language's allowances.
    pub fn allow(&self, time: Duration, memory: u64) -> Limits {
        let time = time * self.time.0 + Duration::from_secs(self.time.1);
        Limits::new(time, Some(memory * self.memory.0 + (self.memory.1 << 20)))
    }

    /// Whether its programs need an interpreter or a virtual machine, which takes a while to start.
    pub(crate) fn has_runtime(&self) -> bool {
        self.run != NATIVE.run
    }

    pub(crate) fn extension(&self, path: &Path) -> Option<&'static str> {
        let ending = path.extension()?;
        self.extensions.iter().copied().find(|extension| ending.eq_ignore_ascii_case(extension))
    }

    pub(crate) fn install(&self) -> &'static str {
        self.install[if cfg!(windows) { 2 } else { usize::from(cfg!(target_os = "macos")) }]
    }
}
