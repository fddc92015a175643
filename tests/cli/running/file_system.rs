//! Odd entries in the file system, and output that fails.

use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use serde_json::json;

use crate::harness::project::{BASEBALL, Project, Ran, turn_game};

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

    project.run("accept puzzles/linked/a.toml").exits(0);
    assert!(project.path("snapshots/linked/a.toml.snap").exists());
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

/// Permissions do not bind root, so root hands the project to the user `nobody`.
fn run_without_privileges(project: &Project, arguments: &str) -> Ran {
    const NOBODY: u32 = 65_534;
    if !nix::unistd::geteuid().is_root() {
        return project.run(arguments);
    }
    project.shell(&format!("cp \"$PUZZLEBOX\" copy && chown -R {NOBODY} .")).exits(0);
    let mut command = Command::new(project.path("copy"));
    command.args(arguments.split(' ')).current_dir(project.path("")).uid(NOBODY).gid(NOBODY);
    command.output().unwrap().into()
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
    let ran = run_without_privileges(&project, "accept --prune");
    set_mode(0o755);
    ran.exits(1).says("puzzles/linked").says("Permission denied").says("1 snapshot: 1 unchanged");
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

/// The limit on a file's size kills the process at a known point: inside the write of `b`.
#[test]
fn accept_killed_in_a_write_leaves_whole_snapshots_and_can_be_run_again() {
    let project = Project::empty();
    let write_puzzles = |y| {
        for (file, name) in [("a", 1), ("b", 200_000), ("c", 1)] {
            let text = format!("{}name = '{}'", turn_game(0, y), "n".repeat(name));
            project.write(format!("puzzles/{file}.toml"), text);
        }
    };
    let snapshots =
        || ["a", "b", "c"].map(|file| project.read(&format!("snapshots/{file}.toml.snap")));
    write_puzzles(0);
    project.run("accept").exits(0);
    let [_, old_b, old_c] = snapshots();

    write_puzzles(1);
    project
        .shell("ulimit -c 0; ulimit -f 50; \"$PUZZLEBOX\" accept --jobs 1; kill -l $?")
        .says("XFSZ");
    let after_the_kill = snapshots();

    project.run("accept").exits(0).says("2 updated, 1 unchanged");
    let [new_a, ..] = snapshots();
    assert!(after_the_kill == [new_a, old_b, old_c]);
    project.run("check").exits(0);
}

#[test]
fn a_report_goes_through_a_link_and_keeps_its_permissions() {
    let project = Project::sample().with("out/private.json", "old");
    let private = project.path("out/private.json");
    fs::set_permissions(&private, PermissionsExt::from_mode(0o600)).unwrap();
    project.link("r.json", "out/private.json");
    project.link("r.txt", "out/new.txt");
    project.run("run --report r.json --report r.txt").exits(0);

    assert!(project.path("r.json").is_symlink() && project.path("r.txt").is_symlink());
    assert_eq!(project.read("out/private.json"), project.run("run --format json").stdout);
    assert_eq!(project.read("out/new.txt"), project.run("run").stdout);
    assert_eq!(fs::metadata(private).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_report_goes_into_a_pipe() {
    let project = Project::sample();
    let script =
        "mkfifo r.json; \"$PUZZLEBOX\" run --report r.json >/dev/null & cat r.json; wait $!";
    assert_eq!(project.shell(script).exits(0).json()["summary"]["cases"], 3);
    assert!(fs::metadata(project.path("r.json")).unwrap().file_type().is_fifo());
}

#[test]
fn two_outputs_with_one_path_are_bad_usage() {
    let project = Project::sample();
    project.link("link.md", "r.json");
    for flags in ["--report r.json", "--report ./puzzles/../r.json", "--report link.md"] {
        project.run(&format!("check --report r.json {flags}")).exits(2).says("two outputs");
    }
    project.run("judge --type baseball --report r.json --save-failure r.json -- true").exits(2);
    assert!(!project.path("r.json").exists());
}
