//! The costly parts of a result, which are kept only if an output shows them.

/// What the outputs need of a case besides its inputs, its answer and its remark.
///
/// It never changes whether a case is valid, so asking for one output does not change another.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Needs {
    /// A proof can be far larger than its file: 30,000 cases may each list 1,000 secrets.
    pub(crate) detail: bool,
    /// The working of a hard riddle takes thirty times as long as its answer.
    pub(crate) working: bool,
    /// Only for a worksheet, and only together with the working.
    pub(crate) question: bool,
}

impl Needs {
    /// The proofs, which a caller of the library may ask for later.
    pub(crate) const DETAIL: Self = Self { detail: true, working: false, question: false };

    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            detail: self.detail || other.detail,
            working: self.working || other.working,
            question: self.question || other.question,
        }
    }
}

/// What cases are solved for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A case is valid only with its proof.
    Proving,
    /// A case is to be put to someone's solution, so its answer is enough.
    Judging,
}
