//! What `check --base` adds to a page: the account of the base's cases, and the notes.

use std::path::Path;

use super::list::LazyList;
use super::page::{
    Column, Label, Location, Message, Page, Part, Prose, Role, Row, Table, Tone, Total,
};
use super::wording::{MAX_NAMED, name_files};
use super::{change, changes};
use crate::report::{ChangeGroup, ChangeKind, Note, SinceBase};
use crate::text::phrase::count;
use crate::text::printable::{clipped, printable};

/// The most characters of users' text that a note shows.
const MAX_DETAIL: usize = 2_000;

const NOTE: Label = Label { word: "note", tone: Tone::Caution };
const COLUMNS: [Column; 1] = [Column::new("Note", Role::Text)];

impl<'a> Page<'a> {
    /// Adds the line that accounts for each case of the base, and the notes.
    pub(super) fn add_account(&mut self, base: &'a SinceBase) {
        let counts = &base.counts;
        let changed = counts.changed.iter().map(|(&kind, &cases)| (cases, kind.into()));
        let others = [
            (counts.not_compared, Label { word: "not compared", tone: Tone::Caution }),
            (counts.unchanged, Label { word: "unchanged", tone: Tone::Good }),
        ];
        let whole = format!("{} at the base", count(counts.cases(), "case"));
        let added = base.changes.iter().filter(|change| change.kind == ChangeKind::Added).count();
        self.totals.push(Total {
            besides: Part::of(added, ChangeKind::Added),
            ..Total::new(whole, changed.chain(others))
        });

        let mut with_row = Vec::new();
        for notes in base.notes.chunk_by(|a, b| a.message == b.message) {
            self.notes.push(sentence(notes));
            if notes.len() > MAX_NAMED {
                with_row.extend(notes);
            }
        }
        let row = |note: &&'a Note| Row::new(NOTE, location(note), vec![note.message.to_owned()]);
        self.add_table(Table {
            title: "The files of the notes",
            leading: ["Status", "File"],
            columns: &COLUMNS,
            rows: LazyList::ranked("note", with_row, rank, row).in_json(),
            is_ranked: true,
        });
    }

    /// Marks in the files what a reviewer must not miss, although it fails no check.
    pub(super) fn annotate_base(&mut self, base: &'a SinceBase, groups: &[ChangeGroup<'a>]) {
        let mut serious = groups.to_vec();
        for group in &mut serious {
            group.retain(|change| change.kind.is_serious() && change.same_inputs_in.is_none());
        }
        serious.retain(|group| !group.is_empty());
        self.annotations.push(LazyList::ranked("change", serious, changes::rank, |group| {
            let is_warning = matches!(group[0].kind, ChangeKind::Solver | ChangeKind::Proof);
            let mut message = change::message(group);
            if group[0].kind == ChangeKind::Removed {
                message.headline += ", and no other case has the same inputs";
            }
            message.label.tone = if is_warning { Tone::Caution } else { Tone::Neutral };
            message
        }));

        let warning = |note: &&'a Note| Message {
            label: NOTE,
            headline: printable(&note.text()).into_owned(),
            location: location(note),
            blocks: Vec::new(),
        };
        self.annotations.push(LazyList::ranked("note", base.notes.iter().collect(), rank, warning));
    }
}

fn rank(note: &&Note) -> u8 {
    note.kind as u8
}

fn location(note: &Note) -> Location<'_> {
    Location::file(note.path.as_deref().unwrap_or(Path::new("")))
}

/// Tells notes that have the same message.
fn sentence(notes: &[Note]) -> Prose {
    let files = Vec::from_iter(notes.iter().filter_map(|note| note.path.as_deref()));
    let lead = match files.len() {
        0 => Prose::default(),
        1 => name_files("", files).words(": "),
        _ => name_files("Each of ", files).words(": "),
    };
    let sentence = lead.words(notes[0].message);
    match &notes[0].detail {
        Some(detail) => sentence.words(": ").literal(printable(&clipped(detail, MAX_DETAIL))),
        None => sentence.words("."),
    }
}
