//! Reads a folder as it was at a git revision, with four processes however many files it has.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread;

use crate::error::Error;
use crate::files::shown;
use crate::puzzle::InputError;
use crate::text::phrase::quoted;

/// The name that git gives a file's content.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct BlobId(String);

impl BlobId {
    /// Of the parts one after another. In a SHA-256 repository it equals no id, which only
    /// makes the comparison slower.
    pub(super) fn of(parts: &[&str]) -> Self {
        let length: usize = parts.iter().map(|part| part.len()).sum();
        let mut hash = sha1_smol::Sha1::from(format!("blob {length}\0"));
        for part in parts {
            hash.update(part.as_bytes());
        }
        Self(hash.digest().to_string())
    }
}

pub(super) struct Entry {
    /// Below the folder.
    pub(super) path: PathBuf,
    pub(super) id: BlobId,
}

pub(super) struct Git {
    /// Where git runs: the folder, or its nearest ancestor that exists.
    directory: PathBuf,
    /// From there to the folder.
    below: PathBuf,
}

impl Git {
    /// `folder` is absolute.
    pub(super) fn at(folder: &Path) -> Self {
        let directory = folder.ancestors().find(|path| path.is_dir()).unwrap_or(folder);
        let below = folder.strip_prefix(directory).unwrap_or(folder);
        Self { directory: directory.to_owned(), below: below.to_owned() }
    }

    /// The folder's files at the merge base of `revision` and `HEAD`, or else at `revision`.
    pub(super) fn files_at_base(&self, revision: &str) -> Result<Vec<Entry>, Error> {
        let commit = self.commit(revision)?;
        let merge_base = self.run(&["merge-base", &commit, "HEAD"], "")?;
        let base =
            if merge_base.status.success() { first_line(&merge_base.stdout) } else { commit };

        let folder = format!("./{}", shown(&self.below));
        let listing = succeeded(self.run(&["ls-tree", "-r", "-z", &base, "--", &folder], "")?)?;
        // A path that is not UTF-8 never has a snapshot.
        let lines = listing.split(|&byte| byte == 0).filter_map(|line| str::from_utf8(line).ok());
        Ok(lines.filter_map(|line| self.entry(line)).collect())
    }

    /// The contents of files, in the same order.
    pub(super) fn read(&self, ids: &[&BlobId]) -> Result<Vec<Vec<u8>>, Error> {
        let request: String = ids.iter().flat_map(|id| [&id.0, "\n"]).collect();
        let reply = succeeded(self.run(&["cat-file", "--batch", "--buffer"], &request)?)?;
        let mut rest = &reply[..];
        let mut contents = Vec::with_capacity(ids.len());
        for _ in ids {
            let Some(content) = take_blob(&mut rest) else {
                return Err(refusal(
                    "this clone lacks a snapshot of the base",
                    "run `git diff --stat` against the base once to fetch it, or clone without `--filter`",
                ));
            };
            contents.push(content.to_vec());
        }
        Ok(contents)
    }

    fn commit(&self, revision: &str) -> Result<String, Error> {
        let name = format!("{revision}^{{commit}}");
        let output =
            self.run(&["rev-parse", "--verify", "--quiet", "--end-of-options", &name], "")?;
        let commit = first_line(&output.stdout);
        // `^main` verifies too, and is no commit.
        if output.status.code() == Some(1) || commit.starts_with('^') {
            return Err(refusal(
                &format!("git knows no revision {}", quoted(revision)),
                "name a branch, a tag or a commit, such as `origin/main`; in a shallow clone, `git fetch` it first",
            ));
        }
        succeeded(output)?;
        Ok(commit)
    }

    /// From a line `MODE TYPE ID<tab>PATH`. Links and submodules are passed over.
    fn entry(&self, line: &str) -> Option<Entry> {
        let (facts, path) = line.split_once('\t')?;
        let (_, id) = facts.strip_prefix("100")?.rsplit_once(' ')?;
        let path = Path::new(path).strip_prefix(&self.below).ok()?;
        Some(Entry { path: path.to_owned(), id: BlobId(id.to_owned()) })
    }

    fn run(&self, arguments: &[&str], input: &str) -> Result<Output, Error> {
        let mut git = Command::new("git");
        git.arg("--literal-pathspecs").args(arguments).current_dir(&self.directory);
        // A hook's `GIT_DIR` would make git take this directory for the top of the work tree.
        git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env("GIT_NO_LAZY_FETCH", "1");
        output_with_input(git, input).map_err(|error| {
            refusal(&format!("cannot run git: {error}"), "install git, or leave out `--base`")
        })
    }
}

fn output_with_input(mut command: Command, input: &str) -> io::Result<Output> {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    thread::scope(|scope| {
        if let Some(mut stdin) = child.stdin.take() {
            // If this fails, git has ended, and its status says why.
            thread::Builder::new()
                .spawn_scoped(scope, move || stdin.write_all(input.as_bytes()))?;
        }
        child.wait_with_output()
    })
}

/// Takes `ID blob SIZE`, a newline, the content and another newline.
fn take_blob<'a>(reply: &mut &'a [u8]) -> Option<&'a [u8]> {
    let line_end = reply.iter().position(|&byte| byte == b'\n')?;
    let header = reply.split_off(..line_end + 1)?;
    let size: usize = first_line(header).rsplit(' ').next()?.parse().ok()?;
    Some(&reply.split_off(..size.checked_add(1)?)?[..size])
}

fn succeeded(output: Output) -> Result<Vec<u8>, Error> {
    if output.status.success() {
        return Ok(output.stdout);
    }
    Err(refusal(
        &format!("git cannot read the snapshots' history: {}", first_line(&output.stderr)),
        "keep the snapshots in a git repository that git can read, or leave out `--base`",
    ))
}

fn first_line(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).lines().next().unwrap_or_default().to_owned()
}

fn refusal(message: &str, help: &str) -> Error {
    Error::Base(InputError::new(message).help(help))
}
