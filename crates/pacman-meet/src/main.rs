//! The `pacman-meet` command.

use lockstep_pacman::{COURSE, Pacman};

const ABOUT: &str = "Bring pacmen who share one joystick onto one cell (Baekjoon 11451)";

const EXAMPLE: &str = r"Example:
  $ printf '1\n2 5\nXP.PG\nXXXXX\n' | pacman-meet
  2 WW";

fn main() -> std::process::ExitCode {
    let app = lockstep_cli::App::new("pacman-meet", ABOUT, EXAMPLE);
    app.teaching(COURSE).gathering::<Pacman>().run_with_kit::<Pacman>()
}
