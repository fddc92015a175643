//! The trait of a kind that makes new cases to order.

use serde::de::DeserializeOwned;

use super::{InputError, Puzzle, Rng};

/// A puzzle whose cases can be made to order.
///
/// It enables `generate`, with `--set`, for a kind that is registered with
/// [`Kind::generated`](crate::Kind::generated).
pub trait Generated: Puzzle {
    /// A struct of the keys that `--set` takes. Give each a default.
    type Wishes: DeserializeOwned + Sync;

    /// Makes one try at a case, which depends on the arguments alone. It gives `None` if the try
    /// came to nothing.
    ///
    /// The library tries again, on many threads, and drops a case that it has already.
    ///
    /// # Errors
    ///
    /// When no try could meet the wishes.
    fn try_case(
        &self,
        wishes: &Self::Wishes,
        rng: &mut Rng,
    ) -> Result<Option<Self::Input>, InputError>;

    /// Returns how many tries in a row may give no new case before `generate` gives up.
    fn patience(&self, _wishes: &Self::Wishes) -> usize {
        1_000
    }
}
