//! Changes that are alike, in the one order in which people see them: the most serious first.

use std::path::Path;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::{Change, ChangeKind, ProofKey};

/// Changes that are alike. There is at least one.
pub(crate) type ChangeGroup<'a> = Vec<&'a Change>;

/// Files that are told of together, and asked about together.
///
/// There are several only if all their changes are alike.
pub(crate) struct FileGroup<'a, F> {
    pub(crate) files: Vec<F>,
    pub(crate) changes: Vec<ChangeGroup<'a>>,
}

/// Something that stands for a puzzle file and its snapshot.
pub(crate) trait PuzzleFile {
    fn puzzle(&self) -> &Path;

    /// Returns whether the puzzle file is gone, and its snapshot could be pruned.
    fn is_stale(&self) -> bool;
}

/// What is left of a renamed file's two paths without the end that they share.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct FolderMove<'a> {
    pub(crate) old: &'a Path,
    pub(crate) new: &'a Path,
}

/// What changes have in common if they are alike.
#[derive(PartialEq, Eq, Hash)]
enum Likeness<'a> {
    Proof(&'a [ProofKey]),
    /// A file gained or lost the cases, or got them from one other file.
    Files {
        kind: ChangeKind,
        puzzle: &'a Path,
        old_puzzle: Option<&'a Path>,
    },
    Folder(FolderMove<'a>),
    Alone(usize),
}

/// What files have in common if they go together.
#[derive(PartialEq, Eq, Hash)]
enum FileLikeness {
    /// All their changes are in the group with this index.
    OnlyIn(usize),
    /// Their snapshots are stale, and other files have all their cases.
    LeftOver,
    Alone(usize),
}

impl<'a> FolderMove<'a> {
    pub(crate) fn of(mut old: &'a Path, mut new: &'a Path) -> Self {
        while old.file_name() == new.file_name()
            && let (Some(old_folder), Some(new_folder)) = (old.parent(), new.parent())
        {
            (old, new) = (old_folder, new_folder);
        }
        Self { old, new }
    }
}

/// Groups the changes, and ranks the groups.
pub(crate) fn group_changes<'a>(
    changes: impl IntoIterator<Item = &'a Change>,
) -> Vec<ChangeGroup<'a>> {
    let mut groups: IndexMap<Likeness<'a>, ChangeGroup<'a>, RandomState> = IndexMap::default();
    for (index, change) in changes.into_iter().enumerate() {
        let likeness = match (change.kind, change.old_puzzle.as_deref()) {
            (ChangeKind::Proof, _) => Likeness::Proof(&change.proof_keys),
            (ChangeKind::Renamed, Some(old)) => {
                Likeness::Folder(FolderMove::of(old, &change.puzzle))
            }
            (kind @ (ChangeKind::Added | ChangeKind::Removed | ChangeKind::Moved), old_puzzle) => {
                Likeness::Files { kind, puzzle: &change.puzzle, old_puzzle }
            }
            _ => Likeness::Alone(index),
        };
        groups.entry(likeness).or_default().push(change);
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_cached_key(|group| (group[0].kind, rank_within_kind(group)));
    groups
}

fn rank_within_kind(group: &[&Change]) -> usize {
    match group[0].kind {
        // No failing case gives such a change away any more.
        ChangeKind::Solver => usize::from(!group[0].has_rewritten_expect()),
        // The odd one out is the likely bug.
        ChangeKind::Proof => group.len(),
        _ => 0,
    }
}

/// Groups the files by their changes, and ranks the groups. Those with no change come last.
///
/// A case that moved is a change of both its files.
pub(crate) fn group_files<'a, F: PuzzleFile>(
    files: impl IntoIterator<Item = F>,
    changes: &'a [Change],
) -> Vec<FileGroup<'a, F>> {
    let ranked = group_changes(changes);
    let mut ranks_of: HashMap<&Path, Vec<usize>> = HashMap::default();
    for (rank, group) in ranked.iter().enumerate() {
        for puzzle in group.iter().flat_map(|change| puzzles_of(change)) {
            let ranks = ranks_of.entry(puzzle).or_default();
            if ranks.last() != Some(&rank) {
                ranks.push(rank);
            }
        }
    }

    let mut files = Vec::from_iter(files);
    files.sort_by_cached_key(|file| {
        ranks_of.get(file.puzzle()).map_or(usize::MAX, |ranks| ranks[0])
    });
    let mut groups: IndexMap<FileLikeness, FileGroup<'a, F>> = IndexMap::new();
    let mut group_of: HashMap<&Path, usize> = HashMap::default();
    for (index, file) in files.into_iter().enumerate() {
        let found = ranks_of.get_key_value(file.puzzle());
        let likeness = match found.map(|(_, ranks)| &ranks[..]) {
            None if file.is_stale() => FileLikeness::LeftOver,
            Some(&[rank]) => FileLikeness::OnlyIn(rank),
            _ => FileLikeness::Alone(index),
        };
        let entry = groups.entry(likeness);
        group_of.extend(found.map(|(&puzzle, _)| (puzzle, entry.index())));
        entry.or_insert(FileGroup { files: Vec::new(), changes: Vec::new() }).files.push(file);
    }

    for group in ranked {
        let mut shares: IndexMap<usize, ChangeGroup<'a>> = IndexMap::new();
        for change in group {
            let mut owners =
                Vec::from_iter(puzzles_of(change).filter_map(|file| group_of.get(file)));
            owners.dedup();
            for &owner in owners {
                shares.entry(owner).or_default().push(change);
            }
        }
        for (owner, share) in shares {
            groups[owner].changes.push(share);
        }
    }
    groups.into_values().collect()
}

fn puzzles_of(change: &Change) -> impl Iterator<Item = &Path> {
    [change.puzzle.as_path()].into_iter().chain(change.old_puzzle.as_deref())
}
