//! The table of solutions, and why each was not accepted.

use super::list::LazyList;
use super::page::{
    Block, Column, Keep, Label, Location, Message, Page, Prose, Role, Row, Table, Tone, Total,
};
use super::transcript::{self, printed_nothing};
use super::wording::{self, ERROR};
use super::{Level, Verbosity};
use crate::puzzle::Form;
use crate::report::{
    Failures, GradeReport, Record, SolutionResult, SolutionVerdict, TestRun, Verdict,
};
use crate::text::phrase::{count, number};

const COLUMNS: [Column; 6] = [
    Column::new("Form", Role::Text),
    Column::new("Slowest", Role::Aside),
    Column::new("Fails", Role::Value),
    Column::new("Such as", Role::Text),
    Column::new("Expected", Role::Value),
    Column::new("Output", Role::Value),
];

const GAME_COLUMNS: [Column; 6] = [
    Column::new("Form", Role::Text),
    Column::new("Slowest", Role::Aside),
    Column::new("Won up to", Role::Text),
    Column::new("Lost at", Role::Text),
    Column::new("Games", Role::Value),
    Column::new("Longest", Role::Value),
];

impl<'a> Page<'a> {
    pub(super) fn add_grade_report(&mut self, grade_report: &'a GradeReport, verbosity: Verbosity) {
        let GradeReport { solutions, cases, .. } = grade_report;
        self.outcome =
            if grade_report.is_success() { "all accepted" } else { "not all accepted" }.to_owned();
        let left_out = grade_report.source.unusable().count();
        if left_out > 0 {
            self.outcome += &format!(", with {} left out", count(left_out, "case"));
            self.tone = self.tone.min(Tone::Caution);
            let whole = format!("Left out: {} that could not be used", count(left_out, "case"));
            self.notes.push(whole.into());
        }
        let mut labels = Vec::from_iter(solutions.iter().map(label));
        labels.sort_unstable();
        let verdicts = labels.chunk_by(Label::eq).rev().map(|alike| (alike.len(), alike[0]));
        let whole = format!("{} on {}", count(solutions.len(), "solution"), count(cases, "case"));
        self.totals.push(Total::new(whole, verdicts));

        self.notes.extend(proof(grade_report));

        let is_listed = |solution: &&SolutionResult| {
            verbosity.level != Level::Quiet
                || !matches!(solution.verdict, SolutionVerdict::Accepted)
        };
        let listed = Vec::from_iter(solutions.iter().filter(is_listed));
        let rows = LazyList::ranked("solution", listed, rank, move |solution| {
            row(grade_report, solution, verbosity)
        })
        .in_json();
        self.add_table(Table {
            title: "Solutions",
            leading: ["Verdict", "Solution"],
            columns: if grade_report.game_cases.is_some() { &GAME_COLUMNS } else { &COLUMNS },
            rows,
            is_ranked: false,
        });

        let problems = Vec::from_iter(solutions.iter().filter_map(|solution| {
            Some((solution, message(grade_report, solution, verbosity.explains)?))
        }));
        let messages = LazyList::ranked(
            "problem",
            problems,
            |(solution, _)| rank(solution),
            |(_, message)| message.clone(),
        )
        .in_json();
        self.annotations.push(messages.clone());
        if !verbosity.has_details() {
            self.add_messages("Problems", messages, false);
            if !verbosity.explains
                && solutions
                    .iter()
                    .filter_map(SolutionResult::counterexample)
                    .any(|found| found.test_run.verdict == Verdict::WrongAnswer)
            {
                self.add_advice(wording::to_see_the_working(), None);
            }
        }
        let hopeless = solutions
            .iter()
            .filter(|solution| solution.fails_all(*cases) && solution.help.is_none())
            .count();
        if hopeless > 1 && grade_report.is_from_folders {
            let lead = format!(
                "{} fail every case. If they solve other problems, choose files with ",
                count(hopeless, "file")
            );
            self.notes.push(Prose::from(lead).literal("--include").words("."));
        }
        self.add_left_out(&grade_report.source);
    }
}

/// Says whether the solutions that won their games have won all that there are.
fn proof(grade_report: &GradeReport) -> Option<Prose> {
    let records = grade_report.solutions.iter().filter_map(|solution| solution.record);
    let winners = Vec::from_iter(records.filter(|record| record.cases_won == grade_report.cases));
    if winners.is_empty() {
        None
    } else if winners.iter().all(|record| record.cases_proved == grade_report.cases) {
        Some(wording::ALL_GAMES_WON.into())
    } else {
        Some(wording::some_games_won())
    }
}

