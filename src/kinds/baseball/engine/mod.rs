//! Counting secrets with one bit each, under any rules.
//!
//! A [table](table) has a mask of the secrets for each "digit `d` is in place `p`" and each
//! "digit `d` occurs at least `n` times". A guess picks one mask of either sort for each of its
//! places. Adding the first sort, bit by bit, gives every secret's strikes at once, and adding
//! the second gives strikes plus balls. A clue keeps the bits where both sums match.
//!
//! Large rules are cut into [blocks](space) that share one small table, so a clue costs
//! O(length × secrets / 64) time and a case one bit of memory for each secret.

mod code;
mod conflict;
mod rules;
mod secrets;
mod space;
mod suggest;
mod table;

pub use code::Code;
pub(crate) use code::{MAX_LENGTH, Reply, ScoredGuess};
pub(crate) use conflict::conflict;
pub(crate) use rules::DigitSet;
pub use rules::Rules;
pub(crate) use secrets::Secrets;
pub use suggest::Suggestion;
pub(crate) use suggest::suggest;
