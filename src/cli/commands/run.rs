//! The command `run`.

use clap::Args;

use crate::cli::batch::{BatchArgs, PathArgs};
use crate::cli::console::{Console, STANDARD_INPUT};
use crate::cli::exit::{Exit, Fatal};
use crate::cli::format::FormatName;
use crate::cli::reporting::ReportArgs;
use crate::registry::Registry;
use crate::report::Findings;
use crate::runner::{InMemory, Options};

/// Solve puzzle files and report the answers (- is standard input)
#[derive(Args)]
#[command(mut_arg("format", |format| format.value_parser(clap::value_parser!(FormatName))))]
pub(in crate::cli) struct RunArgs {
    #[command(flatten)]
    paths: PathArgs,

    /// Run only the cases of this kind
    #[arg(long = "type", value_name = "KIND")]
    kind: Option<String>,

    #[command(flatten)]
    reporting: ReportArgs,

    #[command(flatten)]
    batch: BatchArgs,
}

impl RunArgs {
    pub(in crate::cli) fn execute(
        self,
        registry: &Registry,
        console: &Console,
    ) -> Result<Exit, Fatal> {
        let Self { mut paths, kind, reporting, batch } = self;
        reporting.outputs.check_paths(None)?;
        let mut job = Options { kind, needs: reporting.needs(), ..batch.job() };
        if paths.paths.iter().any(|path| path.as_os_str() == STANDARD_INPUT) {
            paths.paths.retain(|path| path.as_os_str() != STANDARD_INPUT);
            job.in_memory =
                Some(InMemory { name: STANDARD_INPUT.into(), bytes: console.read_input()? });
        }
        batch.on_threads(|| {
            let report = paths.solve(registry, job)?;
            let exit = reporting.deliver(Findings::Run(&report), console);
            // The process is about to end, which frees a large report faster than dropping it.
            std::mem::forget(report);
            Ok(exit)
        })
    }
}
