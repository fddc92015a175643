//! Text for people: the English of messages, and users' text made harmless.

pub(crate) mod phrase;
pub(crate) mod printable;
