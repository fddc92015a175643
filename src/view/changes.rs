//! The table of changes.

use std::path::Path;

use super::change::{self, cases_in};
use super::list::LazyList;
use super::page::{Block, Column, Keep, Location, Page, Role, Row, Section, Table};
use super::{Verbosity, wording};
use crate::report::{Change, ChangeGroup, ChangeKind, FolderMove};
use crate::text::phrase::{count, number};
use crate::value::to_toml;

const COLUMNS: [Column; 3] = [
    Column::new("Old", Role::Value),
    Column::new("New", Role::Value),
    Column::new("What changed", Role::Text),
];

const SOLVER: &str = "In a solver change the same inputs give another answer. So the program \
    changed, or someone edited the snapshot.";

/// If a file gains or loses more cases than this, only the first few get a row each.
const LONG_RUN: usize = 20;
const FEW: usize = 5;

impl<'a> Page<'a> {
    pub(super) fn add_changes(&mut self, groups: &[ChangeGroup<'a>], verbosity: Verbosity) {
        let mut rows = Vec::new();
        for group in groups {
            let (alone, shared) = group.split_at(with_own_row(group, verbosity));
            rows.extend(alone.iter().map(|&change| vec![change]));
            if !shared.is_empty() {
                rows.push(shared.to_vec());
            }
        }
        self.add_table(table("Changes", "change", rows, verbosity));
    }

    /// Says what a `solver` row means, if there is one, and then `what_to_do`.
    pub(super) fn warn_of_solver(&mut self, groups: &[ChangeGroup<'a>], what_to_do: &str) {
        if groups.first().is_some_and(|group| group[0].kind == ChangeKind::Solver) {
            self.add_advice(format!("{SOLVER} {what_to_do}"), None);
        }
    }

    /// Gives a row after all to the added and removed cases that share one. `--explain` does so
    /// for every shared row.
    pub(super) fn list_shared_rows(&mut self, groups: &[ChangeGroup<'a>], verbosity: Verbosity) {
        // A row that opens has its cases inside.
        let lists_all = verbosity.explains && !verbosity.has_details();
        let mut rows = Vec::new();
        for group in groups.iter().filter(|group| lists_all || is_run(group)) {
            let shared = &group[with_own_row(group, verbosity)..];
            if shared.len() > 1 {
                rows.extend(shared.iter().map(|&change| vec![change]));
            }
        }
        if lists_all {
            self.add_table(table("The shared rows, one by one", "change", rows, verbosity));
        } else if !rows.is_empty() {
            let table = table("More added and removed cases", "case", rows, verbosity);
            self.sections.push(Section::FoldedTable(table));
        }
    }
}

/// Returns whether the group is the cases that one file gained, or those that it lost.
fn is_run(group: &[&Change]) -> bool {
    matches!(group[0].kind, ChangeKind::Added | ChangeKind::Removed)
}

/// Returns how many changes at the start of a group stand outside its shared row.
fn with_own_row(group: &[&Change], verbosity: Verbosity) -> usize {
    if !is_run(group) {
        0
    } else if group.len() <= LONG_RUN || verbosity.explains {
        group.len()
    } else {
        FEW
    }
}

pub(super) fn rank(group: &ChangeGroup<'_>) -> u8 {
    group[0].kind as u8
}

fn table<'a>(
    title: &'static str,
    noun: &'static str,
    rows: Vec<ChangeGroup<'a>>,
    verbosity: Verbosity,
) -> Table<'a> {
    let rows = LazyList::ranked(noun, rows, rank, move |changes| row(changes, verbosity));
    Table { title, leading: ["Change", "Case"], columns: &COLUMNS, rows, is_ranked: true }
}

fn row<'a>(changes: &[&'a Change], verbosity: Verbosity) -> Row<'a> {
    let first = changes[0];
    let mut row = if changes.len() == 1 && first.kind != ChangeKind::Renamed {
        let [old, new] = change::answers(first);
        Row::new(first.kind, change::location(first), vec![old, new, change::what_changed(first)])
    } else {
        let (location, what) = shared(changes);
        Row::new(first.kind, location, vec![String::new(), String::new(), what])
    };
    if verbosity.has_details() {
        row.details = details(changes);
    }
    row
}

/// Returns where the cases of a shared row are, and what happened to them.
fn shared<'a>(changes: &[&'a Change]) -> (Location<'a>, String) {
    let (first, cases) = (changes[0], count(cases_in(changes), "case"));
    let how_many = |test: fn(&Change) -> bool| changes.iter().filter(|one| test(one)).count();
    match (first.kind, first.old_puzzle.as_deref()) {
        (ChangeKind::Proof, _) => {
            let mut what = format!("{cases}: {}", change::proof_keys(&first.proof_keys));
            if let moved @ 1.. = how_many(|change| change.old_puzzle.is_some()) {
                what += &format!("; {} also moved", number(moved));
            }
            (Location::file(common_path(changes)), what)
        }
        (ChangeKind::Renamed, Some(old)) if changes.len() > 1 => {
            let FolderMove { old, new } = FolderMove::of(old, &first.puzzle);
            let (files, old) = (count(changes.len(), "file"), wording::path(or_here(old)));
            (Location::file(or_here(new)), format!("{cases} in {files} from {old}"))
        }
        (ChangeKind::Renamed, Some(old)) => {
            (Location::file(&first.puzzle), format!("was {}", wording::path(old)))
        }
        (_, Some(old)) => {
            (Location::file(&first.puzzle), format!("{cases} from {}", wording::path(old)))
        }
        (kind, None) => {
            let mut what = count(changes.len(), "more case");
            let unguarded = how_many(|change| change.expect.is_none());
            if kind == ChangeKind::Added && unguarded > 0 {
                what += &format!(", {} with no expect", number(unguarded));
            }
            // The row stands with those of the file's first cases.
            (
                Location {
                    number: Some(FEW + 1),
                    name: Some("…"),
                    ..Location::file(&first.puzzle)
                },
                what,
            )
        }
    }
}

/// Returns the file or the folder that holds all the changes.
fn common_path<'a>(changes: &[&'a Change]) -> &'a Path {
    let holds_all = |path: &&Path| changes.iter().all(|change| change.puzzle.starts_with(path));
    or_here(changes[0].puzzle.ancestors().find(holds_all).unwrap_or(Path::new("")))
}

fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

fn details<'a>(changes: &[&'a Change]) -> Vec<Block<'a>> {
    let text = |title, text: String| Block::Text { title, text: text.into(), keep: Keep::All };
    let mut blocks = Vec::new();
    if let Some(hunk) = &changes[0].hunk {
        blocks.push(Block::Diff(std::slice::from_ref(hunk)));
    }
    match (changes, &changes[0].input) {
        ([_], _) if !blocks.is_empty() => {}
        ([change], Some(input)) => {
            let mut keys = String::new();
            to_toml::case_keys(&mut keys, input, None);
            blocks.push(text("", keys + "answer = " + &wording::value(change.answer.as_ref())));
        }
        _ => {
            let title = if changes[0].kind == ChangeKind::Renamed { "files" } else { "cases" };
            blocks.push(text(title, changes.iter().map(|change| line_in_list(change)).collect()));
        }
    }
    blocks
}

fn line_in_list(change: &Change) -> String {
    let location = change::location(change);
    let mut line =
        format!("{} {}", location.file_and_line(), location.case()).trim_end().to_owned();
    if change.kind == ChangeKind::Renamed {
        line += &format!(": {}", count(change.cases, "case"));
    }
    if let Some(old) = &change.old_puzzle {
        line += &format!(" from {}", wording::path(old));
    }
    line + "\n"
}
