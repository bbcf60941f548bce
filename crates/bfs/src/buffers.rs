use std::any::Any;

use crate::Search;

/// One [`Search`] of any state type, for a solver that picks its state type anew for each search.
///
/// It keeps only the latest, so that the memory in use is always what one budget has counted.
#[derive(Debug, Default)]
pub struct Buffers(Option<Box<dyn Any + Send>>);

impl Buffers {
    /// The search that was used last, if it had this state type, and otherwise a new one.
    #[expect(clippy::missing_panics_doc, reason = "a search of another type was just dropped")]
    pub fn search<S: Send + 'static>(&mut self) -> &mut Search<S> {
        self.0.take_if(|search| !search.is::<Search<S>>());
        let search = self.0.get_or_insert_with(|| Box::new(Search::<S>::default()));
        search.downcast_mut().expect("the search has this state type")
    }
}
