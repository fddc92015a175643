//! Parsing the arguments so that a mistake in them is told safely, and in the chosen colour.

use std::env;
use std::ffi::OsString;

use clap::{ColorChoice, Command, FromArgMatches};

use crate::text::printable::printable;

/// The error is the help, the version, or a mistake.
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

/// clap needs this before it parses.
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
