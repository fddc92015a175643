//! The results of a batch, file by file and case by case.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{TestResult, TestRun};
use crate::diagnostic::Diagnostic;
use crate::files::{Fingerprint, by_bytes};
use crate::puzzle::Question;
use crate::value::Json;

/// The results of a batch, sorted by the bytes of their paths.
#[derive(Debug)]
pub struct Report {
    pub(crate) files: Vec<FileResult>,
    /// Whether the options asked for the working.
    pub(crate) explains: bool,
}

impl Report {
    /// Returns each file that has a result.
    pub fn files(&self) -> &[FileResult] {
        &self.files
    }

    /// Returns how many cases have each status.
    pub fn summary(&self) -> Summary {
        Summary::of(self.files.len(), self.entries().map(Entry::status))
    }

    /// Returns whether nothing is wrong: no case failed or is invalid.
    pub fn is_success(&self) -> bool {
        self.files.iter().all(FileResult::is_success)
    }

    pub(crate) fn file(&self, path: &Path) -> Option<&FileResult> {
        Some(&self.files[self.index_of(path)?])
    }

    pub(crate) fn index_of(&self, path: &Path) -> Option<usize> {
        self.files.binary_search_by(|file| by_bytes(&file.path, path)).ok()
    }

    /// Returns how many cases failed for this cause.
    pub(crate) fn failed_by(&self, cause: Cause) -> usize {
        let mismatches =
            self.entries().filter_map(|entry| entry.case.answered()?.mismatch.as_ref());
        mismatches.filter(|mismatch| mismatch.cause == Some(cause)).count()
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.files.iter().flat_map(|file| {
            file.cases.iter().map(move |case| Entry { file, case, test_result: None })
        })
    }
}

/// The totals of a [`Report`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The number of files with at least one result.
    pub files: usize,
    /// The number of results. A file that cannot be split into cases has one.
    pub cases: usize,
    /// The number of cases that are [`Status::Solved`].
    pub solved: usize,
    /// The number of cases that are [`Status::Passed`].
    pub passed: usize,
    /// The number of cases that are [`Status::Failed`].
    pub failed: usize,
    /// The number of cases that are [`Status::Invalid`].
    pub invalid: usize,
    /// The number of cases that are [`Status::Skipped`].
    pub skipped: usize,
}

impl Summary {
    pub(crate) fn of(files: usize, statuses: impl Iterator<Item = Status>) -> Self {
        let mut summary = Self { files, ..Self::default() };
        for status in statuses {
            summary.cases += 1;
            match status {
                Status::Solved => summary.solved += 1,
                Status::Passed => summary.passed += 1,
                Status::Failed => summary.failed += 1,
                Status::Invalid => summary.invalid += 1,
                Status::Skipped => summary.skipped += 1,
            }
        }
        summary
    }
}

/// The results of one puzzle file.
#[derive(Debug)]
pub struct FileResult {
    pub(crate) path: PathBuf,
    pub(crate) cases: Vec<CaseResult>,
    /// The hash of the file's bytes, kept only for `--base` and `--update-expect`.
    pub(crate) fingerprint: Option<Box<Fingerprint>>,
}

impl FileResult {
    /// Returns the argument that led to the file, joined with the path below it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Returns the cases in the file's order.
    pub fn cases(&self) -> &[CaseResult] {
        &self.cases
    }

    pub(crate) fn failed_cases(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(|case| case.status() == Status::Failed)
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.cases.iter().all(|case| case.outcome.is_ok())
    }

    pub(crate) fn is_success(&self) -> bool {
        !self.cases.iter().any(|case| case.status().is_problem())
    }
}

/// What became of one case.
#[derive(Debug)]
pub struct CaseResult {
    pub(crate) number: Option<usize>,
    pub(crate) name: Option<Box<str>>,
    pub(crate) description: Option<Box<str>>,
    pub(crate) line: Option<usize>,
    pub(crate) kind: Option<&'static str>,
    pub(crate) outcome: Result<AnsweredCase, Diagnostic>,
}

/// A valid case, with as much of its solution as the outputs need.
#[derive(Debug)]
pub(crate) struct AnsweredCase {
    /// In the kind's normal form.
    pub(crate) input: Json,
    pub(crate) answer: Json,
    pub(crate) detail: Option<Json>,
    pub(crate) expect: Option<Json>,
    pub(crate) mismatch: Option<Box<Mismatch>>,
    pub(crate) remark: Option<String>,
    /// Boxed, because most batches keep none.
    pub(crate) lesson: Option<Box<Lesson>>,
}

impl AnsweredCase {
    /// Makes the result of a valid case whose answer nobody needs.
    pub(crate) fn unsolved(input: Json) -> Self {
        Self {
            input,
            answer: Json::null(),
            detail: None,
            expect: None,
            mismatch: None,
            remark: None,
            lesson: None,
        }
    }
}

/// A case in words, for a learner.
#[derive(Debug)]
pub(crate) struct Lesson {
    pub(crate) question: Option<Question>,
    pub(crate) working: Vec<String>,
}

