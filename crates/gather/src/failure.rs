/// Why a method has no path.
#[derive(Debug, PartialEq)]
pub(crate) enum Failure {
    /// It is proven that there is none.
    Impossible,
    GaveUp,
}
