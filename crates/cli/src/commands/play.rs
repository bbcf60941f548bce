//! `play`: connects a terminal to a [`PackSession`], and gives it back as it was.

use std::{
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
    ops::ControlFlow,
    path::PathBuf,
    time::Duration,
};

use crossterm::{
    cursor,
    event::{self, KeyCode, KeyEvent, KeyModifiers},
    execute, queue,
    style::Print,
    terminal::{self, Clear, ClearType},
};
use lockstep_grid::Direction;
use lockstep_play::{Action, PackSession};
use lockstep_puzzle::{Kit, Problem, Puzzle};
use lockstep_render::{farewell, screen};
use lockstep_service::{Error, open_pack};
use lockstep_words::say;

use crate::{
    context,
    failure::{Failure, Result, exit},
    input,
    locale::{of_errors, of_output},
    stdout::print,
    terminal::layout,
    values::SearchArgs,
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A board, or a pack of levels [default: the pack that comes with the program]
    file: Option<PathBuf>,
    /// Start at the Nth board of the file
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run<P: Puzzle>(args: &Args, problem: Problem, kit: &Kit<P::Cell>) -> Result {
    let number = args.case.map_or(1, usize::from);
    let (rules, mut context) =
        (args.search.rules::<P>(problem)?, context::plain::<P>(args.search.memory));
    context.layout.locale = of_output();
    let input = args.file.as_deref().map(input::open).transpose()?;
    let (levels, settings) = open_pack::<P>(&rules, number, kit, input, &context)?;
    let mut pack = PackSession::<P>::new(&levels, number - 1, settings)
        .ok_or(Error::NoSuchBoard { number, last: levels.len() })?;
    if !io::stdout().is_terminal() {
        return Err(Failure::new(
            say!(of_errors(), "`play` needs a terminal"),
            say!(of_errors(), "use `show --moves` to replay moves in a script"),
        ));
    }
    // The handler cannot leave this to the loop: once the terminal is closed, a read never returns.
    #[cfg(unix)]
    crate::interrupt::handle(|| {
        let _no_more_drawing = io::stdout().lock();
        drop(Screen);
        std::process::exit(exit::INTERRUPTED.into());
    })
    .map_err(|why| say!(of_errors(), "cannot catch Ctrl-C: {why}", why))?;
    play(&mut pack, kit.rules)
        .map_err(|why| say!(of_errors(), "the terminal failed: {why}", why))?;
    print(&farewell(of_output(), &pack))?;
    Ok(exit::ANSWERED)
}

fn play<P: Puzzle>(pack: &mut PackSession<P>, rules: &str) -> io::Result<()> {
    let _screen = Screen::enter()?;
    // A long search gives way to the next key.
    let until_a_key = |_| match event::poll(Duration::ZERO) {
        Ok(false) => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    loop {
        draw(pack, rules)?;
        if pack.session_mut().think(&until_a_key) {
            draw(pack, rules)?;
        }
        let Some(KeyEvent { code, modifiers, .. }) = event::read()?.as_key_press_event() else {
            continue;
        };
        match code {
            KeyCode::Char('c' | 'd') if modifiers == KeyModifiers::CONTROL => return Ok(()),
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Ok(()),
            KeyCode::Up => pack.act(Action::Move(Direction::Up)),
            KeyCode::Down => pack.act(Action::Move(Direction::Down)),
            KeyCode::Left => pack.act(Action::Move(Direction::Left)),
            KeyCode::Right => pack.act(Action::Move(Direction::Right)),
            KeyCode::Char('u' | 'U') | KeyCode::Backspace => pack.act(Action::Undo),
            KeyCode::Char('r' | 'R') => pack.act(Action::Restart),
            KeyCode::Char('h' | 'H' | '?') => pack.act(Action::Hint),
            KeyCode::Char('b' | 'B') => pack.act(Action::ShowBest),
            KeyCode::Tab => pack.act(Action::FollowNext),
            KeyCode::Enter | KeyCode::Char(' ') if pack.is_won() => pack.skip(1),
            KeyCode::Char('n' | 'N') => pack.skip(1),
            KeyCode::Char('p' | 'P') => pack.skip(-1),
            _ => {}
        }
    }
}

fn draw<P: Puzzle>(pack: &PackSession<P>, rules: &str) -> io::Result<()> {
    let height =
        terminal::size().ok().map(|(_, height)| height).filter(|&height| height > 0).unwrap_or(24);
    let mut frame = Vec::new();
    for (row, line) in (0..height).zip(screen(pack, rules, layout(), height.into())) {
        queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line))?;
    }
    queue!(frame, Clear(ClearType::FromCursorDown))?;
    io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
}

/// Restores the terminal when dropped, so also on an error or a panic.
struct Screen;

impl Screen {
    fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        _ = execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        _ = terminal::disable_raw_mode();
    }
}
