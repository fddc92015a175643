//! `check` and `accept`.

use std::fs;

use insta::assert_snapshot;
use serde_json::json;

use crate::harness::examples::{accepted, changed};
use crate::harness::project::{BASEBALL, Project, printed_command, turn_game};

const SNAPSHOT: &str = "snapshots/baseball.toml.snap";

#[test]
fn the_body_is_the_documented_one() {
    let text = "[[case]]\nname = 'both score'\ndescription = 'not locked'\ntype = 'Turn Game'\ny = 14\nx = 0x7\nexpect = 2\n\
        [[case]]\ntype = 'baseball'\nshow = 20\ndigits = '987654321'\nrepeats = false\n\
        clues = [[123, 1, 1], '356 1S', { guess = 327, strikes = 2, balls = 0 }, ['489', 0, 1]]\n";
    let project = Project::empty().with("puzzles/a/b.toml", text);
    project.run("accept").exits(0);
    let expected = r#"---
input_file: puzzles/a/b.toml
---
[[case]]
name = "both score"
type = "turn_game"
input.x = 7
input.y = 14
answer = 2
detail.turns = 6
detail.wins = [[1, 1], [6, 6]]

[[case]]
type = "baseball"
input.clues = [["123", 1, 1], ["356", 1, 0], ["327", 2, 0], ["489", 0, 1]]
answer = 2
detail.candidates = ["324", "328"]
detail.remaining = [36, 5, 3, 2]
"#;
    assert_eq!(project.read("snapshots/a/b.toml.snap"), expected);
}

#[test]
fn diffs() {
    assert_snapshot!(changed().run("check --quiet").exits(1).stdout);
}

#[test]
fn changed_words_are_marked_in_colour() {
    let ran = changed().run("check --quiet --color always puzzles/more");
    assert_snapshot!(ran.stdout.replace('\u{1b}', "␛"));
}

#[test]
fn what_accept_says() {
    let project = changed().with("puzzles/wrong.toml", turn_game(1, 0) + "expect = 0\n");
    assert_snapshot!(
        project.run("accept").exits(1).stdout + "\n" + &project.run("accept --prune").stdout
    );
}

#[test]
fn json_has_a_status_for_each_snapshot() {
    let project = changed().with("puzzles/bad.toml", "x = ");
    let ran = project.run("check --format json").exits(1);
    assert_eq!(
        ran.json()["summary"]["snapshots"],
        json!({ "matched": 0, "changed": 1, "new": 1, "stale": 1 })
    );
    assert_eq!(ran.column("snapshots", "status"), json!(["stale", "changed", "new"]));
    let stale = json!({ "path": "puzzles/baseball.toml", "snapshot": SNAPSHOT, "status": "stale" });
    assert_eq!(ran.json()["snapshots"][0], stale);
    assert!(ran.json()["snapshots"][1]["diff"].as_str().unwrap().contains("-input.y = 13\n"));
}

#[test]
fn check_writes_nothing() {
    let project = Project::sample();
    project.run("check").exits(1).says("2 new");
    assert!(!project.path("snapshots").exists());
}

#[test]
fn the_printed_command_turns_a_change_green() {
    let project = Project::empty().with("my puzzles/draft.toml", "not yet");
    for file in ["edited", "renamed", "deleted"] {
        project.write(format!("my puzzles/it's/{file}.toml"), turn_game(7, 14));
    }
    project.write("my puzzles/outside.toml", turn_game(1, 0));
    let flags = "--root 'my puzzles' --snapshots=-locked --exclude 'draft*' \"./my puzzles/it's\"";
    project.run(&format!("accept {flags}")).exits(0);

    project.write("my puzzles/it's/edited.toml", turn_game(8, 13));
    project.write("my puzzles/it's/new name.toml", turn_game(7, 14));
    project.remove("my puzzles/it's/renamed.toml");
    project.remove("my puzzles/it's/deleted.toml");
    let ran = project.run(&format!("check {flags}")).exits(1).says("1 changed, 1 new, 2 stale");
    project.run(printed_command(&ran)).exits(0);
    project.run(&format!("check {flags}")).exits(0).says("2 snapshots: 2 matched");
    assert!(!project.path("-locked/outside.toml.snap").exists());
}

#[test]
fn headers_crlf_and_trailing_blank_lines_are_neither_compared_nor_rewritten() {
    let project = accepted();
    let reworked =
        project.read(SNAPSHOT).replace("input_file:", "source: x.rs\nother:").replace('\n', "\r\n")
            + "\r\n\r\n";
    project.write(SNAPSHOT, &reworked);
    project.run("check").exits(0);
    project.run("accept").exits(0).says("2 unchanged");
    assert_eq!(project.read(SNAPSHOT), reworked);
}

#[test]
fn a_snapshot_that_cannot_be_parsed_is_changed_and_says_why() {
    let project = accepted();
    let good = project.read(SNAPSHOT);
    let conflict = good
        .replace("answer = 2\n", "<<<<<<< ours\nanswer = 2\n=======\nanswer = 3\n>>>>>>> theirs\n");
    let headless = good.splitn(3, "---\n").last().unwrap();
    let damages: [(&[u8], _); 4] = [
        (conflict.as_bytes(), "line 7 is a merge conflict marker"),
        (headless.as_bytes(), "header"),
        (b"", "header"),
        (b"---\n\xff", "on line 2, these bytes are not UTF-8"),
    ];
    for (damaged, reason) in damages {
        project.write(SNAPSHOT, damaged);
        project.run("check").exits(1).says("1 changed").says(reason);
        project.run("accept").exits(0);
        assert_eq!(project.read(SNAPSHOT), good);
    }
}

