//! The flags of every command that solves a batch of files.

use std::path::PathBuf;

use clap::Args;
use rayon::ThreadPoolBuilder;

use super::bar;
use super::exit::{DEFAULT_ROOT, Exit, Fatal};
use crate::registry::Registry;
use crate::report::Report;
use crate::runner::{Options, run_with_progress};

#[derive(Args)]
pub(super) struct Batch {
    /// Leave out what this gitignore pattern matches, below each directory given; repeatable
    #[arg(long, value_name = "GLOB")]
    pub(super) exclude: Vec<String>,

    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
pub(super) struct Threads {
    /// How many threads to use [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Batch {
    pub(super) fn options(&self, paths: &[PathBuf]) -> Options {
        Options { exclude: self.exclude.clone(), ..Options::new(paths) }
    }

    pub(super) fn on_threads(
        &self,
        work: impl FnOnce() -> Result<Exit, Fatal> + Send,
    ) -> Result<Exit, Fatal> {
        self.threads.install(work)
    }
}

impl Threads {
    /// Does a command's work on as many threads as `--jobs` says.
    pub(super) fn install(
        &self,
        work: impl FnOnce() -> Result<Exit, Fatal> + Send,
    ) -> Result<Exit, Fatal> {
        let pool = ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from)).build();
        let pool = pool.map_err(|error| {
            Fatal::new(format!("cannot start threads: {error}")).help("lower `--jobs`")
        })?;
        pool.install(work)
    }
}

#[derive(Args)]
pub(super) struct Paths {
    /// Puzzle files, and directories to search for *.toml
    #[arg(value_name = "PATH", default_value = DEFAULT_ROOT)]
    pub(super) paths: Vec<PathBuf>,
}

pub(super) fn solve(registry: &Registry, options: &Options) -> Result<Report, Fatal> {
    Ok(bar::during("Solving", |progress| run_with_progress(registry, options, progress))?)
}
