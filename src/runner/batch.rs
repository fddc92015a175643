//! One file's way through a batch: its light cases at once, and its heavy ones later.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use super::Options;
use super::progress::{OnProgress, Progress};
use crate::diagnostic::Diagnostic;
use crate::document::keys::TYPE;
use crate::document::{self, Case, Pace, SPLIT};
use crate::files::walk::FoundFile;
use crate::files::{self, Fingerprint, MAX_INPUT_BYTES};
use crate::puzzle::InputError;
use crate::registry::{Purpose, RegisteredKind, Registry};
use crate::report::{AnsweredCase, CaseResult};
use crate::text::printable::clipped;
use crate::value::{Json, to_toml};

/// What every file of one job is run with.
pub(super) struct Batch<'a> {
    pub(super) registry: &'a Registry,
    pub(super) only: Option<&'a RegisteredKind>,
    pub(super) options: &'a Options,
    pub(super) progress: OnProgress<'a>,
}

/// A file after one pass over it.
pub(super) struct StartedFile {
    pub(super) state: FileState,
    pub(super) fingerprint: Option<Box<Fingerprint>>,
}

/// How far a pass got with a file.
pub(super) enum FileState {
    Done(Vec<CaseResult>),
    /// The file has more bytes than the pass reads.
    TooLarge,
    HasHeavyCases(Box<UnfinishedFile>),
}

/// A file whose heavy cases are still to be solved.
pub(super) struct UnfinishedFile {
    /// Parsed again later, because a kind's input cannot be kept across threads.
    text: String,
    slots: Vec<Slot>,
}

enum Slot {
    Done(CaseResult),
    Heavy,
    NotWanted,
}

impl Batch<'_> {
    pub(super) fn file(&self, found: &FoundFile, most_bytes: u64) -> StartedFile {
        let started = match read(found, most_bytes) {
            Ok(bytes) => StartedFile {
                state: self.bytes(&bytes, self.options.selection.starts_in(&found.path)),
                fingerprint: self
                    .options
                    .fingerprints
                    .then(|| Box::new(Fingerprint::of(&[&bytes]))),
            },
            Err(state) => StartedFile { state, fingerprint: None },
        };
        if !matches!(started.state, FileState::TooLarge) {
            (self.progress)(Progress::Finished);
        }
        started
    }

    /// Runs the light cases of a file's content. `starts` has the first lines of the wanted cases,
    /// unless all are wanted.
    pub(super) fn bytes(&self, bytes: &[u8], starts: Option<&HashSet<usize>>) -> FileState {
        if bytes.len() as u64 > MAX_INPUT_BYTES {
            return FileState::TooLarge;
        }
        self.light_cases(bytes, starts)
            .unwrap_or_else(|error| FileState::Done(vec![CaseResult::whole_file(error)]))
    }

    /// Runs what is left of a file. Nothing else may be running.
    pub(super) fn finish(&self, state: FileState) -> Vec<CaseResult> {
        let results = match state {
            FileState::Done(results) => Ok(results),
            FileState::HasHeavyCases(unfinished) => self.heavy_cases(*unfinished),
            FileState::TooLarge => {
                let message =
                    format!("the file is over the limit of {} MiB", MAX_INPUT_BYTES >> 20);
                Err(Diagnostic::unlocated(InputError::new(message).help(SPLIT)))
            }
        };
        results.unwrap_or_else(|error| vec![CaseResult::whole_file(error)])
    }

    fn light_cases(
        &self,
        bytes: &[u8],
        starts: Option<&HashSet<usize>>,
    ) -> Result<FileState, Diagnostic> {
        let text = files::decode(bytes)?;
        let counted = |cases| (self.progress)(Progress::Found(cases));
        let slots = document::map_cases(&text, Pace::Parallel, counted, |case| {
            let is_elsewhere = case.number.is_some()
                && starts.is_some_and(|starts| !starts.contains(&case.line()));
            let slot = if is_elsewhere || !self.options.selection.wants_name(case.name()) {
                Slot::NotWanted
            } else {
                self.case(case, Pace::Parallel)
            };
            if !matches!(slot, Slot::Heavy) {
                (self.progress)(Progress::Finished);
            }
            slot
        })?;
        Ok(if slots.iter().any(|slot| matches!(slot, Slot::Heavy)) {
            FileState::HasHeavyCases(Box::new(UnfinishedFile { text: text.into_owned(), slots }))
        } else {
            FileState::Done(results(slots))
        })
    }

    fn heavy_cases(
        &self,
        UnfinishedFile { text, mut slots }: UnfinishedFile,
    ) -> Result<Vec<CaseResult>, Diagnostic> {
        let solve_if_heavy = |case: &Case<'_>| {
            matches!(slots[case.index()], Slot::Heavy).then(|| {
                let slot = self.case(case, Pace::OneByOne);
                (self.progress)(Progress::Finished);
                slot
            })
        };
        let solved = document::map_cases(&text, Pace::OneByOne, |_| {}, solve_if_heavy)?;
        for (slot, solved) in slots.iter_mut().zip(solved) {
            if let Some(solved) = solved {
                *slot = solved;
            }
        }
        Ok(results(slots))
    }

    fn case(&self, case: &Case<'_>, pace: Pace) -> Slot {
        let kind = self.kind_of(case);
        let kind_name = kind.as_ref().ok().map(|kind| kind.name);
        // A case of unknown kind is wanted, so that its fault is reported.
        if let (Some(only), Some(name)) = (self.only, kind_name)
            && only.name != name
        {
            return Slot::NotWanted;
        }
        let outcome = match kind.and_then(|kind| self.solve(kind, case, pace)) {
            Ok(Some(answered)) => self.require_expect(case, answered),
            Ok(None) => return Slot::Heavy,
            Err(diagnostic) => Err(diagnostic),
        };
        Slot::Done(CaseResult {
            number: case.number,
            name: case.name().map(Box::from),
            description: case.description().map(Box::from),
            line: Some(case.line()),
            kind: kind_name,
            outcome,
        })
    }

    fn kind_of(&self, case: &Case<'_>) -> Result<&RegisteredKind, Diagnostic> {
        let name = case.kind().map_err(|error| case.diagnose(error))?;
        self.registry.find(&name).map_err(|error| case.diagnose(error.key(TYPE)))
    }

    /// Returns `None` for a heavy case that must wait for its turn.
    fn solve(
        &self,
        kind: &RegisteredKind,
        case: &Case<'_>,
        pace: Pace,
    ) -> Result<Option<AnsweredCase>, Diagnostic> {
        case.check_labels().map_err(|error| case.diagnose(error))?;
        let needs = self.options.needs();
        match self.options.purpose {
            Purpose::Proving => kind.solver.solve_case(case, needs, pace),
            Purpose::Judging => kind.answer_case(case, needs, pace),
        }
    }

    fn require_expect(
        &self,
        case: &Case<'_>,
        answered: AnsweredCase,
    ) -> Result<AnsweredCase, Diagnostic> {
        if self.options.context.require_expect && !case.has_expect() {
            return Err(case.diagnose(missing_expect(&answered.answer)));
        }
        Ok(answered)
    }
}

