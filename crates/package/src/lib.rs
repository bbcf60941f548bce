//! The judge's suite as a problem package that works without Lockstep. Start at [`package`].

mod dmoj;
mod fps;
mod kattis;
mod markdown;
mod portable;
mod selection;
mod statement;

use lockstep_judge::{Suite, suite, suite_for_groups};
use lockstep_puzzle::AnyProblem;
use lockstep_trial::{AnswerKey, Unsolved};

pub use portable::solution;
use selection::Selection;
pub use selection::samples;
pub use statement::{Statement, summary};

/// How the files are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackageFormat {
    /// Only the tests, all of them, as `NAME.in` and `NAME.out`.
    Plain,
    /// Kattis's legacy format, which DOMjudge also reads.
    Kattis,
    /// Kattis's format of 2025-09.
    Kattis2025,
    /// A problem's folder for DMOJ's judge.
    Dmoj,
    /// One file of FreeProblemSet's XML, for HUSTOJ and QDUOJ.
    #[expect(clippy::doc_markdown, reason = "it is a name")]
    Fps,
}

/// The files of a problem.
#[derive(Debug, Default)]
pub struct Package {
    /// Each file's path, with `/` between folders, and its text.
    pub files: Vec<(String, String)>,
    /// How many tests are among them.
    pub tests: usize,
    /// As [`Suite::missing`].
    pub missing: Vec<u32>,
    /// The ids of the groups that have tests.
    pub groups: Vec<&'static str>,
}

/// The package of `problem`. `seed` chooses the random tests. If its puzzle has no course, it has no
/// programs.
///
/// # Errors
/// If a test is too large to solve.
pub fn package(
    format: PackageFormat,
    problem: &AnyProblem,
    seed: u64,
) -> Result<Package, Unsolved> {
    let Suite { cases, missing, .. } = if format == PackageFormat::Dmoj {
        suite_for_groups(problem, seed)
    } else {
        suite(problem, seed)
    };
    let mut package = Package { missing, ..Package::default() };
    if format == PackageFormat::Plain {
        for (number, case) in (1..).zip(cases) {
            let key = AnswerKey::new(problem, case.boards)?;
            package.add_test(&format!("{number:03}-{}", case.name), "out", &key);
        }
        return Ok(package);
    }

    let tests = Selection::of(problem, cases, format == PackageFormat::Dmoj)?;
    package.groups = tests.groups.iter().map(|(group, _)| group.topic.id).collect();
    match format {
        PackageFormat::Fps => fps::write(&mut package, problem, &tests),
        PackageFormat::Dmoj => dmoj::write(&mut package, problem, &tests),
        _ => kattis::write(&mut package, format == PackageFormat::Kattis, problem, &tests),
    }
    Ok(package)
}

impl Package {
    fn add(&mut self, path: impl Into<String>, text: impl Into<String>) {
        self.files.push((path.into(), text.into()));
    }

    fn add_test(&mut self, stem: &str, answer_extension: &str, key: &AnswerKey) {
        self.add(format!("{stem}.{answer_extension}"), key.output());
        self.add(format!("{stem}.in"), key.input());
        self.tests += 1;
    }
}

fn to_yaml(value: &serde_json::Value) -> String {
    serde_saphyr::to_string(value).expect("every JSON value is YAML")
}
