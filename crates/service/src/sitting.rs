//! A pack or a lone board being played in a terminal, which keeps the game between two keys.

use std::ops::ControlFlow;

pub use lockstep_play::Action;
use lockstep_play::{PackSession, is_pack};
use lockstep_puzzle::{AnyProblem, Level, Settings};
use lockstep_render::{TextStyle, farewell, screen};
use lockstep_words::Locale;

use crate::{Context, Error, Input, Result, Rules, play::settings};

/// Levels that are ready to be played.
pub struct Playlist {
    levels: Vec<Level>,
    settings: Settings,
    /// The number of the level to start at, from 1.
    first: usize,
}

/// One go at a [`Playlist`].
pub struct Sitting<'a>(PackSession<'a>);

/// What a player asks for.
#[derive(Clone, Copy, Debug)]
pub enum PlayerRequest {
    /// Something in the present game.
    Act(Action),
    /// The next level, if there is one.
    Next,
    /// The same, but only once this one is won.
    NextIfWon,
    /// The level before.
    Previous,
}

impl Playlist {
    /// The levels of `input`, or else the puzzle's own. Damage after the `first` to be played is only a warning.
    pub fn open(
        problem: &AnyProblem,
        rules: Rules,
        first: usize,
        input: Option<Input>,
        context: &Context,
    ) -> Result<Self> {
        let levels = match input {
            Some(input) => input.levels_up_to(&problem.input, first, context)?,
            None => problem.puzzle().levels(context.locale()),
        };
        if levels.is_empty() {
            return Err(Error::NoPack);
        }
        let settings = settings(problem, rules, !is_pack(&levels), context);
        Ok(Self { levels, settings, first })
    }

    /// Starts to play.
    pub fn start(&self) -> Result<Sitting<'_>> {
        let session = PackSession::new(&self.levels, self.first.wrapping_sub(1), self.settings);
        session
            .map(Sitting)
            .ok_or(Error::NoSuchBoard { number: self.first, last: self.levels.len() })
    }
}

impl Sitting<'_> {
    /// Does what the player asks, and leaves any search for [`Sitting::think`].
    pub fn grant(&mut self, request: PlayerRequest) {
        match request {
            PlayerRequest::Act(action) => self.0.act(action),
            PlayerRequest::NextIfWon if !self.0.is_won() => {}
            PlayerRequest::Next | PlayerRequest::NextIfWon => self.0.skip(1),
            PlayerRequest::Previous => self.0.skip(-1),
        }
    }

    /// Runs the searches that are still owed until it `is_interrupted`, and says whether there were any.
    pub fn think(&mut self, is_interrupted: &dyn Fn() -> bool) -> bool {
        let watch =
            |_| if is_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        self.0.session_mut().think(&watch)
    }

    /// The lines of a screen of this `height`.
    pub fn screen(&self, style: TextStyle, height: usize) -> Vec<String> {
        screen(&self.0, style, height)
    }

    /// What stays on the screen after the game.
    pub fn farewell(&self, locale: Locale) -> String {
        farewell(locale, &self.0)
    }
}
