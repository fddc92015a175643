//! The command `generate`.

use clap::Args;
use clap::builder::RangedU64ValueParser;

use crate::cli::console::Console;
use crate::cli::exit::{Exit, Fatal};
use crate::document::Assignment;
use crate::judge::{DEFAULT_COUNT, DEFAULT_SEED, generate};
use crate::registry::Registry;

/// Print a puzzle file of new cases
#[derive(Args)]
pub(in crate::cli) struct GenerateArgs {
    /// The kind of puzzle
    kind: String,

    /// How many cases
    #[arg(long, value_name = "N", default_value_t = DEFAULT_COUNT, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    count: usize,

    /// The same seed gives the same file on every machine
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,

    /// A key for a kind that makes cases to order, as in level=hard; repeatable
    #[arg(long = "set", value_name = "KEY=VALUE", num_args = 1..)]
    assignments: Vec<Assignment>,
}

impl GenerateArgs {
    pub(in crate::cli) fn execute(
        self,
        registry: &Registry,
        console: &Console,
    ) -> Result<Exit, Fatal> {
        console.finish(generate(
            registry.find(&self.kind)?,
            self.count,
            self.seed,
            &self.assignments,
        )?)
    }
}
