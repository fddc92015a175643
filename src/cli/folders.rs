//! The flags that `check` and `accept` share: which puzzles, and where their snapshots are.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::Args;

use super::batch::BatchArgs;
use super::exit::Fatal;
use super::project::{self, Share};
use crate::project::Project;
use crate::report::NextCommands;
use crate::snapshot::{BaseRequest, Options};
use crate::text::{program, shell, shown};

#[derive(Args)]
pub(super) struct FolderArgs {
    /// Files and folders inside the root to narrow the work to
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The directory of puzzle files [default: puzzles]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,

    /// The directory of snapshots, required with --root [default: snapshots]
    #[arg(long, value_name = "DIR")]
    snapshots: Option<PathBuf>,

    #[command(flatten)]
    pub(super) batch: BatchArgs,
}

impl FolderArgs {
    /// Returns what to check or accept. `base` is the revision that `check` was given.
    pub(super) fn options(&self, base: Option<&str>) -> Result<Options, Fatal> {
        let Share { project, paths } = self.share()?;
        if self.root.is_some() && self.snapshots.is_none() && !project.settings.names_snapshots() {
            return Err(Fatal::new("`--root` needs `--snapshots`").help(
                "name the snapshots of that root, so that two roots never share them by accident",
            ));
        }
        let root = self.root.as_ref().unwrap_or(&project.root);
        Ok(Options {
            paths: paths.into_iter().map(|typed| typed.path).collect(),
            base: base.map(|revision| BaseRequest {
                revision: revision.to_owned(),
                project: project.folder.clone(),
                root_flag: self.root.clone(),
                snapshots_flag: self.snapshots.clone(),
            }),
            exclude: self.batch.exclude.clone(),
            context: project::context(
                &project,
                root,
                self.root.is_some() || !self.paths.is_empty(),
            ),
            ..Options::new(root, self.snapshots.as_ref().unwrap_or(&project.snapshots))
        })
    }

    /// Returns the one project that the paths are in.
    fn share(&self) -> Result<Share, Fatal> {
        let mut shares = project::shares(&self.paths)?;
        if self.root.is_some() {
            // The flags say where the puzzles are, so the paths do not.
            let paths = shares.into_iter().flat_map(|share| share.paths).collect();
            return Ok(Share { project: Project::find(Path::new(""))?, paths });
        }
        if let [one, other, ..] = &shares[..] {
            let [one, other] = [one, other].map(|share| shown(&share.paths[0].path));
            return Err(Fatal::new(format!("{one} and {other} are not in the same project"))
                .help("give the paths of one project at a time"));
        }
        Ok(shares.remove(0))
    }

    /// Returns the commands that would accept the same files, with `--prune` if `prunes`.
    pub(super) fn next_commands(&self, prunes: bool) -> NextCommands {
        let prune: &[&str] = if prunes { &["--prune"] } else { &[] };
        let with = |flags: &[&str]| Some(self.accept_command(&[prune, flags].concat()));
        NextCommands {
            accept: with(&[]),
            update_expect: with(&["--update-expect"]),
            update_some_expects: with(&["--update-expect", "--interactive"]),
        }
    }

    fn accept_command(&self, flags: &[&str]) -> String {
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
        words.extend(flags.iter().map(|&flag| flag.to_owned()));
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