/// Returns a file's bytes, or else how far it gets without them.
fn read(FoundFile { path, error }: &FoundFile, most_bytes: u64) -> Result<Vec<u8>, FileState> {
    if let Some(error) = error {
        return Err(unreadable("folder", path, error));
    }
    if path.to_str().is_none() {
        return Err(refused(
            InputError::new("the path is not UTF-8, so a report cannot name it exactly")
                .help("rename the file or its folder"),
        ));
    }
    files::read(path, most_bytes).map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => FileState::TooLarge,
        _ => unreadable("file", path, &error),
    })
}

fn missing_expect(answer: &Json) -> InputError {
    if answer.is_null() {
        return InputError::new("this case has no `expect`, which the project requires")
            .help("`run` shows the answer");
    }
    // The answer comes first, because a row has only the beginning of the message.
    let answer = to_toml::inline(answer);
    let answer = clipped(&answer, 200);
    InputError::new(format!("the answer `{answer}` has no `expect`, which the project requires"))
        .help(format!("if you have confirmed it, add `expect = {answer}`"))
}

fn results(slots: Vec<Slot>) -> Vec<CaseResult> {
    // Collected in place, so a file of one case keeps an allocation for one.
    let done = |slot| if let Slot::Done(result) = slot { Some(result) } else { None };
    slots.into_iter().filter_map(done).collect()
}

fn unreadable(what: &str, path: &Path, error: &io::Error) -> FileState {
    let fix = if path.is_symlink() { "fix the link" } else { "make it readable" };
    refused(
        InputError::new(format!("cannot read this {what}: {error}"))
            .help(format!("{fix}, or leave it out with `--exclude`")),
    )
}

fn refused(error: InputError) -> FileState {
    FileState::Done(vec![CaseResult::whole_file(Diagnostic::unlocated(error))])
}
