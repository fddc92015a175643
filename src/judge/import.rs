//! A puzzle file from the `*.in` and `*.out` files that other tools write.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use super::puzzle_text::add_case;
use crate::diagnostic::{Diagnostic, Source};
use crate::document::keys::MAX_CASES;
use crate::files::walk::FoundFile;
use crate::files::{self, MAX_INPUT_BYTES};
use crate::puzzle::InputError;
use crate::registry::JudgedKind;
use crate::report::TestCase;
use crate::text::phrase::{number, quoted};
use crate::text::shown;
use crate::value::to_toml;

/// What is wrong with one file.
pub(crate) struct FileError {
    pub(crate) path: PathBuf,
    pub(crate) diagnostic: Diagnostic,
}

/// A puzzle file that was made from samples.
pub(crate) struct ImportedFile {
    pub(crate) text: String,
    /// Inputs that had no file with their answer, so that their cases have no `expect`.
    pub(crate) unanswered: Vec<PathBuf>,
}

/// Makes a case of each of the `inputs`, after the one that was `piped` in. It returns every fault.
pub(crate) fn import(
    kind: JudgedKind<'_>,
    piped: Option<&TestCase>,
    inputs: &[FoundFile],
) -> Result<ImportedFile, Vec<FileError>> {
    let mut stems: HashMap<_, usize> = HashMap::new();
    for input in inputs {
        *stems.entry(input.path.file_stem()).or_default() += 1;
    }
    let (mut text, mut faults) = (String::new(), Vec::new());
    to_toml::text_line(&mut text, "type", kind.name);
    if let Some(case) = piped {
        add_case(&mut text, None, &case.input, None);
    }
    let mut unanswered = Vec::new();
    for (index, input) in inputs.iter().enumerate() {
        let name = match input.path.file_stem() {
            Some(stem) if stems[&Some(stem)] == 1 => shown(stem.as_ref()),
            _ => shown(&input.path),
        };
        match read_sample(kind, input) {
            Ok(Sample { case, has_answer }) => {
                add_case(&mut text, Some(&name), &case.input, has_answer.then_some(&case.answer));
                if !has_answer {
                    unanswered.push(input.path.clone());
                }
            }
            Err(fault) => faults.push(fault),
        }
        if index >= MAX_CASES || text.len() as u64 > MAX_INPUT_BYTES {
            let limits = format!("{} cases or {} MiB", number(MAX_CASES), MAX_INPUT_BYTES >> 20);
            let error = InputError::new(format!(
                "with this case, the puzzle file is over its limit of {limits}"
            ));
            faults.push(fault(&input.path, error.help("import fewer files at a time")));
            break;
        }
    }
    if faults.is_empty() { Ok(ImportedFile { text, unanswered }) } else { Err(faults) }
}

struct Sample {
    case: TestCase,
    has_answer: bool,
}

fn read_sample(kind: JudgedKind<'_>, input: &FoundFile) -> Result<Sample, FileError> {
    if let Some(error) = &input.error {
        return Err(unreadable(&input.path, error));
    }
    let test_case = with_text(&input.path, |input_text| kind.judge.read_test_case(input_text))?;
    let mut has_answer = false;
    for extension in ["out", "ans", "OUT", "ANS"] {
        let output = input.path.with_extension(extension);
        if output.symlink_metadata().is_ok() {
            with_text(&output, |printed| compare(kind, &test_case, printed))?;
            has_answer = true;
        }
    }
    Ok(Sample { case: test_case, has_answer })
}

fn compare(kind: JudgedKind<'_>, test_case: &TestCase, printed: &str) -> Result<(), Diagnostic> {
    if kind.judge.accepts(test_case, printed).map_err(Diagnostic::unlocated)? {
        return Ok(());
    }
    let error = InputError::new(format!(
        "this is not the answer, which is {}",
        quoted(test_case.expected.trim())
    ))
    .help("check that the file belongs to its input and to this kind; `solve` gives the answer");
    Err(Source::new(printed).diagnose(0..printed.len(), error))
}

fn with_text<T>(
    path: &Path,
    read: impl FnOnce(&str) -> Result<T, Diagnostic>,
) -> Result<T, FileError> {
    let bytes = files::read(path, MAX_INPUT_BYTES).map_err(|error| unreadable(path, &error))?;
    files::decode(&bytes)
        .and_then(|text| read(&text))
        .map_err(|diagnostic| FileError { path: path.to_owned(), diagnostic })
}

fn unreadable(path: &Path, error: &io::Error) -> FileError {
    let help =
        format!("it must be a file that you may read, of at most {} MiB", MAX_INPUT_BYTES >> 20);
    fault(path, InputError::new(format!("cannot read this: {error}")).help(help))
}

fn fault(path: &Path, error: InputError) -> FileError {
    FileError { path: path.to_owned(), diagnostic: Diagnostic::unlocated(error) }
}
