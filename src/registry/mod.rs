//! From the value of `type` to a solver whose own types are erased.

mod any_generator;
mod any_judge;
mod any_played;
mod any_solver;
mod builtin;
mod kind;
mod needs;
mod problem;
mod schema;

use std::fmt;

pub(crate) use self::any_generator::{Made, Maker};
pub(crate) use self::any_judge::{AnyJudge, Fit, JudgedKind, NamedInput};
pub(crate) use self::any_played::{AnyPlayed, Exam, GradedKind};
pub(crate) use self::any_solver::NO_WORKING;
pub use self::kind::Kind;
pub(crate) use self::kind::Registered;
pub(crate) use self::needs::{Needs, Purpose};
pub(crate) use self::problem::Problem;

use crate::puzzle::{InputError, Puzzle};
use crate::text::phrase::{list, nearest, quoted, same_name};

/// A `Registry` holds the kinds of puzzle that a batch knows.
pub struct Registry {
    kinds: Vec<Registered>,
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

    pub(crate) fn kinds(&self) -> &[Registered] {
        &self.kinds
    }

    /// Returns the name of the kind whose solutions play a game, if there is one.
    pub(crate) fn game_kind(&self) -> Option<&'static str> {
        Some(self.kinds.iter().find(|kind| kind.played.is_some())?.name)
    }

    pub(crate) fn find(&self, name: &str) -> Result<&Registered, InputError> {
        self.kinds.iter().find(|kind| same_name(kind.name, name)).ok_or_else(|| {
            let known = list(self.names().map(quoted), "and");
            let help = if let Some((problem, kind)) = self.problem_numbered(name) {
                let own_rules =
                    problem.cases.map_or("", |_| ", but only `grade` knows that problem's rules");
                format!("the kind for {problem} is `{kind}`{own_rules}")
            } else if let Some(meant) = nearest(name, self.names()) {
                format!("did you mean `{meant}`? The kinds are {known}")
            } else {
                format!("the kinds are {known}")
            };
            InputError::new(format!("unknown kind {}", quoted(name))).help(help)
        })
    }

    /// Returns the problem that a text names by its number, and its kind. A kind's name goes first.
    pub(crate) fn problem_numbered(&self, text: &str) -> Option<(Problem, &'static str)> {
        if self.names().any(|name| same_name(name, text)) {
            return None;
        }
        self.kinds.iter().find_map(|kind| {
            Some((*kind.problems.iter().find(|problem| problem.is_called(text))?, kind.name))
        })
    }

    /// Finds a kind whose cases can be written as an input and an output.
    pub(crate) fn find_judged(&self, name: &str) -> Result<JudgedKind<'_>, InputError> {
        let GradedKind { name, exam } = self.find_graded(name)?;
        match exam {
            Exam::Question(judge) => Ok(JudgedKind { name, judge }),
            Exam::Game(_) => Err(InputError::new(format!(
                "a solution of `{name}` plays a game, so a case has no fixed input and output"
            ))
            .help("`grade` and `judge` play against it")),
        }
    }

    pub(crate) fn find_graded(&self, name: &str) -> Result<GradedKind<'_>, InputError> {
        let kind = self.find(name)?;
        kind.graded().ok_or_else(|| {
            let graded = self.kinds.iter().filter(|kind| kind.graded().is_some());
            let help = match list(graded.map(|kind| quoted(kind.name)), "and") {
                none if none.is_empty() => "no kind of this program has one".to_owned(),
                names => format!("solutions can be graded for {names}"),
            };
            InputError::new(format!("the kind `{}` has no judge's format", kind.name)).help(help)
        })
    }
}

impl fmt::Debug for Registry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.names()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::TurnGame;

    #[test]
    fn a_kind_registered_without_its_judge_says_so() {
        let registry = Registry::builtin().with(Kind::new(TurnGame));
        assert_eq!(registry.names().count(), 4);
        let error = registry.find_judged("Turn-Game").err().unwrap();
        assert_eq!(error.message, "the kind `turn_game` has no judge's format");
        assert_eq!(
            error.help.unwrap(),
            "solutions can be graded for `baseball` and `baseball_strategy`"
        );
    }
}
