//! Where the base keeps its puzzles and snapshots, by its own `.puzzlebox.toml`.

use std::path::{Path, PathBuf};

use super::tree::{Target, Tree};
use crate::error::Error;
use crate::files::{normalised, relative_to, resolved};
use crate::project::{SETTINGS_FILE, Settings, USUAL_ROOT};
use crate::report::{Note, NoteKind};
use crate::snapshot::options::{BaseRequest, Options};
use crate::text::shown;

/// The settings that decide which cases are checked and how, after the flags. The folders are
/// absolute, with their links left in.
pub(super) struct Folders {
    pub(super) root: PathBuf,
    pub(super) snapshots: PathBuf,
    pub(super) exclude: Vec<String>,
    require_expect: bool,
}

impl Folders {
    /// Reads the base's settings, and adds a note if they are not today's or cannot be read.
    pub(super) fn at_base(
        tree: &Tree,
        request: &BaseRequest,
        options: &Options,
        notes: &mut Vec<Note>,
    ) -> Result<Self, Error> {
        let current = resolved(Path::new("."));
        let today = Self {
            root: normalised(&current.join(&options.root)),
            snapshots: normalised(&current.join(&options.snapshots)),
            exclude: options.context.exclude.clone(),
            require_expect: options.context.require_expect,
        };
        // The search for the base's project begins where today's did, or in the project that a path led into.
        let typed = request.project.as_ref().map(|folder| resolved(&current.join(folder)));
        let start =
            typed.filter(|folder| !current.starts_with(folder)).unwrap_or_else(|| current.clone());
        if !start.starts_with(&tree.git.top) {
            // The settings are in no commit of this repository.
            return Ok(today);
        }
        let project = find_project(tree, &start).unwrap_or(&start);
        let file = project.join(SETTINGS_FILE);
        let note = |kind, message| Note::new(kind, relative_to(&file, &current), message);
        let Some(settings) = read_settings(tree, &file)? else {
            let message = "it cannot be read at the base, so today's settings were used there";
            notes.push(note(NoteKind::UnreadableBase, message));
            return Ok(today);
        };

        let folder = |flag: &Option<PathBuf>, setting: &str| match flag {
            Some(flag) => normalised(&current.join(flag)),
            None => normalised(&project.join(setting)),
        };
        let base = Self {
            root: folder(&request.root_flag, settings.root()),
            snapshots: folder(&request.snapshots_flag, settings.snapshots()),
            require_expect: settings.require_expect,
            exclude: settings.exclude,
        };
        let differences = base.differences(&today, project);
        if !differences.is_empty() {
            let note = note(NoteKind::SettingsChanged, "it has changed since the base");
            notes.push(Note { detail: Some(differences.join("; ")), ..note });
        }
        Ok(base)
    }

    /// Returns a text for each setting that differs, such as `root was "puzzles" and is "cases"`.
    fn differences(&self, today: &Self, project: &Path) -> Vec<String> {
        let values = |folders: &Self| {
            let quoted = |folder| format!("{:?}", shown(&relative_to(folder, project)));
            [
                ("require_expect", folders.require_expect.to_string()),
                ("root", quoted(&folders.root)),
                ("snapshots", quoted(&folders.snapshots)),
                ("exclude", format!("{:?}", folders.exclude)),
            ]
        };
        let mut differences = Vec::new();
        for ((key, old), (_, new)) in values(self).into_iter().zip(values(today)) {
            if old != new {
                differences.push(format!("{key} was {old} and is {new}"));
            }
        }
        differences
    }
}

/// Returns the folder that [`Project::find`](crate::project::Project::find) would have found at the
/// base.
fn find_project<'a>(tree: &Tree, start: &'a Path) -> Option<&'a Path> {
    let has = |folder: &Path, name| {
        let path = tree.path_of(&folder.join(name));
        path.is_some_and(|path| !matches!(tree.find(&path), Target::Nothing))
    };
    let mut folders = start.ancestors().take_while(|folder| folder.starts_with(&tree.git.top));
    folders.find(|folder| has(folder, SETTINGS_FILE) || has(folder, USUAL_ROOT))
}

/// Reads the base's settings. Returns `None` for a file that is there but cannot be used.
fn read_settings(tree: &Tree, file: &Path) -> Result<Option<Settings>, Error> {
    Ok(match tree.path_of(file).map(|path| tree.find(&path)) {
        Some(Target::File(blob)) => {
            tree.read(&[Some(&blob)])?.remove(0).and_then(|bytes| Settings::parse(&bytes).ok())
        }
        Some(Target::Nothing) => Some(Settings::default()),
        Some(Target::Folder(_) | Target::Unknown) | None => None,
    })
}
