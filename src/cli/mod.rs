//! The command line: the only code that prints or picks an exit code.

mod arguments;
mod bar;
mod batch;
mod commands;
mod console;
mod exit;
mod folders;
mod format;
mod interactive;
mod judging;
mod play;
mod project;
mod reporting;
mod signals;
mod wildcards;

use std::process::ExitCode;

use clap::{ColorChoice, CommandFactory, Parser, Subcommand};

use self::commands::{
    accept, check, completions, export, generate, grade, import, judge, kinds, run, solve,
};
use self::console::Console;
use crate::registry::Registry;
use crate::text::shell;
use crate::text::{program, set_program};

/// Solve TOML puzzle files, prove each answer, and lock the results in snapshots
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// When to use colour: auto, always or never
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        display_order = 100,
        hide_possible_values = true
    )]
    color: ColorChoice,
}

#[derive(Subcommand)]
enum Command {
    Run(run::RunArgs),
    Check(check::CheckArgs),
    Accept(accept::AcceptArgs),
    Solve(solve::SolveArgs),
    Generate(generate::GenerateArgs),
    Judge(judge::JudgeArgs),
    Grade(grade::GradeArgs),
    Export(export::ExportArgs),
    Import(import::ImportArgs),
    Kinds(kinds::KindsArgs),
    /// Print the JSON Schema of puzzle files, for editors
    Schema,
    Completions(completions::CompletionsArgs),
}

/// Runs the `puzzlebox` command on this process's arguments, with the kinds of a registry.
///
/// Messages and generated files call the program by the name of its executable.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     puzzlebox::cli::main(&puzzlebox::Registry::builtin())
/// }
/// ```
#[must_use]
pub fn main(registry: &Registry) -> ExitCode {
    main_with_version(registry, env!("CARGO_PKG_VERSION"))
}

/// Does as [`main`] does, with the version that `--version` prints, such as
/// `env!("CARGO_PKG_VERSION")`.
#[must_use]
pub fn main_with_version(registry: &Registry, version: &'static str) -> ExitCode {
    set_program(shell::started_as());
    let definition =
        || arguments::with_grouped_help(Cli::command().name(program()).version(version));
    let cli: Cli = match arguments::parse(definition) {
        Ok(cli) => cli,
        Err(usage) => return console::usage(&usage).into(),
    };
    let console = Console::new(cli.color);
    let exit = match cli.command {
        Command::Run(run) => run.execute(registry, &console),
        Command::Check(check) => check.execute(registry, &console),
        Command::Accept(accept) => accept.execute(registry, &console),
        Command::Solve(solve) => solve.execute(registry, &console),
        Command::Generate(generate) => generate.execute(registry, &console),
        Command::Judge(judge) => judge.execute(registry, &console),
        Command::Grade(grade) => grade.execute(registry, &console),
        Command::Export(export) => export.execute(registry, &console),
        Command::Import(import) => import.execute(registry, &console),
        Command::Kinds(kinds) => kinds.execute(registry, &console),
        Command::Schema => console.finish(format!("{:#}\n", registry.schema())),
        Command::Completions(completions) => completions.execute(definition(), registry, &console),
    };
    exit.unwrap_or_else(|fatal| console.fail(&fatal)).into()
}
