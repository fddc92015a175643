//! The report for programs, streamed with one result on each line.

use std::borrow::Cow;
use std::io::{self, Write};

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::value::RawValue;

use super::diff;
use super::palette::Palette;
use super::parallel::write_each;
use crate::report::{
    self, ChangeKind, Counterexample, Ending, Entry, Findings, GradeReport, Loss, Report,
    SnapshotCounts, SnapshotResult, SnapshotStatus, SolutionResult, SolutionVerdict, Summary,
    TestRun, Verdict,
};
use crate::snapshot::hunks_of_new;
use crate::text::printable::with_escapes;
use crate::text::shown;
use crate::value::Json;
use crate::view::wording;

const VERSION: u32 = 1;

/// Declares an object in which each field is an `Option`, and is left out if it does not apply.
macro_rules! object {
    (struct $name:ident { $($(#[$meta:meta])* $field:ident: $type:ty,)* }) => {
        #[derive(Serialize)]
        struct $name<'a> {
            $($(#[$meta])* #[serde(skip_serializing_if = "Option::is_none")] $field: Option<$type>,)*
        }
    };
}

#[derive(Serialize)]
struct Totals {
    #[serde(flatten)]
    cases: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshots: Option<SnapshotCounts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<IndexMap<ChangeKind, usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    base: Option<BaseJson>,
}

#[derive(Serialize)]
struct BaseJson {
    cases: usize,
    unchanged: usize,
    changed: usize,
    not_compared: usize,
}

object! {
    struct CaseJson {
        path: Cow<'a, str>,
        case: usize,
        name: &'a str,
        line: usize,
        r#type: &'a str,
        status: report::Status,
        input: &'a Json,
        answer: &'a Json,
        expect: &'a Json,
        detail: &'a Json,
        working: &'a [String],
        #[serde(flatten)]
        run: RunJson<'a>,
        reason: &'a str,
        error: ErrorJson<'a>,
    }
}

object! {
    struct RunJson {
        verdict: Verdict,
        output: &'a str,
        milliseconds: u128,
        stderr: &'a str,
        exit_code: i32,
        signal: i32,
        games: usize,
        longest: usize,
        proved: bool,
        #[serde(flatten)]
        loss: LossJson<'a>,
    }
}

object! {
    struct ErrorJson {
        message: &'a str,
        help: &'a str,
        line: usize,
        column: usize,
    }
}

object! {
    struct SnapshotJson {
        path: Cow<'a, str>,
        snapshot: Cow<'a, str>,
        status: SnapshotStatus,
        reason: &'a str,
        diff: String,
    }
}

object! {
    struct ChangeJson {
        path: Cow<'a, str>,
        old_path: Cow<'a, str>,
        case: usize,
        name: &'a str,
        line: usize,
        change: ChangeKind,
        old_answer: &'a Json,
        answer: &'a Json,
        old_input: &'a Json,
        input: &'a Json,
        old_expect: &'a Json,
        expect: &'a Json,
        cases: usize,
        reason: report::UncheckedReason,
    }
}

object! {
    struct NoteJson {
        note: report::NoteKind,
        path: Cow<'a, str>,
        message: String,
    }
}

object! {
    struct SolutionJson {
        path: Cow<'a, str>,
        verdict: VerdictJson,
        form: crate::puzzle::Form,
        failed: usize,
        untried: usize,
        games: usize,
        longest: usize,
        proved: bool,
        milliseconds: u128,
        counterexample: CounterexampleJson<'a>,
        message: &'a str,
    }
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum VerdictJson {
    CompileError,
    NotRun,
    #[serde(untagged)]
    OfRun(Verdict),
}

#[derive(Serialize)]
struct UncheckedJson<'a> {
    snapshot: Cow<'a, str>,
    reason: report::UncheckedReason,
}

#[derive(Serialize)]
struct CounterexampleJson<'a> {
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<&'a str>,
    input: &'a str,
    expected: &'a str,
    output: &'a str,
    stderr: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    printed: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    working: Option<&'a [String]>,
    #[serde(flatten)]
    loss: Option<LossJson<'a>>,
}

object! {
    struct LossJson {
        secret: &'a str,
        game: &'a RawValue,
        why: &'a str,
        mistake: &'a str,
    }
}

pub(super) fn write(findings: Findings<'_>, explains: bool, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{{\n  \"version\": {VERSION}")?;
    if let Findings::Grade(grade_report) = findings {
        write_field(out, "type", &grade_report.kind)?;
        write_field(out, "cases", &grade_report.cases)?;
        let left_out = Vec::from_iter(grade_report.source.unusable());
        write_list(out, "left_out", &left_out, |&entry| case(entry, false))?;
        write_list(out, "solutions", &grade_report.solutions, |result| {
            solution(grade_report, result, explains)
        })?;
        return writeln!(out, "\n}}");
    }
    let entries = findings.entries();
    let review = if let Findings::Check(review, _) = findings { Some(review) } else { None };
    let base = review.and_then(|review| review.base.as_ref());
    let totals = Totals {
        cases: Entry::summary(&entries),
        snapshots: review.map(|review| review.counts()),
        changes: base.map(|base| count_changes(&base.changes)),
        base: base.map(|report::SinceBase { counts, .. }| BaseJson {
            cases: counts.cases(),
            unchanged: counts.unchanged,
            changed: counts.changed.values().sum(),
            not_compared: counts.not_compared,
        }),
    };
    write_field(out, "summary", &totals)?;
    write_list(out, "results", &entries, |&entry| case(entry, explains))?;
    if let Some(review) = review {
        write_list(out, "snapshots", &review.snapshots, |result| snapshot(&review.report, result))?;
        write_list(out, "unchecked", &review.unchecked, |unchecked| UncheckedJson {
            snapshot: shown(&unchecked.snapshot),
            reason: unchecked.reason,
        })?;
    }
    if let Some(base) = base {
        write_list(out, "changes", &base.changes, change)?;
        write_list(out, "notes", &base.notes, |note| NoteJson {
            note: Some(note.kind),
            path: note.path.as_deref().map(shown),
            message: Some(note.text()),
        })?;
    }
    if let Findings::Judge(report::JudgeReport { counterexample: Some(found), .. }) = findings {
        write_field(out, "counterexample", &counterexample(found, explains))?;
    }
    writeln!(out, "\n}}")
}

/// Counts the items of the list `changes`, where a changed proof goes by the name `solver`.
fn count_changes(changes: &[report::Change]) -> IndexMap<ChangeKind, usize> {
    use ChangeKind::{Added, Answer, ExpectRemoved, Input, Moved, Proof, Removed, Renamed, Solver};
    let kinds = [Solver, Answer, ExpectRemoved, Input, Removed, Added, Moved, Renamed];
    let mut counts = IndexMap::from(kinds.map(|kind| (kind, 0)));
    for change in changes {
        counts[&if change.kind == Proof { Solver } else { change.kind }] += 1;
    }
    counts
}

fn write_field(out: &mut dyn Write, key: &str, value: &impl Serialize) -> io::Result<()> {
    write!(out, ",\n  \"{key}\": {}", harmless(value)?)
}

fn write_list<'a, T: Sync, O: Serialize>(
    out: &mut dyn Write,
    key: &str,
    items: &'a [T],
    object: impl Fn(&'a T) -> O + Sync,
) -> io::Result<()> {
    write!(out, ",\n  \"{key}\": [")?;
    write_each(out, items, ",", |item| Ok(format!("\n    {}", harmless(&object(item))?)))?;
    write!(out, "\n  ]")
}

/// Characters that act in a terminal or a CI log can only be in strings, where `\uXXXX` stands
/// for any.
fn harmless(value: &impl Serialize) -> io::Result<String> {
    let escape =
        |c: char| c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect();
    Ok(with_escapes(&serde_json::to_string(value)?, escape).into_owned())
}

fn case(entry: Entry<'_>, explains: bool) -> CaseJson<'_> {
    let (case, answered) = (entry.case, entry.case.answered());
    CaseJson {
        path: Some(shown(&entry.file.path)),
        case: case.number(),
        name: case.name(),
        line: case.line(),
        r#type: case.kind,
        status: Some(entry.status()),
        input: answered.map(|answered| &answered.input),
        answer: answered.map(|answered| &answered.answer).filter(|answer| !answer.is_null()),
        expect: answered.and_then(|answered| answered.expect.as_ref()),
        detail: case.detail(),
        working: explains.then(|| case.working()),
        run: entry.test_run().map(run),
        reason: entry.skip_reason(),
        error: case.outcome.as_ref().err().map(|error| ErrorJson {
            message: Some(error.message()),
            help: error.help(),
            line: error.line(),
            column: error.column(),
        }),
    }
}

fn run(test_run: &TestRun) -> RunJson<'_> {
    let failure = match test_run.end {
        Ending::Exited(status) if test_run.has_failed() => Some(status),
        Ending::Exited(_) | Ending::TimedOut(_) | Ending::Flooded | Ending::Stopped => None,
    };
    #[cfg(unix)]
    let signal = failure.as_ref().and_then(std::os::unix::process::ExitStatusExt::signal);
    #[cfg(not(unix))]
    let signal = None;
    let games = test_run.games.as_ref();
    RunJson {
        verdict: Some(test_run.verdict),
        output: Some(&test_run.output),
        milliseconds: Some(test_run.time.as_millis()),
        stderr: test_run.has_failed().then_some(&test_run.errors),
        exit_code: failure.and_then(|status| status.code()),
        signal,
        games: games.map(|games| games.played),
        longest: games.and_then(|games| games.longest),
        proved: games.map(|games| games.is_proved),
        loss: test_run.loss().map(loss),
    }
}

fn loss(Loss { game, why }: &Loss) -> LossJson<'_> {
    LossJson {
        secret: Some(&game.secret),
        game: Some(&game.moves),
        why: Some(why),
        mistake: game.mistake.as_deref(),
    }
}

fn counterexample(found: &Counterexample, explains: bool) -> CounterexampleJson<'_> {
    let Counterexample { test_run, working, .. } = found;
    CounterexampleJson {
        case: test_run.test_case.name.as_deref(),
        working: explains.then_some(working),
        verdict: test_run.verdict,
        input: &test_run.test_case.input_text,
        expected: test_run.test_case.expected.trim(),
        output: &test_run.output,
        stderr: &test_run.errors,
        printed: test_run.call.is_some().then_some(&test_run.printed),
        loss: test_run.loss().map(loss),
    }
}

fn solution<'a>(
    grade_report: &GradeReport,
    solution: &'a SolutionResult,
    explains: bool,
) -> SolutionJson<'a> {
    SolutionJson {
        path: Some(shown(&solution.path)),
        verdict: Some(match &solution.verdict {
            SolutionVerdict::Accepted => VerdictJson::OfRun(Verdict::Accepted),
            SolutionVerdict::Failed(found) => VerdictJson::OfRun(found.test_run.verdict),
            SolutionVerdict::CompileError(_) => VerdictJson::CompileError,
            SolutionVerdict::NotRun(_) => VerdictJson::NotRun,
        }),
        form: solution.form,
        failed: solution.failures.map(|failures| failures.failed),
        untried: solution.failures.map(|failures| failures.untried).filter(|&cases| cases > 0),
        games: solution.record.map(|record| record.games),
        longest: solution.record.and_then(|record| record.longest),
        proved: solution.record.map(|record| record.cases_proved == grade_report.cases),
        milliseconds: solution.slowest.map(|time| time.as_millis()),
        counterexample: solution.counterexample().map(|found| counterexample(found, explains)),
        message: solution.message(),
    }
}

