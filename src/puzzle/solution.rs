//! What a solver returns.

/// An answer with its proof.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<Answer, Detail> {
    /// What `expect` is compared with.
    pub answer: Answer,
    /// What lets a reader check the answer.
    pub detail: Detail,
}

impl<Answer, Detail> Solution<Answer, Detail> {
    /// Pairs an answer with its proof.
    pub fn new(answer: Answer, detail: Detail) -> Self {
        Self { answer, detail }
    }
}
