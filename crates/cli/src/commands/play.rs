//! `play`: connects a terminal to a [`Sitting`], and gives it back as it was.

use std::{
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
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
use lockstep_puzzle::AnyProblem;
use lockstep_service::{Action, PlayerRequest, Playlist, Sitting};
use lockstep_words::say;

use crate::{
    context,
    failure::{Failure, Result, exit},
    input,
    locale::{of_errors, of_output},
    stdout::print,
    terminal::style,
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

pub(crate) fn run(args: &Args, problem: &AnyProblem) -> Result {
    let puzzle = problem.puzzle();
    let number = args.case.map_or(1, usize::from);
    let rules = args.search.rules(puzzle)?;
    let mut context = context::plain(puzzle, args.search.memory);
    context.style.locale = of_output();
    let input = args.file.as_deref().map(input::open).transpose()?;
    let playlist = Playlist::open(problem, rules, number, input, &context)?;
    let mut sitting = playlist.start()?;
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
    play(&mut sitting).map_err(|why| say!(of_errors(), "the terminal failed: {why}", why))?;
    print(&sitting.farewell(of_output()))?;
    Ok(exit::ANSWERED)
}

fn play(sitting: &mut Sitting) -> io::Result<()> {
    let _screen = Screen::enter()?;
    // A long search gives way to the next key.
    let has_key = || event::poll(Duration::ZERO).unwrap_or(true);
    loop {
        draw(sitting)?;
        if sitting.think(&has_key) {
            draw(sitting)?;
        }
        let Some(KeyEvent { code, modifiers, .. }) = event::read()?.as_key_press_event() else {
            continue;
        };
        let go = |direction| PlayerRequest::Act(Action::Move(direction));
        sitting.grant(match code {
            KeyCode::Char('c' | 'd') if modifiers == KeyModifiers::CONTROL => return Ok(()),
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Ok(()),
            KeyCode::Up => go(Direction::Up),
            KeyCode::Down => go(Direction::Down),
            KeyCode::Left => go(Direction::Left),
            KeyCode::Right => go(Direction::Right),
            KeyCode::Char('u' | 'U') | KeyCode::Backspace => PlayerRequest::Act(Action::Undo),
            KeyCode::Char('r' | 'R') => PlayerRequest::Act(Action::Restart),
            KeyCode::Char('h' | 'H' | '?') => PlayerRequest::Act(Action::Hint),
            KeyCode::Char('b' | 'B') => PlayerRequest::Act(Action::ShowBest),
            KeyCode::Tab => PlayerRequest::Act(Action::FollowNext),
            KeyCode::Enter | KeyCode::Char(' ') => PlayerRequest::NextIfWon,
            KeyCode::Char('n' | 'N') => PlayerRequest::Next,
            KeyCode::Char('p' | 'P') => PlayerRequest::Previous,
            _ => continue,
        });
    }
}

fn draw(sitting: &Sitting) -> io::Result<()> {
    let height =
        terminal::size().ok().map(|(_, height)| height).filter(|&height| height > 0).unwrap_or(24);
    let mut frame = Vec::new();
    for (row, line) in (0..height).zip(sitting.screen(style(), height.into())) {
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
