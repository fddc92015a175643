//! Whatever a branch does, `check --base` accounts for it and `--prune` keeps what is needed.
//!
//! Each case has an identity that no file shows. So the test knows what really became of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::harness::git::branched;
use crate::harness::project::{Project, seeded, turn_game};

/// A dot keeps a broken link from being reported as a folder that cannot be read.
const FOLDERS: [&str; 3] = ["w.1", "w.2", "w.3"];
const NAMES: [&str; 3] = ["a.toml", "b.toml", "t.toml"];

/// The first player won every turn, so the number of turns is the answer. No two cases share one.
#[derive(Debug, Clone, Copy)]
struct Case {
    identity: u64,
    answer: u64,
    /// Its name is "sample N", so names repeat across files.
    sample: Option<usize>,
    has_expect: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct File {
    folder: &'static str,
    name: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Link {
    /// The folder's files are outside the root, and still in reach.
    ToStore,
    Broken,
    ToSibling(&'static str),
}

#[derive(Debug, Clone)]
struct Branch {
    files: BTreeMap<File, Vec<Case>>,
    links: BTreeMap<&'static str, Link>,
    excluded: Vec<File>,
    top: &'static str,
    /// The one folder that the root was narrowed to.
    only: Option<&'static str>,
}

#[derive(Debug, Clone, Copy)]
enum Step {
    Edit,
    DropExpect,
    Delete,
    Add,
    Rename,
    Split,
    Join,
    Renumber,
    Link,
    Exclude,
    RenameRoot,
    NarrowRoot,
}

impl Branch {
    fn base() -> Self {
        let mut files = BTreeMap::new();
        let places =
            FOLDERS.iter().flat_map(|folder| NAMES[1..].iter().map(|name| File { folder, name }));
        for (number, file) in (0..).zip(places) {
            let case = |index: u64| {
                let identity = 100 + number * 10 + index;
                let sample = (number % 3 != 0).then_some(index as usize + 1);
                Case { identity, answer: identity, sample, has_expect: identity % 4 != 3 }
            };
            files.insert(file, (0..=number % 4).map(case).collect());
        }
        Self { files, links: BTreeMap::new(), excluded: Vec::new(), top: "puzzles", only: None }
    }

    /// `fresh` is an answer that no case has had.
    fn take(&mut self, step: Step, picks: [Index; 4], fresh: u64) {
        let files: Vec<File> = self.files.keys().copied().collect();
        let file = *picks[0].get(&files);
        let other = File {
            folder: FOLDERS[picks[1].index(FOLDERS.len())],
            name: NAMES[picks[2].index(NAMES.len())],
        };
        let cases = self.files.get_mut(&file).unwrap();
        let at = picks[3].index(cases.len());
        match step {
            Step::Edit => cases[at].answer = fresh,
            Step::DropExpect => cases[at].has_expect = false,
            Step::Delete => drop(cases.remove(at)),
            Step::Add => cases.insert(at, Case { identity: fresh, answer: fresh, ..cases[at] }),
            Step::Rename | Step::Split | Step::Join => {
                let moved = cases.split_off(if matches!(step, Step::Split) { at } else { 0 });
                let to = if matches!(step, Step::Join) { *picks[1].get(&files) } else { other };
                self.files.entry(to).or_default().extend(moved);
            }
            Step::Renumber => {
                cases.rotate_left(at);
                (1..).zip(cases).for_each(|(number, case)| case.sample = Some(number));
            }
            Step::Link if self.links.is_empty() && self.only.is_none() => {
                let sibling = if other.folder == file.folder {
                    Link::Broken
                } else {
                    Link::ToSibling(other.folder)
                };
                self.links
                    .insert(file.folder, *picks[2].get(&[Link::ToStore, Link::Broken, sibling]));
            }
            Step::NarrowRoot if self.links.is_empty() => self.only = Some(file.folder),
            Step::Link | Step::NarrowRoot => {}
            Step::Exclude => self.excluded.push(file),
            Step::RenameRoot => self.top = "cases",
        }
        self.files.retain(|_, cases| !cases.is_empty());
    }

    fn write(&self, project: &Project) {
        for folder in ["puzzles", "cases", "store"] {
            let _ = fs::remove_dir_all(project.path(folder));
        }
        let top = self.top;
        for folder in FOLDERS {
            let home = if self.links.contains_key(folder) { "store" } else { top };
            project.write(format!("{home}/{folder}/steady.toml"), turn_game(0, 0));
            for (file, cases) in self.files.iter().filter(|(file, _)| file.folder == folder) {
                project.write(format!("{home}/{folder}/{}", file.name), text(cases));
            }
        }
        for (folder, link) in &self.links {
            let target = match link {
                Link::ToStore => &format!("../store/{folder}"),
                Link::Broken => "nowhere",
                Link::ToSibling(sibling) => sibling,
            };
            project.link(&format!("{top}/{folder}"), target);
        }

        let narrowed = self.only.map(|folder| format!("/{folder}")).unwrap_or_default();
        let pattern = |file: &File| match self.only {
            Some(folder) if folder == file.folder => format!("/{}", file.name),
            _ => format!("/{}/{}", file.folder, file.name),
        };
        let patterns: Vec<String> = self.excluded.iter().map(pattern).collect();
        let settings = format!(
            "root = '{top}{narrowed}'\nsnapshots = 'snapshots{narrowed}'\nexclude = {patterns:?}"
        );
        project.write(".puzzlebox.toml", settings);
    }

    /// The cases that are checked, by their identity.
    fn checked(&self) -> BTreeMap<u64, (File, Case)> {
        let mut checked = BTreeMap::new();
        for (&file, cases) in &self.files {
            if !self.excluded.contains(&file)
                && self.only.is_none_or(|folder| folder == file.folder)
                && self.links.get(file.folder).is_none_or(|link| *link == Link::ToStore)
            {
                checked.extend(cases.iter().map(|&case| (case.identity, (file, case))));
            }
        }
        checked
    }
}

fn text(cases: &[Case]) -> String {
    let (mut text, mut names) = ("type = 'turn_game'\ny = 0\n".to_owned(), BTreeSet::new());
    for &Case { answer, sample, has_expect, .. } in cases {
        text += &format!("[[case]]\nx = {}\n", answer * (answer + 1) / 2);
        if let Some(sample) = sample.filter(|&sample| names.insert(sample)) {
            text += &format!("name = 'sample {sample}'\n");
        }
        if has_expect {
            text += &format!("expect = {answer}\n");
        }
    }
    text
}

/// The rows of the table of changes that have this answer as their old or their new one.
fn rows_with(report: &str, answer: u64) -> Vec<&str> {
    let table = report.split("\n\n").next().unwrap();
    table
        .lines()
        .filter(|row| row.split("  ").any(|cell| cell.trim() == answer.to_string()))
        .collect()
}

fn check_account(project: &Project, base: &Branch, branch: &Branch) {
    let report = project.run("check --base main --report r.json").stdout;
    let (today, mut unchanged) = (branch.checked(), 0);
    for (identity, (old_file, old)) in base.checked() {
        let Some(&(file, new)) = today.get(&identity) else {
            assert!(
                !rows_with(&report, old.answer).is_empty() || is_mirrored(branch, old),
                "{old:?} is lost\n{report}"
            );
            continue;
        };
        if new.answer != old.answer {
            for answer in [old.answer, new.answer] {
                assert!(!rows_with(&report, answer).is_empty(), "{answer} is missing\n{report}");
            }
        }
        let has_lost_expect = old.has_expect && !new.has_expect;
        if has_lost_expect {
            let is_told = rows_with(&report, new.answer).iter().any(|row| row.contains("expect"));
            assert!(is_told, "{new:?} lost its expect\n{report}");
        }
        let is_same = branch.top == base.top && file == old_file && new.answer == old.answer;
        unchanged += usize::from(is_same && !has_lost_expect);
    }

    let totals =
        &serde_json::from_str::<Value>(&project.read("r.json")).unwrap()["summary"]["base"];
    let cases = base.checked().len() + FOLDERS.len();
    let count = |field: &str| totals[field].as_u64().unwrap() as usize;
    assert_eq!((count("cases"), &totals["not_compared"]), (cases, &json!(0)));
    assert_eq!(count("unchanged") + count("changed"), cases);
    // The steady files have no identity, and a link can bring a case back to its old path.
    let mirrored = base.checked().values().filter(|(_, case)| is_mirrored(branch, *case)).count();
    assert!(
        (unchanged..=unchanged + FOLDERS.len() + mirrored).contains(&count("unchanged")),
        "{totals}\n{report}"
    );
}

/// Whether a link to its folder shows a case under a second path.
fn is_mirrored(branch: &Branch, case: Case) -> bool {
    branch.files.iter().any(|(file, cases)| {
        cases.iter().any(|one| one.answer == case.answer)
            && branch.links.values().any(|link| *link == Link::ToSibling(file.folder))
    })
}

fn check_pruning(project: &Project, base: &Branch, branch: &Branch) {
    project.run("accept --prune").exits(0);
    project.run("check").exits(0);
    for &File { folder, name } in base.files.keys() {
        let is_needed = project.path(format!("{}/{folder}/{name}", branch.top)).exists()
            || branch.links.get(folder) == Some(&Link::Broken);
        let is_kept = project.path(format!("snapshots/{folder}/{name}.snap")).exists();
        assert!(is_kept || !is_needed, "the snapshot of {folder}/{name} was deleted");
    }
}

#[test]
fn every_case_of_the_base_is_accounted_for() {
    use Step::*;
    let (base, project) = (Branch::base(), Project::empty());
    base.write(&project);
    let project = branched(project);
    let steps = proptest::sample::select(
        &[
            Edit, Edit, Edit, DropExpect, DropExpect, Delete, Add, Rename, Rename, Split, Join,
            Renumber, Link, Exclude, RenameRoot, NarrowRoot,
        ][..],
    );
    proptest!(seeded(100), |(steps in proptest::collection::vec((steps, any::<[Index; 4]>()), 1..9))| {
        let mut branch = base.clone();
        for (fresh, (step, picks)) in (500..).zip(steps) {
            branch.take(step, picks, fresh);
        }
        branch.write(&project);
        fs::remove_dir_all(project.path("snapshots")).unwrap();
        project.git("restore snapshots");

        check_account(&project, &base, &branch);
        check_pruning(&project, &base, &branch);
        // A reviewer sees the branch after its author has accepted it.
        check_account(&project, &base, &branch);
    });
}

#[test]
fn no_lock_is_pruned_while_its_case_waits_in_a_refused_file() {
    use Step::*;
    let (base, project) = (Branch::base(), Project::empty());
    base.write(&project);
    let project = branched(project);
    let steps = proptest::sample::select(&[Edit, Delete, Add, Rename, Split, Join, Join, Join][..]);
    let faults = proptest::sample::select(&["expect = 1\n", "unknown = 1\n"][..]);
    proptest!(seeded(60), |(
        steps in proptest::collection::vec((steps, any::<[Index; 4]>()), 1..6),
        refusals in proptest::collection::vec((faults, any::<Index>()), 1..4),
    )| {
        let mut branch = base.clone();
        for (fresh, (step, picks)) in (500..).zip(steps) {
            branch.take(step, picks, fresh);
        }
        branch.write(&project);
        let files: Vec<File> = branch.files.keys().copied().collect();
        for (fault, pick) in refusals {
            let File { folder, name } = pick.get(&files);
            let path = format!("puzzles/{folder}/{name}");
            // The fault is in a case that the file has already, so it gains none by that.
            let text = project.read(&path).replace("expect", "# expect") + fault;
            project.write(path, text);
        }
        fs::remove_dir_all(project.path("snapshots")).unwrap();
        project.git("restore snapshots");

        project.run("accept --prune").exits(1);
        let (locks, today) = (project.shell("cat snapshots/*/*").stdout, branch.checked());
        for (identity, (file, old)) in base.checked() {
            let is_unedited = today.get(&identity).is_some_and(|(_, new)| new.answer == old.answer);
            if is_unedited && !branch.files.contains_key(&file) {
                assert!(locks.contains(&format!("answer = {}\n", old.answer)), "{old:?} is lost");
            }
        }
    });
}
