//! The table of cases, and their totals.

use std::collections::HashSet;
use std::path::Path;

use super::list::LazyList;
use super::page::{Block, Column, Keep, Page, Role, Row, Table, Total};
use super::problems::OtherProblems;
use super::{ListCases, Verbosity, problems, wording};
use crate::report::{AnsweredCase, Entry, Status};
use crate::text::phrase::count;
use crate::value::to_toml;

const COLUMNS: [Column; 3] = [
    Column::new("Kind", Role::Aside),
    Column::new("Answer", Role::Value),
    Column::new("Note", Role::Text),
];

impl<'a> Page<'a> {
    /// Adds the cases of a report. The `changed` files matter more than others.
    pub(super) fn add_cases(
        &mut self,
        mut entries: Vec<Entry<'a>>,
        verbosity: Verbosity,
        list_cases: ListCases,
        changed: &HashSet<&Path>,
    ) {
        self.totals.push(total(&entries));
        self.add_problems(
            &entries,
            if verbosity.lists_all_cases(list_cases) {
                OtherProblems::AreListed
            } else {
                OtherProblems::InRows
            },
        );
        let working_helps = |entry: &Entry<'_>| matches!(entry.case.answered(), Some(AnsweredCase { mismatch: Some(wrong), .. }) if wrong.working_helps);
        if !verbosity.shows_working() && entries.iter().any(working_helps) {
            self.add_advice(wording::to_see_the_working(), None);
        }
        if verbosity.has_details() && !changed.is_empty() {
            entries.sort_by_cached_key(|entry| !changed.contains(entry.file.path()));
        }
        self.add_case_table(entries, verbosity, list_cases, &COLUMNS, |entry| {
            let answer = wording::value(entry.case.answered().map(|answered| &answered.answer));
            vec![entry.case.kind.unwrap_or_default().to_owned(), answer, note(entry)]
        });
    }

    pub(super) fn add_case_table(
        &mut self,
        mut entries: Vec<Entry<'a>>,
        verbosity: Verbosity,
        list_cases: ListCases,
        columns: &'static [Column],
        cells: fn(Entry<'a>) -> Vec<String>,
    ) {
        if verbosity.has_details() {
            // Such a page may have room for only some.
            entries.sort_by_cached_key(|entry| !entry.status().is_problem());
        } else if !verbosity.lists_all_cases(list_cases) {
            // A row is then only there to head the working of a failed case.
            entries.retain(|entry| {
                verbosity.explains
                    && entry.case.status() == Status::Failed
                    && !entry.case.working().is_empty()
            });
        }
        let row = move |&entry: &Entry<'a>| {
            let mut row = Row::new(entry.status(), entry.into(), cells(entry));
            if verbosity.has_details() {
                row.details = details(entry);
            } else if verbosity.explains {
                row.working = entry.case.working();
            }
            row
        };
        let rows = LazyList::ranked("case", entries, wording::rank_of, row).in_json();
        self.case_table = (rows.len() > 0).then_some(Table {
            title: "Cases",
            leading: ["Status", "Case"],
            columns,
            rows,
            is_ranked: false,
        });
    }
}

pub(super) fn total(entries: &[Entry<'_>]) -> Total {
    let summary = Entry::summary(entries);
    let parts = [
        (summary.passed, Status::Passed),
        (summary.solved, Status::Solved),
        (summary.failed, Status::Failed),
        (summary.invalid, Status::Invalid),
        (summary.skipped, Status::Skipped),
    ];
    Total::new(
        format!("{} in {}", count(summary.cases, "case"), count(summary.files, "file")),
        parts,
    )
}

/// Returns why a case did not simply pass, or else its kind's remark.
pub(super) fn note(entry: Entry<'_>) -> String {
    match &entry.case.outcome {
        Err(error) => wording::brief(error.message()),
        Ok(AnsweredCase { mismatch: Some(_), expect, .. }) => {
            format!("expected {}", wording::value(expect.as_ref()))
        }
        Ok(AnsweredCase { remark, .. }) => wording::brief(remark.as_deref().unwrap_or_default()),
    }
}

fn details(entry: Entry<'_>) -> Vec<Block<'_>> {
    let text = |title, text: String| Block::Text { title, text: text.into(), keep: Keep::All };
    let mut blocks = problems::message(entry).map(|message| message.blocks).unwrap_or_default();
    if let Some(description) = &entry.case.description {
        blocks.push(text("description", description.to_string()));
    }
    if let Some(AnsweredCase { input, expect, .. }) = entry.case.answered() {
        let mut keys = String::new();
        to_toml::case_keys(&mut keys, input, expect.as_ref());
        blocks.push(text(
            "inputs",
            if keys.is_empty() { "# all at their defaults".to_owned() } else { keys },
        ));
    }
    match (entry.case.working(), entry.case.detail()) {
        ([], Some(detail)) => blocks.push(text("proof", to_toml::inline(detail))),
        ([], None) => {}
        (working, _) => blocks.push(Block::Working(working)),
    }
    blocks
}
