//! Lets a person decide on each thing that `accept` would write.

use crate::report::{Decision, Proposal, QuestionNumber};

/// Someone who can be asked.
pub(crate) trait Reviewer {
    fn ask(&mut self, proposal: Proposal<'_>, number: QuestionNumber) -> Decision;

    /// Returns whether the next answer is there already, as it is in a pipe.
    fn has_answer_ready(&self) -> bool;
}

/// Asks about one proposal after another, until a decision settles all the rest.
pub(crate) enum Approval<'a> {
    Asking(&'a mut dyn Reviewer, QuestionNumber),
    All,
    None,
}

impl<'a> Approval<'a> {
    pub(crate) fn asking(reviewer: &'a mut dyn Reviewer) -> Self {
        Self::Asking(reviewer, QuestionNumber { this: 0, total: 0 })
    }

    /// Returns whether the next question has to wait for a person, who may leave instead.
    pub(super) fn would_wait(&self) -> bool {
        matches!(self, Self::Asking(reviewer, _) if !reviewer.has_answer_ready())
    }

    /// Says how many questions are left. An answer can make later ones needless.
    pub(super) fn announce(&mut self, left: usize) {
        if let Self::Asking(_, number) = self {
            number.total = number.this + left;
        }
    }

    pub(super) fn approves(&mut self, proposal: Proposal<'_>) -> bool {
        let decision = match self {
            Self::Asking(reviewer, number) => {
                number.this += 1;
                reviewer.ask(proposal, *number)
            }
            Self::All => Decision::All,
            Self::None => Decision::Stop,
        };
        match decision {
            Decision::All => *self = Self::All,
            Decision::Stop => *self = Self::None,
            Decision::Yes | Decision::No => {}
        }
        matches!(decision, Decision::Yes | Decision::All)
    }
}
