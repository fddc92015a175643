use std::num::NonZeroUsize;

use clap::Args;

use super::console::Console;
use super::exit::{Exit, Fatal};
use crate::judge::generate;
use crate::registry::Registry;

/// Print a puzzle file of test cases: edge cases first, then random ones
#[derive(Args)]
pub(super) struct Generate {
    /// The kind of puzzle
    kind: String,

    /// How many cases
    #[arg(long, value_name = "N", default_value = "200")]
    count: NonZeroUsize,

    /// The same seed gives the same file on every machine
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

impl Generate {
    pub(super) fn execute(self, registry: &Registry, console: &Console) -> Result<Exit, Fatal> {
        console.finish(generate(registry.find_judged(&self.kind)?, self.count.get(), self.seed)?)
    }
}