/// Each verdict is a sort of its own, so a page that is short of room shows some of each.
fn rank(solution: &&SolutionResult) -> u8 {
    match &solution.verdict {
        SolutionVerdict::Failed(found) => match found.test_run.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => 0,
            Verdict::RuntimeError => 1,
            Verdict::TimeLimit => 2,
        },
        SolutionVerdict::CompileError(_) => 3,
        SolutionVerdict::NotRun(_) => 4,
        SolutionVerdict::Accepted => 5,
    }
}

fn label(solution: &SolutionResult) -> Label {
    let tone = match solution.verdict {
        SolutionVerdict::Accepted => Tone::Good,
        SolutionVerdict::NotRun(_) => Tone::Caution,
        SolutionVerdict::Failed(_) | SolutionVerdict::CompileError(_) => Tone::Bad,
    };
    Label { word: solution.words(), tone }
}

fn row<'a>(
    grade_report: &GradeReport,
    solution: &'a SolutionResult,
    verbosity: Verbosity,
) -> Row<'a> {
    let form = match solution.form {
        Some(Form::Program) => "program",
        Some(Form::Function) => "function",
        None => "",
    };
    let slowest = solution.slowest.map(wording::milliseconds).unwrap_or_default();
    let mut cells = vec![form.to_owned(), slowest];
    if let (Some(names), Some(record)) = (&grade_report.game_cases, solution.record) {
        cells.extend(game_cells(names, record));
    } else if let Some(found) = solution.counterexample() {
        cells.extend(failure_cells(solution.failures, &found.test_run));
    }
    cells.resize(COLUMNS.len(), String::new());
    let mut row = Row::new(label(solution), Location::file(&solution.path), cells);
    if verbosity.has_details()
        && let Some(message) = message(grade_report, solution, true)
    {
        row.details =
            [vec![Block::Aside { title: "verdict", text: message.headline }], message.blocks]
                .concat();
    }
    row
}

fn game_cells(names: &[String], record: Record) -> [String; 4] {
    let (won, rest) = names.split_at(record.cases_won);
    let name =
        |name: Option<&String>| name.map(|name| wording::on_one_line(name)).unwrap_or_default();
    let games = match rest {
        [] => wording::games_won(
            record.games,
            record.possible_games,
            record.cases_proved == names.len(),
        ),
        _ => number(record.games),
    };
    [name(won.last()), name(rest.first()), games, record.longest.map(number).unwrap_or_default()]
}

fn failure_cells(failures: Option<Failures>, test_run: &TestRun) -> [String; 4] {
    let failed = match failures {
        Some(Failures { failed, untried: 0 }) => number(failed),
        Some(Failures { failed, .. }) => format!("{}+", number(failed)),
        None => String::new(),
    };
    let given =
        wording::on_one_line(test_run.call.as_ref().unwrap_or(&test_run.test_case.input_text));
    let [expected, output] = wording::expected_and_output(test_run);
    [failed, given, expected, output]
}

/// Tells why a solution was not accepted, unless it was.
pub(crate) fn message<'a>(
    grade_report: &GradeReport,
    solution: &'a SolutionResult,
    explains: bool,
) -> Option<Message<'a>> {
    let (mut headline, mut blocks) = (solution.words().to_owned(), Vec::new());
    match &solution.verdict {
        SolutionVerdict::Accepted => return None,
        SolutionVerdict::CompileError(message) | SolutionVerdict::NotRun(message) => {
            blocks.push(Block::Text { title: "", text: message.into(), keep: Keep::FirstError });
        }
        SolutionVerdict::Failed(found) => {
            (headline, blocks) =
                (found.test_run.summary(), transcript::counterexample(found, explains));
            if let Some(cause) =
                solution.help.clone().or_else(|| on_silence(grade_report, &found.test_run))
            {
                blocks.push(Block::Aside { title: "help", text: cause });
            }
            if let Some(path) = &found.saved {
                blocks.push(Block::Aside { title: "saved", text: wording::path(path) });
            }
        }
    }
    Some(Message { label: ERROR, headline, location: Location::file(&solution.path), blocks })
}

fn on_silence(grade_report: &GradeReport, test_run: &TestRun) -> Option<String> {
    let signature = grade_report.signature.as_ref().filter(|_| printed_nothing(test_run))?;
    Some(format!("the solution printed nothing. A function must be `{signature}`"))
}
