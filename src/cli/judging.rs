//! What `judge`, `grade` and `export` share.

use std::time::Duration;

use clap::Args;

use super::exit::Fatal;
use crate::registry::JudgedKind;
use crate::text::program;

#[derive(Args)]
pub(super) struct TimeLimit {
    /// How long a solution may take on one case
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub(super) time_limit: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(limit)) if !limit.is_zero() => Ok(limit),
        _ => Err("give a number of seconds above 0, such as 2 or 0.5"),
    }
}

pub(super) fn no_case_within_the_rules(kind: JudgedKind<'_>) -> Fatal {
    Fatal::new("no case is within the judge's rules and limits").help(format!(
        "`{} generate {}` prints some that are",
        program(),
        kind.name
    ))
}
