//! `check --base` accounts for every case that was locked at the base, whatever a branch edits.

use serde_json::{Value, json};

use crate::harness::examples::unnamed;
use crate::harness::git::{accept_and_commit, add_submodule, branched, commit};
use crate::harness::project::{Project, turn_game};

const SETTINGS: &str = ".puzzlebox.toml";

/// Three files, with the answers 1, 2 and 3, each in an `expect`.
fn three_files() -> Project {
    let project = Project::empty();
    for (answer, file) in [(1, "a"), (2, "v1.0/t"), (3, "v2.0/t")] {
        project.write(format!("puzzles/{file}.toml"), guarded(answer));
    }
    project
}

fn guarded(answer: u64) -> String {
    unnamed([answer]) + &format!("expect = {answer}\n")
}

/// Each change as `SORT PATH REASON` and each note as `SORT PATH`, once the totals are seen to add up.
fn account(project: &Project, flags: &str) -> Vec<String> {
    let report = project.run(&format!("check --format json --base main {flags}")).json();
    let count = |field: &str| report["summary"]["base"][field].as_u64().unwrap();
    assert_eq!(count("cases"), count("unchanged") + count("changed") + count("not_compared"));
    let items = ["changes", "notes"].iter().flat_map(|list| report[list].as_array().unwrap());
    let line = |item: &Value| {
        let words = ["change", "note", "path", "reason"].map(|field| item[field].as_str());
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    items.map(line).collect()
}

fn totals(project: &Project) -> Value {
    project.run("check --format json --base main").json()["summary"]["base"].clone()
}

#[test]
fn a_file_that_a_branch_excludes_is_removed() {
    let project = branched(three_files());
    project.write(SETTINGS, "exclude = ['a.toml']");
    project.write("puzzles/a.toml", "broken");
    let settings = "settings_changed .puzzlebox.toml";
    assert_eq!(account(&project, ""), ["removed puzzles/a.toml excluded", settings]);
    assert_eq!(
        totals(&project),
        json!({ "cases": 3, "unchanged": 2, "changed": 1, "not_compared": 0 })
    );
    let ran = project
        .run("check --base main")
        .exits(0)
        .says("3 cases at the base: 1 removed, 2 unchanged");
    ran.says("exclude was [] and is").says("excluded; x: 1");

    project.remove("puzzles/a.toml");
    assert_eq!(account(&project, ""), ["removed puzzles/a.toml", settings]);
    assert_eq!(account(&project, "--exclude a.toml"), [settings]);
    assert_eq!(account(&project, "puzzles/v1.0"), [settings]);
}

#[test]
fn what_the_base_excludes_or_no_longer_has_was_not_locked() {
    let project = branched(three_files());
    project.write(SETTINGS, "exclude = ['a.toml']");
    project.remove("puzzles/v1.0/t.toml");
    commit(&project);
    project.git("branch --force main");
    assert_eq!((account(&project, "").len(), &totals(&project)["cases"]), (0, &json!(1)));
    project.remove(SETTINGS);
    assert_eq!(account(&project, ""), ["added puzzles/a.toml", "settings_changed .puzzlebox.toml"]);
}

#[test]
fn flags_name_the_folders_on_both_sides() {
    let (project, flags) = (three_files(), "--root sets --snapshots locks");
    project.rename("puzzles", "sets");
    project.run(&format!("accept {flags}")).exits(0);
    project.git("init --quiet --initial-branch main");
    commit(&project);
    project.write(SETTINGS, "exclude = ['a.toml']");
    let expected = ["removed sets/a.toml excluded", "settings_changed .puzzlebox.toml"];
    assert_eq!(account(&project, flags), expected);
}

#[test]
fn a_narrower_root_removes_the_rest() {
    let project = branched(three_files());
    project.write(SETTINGS, "root = 'puzzles/v1.0'\nsnapshots = 'snapshots/v1.0'");
    let expected = [
        "removed puzzles/a.toml outside the root",
        "removed puzzles/v2.0/t.toml outside the root",
        "settings_changed .puzzlebox.toml",
    ];
    assert_eq!(account(&project, ""), expected);
    assert_eq!(account(&project, "puzzles/v1.0"), expected[2..]);
}

#[test]
fn a_renamed_root_does_not_hide_removed_expects() {
    let project = branched(three_files());
    project.rename("puzzles", "cases");
    project.write(SETTINGS, "root = 'cases'");
    project.write("cases/v1.0/t.toml", unnamed([2]));
    let expected = ["renamed cases/v1.0/t.toml", "expect_removed cases/v1.0/t.toml"];
    assert_eq!(account(&project, "")[1..3], expected);
    assert_eq!(account(&project, "cases/v1.0")[..2], expected);
    assert_eq!(totals(&project)["changed"], 3);
}

#[test]
fn settings_stay_text_in_markdown() {
    let project = branched(three_files());
    project.write(SETTINGS, "exclude = ['@team <b>']");
    project
        .run("check --base main --format markdown")
        .says("`exclude was [] and is [\"@team <b>\"]`");
}

#[test]
#[cfg(unix)]
fn a_folder_that_becomes_a_link_loses_its_cases_openly() {
    for target in ["nowhere", "v2.0"] {
        let project = branched(three_files());
        project.rename("puzzles/v1.0", "old");
        project.remove("snapshots/v1.0/t.toml.snap");
        project.link("puzzles/v1.0", target);
        assert_eq!(account(&project, ""), ["removed puzzles/v1.0/t.toml behind a link"]);
    }
}

#[test]
fn a_hidden_puzzle_that_loses_its_snapshot_is_removed() {
    let project = three_files().with("puzzles/.b.toml", unnamed([4]));
    project.run("accept puzzles/.b.toml").exits(0);
    let project = branched(project);
    project.remove("snapshots/.b.toml.snap");
    assert_eq!(account(&project, ""), ["removed puzzles/.b.toml hidden"]);
}

#[test]
fn a_header_at_the_base_does_not_matter() {
    let project = branched(three_files().with("copy/a.toml", guarded(1)));
    let snapshot = "snapshots/a.toml.snap";
    project.write(snapshot, project.read(snapshot).replace("puzzles/a", "copy/a"));
    commit(&project);
    project.git("branch --force main");
    project.remove("puzzles/a.toml");
    assert_eq!(account(&project, ""), ["removed puzzles/a.toml"]);
}

#[test]
#[cfg(unix)]
fn links_at_the_base_are_followed() {
    for path in
        ["snapshots/v1.0/t.toml.snap", "snapshots/v1.0", "snapshots", "puzzles/v1.0", "puzzles"]
    {
        let project = branched(three_files());
        project.rename(path, "store");
        project.link(path, &("../".repeat(path.matches('/').count()) + "store"));
        commit(&project);
        project.git("branch --force main");
        assert_eq!(account(&project, ""), [""; 0], "{path}");
        project.write("puzzles/v1.0/t.toml", unnamed([9]));
        let expected = ["answer puzzles/v1.0/t.toml", "expect_removed puzzles/v1.0/t.toml"];
        assert_eq!(account(&project, ""), expected, "{path}");
    }
}

#[test]
#[cfg(unix)]
fn snapshots_behind_a_link_that_leaves_the_repository_get_a_note() {
    let (project, store) = (branched(three_files()), Project::empty());
    std::fs::rename(project.path("snapshots/v1.0"), store.path("v1.0")).unwrap();
    project.link("snapshots/v1.0", store.path("v1.0").to_str().unwrap());
    commit(&project);
    project.git("branch --force main");
    assert_eq!(
        account(&project, ""),
        ["added puzzles/v1.0/t.toml", "unreadable_base puzzles/v1.0"]
    );
}

#[test]
fn a_snapshot_that_was_out_of_date_at_the_base_gets_a_note_and_keeps_its_expects() {
    let project = branched(three_files());
    project.write("puzzles/a.toml", unnamed([7, 1]) + "expect = 1\n");
    commit(&project);
    project.git("branch --force main");
    project.write("puzzles/a.toml", unnamed([1]));
    assert_eq!(
        account(&project, ""),
        ["expect_removed puzzles/a.toml", "unreadable_base puzzles/a.toml"]
    );
}

#[test]
fn a_name_that_the_disk_lists_decomposed_is_the_same_file() {
    let project = branched(three_files().with("puzzles/자.toml", guarded(4)));
    project.remove("puzzles/자.toml");
    project.write("puzzles/\u{110c}\u{1161}.toml", guarded(4));
    assert_eq!(account(&project, ""), [""; 0]);
    project.write("puzzles/\u{110c}\u{1161}.toml", guarded(5));
    assert_eq!(account(&project, ""), ["answer puzzles/\u{110c}\u{1161}.toml"]);
}

#[test]
fn an_expect_that_a_submodule_drops_is_seen() {
    let shared = Project::empty().with("b.toml", guarded(4));
    shared.git("init --quiet");
    commit(&shared);
    let project = branched(three_files());
    add_submodule(&project, &shared, "puzzles/shared");
    accept_and_commit(&project);
    project.git("branch --force main");
    assert_eq!(account(&project, ""), [""; 0]);
    project.write("puzzles/shared/b.toml", unnamed([4]));
    assert_eq!(account(&project, ""), ["expect_removed puzzles/shared/b.toml"]);
}

#[test]
fn a_note_names_each_file_that_is_not_compared() {
    let project = branched(three_files().with("puzzles/b.toml", unnamed([4, 5])));
    project.git("sparse-checkout set --no-cone /* !/puzzles/v1.0");
    project.write("puzzles/b.toml", turn_game(1, 0) + "z = 1");
    assert_eq!(
        account(&project, ""),
        ["not_compared puzzles/b.toml", "not_compared puzzles/v1.0/t.toml"]
    );
    assert_eq!(
        totals(&project),
        json!({ "cases": 5, "unchanged": 2, "changed": 0, "not_compared": 3 })
    );
}
