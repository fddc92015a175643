//! The typed question.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::kinds::codes::Code;

/// How to choose each guess.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// The fewest guesses in all.
    #[default]
    Optimal,
    /// The guess whose worst reply leaves the fewest secrets, at every step.
    Minimax,
    /// Nearly the fewest, in a game that is too large to prove.
    Lookahead,
}

/// Which strategy to find. Start from the default, then set any field.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Options {
    /// How to choose each guess. The default is [`Method::Optimal`].
    pub method: Method,
    /// Limits the optimal method to strategies that find every secret in this many guesses.
    pub within: Option<u64>,
    /// How many guesses lookahead tries, from 1 to 1,000. By default 8, or 2 if replies have no
    /// balls that tell something.
    pub width: Option<u64>,
    /// What to guess next. The method chooses the guesses after it.
    pub first_guess: Option<Code>,
    /// Whether to rate each guess of the clues.
    pub review: bool,
    /// How many games to list. The default is none.
    pub show: usize,
    /// How long the search may take. The default is 120 seconds.
    pub time_limit: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            method: Method::Optimal,
            within: None,
            width: None,
            first_guess: None,
            review: false,
            show: 0,
            time_limit: Duration::from_secs(120),
        }
    }
}
