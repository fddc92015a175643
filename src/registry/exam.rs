//! Which kinds solutions can be judged on, and how.

use super::any_judge::{AnyJudge, JudgedKind};
use super::any_played::AnyPlayed;
use super::{Problem, RegisteredKind, Registry};
use crate::puzzle::InputError;
use crate::report::TestRun;
use crate::text::phrase::{list, quoted, same_name};

/// A registered kind on which solutions can be judged.
#[derive(Clone, Copy)]
pub(crate) struct GradedKind<'a> {
    pub(crate) name: &'static str,
    pub(crate) exam: Exam<'a>,
}

/// The way in which a kind tests a solution.
#[derive(Clone, Copy)]
pub(crate) enum Exam<'a> {
    /// The solution gets an input, and gives an answer.
    Question(&'a dyn AnyJudge),
    /// The solution guesses, and gets a reply to each guess.
    Game(&'a dyn AnyPlayed),
}

impl Exam<'_> {
    /// Returns how the right answer comes about, or for a lost game what each guess cost.
    pub(crate) fn working(self, failure: &TestRun) -> Vec<String> {
        match (self, failure.loss()) {
            (Self::Question(kind), _) => kind.working(&failure.test_case.input),
            (Self::Game(kind), Some(loss)) if loss.game.is_out_of_guesses => kind.rate(&loss.game),
            (Self::Game(_), _) => Vec::new(),
        }
    }
}

impl RegisteredKind {
    pub(crate) fn graded(&self) -> Option<GradedKind<'_>> {
        let exam =
            self.judge.as_deref().map(Exam::Question).or(self.played.as_deref().map(Exam::Game))?;
        Some(GradedKind { name: self.name, exam })
    }
}

impl Registry {
    /// Returns the name of the kind whose solutions play a game, if there is one.
    pub(crate) fn game_kind(&self) -> Option<&'static str> {
        Some(self.kinds.iter().find(|kind| kind.played.is_some())?.name)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::TurnGame;
    use crate::registry::Kind;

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
