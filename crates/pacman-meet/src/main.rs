//! The `pacman-meet` command.

const ABOUT: &str = "Bring pacmen who share one joystick onto one cell (Baekjoon 11451)";

const EXAMPLE: &str = r"Example:
  $ printf '1\n2 5\nXP.PG\nXXXXX\n' | pacman-meet
  2 WW";

fn main() -> std::process::ExitCode {
    lockstep_cli::run::<lockstep_pacman::Pacman>("pacman-meet", ABOUT, EXAMPLE)
}
