//! How someone's solution did on a case.

use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

use serde::Serialize;

use crate::puzzle::LostGame;
use crate::value::Json;

/// A case in the judge's format, with our answer.
#[derive(Debug, Clone)]
pub(crate) struct TestCase {
    /// The name of the puzzle case. A case that was shrunk keeps it.
    pub(crate) name: Option<String>,
    pub(crate) input: Json,
    pub(crate) answer: Json,
    /// What a program reads. For a game it is the rules in words, and there is no answer.
    pub(crate) input_text: String,
    /// What a program must print.
    pub(crate) expected: String,
}

/// What became of one case under `judge`.
#[derive(Debug)]
pub(crate) enum TestResult {
    Skipped { reason: String },
    Ran(Box<TestRun>),
}

/// One run of a solution on one test case, with its verdict.
#[derive(Debug, Clone)]
pub(crate) struct TestRun {
    pub(crate) test_case: TestCase,
    /// How a solution that is a function was called, such as `solution(7, 14)`.
    pub(crate) call: Option<String>,
    pub(crate) verdict: Verdict,
    pub(crate) end: Ending,
    /// Wall time.
    pub(crate) time: Duration,
    /// Both ends of what the solution printed or returned, trimmed.
    pub(crate) output: String,
    /// Both ends of standard error, if the run failed.
    pub(crate) errors: String,
    /// What a function printed on a run that failed, kept as `errors` is.
    pub(crate) printed: String,
    /// Set for a solution that plays. The other fields then tell of its last game, or of the
    /// slowest.
    pub(crate) games: Option<Games>,
}

/// How a solution played on one case.
#[derive(Debug, Clone)]
pub(crate) struct Games {
    pub(crate) played: usize,
    /// How many games a proof takes.
    pub(crate) possible: usize,
    /// The most guesses in a game that it won.
    pub(crate) longest: Option<usize>,
    /// Every game that there is has been won.
    pub(crate) is_proved: bool,
    pub(crate) loss: Option<Loss>,
}

/// A game that a solution did not win, with the reason.
#[derive(Debug, Clone)]
pub(crate) struct Loss {
    pub(crate) game: LostGame,
    pub(crate) why: String,
}

impl TestRun {
    /// Returns the verdict with its cause, such as `runtime error (exit status: 3)`.
    pub(crate) fn summary(&self) -> String {
        match self.end.describe() {
            Some(end) => format!("{} ({end})", self.verdict.words()),
            None => self.verdict.words().to_owned(),
        }
    }

    pub(crate) fn loss(&self) -> Option<&Loss> {
        self.games.as_ref()?.loss.as_ref()
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}

/// The most that a program may print on its standard output.
pub(crate) const MAX_OUTPUT_BYTES: usize = 1 << 20;

/// How a program's run ended.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    /// The program was still running after this long.
    TimedOut(Duration),
    /// The program printed more than [`MAX_OUTPUT_BYTES`].
    Flooded,
    /// We stopped the program, because its game was over.
    Stopped,
}

impl Ending {
    /// Says in a few words how the run ended, unless the program simply finished.
    pub(crate) fn describe(self) -> Option<String> {
        match self {
            Self::Stopped => None,
            Self::Exited(status) if status.success() => None,
            Self::Exited(status) => Some(status.to_string()),
            Self::TimedOut(limit) => Some(format!("still running after {limit:?}")),
            Self::Flooded => Some(format!("printed over {} MiB", MAX_OUTPUT_BYTES >> 20)),
        }
    }
}

/// What an online judge would say of one run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    RuntimeError,
}

impl Verdict {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::TimeLimit => "time limit",
            Self::RuntimeError => "runtime error",
        }
    }
}

/// A failing case after shrinking.
#[derive(Debug)]
pub(crate) struct Counterexample {
    pub(crate) test_run: TestRun,
    /// Whether the input is smaller than that of the case which failed first.
    pub(crate) is_shrunk: bool,
    /// Whether shrinking ran out of time or of runs.
    pub(crate) is_cut_short: bool,
    /// Empty unless an output needs it.
    pub(crate) working: Vec<String>,
    /// The file that the case was saved in, unless that failed or was not asked for.
    pub(crate) saved: Option<PathBuf>,
}

impl Counterexample {
    /// Returns a failure as it was found.
    pub(crate) fn of(test_run: TestRun) -> Self {
        Self { test_run, is_shrunk: false, is_cut_short: false, working: Vec::new(), saved: None }
    }
}
