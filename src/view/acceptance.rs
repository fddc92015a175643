//! What `accept` did.

use std::path::{Path, PathBuf};

use super::list::LazyList;
use super::page::{Column, Label, Location, Message, Page, Role, Row, Table, Tone, Total};
use super::problems::OtherProblems;
use super::{Level, Verbosity, wording};
use crate::report::{
    Acceptance, Action, Change, Correction, Entry, FileGroup, NextCommands, PuzzleFile, Update,
    group_changes, group_files,
};
use crate::text::phrase::count;
use crate::text::printable::printable;

const COLUMNS: [Column; 2] = [Column::new("Old", Role::Value), Column::new("New", Role::Value)];

impl<'a> Page<'a> {
    pub(super) fn add_acceptance(
        &mut self,
        acceptance: &'a Acceptance,
        entries: &[Entry<'a>],
        next_commands: &'a NextCommands,
        verbosity: Verbosity,
    ) {
        let is_quiet = verbosity.level == Level::Quiet;
        self.add_corrections(acceptance);
        let is_in_table =
            |change: &&Change| !acceptance.was_asked && (!is_quiet || change.kind.is_serious());
        let groups = group_changes(acceptance.changes.iter().filter(is_in_table));
        self.add_changes(&groups, verbosity);
        self.warn_of_solver(
            &groups,
            "The new answers are locked now, so find out which before you commit them.",
        );
        self.add_problems(entries, OtherProblems::InRows);

        let done =
            Vec::from_iter(acceptance.updates.iter().filter(|update| update.error.is_none()));
        self.list_updates(acceptance, &done, is_quiet);

        let is_stale = |update: &&Update| update.action == Action::Kept && update.reason.is_none();
        self.advise_on_expects(&acceptance.report, next_commands);
        if done.iter().any(is_stale) {
            self.add_advice("To delete the stale snapshots:", next_commands.accept.as_deref());
        }
        let refused = acceptance.report.files.iter().filter(|file| !file.is_success()).count();
        if refused > 0 {
            self.notes.push(
                format!("Not accepted: {} with a failed or invalid case.", count(refused, "file"))
                    .into(),
            );
        }
        if acceptance.declined > 0 {
            self.notes.push(
                format!(
                    "Not accepted: {} that you did not approve.",
                    count(acceptance.declined, "snapshot")
                )
                .into(),
            );
        }
        let times = |action| done.iter().filter(|update| update.action == action).count();
        let actions =
            [Action::Created, Action::Updated, Action::Deleted, Action::Kept, Action::Unchanged];
        self.totals.push(Total::new(
            count(done.len(), "snapshot"),
            actions.map(|action| (times(action), action)),
        ));
    }

    /// Lists what was deleted or kept, and what was written unless the table shows that.
    fn list_updates(&mut self, acceptance: &'a Acceptance, done: &[&'a Update], is_quiet: bool) {
        let touched = done.iter().copied().filter(|update| update.action != Action::Unchanged);
        let mut lines = Vec::new();
        for FileGroup { mut files, changes } in group_files(touched, &acceptance.changes) {
            if is_quiet || (!changes.is_empty() && !acceptance.was_asked) {
                files.retain(|update| update.is_stale() || update.reason.is_some());
            }
            files.sort_by_key(|update| update.action as u8);
            for alike in files.chunk_by(|a, b| (a.action, a.reason()) == (b.action, b.reason())) {
                let reason = alike[0].reason().unwrap_or_default();
                let mut message = line(alike[0].action.into(), &alike[0].snapshot, reason);
                message.headline = wording::and_others_like_it(message.headline, alike.len() - 1);
                lines.push(message);
            }
        }
        self.add_messages("Snapshots", LazyList::new("snapshot", lines, Message::clone), false);
    }

    fn add_corrections(&mut self, Acceptance { report, corrections, .. }: &'a Acceptance) {
        let row = |correction: &&'a Correction| {
            let file = &report.files[correction.file];
            let entry = Entry { file, case: &file.cases[correction.case], test_result: None };
            let answer = entry.case.answered().map(|answered| &answered.answer);
            let cells = wording::values_in_contrast(Some(&correction.old), answer).into();
            Row::new(Label { word: "expect", tone: Tone::Caution }, entry.into(), cells)
        };
        let rows = LazyList::new("expect", corrections.made.iter().collect(), row);
        self.add_table(Table {
            title: "Expects",
            leading: ["Rewrote", "Case"],
            columns: &COLUMNS,
            rows,
            is_ranked: false,
        });
        let message = |(path, reason): &&'a (PathBuf, String)| {
            line(Label { word: "left alone", tone: Tone::Caution }, path, reason)
        };
        self.add_messages(
            "Left alone",
            LazyList::new("file", corrections.left_alone.iter().collect(), message),
            false,
        );
    }
}

fn line<'a>(label: Label, path: &'a Path, text: &str) -> Message<'a> {
    Message {
        label,
        headline: printable(text).into_owned(),
        location: Location::file(path),
        blocks: Vec::new(),
    }
}
