//! Whose a snapshot file is.
//!
//! A folder of snapshots can also hold another tool's files and those of another root, and the
//! root that a command was given can be the wrong one. The place of a file does not settle this,
//! so its body and its header are asked.

use std::fs;
use std::path::{Path, PathBuf};

use super::body::Body;
use super::header::Header;
use super::layout::Layout;
use crate::files;

pub(super) enum Owner {
    /// The puzzle at the same place below the root.
    ThisRoot,
    /// Perhaps this root, perhaps that puzzle file, which exists.
    Either(PathBuf),
    /// A puzzle of another root that uses the same folder of snapshots. It exists.
    OtherPuzzle(PathBuf),
    /// Another root, whose own folder of snapshots lies inside ours.
    OtherRoot,
    OtherTool,
}

pub(super) struct Owners<'a> {
    layout: &'a Layout,
    /// The folders that may have been meant as the root.
    other_roots: Vec<PathBuf>,
}

impl<'a> Owners<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        let Layout { real_root, real_snapshots, .. } = layout;
        let mut other_roots = Vec::new();
        if usual_root(real_snapshots).as_ref() != Some(real_root) {
            other_roots.extend(real_root.ancestors().skip(1).map(Path::to_owned));
            for entry in
                fs::read_dir(files::folder_of(real_snapshots)).into_iter().flatten().flatten()
            {
                other_roots.push(files::resolved(&entry.path()));
            }
            other_roots.retain(|folder| folder != real_root);
            other_roots.sort();
        }
        Self { layout, other_roots }
    }

    /// The owner of the snapshot with this text, whose place is that of `below_root`.
    pub(super) fn of(&self, text: &str, below_root: &Path) -> Owner {
        // An empty file has nothing to lose.
        if !text.is_empty() && !Body::is_in(text) {
            return Owner::OtherTool;
        }
        let header = Header::read(text);
        let Some(input_file) = &header.input_file else { return self.by_place(below_root) };
        if header.may_be_from_workspace
            && let Some(owner) = self.by_workspace_path(input_file, below_root)
        {
            return owner;
        }
        if header.may_be_from_root && input_file != below_root && below_root.ends_with(input_file) {
            return Owner::OtherRoot;
        }
        self.by_place(below_root)
    }

    /// Whether a root that holds `puzzle` surely writes to this folder of snapshots, so that
    /// writing over its snapshot would be a mistake.
    pub(super) fn is_mirrored(&self, puzzle: &Path, below_root: &Path) -> bool {
        let Layout { real_root, real_snapshots, .. } = self.layout;
        let Some(root) = puzzle.ancestors().nth(below_root.components().count()) else {
            return false;
        };
        usual_root(real_snapshots).as_deref() == Some(root)
            || real_root.strip_prefix(root).is_ok_and(|inner| real_snapshots.join(inner).is_dir())
    }

    /// `None` if the path settles nothing, as after the files were moved by hand.
    fn by_workspace_path(&self, input_file: &Path, below_root: &Path) -> Option<Owner> {
        let Layout { real_root, real_snapshots, .. } = self.layout;
        let own = real_root.join(below_root);
        let names_a_root = input_file.components().count() > below_root.components().count();
        if names_a_root
            && (own.ends_with(input_file) || files::resolved(&own).ends_with(input_file))
        {
            return Some(Owner::ThisRoot);
        }
        let name = below_root.file_name()?;
        if input_file.file_name()? != name {
            // insta's `glob!` names a snapshot `test@file`.
            return name.as_encoded_bytes().contains(&b'@').then_some(Owner::OtherTool);
        }
        let first_folder = input_file.iter().next()?;
        let base =
            real_snapshots.ancestors().skip(1).find(|base| base.join(first_folder).is_dir())?;
        let named = base.join(input_file);
        match (named.is_file(), names_a_root && input_file.ends_with(below_root)) {
            (true, true) => Some(Owner::OtherPuzzle(named)),
            (false, _) if named.starts_with(real_root) => None,
            _ => Some(Owner::OtherRoot),
        }
    }

    fn by_place(&self, below_root: &Path) -> Owner {
        let mut others = self.other_roots.iter().map(|root| root.join(below_root));
        match others.find(|puzzle| puzzle.is_file()) {
            Some(puzzle) => Owner::Either(puzzle),
            None => Owner::ThisRoot,
        }
    }
}

/// `puzzles`, beside a folder called `snapshots`.
fn usual_root(real_snapshots: &Path) -> Option<PathBuf> {
    let usual = real_snapshots.with_file_name("puzzles");
    (real_snapshots.ends_with("snapshots")).then(|| files::resolved(&usual))
}