fn snapshot<'a>(report: &Report, result: &'a SnapshotResult) -> SnapshotJson<'a> {
    let diff = |old: &str| {
        let hunks = match report.file(&result.puzzle) {
            Some(file) if result.hunks.is_empty() => &hunks_of_new(file),
            _ => &result.hunks,
        };
        format!(
            "--- {old}\n+++ {}\n{}",
            wording::path(&result.snapshot),
            diff::draw(hunks, usize::MAX, Palette::Plain)
        )
    };
    SnapshotJson {
        path: Some(shown(&result.puzzle)),
        snapshot: Some(shown(&result.snapshot)),
        status: Some(result.status),
        reason: result.reason(),
        diff: match result.status {
            SnapshotStatus::Matched | SnapshotStatus::Stale => None,
            SnapshotStatus::New => Some(diff("/dev/null")),
            SnapshotStatus::Changed => Some(diff(&wording::path(&result.snapshot))),
        },
    }
}

fn change(change: &report::Change) -> ChangeJson<'_> {
    let has_inputs = matches!(
        change.kind,
        ChangeKind::Answer | ChangeKind::Input | ChangeKind::Added | ChangeKind::Removed
    );
    let has_expects = matches!(
        change.kind,
        ChangeKind::Solver | ChangeKind::Proof | ChangeKind::Answer | ChangeKind::ExpectRemoved
    );
    ChangeJson {
        path: Some(shown(&change.puzzle)),
        old_path: change.old_puzzle.as_deref().map(shown),
        case: change.number,
        name: change.name.as_deref(),
        line: change.line,
        change: Some(change.kind),
        old_answer: change.old_answer.as_ref(),
        answer: change.answer.as_ref(),
        old_input: change.old_input.as_ref().filter(|_| has_inputs),
        input: change.input.as_ref().filter(|_| has_inputs),
        old_expect: change.old_expect.as_ref().filter(|_| has_expects),
        expect: change.expect.as_ref().filter(|_| has_expects),
        cases: (change.kind == ChangeKind::Renamed).then_some(change.cases),
        reason: change.reason,
    }
}
