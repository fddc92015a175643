//! The traits that a kind of puzzle implements, and the types in their signatures.

mod generated;
mod input_error;
mod judged;
mod played;
mod question;
mod random;
mod solver;
mod words;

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
pub use solver::{Deadline, Puzzle, Solution};
pub use words::Words;
