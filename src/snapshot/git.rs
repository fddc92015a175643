//! Asks git about the past, with a fixed number of processes however many files there are.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, thread};

use crate::error::Error;
use crate::files::{folder_of, repository_of, resolved};
use crate::puzzle::InputError;
use crate::text::phrase::quoted;
use crate::text::shown;

/// A repository.
#[derive(Clone)]
pub(super) struct Git {
    /// The top of the work tree. Outside a repository it is a folder in which git will say so.
    pub(super) top: PathBuf,
    /// The variables of the environment that belong to another repository.
    foreign: Vec<String>,
}

/// The commit to compare with.
pub(super) struct Fork {
    pub(super) commit: String,
    pub(super) is_merge_base: bool,
}

/// One file, link or submodule of a commit.
pub(super) struct ListedPath {
    /// From the top, with `/` on every platform.
    pub(super) path: String,
    pub(super) mode: Mode,
    pub(super) id: String,
}

/// The sort of thing that git stores under a path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    File,
    Link,
    Submodule,
}

impl Git {
    /// Returns the repository around an absolute folder, which need not exist.
    pub(super) fn at(folder: &Path) -> Self {
        let existing = || folder.ancestors().find(|path| path.is_dir());
        Self::inside(repository_of(folder).or_else(existing).unwrap_or(folder))
    }

    /// In a hook, git's variables lead to the hook's repository. githooks(5) says to clear them
    /// for any other, such as a submodule.
    fn inside(folder: &Path) -> Self {
        let mut git = Self { top: folder.to_owned(), foreign: Vec::new() };
        let index = env::var_os("GIT_INDEX_FILE").map(|file| folder_of(file.as_ref()).to_owned());
        let Some(of_hook) = env::var_os("GIT_DIR").map(PathBuf::from).or(index) else { return git };
        let Ok(output) = git.run(&["rev-parse", "--local-env-vars", "--absolute-git-dir"], "")
        else {
            return git;
        };
        let mut lines =
            Vec::from_iter(String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned));
        if output.status.success()
            && lines.pop().is_some_and(|own| resolved(own.as_ref()) != resolved(&of_hook))
        {
            git.foreign = lines;
        }
        git
    }

    /// Returns the merge base of `revision` and `HEAD`, or else `revision`.
    pub(super) fn fork(&self, revision: &str) -> Result<Fork, Error> {
        self.refuse_submodule()?;
        let commit = self.commit(revision)?;
        let merge_base = self.run(&["merge-base", &commit, "HEAD"], "")?;
        let is_merge_base = merge_base.status.success();
        Ok(Fork {
            commit: if is_merge_base { first_line(&merge_base.stdout) } else { commit },
            is_merge_base,
        })
    }

    /// Returns everything in a commit, at any depth.
    pub(super) fn list(&self, commit: &str) -> Result<Vec<ListedPath>, Error> {
        let listing = self.run(&["ls-tree", "-r", "-z", commit], "")?;
        if !listing.status.success() && self.is_partial_clone()? {
            return Err(not_fetched(commit));
        }
        let listing = succeeded(listing)?;
        // A line is `MODE TYPE ID`, a tab and the path.
        let parse = |line: &str| {
            let (facts, path) = line.split_once('\t')?;
            let mode = match facts.split(' ').next()? {
                "120000" => Mode::Link,
                "160000" => Mode::Submodule,
                _ => Mode::File,
            };
            Some(ListedPath {
                path: path.to_owned(),
                mode,
                id: facts.rsplit(' ').next()?.to_owned(),
            })
        };
        Ok(String::from_utf8_lossy(&listing).split('\0').filter_map(parse).collect())
    }

    /// Returns the contents of blobs, in the same order. A blob that a partial clone lacks gives
    /// `None`.
    pub(super) fn read(&self, ids: &[&str]) -> Result<Vec<Option<Vec<u8>>>, Error> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let request: String = ids.iter().flat_map(|id| [id, "\n"]).collect();
        let reply = self.run(&["cat-file", "--batch", "--buffer"], &request)?.stdout;
        let mut rest = &reply[..];
        Ok(ids.iter().map(|_| take_blob(&mut rest).map(<[u8]>::to_vec)).collect())
    }

    /// Returns what is tracked below a folder but absent on purpose: submodules that are not
    /// initialised, and files outside a sparse checkout. The paths lead from the folder. The error
    /// says how git failed.
    pub(super) fn not_checked_out(folder: &Path) -> Result<Vec<PathBuf>, String> {
        if repository_of(folder).is_none() {
            return Ok(Vec::new());
        }
        let git = Self::inside(folder);
        let output = output_with_input(git.command(&["ls-files", "-z", "-t", "--stage"]), "")
            .map_err(|error| format!("it does not start: {error}"))?;
        if !output.status.success() {
            return Err(first_line(&output.stderr));
        }
        let absent = |line: &str| {
            let (facts, path) = line.split_once('\t')?;
            let is_empty_submodule =
                facts.contains(" 160000 ") && !folder.join(path).join(".git").exists();
            (facts.starts_with("S ") || is_empty_submodule).then(|| PathBuf::from(path))
        };
        Ok(String::from_utf8_lossy(&output.stdout).split('\0').filter_map(absent).collect())
    }

    fn is_partial_clone(&self) -> Result<bool, Error> {
        Ok(self.run(&["config", "--get-regexp", r"^remote\..*\.promisor$"], "")?.status.success())
    }

    /// A revision that is typed in the outer repository would be looked up in the inner one.
    fn refuse_submodule(&self) -> Result<(), Error> {
        if resolved(Path::new(".")).starts_with(&self.top)
            || self.run(&["rev-parse", "--show-superproject-working-tree"], "")?.stdout.is_empty()
        {
            return Ok(());
        }
        Err(refusal(
            &format!(
                "the snapshots are in the submodule {}, which has revisions of its own",
                shown(&self.top)
            ),
            "run the check inside it; `git rev-parse REV:PATH` in the outer repository gives its commit at REV, for `--base`",
        ))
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

    fn command(&self, arguments: &[&str]) -> Command {
        let mut git = Command::new("git");
        git.arg("--literal-pathspecs").args(arguments).current_dir(&self.top);
        // A hook's `GIT_DIR` would make git take this directory for the top of the work tree.
        git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env("GIT_NO_LAZY_FETCH", "1");
        for variable in &self.foreign {
            git.env_remove(variable);
        }
        git
    }

    fn run(&self, arguments: &[&str], input: &str) -> Result<Output, Error> {
        output_with_input(self.command(arguments), input).map_err(|error| {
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

/// Takes `ID blob SIZE`, a newline, the content and another newline, or else `ID missing`.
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

/// Returns the error for a partial clone that lacks some of a commit. A diff makes git fetch that.
pub(super) fn not_fetched(commit: &str) -> Error {
    let commit = commit.get(..12).unwrap_or(commit);
    refusal(
        "this partial clone lacks files of the base",
        &format!(
            "fetch them once with `git diff --stat {commit} HEAD`, or clone without `--filter`"
        ),
    )
}

pub(super) fn refusal(message: &str, help: &str) -> Error {
    Error::Base(InputError::new(message).help(help))
}
