//! What a command found, as plain data.

mod acceptance;
mod changes;
mod findings;
mod groups;
mod results;
mod review;
mod solutions;
mod test_run;

pub use self::acceptance::{Acceptance, Action, Update};
pub(crate) use self::acceptance::{Correction, Corrections, Decision, Proposal, QuestionNumber};
pub(crate) use self::changes::{
    BaseCounts, Change, ChangeKind, Hunk, KeyEdit, Lines, Note, NoteKind, ProofKey, SinceBase,
    UncheckedReason,
};
pub(crate) use self::findings::{Findings, NextCommands};
pub(crate) use self::groups::{
    ChangeGroup, FileGroup, FolderMove, PuzzleFile, group_changes, group_files,
};
pub(crate) use self::results::{AnsweredCase, Cause, Entry, Lesson, Mismatch};
pub use self::results::{CaseResult, FileResult, Report, Status, Summary};
pub use self::review::{Review, SnapshotResult, SnapshotStatus};
pub(crate) use self::review::{SnapshotCounts, UncheckedSnapshot, position};
pub(crate) use self::solutions::{
    Failures, GradeReport, JudgeReport, Record, SolutionResult, SolutionVerdict,
};
pub(crate) use self::test_run::{
    Counterexample, Ending, Games, Loss, MAX_OUTPUT_BYTES, TestCase, TestResult, TestRun, Verdict,
};
