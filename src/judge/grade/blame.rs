//! Before an author is blamed, the problem must be theirs, and the machine must show that it can run
//! such a solution.

use std::collections::HashMap;
use std::path::Path;

use super::build::Builder;
use super::call::Call;
use super::entry_points::EntryPoints;
use super::languages::{Builtin, Language, Tools};
use super::trials::{PRINTED, trials};
use crate::files::{self, MAX_INPUT_BYTES};
use crate::judge::dialogue::OneInput;
use crate::judge::process::Limits;
use crate::report::{SolutionResult, SolutionVerdict, Verdict};

const KEPT_ERROR_BYTES: usize = 1_024;

/// Decides whether a failure is the author's. It runs each trial once, and only when a solution
/// that needs it has failed.
pub(super) struct Blame<'a> {
    builder: &'a Builder<'a>,
    /// The kind that judges solutions that call `submit`, if the registry has one.
    game_kind: Option<&'static str>,
    /// What went wrong with each trial, if anything did, by its language and source.
    outcomes: HashMap<(Builtin, String), Result<(), String>>,
}

impl<'a> Blame<'a> {
    pub(super) fn new(builder: &'a Builder<'a>, game_kind: Option<&'static str>) -> Self {
        Self { builder, game_kind, outcomes: HashMap::new() }
    }

    /// Turns a failure into "not run" if the solution was given the wrong problem, or if the machine
    /// lacks something that it needs.
    pub(super) fn excuse(&mut self, solution: &mut SolutionResult) {
        let said = match &solution.verdict {
            SolutionVerdict::CompileError(said) => said,
            SolutionVerdict::Failed(found) if found.test_run.verdict == Verdict::RuntimeError => {
                &found.test_run.errors
            }
            // It ran to its end, so whatever it says is not what stopped it.
            SolutionVerdict::Failed(_) => "",
            SolutionVerdict::Accepted | SolutionVerdict::NotRun(_) => return,
        };
        if let Some(cause) = self.other_cause(&solution.path, said) {
            *solution =
                SolutionResult::without_runs(solution.path.clone(), SolutionVerdict::NotRun(cause));
        }
    }

    /// Returns why the solution at `path` had to fail, however right it is. `said` is its own
    /// error.
    fn other_cause(&mut self, path: &Path, said: &str) -> Option<String> {
        let Builder { languages, call, toolbox, .. } = self.builder;
        let Language { builtin, recipe, .. } = languages.of(path);
        let language = builtin?;
        let bytes = files::read(path, MAX_INPUT_BYTES).ok()?;
        let text = &files::decode_lossy(&bytes);
        let entry_points = EntryPoints::of(language, text, call);
        if let (true, Call::WithArguments(_), Some(kind)) =
            (entry_points.plays, call, self.game_kind)
        {
            return Some(format!("it calls `submit`, so it plays the game. Grade it as `{kind}`"));
        }
        if recipe.is_some() {
            return None;
        }
        for trial in trials(language, &entry_points, said) {
            let outcome = self.outcomes.entry((language, trial.source));
            let Err(said) =
                outcome.or_insert_with_key(|(_, source)| run(self.builder, path, language, source))
            else {
                continue;
            };
            let variable = toolbox.tool(language).variable;
            let mut message = format!("{}. {variable} names the tool to use", trial.lack);
            if toolbox.sanitize && matches!(language, Builtin::C | Builtin::Cpp) {
                message += ", and `--sanitize` needs one that has the sanitizers";
            }
            return Some(format!("{message}. On a program of ours it said:\n{said}"));
        }
        None
    }
}

/// Builds and runs `source` as if it were the file at `path`. The error is what the tool said.
fn run(builder: &Builder<'_>, path: &Path, language: Builtin, source: &str) -> Result<(), String> {
    let built = match builder.build_source(
        builder.languages.of(path),
        Tools::Builtin(language),
        source.as_bytes(),
    ) {
        Ok(built) => built,
        Err(SolutionVerdict::CompileError(said) | SolutionVerdict::NotRun(said)) => {
            return Err(said);
        }
        Err(SolutionVerdict::Accepted | SolutionVerdict::Failed(_)) => return Ok(()),
    };
    let limits = Limits { time: builder.time_limit, error_bytes: KEPT_ERROR_BYTES };
    let mut question = OneInput::new("");
    let ask = |interrupted: &_| built.launch.ask(&mut question, limits, interrupted);
    let result = builder.toolbox.machine.beside_others(ask).map_err(|error| error.to_string())?;
    match (result.end.describe(), question.output().trim()) {
        (None, PRINTED) => Ok(()),
        _ if !result.errors.is_empty() => Err(result.errors),
        (Some(end), _) => Err(format!("({end})")),
        (None, "") => Err("(nothing)".to_owned()),
        (None, output) => Err(output.to_owned()),
    }
}
