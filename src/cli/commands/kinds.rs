//! The command `kinds`.

use clap::Args;

use crate::cli::console::Console;
use crate::cli::exit::{Exit, Fatal};
use crate::registry::{Problem, Registry};
use crate::render::palette::STRONG;

/// List the kinds of puzzle, or print an example file of one
#[derive(Args)]
pub(in crate::cli) struct KindsArgs {
    /// The kind to print a commented example of
    kind: Option<String>,
}

impl KindsArgs {
    pub(in crate::cli) fn execute(
        self,
        registry: &Registry,
        console: &Console,
    ) -> Result<Exit, Fatal> {
        if let Some(name) = &self.kind {
            return console.finish(registry.find(name)?.example);
        }
        let width = registry.names().map(str::len).max().unwrap_or(0);
        let lines = registry.kinds().iter().map(|kind| {
            let name = console.stdout.paint(STRONG, format_args!("{:width$}", kind.name));
            let mut lines = format!("{name}  {}\n", kind.summary);
            if !kind.problems.is_empty() {
                lines += &format!(
                    "{:width$}  ({})\n",
                    "",
                    Vec::from_iter(kind.problems.iter().map(Problem::to_string)).join(", ")
                );
            }
            lines
        });
        console.finish(lines.collect::<String>())
    }
}
