//! How much a page tells.

/// How much a page tells.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Verbosity {
    pub(crate) level: Level,
    /// Whether the working was asked for.
    pub(crate) explains: bool,
}

/// How much a page tells of the cases that are no problem.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Level {
    /// Only what is wrong.
    Quiet,
    Normal,
    /// Every case, and each row opens to its details.
    Full,
}

/// When a command lists the cases that are no problem, on a page of the usual verbosity.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListCases {
    Always,
    WithExplain,
}

impl Verbosity {
    /// For a table of changes that has no other place for a long run of added or removed cases.
    pub(crate) const EVERY_ROW: Self = Self { level: Level::Normal, explains: true };

    pub(crate) fn lists_all_cases(self, list_cases: ListCases) -> bool {
        self.has_details()
            || (self.level == Level::Normal && (list_cases == ListCases::Always || self.explains))
    }

    pub(crate) fn shows_working(self) -> bool {
        self.explains || self.has_details()
    }

    pub(crate) fn has_details(self) -> bool {
        self.level == Level::Full
    }
}
