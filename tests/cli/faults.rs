//! Odd entries in the file system, and output that fails.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use crate::project::{BASEBALL, Project, Ran};

#[test]
fn links_are_followed_without_looping_or_multiplying() {
    let project = Project::sample().with("outside/a.toml", BASEBALL);
    project.link("puzzles/linked", "../outside");
    project.link("puzzles/more/up", "..");
    project.link("puzzles/again", "more");
    project.link("outside/back", "../puzzles");
    let paths = project.run("run --format json").exits(0).column("results", "path");
    let turns = "puzzles/more/turns.toml";
    assert_eq!(paths, json!(["puzzles/baseball.toml", "puzzles/linked/a.toml", turns, turns]));

    project.run("accept puzzles/linked/a.toml").exits(0).says("snapshots/linked/a.toml.snap");
}

#[test]
fn what_cannot_be_read_is_invalid_and_the_rest_is_reported() {
    let project = Project::sample();
    project.link("puzzles/dangling.toml", "nowhere");
    project.link("puzzles/dangling", "nowhere");
    project.link("puzzles/notes.md", "nowhere");
    project.link("puzzles/itself.toml", "itself.toml");
    project.link("puzzles/endless.toml", "/dev/zero");
    assert!(
        Command::new("mkfifo").arg(project.path("puzzles/pipe.toml")).status().unwrap().success()
    );
    project.run("run").exits(1).says("2 passed, 1 solved, 5 invalid").says("not a regular file");

    project.link("snapshots", "puzzles");
    fs::rename(project.path("puzzles/pipe.toml"), project.path("puzzles/baseball.toml.snap"))
        .unwrap();
    project.run("check").exits(1).says("1 changed");
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_utf8_is_invalid() {
    use std::os::unix::ffi::OsStrExt;
    let project =
        Project::sample().with(std::ffi::OsStr::from_bytes(b"puzzles/\xbe\xdf.toml"), BASEBALL);
    project
        .run("run")
        .exits(1)
        .says(r"puzzles/\xbe\xdf.toml")
        .says("2 passed, 1 solved, 1 invalid");
}

#[test]
fn prune_spares_snapshots_behind_a_folder_that_is_out_of_reach() {
    let project = Project::sample().with("outside/a.toml", BASEBALL);
    project.link("puzzles/linked", "../outside");
    project.run("accept").exits(0);
    fs::rename(project.path("outside"), project.path("unmounted")).unwrap();
    let set_mode = |mode| {
        fs::set_permissions(project.path("puzzles/more"), PermissionsExt::from_mode(mode)).unwrap()
    };
    set_mode(0o000);
    let ran = project.run("accept --prune");
    set_mode(0o755);
    ran.exits(1).says("puzzles/linked");
    assert!(project.path("snapshots/linked/a.toml.snap").exists());
    assert!(project.path("snapshots/more/turns.toml.snap").exists());
}

#[test]
fn prune_follows_no_link() {
    let project = Project::sample().with("precious/gone.toml.snap", "").with("snapshots/notes", "");
    project.link("snapshots/more", "../precious");
    project.run("accept --prune").exits(0);
    project.run("accept --prune puzzles/more").exits(0);
    assert!(project.path("precious/gone.toml.snap").exists());
}

#[test]
fn written_files_have_the_usual_permissions() {
    let project = Project::sample();
    project.run("accept").exits(0);
    let mode = |file| fs::metadata(project.path(file)).unwrap().permissions().mode();
    assert_eq!(mode("snapshots/baseball.toml.snap"), mode("puzzles/baseball.toml"));
}

const PRINTING: [&str; 7] = [
    "run",
    "run --format json",
    "generate baseball",
    "kinds",
    "schema",
    "completions bash",
    "--help",
];

#[test]
fn a_closed_pipe_is_quiet_and_changes_no_exit_code() {
    let into_closed_pipe = |project: &Project, arguments| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::from(project.command(arguments).stdout(writer).output().unwrap());
        assert_eq!(ran.stderr, "");
        ran.code
    };
    assert_eq!(PRINTING.map(|arguments| into_closed_pipe(&Project::sample(), arguments)), [0; 7]);
    let project = Project::troubled();
    assert_eq!(into_closed_pipe(&project, "run --report r.json"), 1);
    assert!(project.path("r.json").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_exits_2() {
    for arguments in PRINTING {
        let full = fs::File::create("/dev/full").unwrap();
        let ran = Ran::from(Project::sample().command(arguments).stdout(full).output().unwrap());
        ran.exits(2).says("cannot write to standard output");
    }
}
