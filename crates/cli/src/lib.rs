//! Lockstep's commands, written once for every puzzle. A binary is one call to [`run`], or to
//! [`App::run`].

mod advice;
mod args;
mod commands;
mod context;
mod failure;
mod files;
mod input;
mod interrupt;
mod limits;
mod locale;
mod markup;
mod problem;
mod progress;
mod protocol;
mod stderr;
mod stdout;
mod terminal;
mod test_files;
mod threads;
mod usage;
mod values;

use std::process::ExitCode;

use lockstep_puzzle::{Course, Designable, Kit, Puzzle, Swarming};

use args::Request;

/// A binary that has the commands.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct App {
    name: &'static str,
    about: &'static str,
    example: &'static str,
    sibling: Option<&'static str>,
    course: Option<Course>,
    gather: Option<commands::gather::Extra>,
}

/// Runs the command in this process's arguments on puzzle `P`, as [`App::new`] describes it.
pub fn run<P: Puzzle>(name: &'static str, about: &'static str, example: &'static str) -> ExitCode {
    App::new(name, about, example).run::<P>()
}

impl App {
    /// `name` is the binary's name. `about` opens its `--help`, and `example` closes it.
    pub fn new(name: &'static str, about: &'static str, example: &'static str) -> Self {
        Self { name, about, example, sibling: None, course: None, gather: None }
    }

    /// Names the binary to suggest for a board of [`Cell::FOREIGN`](lockstep_grid::Cell::FOREIGN).
    /// Lockstep's own puzzles are told apart without it.
    pub fn sibling(self, name: &'static str) -> Self {
        Self { sibling: Some(name), ..self }
    }

    /// Gives `grade` its rules to score by, and `export` all but the tests of a problem.
    pub fn teaching(self, course: Course) -> Self {
        Self { course: Some(course), ..self }
    }

    /// Adds the command `gather`.
    pub fn gathering<P: Swarming>(self) -> Self {
        Self { gather: Some(commands::gather::extra::<P>()), ..self }
    }

    /// Runs the command in this process's arguments on puzzle `P`.
    pub fn run<P: Puzzle>(self) -> ExitCode {
        self.run_using::<P>(&Kit::EMPTY)
    }

    /// [`App::run`], for a puzzle that has a [`Kit`].
    pub fn run_with_kit<P: Designable>(self) -> ExitCode {
        self.run_using::<P>(&P::KIT)
    }

    fn run_using<P: Puzzle>(self, kit: &Kit<P::Cell>) -> ExitCode {
        if let Some(code) = lockstep_runner::serve_as_supervisor() {
            return code;
        }
        let result = args::parse::<P>(&self).and_then(|(request, problem)| match request {
            Request::Extra(extra, matches) => (extra.run)(&matches, problem),
            Request::Common(command) => {
                commands::run::<P>(command, problem, kit, self.course.as_ref(), || {
                    args::interface::<P>(&self)
                })
            }
        });
        progress::clear();
        ExitCode::from(result.unwrap_or_else(|failure| {
            stderr::failure::<P>(
                &failure,
                advice::Others { sibling: self.sibling, gather: self.gather.map(|_| self.name) },
            );
            failure.code
        }))
    }
}
