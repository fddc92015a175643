//! The built-in kinds. They know nothing of files, TOML or reports.

mod baseball;
mod bounded;
mod turn_game;

pub(crate) use baseball::Baseball;
pub(crate) use turn_game::TurnGame;