/// An `expect` that differs from the answer.
#[derive(Debug)]
pub(crate) struct Mismatch {
    pub(crate) diagnostic: Diagnostic,
    /// Whether the case has a working that would help to settle it.
    pub(crate) working_helps: bool,
    /// The bytes of the file's text that hold the value of the `expect`.
    pub(crate) span: Range<usize>,
    /// Known only if the case differs from its snapshot.
    pub(crate) cause: Option<Cause>,
}

/// Why an `expect` is not the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The case is new or was edited, so its `expect` may just be out of date.
    NewInputs,
    /// The same inputs were locked with another answer.
    NewProgram,
}

impl CaseResult {
    /// Returns the one result of a file that cannot be split into cases.
    pub(crate) fn whole_file(error: Diagnostic) -> Self {
        Self {
            number: None,
            name: None,
            description: None,
            line: None,
            kind: None,
            outcome: Err(error),
        }
    }

    /// Returns which `[[case]]` of its file this is, counted from 1.
    pub fn number(&self) -> Option<usize> {
        self.number
    }

    /// Returns the case's `name`.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Returns the line of its `[[case]]` header, or of the first key of a one-case file.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Returns the [name](crate::Puzzle::NAME) of its kind, if `type` gave a known one.
    pub fn kind(&self) -> Option<&str> {
        self.kind
    }

    /// Returns how the case went.
    pub fn status(&self) -> Status {
        match &self.outcome {
            Err(_) => Status::Invalid,
            Ok(AnsweredCase { mismatch: Some(_), .. }) => Status::Failed,
            Ok(AnsweredCase { expect: Some(_), .. }) => Status::Passed,
            Ok(_) => Status::Solved,
        }
    }

    /// Returns the inputs as JSON text, in their kind's normal form, unless the case is invalid.
    pub fn input_json(&self) -> Option<&str> {
        Some(self.answered()?.input.text())
    }

    /// Returns the case's `expect` as JSON text, if it has one and is valid.
    pub fn expect_json(&self) -> Option<&str> {
        self.answered()?.expect.as_ref().map(Json::text)
    }

    /// Returns the lines of the [working](crate::Puzzle::explain), if the options asked to explain.
    pub fn working(&self) -> &[String] {
        self.lesson().map_or(&[], |lesson| &lesson.working)
    }

    /// Returns the answer as JSON text, unless the case is invalid.
    pub fn answer_json(&self) -> Option<&str> {
        self.answered().map(|answered| answered.answer.text())
    }

    /// Returns the answer's proof as JSON text, unless the case is invalid or its kind gives none.
    pub fn detail_json(&self) -> Option<&str> {
        self.detail().map(Json::text)
    }

    /// Returns why the case is invalid, or where its `expect` differs from the answer.
    pub fn diagnostic(&self) -> Option<&Diagnostic> {
        match &self.outcome {
            Ok(answered) => Some(&answered.mismatch.as_ref()?.diagnostic),
            Err(error) => Some(error),
        }
    }

    pub(crate) fn answered(&self) -> Option<&AnsweredCase> {
        self.outcome.as_ref().ok()
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        self.answered()?.lesson.as_deref()
    }

    pub(crate) fn detail(&self) -> Option<&Json> {
        self.answered()?.detail.as_ref().filter(|detail| !detail.is_null())
    }
}

/// How a case went.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// The case has an answer, and no `expect` to compare it with.
    Solved,
    /// The case's answer is the expected one.
    Passed,
    /// The case's answer is not the expected one.
    Failed,
    /// The case could not be read, or it breaks a rule of its kind.
    Invalid,
    /// `judge` did not give it to the solution.
    Skipped,
}

/// Formats as the word that reports use, such as `passed`.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl Status {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Invalid => "invalid",
            Self::Skipped => "skipped",
        }
    }

    pub(crate) fn is_problem(self) -> bool {
        matches!(self, Self::Failed | Self::Invalid)
    }
}

/// A case in its file, with how a solution did on it if one was judged.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(crate) file: &'a FileResult,
    pub(crate) case: &'a CaseResult,
    pub(crate) test_result: Option<&'a TestResult>,
}

impl<'a> Entry<'a> {
    pub(crate) fn summary(entries: &[Self]) -> Summary {
        let files = entries.chunk_by(Self::shares_file).count();
        Summary::of(files, entries.iter().map(|entry| entry.status()))
    }

    pub(crate) fn shares_file(&self, other: &Self) -> bool {
        std::ptr::eq(self.file, other.file)
    }

    /// Returns the solution's status if it was given the case, and otherwise the case's own.
    pub(crate) fn status(self) -> Status {
        match self.test_result {
            None => self.case.status(),
            Some(TestResult::Skipped { .. }) => Status::Skipped,
            Some(TestResult::Ran(test_run)) if test_run.has_failed() => Status::Failed,
            Some(TestResult::Ran(_)) => Status::Passed,
        }
    }

    pub(crate) fn test_run(self) -> Option<&'a TestRun> {
        if let TestResult::Ran(test_run) = self.test_result? { Some(test_run) } else { None }
    }

    pub(crate) fn skip_reason(self) -> Option<&'a str> {
        if let TestResult::Skipped { reason } = self.test_result? { Some(reason) } else { None }
    }
}
