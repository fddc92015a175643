//! Text for people: the English of messages, and users' text made harmless.

pub(crate) mod cut;
pub(crate) mod log;
mod path;
pub(crate) mod phrase;
pub(crate) mod printable;
mod program;
#[cfg(any(feature = "cli", feature = "insta"))]
pub(crate) mod shell;

pub(crate) use self::path::shown;
pub(crate) use self::program::{program, set_program};
