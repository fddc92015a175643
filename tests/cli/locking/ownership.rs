//! Which snapshots are ours, and when one may be deleted.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::harness::git::branched;
use crate::harness::project::{BASEBALL, Project, Ran, printed_command, turn_game};

const SNAPSHOT: &str = "snapshots/baseball.toml.snap";

/// Who wrote the snapshots.
#[derive(Clone, Copy, PartialEq)]
enum Writer {
    Today,
    /// Its `input_file` led from the root, in quotes.
    FirstRelease,
}

impl Writer {
    fn accept(self, project: &Project, root: &str, snapshots: &str, paths: &str) {
        project.run(&format!("accept --root {root} --snapshots {snapshots} {paths}")).exits(0);
        if self == Self::FirstRelease {
            rewrite_headers(&project.path(snapshots), root);
        }
    }
}

fn rewrite_headers(folder: &Path, root: &str) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            rewrite_headers(&path, root);
        } else if let Some(rest) =
            fs::read_to_string(&path).unwrap().strip_prefix(&format!("---\ninput_file: {root}/"))
        {
            fs::write(&path, format!("---\ninput_file: \"{}", rest.replacen('\n', "\"\n", 1)))
                .unwrap();
        }
    }
}

/// Runs a test on the accepted sample, once for each writer.
fn for_each_writer(test: impl Fn(&Project, Writer)) {
    for writer in [Writer::Today, Writer::FirstRelease] {
        let project = Project::sample();
        writer.accept(&project, "puzzles", "snapshots", "");
        assert_eq!(
            project.read(SNAPSHOT).contains("input_file: \"baseball.toml\""),
            writer == Writer::FirstRelease
        );
        test(&project, writer);
    }
}

/// Like [`for_each_writer`], after the one `accept` that makes old headers name their root.
fn for_each_writer_after_accept(test: impl Fn(&Project)) {
    for_each_writer(|project, _| {
        project.run("accept").exits(0);
        test(project);
    });
}

#[test]
fn a_header_that_names_no_root_is_doubtful_until_accept_has_brought_it_up_to_date() {
    let project = Project::sample();
    Writer::FirstRelease.accept(&project, "puzzles", "snapshots", "");
    project.run("check").exits(0);
    project.remove("puzzles/baseball.toml");
    project.run("check").exits(1).says("names no root");
    project.run("accept --prune").exits(0).says("1 updated, 1 kept");
    project.remove("puzzles/more/turns.toml");
    project.write("puzzles/baseball.toml", BASEBALL);
    project.run("accept --prune").exits(0).says("1 updated, 1 deleted");
}

#[test]
fn unchecked_snapshots_are_counted_with_their_reason_and_kept() {
    let project =
        Project::sample().with("puzzles/.a.toml", BASEBALL).with("other/b.toml", BASEBALL);
    project.run("accept puzzles puzzles/.a.toml").exits(0);
    project.run("accept --root other --snapshots snapshots/other").exits(0);
    project.remove("puzzles/.a.toml");
    project.write(".puzzlebox.toml", "exclude = ['more']");
    project.write("snapshots/more/jest.toml.snap", "// Jest Snapshot v1");
    project.run("accept --prune").exits(0);

    let expected = json!([
        { "snapshot": "snapshots/.a.toml.snap", "reason": "hidden" },
        { "snapshot": "snapshots/more/turns.toml.snap", "reason": "excluded" },
        { "snapshot": "snapshots/other/b.toml.snap", "reason": "outside the root" },
    ]);
    assert_eq!(project.run("check --format json").exits(0).json()["unchecked"], expected);
    project.run("check").says("3 snapshots not checked: 1 excluded, 1 hidden, 1 outside the root");
    let narrowed = project.run("check puzzles/baseball.toml --format json");
    assert_eq!(narrowed.json()["unchecked"], json!([]));
}

#[test]
fn a_folder_that_has_nothing_to_do_with_a_snapshot_does_not_keep_it() {
    let project = Project::empty()
        .with("sets/a.toml", BASEBALL)
        .with("sets/b.toml", turn_game(1, 0))
        .with("backup/b.toml", turn_game(1, 0));
    project.run("accept --root sets --snapshots locks").exits(0);
    project.remove("sets/b.toml");
    project.run("accept --prune --root sets --snapshots locks").exits(0).says("1 deleted");
}

