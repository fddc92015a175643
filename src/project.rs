//! The folder that a command works on, and what its `.puzzlebox.toml` says.

use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use indexmap::IndexMap;
use serde::Deserialize;

use crate::diagnostic::Diagnostic;
use crate::document;
use crate::files::exclude::Exclusions;
use crate::files::{self, MAX_INPUT_BYTES, repository_of, resolved};
use crate::puzzle::InputError;
use crate::text::printable::printable;

pub(crate) const SETTINGS_FILE: &str = ".puzzlebox.toml";
pub(crate) const USUAL_ROOT: &str = "puzzles";
const USUAL_SNAPSHOTS: &str = "snapshots";

/// A folder of puzzles, with its snapshots and its settings.
#[derive(Debug)]
pub(crate) struct Project {
    /// `None` if nothing marks a project, and the defaults apply.
    pub(crate) folder: Option<PathBuf>,
    /// Leads from where the search for the project began, as `snapshots` does.
    pub(crate) root: PathBuf,
    pub(crate) snapshots: PathBuf,
    pub(crate) settings: Settings,
}

/// The keys of `.puzzlebox.toml`.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    root: Option<String>,
    snapshots: Option<String>,
    /// gitignore patterns that lead from the root.
    pub(crate) exclude: Vec<String>,
    /// Makes a case without `expect` invalid.
    pub(crate) require_expect: bool,
    /// Recipes by the extension of their files.
    pub(crate) languages: IndexMap<String, Recipe>,
}

/// How `grade` builds and runs a source. Each step is a program and its arguments.
#[derive(Debug, Clone, Deserialize)]
pub(crate) struct Recipe {
    #[serde(default)]
    pub(crate) build: Vec<String>,
    pub(crate) run: Vec<String>,
}

/// An error in `.puzzlebox.toml`.
#[derive(Debug)]
pub(crate) struct Mistake {
    pub(crate) path: PathBuf,
    pub(crate) diagnostic: Diagnostic,
}

impl Project {
    /// Returns the nearest folder that has the file or `puzzles/`, from `start` up to the top of
    /// its git repository. Outside a repository only the file counts above `start`, because a stray
    /// `puzzles/` in a home folder is no sign of a project. `start` is empty for the current
    /// folder.
    pub(crate) fn find(start: &Path) -> Result<Self, Mistake> {
        let real_start = resolved(&start.join("."));
        let top = repository_of(&real_start);
        let mut folders = real_start
            .ancestors()
            .take_while(|folder| top.is_none_or(|top| folder.starts_with(top)));
        let is_project = |folder: &Path| {
            folder.join(SETTINGS_FILE).symlink_metadata().is_ok()
                || ((top.is_some() || folder == real_start) && folder.join(USUAL_ROOT).is_dir())
        };
        let steps_up = folders.position(is_project);
        let mut folder = start.to_owned();
        folder.extend(vec![Component::ParentDir; steps_up.unwrap_or(0)]);
        let project = Self::at(&folder, &real_start)?;
        Ok(Self { folder: steps_up.and(project.folder), ..project })
    }

    /// Returns the folder of the nearest project on the way to a path that was typed.
    pub(crate) fn folder_on_the_way(path: &Path) -> Option<&Path> {
        for folder in path.ancestors().filter(|folder| !folder.as_os_str().is_empty()) {
            if folder.join(SETTINGS_FILE).symlink_metadata().is_ok()
                || folder.join(USUAL_ROOT).is_dir()
            {
                return Some(folder);
            }
            if folder.join(".git").exists() {
                break;
            }
        }
        None
    }

    /// Reads the project in a folder that leads from `current`.
    pub(crate) fn at(folder: &Path, current: &Path) -> Result<Self, Mistake> {
        let path = folder.join(SETTINGS_FILE);
        let settings = Settings::read(&path).map_err(|diagnostic| Mistake { path, diagnostic })?;
        let lead_to = |setting: &str| {
            let path = files::shortest(&folder.join(setting), current);
            if path.as_os_str().is_empty() { ".".into() } else { path }
        };
        Ok(Self {
            folder: Some(folder.to_owned()),
            root: lead_to(settings.root()),
            snapshots: lead_to(settings.snapshots()),
            settings,
        })
    }
}

impl Settings {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Diagnostic> {
        document::read_settings(&files::decode(bytes)?, Self::check)
    }

    /// Returns the folder of puzzles, from the project's own.
    pub(crate) fn root(&self) -> &str {
        self.root.as_deref().unwrap_or(USUAL_ROOT)
    }

    /// Returns the folder of snapshots, from the project's own.
    pub(crate) fn snapshots(&self) -> &str {
        self.snapshots.as_deref().unwrap_or(USUAL_SNAPSHOTS)
    }

    pub(crate) fn names_snapshots(&self) -> bool {
        self.snapshots.is_some()
    }

    fn read(path: &Path) -> Result<Self, Diagnostic> {
        match files::read(path, MAX_INPUT_BYTES) {
            Ok(bytes) => Self::parse(&bytes),
            Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => {
                Ok(Self::default())
            }
            Err(error) => Err(Diagnostic::unlocated(
                InputError::new(format!("cannot read this file: {error}"))
                    .help("make it readable, or remove it"),
            )),
        }
    }

    fn check(&self) -> Result<(), InputError> {
        for (key, folder) in [("root", &self.root), ("snapshots", &self.snapshots)] {
            if folder.as_deref() == Some("") {
                return Err(InputError::new("this names no folder")
                    .key(key)
                    .help("for this file's own folder, write `\".\"`"));
            }
        }
        for (index, pattern) in self.exclude.chunks(1).enumerate() {
            Exclusions::new(pattern).map_err(|error| {
                InputError::new(error.to_string())
                    .key("exclude")
                    .index(index)
                    .help("write it as in a `.gitignore` file")
            })?;
        }
        for (extension, recipe) in &self.languages {
            recipe.check(extension)?;
        }
        Ok(())
    }
}

impl Recipe {
    fn check(&self, extension: &str) -> Result<(), InputError> {
        let error = |message: &str| InputError::new(message).key("languages").key(extension);
        if extension.is_empty() || extension.contains(['.', '/', '\\']) {
            return Err(error("this is not the extension of a file")
                .help("write it without a dot, as in `[languages.go]`"));
        }
        if self.run.is_empty() {
            return Err(error("this names no program")
                .key("run")
                .help("write one, as in `[\"{dir}/solution\"]`"));
        }
        let source = format!("solution.{extension}");
        for (index, word) in self.run.iter().enumerate() {
            if *word == source || word.starts_with("./solution") {
                let file = printable(word.trim_start_matches("./"));
                return Err(error("a run starts in an empty folder, where this file is not")
                    .key("run")
                    .index(index)
                    .help(format!("write `\"{{dir}}/{file}\"`")));
            }
        }
        Ok(())
    }
}
