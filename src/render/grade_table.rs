//! The table and the details of `grade`, apart from any format.

use super::palette::{ALARM, Palette, STRONG};
use super::{trials, wording};
use crate::report::{Grade, Graded, Grading, Verdict};
use crate::text::phrase::count;
use crate::text::printable::{clipped, printable};

pub(super) const COLUMNS: [&str; 6] =
    ["Verdict", "Solution", "Slowest", "Fails on", "Expected", "Output"];
/// The most characters of an input or an output in a cell.
const MAX_CELL: usize = 22;

/// The cells after the verdict, short and harmless.
pub(super) fn cells(solution: &Graded) -> [String; 5] {
    let [input, expected, output] = match solution.counterexample() {
        Some(found) => {
            let attempt = &found.attempt;
            [&attempt.exercise.question, &attempt.exercise.reply, &attempt.output]
                .map(|text| on_one_line(text))
        }
        None => Default::default(),
    };
    [
        wording::path(&solution.path),
        solution.slowest.map(wording::milliseconds).unwrap_or_default(),
        input,
        expected,
        output,
    ]
}

fn on_one_line(text: &str) -> String {
    printable(&clipped(&Vec::from_iter(text.lines()).join(" / "), MAX_CELL)).into_owned()
}

pub(super) fn headline(solution: &Graded) -> String {
    match solution.counterexample() {
        Some(found) => found.attempt.summary(),
        None => solution.verdict().words().to_owned(),
    }
}

/// The whole story of a solution that was not accepted.
pub(super) fn details(solution: &Graded, palette: Palette) -> Option<String> {
    let story = match &solution.grade {
        Grade::Accepted => return None,
        Grade::CompileError(message) | Grade::NotRun(message) => {
            trials::section("", message, palette)
        }
        Grade::Failed(found) => {
            let help = trials::shared_cause(&[&found.attempt])
                .map(|cause| trials::help_line(cause, palette));
            trials::transcript(&found.attempt, palette)
                + &help.unwrap_or_default()
                + &trials::saved(found)
        }
    };
    let heading = format!(": {}: {}", wording::path(&solution.path), headline(solution));
    Some(format!("{}{}\n{story}", palette.paint(ALARM, "error"), palette.paint(STRONG, heading)))
}

/// As in "5 solutions on 200 cases: 4 accepted, 1 wrong answer".
pub(super) fn totals(grading: &Grading, palette: Palette) -> String {
    let times =
        |verdict| grading.solutions.iter().filter(|solution| solution.verdict() == verdict).count();
    let whole = format!(
        "{} on {}",
        count(grading.solutions.len(), "solution"),
        count(grading.cases, "case")
    );
    wording::tally(whole, Verdict::ALL.map(|verdict| (times(verdict), verdict)), palette)
}

pub(super) fn outcome(grading: &Grading) -> &'static str {
    if grading.is_success() { "all accepted" } else { "not all accepted" }
}
