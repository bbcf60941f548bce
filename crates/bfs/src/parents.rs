//! How each stored state was reached, in about a byte, so that the states need not be kept.
//!
//! States are stored in the order of their parents. So it is enough to know how far each one's
//! parent is from the parent of the one before, and which of that parent's successors it is.

use crate::{Halt, memory::release};

/// Stands for a link that does not fit in two halves of a byte.
const WIDE: u8 = u8::MAX;

#[derive(Debug, Default)]
pub(crate) struct ParentLinks {
    links: Vec<u8>,
    wide: Vec<(usize, u32)>,
    last_parent: usize,
}

impl ParentLinks {
    pub(crate) fn clear(&mut self) {
        self.links.clear();
        self.wide.clear();
        self.last_parent = 0;
    }

    pub(crate) fn len(&self) -> usize {
        self.links.len()
    }

    pub(crate) fn wide_bytes(&self) -> usize {
        size_of_val(&self.wide[..])
    }

    /// Adds states, each as the number of its parent and its rank among that one's successors.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "measured: most layers of a small search are tiny")]
    pub(crate) fn extend(
        &mut self,
        links: impl ExactSizeIterator<Item = (usize, u32)>,
    ) -> Result<(), Halt> {
        self.links.try_reserve(links.len())?;
        let mut last_parent = self.last_parent;
        let wide = &mut self.wide;
        self.links.extend(links.map(|(parent, rank)| {
            let gap = parent - std::mem::replace(&mut last_parent, parent);
            if gap < 15 && rank < 16 {
                return (gap << 4) as u8 | rank as u8;
            }
            wide.push((gap, rank));
            WIDE
        }));
        self.last_parent = last_parent;
        Ok(())
    }

    /// The rank of each move from the first state to the one numbered `end`.
    pub(crate) fn ranks(&self, mut end: usize) -> Vec<u32> {
        let mut parent = self.last_parent;
        let mut wide = self.wide.iter().rev();
        let mut ranks = Vec::with_capacity(16);
        for (number, &link) in self.links.iter().enumerate().skip(1).rev() {
            let (gap, rank) = match link {
                WIDE => wide.next().copied().unwrap_or_default(),
                _ => (usize::from(link >> 4), u32::from(link & 15)),
            };
            if number == end {
                ranks.push(rank);
                end = parent;
            }
            parent -= gap;
        }
        ranks.reverse();
        ranks
    }
}

impl Drop for ParentLinks {
    fn drop(&mut self) {
        release(&mut self.links);
    }
}
