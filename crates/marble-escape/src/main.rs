//! The `marble-escape` command.

const ABOUT: &str =
    "Tilt a board so that red drops into the hole and blue does not (Baekjoon 13460)";

const EXAMPLE: &str = r"Example:
  $ printf '3 6\n######\n#R.OB#\n######\n' | marble-escape --problem 15644
  1
  R";

fn main() -> std::process::ExitCode {
    lockstep_cli::run::<lockstep_marble::Marble>("marble-escape", ABOUT, EXAMPLE)
}
