//! What the parser of the arguments prints: the help, and mistakes.

use std::env;
use std::ffi::OsString;

use clap::builder::StyledStr;
use clap::{ColorChoice, Command, FromArgMatches};

use crate::text::printable::printable;

/// Parses the command line. The error is the help, the version, or a mistake.
pub(super) fn parse<T: FromArgMatches>(definition: impl Fn() -> Command) -> Result<T, clap::Error> {
    let arguments: Vec<OsString> = env::args_os().collect();
    let definition = || definition().color(colour_choice(&arguments));
    match definition().try_get_matches_from(&arguments) {
        Ok(matches) => T::from_arg_matches(&matches),
        Err(error) => {
            // clap repeats a wrong argument as it is, with any newline or terminal code in it.
            let escaped =
                arguments.iter().map(|word| printable(&word.to_string_lossy()).into_owned());
            Err(definition().try_get_matches_from(escaped).err().unwrap_or(error))
        }
    }
}

/// Finds the value of `--color`, which clap needs before it parses.
fn colour_choice(arguments: &[OsString]) -> ColorChoice {
    let mut words =
        arguments.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    while let Some(word) = words.next() {
        let value = if word == "--color" { words.next() } else { word.strip_prefix("--color=") };
        if let Some(Ok(choice)) = value.map(str::parse) {
            return choice;
        }
    }
    ColorChoice::Auto
}

const GROUPS: [(&str, &[&str]); 4] = [
    ("Solve puzzles and lock their answers", &["run", "check", "accept"]),
    ("Test other people's solutions", &["grade", "judge"]),
    ("Make cases, and trade them with other tools", &["generate", "solve", "export", "import"]),
    ("Get help", &["kinds", "schema", "completions"]),
];

const EXIT_CODES: &str = "  0  nothing is wrong
  1  a case, a snapshot or a solution is not as it should be
  2  the job could not be done";

/// Gives `--help` its first page. clap would list all commands under one heading.
pub(super) fn with_grouped_help(cli: Command) -> Command {
    let (header, literal) = (*cli.get_styles().get_header(), *cli.get_styles().get_literal());
    let mut page = "{about}\n\n{usage-heading} {usage}\n".to_owned();
    for (title, names) in GROUPS {
        page += &format!("\n{header}{title}:{header:#}\n");
        for command in names.iter().filter_map(|name| cli.find_subcommand(name)) {
            let (name, about) =
                (command.get_name(), command.get_about().cloned().unwrap_or_default());
            page += &format!("  {literal}{name:11}{literal:#}  {about}\n");
        }
    }
    page += &format!(
        "\n{header}Options:{header:#}\n{{options}}\n\n{header}Exit codes:{header:#}\n{EXIT_CODES}"
    );
    cli.help_template(StyledStr::from(page))
}
