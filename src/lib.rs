//! Runs a directory of TOML puzzle files.
//!
//! Each case's `type` selects a [`Puzzle`] from a [`Registry`].
//!
//! | To | Use |
//! |---|---|
//! | Solve from plain values | [`baseball`], [`baseball_riddle`], [`baseball_strategy`], [`turn_game`] |
//! | Run files or a string | [`run`], which gives a [`Report`] |
//! | Check and accept snapshots | [`snapshot`] |
//! | Test a kind, and lock its puzzles | [`assert_kind`], `assert_puzzles!` (feature `insta`) |
//! | Have the whole command for your own kinds | `cli::main` (feature `cli`, on by default) |
//!
//! # A kind of your own
//!
//! ```
//! use puzzlebox::{Format, InputError, Kind, Options, Puzzle, Registry, Solution};
//! use serde::{Deserialize, Serialize};
//!
//! struct Reverse;
//!
//! #[derive(Deserialize, Serialize)]
//! struct Input {
//!     word: String,
//! }
//!
//! impl Puzzle for Reverse {
//!     const NAME: &'static str = "reverse";
//!     const SUMMARY: &'static str = "A word, backwards";
//!     const EXAMPLE: &'static str = "type = \"reverse\"\nword = \"stop\"\nexpect = \"pots\"\n";
//!
//!     type Input = Input;
//!     type Answer = String;
//!     type Detail = ();
//!
//!     fn solve(&self, input: &Input) -> Result<Solution<String, ()>, InputError> {
//!         if input.word.is_empty() {
//!             return Err(InputError::new("the word is empty").key("word").help("write one"));
//!         }
//!         Ok(Solution::new(input.word.chars().rev().collect(), ()))
//!     }
//! }
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let registry = Registry::builtin().with(Kind::new(Reverse));
//! let report = puzzlebox::run(&registry, &Options::from_text("stop.toml", Reverse::EXAMPLE))?;
//! assert_eq!(report.summary().passed, 1);
//! report.write(Format::Text, std::io::stdout())?;
//! # Ok(())
//! # }
//! ```

// The library yields data. Even the command writes through handles, so a closed pipe is no panic.
#![warn(clippy::print_stdout, clippy::print_stderr, unreachable_pub)]
// Some of the library serves only the command. A build with the command finds what is really unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
pub mod cli;
mod diagnostic;
mod document;
mod error;
mod files;
#[cfg(feature = "cli")]
mod judge;
mod kinds;
mod project;
mod puzzle;
mod registry;
mod render;
mod report;
mod runner;
pub mod snapshot;
mod testing;
mod text;
mod value;
mod view;

pub use diagnostic::Diagnostic;
pub use error::Error;
pub use kinds::{baseball, baseball_riddle, baseball_strategy, turn_game};
pub use puzzle::{
    Argument, Deadline, EdgeCase, Generated, InputError, Judged, Puzzle, Question, Rng, Size,
    Solution, Words,
};
pub use registry::{Kind, Registry};
pub use render::Format;
pub use report::{CaseResult, FileResult, Report, Status, Summary};
pub use runner::{Options, run};
pub use testing::assert_kind;

/// What [`assert_puzzles!`] expands to. No part of the API.
#[cfg(feature = "insta")]
#[doc(hidden)]
pub mod __private {
    pub use insta;

    pub use crate::testing::puzzles::assert_puzzles;
}

/// Returns property tests that try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Runs the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
