//! The command `completions`.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command};
use clap_complete::Shell;

use crate::cli::console::Console;
use crate::cli::exit::{Exit, Fatal};
use crate::registry::Registry;
use crate::text::program;

/// Print a script that makes a shell complete the arguments
#[derive(Args)]
pub(in crate::cli) struct CompletionsArgs {
    /// The shell to print it for
    shell: Shell,
}

impl CompletionsArgs {
    pub(in crate::cli) fn execute(
        self,
        cli: Command,
        registry: &Registry,
        console: &Console,
    ) -> Result<Exit, Fatal> {
        // Only the completions list the kinds. The parser takes any spelling, and leaves it to the
        // registry.
        let offer_kinds = |arg: Arg| match arg.get_id().as_str() {
            "kind" => arg.value_parser(PossibleValuesParser::new(registry.names())),
            _ => arg,
        };
        let mut cli = cli.mut_subcommands(|command| command.mut_args(offer_kinds));
        // The generator panics if a write fails, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut cli, program(), &mut script);
        console.finish(script)
    }
}
