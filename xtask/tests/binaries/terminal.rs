//! `play`, in a pseudo-terminal whose screen is read as a user would see it.

use std::io::{Read, Write};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

use crate::{BINARIES, MARBLE, testdata};

const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    parser: vt100::Parser,
}

impl Terminal {
    fn play(file: Option<&str>) -> Self {
        Self::play_in("C", file)
    }

    fn play_in(system_locale: &str, file: Option<&str>) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(BINARIES.join(MARBLE));
        command.arg("play");
        command.env("LC_ALL", system_locale);
        command.env_remove("LOCKSTEP_LANG");
        command.args(file.map(|file| testdata(MARBLE).join(file)));
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keys: pair.master.take_writer().unwrap(),
            output: pair.master.try_clone_reader().unwrap(),
            parser: vt100::Parser::default(),
        }
    }

    /// Types `keys`, and reads until the screen shows `text`.
    fn expect(&mut self, keys: &str, text: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        while !self.parser.screen().contents().contains(text) {
            let mut bytes = [0; 4096];
            let count = self.output.read(&mut bytes).unwrap_or(0);
            assert!(count > 0, "no `{text}` in:\n{}", self.parser.screen().contents());
            self.parser.process(&bytes[..count]);
        }
    }

    /// Quits, and checks that the terminal is as it was.
    fn quit(mut self, farewell: &str) {
        self.expect("q", farewell);
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert!(self.child.wait().unwrap().success());
    }
}

#[test]
fn a_game_is_played_with_keys() {
    let mut terminal = Terminal::play(Some("stacking.in"));
    terminal.expect("", "best possible: 2");
    terminal.expect("h", "Hint: R (right), with 2 tilts to go.");
    terminal.expect(RIGHT, "# . . R B #");
    terminal.expect("u", "# R . . B #");
    terminal.expect(&[RIGHT, DOWN].concat(), "Solved in 2 tilts: the best possible!");
    terminal.quit("Solved in 2 tilts. Moves: 2");
}

#[test]
fn a_win_over_the_limit_is_not_called_solved() {
    let mut terminal = Terminal::play(Some("eleven-tilts.in"));
    terminal.expect("", "best possible: 11 (over the limit)");
    terminal.expect(&[RIGHT, DOWN].concat().repeat(6), "but no path is shorter");
    terminal.quit("11 tilts: over the limit of 10. Moves: 11");
}

#[test]
fn a_pack_goes_from_level_to_level_and_keeps_its_secrets() {
    let mut terminal = Terminal::play(Some("pack.txt"));
    terminal.expect("", "[1/2, 0 solved]   Round the corner");
    terminal.expect("", "best possible: ?");
    terminal.expect(&[DOWN, RIGHT].concat(), "the best possible! Enter: next level.");
    terminal.expect("\r", "[2/2, 1 solved]   Blue is a brake");
    terminal.expect("h", "you are on a shortest path");
    terminal.expect("b", "best possible: 2");
    terminal.expect(&[RIGHT, DOWN].concat(), "That is the whole pack!");
    terminal.quit("Solved 2 of 2 levels.");
}

#[test]
fn with_no_file_the_shipped_pack_opens() {
    let mut terminal = Terminal::play(None);
    terminal.expect("n", "[2/24, 0 solved]");
    terminal.quit("`--case 2` comes back");
}

#[test]
fn a_terminal_follows_the_system_and_a_pipe_does_not() {
    let mut terminal = Terminal::play_in("ko_KR.UTF-8", None);
    terminal.expect("", "첫 굴리기 1");
    terminal.quit("24개");
    let mut piped = crate::command(MARBLE, "show stacking.in");
    assert!(crate::run(piped.env("LC_ALL", "ko_KR.UTF-8"), "").stdout.is_ascii());
    assert!(crate::run(piped.env("LOCKSTEP_LANG", "ko"), "").stdout.contains("최단 풀이"));
    assert!(crate::run(piped.args(["--lang", "en"]), "").stdout.is_ascii());
}
