//! The files of a repository at the base, with links followed as a file system would.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::path::Path;

use crate::error::Error;
use crate::files::resolved;
use crate::snapshot::git::{Git, ListedPath, Mode};
use crate::text::shown;

/// Linux follows this many links, so that a loop ends.
const MAX_LINKS: usize = 40;

/// All files at one commit. Its paths lead from the top of the repository, with `/`.
pub(super) struct Tree {
    pub(super) git: Git,
    pub(super) commit: String,
    entries: BTreeMap<String, TreeEntry>,
}

enum TreeEntry {
    File {
        id: String,
    },
    /// The target is `None` if a partial clone lacks it.
    Link {
        target: Option<String>,
    },
    Submodule {
        commit: String,
    },
}

/// What a path leads to at the base.
pub(super) enum Target<'a> {
    File(Blob<'a>),
    /// The folder that has this real path.
    Folder(String),
    /// Behind a link that is broken or leaves the repository.
    Unknown,
    Nothing,
}

/// What git needs to hand out a file's content.
pub(super) enum Blob<'a> {
    Own {
        id: &'a str,
    },
    /// Only the submodule knows whether it has this `COMMIT:PATH`.
    InSubmodule {
        folder: &'a str,
        name: String,
    },
}

/// The files to get from one repository, and where their contents belong in the result.
#[derive(Default)]
struct Request<'a> {
    names: Vec<&'a str>,
    indices: Vec<usize>,
}

impl Tree {
    pub(super) fn at(git: Git, commit: &str) -> Result<Self, Error> {
        let listed = git.list(commit)?;
        let links = listed.iter().filter(|entry| entry.mode == Mode::Link);
        let mut targets = git.read(&links.map(|link| &*link.id).collect::<Vec<_>>())?.into_iter();
        let mut entries = Vec::with_capacity(listed.len());
        for ListedPath { path, mode, id } in listed {
            let entry = match mode {
                Mode::File => TreeEntry::File { id },
                Mode::Submodule => TreeEntry::Submodule { commit: id },
                Mode::Link => TreeEntry::Link {
                    target: targets
                        .next()
                        .flatten()
                        .and_then(|bytes| String::from_utf8(bytes).ok()),
                },
            };
            entries.push((path, entry));
        }
        Ok(Self { git, commit: commit.to_owned(), entries: entries.into_iter().collect() })
    }

    /// Returns the path in the repository for an absolute one, unless that lies outside.
    pub(super) fn path_of(&self, absolute: &Path) -> Option<String> {
        let inside = |path: &Path| Some(shown(path.strip_prefix(&self.git.top).ok()?).into_owned());
        inside(absolute).or_else(|| inside(&resolved(absolute)))
    }

    pub(super) fn find(&self, path: &str) -> Target<'_> {
        if let Some(TreeEntry::File { id }) = self.entries.get(path) {
            return Target::File(Blob::Own { id });
        }
        let mut walked: Vec<&str> = Vec::new();
        // The next part of the path is the last of these.
        let mut ahead: Vec<&str> = path.rsplit('/').collect();
        let mut links = 0;
        while let Some(part) = ahead.pop() {
            match part {
                "" | "." => continue,
                ".." if walked.pop().is_some() => continue,
                ".." => return Target::Unknown,
                name => walked.push(name),
            }
            match self.entries.get_key_value(&walked.join("/")) {
                Some((_, TreeEntry::File { id })) if ahead.is_empty() => {
                    return Target::File(Blob::Own { id });
                }
                Some((folder, TreeEntry::Submodule { commit })) => {
                    ahead.reverse();
                    let name = format!("{commit}:{}", ahead.join("/"));
                    return Target::File(Blob::InSubmodule { folder, name });
                }
                Some((_, TreeEntry::Link { target: Some(target) }))
                    if links < MAX_LINKS && !target.starts_with('/') =>
                {
                    links += 1;
                    walked.pop();
                    ahead.extend(target.rsplit('/'));
                }
                Some((_, TreeEntry::Link { .. })) => return Target::Unknown,
                Some((_, TreeEntry::File { .. })) | None => {}
            }
        }
        let folder = walked.join("/");
        if self.below(&folder).next().is_some() {
            Target::Folder(folder)
        } else if links > 0 {
            Target::Unknown
        } else {
            Target::Nothing
        }
    }

    /// Returns the files, links and submodules at any depth below a real folder, by their paths
    /// from it.
    pub(super) fn below(&self, folder: &str) -> impl Iterator<Item = &str> + use<'_> {
        let prefix = join(folder, "");
        let from_there =
            self.entries.range::<str, _>((Bound::Included(&*prefix), Bound::Unbounded));
        from_there.map_while(move |(path, _)| path.strip_prefix(&prefix))
    }

    /// Returns the contents of some files, in the same order. A content is `None` if git does not
    /// have it. It takes one process for the repository, and one for each submodule.
    pub(super) fn read(&self, blobs: &[Option<&Blob<'_>>]) -> Result<Vec<Option<Vec<u8>>>, Error> {
        let mut requests: BTreeMap<&str, Request<'_>> = BTreeMap::new();
        for (index, blob) in blobs.iter().enumerate() {
            let (folder, name) = match blob {
                Some(Blob::Own { id }) => ("", *id),
                // git reads one name from each line.
                Some(Blob::InSubmodule { folder, name }) if !name.contains('\n') => {
                    (*folder, name.as_str())
                }
                _ => continue,
            };
            let request = requests.entry(folder).or_default();
            request.indices.push(index);
            request.names.push(name);
        }
        let mut contents = vec![None; blobs.len()];
        for (folder, Request { indices, names }) in requests {
            let replies = Git::at(&self.git.top.join(folder)).read(&names)?;
            for (index, content) in indices.into_iter().zip(replies) {
                contents[index] = content;
            }
        }
        Ok(contents)
    }
}

/// Joins two paths of git's. An empty folder is the top.
pub(super) fn join(folder: &str, rest: &str) -> String {
    if folder.is_empty() { rest.to_owned() } else { format!("{folder}/{rest}") }
}
