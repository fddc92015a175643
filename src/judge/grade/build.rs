//! From a solution's file to a program that can be started.

use std::ffi::OsString;
use std::path::{self, Path};
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use super::call::Call;
use super::entry_points::{EntryPoints, is_a_function};
use super::languages::{Builtin, Language, Languages, Tools};
use super::steps::{SourceFile, Steps};
use super::toolbox::Toolbox;
use super::variables;
use crate::files::{self, MAX_INPUT_BYTES, folder_of};
use crate::judge::dialogue::OneInput;
use crate::judge::launch::{self, Launch};
use crate::judge::process::{self, LONG_ERROR_BYTES, Limits, RunError};
use crate::puzzle::Form;
use crate::report::{Ending, SolutionVerdict};
use crate::text::printable::printable;
use crate::text::shown;

pub(super) const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Turns solutions' files into programs.
pub(super) struct Builder<'a> {
    pub(super) languages: &'a Languages,
    pub(super) toolbox: Toolbox<'a>,
    pub(super) time_limit: Duration,
    pub(super) call: &'a Call,
    /// Offered to a solution, to see whether it reads any input.
    pub(super) input: &'a str,
}

/// A solution that is ready to run.
pub(super) struct BuiltSolution {
    pub(super) launch: Launch,
    /// Shown if the solution cannot be started.
    pub(super) advice: String,
}

