//! The parallel batch: paths in, a report out.

mod options;
pub(crate) mod progress;

use std::io;
use std::path::Path;

use rayon::prelude::*;

pub(crate) use self::options::InMemory;
pub use self::options::Options;
use crate::diagnostic::Diagnostic;
use crate::document::keys::TYPE;
use crate::document::{self, Case, SPLIT};
use crate::error::Error;
use crate::files::discover::discover;
use crate::files::walk::{Excluded, Found};
use crate::files::{self, MAX_INPUT_BYTES};
use crate::puzzle::InputError;
use crate::registry::{Registered, Registry};
use crate::report::{CaseResult, FileResult, Report};
use crate::runner::progress::{OnProgress, Progress};

/// One parsed case can take 300 times its size, so larger files are run one at a time. Their
/// cases still run in parallel.
const LARGE_FILE_BYTES: u64 = 256 << 10;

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
    let found = discover(&options.paths, &Excluded::new(&options.exclude)?)?;
    run_found(registry, options, found, progress)
}

/// Runs files that were searched for already, and are sorted.
pub(crate) fn run_found(
    registry: &Registry,
    options: &Options,
    found: Vec<Found>,
    progress: OnProgress<'_>,
) -> Result<Report, Error> {
    let only = options.kind.as_deref().map(|name| registry.find(name));
    let only = only.transpose().map_err(Error::UnknownKind)?;
    progress(Progress::Found(found.len()));
    let batch = Batch { registry, only, options, progress };

    // Two passes and not a lock: a thread that held one while it waited for its file's cases
    // could pick up another large file, and wait for itself.
    let first_pass: Vec<_> =
        found.par_iter().map(|found| batch.file(found, LARGE_FILE_BYTES)).collect();
    let mut files = Vec::with_capacity(found.len());
    for (found, results) in found.into_iter().zip(first_pass) {
        let results = results.or_else(|TooLarge| batch.file(&found, MAX_INPUT_BYTES));
        let cases = results.unwrap_or_else(|TooLarge| over_the_limit());
        files.push(FileResult { path: found.path, cases });
    }
    if let Some(InMemory { name, bytes }) = &options.in_memory {
        let cases = if bytes.len() as u64 > MAX_INPUT_BYTES {
            over_the_limit()
        } else {
            batch.cases(bytes).unwrap_or_else(|error| vec![CaseResult::whole_file(error)])
        };
        let place = files.partition_point(|file| files::by_bytes(&file.path, name).is_le());
        files.insert(place, FileResult { path: name.clone(), cases });
    }
    files.retain(|file| !file.cases.is_empty());
    if files.is_empty() {
        return Err(Error::NoCases);
    }
    Ok(Report { files })
}

struct Batch<'a> {
    registry: &'a Registry,
    only: Option<&'a Registered>,
    options: &'a Options,
    progress: OnProgress<'a>,
}

/// A file has more bytes than this pass reads.
struct TooLarge;

impl Batch<'_> {
    fn file(
        &self,
        Found { path, error }: &Found,
        most_bytes: u64,
    ) -> Result<Vec<CaseResult>, TooLarge> {
        let cases = match error {
            Some(error) => Err(unreadable("folder", path, error)),
            None if path.to_str().is_none() => Err(Diagnostic::unplaced(
                InputError::new("the path is not UTF-8, so a report cannot name it exactly")
                    .help("rename the file or its folder"),
            )),
            None => match files::read(path, most_bytes) {
                Ok(bytes) => self.cases(&bytes),
                Err(error) if error.kind() == io::ErrorKind::FileTooLarge => return Err(TooLarge),
                Err(error) => Err(unreadable("file", path, &error)),
            },
        };
        (self.progress)(Progress::Finished);
        Ok(cases.unwrap_or_else(|error| vec![CaseResult::whole_file(error)]))
    }

    fn cases(&self, bytes: &[u8]) -> Result<Vec<CaseResult>, Diagnostic> {
        let text = files::decode(bytes)?;
        let counted = |cases| (self.progress)(Progress::Found(cases));
        let mut results = document::map_cases(&text, counted, |case| {
            let result = self.is_selected(case).then(|| self.case(case));
            (self.progress)(Progress::Finished);
            result
        })?;
        results.retain(Option::is_some);
        // `flatten` would allocate again, and for four cases where most files have one.
        Ok(results.into_iter().map_while(|result| result).collect())
    }

    /// A case of unknown kind is selected, so that its fault is reported.
    fn is_selected(&self, case: &Case<'_>) -> bool {
        let Some(only) = self.only else { return true };
        match self.kind_of(case) {
            Ok(kind) => kind.name == only.name,
            Err(_) => true,
        }
    }

    fn kind_of(&self, case: &Case<'_>) -> Result<&Registered, InputError> {
        self.registry.find(&case.kind()?).map_err(|error| error.key(TYPE))
    }

    fn case(&self, case: &Case<'_>) -> CaseResult {
        let kind = self.kind_of(case);
        CaseResult {
            number: case.number,
            name: case.name().map(str::to_owned),
            line: Some(case.line()),
            kind: kind.as_ref().ok().map(|kind| kind.name),
            outcome: match (kind, case.check_labels()) {
                (Ok(kind), Ok(())) => {
                    kind.solver.solve_case(case, self.options.needs, self.options.explain)
                }
                (Err(error), _) | (_, Err(error)) => Err(case.diagnose(error)),
            },
        }
    }
}

fn unreadable(what: &str, path: &Path, error: &io::Error) -> Diagnostic {
    let fix = if path.is_symlink() { "fix the link" } else { "make it readable" };
    Diagnostic::unplaced(
        InputError::new(format!("cannot read this {what}: {error}"))
            .help(format!("{fix}, or leave it out with `--exclude`")),
    )
}

fn over_the_limit() -> Vec<CaseResult> {
    let message = format!("the file is over the limit of {} MiB", MAX_INPUT_BYTES >> 20);
    vec![CaseResult::whole_file(Diagnostic::unplaced(InputError::new(message).help(SPLIT)))]
}
