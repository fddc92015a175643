//! Comparing today's results with the stored snapshots.

use super::Options;
use super::base::Base;
use super::body::Body;
use super::changes::{self, OldSnapshot};
use super::expects::find_causes;
use super::layout::Layout;
use super::orphans::{Fate, Orphan};
use super::solved::{SolvedTree, solve_tree};
use super::stored::StoredSnapshot;
use crate::error::Error;
use crate::files::{Fingerprint, by_bytes};
use crate::registry::Registry;
use crate::report::{
    self, Change, ChangeKind, FileResult, Review, SnapshotResult, SnapshotStatus, UncheckedReason,
    UncheckedSnapshot,
};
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
    let layout = Layout::new(options)?;

    let Some(request) = &options.base else {
        return check_stored(registry, options, &layout, progress);
    };
    // This comes before the work, so that a wrong revision is told at once.
    let base = Base::open(request, &layout)?;
    let (review, listing) =
        rayon::join(|| check_stored(registry, options, &layout, progress), || base.list());
    let mut review = review?;
    review.base = Some(base.compare(&listing?, registry, options, &layout, &review)?);
    Ok(review)
}

/// Compares the results with the snapshots on the disk.
fn check_stored(
    registry: &Registry,
    options: &Options,
    layout: &Layout,
    progress: OnProgress<'_>,
) -> Result<Review, Error> {
    let SolvedTree { mut report, orphans } = solve_tree(registry, options, layout, progress)?;

    let compare = |file| Some(compare(registry, layout, file, options.base.is_some()));
    let mut snapshots = Vec::with_capacity(report.files.len() + orphans.len());
    let (mut outdated, mut unlocked) = (Vec::new(), Vec::new());
    for (file, compared) in
        report.files.iter().zip(map_with_progress(&report.files, progress, compare))
    {
        let Some(ComparedFile { result, old }) = compared else { continue };
        if result.status == SnapshotStatus::New || old.is_some() {
            unlocked.push(file);
        }
        outdated.extend(old);
        snapshots.push(result);
    }
    snapshots.extend(orphans.iter().filter_map(stale));
    let unchecked = orphans.iter().filter_map(unchecked).collect();
    snapshots.sort_by(|a, b| by_bytes(&a.puzzle, &b.puzzle));

    let stale = orphans.iter().filter_map(Orphan::stale_cases);
    let earlier: Vec<&OldSnapshot> = outdated.iter().map(Box::as_ref).chain(stale).collect();
    let unaccepted = changes::compare(&earlier, &unlocked, |comparison| {
        for (index, file) in unlocked.iter().enumerate() {
            if let Some(position) = report::position(&snapshots, &file.path) {
                snapshots[position].hunks = comparison.hunks(index);
            }
        }
        comparison.unaccepted_changes(&report)
    });
    mark_renames(&mut snapshots, &unaccepted);
    find_causes(&mut report, &unaccepted);
    Ok(Review { report, snapshots, unchecked, unaccepted, base: None })
}

struct ComparedFile {
    result: SnapshotResult,
    /// The stored snapshot, if it holds other results.
    old: Option<Box<OldSnapshot>>,
}

/// Compares one file with its snapshot. A file with an invalid case gives `None`.
fn compare(
    registry: &Registry,
    layout: &Layout,
    file: &FileResult,
    fingerprints: bool,
) -> Option<ComparedFile> {
    let new = Body::of(file)?;
    let snapshot = layout.snapshot_of(&file.path);
    let stored = StoredSnapshot::read(&snapshot, registry);
    let result = SnapshotResult::new(file.path.clone(), snapshot, stored.status(&new));
    let mut compared = ComparedFile { result, old: None };
    match stored {
        StoredSnapshot::Missing => {}
        StoredSnapshot::Unreadable(reason) => compared.result.reason = Some(reason),
        StoredSnapshot::Read { header, .. }
            if compared.result.status == SnapshotStatus::Matched =>
        {
            compared.result.fingerprint = fingerprints.then(|| {
                Box::new(Fingerprint::of(&[header.as_bytes(), new.text().as_bytes(), b"\n"]))
            });
        }
        StoredSnapshot::Read { header, body } => {
            compared.old = Some(Box::new(OldSnapshot::new(file.path.clone(), &header, body)))
        }
    }
    Some(compared)
}

fn stale(Orphan { puzzle, snapshot, fate }: &Orphan) -> Option<SnapshotResult> {
    let reason = match fate {
        Fate::OtherTool | Fate::Unchecked(_) | Fate::OtherRoot(_) => return None,
        Fate::Doubtful(doubt) => Some(doubt.clone()),
        Fate::Stale(_) => None,
    };
    let result = SnapshotResult::new(puzzle.clone(), snapshot.clone(), SnapshotStatus::Stale);
    Some(SnapshotResult { reason, ..result })
}

fn unchecked(orphan: &Orphan) -> Option<UncheckedSnapshot> {
    let reason = match orphan.fate {
        Fate::Unchecked(reason) => reason,
        Fate::OtherRoot(_) => UncheckedReason::OutsideRoot,
        Fate::OtherTool | Fate::Doubtful(_) | Fate::Stale(_) => return None,
    };
    Some(UncheckedSnapshot { snapshot: orphan.snapshot.clone(), reason })
}

fn mark_renames(snapshots: &mut [SnapshotResult], changes: &[Change]) {
    for change in changes {
        let (ChangeKind::Renamed, Some(old_puzzle)) = (change.kind, &change.old_puzzle) else {
            continue;
        };
        for (puzzle, twin) in [(old_puzzle, &change.puzzle), (&change.puzzle, old_puzzle)] {
            if let Some(index) = report::position(snapshots, puzzle) {
                snapshots[index].twin = Some(twin.clone());
            }
        }
    }
}