#[test]
fn accept_leaves_the_snapshot_of_a_failed_or_invalid_file() {
    let project = accepted();
    let before = project.read(SNAPSHOT);
    project.write("puzzles/fine.toml", turn_game(1, 0));
    for spoilt in [BASEBALL.replace(", [489, 0, 1]", ""), BASEBALL.replace("123", "113")] {
        project.write("puzzles/baseball.toml", spoilt);
        project.run("accept --prune").exits(1);
        assert_eq!(project.read(SNAPSHOT), before);
    }
    assert!(project.path("snapshots/fine.toml.snap").exists());
}

#[test]
fn a_failed_write_names_its_path_and_the_rest_is_written() {
    let project = Project::sample().with(format!("{SNAPSHOT}/in the way"), "");
    project.run("accept").exits(2).says(&format!("cannot write {SNAPSHOT}"));
    assert!(project.path("snapshots/more/turns.toml.snap").exists());
    assert_eq!(fs::read_dir(project.path("snapshots")).unwrap().count(), 2);
}

#[test]
fn a_snapshot_may_be_larger_than_any_puzzle_file() {
    let name = "n".repeat(3 << 20).replace("nn", "\u{85}");
    let project =
        Project::empty().with("puzzles/a.toml", turn_game(1, 0) + &format!("name = '{name}'"));
    project.run("accept").exits(0);
    assert!(project.read("snapshots/a.toml.snap").len() > 8 << 20);
    project.run("check").exits(0);
}

#[test]
fn prune_deletes_stale_snapshots_and_nothing_else() {
    let project = accepted().with("puzzles/draft/here.toml", "not yet");
    let kept = [
        "notes.snap",
        "a.toml",
        "a.toml.snap.new",
        ".hidden.toml.snap",
        "draft/gone.toml.snap",
        "x.toml.snap/y",
    ];
    let stale = ["gone.toml.snap", "old/GONE.TOML.SNAP", "more/gone.toml.snap"];
    kept.iter().chain(&stale).for_each(|file| project.write(format!("snapshots/{file}"), ""));
    let exists = |file: &&str| project.path("snapshots").join(file).exists();

    project.run("accept --exclude draft").exits(0).says("3 kept");
    project.run("accept --prune puzzles/baseball.toml").exits(0);
    assert!(stale.iter().all(exists));
    project
        .run("accept --prune puzzles/more")
        .exits(0)
        .says("deleted: snapshots/more/gone.toml.snap");
    project.run("accept --prune --exclude draft --exclude /gone.toml").exits(0).says("1 deleted");
    project
        .run("accept --prune --exclude draft")
        .exits(0)
        .says("deleted: snapshots/gone.toml.snap");
    assert!(kept.iter().all(exists) && !stale.iter().any(exists));
}

#[test]
fn prune_deletes_nothing_when_no_puzzle_is_found() {
    let project = accepted().with("empty/notes.txt", "").with("crate/Cargo.toml", "[package]");
    project.run("accept --prune --root empty --snapshots snapshots").exits(2);
    project
        .run("accept --prune --root crate --snapshots snapshots")
        .exits(1)
        .says("it belongs to puzzles/baseball.toml");
    project.run("check").exits(0).says("2 matched");
}

#[test]
fn puzzles_and_snapshots_can_share_a_directory() {
    let project = Project::sample().with("puzzles/gone.toml.snap", "");
    project
        .run("accept --prune --root puzzles --snapshots puzzles")
        .exits(0)
        .says("2 created, 1 deleted");
    project.run("check --root puzzles --snapshots puzzles").exits(0).says("2 matched");
}

#[test]
fn paths_must_lie_inside_the_root() {
    let project = accepted().with("elsewhere/a.toml", BASEBALL);
    let absolute = project.path("puzzles/more");
    for inside in [
        "./puzzles/more/",
        "elsewhere/../puzzles/more/turns.toml",
        &format!("'{}'", absolute.display()),
    ] {
        project.run(&format!("check {inside}")).exits(0).says("1 snapshot: 1 matched");
    }
    for outside in ["elsewhere", "puzzles/../elsewhere/a.toml", "."] {
        project.run(&format!("check {outside}")).exits(2).says("outside the root");
    }
    project.run("check --root elsewhere").exits(2).says("--snapshots");
}

#[test]
fn blank_lines_inside_a_snapshot_are_shown_as_removed() {
    let project = accepted();
    project.write(
        SNAPSHOT,
        project.read(SNAPSHOT).replace("answer", &format!("{}answer", "\n".repeat(50_000))),
    );
    let ran = project.run("check").exits(1);
    assert_eq!(ran.stdout.lines().filter(|line| *line == "-").count(), 50_000);
    assert!(ran.stdout.contains("-\n answer = 2\n"));
}
