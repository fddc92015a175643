//! Trying other people's programs on the cases, and trading cases with other tools.

mod cases;
mod dialogue;
mod ends;
mod export;
mod game_limit;
mod games;
mod generate;
mod grade;
mod import;
mod in_turn;
mod launch;
mod machine;
#[cfg(test)]
mod mistakes;
mod process;
mod puzzle_text;
mod shrink;
mod streams;
mod tester;
#[cfg(test)]
mod textbook_players;

pub(crate) use self::cases::{first_failure, judge, to_test_cases};
pub(crate) use self::export::sample_files;
pub(crate) use self::game_limit::GameLimit;
pub(crate) use self::generate::{DEFAULT_COUNT, DEFAULT_SEED, generate, generate_tests};
pub(crate) use self::grade::{Grader, Languages, Patterns, find_solutions, save_failures};
pub(crate) use self::import::import;
pub(crate) use self::launch::Launch;
pub(crate) use self::machine::Machine;
pub(crate) use self::process::RunError;
pub(crate) use self::puzzle_text::counterexample_file;
pub(crate) use self::shrink::{Budget, shrink};
pub(crate) use self::tester::{TestLimits, Tester};