impl Builder<'_> {
    /// Builds a solution, or returns the verdict on one that cannot run.
    pub(super) fn build(&self, path: &Path) -> Result<BuiltSolution, SolutionVerdict> {
        let language = self.languages.of(path);
        let read = || files::read(path, MAX_INPUT_BYTES).map_err(cannot("read it"));
        let Some(tools) = language.tools() else {
            let advice = self.languages.advice(path);
            if self.languages.has_source(path) && !read()?.starts_with(b"#!") {
                return Err(SolutionVerdict::NotRun(advice));
            }
            let program = path::absolute(path).map_err(cannot("find it"))?;
            let launch = Launch::built(vec![program.into()], Form::Program, new_folder()?);
            return Ok(BuiltSolution { launch, advice });
        };

        let is_c = matches!(language.builtin, Some(Builtin::C | Builtin::Cpp));
        if self.toolbox.sanitize && is_c && language.recipe.is_some() {
            return Err(SolutionVerdict::NotRun("`--sanitize` cannot change a recipe. Put `-fsanitize=address,undefined` into its `build`".to_owned()));
        }
        self.build_source(language, tools, &read()?)
    }

    pub(super) fn build_source(
        &self,
        language: Language<'_>,
        tools: Tools<'_>,
        bytes: &[u8],
    ) -> Result<BuiltSolution, SolutionVerdict> {
        let text = &files::decode_lossy(bytes);
        // A recipe for Java would start the wrong class.
        let syntax = language
            .builtin
            .filter(|&builtin| builtin != Builtin::Java || language.recipe.is_none());
        let entry_points =
            syntax.map(|syntax| EntryPoints::of(syntax, text, self.call)).unwrap_or_default();
        let plays = entry_points.plays && matches!(self.call, Call::WithSubmit);
        let has_caller = syntax.is_some_and(|syntax| self.call.parameters(syntax).is_some());
        if !has_caller && self.call.signature().is_some() && is_a_function(text) {
            return Err(SolutionVerdict::NotRun(format!(
                "it is a function, and nothing here can call one in a .{} file. Give it a `main` that uses standard input and output",
                printable(&language.extension)
            )));
        }
        let lacks_main = matches!(syntax, Some(Builtin::C | Builtin::Cpp | Builtin::Java))
            && entry_points.main.is_none();
        let has_function = entry_points.function.is_some();
        let source = SourceFile { language, tools, bytes, text, entry_points, call: self.call };

        if has_function && (lacks_main || plays) {
            return self.build_as(Form::Function, &source);
        }
        let program = match self.build_as(Form::Program, &source) {
            // An `#ifdef` may hide its `main`, and a function may be in a module.
            Err(refusal @ SolutionVerdict::CompileError(_))
                if has_function && syntax != Some(Builtin::Java) =>
            {
                return self.build_as(Form::Function, &source).map_err(|_| refusal);
            }
            program => program?,
        };
        if lacks_main && syntax == Some(Builtin::Java) {
            return Err(SolutionVerdict::CompileError(
                "error: no class has a method `main`".to_owned(),
            ));
        }
        // A program that cannot be started gets its message from its first case.
        if has_function
            && matches!(program.launch.reads_input(self.input, self.toolbox.machine), Ok(false))
        {
            return self.build_as(Form::Function, &source);
        }
        Ok(program)
    }

    fn build_as(
        &self,
        form: Form,
        source: &SourceFile<'_>,
    ) -> Result<BuiltSolution, SolutionVerdict> {
        let folder = new_folder()?;
        let Steps { files, builds, run, advice } =
            Steps::of(source, form, folder.path(), &self.toolbox);
        for file in files {
            let path = folder.path().join(file.name);
            fs::create_dir_all(folder_of(&path)).map_err(cannot("copy it"))?;
            fs::write(path, file.content).map_err(cannot("copy it"))?;
        }
        let unset = source.language.builtin.map(variables::to_unset).unwrap_or_default();
        let mut complaints = Vec::new();
        for words in &builds {
            match self.compile(words, folder.path(), &unset, &advice)? {
                Some(complaint) => complaints.push(complaint),
                None => break,
            }
        }
        // Under the standard that the author meant, the compiler has least to say. If it does not name
        // the source, it only lacks that standard.
        let rank = |complaint: &String| (!complaint.contains("solution."), complaint.len());
        if complaints.len() == builds.len()
            && let Some(complaint) = complaints.into_iter().min_by_key(rank)
        {
            return Err(SolutionVerdict::CompileError(complaint));
        }
        Ok(BuiltSolution {
            launch: Launch::built(run, form, folder).without_variables(unset),
            advice,
        })
    }

    /// Returns what the compiler says, if it refuses the source.
    fn compile(
        &self,
        words: &[OsString],
        folder: &Path,
        unset: &[OsString],
        advice: &str,
    ) -> Result<Option<String>, SolutionVerdict> {
        let limits = Limits { time: self.time_limit, error_bytes: LONG_ERROR_BYTES };
        let mut dialogue = OneInput::new("");
        let run = |interrupted: &_| {
            process::run(
                launch::command(words, Some(folder), unset),
                &mut dialogue,
                limits,
                interrupted,
            )
        };
        let finished = self.toolbox.machine.beside_others(run).map_err(|error| match error {
            RunError::CannotStart(error) => SolutionVerdict::NotRun(format!(
                "cannot start {}: {error}. {advice}",
                shown(words[0].as_ref())
            )),
            error => SolutionVerdict::NotRun(error.to_string()),
        })?;
        let Some(end) = finished.end.describe() else { return Ok(None) };
        // Some compilers, such as TypeScript's, complain on standard output.
        let said = if finished.errors.is_empty() {
            dialogue.output().trim().to_owned()
        } else {
            finished.errors
        };
        match finished.end {
            Ending::Exited(_) if said.is_empty() => Ok(Some(format!("the build failed: {end}"))),
            Ending::Exited(_) => Ok(Some(said)),
            _ => {
                Err(SolutionVerdict::CompileError(format!("the build was stopped: {end}\n{said}")))
            }
        }
    }
}

fn new_folder() -> Result<TempDir, SolutionVerdict> {
    tempfile::Builder::new()
        .prefix("puzzlebox-")
        .tempdir()
        .map_err(cannot("make a temporary folder"))
}

fn cannot(action: &str) -> impl Fn(io::Error) -> SolutionVerdict {
    move |error| SolutionVerdict::NotRun(format!("cannot {action}: {error}"))
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::judge::machine::Machine;

    #[test]
    fn a_build_that_hangs_is_stopped() {
        let folder = tempfile::tempdir().unwrap();
        let (pipe, source) = (folder.path().join("pipe"), folder.path().join("a.c"));
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        fs::write(&source, format!("#include {pipe:?}")).unwrap();
        let (languages, interrupted) = (&Languages::default(), &AtomicBool::new(false));
        let (machine, time_limit) = (&Machine::new(interrupted), Duration::from_millis(200));
        let built = Builder {
            languages,
            toolbox: Toolbox::new(machine, false),
            time_limit,
            call: &Call::WithSubmit,
            input: "",
        }
        .build(&source);
        assert!(
            matches!(built, Err(SolutionVerdict::CompileError(message)) if message.contains("still running"))
        );
    }
}
