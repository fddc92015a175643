//! The cases that went wrong: a few of each sort in full, and the rest in short.

use std::collections::HashMap;

use super::list::LazyList;
use super::page::{Block, Column, Location, Message, Page, Role, Row, Table};
use super::transcript::transcript;
use super::wording;
use super::wording::ERROR;
use crate::report::{Entry, Games, Status, TestRun};
use crate::text::phrase::count;
use crate::text::printable::printable;

/// How many problems of one sort are told in full.
const IN_FULL: usize = 3;

const COLUMNS: [Column; 1] = [Column::new("Problem", Role::Text)];

/// What becomes of the problems that are not told in full.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OtherProblems {
    InRows,
    /// The table of cases has their rows.
    AreListed,
    /// A solution fails them for one cause, so one of them tells all.
    AreCounted,
}

/// A case's problem, and how many cases after it have the very same, as from a bad default.
#[derive(Clone, Copy)]
struct Problem<'a> {
    entry: Entry<'a>,
    repeats: usize,
}

impl<'a> Page<'a> {
    pub(super) fn add_problems(&mut self, entries: &[Entry<'a>], rest: OtherProblems) {
        let same_fault = |a: &Entry<'_>, b: &Entry<'_>| {
            a.case.diagnostic().is_some()
                && a.shares_file(b)
                && a.case.diagnostic() == b.case.diagnostic()
        };
        let (mut all, mut told, mut others) = (Vec::new(), Vec::new(), Vec::new());
        let mut counted = 0;
        let mut seen: HashMap<String, usize> = HashMap::new();
        for run in entries.chunk_by(same_fault).filter(|run| run[0].status().is_problem()) {
            let problem = Problem { entry: run[0], repeats: run.len() - 1 };
            let earlier = seen.entry(sort_of(problem.entry)).or_default();
            let is_counted =
                rest == OtherProblems::AreCounted && problem.entry.test_result.is_some();
            let in_full = if is_counted { 1 } else { IN_FULL };
            if *earlier < in_full {
                told.push(problem);
            } else if is_counted {
                counted += 1;
            } else {
                others.extend(run);
            }
            *earlier += 1;
            all.push(problem);
        }

        self.annotations.push(LazyList::ranked("problem", all, Problem::rank, Problem::message));
        self.add_messages(
            "Problems",
            LazyList::ranked("problem", told, Problem::rank, Problem::message).in_json(),
            false,
        );
        if counted > 0 {
            self.add_advice(
                format!("{} failed in the same way.", count(counted, "more case")),
                None,
            );
        }
        if others.is_empty() {
            return;
        }
        let more = format!("{} went wrong like these", count(others.len(), "more case"));
        if rest == OtherProblems::AreListed {
            return self.add_advice(format!("{more}."), None);
        }
        self.add_advice(format!("{more}:"), None);
        let row =
            |&entry: &Entry<'a>| Row::new(entry.status(), entry.into(), vec![headline(entry)]);
        let rows = LazyList::ranked("problem", others, wording::rank_of, row).in_json();
        self.add_table(Table {
            title: "",
            leading: ["Status", "Case"],
            columns: &COLUMNS,
            rows,
            is_ranked: false,
        });
    }
}

/// Returns a text that is the same for cases that fail alike: their message, without its numbers
/// and quotations.
fn sort_of(entry: Entry<'_>) -> String {
    match (entry.case.status(), entry.case.diagnostic(), entry.test_run()) {
        (Status::Invalid, Some(error), _) => {
            let ours = error.message().split('`').step_by(2);
            ours.flat_map(str::chars).filter(|c| c.is_lowercase()).collect()
        }
        (_, _, Some(test_run)) => test_run.verdict.words().to_owned(),
        _ => String::new(),
    }
}

fn headline(entry: Entry<'_>) -> String {
    match (entry.case.diagnostic(), entry.test_run()) {
        (Some(error), _) => printable(error.message()).into_owned(),
        (None, Some(TestRun { games: Some(Games { loss: Some(loss), .. }), .. })) => {
            printable(&loss.why).into_owned()
        }
        (None, Some(test_run)) if test_run.end.describe().is_none() => {
            let [expected, output] = wording::expected_and_output(test_run);
            format!(
                "printed {}, not {expected}",
                if output.is_empty() { "nothing" } else { &output }
            )
        }
        (None, Some(test_run)) => test_run.summary(),
        (None, None) => String::new(),
    }
}

/// Tells what is wrong with a case, if anything is.
pub(crate) fn message(entry: Entry<'_>) -> Option<Message<'_>> {
    entry.status().is_problem().then(|| Problem { entry, repeats: 0 }.message())
}

impl<'a> Problem<'a> {
    fn rank(&self) -> u8 {
        wording::rank_of(&self.entry)
    }

    fn message(&self) -> Message<'a> {
        let mut message = Message {
            label: ERROR,
            headline: headline(self.entry),
            location: self.entry.into(),
            blocks: Vec::new(),
        };
        if let Some(test_run) = self.entry.test_run() {
            message.headline = message.location.about(test_run.summary());
            message.blocks = transcript(test_run);
        } else if let Some(diagnostic) = self.entry.case.diagnostic() {
            let note = message.location.case_in_short().map(|case| match self.repeats {
                0 => format!("in {case}"),
                more => format!("in {case} and the {} after it", count(more, "case")),
            });
            let line = diagnostic.line().or(message.location.line);
            message.location = Location { line, column: diagnostic.column(), ..message.location };
            message.blocks.push(Block::Diagnostic {
                path: message.location.path,
                diagnostic,
                note,
            });
        }
        message
    }
}
