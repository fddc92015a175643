//! [`Puzzle`], the one trait that every kind implements, and the types in its signatures.
//!
//! [`Judged`], [`Played`] and [`Generated`] are optional, and running a case uses none of them.

mod deadline;
mod generated;
mod input_error;
mod judged;
mod played;
mod question;
mod random;
mod solution;
mod words;

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use deadline::Deadline;
pub use generated::Generated;
pub use input_error::InputError;
pub(crate) use input_error::{LIST_OR_LINES, Step};
pub use judged::{Argument, EdgeCase, Judged};
pub(crate) use played::{
    Challenge, Form, Guess, LostGame, Played, Player, Referee, Turn, Understanding,
};
pub(crate) use question::Example;
pub use question::Question;
pub use random::{Rng, Size};
pub use solution::Solution;
pub use words::Words;

/// A kind of puzzle, which a file selects with its `type`.
///
/// The library reads the files, locates errors, compares `expect` and writes the
/// reports, so an implementation holds only the mathematics. The [crate] page has an example.
pub trait Puzzle: Send + Sync + 'static {
    /// The value of `type` that selects this kind, in `snake_case`.
    const NAME: &'static str;

    /// One line on what the kind answers.
    const SUMMARY: &'static str;

    /// A commented puzzle file that runs, printed by `puzzlebox kinds`.
    const EXAMPLE: &'static str;

    /// The keys of [`Input`](Self::Input) that say how to run a case, and never change its result.
    ///
    /// Leave them out of the normal form. A stored snapshot that has them still matches.
    const SETTINGS: &'static [&'static str] = &[];

    /// A struct of a case's keys, other than `type`, `name`, `description` and `expect`.
    ///
    /// A key that is not one of its fields is an error, unless it uses `#[serde(flatten)]`.
    /// What it serializes to is the normal form that snapshots lock: it should read back as an
    /// equal input, and leave out the keys that are at their default.
    type Input: DeserializeOwned + Serialize;

    /// What the puzzle asks for, and so also the type of `expect`.
    type Answer: DeserializeOwned + Serialize + PartialEq;

    /// The proof that goes with an answer: a struct, or `()` for none.
    type Detail: Serialize;

    /// Solves one case. Cases are solved on many threads at once.
    ///
    /// # Errors
    ///
    /// When the input breaks a rule of the puzzle. That case is reported as invalid.
    fn solve(
        &self,
        input: &Self::Input,
    ) -> Result<Solution<Self::Answer, Self::Detail>, InputError>;

    /// Returns whether a case needs all threads, or much memory. A batch runs such cases one at a
    /// time after the others, so [rayon]'s whole pool is theirs.
    fn is_heavy(&self, _input: &Self::Input) -> bool {
        false
    }

    /// Returns how long a case may take. With a limit, a batch calls
    /// [`solve_until`](Self::solve_until).
    fn time_limit(&self, _input: &Self::Input) -> Option<Duration> {
        None
    }

    /// Solves a case that has a [time limit](Self::time_limit), which began with its turn.
    ///
    /// # Errors
    ///
    /// As [`solve`](Self::solve), and when it sees that the deadline has passed.
    fn solve_until(
        &self,
        input: &Self::Input,
        _deadline: Deadline,
    ) -> Result<Solution<Self::Answer, Self::Detail>, InputError> {
        self.solve(input)
    }

    /// Returns the answer alone, which is all that judging needs. Implement it if a proof costs
    /// much more.
    ///
    /// # Errors
    ///
    /// Just when [`solve`](Self::solve) fails.
    fn answer(&self, input: &Self::Input) -> Result<Self::Answer, InputError> {
        Ok(self.solve(input)?.answer)
    }

    /// Returns a few words for the case's line in a report, such as `the secret is 042`.
    fn remark(
        &self,
        _input: &Self::Input,
        _solution: &Solution<Self::Answer, Self::Detail>,
    ) -> Option<String> {
        None
    }

    /// Returns whether an `expect` is right. Implement it if an answer is a float, or one of
    /// several.
    fn agrees(&self, _input: &Self::Input, answer: &Self::Answer, expected: &Self::Answer) -> bool {
        answer == expected
    }

    /// Returns better help than the usual for an `expect` that is not the answer.
    fn expect_help(
        &self,
        _input: &Self::Input,
        _answer: &Self::Answer,
        _expected: &Self::Answer,
    ) -> Option<String> {
        None
    }

    /// Returns the working, as lines of plain text for a learner. It is called for `--explain`, for
    /// HTML reports and worksheets, and for a case whose `expect` is wrong.
    fn explain(
        &self,
        _input: &Self::Input,
        _solution: &Solution<Self::Answer, Self::Detail>,
    ) -> Vec<String> {
        Vec::new()
    }

    /// Returns the case in words, without its answer, for `--format worksheet`. The input is valid.
    fn question(&self, _input: &Self::Input) -> Option<Question> {
        None
    }
}
