//! The parallel batch: paths in, a report out.

mod batch;
mod options;
pub(crate) mod progress;
mod selection;

use std::slice;

use rayon::prelude::*;

use self::batch::{Batch, FileState, StartedFile};
pub use self::options::Options;
pub(crate) use self::options::{InMemory, ProjectContext};
use self::progress::{OnProgress, Progress};
pub(crate) use self::selection::Selection;
use crate::error::Error;
use crate::files::discover::{discover, shorten};
use crate::files::walk::FoundFile;
use crate::files::{self, MAX_INPUT_BYTES};
use crate::registry::Registry;
use crate::report::{FileResult, Report};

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
    run_with_progress(registry, slice::from_ref(options), &|_| {})
}

/// Runs some jobs, each with the settings of its own project, into one report.
pub(crate) fn run_with_progress(
    registry: &Registry,
    jobs: &[Options],
    progress: OnProgress<'_>,
) -> Result<Report, Error> {
    let mut report = Report { files: Vec::new(), explains: jobs.iter().any(|job| job.explain) };
    let mut has_case = false;
    for job in jobs {
        let mut found = discover(&job.paths, &job.context.excluded(&job.exclude)?)?;
        if let Some(current) = &job.context.current {
            shorten(&mut found, current);
        }
        let part = run_found(registry, job, found, progress)?;
        // A file that is broken is reported whatever its names are, but it is no match.
        has_case |= part.entries().any(|entry| job.selection.wants_name(entry.case.name()));
        if report.files.is_empty() {
            report.files = part.files;
        } else {
            report.files.extend(part.files);
            report.files.sort_by(|a, b| files::by_bytes(&a.path, &b.path));
            report.files.dedup_by(|a, b| a.path == b.path);
        }
    }
    if has_case { Ok(report) } else { Err(Error::NoCases) }
}

/// Runs files that were searched for already, and are sorted.
pub(crate) fn run_found(
    registry: &Registry,
    options: &Options,
    found: Vec<FoundFile>,
    progress: OnProgress<'_>,
) -> Result<Report, Error> {
    let only = match &options.kind {
        Some(name) => Some(registry.find(name).map_err(Error::UnknownKind)?),
        None => None,
    };
    progress(Progress::Found(found.len()));
    let batch = Batch { registry, only, options, progress };

    // The first pass runs small files and light cases on all threads. The second runs the rest, one
    // at a time. A lock could not do that: a thread that held it while it waited for the parts of
    // its work could pick up more such work, and wait for itself.
    let first_pass: Vec<StartedFile> =
        found.par_iter().map(|found| batch.file(found, LARGE_FILE_BYTES)).collect();

    let mut files = Vec::with_capacity(found.len());
    for (found, mut started) in found.into_iter().zip(first_pass) {
        if let FileState::TooLarge = started.state {
            started = batch.file(&found, MAX_INPUT_BYTES);
        }
        let StartedFile { state, fingerprint } = started;
        files.push(FileResult { path: found.path, cases: batch.finish(state), fingerprint });
    }
    if let Some(InMemory { name, bytes }) = &options.in_memory {
        let cases = batch.finish(batch.bytes(bytes, None));
        let index = files.partition_point(|file| files::by_bytes(&file.path, name).is_le());
        files.insert(index, FileResult { path: name.clone(), cases, fingerprint: None });
    }
    files.retain(|file| !file.cases.is_empty());
    Ok(Report { files, explains: options.explain })
}
