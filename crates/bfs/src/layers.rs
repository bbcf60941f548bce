//! States by their depth, all in one list. A list for each depth would cost more than a narrow layer does.

use crate::Halt;

/// The states whose neighbours are listed before any is looked up, so that the cache misses overlap.
pub(crate) const BATCH: usize = 128;

#[derive(Debug)]
pub(crate) struct Layers<S> {
    states: Vec<S>,
    /// The layers that are complete. None is empty, and several can have the same depth.
    layers: Vec<Layer>,
}

/// Where some states of one depth lie in the list.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Layer {
    pub(crate) depth: u32,
    start: u32,
    end: u32,
}

impl Layer {
    /// The layer in parts of up to [`BATCH`] states.
    #[inline]
    pub(crate) fn batches(self) -> impl Iterator<Item = Self> {
        let batch = move |start| Self { start, end: self.end.min(start + BATCH as u32), ..self };
        (self.start..self.end).step_by(BATCH).map(batch)
    }
}

impl<S: Copy> Layers<S> {
    pub(crate) fn all(&self) -> &[S] {
        &self.states
    }

    pub(crate) fn layers(&self) -> &[Layer] {
        &self.layers
    }

    pub(crate) fn of(&self, layer: Layer) -> &[S] {
        &self.states[layer.start as usize..layer.end as usize]
    }

    /// The memory that it needs. A growing list has up to twice the room that it uses.
    pub(crate) fn bytes(&self) -> usize {
        2 * (size_of_val(self.all()) + size_of_val(self.layers()))
    }

    /// Adds `states` to the layer in the making.
    #[inline]
    pub(crate) fn extend(&mut self, states: &[S]) -> Result<(), Halt> {
        self.states.try_reserve(states.len())?;
        self.states.extend_from_slice(states);
        Ok(())
    }

    /// Completes the layer in the making, and returns it unless it is empty.
    #[inline]
    pub(crate) fn close(&mut self, depth: u32) -> Option<Layer> {
        let start = self.layers.last().map_or(0, |layer| layer.end);
        let end = self.states.len() as u32;
        (start < end).then(|| *self.layers.push_mut(Layer { depth, start, end }))
    }

    pub(crate) fn clear(&mut self) {
        self.states.clear();
        self.layers.clear();
    }
}

impl<S> Default for Layers<S> {
    fn default() -> Self {
        Self { states: Vec::new(), layers: Vec::new() }
    }
}
