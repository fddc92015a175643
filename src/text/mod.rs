//! Text for people: the English of messages, and users' text made harmless.

pub(crate) mod phrase;
pub(crate) mod printable;
mod program;

pub(crate) use self::program::program;
#[cfg(feature = "cli")]
pub(crate) use self::program::set_program;
