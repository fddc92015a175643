//! The table of changes, and each change told in full.

use std::path::Path;

use indexmap::IndexMap;

use super::page::{Block, Column, Gist, Label, List, Page, Place, Role, Row, Story, Table, Tone};
use super::{Depth, inputs, wording};
use crate::report::{Change, ChangeKind};
use crate::text::phrase::count;
use crate::value::to_toml;

const COLUMNS: [Column; 3] = [
    Column::new("Old", Role::Value),
    Column::new("New", Role::Value),
    Column::new("What changed", Role::Text),
];

const SOLVER: &str = "In a solver change the inputs are the same, but the answer or its proof is not. \
    So the program changed, or someone edited the snapshot. Find out which before you accept it.";

/// The same for the changes that share a row.
#[derive(PartialEq, Eq, Hash)]
enum RowKey<'a> {
    /// Cases that were added as a file, or that came from one file to another.
    Files(ChangeKind, &'a Path, Option<&'a Path>),
    Folders(Folders<'a>),
    Alone(usize),
}

/// What is left of a renamed file's two paths without the end that they share.
#[derive(PartialEq, Eq, Hash)]
struct Folders<'a> {
    old: &'a Path,
    new: &'a Path,
}

impl<'a> Page<'a> {
    /// The most serious come first.
    pub(super) fn add_changes(&mut self, changes: Vec<&'a Change>, depth: Depth) {
        let mut rows: IndexMap<RowKey<'a>, Vec<&'a Change>> = IndexMap::new();
        for (index, change) in changes.into_iter().enumerate() {
            let key = match (change.kind, change.old_puzzle.as_deref()) {
                (ChangeKind::Renamed, Some(old)) => {
                    RowKey::Folders(Folders::of(old, &change.puzzle))
                }
                (ChangeKind::Added | ChangeKind::Moved, old) => {
                    RowKey::Files(change.kind, &change.puzzle, old)
                }
                _ => RowKey::Alone(index),
            };
            rows.entry(key).or_default().push(change);
        }
        let mut rows = Vec::from_iter(rows.into_values());
        rows.sort_by_cached_key(|changes| changes[0].kind);
        let has_solver = rows.first().is_some_and(|changes| changes[0].kind == ChangeKind::Solver);
        let rows = List::new("change", rows, move |changes| row(changes, depth));
        self.tabulate(Table {
            title: "Changes",
            leading: ["Change", "Case"],
            columns: &COLUMNS,
            rows,
        });
        if has_solver {
            self.advise(SOLVER, None);
        }
    }
}

impl<'a> Folders<'a> {
    fn of(mut old: &'a Path, mut new: &'a Path) -> Self {
        while old.file_name() == new.file_name()
            && let (Some(old_folder), Some(new_folder)) = (old.parent(), new.parent())
        {
            (old, new) = (old_folder, new_folder);
        }
        Self { old, new }
    }
}

fn row<'a>(changes: &[&'a Change], depth: Depth) -> Row<'a> {
    let first = changes[0];
    let whole = |path, what: String| {
        Row::new(first.kind, Place::file(path), vec![String::new(), String::new(), what])
    };
    let cases = count(changes.len(), "case");
    let mut row = match (first.kind, first.old_puzzle.as_deref(), changes.len()) {
        (ChangeKind::Renamed, Some(old), 1) => {
            whole(&first.puzzle, format!("was {}", wording::path(old)))
        }
        (ChangeKind::Renamed, Some(old), files) => {
            let Folders { old, new } = Folders::of(old, &first.puzzle);
            let [old, new] = [old, new]
                .map(|folder| if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
            whole(new, format!("{} from {}", count(files, "file"), wording::path(old)))
        }
        (_, Some(old), 2..) => whole(&first.puzzle, format!("{cases} from {}", wording::path(old))),
        (_, None, 2..) => whole(&first.puzzle, cases),
        _ => {
            let [old, new] =
                [&first.old_answer, &first.answer].map(|answer| wording::value(answer.as_ref()));
            Row::new(first.kind, place(first), vec![old, new, what_changed(first)])
        }
    };
    if depth.opens() {
        row.details = details(changes);
    }
    row
}

fn what_changed(change: &Change) -> String {
    let (old, new) = (change.old_input.as_ref(), change.input.as_ref());
    let what = match change.kind {
        ChangeKind::Solver if change.has_new_answer() => {
            "the answer, for the same inputs".to_owned()
        }
        ChangeKind::Solver => "the proof, for the same inputs".to_owned(),
        ChangeKind::Answer | ChangeKind::Input => inputs::difference(old, new),
        ChangeKind::Removed => inputs::describe(old),
        ChangeKind::Added | ChangeKind::ExpectRemoved => inputs::describe(new),
        ChangeKind::Moved | ChangeKind::Renamed => String::new(),
    };
    match change.old_puzzle.as_deref().map(wording::path) {
        Some(old) if what.is_empty() => format!("from {old}"),
        Some(old) => format!("{what}; from {old}"),
        None => what,
    }
}

fn details<'a>(changes: &[&'a Change]) -> Vec<Block<'a>> {
    if let Some(hunk) = &changes[0].hunk {
        return vec![Block::Diff(std::slice::from_ref(hunk))];
    }
    let mut text = String::new();
    for &change in changes {
        text += format!("# {} {}", place(change).file_and_line(), place(change).case()).trim_end();
        text += "\n";
        if let Some(input) = &change.input {
            to_toml::case_keys(&mut text, input, None);
            text += &format!("answer = {}\n\n", wording::value(change.answer.as_ref()));
        }
    }
    vec![Block::Text { title: "", text: text.into(), gist: Gist::Everywhere }]
}

fn place(change: &Change) -> Place<'_> {
    Place {
        number: change.number,
        line: change.line,
        name: change.name.as_deref(),
        ..Place::file(&change.puzzle)
    }
}

/// With its diff, if it has one.
pub(super) fn story(change: &Change) -> Story<'_> {
    let [old, new] =
        [&change.old_answer, &change.answer].map(|answer| wording::value(answer.as_ref()));
    let sentence = match change.kind {
        ChangeKind::Solver if old == new => "the same inputs give another proof".to_owned(),
        ChangeKind::Solver => format!("the same inputs give {new}, not {old}"),
        ChangeKind::Answer => format!("the answer changed from {old} to {new}"),
        ChangeKind::ExpectRemoved => format!("no `expect` guards the answer {new} any more"),
        ChangeKind::Removed => format!("the answer {old} is no longer locked"),
        _ => format!("the answer is still {new}"),
    };
    let blocks =
        Vec::from_iter(change.hunk.as_deref().map(|hunk| Block::Diff(std::slice::from_ref(hunk))));
    Story {
        label: change.kind.into(),
        headline: place(change).about(sentence),
        place: place(change),
        blocks,
    }
}

/// For a CI service: a `solver` change is a warning, and any other a notice.
pub(super) fn flag(change: &Change) -> Story<'_> {
    let tone = if change.kind == ChangeKind::Solver { Tone::Caution } else { Tone::Neutral };
    Story { label: Label { tone, ..change.kind.into() }, ..story(change) }
}
