//! The command `accept`.

use clap::Args;

use crate::cli::bar;
use crate::cli::console::Console;
use crate::cli::exit::{Exit, Fatal};
use crate::cli::folders::FolderArgs;
use crate::cli::interactive::Person;
use crate::registry::Registry;
use crate::render::{Format, Output};
use crate::report::{Action, Findings, NextCommands, Update};
use crate::snapshot::{Accepting, Approval, Options};

/// Write the snapshots that are new or changed
#[derive(Args)]
pub(in crate::cli) struct AcceptArgs {
    #[command(flatten)]
    folders: FolderArgs,

    /// Also delete the snapshots whose puzzle file is gone
    #[arg(long)]
    prune: bool,

    /// First write the right answer over each wrong `expect`, in the puzzle files
    #[arg(long)]
    update_expect: bool,

    /// Show each change, and ask before writing it
    #[arg(short, long)]
    interactive: bool,

    /// Show only the problems, changed answers, deletions and the summary
    #[arg(short, long)]
    quiet: bool,
}

impl AcceptArgs {
    pub(in crate::cli) fn execute(
        self,
        registry: &Registry,
        console: &Console,
    ) -> Result<Exit, Fatal> {
        let options = Options {
            prune: self.prune,
            update_expect: self.update_expect,
            ..self.folders.options(None)?
        };
        self.folders.batch.on_threads(|| {
            let accepting =
                bar::during("Solving", |progress| Accepting::solve(registry, &options, progress))?;
            let mut failures = Vec::new();
            let acceptance = if self.interactive {
                let mut person = Person::at(console);
                let acceptance = accepting.write(Approval::asking(&mut person), &|_| {})?;
                failures.extend(person.failure);
                acceptance
            } else {
                bar::during("Writing", |progress| accepting.write(Approval::All, progress))?
            };
            let mut next_commands = NextCommands::default();
            if !self.update_expect {
                next_commands = self.folders.next_commands(self.prune);
            }
            next_commands.accept = self.folders.next_commands(true).accept;
            let output = Output {
                screen: console.screen(),
                quiet: self.quiet,
                ..Output::plain(Format::Text)
            };
            let printed = console
                .print(|out| output.write(Findings::Accept(&acceptance, &next_commands), out));

            failures.extend(acceptance.updates.iter().filter_map(failure));
            if let Err(fatal) = printed {
                failures.push(fatal);
            }
            Ok(console.conclude(acceptance.report.is_success(), &failures))
        })
    }
}

fn failure(update: &Update) -> Option<Fatal> {
    let verb = if update.action == Action::Deleted { "delete" } else { "write" };
    Some(Fatal::cannot(verb, &update.snapshot, update.error()?))
}
