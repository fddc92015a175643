//! Saves each counter-example as a puzzle file that is named after its solution.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::files::{self, shown};
use crate::judge::puzzle_text::counterexample_file;
use crate::report::{Grade, Grading};

/// A file that could not be written.
pub(crate) struct Unsaved {
    pub(crate) path: PathBuf,
    pub(crate) error: io::Error,
}

pub(crate) fn save_failures(grading: &mut Grading, folder: &Path) -> Vec<Unsaved> {
    let mut stems: HashMap<String, usize> = HashMap::new();
    for solution in &grading.solutions {
        *stems.entry(stem(&solution.path)).or_default() += 1;
    }
    let mut unsaved = Vec::new();
    for solution in &mut grading.solutions {
        let Grade::Failed(found) = &mut solution.grade else { continue };
        let text = counterexample_file(grading.kind, &shown(&solution.path), &found.attempt);
        let stem = stem(&solution.path);
        let name = if stems[&stem] == 1 { stem } else { with_folder(&solution.path) };
        match save(folder, &name, &text) {
            Ok(path) => found.saved = Some(path),
            Err(failure) => unsaved.push(failure),
        }
    }
    unsaved
}

/// A name that is taken gets a number, unless that file holds this very text.
fn save(folder: &Path, name: &str, text: &str) -> Result<PathBuf, Unsaved> {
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
        Err(error) => Err(Unsaved { path, error }),
    }
}

fn stem(solution: &Path) -> String {
    solution.file_stem().unwrap_or_default().to_string_lossy().trim_start_matches('.').to_owned()
}

/// `week1/kim/main.py` gives `kim-main.py`.
fn with_folder(solution: &Path) -> String {
    let file = solution.file_name().unwrap_or_default().to_string_lossy();
    match solution.parent().and_then(Path::file_name) {
        Some(folder) => format!("{}-{file}", folder.to_string_lossy().trim_start_matches('.')),
        None => file.into_owned(),
    }
}
