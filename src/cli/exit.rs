//! How a command ends: its exit code, and the error that stopped it.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::diagnostic::Diagnostic;
use crate::error::Error;
use crate::project::USUAL_ROOT;
use crate::puzzle::InputError;
use crate::text::{program, shown};

/// The exit code of a command.
#[derive(Debug, Clone, Copy)]
pub(super) enum Exit {
    Success = 0,
    Problems = 1,
    NotDone = 2,
    /// What a shell reports for Ctrl-C.
    Interrupted = 130,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// Why the job could not be done.
#[derive(Debug)]
pub(super) enum Fatal {
    Plain(InputError),
    InFile(PathBuf, Box<Diagnostic>),
}

impl Fatal {
    pub(super) fn new(message: impl ToString) -> Self {
        Self::Plain(InputError::new(message.to_string()))
    }

    pub(super) fn help(self, help: impl Into<String>) -> Self {
        match self {
            Self::Plain(error) => Self::Plain(error.help(help)),
            located => located,
        }
    }

    /// Returns an error like "cannot write PATH", where `action` is the verb.
    pub(super) fn cannot(action: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot {action} {}: {error}", shown(path)))
    }
}

impl From<InputError> for Fatal {
    fn from(error: InputError) -> Self {
        Self::Plain(error)
    }
}

impl From<Error> for Fatal {
    fn from(error: Error) -> Self {
        match error {
            Error::UnknownKind(error) | Error::Base(error) => error.into(),
            Error::NoCases => Self::new(error).help(
                "puzzle files end in `.toml`; check the paths, `--exclude`, `--type` and `--case`",
            ),
            Error::Read { path, source } => {
                let fatal = Self::cannot("read", &path, &source);
                if path != Path::new(USUAL_ROOT) {
                    return fatal;
                }
                fatal.help(format!(
                    "put puzzle files in that folder, or name another; see `{} kinds`",
                    program()
                ))
            }
            Error::OutsideRoot { .. } => {
                Self::new(error).help("give its own root with `--root DIR --snapshots DIR`")
            }
            Error::Pattern { .. } | Error::NotDirectory { .. } | Error::NotToml { .. } => {
                Self::new(error)
            }
        }
    }
}
