//! Saves each counter-example as a puzzle file that is named after its solution.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use crate::files::{self, MAX_INPUT_BYTES};
use crate::judge::puzzle_text::{counterexample_file, is_of_another_solution};
use crate::report::{GradeReport, SolutionVerdict};
use crate::text::shown;

/// File systems take 255, and a number and an extension follow.
const MAX_NAME_BYTES: usize = 240;

/// A file that could not be written.
pub(crate) struct UnsavedFile {
    pub(crate) path: PathBuf,
    pub(crate) error: io::Error,
}

pub(crate) fn save_failures(grade_report: &mut GradeReport, folder: &Path) -> Vec<UnsavedFile> {
    // Some file systems ignore letter case.
    let mut claims: HashMap<String, usize> = HashMap::new();
    for name in grade_report.solutions.iter().flat_map(|solution| names(&solution.path)) {
        *claims.entry(name.to_lowercase()).or_default() += 1;
    }
    let mut unsaved = Vec::new();
    for solution in &mut grade_report.solutions {
        let SolutionVerdict::Failed(found) = &mut solution.verdict else { continue };
        let path = shown(&solution.path);
        let is_free = |name: &&String| {
            let earlier = files::read(&folder.join(format!("{name}.toml")), MAX_INPUT_BYTES)
                .unwrap_or_default();
            claims[&name.to_lowercase()] == 1 && !is_of_another_solution(&earlier, &path)
        };
        let names = names(&solution.path);
        let name = names.iter().find(is_free).unwrap_or(&names[names.len() - 1]);
        match save(folder, name, &counterexample_file(grade_report.kind, &path, &found.test_run)) {
            Ok(path) => found.saved = Some(path),
            Err(failure) => unsaved.push(failure),
        }
    }
    unsaved
}

/// Returns the names that a saved file could have, from short to long. `week1/kim/main.py` gives
/// `main`, `kim-main.py` and `week1-kim-main.py`.
fn names(solution: &Path) -> Vec<String> {
    let unhidden = |name: &OsStr| name.to_string_lossy().trim_start_matches('.').to_owned();
    let mut names = vec![unhidden(solution.file_stem().unwrap_or_default())];
    let mut name = unhidden(solution.file_name().unwrap_or_default());
    for folder in solution.ancestors().skip(1).filter_map(Path::file_name) {
        name = format!("{}-{name}", unhidden(folder));
        if name.len() > MAX_NAME_BYTES {
            return names;
        }
        names.push(name.clone());
    }
    if names.len() == 1 && names[0] != name {
        names.push(name);
    }
    names
}

/// A name that is taken gets a number, unless that file holds this very text.
fn save(folder: &Path, name: &str, text: &str) -> Result<PathBuf, UnsavedFile> {
    let mut path = folder.join(format!("{name}.toml"));
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        if files::read(&path, text.len() as u64).is_ok_and(|bytes| bytes == text.as_bytes()) {
            return Ok(path);
        }
        number += 1;
        path = folder.join(format!("{name}-{number}.toml"));
    }
    match files::create(&path, text) {
        Ok(()) => Ok(path),
        Err(error) => Err(UnsavedFile { path, error }),
    }
}
