//! The built-in kinds. They know nothing of files, TOML or reports.

pub mod baseball;
mod bounded;
pub mod turn_game;

pub(crate) use baseball::Baseball;
pub(crate) use turn_game::TurnGame;
