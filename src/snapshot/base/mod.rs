//! Accounts for every case that was locked at a git revision.
//!
//! The account starts from the base, which is read with its own settings. Each of its cases ends up
//! unchanged, in a change, or in a file that a note names. So nothing that a branch edits can make
//! one drop out.

mod account;
mod locked;
mod settings;
mod today;
mod tree;

use std::path::{Path, PathBuf};

use self::account::Account;
use self::locked::LockedTree;
use self::settings::Folders;
use self::today::Today;
use self::tree::Tree;
use super::git::Git;
use super::layout::Layout;
use super::options::{BaseRequest, Options};
use crate::error::Error;
use crate::files::exclude::Exclusions;
use crate::registry::Registry;
use crate::report::{Note, NoteKind, Review, SinceBase};

/// The commit to compare with.
pub(super) struct Base<'a> {
    request: &'a BaseRequest,
    git: Git,
    commit: String,
    is_merge_base: bool,
}

impl<'a> Base<'a> {
    pub(super) fn open(request: &'a BaseRequest, layout: &Layout) -> Result<Self, Error> {
        let git = Git::at(&layout.real_snapshots);
        let fork = git.fork(&request.revision)?;
        Ok(Self { request, git, commit: fork.commit, is_merge_base: fork.is_merge_base })
    }

    /// Lists the base's files. That needs none of today's results, so it can run beside the solvers.
    pub(super) fn list(&self) -> Result<BaseFiles, Error> {
        Tree::at(self.git.clone(), &self.commit).map(BaseFiles)
    }

    pub(super) fn compare(
        &self,
        BaseFiles(tree): &BaseFiles,
        registry: &Registry,
        options: &Options,
        layout: &Layout,
        review: &Review,
    ) -> Result<SinceBase, Error> {
        let mut account = Account::new(review);
        if !self.is_merge_base {
            account.notes.push(Note {
                kind: NoteKind::NoMergeBase,
                path: None,
                message: "No commit is known where this branch left the base, so the base's later \
                          changes may show reversed. Fetch more history",
                detail: None,
            });
        }
        let folders = Folders::at_base(tree, self.request, options, &mut account.notes)?;
        let today = Today::new(layout, &folders);

        let mut locked = LockedTree::in_tree(tree, &folders);
        if locked.files.is_empty() && locked.unlisted.is_empty() {
            let message = "the base locks no puzzle in this folder, so every case shows as added";
            account.note(NoteKind::NoBaseSnapshots, &layout.snapshots, message);
        }
        narrow(&mut locked, &folders, options, &today)?;
        for subpath in &locked.unlisted {
            let message = "its snapshots at the base cannot be listed, so its cases show as added";
            account.note(NoteKind::UnreadableBase, &today.path(subpath), message);
        }

        let differing = account.settle_unchanged(&locked.files, &today, review)?;
        account.read(differing, tree, registry)?;
        Ok(account.close(review))
    }
}

/// The files at the base, by name. Only those that differ today are ever read.
pub(super) struct BaseFiles(Tree);

/// Leaves out what the base itself excludes, and what the command line does.
fn narrow(
    locked: &mut LockedTree<'_>,
    folders: &Folders,
    options: &Options,
    today: &Today<'_>,
) -> Result<(), Error> {
    let excluded =
        Exclusions::new(&options.exclude)?.and_from_root(&folders.root, &folders.exclude)?;
    let scopes = if options.paths.is_empty() { [PathBuf::new()].into() } else { today.scopes() };
    let is_wanted = |subpath: &str| {
        let subpath = Path::new(subpath);
        let mut given = subpath.ancestors().filter(|folder| scopes.contains(*folder));
        given.any(|scope| !excluded.at(scope, scope).covers(subpath))
    };
    locked.files.retain(|file| is_wanted(&file.subpath));
    locked.unlisted.retain(|subpath| {
        is_wanted(subpath) || scopes.iter().any(|scope| scope.starts_with(subpath))
    });
    Ok(())
}
