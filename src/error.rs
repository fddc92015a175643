//! The errors that stop a whole job. A bad file is not one: it is a result.

use std::io;
use std::path::{Path, PathBuf};

use crate::puzzle::InputError;
use crate::text::shown;

/// Why a batch could not be run at all.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A path that was given is missing or cannot be opened.
    #[error("cannot read {}", shown(path))]
    #[non_exhaustive]
    Read {
        /// The path as it was given.
        path: PathBuf,
        /// What the operating system said. It is the error's source, and not in its message.
        source: io::Error,
    },
    /// A pattern to exclude is not a gitignore pattern.
    #[error("cannot exclude by this pattern: {reason}")]
    #[non_exhaustive]
    Pattern {
        /// What is wrong with the pattern.
        reason: String,
    },
    /// The kind to select is not in the registry.
    #[error(transparent)]
    UnknownKind(InputError),
    /// The paths hold no case, or the filters left none.
    #[error("no case found")]
    NoCases,
    /// git cannot give the snapshots at the base revision.
    #[error(transparent)]
    Base(InputError),
    /// The root, or the folder of snapshots, is a file.
    #[error("{} is not a directory", shown(path))]
    #[non_exhaustive]
    NotDirectory {
        /// The path as it was given.
        path: PathBuf,
    },
    /// A path to check or accept lies outside the root.
    #[error("{} is outside the root {}", shown(path), shown(root))]
    #[non_exhaustive]
    OutsideRoot {
        /// The path as it was given.
        path: PathBuf,
        /// The root as it was given.
        root: PathBuf,
    },
    /// A file to check or accept has a name that no snapshot can mirror.
    #[error("{} cannot have a snapshot, because its name does not end in .toml", shown(path))]
    #[non_exhaustive]
    NotToml {
        /// The path as it was given.
        path: PathBuf,
    },
}

impl Error {
    pub(crate) fn read(path: &Path, source: io::Error) -> Self {
        Self::Read { path: path.to_owned(), source }
    }
}
