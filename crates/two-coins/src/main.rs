//! The `two-coins` command.

const ABOUT: &str =
    "Press buttons until exactly one of two coins falls off the board (Baekjoon 16197)";

const EXAMPLE: &str = r"Example:
  $ printf '3 4\n####\n#oo.\n####\n' | two-coins
  2";

fn main() -> std::process::ExitCode {
    let app = lockstep_cli::App::new("two-coins", ABOUT, EXAMPLE);
    app.teaching(lockstep_coins::COURSE).run_with_kit::<lockstep_coins::Coins>()
}
