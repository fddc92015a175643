use std::mem::ManuallyDrop;

use clap::Args;

use super::batch::{self, Batch, Paths};
use super::console::Console;
use super::exit::{Exit, Fatal};
use super::reporting::Reporting;
use crate::registry::Registry;
use crate::render::Findings;
use crate::runner::Options;

/// Solve puzzle files and report the answers
#[derive(Args)]
pub(super) struct Run {
    #[command(flatten)]
    paths: Paths,

    /// Run only the cases of this kind
    #[arg(long = "type", value_name = "KIND")]
    kind: Option<String>,

    #[command(flatten)]
    reporting: Reporting,

    #[command(flatten)]
    batch: Batch,
}

impl Run {
    pub(super) fn execute(self, registry: &Registry, console: &Console) -> Result<Exit, Fatal> {
        let Self { paths, kind, reporting, batch } = self;
        reporting.outputs.check_paths(None)?;
        let options = Options {
            kind,
            explain: reporting.explain,
            needs: reporting.outputs.needs(),
            ..batch.options(&paths.paths)
        };
        batch.on_threads(|| {
            // The process is about to end, which frees a large report faster than dropping it.
            let report = ManuallyDrop::new(batch::solve(registry, &options)?);
            Ok(reporting.outputs.deliver(&Findings::of_run(&report), console))
        })
    }
}
