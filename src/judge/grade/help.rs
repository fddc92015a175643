//! Help for a solution that uses a file in place of standard input or output.
//!
//! It names only what the solution's own error or source has.

use std::path::Path;

use super::languages::{Builtin, Languages};
use super::tokens::tokens;
use crate::files::{self, MAX_INPUT_BYTES};
use crate::text::phrase::quoted;

/// The texts before and after the name of a missing file, in Python's, Node's and Java's errors.
const AROUND_A_MISSING_FILE: [(&str, &str); 4] = [
    ("No such file or directory: '", "'"),
    ("no such file or directory, open '", "'"),
    ("FileNotFoundException: ", " ("),
    ("NoSuchFileException: ", "\n"),
];

/// Calls that do not say so when their file is missing.
const SILENT_CALLS: [&str; 4] = ["freopen", "fopen", "ifstream", "ofstream"];

/// Returns help if an error names a file that could not be opened.
pub(super) fn from_error(errors: &str) -> Option<String> {
    let named =
        |(before, after): &(&str, &str)| Some(errors.split_once(before)?.1.split_once(after)?.0);
    let file = quoted(AROUND_A_MISSING_FILE.iter().find_map(named)?);
    Some(format!("it opens {file}, but a judge gives the input on standard input"))
}

/// Returns help if a source in C or C++ opens a file.
pub(super) fn from_source(path: &Path, languages: &Languages) -> Option<String> {
    let language = languages
        .of(path)
        .builtin
        .filter(|language| matches!(language, Builtin::C | Builtin::Cpp))?;
    let bytes = files::read(path, MAX_INPUT_BYTES).ok()?;
    let text = files::decode_lossy(&bytes);
    let call = tokens(language, &text).into_iter().find(|token| SILENT_CALLS.contains(token))?;
    // A token is a part of the text, and the file's name is the next literal in its statement.
    let statement = text[call.as_ptr().addr() - text.as_ptr().addr()..].split(';').next()?;
    let file = statement.split('"').nth(1).map_or("a file".to_owned(), quoted);
    Some(format!(
        "its source has `{call}` on {file}, but a judge uses only standard input and output"
    ))
}
