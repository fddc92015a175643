//! The words that every format uses for the same thing.

use std::path::Path;
use std::time::Duration;

use super::page::{Label, Location, Part, Prose, Tone, Total};
use crate::report::{Action, ChangeKind, Entry, SnapshotStatus, Status, TestRun, UncheckedReason};
use crate::text::cut::from_first_difference;
use crate::text::phrase::{count, number};
use crate::text::printable::{clipped, printable, printable_path};
use crate::text::shown;
use crate::value::{Json, to_toml};

/// The most characters of a name or an answer that are shown.
const MAX_SHOWN: usize = 200;
/// A value of up to this many bytes is taken in at a glance.
pub(super) const SHORT: usize = 20;
/// A heading shows this many characters of a case's name.
pub(crate) const MAX_IN_HEADING: usize = 24;
/// A sentence names this many files.
pub(super) const MAX_NAMED: usize = 3;

pub(super) const ERROR: Label = Label { word: "error", tone: Tone::Bad };

impl From<Status> for Label {
    fn from(status: Status) -> Self {
        let tone = match status {
            Status::Solved => Tone::Neutral,
            Status::Passed => Tone::Good,
            Status::Failed | Status::Invalid => Tone::Bad,
            Status::Skipped => Tone::Caution,
        };
        Self { word: status.word(), tone }
    }
}

impl From<SnapshotStatus> for Label {
    fn from(status: SnapshotStatus) -> Self {
        let (word, tone) = match status {
            SnapshotStatus::Matched => ("matched", Tone::Good),
            SnapshotStatus::Changed => ("changed", Tone::Bad),
            SnapshotStatus::New => ("new", Tone::Bad),
            SnapshotStatus::Stale => ("stale", Tone::Bad),
        };
        Self { word, tone }
    }
}

impl From<ChangeKind> for Label {
    fn from(kind: ChangeKind) -> Self {
        let (word, tone) = match kind {
            ChangeKind::Solver => ("solver", Tone::Bad),
            ChangeKind::Answer => ("answer", Tone::Caution),
            ChangeKind::ExpectRemoved => ("expect removed", Tone::Caution),
            ChangeKind::Proof => ("proof", Tone::Caution),
            ChangeKind::Moved => ("moved", Tone::Neutral),
            ChangeKind::Input => ("input", Tone::Neutral),
            ChangeKind::Added => ("added", Tone::Good),
            ChangeKind::Removed => ("removed", Tone::Caution),
            ChangeKind::Renamed => ("renamed", Tone::Neutral),
        };
        Self { word, tone }
    }
}

impl From<UncheckedReason> for Label {
    fn from(reason: UncheckedReason) -> Self {
        let word = match reason {
            UncheckedReason::Excluded => "excluded",
            UncheckedReason::Hidden => "hidden",
            UncheckedReason::OutsideRoot => "outside the root",
            UncheckedReason::BehindLink => "behind a link",
            UncheckedReason::OutOfReach => "out of reach",
            UncheckedReason::NotCheckedOut => "not checked out",
        };
        Self { word, tone: Tone::Caution }
    }
}

impl From<Action> for Label {
    fn from(action: Action) -> Self {
        let (word, tone) = match action {
            Action::Unchanged => ("unchanged", Tone::Neutral),
            Action::Created => ("created", Tone::Good),
            Action::Updated => ("updated", Tone::Good),
            Action::Deleted => ("deleted", Tone::Caution),
            Action::Kept => ("kept", Tone::Caution),
        };
        Self { word, tone }
    }
}

impl Total {
    /// Parts with a count of zero are left out.
    pub(super) fn new(
        whole: impl Into<Prose>,
        parts: impl IntoIterator<Item = (usize, impl Into<Label>)>,
    ) -> Self {
        let parts = parts.into_iter().filter_map(|(count, label)| Part::of(count, label));
        Self { whole: whole.into(), parts: parts.collect(), besides: None }
    }

    /// Returns what follows the whole, with each part drawn by `paint`.
    pub(crate) fn ending(&self, paint: impl Fn(Tone, String) -> String) -> String {
        let draw = |Part { count, label }: &Part| {
            paint(label.tone, format!("{} {}", number(count), label.word))
        };
        let mut text = String::new();
        for part in &self.parts {
            text += if text.is_empty() { ": " } else { ", " };
            text += &draw(part);
        }
        if let Some(part) = &self.besides {
            text += &format!("; {}", draw(part));
        }
        text
    }
}

impl Part {
    /// Returns `None` for a count of zero.
    pub(super) fn of(count: usize, label: impl Into<Label>) -> Option<Self> {
        (count > 0).then(|| Self { count, label: label.into() })
    }
}

/// Ranks a case for a list that may have no room for all.
pub(super) fn rank_of(entry: &Entry<'_>) -> u8 {
    match entry.status() {
        Status::Failed => 0,
        Status::Invalid => 1,
        Status::Skipped => 2,
        Status::Solved | Status::Passed => 3,
    }
}

