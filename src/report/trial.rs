//! How someone's solution did on a case.

use std::path::PathBuf;

use serde::Serialize;

use crate::value::Json;

/// A case in the judge's format, with our answer.
#[derive(Debug, Clone)]
pub(crate) struct Exercise {
    pub(crate) input: Json,
    pub(crate) answer: Json,
    /// What a solution reads.
    pub(crate) question: String,
    /// What it must print.
    pub(crate) reply: String,
}

#[derive(Debug)]
pub(crate) enum Trial {
    Skipped { reason: String },
    Ran(Attempt),
}

#[derive(Debug, Clone)]
pub(crate) struct Attempt {
    pub(crate) exercise: Exercise,
    pub(crate) verdict: Verdict,
    /// How the program ended, unless it simply finished.
    pub(crate) ending: Option<String>,
    /// The beginning of its standard output, trimmed.
    pub(crate) output: String,
    /// The end of its standard error.
    pub(crate) errors: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    RuntimeError,
}

/// A failing case after shrinking.
#[derive(Debug)]
pub(crate) struct Counterexample {
    pub(crate) attempt: Attempt,
    /// Where it was saved, unless that failed.
    pub(crate) saved: Option<PathBuf>,
}
