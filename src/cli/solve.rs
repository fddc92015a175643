use std::io;

use clap::Args;

use super::console::Console;
use super::exit::{Exit, Fatal};
use crate::diagnostic::Diagnostic;
use crate::files::{self, MAX_INPUT_BYTES};
use crate::puzzle::InputError;
use crate::registry::Registry;
use crate::report::render_diagnostic;

/// Answer one case from standard input, in the online judge's format
#[derive(Args)]
pub(super) struct Solve {
    /// The kind of puzzle
    kind: String,
}

impl Solve {
    pub(super) fn execute(self, registry: &Registry, console: &Console) -> Result<Exit, Fatal> {
        let kind = registry.find_judged(&self.kind)?;
        let reply = match files::read_to_end(io::stdin().lock(), 0, MAX_INPUT_BYTES) {
            Ok(bytes) => files::decode(&bytes).and_then(|text| kind.judge.reply(&text)),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                let message =
                    format!("the input is over the limit of {} MiB", MAX_INPUT_BYTES >> 20);
                Err(Diagnostic::unplaced(InputError::new(message).help("give one case at a time")))
            }
            Err(error) => return Err(Fatal::new(format!("cannot read standard input: {error}"))),
        };
        match reply {
            Ok(reply) => console.finish(format!("{}\n", reply.trim_end())),
            Err(error) => {
                console.warn(&render_diagnostic(&error, "<stdin>", None, console.stderr));
                Ok(Exit::Problems)
            }
        }
    }
}