impl<'a> From<Entry<'a>> for Location<'a> {
    fn from(Entry { file, case, .. }: Entry<'a>) -> Self {
        Self {
            number: case.number(),
            line: case.line(),
            name: case.name(),
            ..Self::file(&file.path)
        }
    }
}

impl Location<'_> {
    /// Returns the file, with the line if the case is one of several.
    pub(crate) fn file_and_line(&self) -> String {
        match self.number.and(self.line) {
            Some(line) => format!("{}:{line}", path(self.path)),
            None => path(self.path),
        }
    }

    /// Returns the case's name, or else its number. A file's only case has no number, so the text
    /// may be empty.
    pub(crate) fn case(&self) -> String {
        match (self.name, self.number) {
            (Some(name), _) => brief(name),
            (None, Some(number)) => format!("case {number}"),
            (None, None) => String::new(),
        }
    }

    /// Names the case for a sentence, as in `case 2 "both score"`.
    pub(crate) fn case_in_full(&self) -> Option<String> {
        match (self.number, self.name.map(brief)) {
            (Some(number), Some(name)) => Some(format!("case {number} \"{name}\"")),
            (Some(number), None) => Some(format!("case {number}")),
            (None, name) => Some(format!("\"{}\"", name?)),
        }
    }

    /// Names the case as [`Self::case_in_full`] does, but short enough for a heading.
    pub(super) fn case_in_short(&self) -> Option<String> {
        let name = self.name.map(|name| clipped(name, MAX_IN_HEADING));
        Location { name: name.as_deref(), ..*self }.case_in_full()
    }

    /// Returns a sentence with the case at its end, if it needs naming.
    pub(super) fn about(&self, sentence: String) -> String {
        match self.case_in_short() {
            Some(case) => format!("{sentence} in {case}"),
            None => sentence,
        }
    }
}

pub(crate) fn path(path: &Path) -> String {
    printable_path(&shown(path)).into_owned()
}

/// Returns a user's text, short and harmless.
pub(crate) fn brief(text: &str) -> String {
    printable(&clipped(text, MAX_SHOWN)).into_owned()
}

/// Puts a user's text of several lines on one, short and harmless.
pub(super) fn on_one_line(text: &str) -> String {
    brief(&joined_lines(text))
}

/// Returns what a solution should have printed and what it did, each on one line.
pub(super) fn expected_and_output(test_run: &TestRun) -> [String; 2] {
    let [expected, output] =
        [&test_run.test_case.expected, &test_run.output].map(|text| joined_lines(text));
    in_contrast(expected, output).map(|text| brief(&text))
}

fn joined_lines(text: &str) -> String {
    Vec::from_iter(text.trim().lines()).join(" / ")
}

pub(super) fn milliseconds(time: Duration) -> String {
    format!("{} ms", number(time.as_millis()))
}

/// Returns a kind's value as a puzzle file would give it, short and harmless.
pub(super) fn value(value: Option<&Json>) -> String {
    value.map(|value| brief(&to_toml::inline(value))).unwrap_or_default()
}

/// Returns two values as [`value`] does, but long ones begin where they differ.
pub(super) fn values_in_contrast(old: Option<&Json>, new: Option<&Json>) -> [String; 2] {
    let [old, new] = [old, new].map(|value| value.map(to_toml::inline).unwrap_or_default());
    in_contrast(old, new).map(|text| brief(&text))
}

/// Returns two texts so that they do not look alike if their ends are cut.
pub(super) fn in_contrast(old: String, new: String) -> [String; 2] {
    if old.len().max(new.len()) <= SHORT { [old, new] } else { from_first_difference(&old, &new) }
}

/// Names the first few of some files after `lead`, and counts the others.
pub(super) fn name_files(lead: &str, files: Vec<&Path>) -> Prose {
    let mut prose = Prose::from(lead);
    for (index, file) in files.iter().take(MAX_NAMED).enumerate() {
        prose = prose.words(if index == 0 { "" } else { ", " }).literal(path(file));
    }
    match files.len().saturating_sub(MAX_NAMED) {
        0 => prose,
        more => prose.words(format!(" and {}", count(more, "more file"))),
    }
}

/// Ends a line about one file with how many `others` it stands for.
pub(super) fn and_others_like_it(headline: String, others: usize) -> String {
    match (others, headline.is_empty()) {
        (0, _) => headline,
        (_, true) => format!("and {} more like it", number(others)),
        (_, false) => format!("{headline}, and {} more like it", number(others)),
    }
}

pub(super) const ALL_GAMES_WON: &str =
    "Every game was played. That is a proof, unless a solution uses chance";

/// Says of a solution that lost no game whether that is a proof, or else how much was tried.
pub(super) fn games_won(played: usize, possible: usize, is_proved: bool) -> String {
    if is_proved {
        format!("proved in {}", number(played))
    } else {
        format!("{} of {}", number(played), number(possible))
    }
}

pub(super) fn some_games_won() -> Prose {
    Prose::from("Only some games were played. To prove an accepted solution, add ")
        .literal("--games all")
}

pub(super) fn to_see_the_working() -> Prose {
    Prose::from("To see how an answer comes about, add ").literal("--explain").words(".")
}
