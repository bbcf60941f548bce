//! The `two-coins` command.

const ABOUT: &str =
    "Press buttons until exactly one of two coins falls off the board (Baekjoon 16197)";

const EXAMPLE: &str = r"Example:
  $ printf '3 4\n####\n#oo.\n####\n' | two-coins
  2";

fn main() -> std::process::ExitCode {
    lockstep_cli::run::<lockstep_coins::Coins>("two-coins", ABOUT, EXAMPLE)
}
