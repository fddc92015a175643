//! From what a command found to one [`Page`], which every format for people draws.

// A new format, command or sort of change must not slip through a `_` arm.
#![warn(clippy::wildcard_enum_match_arm)]

mod acceptance;
mod advice;
mod base;
mod cases;
mod change;
mod changes;
mod grade;
mod inputs;
mod judge;
mod list;
mod page;
mod problems;
mod proposal;
mod review;
mod snapshots;
mod transcript;
mod verbosity;
pub(crate) mod wording;
pub(crate) mod worksheet;

pub(crate) use self::grade::message as solution_message;
pub(crate) use self::judge::{counterexample, left_out};
pub(crate) use self::list::{LazyList, Turn};
pub(crate) use self::page::*;
pub(crate) use self::problems::message as case_message;
pub(crate) use self::proposal::{Prompt, prompt};
pub(crate) use self::review::changes_alone;
#[cfg(feature = "insta")]
pub(crate) use self::review::failed_test;
pub(crate) use self::snapshots::message as snapshot_message;
use self::verbosity::ListCases;
pub(crate) use self::verbosity::{Level, Verbosity};
use crate::report::Findings;

impl<'a> Page<'a> {
    pub(crate) fn of(findings: Findings<'a>, verbosity: Verbosity) -> Self {
        let (outcome, tone) = if findings.is_success() {
            ("nothing wrong", Tone::Good)
        } else {
            ("problems found", Tone::Bad)
        };
        let mut page = Self { outcome: outcome.to_owned(), tone, ..Self::default() };
        let entries = findings.entries();
        match findings {
            Findings::Run(_) => {
                page.add_cases(entries, verbosity, ListCases::Always, &Default::default())
            }
            Findings::Check(review, next_commands) => {
                page.add_review(review, entries, next_commands, verbosity)
            }
            Findings::Accept(acceptance, next_commands) => {
                page.add_acceptance(acceptance, &entries, next_commands, verbosity)
            }
            Findings::Judge(judge_report) => {
                page.add_judge_report(judge_report, entries, verbosity)
            }
            Findings::Grade(grade_report) => page.add_grade_report(grade_report, verbosity),
        }
        page
    }
}
