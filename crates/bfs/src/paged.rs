//! The visited set of a puzzle that numbers its states: a bit for each, in pages that exist only
//! once the search has reached them. It stays in the cache if close states have close numbers.

use bitvec::{order::Lsb0, view::BitView};

use crate::{
    Halt,
    memory::{is_available, release},
};

const PAGE_BITS: usize = 1 << 12;
const PAGE_WORDS: usize = PAGE_BITS / WORD_BITS;
const WORD_BITS: usize = usize::BITS as usize;

#[derive(Debug, Default)]
pub(crate) struct Paged {
    /// For each page that there can be, its place in `pages` from 1, or 0.
    places: Vec<u32>,
    pages: Vec<[usize; PAGE_WORDS]>,
    /// The numbers of the pages that exist.
    numbers: Vec<usize>,
    indices: usize,
}

impl Paged {
    pub(crate) fn fixed_bytes(indices: usize) -> usize {
        indices.div_ceil(PAGE_BITS) * size_of::<u32>()
    }

    pub(crate) fn page_bytes(&self) -> usize {
        size_of_val(&self.pages[..]) + size_of_val(&self.numbers[..])
    }

    /// Empties it, and prepares it for numbers below `indices`.
    pub(crate) fn clear(&mut self, indices: usize) -> Result<(), Halt> {
        self.indices = indices;
        self.pages.clear();
        for number in self.numbers.drain(..) {
            self.places[number] = 0;
        }
        if self.places.len() < indices.div_ceil(PAGE_BITS) {
            release(&mut self.places);
            is_available(Self::fixed_bytes(indices)).then_some(()).ok_or(Halt::OutOfMemory)?;
            // The system gives zeros that cost nothing until they are touched.
            self.places = vec![0; indices.div_ceil(PAGE_BITS)];
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn contains(&self, index: usize) -> bool {
        let page = (self.places[index / PAGE_BITS] as usize).checked_sub(1);
        page.is_some_and(|page| self.pages[page].view_bits::<Lsb0>()[index % PAGE_BITS])
    }

    /// Makes sure that this many more `pages` can be made.
    pub(crate) fn reserve(&mut self, pages: usize) -> Result<(), Halt> {
        self.pages.try_reserve(pages)?;
        Ok(self.numbers.try_reserve(pages)?)
    }

    /// Marks `index`, and says whether it was new.
    #[inline]
    pub(crate) fn insert(&mut self, index: usize) -> bool {
        // Place 0 wraps to the largest index, so one bounds check also finds a missing page.
        let page =
            match self.pages.get_mut((self.places[index / PAGE_BITS] as usize).wrapping_sub(1)) {
                Some(page) => page,
                None => self.add_page(index / PAGE_BITS),
            };
        let word = &mut page[index % PAGE_BITS / WORD_BITS];
        let bit = 1 << (index % WORD_BITS);
        std::mem::replace(word, *word | bit) & bit == 0
    }

    #[cold]
    fn add_page(&mut self, number: usize) -> &mut [usize; PAGE_WORDS] {
        self.numbers.push(number);
        self.places[number] = self.numbers.len() as u32;
        self.pages.push_mut([0; PAGE_WORDS])
    }
}

impl Drop for Paged {
    fn drop(&mut self) {
        release(&mut self.places);
        release(&mut self.pages);
    }
}
