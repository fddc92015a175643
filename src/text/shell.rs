//! Command lines for a person to paste into a POSIX shell.

use std::env;
use std::ffi::OsStr;
use std::path::PathBuf;

use super::printable::printable_path;

/// Returns the name under which this program was started.
pub(crate) fn started_as() -> String {
    let path = env::args_os().next().map(PathBuf::from).unwrap_or_default();
    path.file_stem().map_or_else(|| "puzzlebox".to_owned(), word)
}

/// Returns one argument, quoted if it needs to be.
pub(crate) fn word(argument: &OsStr) -> String {
    let quotable = argument.to_str().filter(|text| printable_path(text) == **text);
    match quotable.map(shlex::try_quote) {
        Some(Ok(quoted)) => quoted.into_owned(),
        // Plain quotes would pass a control character on to the terminal.
        _ => {
            let escaped = argument.as_encoded_bytes().escape_ascii().to_string();
            format!("$'{}'", escaped.replace('#', "\\x23"))
        }
    }
}
