//! The parallel batch: paths in, a report out.

pub(crate) mod progress;

use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::diagnostic::Diagnostic;
use crate::document::keys::TYPE;
use crate::document::{Case, Document, SPLIT};
use crate::error::Error;
use crate::files::discover::discover;
use crate::files::walk::{Excluded, Found};
use crate::files::{self, MAX_INPUT_BYTES};
use crate::puzzle::InputError;
use crate::registry::{Registered, Registry};
use crate::report::{CaseResult, FileResult, Report};
use crate::runner::progress::{OnProgress, Progress, map_with_progress};

/// A parsed file takes up to 300 times its size, so larger ones are parsed one at a time.
const LARGE_FILE_BYTES: u64 = 1 << 20;

/// What to run. Start from [`Options::new`], then set any field.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Options {
    /// Files, and directories to search for `*.toml`.
    pub paths: Vec<PathBuf>,
    /// Gitignore patterns for what to leave out below each directory.
    pub exclude: Vec<String>,
    /// Only cases of this kind. One of unknown or unreadable kind is still reported.
    pub kind: Option<String>,
    /// Whether to keep each case's [working](crate::Puzzle::explain) for the text report.
    pub explain: bool,
}

impl Options {
    /// Runs every case under these paths.
    pub fn new(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        let paths = paths.into_iter().map(Into::into).collect();
        Self { paths, exclude: Vec::new(), kind: None, explain: false }
    }
}

/// Solves every case under the paths, in parallel on the current [rayon] pool.
///
/// # Errors
///
/// When the job cannot be done at all. A file that cannot be read, and a case that is invalid or
/// whose solver panics, are results in the report.
pub fn run(registry: &Registry, options: &Options) -> Result<Report, Error> {
    run_with_progress(registry, options, &|_| {})
}

pub(crate) fn run_with_progress(
    registry: &Registry,
    options: &Options,
    progress: OnProgress<'_>,
) -> Result<Report, Error> {
    let only = options.kind.as_deref().map(|name| registry.find(name));
    let only = only.transpose().map_err(Error::UnknownKind)?;
    let found = discover(&options.paths, &Excluded::new(&options.exclude)?)?;
    progress(Progress::Found(found.len()));
    let batch = Batch { registry, only, explain: options.explain, progress };

    // Two passes and not a lock: a thread that held one while it waited for its file's cases
    // could pick up another large file, and wait for itself.
    let small: Vec<_> = found.par_iter().map(|found| batch.file(found, LARGE_FILE_BYTES)).collect();
    let files = found.into_iter().zip(small).map(|(found, cases)| {
        let cases = cases.or_else(|| batch.file(&found, MAX_INPUT_BYTES)).unwrap_or_else(too_large);
        FileResult { path: found.path, cases }
    });
    let files: Vec<FileResult> = files.filter(|file| !file.cases.is_empty()).collect();
    if files.is_empty() {
        return Err(Error::NoCases);
    }
    Ok(Report { files })
}

struct Batch<'a> {
    registry: &'a Registry,
    only: Option<&'a Registered>,
    explain: bool,
    progress: OnProgress<'a>,
}

impl Batch<'_> {
    /// The results of a file, or `None` if it has more than `most_bytes`.
    fn file(&self, Found { path, error }: &Found, most_bytes: u64) -> Option<Vec<CaseResult>> {
        let cases = match error {
            Some(error) => Err(unreadable("folder", path, error)),
            None if path.to_str().is_none() => Err(Diagnostic::unplaced(
                InputError::new("the path is not UTF-8, so a report cannot name it exactly")
                    .help("rename the file or its folder"),
            )),
            None => match files::read(path, most_bytes) {
                Ok(bytes) => self.cases(&bytes),
                Err(error) if error.kind() == io::ErrorKind::FileTooLarge => return None,
                Err(error) => Err(unreadable("file", path, &error)),
            },
        };
        (self.progress)(Progress::Finished);
        Some(cases.unwrap_or_else(|error| vec![CaseResult::whole_file(error)]))
    }

    fn cases(&self, bytes: &[u8]) -> Result<Vec<CaseResult>, Diagnostic> {
        let text = files::decode(bytes)?;
        let document = Document::parse(&text)?;
        let cases = document.cases()?;
        if let [only] = &cases[..] {
            return Ok(Vec::from_iter(self.case(only)));
        }
        Ok(map_with_progress(&cases, self.progress, |case| self.case(case)))
    }

    /// `None` for a case of a kind that was not asked for.
    fn case(&self, case: &Case<'_>) -> Option<CaseResult> {
        let kind =
            case.kind().and_then(|name| self.registry.find(&name).map_err(|error| error.key(TYPE)));
        let known = kind.as_ref().ok().map(|kind| kind.name);
        if known.zip(self.only).is_some_and(|(known, only)| known != only.name) {
            return None;
        }
        let outcome = match kind.and_then(|kind| case.check_labels().map(|()| kind)) {
            Ok(kind) => kind.solver.answer(case, self.explain),
            Err(error) => Err(case.diagnose(error)),
        };
        let name = case.name().map(str::to_owned);
        Some(CaseResult {
            number: case.number,
            name,
            line: Some(case.line()),
            kind: known,
            outcome,
        })
    }
}

fn unreadable(what: &str, path: &Path, error: &io::Error) -> Diagnostic {
    let mend = if path.is_symlink() { "mend the link" } else { "make it readable" };
    Diagnostic::unplaced(
        InputError::new(format!("cannot read this {what}: {error}"))
            .help(format!("{mend}, or leave it out with `--exclude`")),
    )
}

fn too_large() -> Vec<CaseResult> {
    let message = format!("the file is over the limit of {} MiB", MAX_INPUT_BYTES >> 20);
    vec![CaseResult::whole_file(Diagnostic::unplaced(InputError::new(message).help(SPLIT)))]
}