#[test]
fn a_damaged_snapshot_is_not_pruned() {
    let project = Project::sample();
    project.run("accept").exits(0);
    project.write(SNAPSHOT, project.read(SNAPSHOT) + "<<<<<<< ours\n");
    project.remove("puzzles/baseball.toml");
    project.run("accept --prune").says("1 kept").says("merge conflict marker");
    project.run("check").exits(1);
}

#[test]
fn nothing_is_pruned_when_git_fails() {
    let project = branched(Project::sample());
    project.git("sparse-checkout set --no-cone /* !/puzzles/more");
    let with = |command, variable, value| {
        Ran::from(project.command(command).env(variable, value).output().unwrap())
    };
    for (variable, value) in [("GIT_CONFIG_COUNT", "no number"), ("PATH", "")] {
        with("check", variable, value).exits(1).says("git cannot say");
        with("accept --prune", variable, value).says("1 kept").says("git cannot say");
    }
    project.run("check").exits(0).says("1 snapshot not checked: 1 not checked out");
}

#[test]
fn another_tools_snapshot_is_never_stale() {
    for_each_writer(|project, _| {
        let header =
            "---\nsource: tests/config.rs\nexpression: config\ninput_file: tests/basic.toml\n---\n";
        let body = project.read(SNAPSHOT).splitn(3, "---\n").last().unwrap().to_owned();
        project.write("snapshots/config__parses@basic.toml.snap", format!("{header}port = 80\n"));
        project.write("snapshots/bodies@basic.toml.snap", format!("{header}{body}"));
        project.write("snapshots/jest.toml.snap", "// Jest Snapshot v1\n");
        project.run("check").exits(0);
        project.run("accept --prune").exits(0).says("another tool wrote it").says("3 kept");
    });
}

#[test]
fn another_roots_folder_inside_ours_is_kept() {
    for_each_writer(|project, writer| {
        for file in ["baseball", "gone"] {
            project.write(format!("other/{file}.toml"), BASEBALL);
        }
        writer.accept(project, "other", "snapshots/other", "");
        project.write("other/a, b.toml", BASEBALL);
        Writer::Today.accept(project, "other", "snapshots/other", "");
        assert!(!project.run("check").exits(0).says("3 outside the root").stdout.contains("prune"));
        project.run("accept --prune").exits(0).says("3 kept");
        project.remove("other/gone.toml");
        project.run("accept --prune --root other --snapshots snapshots/other").says("1 deleted");
    });
}

#[test]
fn a_wrong_root_neither_deletes_nor_overwrites() {
    for_each_writer(|project, _| {
        project.write("junk/a.toml", "type = 'turn_game'\nx = 1");
        project.write("valid/a.toml", BASEBALL);
        for root in ["puzzles/more", "puzzles/more", "junk", "valid"] {
            project
                .run(&format!("accept --prune --root {root} --snapshots snapshots"))
                .says("kept");
            project.run("check").exits(0).says("2 matched");
        }
        project.write("puzzles/more/baseball.toml", turn_game(1, 0));
        let ran = project.run("accept --root puzzles/more --snapshots snapshots");
        ran.exits(2).says("it belongs to puzzles/baseball.toml");
        project.run("check puzzles/baseball.toml").exits(0);
    });
}

#[test]
fn a_renamed_puzzle_keeps_its_old_snapshot_until_it_has_a_new_one() {
    for_each_writer_after_accept(|project| {
        project.remove("puzzles/baseball.toml");
        for spoilt in [BASEBALL.replace("expect = 2", "expect = 3"), BASEBALL.replace("123", "113")]
        {
            project.write("puzzles/new.toml", spoilt);
            project.run("accept --prune").exits(1).says("puzzles/new.toml, which is not locked");
        }
        project.write("puzzles/new.toml", BASEBALL);
        project.write("snapshots/new.toml.snap/in the way", "");
        project.run("accept --prune").exits(2).says("puzzles/new.toml, which is not locked");
        assert!(project.path(SNAPSHOT).exists());

        fs::remove_dir_all(project.path("snapshots/new.toml.snap")).unwrap();
        project.run("accept --prune").exits(0).says("1 created, 1 deleted");
    });
}

