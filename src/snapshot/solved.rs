//! The first step of both `check` and `accept`.

use super::Options;
use super::layout::Layout;
use super::stale::stale;
use crate::error::Error;
use crate::files::walk::Excluded;
use crate::registry::Registry;
use crate::report::{Report, SnapshotResult};
use crate::runner::{self, progress::OnProgress};

/// The solved puzzles, and the snapshots that have none.
pub(super) struct SolvedTree {
    pub(super) layout: Layout,
    pub(super) report: Report,
    pub(super) stale: Vec<SnapshotResult>,
}

pub(super) fn solve_tree(
    registry: &Registry,
    options: &Options,
    progress: OnProgress<'_>,
) -> Result<SolvedTree, Error> {
    let paths = options.paths_or_root();
    let layout = Layout::new(&options.root, &options.snapshots, paths)?;
    let batch = runner::Options {
        exclude: options.exclude.clone(),
        explain: options.explain,
        ..runner::Options::new(paths)
    };
    let report = runner::run_with_progress(registry, &batch, progress)?;
    let stale = stale(&layout, &Excluded::new(&options.exclude)?, &report)?;
    Ok(SolvedTree { layout, report, stale })
}
