//! What `check` says of the snapshot files themselves.

use super::list::LazyList;
use super::page::{Block, Location, Message, Page, Total};
use super::wording::{self, ERROR, name_files};
use super::{Verbosity, change};
use crate::report::{
    ChangeGroup, FileGroup, Report, Review, SnapshotResult, SnapshotStatus, group_files,
};
use crate::text::phrase::count;
use crate::text::printable::printable;

/// GitHub shows this many errors, so only that many cases get one of their own.
const MAX_ANNOTATED: usize = 10;
/// A snapshot in which only names or layout differ shows this many diffs.
const MAX_LAYOUT_DIFFS: usize = 3;

/// Snapshots that do not match for the same reason, with their changes.
type Unmatched<'a> = FileGroup<'a, &'a SnapshotResult>;

impl<'a> Page<'a> {
    pub(super) fn add_snapshots(&mut self, review: &'a Review, verbosity: Verbosity) {
        let unmatched = review.snapshots.iter().filter(|result| is_told(result));
        let groups = group_files(unmatched, &review.unaccepted);
        if review.base.is_some() && !groups.is_empty() {
            let files = groups.iter().flat_map(|group| &group.files).map(|result| result.puzzle());
            self.notes.push(name_files("Not accepted yet: ", files.collect()).words("."));
        }
        self.annotate_snapshots(&review.report, &groups);
        self.list_snapshots(review, groups, verbosity);
        self.add_snapshot_totals(review);
    }

    /// Each group gets an annotation. While GitHub has room for more, so does each of its changes.
    fn annotate_snapshots(&mut self, report: &'a Report, groups: &[Unmatched<'a>]) {
        let taken: usize = self.annotations.iter().map(LazyList::len).sum();
        let mut spare = MAX_ANNOTATED.saturating_sub(taken + groups.len());
        let mut parts = Vec::new();
        for FileGroup { files, changes } in groups {
            let part =
                |changes: &[_]| FileGroup { files: files.clone(), changes: changes.to_vec() };
            let mut rest = &changes[..];
            while spare > 0 && rest.len() > 1 && files[0].status == SnapshotStatus::Changed {
                parts.push(part(&rest[..1]));
                rest = &rest[1..];
                spare -= 1;
            }
            parts.push(part(rest));
        }
        parts.sort_by_key(rank);
        let messages = LazyList::ranked("snapshot", parts, rank, |part| annotation(report, part));
        self.annotations.push(messages);
    }

    /// Lists the snapshots that the table of changes does not explain. With a base that is all of
    /// them, because the table then has what is accepted too.
    fn list_snapshots(
        &mut self,
        review: &'a Review,
        groups: Vec<Unmatched<'a>>,
        verbosity: Verbosity,
    ) {
        let mut lines = Vec::new();
        for group in groups {
            let (rank, is_in_table, mut files) =
                (rank(&group), !group.changes.is_empty(), group.files);
            if review.base.is_none() && is_in_table {
                files.retain(|file| file.twin.is_none() && file.status != SnapshotStatus::Changed);
            }
            files.sort_by_key(|file| file.status as u8);
            for alike in files.chunk_by(|a, b| a.status == b.status && !verbosity.explains) {
                // Those with a reason come first, because `accept` may not mend them.
                let rank = if alike[0].reason.is_some() { 0 } else { rank.saturating_add(1) };
                lines.push(Line { result: alike[0], others: alike.len() - 1, rank, is_in_table });
            }
        }
        lines.sort_by_key(|line| line.rank);
        let message = |line: &Line<'a>| line.message(&review.report);
        let messages = LazyList::ranked("snapshot", lines, |line| line.rank, message);
        self.add_messages("Snapshots", messages.in_json(), !verbosity.explains);
    }

    fn add_snapshot_totals(&mut self, review: &Review) {
        let counts = review.counts();
        let parts = [
            (counts.matched, SnapshotStatus::Matched),
            (counts.changed, SnapshotStatus::Changed),
            (counts.new, SnapshotStatus::New),
            (counts.stale, SnapshotStatus::Stale),
        ];
        self.totals.push(Total::new(count(review.snapshots.len(), "snapshot"), parts));

        let mut reasons: Vec<_> = review.unchecked.iter().map(|snapshot| snapshot.reason).collect();
        reasons.sort_unstable();
        if !reasons.is_empty() {
            let whole = format!("{} not checked", count(reasons.len(), "snapshot"));
            let parts = reasons.chunk_by(|a, b| a == b).map(|alike| (alike.len(), alike[0]));
            self.totals.push(Total::new(whole, parts));
        }
    }
}

