//! How a solution's runs are told.

use super::list::LazyList;
use super::page::{Block, Column, Label, Location, Message, Page, Prose, Role, Tone, Total};
use super::problems::OtherProblems;
use super::transcript::{self, printed_nothing};
use super::{ListCases, Verbosity, cases, wording};
use crate::report::{Counterexample, Entry, JudgeReport, TestRun, Verdict};
use crate::text::phrase::{count, number};

/// A row for each of hundreds of cases would hide the failures.
const MAX_LISTED: usize = 20;

const COLUMNS: [Column; 3] = [
    Column::new("Expected", Role::Value),
    Column::new("Output", Role::Value),
    Column::new("Note", Role::Text),
];

const GAME_COLUMNS: [Column; 3] = [
    Column::new("Games", Role::Value),
    Column::new("Longest", Role::Value),
    Column::new("Note", Role::Text),
];

impl<'a> Page<'a> {
    pub(super) fn add_judge_report(
        &mut self,
        judge_report: &'a JudgeReport,
        entries: Vec<Entry<'a>>,
        verbosity: Verbosity,
    ) {
        let list_cases =
            if entries.len() <= MAX_LISTED { ListCases::Always } else { ListCases::WithExplain };
        let test_runs = Vec::from_iter(judge_report.test_runs());
        let cause = shared_cause(&test_runs);
        let rest = match cause {
            Some(_) => OtherProblems::AreCounted,
            None if verbosity.lists_all_cases(list_cases) => OtherProblems::AreListed,
            None => OtherProblems::InRows,
        };
        self.add_problems(&entries, rest);
        if let Some(cause) = cause {
            self.add_advice(format!("help: {cause}"), None);
        }
        match &judge_report.counterexample {
            Some(found) if found.test_run.loss().is_some() => self.add_saved_game(found, verbosity),
            _ => self
                .sections
                .extend(counterexample(judge_report, verbosity.shows_working()).sections),
        }

        self.totals.push(cases::total(&entries));
        if let Some(slowest) = test_runs.iter().map(|test_run| test_run.time).max() {
            let whole = format!("Slowest case: {}", wording::milliseconds(slowest)).into();
            self.totals.push(Total { whole, parts: Vec::new(), besides: None });
        }
        self.add_skip_reasons(&entries);
        let games = Vec::from_iter(test_runs.iter().filter_map(|run| run.games.as_ref()));
        if games.is_empty() {
            return self.add_case_table(entries, verbosity, list_cases, &COLUMNS, cells);
        }
        if games.iter().all(|games| games.is_proved) {
            self.notes.push(wording::ALL_GAMES_WON.into());
        } else if games.iter().all(|games| games.loss.is_none()) {
            self.notes.push(wording::some_games_won());
        }
        self.add_case_table(entries, verbosity, list_cases, &GAME_COLUMNS, cells);
    }

    /// A game is not shrunk, so it stands among the problems already.
    fn add_saved_game(&mut self, found: &'a Counterexample, verbosity: Verbosity) {
        let message = move |&found: &&'a Counterexample| {
            let mut blocks = Vec::new();
            if verbosity.shows_working() && !found.working.is_empty() {
                blocks.push(Block::Working(&found.working));
            }
            Message {
                label: Label { word: "saved", tone: Tone::Neutral },
                headline: "the lost game, to rate each guess".to_owned(),
                location: saved_location(found),
                blocks,
            }
        };
        self.add_messages("Counter-example", LazyList::new("game", vec![found], message), false);
    }

    pub(super) fn add_left_out(&mut self, judge_report: &'a JudgeReport) {
        let entries = Vec::from_iter(judge_report.unusable());
        self.add_problems(&entries, OtherProblems::InRows);
        self.add_skip_reasons(&entries);
    }

    fn add_skip_reasons(&mut self, entries: &[Entry<'_>]) {
        let mut reasons = Vec::from_iter(entries.iter().filter_map(|entry| entry.skip_reason()));
        reasons.sort_unstable();
        for alike in reasons.chunk_by(|one, next| one == next) {
            let (reason, cases) = (alike[0], alike.len());
            let skipped = Prose::from(format!("Skipped {}: ", count(cases, "case")));
            self.notes.push(skipped.literal(wording::brief(reason)));
        }
    }
}

fn cells(entry: Entry<'_>) -> Vec<String> {
    let Some(test_run) = entry.test_run() else {
        let note = match entry.skip_reason() {
            Some(reason) => wording::brief(reason),
            None => cases::note(entry),
        };
        let answer = entry
            .case
            .answered()
            .map(|answered| &answered.answer)
            .filter(|answer| !answer.is_null());
        return vec![wording::value(answer), String::new(), note];
    };
    let note = if test_run.has_failed() { test_run.verdict.words() } else { "" };
    if let Some(games) = &test_run.games {
        let played = match games.loss {
            None => wording::games_won(games.played, games.possible, games.is_proved),
            Some(_) => number(games.played),
        };
        return vec![played, games.longest.map(number).unwrap_or_default(), note.to_owned()];
    }
    let [expected, output] = wording::expected_and_output(test_run);
    vec![expected, output, note.to_owned()]
}

/// Returns the cases that could not be put to a solution, and why.
pub(crate) fn left_out(judge_report: &JudgeReport) -> Page<'_> {
    let mut page = Page::default();
    page.add_left_out(judge_report);
    page
}

/// Returns the smallest failing case, if one was looked for.
pub(crate) fn counterexample<'a>(judge_report: &'a JudgeReport, explains: bool) -> Page<'a> {
    let message = move |&found: &&'a Counterexample| Message {
        label: Label { word: "Smallest failing case found", tone: Tone::Neutral },
        headline: found.test_run.summary(),
        location: saved_location(found),
        blocks: transcript::counterexample(found, explains),
    };
    let mut page = Page::default();
    page.add_messages(
        "Counter-example",
        LazyList::new("case", Vec::from_iter(&judge_report.counterexample), message),
        false,
    );
    page
}

fn saved_location(found: &Counterexample) -> Location<'_> {
    Location::file(found.saved.as_deref().unwrap_or("(not saved)".as_ref()))
}

/// Returns the likely cause, when the runs fail alike. That points at the set-up, not at the
/// method.
fn shared_cause(test_runs: &[&TestRun]) -> Option<&'static str> {
    let first = test_runs.iter().find(|test_run| test_run.has_failed())?;
    if test_runs.iter().all(|run| printed_nothing(run)) {
        return Some("the solution printed nothing. If it is only a function, `grade` can call it");
    }
    if test_runs.iter().all(|run| run.test_case.expected == first.test_case.expected) {
        return None;
    }
    let same_output = test_runs.iter().all(|run| run.output == first.output);
    let same_extra_line = test_runs.iter().all(|run| {
        run.output.lines().count() > run.test_case.expected.lines().count()
            && run.output.lines().next() == first.output.lines().next()
    });
    if first.verdict == Verdict::WrongAnswer && (same_output || same_extra_line) {
        return Some(
            "the solution printed the same for every input. Look for a leftover print of the sample, or for an input that is read from a file",
        );
    }
    if test_runs
        .iter()
        .all(|run| run.verdict == Verdict::RuntimeError && run.errors == first.errors)
    {
        return Some(
            "every case ends with the same error, so the solution probably fails before it uses the input",
        );
    }
    None
}
