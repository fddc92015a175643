//! Which cases of the files are wanted: by line, and by name.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::document::{self, Case, Pace};
use crate::files::{self, MAX_INPUT_BYTES, resolved};
use crate::puzzle::InputError;
use crate::text::phrase::{count, number};
use crate::text::shown;

/// Narrows a batch to some cases, as `FILE:LINE` and `--case` do.
#[derive(Debug, Clone, Default)]
pub(crate) struct Selection {
    /// The lines where the wanted cases begin, by their file's real path. A file that is not listed
    /// is wanted whole.
    starts: HashMap<PathBuf, HashSet<usize>>,
    /// A wanted case's name contains one of these, if there are any.
    names: Vec<String>,
}

impl Selection {
    pub(crate) fn by_names(texts: &[String]) -> Self {
        Self { names: texts.iter().map(|text| comparable(text)).collect(), ..Self::default() }
    }

    /// Narrows a file to the case that holds a line, or adds that case.
    pub(crate) fn add_line(&mut self, path: &Path, line: usize) -> Result<(), InputError> {
        // A file that cannot be split into cases runs whole, which says why.
        let Ok(bytes) = files::read(path, MAX_INPUT_BYTES) else { return Ok(()) };
        let Ok(text) = files::decode(&bytes) else { return Ok(()) };
        let start = |case: &Case<'_>| if case.number.is_some() { case.line() } else { 1 };
        let Ok(starts) = document::map_cases(&text, Pace::Parallel, |_| {}, start) else {
            return Ok(());
        };

        let lines = text.lines().count();
        let Some(&start) = starts.iter().rfind(|&&start| start <= line && line <= lines) else {
            let first = number(starts.first().unwrap_or(&1));
            return Err(InputError::new(format!("no case holds line {line} of {}", shown(path)))
                .help(format!(
                    "its cases begin at line {first}, and it has {}",
                    count(lines, "line")
                )));
        };
        self.starts.entry(resolved(path)).or_default().insert(start);
        Ok(())
    }

    pub(super) fn starts_in(&self, path: &Path) -> Option<&HashSet<usize>> {
        if self.starts.is_empty() { None } else { self.starts.get(&resolved(path)) }
    }

    pub(crate) fn wants_name(&self, name: Option<&str>) -> bool {
        self.names.is_empty()
            || name
                .map(comparable)
                .is_some_and(|name| self.names.iter().any(|text| name.contains(text)))
    }
}

/// Returns the text in lower case, and with Korean syllables composed.
fn comparable(text: &str) -> String {
    text.nfc().flat_map(char::to_lowercase).collect()
}
