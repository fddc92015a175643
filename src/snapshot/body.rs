//! The text that a snapshot locks, divided into its cases.

use crate::registry::Registry;
use crate::report::FileResult;
use crate::value::{Json, to_toml};

const CASE_HEADER: &str = "[[case]]";

/// The part of a snapshot below its header, made from today's results or read from a file.
#[derive(Debug, Default)]
pub(super) struct Body {
    /// With LF line ends, and no space at its end.
    text: String,
    /// The byte at which each case begins.
    starts: Vec<usize>,
}

/// One case of a [`Body`].
#[derive(Debug, Clone, Copy)]
pub(super) struct LockedCase<'a> {
    /// Among the cases of the body, from 0.
    pub(super) index: usize,
    /// Counted from the start of the body.
    pub(super) lines_before: usize,
    /// The case's lines, without the blank one that parts it from the next case.
    pub(super) text: &'a str,
    /// Whether a blank line follows the case. The last case counts as having one.
    pub(super) is_parted: bool,
}

impl Body {
    /// Writes today's results. A file with an invalid case gives `None`.
    pub(super) fn of(file: &FileResult) -> Option<Self> {
        let mut text = String::with_capacity(512);
        let mut starts = Vec::with_capacity(file.cases.len());
        for case in &file.cases {
            let (answered, kind) = (case.answered()?, case.kind?);
            if !text.is_empty() {
                text.push('\n');
            }
            starts.push(text.len());
            write_inputs(&mut text, case.name(), kind, Some(&answered.input));
            to_toml::dotted(&mut text, "answer", &answered.answer);
            to_toml::dotted(&mut text, "detail", answered.detail.as_ref()?);
        }
        text.pop();
        Some(Self { text, starts })
    }

    /// Splits any text into cases. What stands before the first header counts as one, so a diff
    /// shows it.
    pub(super) fn parse(text: &str) -> Self {
        let text = text.trim_end();
        let mut starts = Vec::new();
        let mut offset = 0;
        for line in text.split_inclusive('\n') {
            if offset == 0 || line.trim_end_matches('\n') == CASE_HEADER {
                starts.push(offset);
            }
            offset += line.len();
        }
        Self { text: text.to_owned(), starts }
    }

    /// Drops the keys that only say how to run a case, which earlier releases locked as inputs.
    pub(super) fn without_run_keys(self, registry: &Registry) -> Self {
        let mut run_keys = registry.kinds().iter().flat_map(|kind| kind.run_keys);
        if !run_keys.any(|&key| self.text.contains(key)) {
            return self;
        }
        let mut text = String::with_capacity(self.text.len());
        let (mut run_keys, mut previous): (&[&str], &str) = (&[], "");
        for line in self.text.lines() {
            if let Some(name) = line.strip_prefix("type = ") {
                run_keys = registry.find(name.trim_matches('"')).map_or(&[], |kind| kind.run_keys);
            }
            if let Some(input) = line.strip_prefix("input.")
                && run_keys.iter().any(|key| has_key(input, key))
            {
                continue;
            }
            // A case whose only inputs were such keys has an empty table of them now.
            if has_key(line, "answer") && has_key(previous, "type") && !run_keys.is_empty() {
                text += "input = {}\n";
            }
            text.extend([line, "\n"]);
            previous = line;
        }
        Self::parse(&text)
    }

    /// Returns whether a file's text has a body like ours in it, whole or damaged.
    pub(super) fn is_in(text: &str) -> bool {
        let has = |key| text.lines().any(|line| has_key(line, key));
        text.lines().any(|line| line == CASE_HEADER) && has("type") && has("input") && has("answer")
    }

    /// Returns the text without the last line's end.
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Returns how many cases it has.
    pub(super) fn len(&self) -> usize {
        self.starts.len()
    }

    pub(super) fn cases(&self) -> Vec<LockedCase<'_>> {
        let mut cases = Vec::with_capacity(self.starts.len());
        let mut lines_before = 0;
        for (index, &start) in self.starts.iter().enumerate() {
            let (text, is_parted) = match self.starts.get(index + 1) {
                None => (&self.text[start..], true),
                Some(&next) => match self.text[start..next].strip_suffix("\n\n") {
                    Some(text) => (text, true),
                    None => (&self.text[start..next - 1], false),
                },
            };
            let case = LockedCase { index, lines_before, text, is_parted };
            lines_before = case.lines_through();
            cases.push(case);
        }
        cases
    }
}

impl<'a> LockedCase<'a> {
    /// Returns the lines of the body before the next case.
    pub(super) fn lines_through(&self) -> usize {
        self.lines_before + self.text.split('\n').count() + usize::from(self.is_parted)
    }

    /// Returns the name as the body writes it, in quotes.
    pub(super) fn quoted_name(&self) -> Option<&'a str> {
        self.text.lines().find_map(|line| line.strip_prefix("name = "))
    }

    pub(super) fn name(&self) -> Option<String> {
        Some(self.value("name")?.as_str()?.to_owned())
    }

    pub(super) fn answer(&self) -> Option<Json> {
        Json::of(&self.value("answer")?).ok()
    }

    /// Returns the lines that set `key`, or keys below it.
    pub(super) fn lines_of(&self, key: &str) -> Vec<&'a str> {
        self.text.lines().filter(|line| has_key(line, key)).collect()
    }

    fn value(&self, key: &str) -> Option<toml::Value> {
        toml::from_str::<toml::Table>(&self.lines_of(key).join("\n")).ok()?.remove(key)
    }

    pub(super) fn input(&self) -> Option<Json> {
        Json::of(&self.value("input")?).ok()
    }

    /// Returns the lines of its kind and its inputs, which are the same for cases that ask the
    /// same.
    pub(super) fn inputs_text(&self) -> String {
        let lines =
            self.text.lines().filter(|line| has_key(line, "type") || has_key(line, "input"));
        lines.flat_map(|line| [line, "\n"]).collect()
    }
}

/// Writes the lines with which a case begins: all but its results.
pub(super) fn write_inputs(
    text: &mut String,
    name: Option<&str>,
    kind: &str,
    input: Option<&Json>,
) {
    text.extend([CASE_HEADER, "\n"]);
    if let Some(name) = name {
        to_toml::text_line(text, "name", name);
    }
    to_toml::text_line(text, "type", kind);
    if let Some(input) = input {
        to_toml::dotted(text, "input", input);
    }
}

/// Returns whether a line sets `key` or a key below it.
fn has_key(line: &str, key: &str) -> bool {
    line.strip_prefix(key).is_some_and(|rest| rest.starts_with([' ', '.']))
}

impl FileResult {
    /// Returns the text that this file's snapshot locks, or `None` if it has an invalid case.
    ///
    /// `check` and `accept` use this very text, so a test can assert it with insta.
    pub fn snapshot_body(&self) -> Option<String> {
        Body::of(self).map(|body| body.text + "\n")
    }
}
