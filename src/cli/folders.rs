//! The flags that `check` and `accept` share: which puzzles, and where their snapshots are.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::Args;

use super::batch::{self, Batch};
use super::exit::{DEFAULT_ROOT, Fatal};
use super::shell;
use crate::files::walk::Excluded;
use crate::registry::Registry;
use crate::report::{Report, SnapshotResult};
use crate::runner::Options;
use crate::snapshot::{self, Layout};

#[derive(Args)]
pub(super) struct Tree {
    /// Files and folders inside the root to narrow the work to
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The directory of puzzle files [default: puzzles]
    #[arg(long, value_name = "DIR", requires = "snapshots")]
    root: Option<PathBuf>,

    /// The directory of snapshots, required with --root [default: snapshots]
    #[arg(long, value_name = "DIR")]
    snapshots: Option<PathBuf>,

    #[command(flatten)]
    pub(super) batch: Batch,
}

/// The solved puzzles, and the snapshots that have none.
pub(super) struct Survey {
    pub(super) layout: Layout,
    pub(super) report: Report,
    pub(super) stale: Vec<SnapshotResult>,
}

impl Tree {
    pub(super) fn survey(&self, registry: &Registry, explain: bool) -> Result<Survey, Fatal> {
        let root = self.root.as_deref().unwrap_or(Path::new(DEFAULT_ROOT));
        let snapshots = self.snapshots.as_deref().unwrap_or(Path::new("snapshots"));
        let paths = if self.paths.is_empty() { &[root.to_owned()][..] } else { &self.paths };

        let layout = Layout::new(root, snapshots, paths)?;
        let report = batch::solve(registry, &Options { explain, ..self.batch.options(paths) })?;
        let stale = snapshot::stale(&layout, &Excluded::new(&self.batch.exclude)?, &report.files)?;
        Ok(Survey { layout, report, stale })
    }

    /// The `accept` command for the same files.
    pub(super) fn accept_command(&self, prune: bool) -> String {
        let is_like_flag = |value: &OsStr| value.as_encoded_bytes().starts_with(b"-");
        let flag = |name: &str, value: &OsStr| {
            format!("--{name}{}{}", if is_like_flag(value) { '=' } else { ' ' }, shell::word(value))
        };
        let paths = || self.paths.iter().map(|path| path.as_os_str());

        let mut words = vec![shell::program(), "accept".to_owned()];
        words.extend(self.root.iter().map(|root| flag("root", root.as_ref())));
        words.extend(self.snapshots.iter().map(|snapshots| flag("snapshots", snapshots.as_ref())));
        words.extend(self.batch.exclude.iter().map(|pattern| flag("exclude", pattern.as_ref())));
        words.extend(prune.then(|| "--prune".to_owned()));
        words.extend(paths().any(is_like_flag).then(|| "--".to_owned()));
        words.extend(paths().map(shell::word));
        words.join(" ")
    }
}
