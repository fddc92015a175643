//! What `check` found.

use std::collections::HashSet;
use std::path::Path;

use super::list::LazyList;
use super::page::{Message, Page, Tone};
use super::wording::name_files;
use super::{Level, ListCases, Verbosity, change, changes};
use crate::report::{
    ChangeGroup, ChangeKind, Entry, Hunk, NextCommands, NoteKind, Report, Review, group_changes,
};
use crate::text::phrase::{count, list};

/// This many rows fill a screen, and hide what is below them.
const LONG_TABLE: usize = 15;

impl<'a> Page<'a> {
    pub(super) fn add_review(
        &mut self,
        review: &'a Review,
        entries: Vec<Entry<'a>>,
        next_commands: &'a NextCommands,
        verbosity: Verbosity,
    ) {
        self.set_outcome(review);
        let groups = group_changes(review.changes());
        self.add_changes(&groups, verbosity);
        self.warn_of_solver(&groups, "Find out which before you accept it.");
        if review.changes().len() > LONG_TABLE && !review.report.is_success() {
            let files = review.report.files.iter().filter(|file| !file.is_success());
            self.notes.push(
                name_files("Problems in ", files.map(|file| file.path()).collect()).words("."),
            );
        }
        let changed: HashSet<&Path> =
            review.changes().iter().map(|change| change.puzzle.as_path()).collect();
        self.add_cases(entries, verbosity, ListCases::WithExplain, &changed);
        self.list_shared_rows(&groups, verbosity);
        self.add_diffs(review, &groups, verbosity);
        self.add_snapshots(review, verbosity);
        if !self.advise_on_expects(&review.report, next_commands)
            && let Some(command) = &next_commands.accept
        {
            self.offer_accepting(&review.report, command);
        }
        if let Some(base) = &review.base {
            self.add_account(base);
            self.annotate_base(base, &groups);
        }
    }

    /// A green check does not hide an answer that changed.
    fn set_outcome(&mut self, review: &Review) {
        let changes = review.changes();
        let cases = |kinds: &[ChangeKind]| {
            changes.iter().filter(|change| kinds.contains(&change.kind)).count()
        };
        let mut parts = Vec::new();
        for (times, noun, verb) in [
            (cases(&[ChangeKind::Solver, ChangeKind::Answer]), "answer", "changed"),
            (cases(&[ChangeKind::ExpectRemoved]), "expect", "removed"),
            (cases(&[ChangeKind::Removed]), "case", "removed"),
            (cases(&[ChangeKind::Proof]), "proof", "changed"),
        ] {
            if times > 0 {
                parts.push(format!("{} {verb}", count(times, noun)));
            }
        }
        let notes = review.base.as_ref().map_or(&[][..], |base| &base.notes);
        if notes.iter().any(|note| note.kind == NoteKind::SettingsChanged) {
            parts.push("settings changed".to_owned());
        }
        if notes.iter().any(|note| note.kind != NoteKind::SettingsChanged) && review.is_success() {
            parts.push("the changes may be incomplete".to_owned());
        }
        if !review.report.is_success() {
            parts.push("problems found".to_owned());
        } else if !review.is_success() {
            parts.push("snapshots are out of date".to_owned());
        } else if !parts.is_empty() {
            self.tone = Tone::Caution;
        } else if !changes.is_empty() {
            let cases = changes.iter().map(|change| change.cases).sum::<usize>();
            parts.push(format!("{} to review", count(cases, "case")));
        }
        if !parts.is_empty() {
            self.outcome = list(parts, "and");
        }
    }

    /// Adds the diffs of the table's changes, and then any others that are not accepted yet.
    fn add_diffs(&mut self, review: &'a Review, groups: &[ChangeGroup<'a>], verbosity: Verbosity) {
        let (mut shown, is_folded) = (HashSet::new(), !verbosity.explains);
        if review.base.is_none() || verbosity.level != Level::Quiet {
            let diffs = new_diffs(groups, &mut shown);
            // A row that opens has its diff inside.
            if !verbosity.has_details() {
                self.add_messages("Diffs", diffs, is_folded);
            }
        }
        if review.base.is_some() {
            let unaccepted = new_diffs(&group_changes(&review.unaccepted), &mut shown);
            self.add_messages("Diffs that are not accepted yet", unaccepted, is_folded);
        }
    }

    fn offer_accepting(&mut self, report: &Report, command: &'a str) {
        let lead = match report.summary().failed {
            0 => "If these changes are right, lock them in with:",
            _ => {
                "Fix the failed cases, as their files are never accepted. Then lock the changes in with:"
            }
        };
        self.add_advice(lead, Some(command));
    }
}

/// Returns a page that has only the table of changes, the notes and the account of the base.
pub(crate) fn changes_alone(review: &Review) -> Page<'_> {
    let mut page = Page::default();
    page.add_changes(&group_changes(review.changes()), Verbosity::EVERY_ROW);
    if let Some(base) = &review.base {
        page.add_account(base);
    }
    page
}

/// Returns the end of a failed `assert_puzzles!`. insta has printed the diffs above it, and has
/// `refused` these snapshots. `command` locks the changes.
#[cfg(feature = "insta")]
pub(crate) fn failed_test<'a>(
    review: &'a Review,
    refused: &[&crate::report::SnapshotResult],
    command: Option<&'a str>,
) -> Page<'a> {
    let (mut page, entries) = (Page::default(), Vec::from_iter(review.report.entries()));
    let verbosity = Verbosity { level: Level::Quiet, explains: false };
    page.add_problems(&entries, super::problems::OtherProblems::InRows);
    page.totals.push(super::cases::total(&entries));
    page.add_snapshots(review, verbosity);
    let groups = group_changes(review.changes());
    page.add_changes(&groups, verbosity);
    page.warn_of_solver(&groups, "Find out which before you accept it.");
    if let Some(command) = command {
        page.offer_accepting(&review.report, command);
    }
    let matched =
        refused.iter().filter(|result| result.status == crate::report::SnapshotStatus::Matched);
    if let files @ [_, ..] = &Vec::from_iter(matched.map(|result| result.snapshot()))[..] {
        page.notes
            .push(name_files("The results match, but insta refuses ", files.to_vec()).words("."));
    }
    page
}

/// Returns a diff for each group that has one, unless that is among the `shown` ones.
pub(super) fn new_diffs<'a>(
    groups: &[ChangeGroup<'a>],
    shown: &mut HashSet<(&'a Path, &'a Hunk)>,
) -> LazyList<'a, Message<'a>> {
    let mut with_diff = Vec::new();
    for group in groups.iter().filter(|group| group[0].kind != ChangeKind::Removed) {
        if let Some(hunk) = &group[0].hunk
            && shown.insert((&group[0].puzzle, hunk))
        {
            with_diff.push(group.clone());
        }
    }
    LazyList::ranked("diff", with_diff, changes::rank, |group| change::message(group))
}
