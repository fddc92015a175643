//! `--prune` never deletes the only lock of a case.

use crate::harness::project::{Project, turn_game};

const OF_A: &str = "snapshots/a.toml.snap";

/// `a.toml` and `b.toml` are locked, and `a.toml` is gone.
fn without_a() -> Project {
    let project = Project::empty()
        .with("puzzles/a.toml", turn_game(1, 0))
        .with("puzzles/b.toml", turn_game(3, 0));
    project.run("accept").exits(0);
    project.remove("puzzles/a.toml");
    project
}

fn b_with(cases: &str) -> String {
    format!("type = 'turn_game'\ny = 0\n[[case]]\nx = 3\n{cases}")
}

#[test]
fn a_snapshot_stays_while_its_cases_wait_in_a_refused_file() {
    for merged in ["x = 1\nexpect = 9", "x = 1\nunknown = 1", "x = 6\nexpect = 9"] {
        let project = without_a().with("puzzles/b.toml", b_with(&format!("[[case]]\n{merged}")));
        project.run("accept --prune").exits(1).says("may be in puzzles/b.toml");
        assert!(project.path(OF_A).exists());

        project.write("puzzles/b.toml", b_with("[[case]]\nx = 1"));
        project.run("accept --prune").exits(0).says("1 updated, 1 deleted");
    }
}

#[test]
fn a_failed_file_that_gained_no_case_stops_nothing() {
    for text in [turn_game(3, 0), turn_game(6, 0)] {
        let project = without_a().with("puzzles/b.toml", text + "expect = 9");
        project.run("accept --prune").exits(1).says("1 deleted");
    }
}

#[test]
fn an_invalid_file_does_not_keep_a_snapshot_whose_cases_are_locked_elsewhere() {
    let project = without_a().with("puzzles/c.toml", turn_game(1, 0)).with("puzzles/d.toml", "x =");
    project.run("accept --prune").exits(1).says("1 created, 1 deleted");
}

#[test]
fn declining_a_new_snapshot_keeps_the_old_one_and_asks_no_more() {
    let edited = "type = 'turn_game'\ny = 0\n[[case]]\nx = 1\n[[case]]\nx = 10\n";
    for renamed in [&turn_game(1, 0), edited] {
        let project = without_a().with("puzzles/c.toml", renamed);
        let shown = project.pipe("n\ny\n", "accept -i --prune").exits(0).stdout;
        assert_eq!(shown.matches("[y,n,a,q,?]").count(), 1, "{shown}");
        assert!(project.path(OF_A).exists());
    }
}

#[test]
fn a_snapshot_outside_the_paths_goes_only_if_all_its_inputs_are_locked_inside() {
    let project = without_a().with("puzzles/c/a.toml", turn_game(10, 0));
    project.run("accept --prune puzzles/c").exits(0);
    assert!(project.path(OF_A).exists());

    project.write("puzzles/c/other.toml", turn_game(1, 0));
    project.run("accept --prune puzzles/c").exits(0).says("1 deleted");
}

#[test]
fn a_named_snapshot_stays_while_its_cases_wait_outside_the_paths() {
    for text in [&turn_game(1, 0), "x ="] {
        let project = without_a().with("puzzles/c.toml", text);
        project.run("accept --prune puzzles/a.toml").exits(0).says("may be in puzzles/c.toml");
    }
    without_a().run("accept --prune puzzles/a.toml").exits(0).says("1 deleted");
}

#[test]
fn only_the_folders_that_it_empties_go_too() {
    let project = Project::sample().with("puzzles/x/y/z.toml", turn_game(1, 0));
    project.run("accept").exits(0);
    project.write("snapshots/more/notes.txt", "");
    for file in ["puzzles/x/y/z.toml", "puzzles/more/turns.toml"] {
        project.remove(file);
    }
    project.run("accept --prune").exits(0).says("2 deleted");
    assert_eq!(
        ["snapshots/x", "snapshots/more"].map(|path| project.path(path).exists()),
        [false, true]
    );
}
