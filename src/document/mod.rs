//! From a puzzle file's text to its cases, with every value still tied to its span.

mod assignment;
mod case;
mod case_list;
mod deserializer;
pub(crate) mod keys;
mod lines;
mod mismatch;
mod pieces;
mod settings_file;
mod syntax;

pub(crate) use self::assignment::{Assignment, read_typed};
pub(crate) use self::case::Case;
pub(crate) use self::keys::SPLIT;
pub(crate) use self::pieces::{Pace, map_cases};
pub(crate) use self::settings_file::read_settings;
