//! Paths into other projects, patterns that are paths, and wildcards.

use serde_json::json;

use crate::harness::git::{commit, kinds};
use crate::harness::project::{BASEBALL, Project, printed_command, turn_game};

fn two_projects() -> Project {
    Project::empty()
        .with("pkg/a/puzzles/one.toml", turn_game(1, 0))
        .with("pkg/b/.puzzlebox.toml", "root = 'sets'\nexclude = ['draft.toml']")
        .with("pkg/b/sets/two.toml", turn_game(3, 0))
        .with("pkg/b/sets/draft.toml", "not yet")
}

#[test]
fn a_path_into_a_project_works_as_it_does_inside() {
    let project = two_projects();
    for (path, folder) in [("pkg/a/puzzles/one.toml", "pkg/a"), ("pkg/b/sets", "pkg/b")] {
        project.run(printed_command(&project.run(&format!("check {path}")).exits(1))).exits(0);
        project.run_in(folder, "check").exits(0).says("1 matched");
    }
    project.run("run pkg/b/sets pkg/a/puzzles").exits(0).says("2 cases in 2 files");
    project.run("check pkg/b/sets pkg/a/puzzles").exits(2).says("one project at a time");

    project.git("init --quiet");
    commit(&project);
    project.write("pkg/b/.puzzlebox.toml", "root = 'sets'\nexclude = ['draft.toml', 'two.toml']");
    project.write("pkg/b/sets/three.toml", BASEBALL);
    assert_eq!(kinds(&project, "--base HEAD pkg/b/sets"), json!(["added", "removed"]));
}

#[test]
fn exclude_takes_a_path_as_reports_print_it() {
    let project = Project::sample().with("puzzles/week1/more/a.toml", BASEBALL);
    project.run("accept").exits(0);
    project.git("init --quiet");
    commit(&project);
    for pattern in ["puzzles/more", "./puzzles/more/", "puzzles/more/turns.toml", "'puzzles/m*'"] {
        project.run(&format!("run --exclude {pattern}")).says("2 cases in 2 files");
        let ran = project.run(&format!("check --base HEAD --exclude {pattern}")).exits(0);
        ran.says("1 excluded").says("2 cases at the base: 2 unchanged");
    }
    project.run_in("puzzles/week1", "run --exclude ../more").says("2 cases in 2 files");
}

#[test]
#[cfg(unix)]
fn grade_follows_the_excludes_of_the_project_and_takes_a_path_too() {
    let project = two_projects()
        .with("pkg/b/week/right.sh", "#!/bin/sh\necho 2")
        .with("pkg/b/week/kim.c", "");
    project.shell("chmod +x pkg/b/week/right.sh").exits(0);
    let grade =
        "grade turn_game week/right.sh week --exclude week/kim.c --cases sets --format json";
    assert_eq!(project.run_in("pkg/b", grade).exits(0).json()["left_out"], json!([]));
}

#[test]
fn wildcards_are_expanded_if_no_shell_did() {
    let project =
        Project::sample().with("puzzles/[a]/b.toml", BASEBALL).with("puzzles/.c.toml", "");
    let paths = |pattern: &str| {
        let pattern = pattern.replace('/', std::path::MAIN_SEPARATOR_STR);
        project.run(&format!("run --format json '{pattern}'")).exits(0).column("results", "path")
    };
    assert_eq!(paths("puzzles/*.toml"), json!(["puzzles/baseball.toml"]));
    assert_eq!(paths("puzzles/[a]/?.toml"), json!(["puzzles/[a]/b.toml"]));
    assert_eq!(paths("p*/**/b.toml"), json!(["puzzles/[a]/b.toml"]));
    assert_eq!(paths("puzzles/*a*/"), json!(["puzzles/[a]/b.toml"]));
    project.run("accept puzzles/*/t*.toml").exits(0).says("1 created");
    project.run("run puzzles/*.yaml").exits(2).says("puzzles/*.yaml");
}

#[test]
fn a_wildcard_after_a_dot_matches_hidden_names_and_not_the_parent() {
    let project = Project::sample().with("outside.toml", BASEBALL);
    project.run("run 'puzzles/.*'").exits(2).says("puzzles/.*");
    project.write("puzzles/.c.toml", BASEBALL);
    let ran = project.run("run --format json 'puzzles/.*'").exits(0);
    assert_eq!(ran.column("results", "path"), json!(["puzzles/.c.toml"]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_wildcard_reports_a_name_that_is_not_utf8_only_if_it_matches() {
    use std::os::unix::ffi::OsStrExt;
    let name = std::ffi::OsStr::from_bytes;
    let project = Project::sample().with(name(b"puzzles/\xff.txt"), "");
    project.run("run 'puzzles/*.toml'").exits(0).says("1 case in 1 file");
    project.write(name(b"puzzles/\xff.toml"), BASEBALL);
    project.run("run 'puzzles/*.toml'").exits(1).says("the path is not UTF-8").says("1 passed");
}

#[test]
fn exclude_matches_a_name_as_it_is_typed() {
    // 퍼즐 as separate letters, and a narrow space.
    let stored = "\u{1111}\u{1165}\u{110c}\u{1173}\u{11af}\u{2005}1";
    let project = Project::sample();
    project.run("accept").exits(0);
    project.write(format!("puzzles/{stored}/a.toml"), "broken");
    project.run("run").exits(1);
    for pattern in ["퍼즐 1", "puzzles/퍼즐 1", "puzzles/퍼즐 1/a.toml", stored] {
        project.run(&format!("run --exclude '{pattern}'")).exits(0);
        project.run(&format!("check --exclude '{pattern}'")).exits(0);
    }
    project.write(".puzzlebox.toml", "exclude = ['퍼즐 1']");
    project.run("check").exits(0);
}
