//! How a solution's runs are told.

use std::collections::BTreeMap;

use super::palette::{FRAME, NEUTRAL, Palette, STRONG};
use super::wording;
use crate::report::{Attempt, Counterexample, Report, Verdict};
use crate::text::phrase::count;
use crate::text::printable::printable_line;

/// The most lines shown of the beginning of a long text, and of its end.
const FIRST_LINES: usize = 10;
const LAST_LINES: usize = 5;

/// What a solution was given, what it should have printed, and what it did.
pub(super) fn transcript(attempt: &Attempt, palette: Palette) -> String {
    let output = if attempt.output.is_empty() { "(printed nothing)" } else { &attempt.output };
    let texts = [
        ("input", &*attempt.exercise.question),
        ("expected", &attempt.exercise.reply),
        ("output", output),
        ("stderr", &attempt.errors),
    ];
    texts.map(|(label, text)| section(label, text, palette)).concat()
}

/// Someone's text behind a gutter, so that no line begins with it.
pub(super) fn section(mut label: &str, text: &str, palette: Palette) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > FIRST_LINES + 1 + LAST_LINES {
        lines.splice(FIRST_LINES..lines.len() - LAST_LINES, ["…"]);
    }
    let mut out = String::new();
    for line in lines {
        let gutter = palette.paint(FRAME, format_args!("{label:>10} |"));
        out += format!("{gutter} {}", printable_line(line)).trim_end();
        out += "\n";
        label = "";
    }
    out
}

pub(crate) fn counterexample(found: &Counterexample, palette: Palette) -> String {
    let title = palette
        .paint(STRONG, format_args!("Smallest failing case found: {}", found.attempt.summary()));
    format!("{title}\n{}{}", transcript(&found.attempt, palette), saved(found))
}

/// A line, if it was saved.
pub(super) fn saved(found: &Counterexample) -> String {
    found
        .saved
        .as_deref()
        .map(|path| format!("Saved as {}\n", wording::path(path)))
        .unwrap_or_default()
}

/// The likely cause, when the runs fail alike. That points at the set-up, not at the method.
pub(super) fn shared_cause(attempts: &[&Attempt]) -> Option<&'static str> {
    let first = attempts.iter().find(|attempt| attempt.has_failed())?;
    if attempts.iter().all(|run| run.verdict == Verdict::WrongAnswer && run.output.is_empty()) {
        return Some(
            "the solution printed nothing. A bare function needs a wrapper that reads the input and prints the answer, and `freopen` must not send the output to a file",
        );
    }
    if attempts.iter().all(|run| run.exercise.reply == first.exercise.reply) {
        return None;
    }
    let same_output = attempts.iter().all(|run| run.output == first.output);
    let same_extra_line = attempts.iter().all(|run| {
        run.output.lines().count() > run.exercise.reply.lines().count()
            && run.output.lines().next() == first.output.lines().next()
    });
    if first.verdict == Verdict::WrongAnswer && (same_output || same_extra_line) {
        return Some(
            "the solution printed the same for every input. Look for a leftover print of the sample, or for an input that is read from a file",
        );
    }
    if attempts.iter().all(|run| run.verdict == Verdict::RuntimeError && run.errors == first.errors)
    {
        return Some(
            "every case ends with the same error, so the solution probably fails before it uses the input",
        );
    }
    None
}

pub(super) fn help_line(cause: &str, palette: Palette) -> String {
    format!("{}: {cause}\n", palette.paint(NEUTRAL.bold(), "help"))
}

/// A line for each reason why cases were skipped.
pub(super) fn skip_reasons(report: &Report) -> Vec<String> {
    let mut reasons: BTreeMap<&str, usize> = BTreeMap::new();
    for reason in report.cases().filter_map(|(_, case)| case.skip_reason()) {
        *reasons.entry(reason).or_default() += 1;
    }
    reasons
        .into_iter()
        .map(|(reason, cases)| {
            format!("Skipped {}: {}", count(cases, "case"), wording::brief(reason))
        })
        .collect()
}
