//! Moving, splitting and tidying files hides no change from a reviewer.

use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::harness::examples::{pull_request, unnamed};
use crate::harness::git::{branched, changes, commit, kinds};
use crate::harness::project::{Project, TURN_GAMES, seeded, turn_game};

/// The first player won every one of so many turns, so that is also the answer.
#[derive(Debug, Clone, Copy)]
struct Sweep {
    turns: u64,
    name: Option<u64>,
}

type Files = BTreeMap<String, Vec<Sweep>>;

fn file(cases: &[Sweep]) -> String {
    let mut text = "type = 'turn_game'\ny = 0\n".to_owned();
    for Sweep { turns, name } in cases {
        text += &format!("[[case]]\nx = {}\n", turns * (turns + 1) / 2);
        text += &name.map(|name| format!("name = 'n{name}'\n")).unwrap_or_default();
    }
    text
}

fn lay_out(project: &Project, files: &Files) {
    let _ = fs::remove_dir_all(project.path("puzzles"));
    project.write("puzzles/steady.toml", turn_game(0, 0));
    for (path, cases) in files.iter().filter(|(_, cases)| !cases.is_empty()) {
        project.write(format!("puzzles/{path}.toml"), file(cases));
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Chore {
    Rename,
    Split,
    Join,
    Swap,
    Edit,
    Delete,
}

fn do_chore(files: &mut Files, step: u64, chore: Chore, picks: [Index; 4]) {
    let paths = Vec::from_iter(
        files.iter().filter(|(_, cases)| !cases.is_empty()).map(|(path, _)| path.clone()),
    );
    if paths.is_empty() {
        return;
    }
    let [one, other] = [0, 1].map(|pick| picks[pick].get(&paths).clone());
    let [at, other_at] = [picks[2].index(files[&one].len()), picks[3].index(files[&other].len())];
    let cases = files.get_mut(&one).unwrap();
    match chore {
        Chore::Rename | Chore::Split => {
            let moved = cases.split_off(if chore == Chore::Rename { 0 } else { at });
            files.insert(format!("{step}/{}", other_at % 3), moved);
        }
        Chore::Join => {
            let moved = std::mem::take(cases);
            files.get_mut(&other).unwrap().extend(moved);
        }
        Chore::Swap => {
            let (mine, theirs) = (files[&one][at], files[&other][other_at]);
            files.get_mut(&one).unwrap()[at] = theirs;
            files.get_mut(&other).unwrap()[other_at] = mine;
        }
        Chore::Edit => cases[at].turns = 100 + step,
        Chore::Delete => drop(cases.remove(at)),
    }
}

#[test]
fn every_answer_that_is_no_longer_locked_is_in_a_change() {
    use Chore::*;
    let case = |file: u64, index: u64| Sweep {
        turns: 1 + (file * 4 + index) % 11,
        name: (index < file).then_some(file * 4 + index),
    };
    let before: Files = (0..5)
        .map(|file| {
            (file.to_string(), (0..=(file + 2) % 4).map(|index| case(file, index)).collect())
        })
        .collect();
    let project = Project::empty();
    lay_out(&project, &before);
    let project = branched(project);

    let chores = proptest::sample::select(
        &[Rename, Split, Join, Swap, Rename, Split, Swap, Edit, Delete][..],
    );
    proptest!(seeded(80), |(chores in proptest::collection::vec((chores, any::<[Index; 4]>()), 1..6))| {
        let mut after = before.clone();
        for (step, &(chore, picks)) in (0..).zip(&chores) {
            do_chore(&mut after, step, chore, picks);
        }
        lay_out(&project, &after);
        let mut expected: BTreeMap<u64, i64> = BTreeMap::new();
        for (files, sign) in [(&before, -1), (&after, 1)] {
            files.values().flatten().for_each(|case| *expected.entry(case.turns).or_default() += sign);
        }

        let rows = |flags| project.run(&format!("check --quiet {flags}")).stdout.split("\n\n").next().unwrap().to_owned();
        let since_base = rows("--base main --report r.json");
        let changes = &serde_json::from_str::<Value>(&project.read("r.json")).unwrap()["changes"];
        let is_pure = chores.iter().all(|(chore, _)| ![Edit, Delete].contains(chore));
        for change in changes.as_array().unwrap() {
            prop_assert!(!is_pure || change["change"] == "moved" || change["change"] == "renamed", "{change}");
            for (field, sign) in [("old_answer", 1), ("answer", -1)] {
                change[field].as_u64().into_iter().for_each(|answer| *expected.entry(answer).or_default() += sign);
            }
        }
        prop_assert!(expected.values().all(|&unexplained| unexplained == 0), "{expected:?} {changes:#}");
        prop_assert!(*changes == json!([]) || rows("") == since_base);
    });
}

/// How many changes there are of each sort that occurs.
fn counts(project: &Project) -> Value {
    let mut counts =
        project.run("check --base main --format json").json()["summary"]["changes"].clone();
    counts.as_object_mut().unwrap().retain(|_, times| times != 0);
    counts
}

#[test]
fn a_file_that_is_renamed_or_split_with_one_new_answer_has_one_answer_change() {
    let project = branched(Project::empty().with("puzzles/a.toml", unnamed(1..=12)));
    project.remove("puzzles/a.toml");
    for edited in [1, 6, 7, 12] {
        let part = |turns: std::ops::RangeInclusive<u64>| {
            unnamed(turns.map(|turns| if turns == edited { 40 } else { turns }))
        };
        project.write("puzzles/b.toml", part(1..=12));
        assert_eq!(counts(&project), json!({ "answer": 1, "moved": 11 }));
        project.write("puzzles/b.toml", part(1..=6));
        project.write("puzzles/c.toml", part(7..=12));
        assert_eq!(counts(&project), json!({ "answer": 1, "moved": 11 }));
        let ran = project
            .run("check --base main --format github")
            .says(&format!("changed from {edited} to 40"));
        ran.says("::notice file=puzzles/").says("+answer = 40").says("cases from puzzles/a.toml");
        project.remove("puzzles/c.toml");
    }
}

#[test]
fn unnamed_cases_that_swap_files_have_moved() {
    let project = branched(
        Project::empty().with("puzzles/a.toml", unnamed([1])).with("puzzles/b.toml", unnamed([2])),
    );
    project.write("puzzles/a.toml", unnamed([2]));
    project.write("puzzles/b.toml", unnamed([1]));
    assert_eq!(counts(&project), json!({ "moved": 2 }));
    assert_eq!(changes(&project, "--base main")[0]["old_path"], "puzzles/b.toml");
}

#[test]
fn another_order_is_no_change_and_no_removal() {
    let project = branched(Project::empty().with("puzzles/a.toml", unnamed(1..=12)));
    project.write("puzzles/a.toml", unnamed([12].into_iter().chain(1..12)));
    for format in ["text", "junit", "github"] {
        let ran = project.run(&format!("check --base main --format {format}")).exits(1);
        assert!(!ran.stdout.contains("removed"), "{}", ran.stdout);
    }
    project.run("check --base main").says("12 cases at the base: 12 unchanged").says("order");
}

#[test]
fn a_moved_folder_is_one_row_and_a_lone_case_is_followed_by_its_file_name() {
    let project = Project::empty();
    (1..=30).for_each(|turns| {
        project.write(format!("puzzles/cur/{}/{turns}.toml", turns % 2), unnamed([turns]))
    });
    let project = branched(project);
    project.rename("puzzles/cur", "puzzles/2025");
    project.write("puzzles/2025/0/2.toml", turn_game(3, 1));
    let ran = project.run("check").exits(1).says("29 files from puzzles/cur").says("y: 0 to 1");
    assert!(ran.stdout.lines().count() < 35, "{}", ran.stdout);
    assert_eq!(counts(&project), json!({ "answer": 1, "renamed": 29 }));
}

#[test]
fn a_row_names_the_one_clue_that_changed() {
    let game = |odd: &str| {
        format!("type = 'baseball'\nclues = [{0}{odd}, {0}]", "[123, 0, 0], ".repeat(12))
    };
    let project = branched(Project::empty().with("puzzles/a.toml", game("[456, 1, 0]")));
    project.write("puzzles/a.toml", game("[456, 0, 1]"));
    for format in ["text", "markdown", "html"] {
        project.run(&format!("check --format {format}")).says("clues #13: 456 1 0 to 456 0 1");
    }
}

#[test]
fn many_changed_cases_get_a_row_each_and_few_diffs() {
    let project = branched(Project::empty().with("puzzles/a.toml", unnamed(1..=129)));
    project.write("puzzles/a.toml", unnamed(201..=329));
    let report = project.run("check --quiet").exits(1).says("126 more diffs").stdout;
    assert!(report.contains("case 129") && report.lines().count() < 200, "{report}");
    assert_eq!(project.run("check --format html").stdout.matches(">@@ ").count(), 129);
}

#[test]
fn a_removed_expect_is_as_serious_as_an_answer() {
    let project = branched(Project::sample());
    project.write("puzzles/more/turns.toml", TURN_GAMES.replace("expect = 2\n", ""));
    assert_eq!(counts(&project), json!({ "expect_removed": 1 }));
    project
        .run("check --base main --format github")
        .exits(0)
        .says("::notice file=puzzles/more/turns.toml,line=3");
    project.rename("puzzles/more/turns.toml", "puzzles/b.toml");
    assert_eq!(counts(&project), json!({ "expect_removed": 1, "renamed": 1 }));
}

#[test]
fn a_solver_change_is_explained_and_its_page_is_not_green() {
    let project = pull_request();
    let page = project.run("check --base main --format html").exits(0).says("In a solver change");
    page.says("<header class=\"caution\">");
}

#[test]
fn notes_say_what_was_not_compared() {
    let project = Project::sample();
    project.git("init --quiet --initial-branch main");
    commit(&project);
    let notes = || project.run("check --base HEAD --format json").column("notes", "note");
    assert_eq!(notes(), json!(["no_base_snapshots"]));

    project.run("accept").exits(0);
    project.write("snapshots/baseball.toml.snap", "version 1\noid sha256:00\n");
    commit(&project);
    project.run("accept").exits(0);
    project.write("puzzles/more/turns.toml", "x = ");
    assert_eq!(
        (notes(), kinds(&project, "--base HEAD")),
        (json!(["unreadable_base", "not_compared"]), json!([]))
    );
    for format in ["text", "markdown", "html"] {
        project
            .run(&format!("check --base HEAD --format {format}"))
            .says("at the base cannot be read");
    }
    project.run("check --base HEAD --format github").says("::warning file=puzzles/baseball.toml");
}
