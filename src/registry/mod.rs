//! From the value of `type` to a solver.
//!
//! Each kind has types of its own, so the registry holds it behind traits that speak JSON. Running a
//! case takes only [`any_solver`]. The other `any_` modules serve judging and generating.

mod any_answerer;
mod any_generator;
mod any_judge;
mod any_played;
mod any_solver;
mod builtin;
mod exam;
mod guard;
mod kind;
mod needs;
mod problem;
mod schema;
mod typed_case;

use std::fmt;

pub(crate) use self::any_generator::{MadeCase, Maker};
pub(crate) use self::any_judge::{AnyJudge, Fit, JudgedKind, NamedInput};
pub(crate) use self::any_played::AnyPlayed;
pub(crate) use self::exam::{Exam, GradedKind};
pub(crate) use self::guard::NO_WORKING;
pub use self::kind::Kind;
pub(crate) use self::kind::RegisteredKind;
pub(crate) use self::needs::{Needs, Purpose};
pub(crate) use self::problem::Problem;

use crate::puzzle::{InputError, Puzzle};
use crate::text::phrase::{list, nearest, quoted, same_name};

/// The kinds of puzzle that a batch knows.
pub struct Registry {
    kinds: Vec<RegisteredKind>,
}

impl Registry {
    /// Returns a registry with no kinds.
    pub fn empty() -> Self {
        Self { kinds: Vec::new() }
    }

    /// Adds a kind. It takes the place of an earlier one of the same name.
    #[must_use]
    pub fn with<P: Puzzle>(mut self, kind: Kind<P>) -> Self {
        self.kinds.retain(|earlier| !same_name(earlier.name, P::NAME));
        self.kinds.push(kind.registered);
        self
    }

    /// Returns the name of each kind, in the order in which they were added.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.kinds.iter().map(|kind| kind.name)
    }

    pub(crate) fn kinds(&self) -> &[RegisteredKind] {
        &self.kinds
    }

    /// Finds a kind by its name, in any letter case and with `-` or `_`.
    pub(crate) fn find(&self, name: &str) -> Result<&RegisteredKind, InputError> {
        let kind = self.kinds.iter().find(|kind| same_name(kind.name, name));
        kind.ok_or_else(|| self.unknown_kind(name))
    }

    fn unknown_kind(&self, name: &str) -> InputError {
        let known = list(self.names().map(quoted), "and");
        let help = if let Some((problem, kind)) = self.problem_numbered(name) {
            problem.advice(kind)
        } else if let Some(meant) = nearest(name, self.names()) {
            format!("did you mean `{meant}`? The kinds are {known}")
        } else {
            format!("the kinds are {known}")
        };
        InputError::new(format!("unknown kind {}", quoted(name))).help(help)
    }
}

impl fmt::Debug for Registry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.names()).finish()
    }
}
