//! The visited set of a space that is small enough for one flat table, with a bit for every state.

use crate::{Halt, Space, memory::is_available};

const WORD_BITS: usize = u64::BITS as usize;
/// Removing one state takes about as long as zeroing this many words.
const WORDS_PER_REMOVAL: usize = 16;

#[derive(Debug, Default)]
pub(crate) struct FlatSet {
    words: Vec<u64>,
    /// Room for the numbers of the states that are being looked up.
    indices: Vec<u32>,
}

impl FlatSet {
    /// The memory of a set for the states of `space`.
    pub(crate) fn bytes(space: &impl Space) -> usize {
        word_count(space) * size_of::<u64>()
    }

    /// Makes an empty set large enough for the states of `space`.
    pub(crate) fn fit(&mut self, space: &impl Space) -> Result<(), Halt> {
        if self.words.len() < word_count(space) {
            is_available(Self::bytes(space)).then_some(()).ok_or(Halt::OutOfMemory)?;
            // The system gives zeros that cost nothing until they are touched.
            self.words = vec![0; word_count(space)];
        }
        Ok(())
    }

    /// Adds `states`, and keeps only those that were new.
    pub(crate) fn keep_new<P: Space>(&mut self, space: &P, states: &mut Vec<P::State>) {
        // In a loop of their own, the compiler works out several numbers with each instruction.
        self.indices.clear();
        self.indices.extend(states.iter().map(|&state| space.index(state) as u32));

        let words = &mut self.words[..];
        let all = &mut states[..];
        let mut kept = 0;
        for (at, &index) in (0..all.len()).zip(&self.indices) {
            let word = &mut words[index as usize / WORD_BITS];
            let bit = 1 << (index as usize % WORD_BITS);
            // Whether a state is new is a coin toss, so it is written in any case: no branch to miss.
            all[kept] = all[at];
            kept += usize::from(*word & bit == 0);
            *word |= bit;
        }
        states.truncate(kept);
    }

    pub(crate) fn remove<P: Space>(&mut self, space: &P, states: &[P::State]) {
        for &state in states {
            let index = space.index(state);
            self.words[index / WORD_BITS] &= !(1 << (index % WORD_BITS));
        }
    }

    /// Removes `states`, and perhaps others. It is the quick way to empty the set.
    pub(crate) fn forget<P: Space>(&mut self, space: &P, states: &[P::State]) {
        if states.len() * WORDS_PER_REMOVAL <= word_count(space) {
            self.remove(space, states);
        } else {
            self.words[..word_count(space)].fill(0);
        }
    }
}

fn word_count(space: &impl Space) -> usize {
    space.index_count().unwrap_or(0).div_ceil(WORD_BITS)
}