#[test]
fn an_ordinary_change_is_fixed_by_the_printed_command() {
    for_each_writer_after_accept(|project| {
        project.write("other/baseball.toml", BASEBALL);
        project.remove("puzzles/baseball.toml");
        project.rename("puzzles/more/turns.toml", "puzzles/turns.toml");
        project.run(printed_command(&project.run("check").exits(1))).exits(0).says("2 deleted");
        project.run("check").exits(0);
    });
}

#[test]
fn a_snapshot_that_was_moved_by_hand_can_still_become_stale() {
    for_each_writer_after_accept(|project| {
        project.rename(SNAPSHOT, "snapshots/moved.toml.snap");
        project.remove("puzzles/baseball.toml");
        project.rename("puzzles", "problems");
        project.rename("problems/more/turns.toml", "problems/turns.toml");
        project
            .run("accept --prune --root problems --snapshots snapshots")
            .exits(0)
            .says("2 deleted");
    });
}

#[test]
fn two_prunes_at_once_both_succeed() {
    let project = Project::sample();
    let files = || (0..500).map(|number| format!("puzzles/{number}.toml"));
    files().for_each(|file| project.write(file, BASEBALL));
    project.run("accept").exits(0);
    files().for_each(|file| project.remove(&file));
    for prune in [(); 2].map(|()| project.command("accept --prune").spawn().unwrap()) {
        Ran::from(prune.wait_with_output().unwrap()).exits(0);
    }
    project.run("check").exits(0);
}

#[test]
#[cfg(unix)]
fn a_stale_snapshot_behind_a_link_fails_the_check_and_is_kept() {
    for_each_writer(|project, _| {
        project.rename("snapshots/more", "store");
        project.link("snapshots/more", "../store");
        project.run("check").exits(0);
        project.remove("puzzles/more/turns.toml");
        assert!(!project.run("check").exits(1).says("behind the link").stdout.contains("--prune"));
        project.run("accept --prune").says("1 kept");
        assert!(project.path("store/turns.toml.snap").exists());
    });
}

#[test]
fn a_hidden_puzzle_that_was_locked_is_checked() {
    for_each_writer(|project, writer| {
        let hidden = ["puzzles/.a.toml", "puzzles/.drafts/b.toml"];
        hidden.iter().for_each(|file| project.write(file, turn_game(1, 0)));
        project.write("puzzles/.drafts/never locked.toml", "not yet");
        writer.accept(project, "puzzles", "snapshots", &hidden.join(" "));
        hidden.iter().for_each(|file| project.write(file, turn_game(0, 1)));
        project.run(printed_command(&project.run("check").exits(1).says("2 changed"))).exits(0);
        project.run("check").exits(0).says("4 matched");
    });
}

#[test]
#[cfg(unix)]
fn a_folder_that_became_a_link_is_checked_under_both_names() {
    for_each_writer(|project, _| {
        project.rename("puzzles/more", "puzzles/new");
        project.link("puzzles/more", "new");
        project.write("puzzles/new/added.toml", BASEBALL);
        for edit in [None, Some(turn_game(1, 0))] {
            edit.into_iter().for_each(|text| project.write("puzzles/new/turns.toml", text));
            project.run("accept puzzles/new").exits(0);
            project.run("check puzzles/more").exits(1);
            project.run(printed_command(&project.run("check").exits(1))).exits(0);
            project.run("check puzzles/more").exits(0);
        }
    });
}

#[test]
fn a_file_is_no_folder_of_snapshots() {
    let project = Project::sample().with("notes", "");
    for command in ["check --snapshots notes", "accept --snapshots notes/inner"] {
        project.run(command).exits(2).says("is not a directory");
    }
}

#[test]
fn input_file_leads_from_the_cargo_workspace() {
    let project = Project::empty()
        .with("Cargo.toml", "[workspace]\nmembers = ['crates/a']")
        .with("crates/a/Cargo.toml", "[package]\nname = 'a'")
        .with("crates/a/puzzles/b.toml", BASEBALL);
    assert!(
        project.command("accept").current_dir(project.path("crates/a")).status().unwrap().success()
    );
    let snapshot = project.read("crates/a/snapshots/b.toml.snap");
    assert!(snapshot.starts_with("---\ninput_file: crates/a/puzzles/b.toml\n"), "{snapshot}");
}
