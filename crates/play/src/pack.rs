//! A pack being played, level by level.

use lockstep_puzzle::{Level, Settings};

use crate::{Action, PlaySession, Standing};

/// The levels of a pack, with the game on one of them.
pub struct PackSession<'a> {
    /// The game on the current level.
    session: PlaySession<'a>,
    levels: &'a [Level],
    settings: Settings,
    index: usize,
    is_solved: Vec<bool>,
}

impl<'a> PackSession<'a> {
    /// Starts at the level with this `index`, if there is one.
    pub fn new(levels: &'a [Level], index: usize, settings: Settings) -> Option<Self> {
        let session = PlaySession::new(&levels.get(index)?.board, settings);
        let session = if is_pack(levels) { session.without_spoilers() } else { session };
        Some(Self { session, levels, settings, index, is_solved: vec![false; levels.len()] })
    }

    /// The game on the current level.
    pub fn session(&self) -> &PlaySession<'a> {
        &self.session
    }

    /// That game, to let it think. Act on it through [`PackSession::act`].
    pub fn session_mut(&mut self) -> &mut PlaySession<'a> {
        &mut self.session
    }

    /// Does what the player asks on the current level.
    pub fn act(&mut self, action: Action) {
        self.session.act(action);
        self.is_solved[self.index] |= self.is_won();
    }

    /// Goes this many levels on, or back, if the pack has that level.
    pub fn skip(&mut self, levels: isize) {
        let there = self.index.checked_add_signed(levels);
        if let Some(there) = there.and_then(|index| Self::new(self.levels, index, self.settings)) {
            self.session = there.session;
            self.index = there.index;
        }
    }

    /// Whether the game on the current level is won.
    pub fn is_won(&self) -> bool {
        matches!(self.session.standing(), Standing::Won(_))
    }

    /// How far the player is, unless it is a lone board.
    pub fn place(&self) -> Option<Place<'a>> {
        is_pack(self.levels).then(|| Place {
            number: self.index + 1,
            title: self.levels[self.index].title.as_deref(),
            solved: self.is_solved.iter().filter(|&&is_solved| is_solved).count(),
            levels: self.levels.len(),
        })
    }
}

/// How far a player is in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place<'a> {
    /// The current level, from 1.
    pub number: usize,
    /// Its title.
    pub title: Option<&'a str>,
    /// How many levels have been solved.
    pub solved: usize,
    /// How many there are.
    pub levels: usize,
}

/// Whether `levels` are more than one board with no title.
pub fn is_pack(levels: &[Level]) -> bool {
    !matches!(levels, [Level { title: None, .. }])
}
