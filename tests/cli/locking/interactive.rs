//! `accept --interactive`.

use std::io::{BufRead, BufReader, Write};

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::harness::project::{Project, turn_game};

/// `a` is changed, `b` is new, `c` is changed, and `d` is gone.
fn edited() -> Project {
    let project = Project::empty();
    for (file, x) in [("a", 1), ("c", 3), ("d", 6), ("e", 28)] {
        project.write(format!("puzzles/{file}.toml"), turn_game(x, 0));
    }
    project.run("accept").exits(0);
    project.remove("puzzles/d.toml");
    for (file, x) in [("a", 10), ("b", 15), ("c", 21)] {
        project.write(format!("puzzles/{file}.toml"), turn_game(x, 0));
    }
    project
}

fn statuses(project: &Project) -> Value {
    project.run("check --format json").column("snapshots", "status")
}

const WRONG: &str = "type = 'turn_game'\ny = 0\n[[case]]\nx = 1\nexpect = 100\n[[case]]\nx = 3\nexpect = 200\n[[case]]\nx = 6\nexpect = 300\n";

#[test]
fn each_answer_decides_on_one_snapshot() {
    // The questions are on a, c, d and b.
    let answers_and_statuses = [
        ("y\ny\nn\nn\n", ["matched", "new", "matched", "stale"].as_slice()),
        ("N\r\nwhat?\r\n\r\nYes\r\nq\r\ny\r\n", &["changed", "new", "matched", "stale"]),
        ("n\na\n", &["changed", "matched", "matched"]),
        // `b` could be `d`, renamed and edited.
        ("y\ny\ny\nn\n", &["matched", "new", "matched", "stale"]),
        ("y", &["matched", "new", "changed", "stale"]),
        ("", &["changed", "new", "changed", "stale"]),
    ];
    for (answers, expected) in answers_and_statuses {
        let project = edited();
        project.pipe(answers, "accept --interactive --prune").exits(0);
        assert_eq!(statuses(&project), json!([expected, &["matched"]].concat()), "{answers:?}");
    }
}

#[test]
fn what_it_shows() {
    assert_snapshot!(edited().pipe("y\n?\nn\ny\ny\n", "accept -i --prune").exits(0).stdout);
}

#[test]
fn expects_are_asked_about_one_by_one() {
    let project = edited().with("puzzles/z.toml", WRONG);
    project
        .pipe("y\nn\nn\ny\nn\ny\n", "accept -i --update-expect")
        .exits(1)
        .says("Write `expect = 2`?");
    assert_eq!(project.read("puzzles/z.toml"), WRONG.replace("100", "1").replace("300", "3"));
    assert_eq!(statuses(&project)[0], "matched");
    project.pipe("a\n", "accept -i --update-expect --prune").exits(0);
    project.run("check").exits(0);
}

#[test]
fn what_was_answered_is_written_before_the_next_question() {
    for (project, flags, file, written) in [
        (edited(), "", "snapshots/a.toml.snap", "answer = 4"),
        (Project::empty(), "--update-expect", "puzzles/z.toml", "expect = 1\n"),
    ] {
        project.write("puzzles/z.toml", WRONG);
        let mut accept = project.command(&format!("accept -i {flags}")).spawn().unwrap();
        accept.stdin.as_mut().unwrap().write_all(b"y\n").unwrap();
        let mut shown = BufReader::new(accept.stdout.take().unwrap()).split(b'?');
        // Each question has one question mark of its own, and one among its keys.
        shown.nth(2).unwrap().unwrap();
        accept.kill().unwrap();
        accept.wait().unwrap();
        assert!(project.read(file).contains(written));
    }
}

/// A folder of 55 files was renamed, and one other answer changed.
fn renamed_folder() -> Project {
    let project = Project::empty().with("puzzles/z.toml", turn_game(1, 0));
    for number in 0..55 {
        project.write(format!("puzzles/old/{number}.toml"), turn_game(number, 1_000));
    }
    project.run("accept").exits(0);
    project.rename("puzzles/old", "puzzles/new");
    project.with("puzzles/z.toml", turn_game(3, 0))
}

#[test]
fn a_renamed_folder_is_one_question_after_the_changed_answer() {
    let project = renamed_folder();
    let ran = project.pipe("n\ny\n", "accept -i --prune").exits(0);
    let ran = ran.says("[1/2] Update snapshots/z.toml.snap?");
    let ran = ran.says("[2/2] Create 55 snapshots and delete 55 snapshots?");
    assert!(ran.stdout.lines().count() < 40, "{}", ran.stdout);
    project.run("check").exits(1).says("56 snapshots: 55 matched, 1 changed");
    assert!(!project.path("snapshots/old").exists());
}

#[test]
fn a_renamed_folder_is_not_listed_file_by_file() {
    let project = renamed_folder();
    for command in ["check", "accept", "check", "accept --prune"] {
        let report = project.run(command).stdout;
        assert!(report.matches("old").count() <= 2, "{report}");
    }
    project.run("check").exits(0);
}
