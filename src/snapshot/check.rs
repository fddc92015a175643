use super::Options;
use super::body::Body;
use super::hunks::{hunks, pairs};
use super::layout::Layout;
use super::orphans::{Orphan, Standing};
use super::solved::{SolvedTree, solve_tree};
use super::stored::Stored;
use crate::error::Error;
use crate::files::by_bytes;
use crate::registry::Registry;
use crate::report::{FileResult, Review, SnapshotResult, SnapshotStatus};
use crate::runner::progress::{OnProgress, map_with_progress};

/// Solves the puzzles and compares the results with their snapshots. It writes nothing.
///
/// # Errors
///
/// When the job cannot be done at all. A snapshot that differs or cannot be read is a result.
pub fn check(registry: &Registry, options: &Options) -> Result<Review, Error> {
    check_with_progress(registry, options, &|_| {})
}

pub(crate) fn check_with_progress(
    registry: &Registry,
    options: &Options,
    progress: OnProgress<'_>,
) -> Result<Review, Error> {
    let SolvedTree { layout, report, orphans } = solve_tree(registry, options, progress)?;
    let mut snapshots = map_with_progress(&report.files, progress, |file| compare(&layout, file));
    for Orphan { puzzle, snapshot, standing } in orphans {
        let reason = match standing {
            Standing::Stale => None,
            Standing::Doubtful(doubt) => Some(doubt),
            Standing::Foreign(_) => continue,
        };
        snapshots.push(SnapshotResult {
            reason,
            ..SnapshotResult::new(puzzle, snapshot, SnapshotStatus::Stale)
        });
    }
    snapshots.sort_by(|a, b| by_bytes(&a.puzzle, &b.puzzle));
    Ok(Review { report, snapshots })
}

/// `None` for a file with an invalid case.
fn compare(layout: &Layout, file: &FileResult) -> Option<SnapshotResult> {
    let body = Body::of(file)?;
    let snapshot = layout.snapshot_of(&file.path);
    let stored = Stored::read(&snapshot);
    let mut result = SnapshotResult::new(file.path.clone(), snapshot, stored.status(&body));
    if result.status == SnapshotStatus::Matched {
        return Some(result);
    }
    let (old, header_lines) = match stored {
        Stored::Read { header_lines, body } => (body, header_lines),
        Stored::Missing => (Body::default(), 0),
        Stored::Unreadable(reason) => {
            result.reason = Some(reason);
            (Body::default(), 0)
        }
    };
    result.hunks = hunks(&pairs(&old, &body), header_lines);
    let first_present = result.hunks.iter().find(|hunk| !hunk.new.text.is_empty());
    result.line = file.cases[first_present.map_or(0, |hunk| hunk.index)].line;
    Some(result)
}
