//! How a solution is started, and how it hands over its answer.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use super::dialogue::{Dialogue, OneInput};
use super::machine::Machine;
use super::process::{self, Limits, ProcessResult, RunError};
use crate::files;
use crate::puzzle::Form;
use crate::report::{Ending, MAX_OUTPUT_BYTES};

/// The variable that names the file in which a function's caller leaves the returned value, so that
/// nothing the solution prints can be taken for it.
const RETURNED: &str = "PUZZLEBOX_RETURNED";
/// The variable that tells the caller of a function that plays how often it may submit.
const CALLS: &str = "PUZZLEBOX_CALLS";
/// Any pipe holds this much.
const BAIT_BYTES: usize = 512;
const TIME_TO_READ: Duration = Duration::from_secs(5);

/// Starts one solution, as often as it takes.
pub(crate) struct Launch {
    /// A program and its arguments, so never empty.
    pub(super) words: Vec<OsString>,
    pub(super) form: Form,
    /// The folder that the solution was built in, deleted on drop. A solution without one runs in
    /// the current folder.
    home: Option<TempDir>,
    /// The variables of the environment that a run must not see.
    unset: Vec<OsString>,
    /// Folders that a run left empty. To make and delete one takes a good part of a quick run.
    spare: Mutex<Vec<TempDir>>,
}

/// The command for one run.
struct ReadyCommand {
    command: Command,
    /// The run's own, deleted on drop.
    folder: Option<TempDir>,
}

impl Launch {
    /// Starts the user's own command, in the current folder.
    pub(crate) fn here(words: Vec<OsString>) -> Self {
        Self { words, form: Form::Program, home: None, unset: Vec::new(), spare: Mutex::default() }
    }

    /// Creates the launch of a solution that was built in `home`. Each run gets an empty folder in
    /// there.
    pub(super) fn built(words: Vec<OsString>, form: Form, home: TempDir) -> Self {
        Self { words, form, home: Some(home), unset: Vec::new(), spare: Mutex::default() }
    }

    pub(super) fn without_variables(self, unset: Vec<OsString>) -> Self {
        Self { unset, ..self }
    }

    /// Runs the solution on one input. The output of a function is the value that it returned.
    pub(super) fn ask(
        &self,
        question: &mut OneInput<'_>,
        limits: Limits,
        interrupted: &AtomicBool,
    ) -> Result<ProcessResult, RunError> {
        let ReadyCommand { mut command, folder } = self.ready()?;
        let returned: Option<PathBuf> = folder
            .as_ref()
            .filter(|_| self.form == Form::Function)
            .map(|folder| folder.path().join(".returned"));
        if let Some(file) = &returned {
            command.env(RETURNED, file);
        }
        let mut result = process::run(command, question, limits, interrupted)?;
        match returned.map(|file| files::read(&file, MAX_OUTPUT_BYTES as u64)) {
            Some(Ok(value)) => question.set_output(value),
            Some(Err(error)) if error.kind() == ErrorKind::FileTooLarge => {
                result.end = Ending::Flooded
            }
            Some(Err(_)) | None => {}
        }
        Ok(self.tidied(result, folder))
    }

    /// Runs the solution for one game. A function is told how many `calls` it has.
    pub(super) fn play(
        &self,
        game: &mut dyn Dialogue,
        calls: Option<usize>,
        limits: Limits,
        interrupted: &AtomicBool,
    ) -> Result<ProcessResult, RunError> {
        let ReadyCommand { mut command, folder } = self.ready()?;
        command.envs(calls.map(|calls| (CALLS, calls.to_string())));
        Ok(self.tidied(process::run(command, game, limits, interrupted)?, folder))
    }

    /// Takes back the folder of a run that has ended.
    fn tidied(&self, mut finished: ProcessResult, folder: Option<TempDir>) -> ProcessResult {
        // A temporary folder's name would only make the same error read differently each time.
        for folder in [&folder, &self.home].into_iter().flatten() {
            let prefix = format!("{}{MAIN_SEPARATOR}", folder.path().display());
            finished.errors = finished.errors.replace(&prefix, "");
        }
        if let Some(folder) = folder
            && fs::read_dir(&folder).is_ok_and(|mut entries| entries.next().is_none())
        {
            self.spare.lock().unwrap_or_else(PoisonError::into_inner).push(folder);
        }
        finished
    }

    /// Runs it once on the beginning of an input, to see whether it takes any. A source's text
    /// cannot tell, as many keep a line such as `input = sys.stdin.readline` that they never use.
    pub(super) fn reads_input(&self, input: &str, machine: &Machine<'_>) -> Result<bool, RunError> {
        let bait = format!("{}\n", &input[..input.floor_char_boundary(BAIT_BYTES - 1)]);
        let (mut reader, mut writer) = io::pipe().map_err(RunError::System)?;
        writer.write_all(bait.as_bytes()).map_err(RunError::System)?;
        drop(writer);
        machine.beside_others(|interrupted: &_| {
            let ReadyCommand { mut command, folder: _folder } = self.ready()?;
            command.stdin(reader.try_clone().map_err(RunError::System)?).stdout(Stdio::null());
            process::run(
                command,
                &mut OneInput::new(""),
                Limits { time: TIME_TO_READ, error_bytes: 0 },
                interrupted,
            )
        })?;
        let unread = reader.read_to_end(&mut Vec::new()).map_err(RunError::System)?;
        Ok(unread < bait.len())
    }

    fn ready(&self) -> Result<ReadyCommand, RunError> {
        let spare = self.spare.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let new_folder = |home| {
            spare.map_or_else(|| tempfile::Builder::new().prefix("run-").tempdir_in(home), Ok)
        };
        let folder = self.home.as_ref().map(new_folder).transpose().map_err(RunError::System)?;
        let command = command(&self.words, folder.as_ref().map(TempDir::path), &self.unset);
        Ok(ReadyCommand { command, folder })
    }
}

/// Returns a command whose streams are piped. It runs in `folder`, and keeps its temporary files
/// there.
pub(super) fn command(words: &[OsString], folder: Option<&Path>, unset: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    for name in unset {
        command.env_remove(name);
    }
    if let Some(folder) = folder {
        command.current_dir(folder).env("TMPDIR", folder);
        // No judge minds a leak, so a solution that is built with sanitizers must not fail on one.
        command.env("ASAN_OPTIONS", "detect_leaks=0:print_legend=0");
    }
    command
}
