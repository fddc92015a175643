//! The first step of both `check` and `accept`: search both trees, and solve the puzzles.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::Options;
use super::layout::{Layout, joined};
use super::orphans::{Examiner, Orphan};
use crate::error::Error;
use crate::files::discover::{discover, puzzle_walk, shorten, sort_by_path};
use crate::files::exclude::Exclusions;
use crate::files::walk::{FoundFile, Hidden, Walk};
use crate::files::{by_bytes, has_extension, is_hidden_below, link_between};
use crate::registry::{Needs, Registry};
use crate::report::{Report, UncheckedReason};
use crate::runner;
use crate::runner::progress::OnProgress;

/// The results of a root's puzzles, and the snapshots that belong to none of them.
pub(super) struct SolvedTree {
    pub(super) report: Report,
    /// Sorted by the snapshot's path.
    pub(super) orphans: Vec<Orphan>,
}

/// A snapshot whose puzzle the search did not find.
struct UnpairedSnapshot<'a> {
    /// The path that was given, under which the puzzle would lie.
    given: &'a Path,
    puzzle: PathBuf,
    snapshot: PathBuf,
    is_excluded: bool,
}

impl UnpairedSnapshot<'_> {
    /// A puzzle that has a snapshot is checked even if the search passes over it: a hidden file, or
    /// one behind a link to a folder that was searched under its own name.
    fn is_checked_anyway(&self) -> bool {
        !self.is_excluded && self.puzzle.is_file()
    }

    fn left_out(&self) -> Option<UncheckedReason> {
        if is_hidden_below(self.given, &self.puzzle) {
            Some(UncheckedReason::Hidden)
        } else {
            self.is_excluded.then_some(UncheckedReason::Excluded)
        }
    }
}

pub(super) fn solve_tree(
    registry: &Registry,
    options: &Options,
    layout: &Layout,
    progress: OnProgress<'_>,
) -> Result<SolvedTree, Error> {
    let mut present = options.paths_or_root().to_vec();
    present.retain(|path| path.exists());
    let mut found = discover(&present, &layout.excluded)?;
    let (locked, unpaired): (Vec<_>, Vec<_>) = unpaired_snapshots(layout, &found)?
        .into_iter()
        .partition(UnpairedSnapshot::is_checked_anyway);
    add_locked_puzzles(&mut found, &locked, layout);
    if let Some(current) = &layout.current {
        shorten(&mut found, current);
    }

    let batch = runner::Options {
        explain: options.explain,
        fingerprints: options.base.is_some() || options.update_expect,
        needs: options.needs.and(Needs::DETAIL),
        context: options.context.clone(),
        ..runner::Options::new(&present)
    };
    let report = runner::run_found(registry, &batch, found, progress)?;
    if report.files.is_empty() && present.len() == options.paths_or_root().len() {
        return Err(Error::NoCases);
    }
    Ok(SolvedTree { report, orphans: orphans(registry, layout, unpaired) })
}

/// Returns the orphans of a tree, without solving it.
pub(super) fn all_orphans(registry: &Registry, layout: &Layout) -> Result<Vec<Orphan>, Error> {
    let mut unpaired = unpaired_snapshots(layout, &[])?;
    unpaired.retain(|one| !one.is_checked_anyway());
    Ok(orphans(registry, layout, unpaired))
}

fn orphans(
    registry: &Registry,
    layout: &Layout,
    unpaired: Vec<UnpairedSnapshot<'_>>,
) -> Vec<Orphan> {
    let examiner = Examiner::new(registry, layout);
    let examine = |one: UnpairedSnapshot<'_>| {
        let left_out = one.left_out();
        let puzzle = layout.spelt(one.puzzle);
        let fate = examiner.fate(&puzzle, &one.snapshot, left_out)?;
        Some(Orphan { puzzle, snapshot: one.snapshot, fate })
    };
    unpaired.into_par_iter().filter_map(examine).collect()
}

fn unpaired_snapshots<'a>(
    layout: &'a Layout,
    found: &[FoundFile],
) -> Result<Vec<UnpairedSnapshot<'a>>, Error> {
    let is_found =
        |puzzle: &Path| found.binary_search_by(|file| by_bytes(&file.path, puzzle)).is_ok();
    let nothing = Exclusions::new(&[])?;
    let mut unpaired = Vec::new();
    for (given, scope) in &layout.scopes {
        let top = joined(&layout.snapshots, scope);
        if !top.is_dir() {
            let snapshot = top.with_added_extension("snap");
            if !given.exists() && snapshot.exists() {
                unpaired.push(UnpairedSnapshot {
                    given,
                    puzzle: given.clone(),
                    snapshot,
                    is_excluded: false,
                });
            }
            continue;
        }

        let excluded = layout.excluded.at(given, scope);
        let walk =
            Walk { excluded: nothing.below(&top), hidden: Hidden::Include, wanted: is_snapshot };
        let if_unpaired = |FoundFile { path: snapshot, error }| {
            let mirrored = given.join(snapshot.strip_prefix(&top).ok()?);
            let Some(error) = error else {
                let puzzle = mirrored.with_extension("");
                if is_found(&puzzle) {
                    return None;
                }
                let is_excluded = excluded.covers(&puzzle);
                return Some(Ok(UnpairedSnapshot { given, puzzle, snapshot, is_excluded }));
            };
            if error.kind() == ErrorKind::NotFound {
                return None;
            }
            // A folder that is left out anyway need not be readable, and stands for all in it.
            let is_excluded = excluded.covers(&mirrored) || excluded.matches(&mirrored, true);
            let folder = UnpairedSnapshot { given, puzzle: mirrored, snapshot, is_excluded };
            Some(match folder.left_out() {
                Some(_) => Ok(folder),
                None => Err(Error::read(&folder.snapshot, error)),
            })
        };
        let below: Result<Vec<_>, _> =
            walk.search(&top).into_par_iter().filter_map(if_unpaired).collect();
        unpaired.extend(below?);
    }

    // Paths that overlap find a snapshot twice.
    unpaired.sort_unstable_by(|a, b| {
        let by_snapshot = by_bytes(&a.snapshot, &b.snapshot);
        by_snapshot.then(a.is_excluded.cmp(&b.is_excluded)).then(by_bytes(&a.puzzle, &b.puzzle))
    });
    unpaired.dedup_by(|a, b| a.snapshot == b.snapshot);
    Ok(unpaired)
}

/// Adds the `locked` puzzles. If one is behind a link, the files beside it are added too.
fn add_locked_puzzles(
    found: &mut Vec<FoundFile>,
    locked: &[UnpairedSnapshot<'_>],
    layout: &Layout,
) {
    if locked.is_empty() {
        return;
    }
    let mut links = HashSet::new();
    for UnpairedSnapshot { given, puzzle, .. } in locked {
        found.push(FoundFile { path: puzzle.clone(), error: None });
        if let Some(link) = link_between(given, puzzle)
            && !is_hidden_below(given, link)
            && links.insert(link)
        {
            found.extend(puzzle_walk(layout.excluded.below(given)).search(link));
        }
    }
    sort_by_path(found);
    found.dedup_by(|a, b| a.path == b.path);
}

/// Returns whether a file's name ends in `.toml.snap`.
pub(super) fn is_snapshot(file: &Path) -> bool {
    has_extension(file, "snap")
        && file.file_stem().is_some_and(|stem| has_extension(stem.as_ref(), "toml"))
}
