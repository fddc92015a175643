//! Whole tests, for the crates that depend on this one.

mod kind;
#[cfg(feature = "insta")]
mod pending;
#[cfg(feature = "insta")]
pub(crate) mod puzzles;

pub use self::kind::assert_kind;