/// A snapshot in the list under the table, which stands for `others` too.
struct Line<'a> {
    result: &'a SnapshotResult,
    others: usize,
    rank: u8,
    /// If so, its diffs stand with the changes.
    is_in_table: bool,
}

impl<'a> Line<'a> {
    fn message(&self, report: &'a Report) -> Message<'a> {
        let mut message = whole_message(report, self.result);
        message.blocks.clear();
        if !self.is_in_table && !self.result.hunks.is_empty() {
            message.headline = "changed snapshot: only names, order or layout differ".to_owned();
            let edits = self.result.hunks.chunks(1).filter(|hunk| !hunk[0].is_move);
            message.blocks = edits.take(MAX_LAYOUT_DIFFS).map(Block::Diff).collect();
        }
        message.headline = wording::and_others_like_it(message.headline, self.others);
        message
    }
}

/// Ranks snapshots by their most serious change.
fn rank(group: &Unmatched<'_>) -> u8 {
    group.changes.first().map_or(u8::MAX, super::changes::rank)
}

/// Tells of a changed snapshot's most serious change, or else of the snapshot as a whole.
fn annotation<'a>(report: &'a Report, FileGroup { files, changes }: &Unmatched<'a>) -> Message<'a> {
    let changed = files.iter().find(|file| file.status == SnapshotStatus::Changed);
    let (Some(_), [worst, others @ ..]) = (changed, &changes[..]) else {
        let message = whole_message(report, files[0]);
        let headline = wording::and_others_like_it(message.headline, files.len() - 1);
        return Message { headline, ..message };
    };
    let message = change::message(worst);
    let more = match others.iter().map(ChangeGroup::len).sum::<usize>() {
        0 => String::new(),
        more => format!(", with {}", count(more, "more change")),
    };
    let headline = format!("changed snapshot{more}: {}", message.headline);
    Message { label: ERROR, headline, ..message }
}

/// Returns whether a snapshot needs attention. A rename is told once, by its new half.
fn is_told(result: &SnapshotResult) -> bool {
    match result.status {
        SnapshotStatus::Matched => false,
        SnapshotStatus::Stale => result.twin.is_none(),
        SnapshotStatus::Changed | SnapshotStatus::New => true,
    }
}

/// Tells what is wrong with a snapshot, unless it matches.
pub(crate) fn message<'a>(report: &'a Report, result: &'a SnapshotResult) -> Option<Message<'a>> {
    (result.status != SnapshotStatus::Matched).then(|| whole_message(report, result))
}

fn whole_message<'a>(report: &'a Report, result: &'a SnapshotResult) -> Message<'a> {
    let hunks = &result.hunks;
    let twin = result.twin.as_deref().map(wording::path);
    let headline = match (result.status, result.reason().map(printable), twin) {
        (SnapshotStatus::Stale, Some(doubt), _) => {
            format!("stale snapshot: {doubt}, so check it and delete it yourself")
        }
        (SnapshotStatus::Stale, None, Some(new)) => {
            format!("stale snapshot: its puzzle file is now {new}")
        }
        (SnapshotStatus::Stale, None, None) => "stale snapshot: its puzzle file is gone".to_owned(),
        (SnapshotStatus::New, _, Some(old)) => format!("renamed from {old}"),
        (SnapshotStatus::New, _, None) => "no snapshot yet".to_owned(),
        (_, Some(reason), _) => format!("changed snapshot: it cannot be read: {reason}"),
        _ if hunks.iter().all(|hunk| hunk.is_move) => "changed snapshot: cases moved".to_owned(),
        _ if hunks.len() == 1 => format!("changed snapshot: case {}", hunks[0].index + 1),
        _ => format!("changed snapshot: {} differ", count(hunks.len(), "case")),
    };
    let first_present = hunks.iter().find(|hunk| !hunk.new.text.is_empty());
    let location = match report.file(&result.puzzle) {
        Some(file) => Location {
            line: file.cases[first_present.map_or(0, |hunk| hunk.index)].line(),
            ..Location::file(&file.path)
        },
        None => Location::file(&result.snapshot),
    };
    let blocks = if hunks.is_empty() { Vec::new() } else { vec![Block::Diff(hunks)] };
    Message { label: ERROR, headline, location, blocks }
}
