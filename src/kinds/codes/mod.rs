//! Codes, rules, clues and games: the model that all the baseball kinds share.

mod clue;
mod engine;
pub(super) mod explain;
mod forms;
mod game;
pub(super) mod keys;
#[cfg(test)]
pub(super) mod naive;
mod question;
mod reply_words;
mod rules;
pub(super) mod validate;
mod written;

pub use self::clue::Clue;
pub(super) use self::clue::code as read_code;
pub use self::engine::{Code, Rules, Scoring, Suggestion};
pub(super) use self::engine::{
    MAX_LENGTH, Note, Notes, Reply, ScoredGuess, Symbol, count, suggest,
};
pub(crate) use self::forms::Clues;
pub use self::game::{Game, Proof};
pub(super) use self::question::question;
pub(super) use self::rules::random;
