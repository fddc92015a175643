//! The flags that `check` and `accept` share: which puzzles, and where their snapshots are.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::Args;

use super::batch::Batch;
use super::exit::DEFAULT_ROOT;
use super::shell;
use crate::snapshot::Options;
use crate::text::program;

#[derive(Args)]
pub(super) struct Folders {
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

impl Folders {
    pub(super) fn options(&self) -> Options {
        let root = self.root.as_deref().unwrap_or(Path::new(DEFAULT_ROOT));
        let snapshots = self.snapshots.as_deref().unwrap_or(Path::new("snapshots"));
        Options {
            paths: self.paths.clone(),
            exclude: self.batch.exclude.clone(),
            ..Options::new(root, snapshots)
        }
    }

    /// The `accept` command for the same files.
    pub(super) fn accept_command(&self, prune: bool) -> String {
        let mut words = vec![program().to_owned(), "accept".to_owned()];
        if let Some(root) = &self.root {
            words.push(flag("root", root.as_ref()));
        }
        if let Some(snapshots) = &self.snapshots {
            words.push(flag("snapshots", snapshots.as_ref()));
        }
        for pattern in &self.batch.exclude {
            words.push(flag("exclude", pattern.as_ref()));
        }
        if prune {
            words.push("--prune".to_owned());
        }
        if self.paths.iter().any(|path| looks_like_flag(path.as_ref())) {
            words.push("--".to_owned());
        }
        for path in &self.paths {
            words.push(shell::word(path.as_ref()));
        }
        words.join(" ")
    }
}

fn flag(name: &str, value: &OsStr) -> String {
    let joint = if looks_like_flag(value) { '=' } else { ' ' };
    format!("--{name}{joint}{}", shell::word(value))
}

fn looks_like_flag(value: &OsStr) -> bool {
    value.as_encoded_bytes().starts_with(b"-")
}
