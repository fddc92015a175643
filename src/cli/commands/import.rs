//! The command `import`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::console::{Console, STANDARD_INPUT};
use crate::cli::exit::{Exit, Fatal};
use crate::cli::judging::read_piped_case;
use crate::cli::wildcards;
use crate::files::discover::discover_where;
use crate::files::exclude::Exclusions;
use crate::files::has_extension;
use crate::judge;
use crate::registry::Registry;
use crate::render::message;
use crate::text::printable::printable_path;
use crate::text::shown;

/// Print a puzzle file made from a judge's *.in and *.out files
#[derive(Args)]
pub(in crate::cli) struct ImportArgs {
    /// The kind of puzzle
    kind: String,

    /// Input files, and directories to search for *.in (- is standard input)
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

impl ImportArgs {
    pub(in crate::cli) fn execute(
        self,
        registry: &Registry,
        console: &Console,
    ) -> Result<Exit, Fatal> {
        let kind = registry.find_judged(&self.kind)?;
        let (dashes, paths): (Vec<_>, Vec<_>) =
            self.paths.into_iter().partition(|path| path.as_os_str() == STANDARD_INPUT);
        let mut piped = None;
        if !dashes.is_empty() {
            let Some(case) = read_piped_case(kind, console)? else { return Ok(Exit::Problems) };
            piped = Some(case);
        }
        let mut inputs =
            discover_where(&wildcards::expand(&paths), &Exclusions::new(&[])?, |file| {
                has_extension(file, "in")
            })?;
        // A shell's `samples/*` names the outputs too.
        inputs
            .retain(|file| !has_extension(&file.path, "out") && !has_extension(&file.path, "ans"));
        if inputs.is_empty() && piped.is_none() {
            return Err(Fatal::new("no input found").help("input files end in `.in`"));
        }
        match judge::import(kind, piped.as_ref(), &inputs) {
            Ok(imported) => {
                for input in &imported.unanswered {
                    let input = printable_path(&shown(input)).into_owned();
                    console.warn(&format!("warning: {input} has no .out or .ans file beside it, so its case has no `expect`\n"));
                }
                console.finish(imported.text)
            }
            Err(faults) => {
                for fault in faults {
                    console.warn(&message::diagnostic(
                        &fault.diagnostic,
                        &printable_path(&shown(&fault.path)),
                        None,
                        console.stderr,
                    ));
                }
                Ok(Exit::Problems)
            }
        }
    }
}
