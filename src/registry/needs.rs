/// What the outputs need of a solution besides its answer. Less saves time and memory.
///
/// It never changes a result, so asking for one output does not change another.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Needs {
    pub(crate) input: bool,
    pub(crate) detail: bool,
    pub(crate) remark: bool,
    pub(crate) working: Working,
    pub(crate) question: bool,
    /// Whether the answer alone decides if a case is valid, as it does in judging.
    pub(crate) answer_suffices: bool,
}

/// Which cases' working is wanted.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Working {
    #[default]
    None,
    OfFailed,
    All,
}

impl Needs {
    /// A library's caller may ask for any format later.
    pub(crate) const ANY_FORMAT: Self = Self {
        input: true,
        detail: true,
        remark: true,
        working: Working::None,
        question: false,
        answer_suffices: false,
    };

    #[cfg(feature = "cli")]
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            input: self.input || other.input,
            detail: self.detail || other.detail,
            remark: self.remark || other.remark,
            working: self.working.max(other.working),
            question: self.question || other.question,
            answer_suffices: self.answer_suffices || other.answer_suffices,
        }
    }
}
