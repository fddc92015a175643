//! What the commands share that work in a judge's format.

use std::time::Duration;

use clap::Args;

use super::console::Console;
use super::exit::Fatal;
use crate::diagnostic::Diagnostic;
use crate::files::{self, MAX_INPUT_BYTES};
use crate::judge::{GameLimit, TestLimits};
use crate::puzzle::InputError;
use crate::registry::JudgedKind;
use crate::render::message;
use crate::report::TestCase;
use crate::text::program;

#[derive(Args)]
pub(super) struct LimitArgs {
    /// How long a solution may take on one case, or on one game
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,

    /// For a solution that plays: the most games on one case, or `all` [default: 40, or up to 500 after a close game]
    #[arg(long, value_name = "N", value_parser = games)]
    games: Option<usize>,
}

impl LimitArgs {
    pub(super) fn limits(&self) -> TestLimits {
        TestLimits {
            time: self.time_limit,
            games: self.games.map_or(GameLimit::Usual, GameLimit::AtMost),
        }
    }
}

fn games(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(games @ 1..) => Ok(games),
        _ if text.eq_ignore_ascii_case("all") => Ok(usize::MAX),
        _ => Err("give a number above 0, or `all`"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(limit)) if !limit.is_zero() => Ok(limit),
        _ => Err("give a number of seconds above 0, such as 2 or 0.5"),
    }
}

pub(super) fn no_case_within_the_rules(kind: &str) -> Fatal {
    Fatal::new("no case is within the judge's rules and limits").help(format!(
        "`{} generate {}` prints some that are",
        program(),
        kind
    ))
}

/// Reads one case from standard input. If that is not valid, it says why and gives `None`.
pub(super) fn read_piped_case(
    kind: JudgedKind<'_>,
    console: &Console,
) -> Result<Option<TestCase>, Fatal> {
    let bytes = console.read_input()?;
    let case = if bytes.len() as u64 > MAX_INPUT_BYTES {
        let message = format!("the input is over the limit of {} MiB", MAX_INPUT_BYTES >> 20);
        Err(Diagnostic::unlocated(InputError::new(message).help("give one case at a time")))
    } else {
        files::decode(&bytes).and_then(|text| kind.judge.read_test_case(&text))
    };
    if let Err(error) = &case {
        console.warn(&message::diagnostic(error, "<stdin>", None, console.stderr));
    }
    Ok(case.ok())
}
