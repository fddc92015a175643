//! `check --base`, on real git repositories.

use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::harness::examples::{TURNS, change_an_answer, pull_request};
use crate::harness::git::{accept_and_commit, branched, changes, commit, kinds};
use crate::harness::project::{BASEBALL, Project, Ran, TURN_GAMES, turn_game};

#[test]
fn json_has_each_change_and_the_exit_code_stays() {
    let project = pull_request();
    let report = project.run("check --base main --format json").exits(0).json();
    let expected = json!([
        { "path": "puzzles/gone.toml", "case": 1, "name": "both score", "change": "removed", "old_answer": 2,
          "old_input": { "x": 7, "y": 14 } },
        { "path": "puzzles/gone.toml", "case": 2, "change": "removed", "old_answer": 2, "old_input": { "x": 7, "y": 8 } },
        { "path": TURNS, "case": 1, "name": "both score", "line": 3, "change": "answer", "old_answer": 2, "answer": 0,
          "old_input": { "x": 7, "y": 14 }, "input": { "x": 0, "y": 21 }, "old_expect": 2 },
        { "path": TURNS, "case": 1, "name": "both score", "line": 3, "change": "expect_removed", "old_answer": 2, "answer": 0,
          "old_expect": 2 },
        { "path": "puzzles/new.toml", "line": 1, "change": "added", "answer": 0, "input": { "x": 0, "y": 1 } },
        { "path": "puzzles/solver.toml", "line": 1, "change": "solver", "old_answer": 5, "answer": 4 },
        { "path": "puzzles/야구.toml", "old_path": "puzzles/baseball.toml", "change": "renamed", "cases": 1 },
        { "path": "puzzles/퍼즐/입력.toml", "line": 1, "change": "input", "old_answer": 1, "answer": 1,
          "old_input": { "x": 3, "y": 3 }, "input": { "x": 2, "y": 4 } },
    ]);
    assert_eq!(report["changes"], expected);
    let counts = json!({ "solver": 1, "answer": 1, "input": 1, "added": 1, "removed": 2, "renamed": 1, "moved": 0, "expect_removed": 1 });
    assert_eq!(report["notes"], json!([]));
    assert_eq!(report["summary"]["changes"], counts);
    assert_eq!(changes(&project, ""), Value::Null);
    assert_eq!(project.git("status --porcelain --ignored"), "");
}

#[test]
fn for_people() {
    let project = pull_request();
    let report =
        |format| project.run(&format!("check --base main --format {format}")).exits(0).stdout;
    assert_snapshot!(["text", "markdown", "github"].map(report).join("\n~~~~~~~~\n\n"));
}

#[test]
fn paths_and_excludes_narrow_the_changes() {
    let project = pull_request();
    assert_eq!(
        kinds(&project, "--base main ./puzzles/more puzzles/new.toml"),
        json!(["answer", "expect_removed", "added"])
    );
    let excludes = "--exclude more/ --exclude gone.toml --exclude '퍼즐' --exclude '/b*'";
    assert_eq!(
        kinds(&project, &format!("--base main {excludes}")),
        json!(["added", "solver", "added"])
    );
}

#[test]
fn results_count_and_not_the_stored_snapshots() {
    let project = branched(Project::sample());
    project.write(TURNS, TURN_GAMES.replace("13", "8"));
    project.write("puzzles/baseball.toml", "type = ");
    assert_eq!(kinds(&project, "--base main"), json!(["answer"]));
    assert_eq!(project.run("check --base main").exits(1).stdout.matches("+input.y = 8").count(), 1);
}

#[test]
fn a_red_check_names_the_files_that_are_not_accepted_yet() {
    let project = branched(Project::sample());
    change_an_answer(&project);
    project.write("puzzles/baseball.toml", turn_game(1, 0));
    project.write(TURNS, project.read(TURNS) + "[[case]]\nx = 0\ny = 0\n");
    project.run("accept puzzles/baseball.toml").exits(0);
    for format in ["text", "github", "markdown", "html"] {
        let report = project.run(&format!("check --base main --format {format}")).exits(1).stdout;
        let (_, named) = report.split_once("Not accepted yet: ").unwrap();
        assert_eq!(
            named.trim_start_matches("<code>").trim_start_matches('`').get(..TURNS.len()),
            Some(TURNS)
        );
    }
}

#[test]
fn cases_that_only_moved_or_got_a_name_have_not_changed() {
    let file = |cases: &[&str]| {
        format!("type = 'turn_game'\ny = 0\n[[case]]\n{}", cases.join("\n[[case]]\n"))
    };
    let project = Project::empty().with(
        "puzzles/a.toml",
        file(&["x = 1", "x = 3", "name = 'c'\nx = 6", "name = 'd'\nx = 15"]),
    );
    let project = branched(project);
    project.write(
        "puzzles/a.toml",
        file(&["name = 'c'\nx = 10", "x = 3", "name = 'a'\nx = 1", "name = 'e'\nx = 21"]),
    );
    assert_eq!(kinds(&project, "--base main"), json!(["answer", "removed", "added"]));
}

#[test]
fn what_the_base_branch_gained_since_is_no_change() {
    let project = branched(Project::sample());
    change_an_answer(&project);
    project.git("switch --quiet main");
    project.write("puzzles/later.toml", BASEBALL);
    accept_and_commit(&project);
    project.git("switch --quiet work");
    assert_eq!(kinds(&project, "--base main"), json!(["answer"]));

    // With no merge base, it is the revision itself.
    let clone = Project::empty();
    clone.git(&format!(
        "clone --quiet --depth 1 --no-single-branch --no-local '{}' .",
        project.path("").display()
    ));
    assert_eq!(kinds(&clone, "--base origin/main"), json!(["removed", "answer"]));
    assert_eq!(
        clone.run("check --base origin/main --format json").column("notes", "note"),
        json!(["no_merge_base"])
    );
}

#[test]
fn a_base_with_no_snapshots_makes_every_case_added() {
    let project = Project::sample();
    project.git("init --quiet");
    commit(&project);
    assert_eq!(kinds(&project, "--base HEAD"), json!(["added", "added", "added"]));
    project.run("accept").exits(0);
    project.run("check --base HEAD").exits(0).says("3 added");
}

#[test]
fn the_root_may_lie_in_a_subfolder_of_the_repository() {
    let project = branched(Project::sample().with("[a]/puzzles/x.toml", turn_game(1, 0)));
    let flags = "--root [a]/puzzles --snapshots [a]/snapshots";
    project.run(&format!("accept {flags}")).exits(0);
    commit(&project);
    project.write("[a]/puzzles/x.toml", turn_game(0, 1));
    assert_eq!(changes(&project, &format!("--base HEAD {flags}"))[0]["path"], "[a]/puzzles/x.toml");

    fs::remove_dir_all(project.path("[a]/snapshots")).unwrap();
    let inside = project
        .command("check --base HEAD --format json")
        .current_dir(project.path("[a]"))
        .output();
    assert_eq!(Ran::from(inside.unwrap()).column("changes", "change"), json!(["answer"]));
}

#[test]
fn line_ends_change_nothing() {
    let project = branched(Project::sample());
    change_an_answer(&project);
    let clone = Project::empty();
    clone.git(&format!(
        "clone --quiet --config core.autocrlf=true '{}' .",
        project.path("").display()
    ));
    assert!(clone.read("snapshots/baseball.toml.snap").contains("\r\n"));
    assert_eq!(kinds(&clone, "--base origin/main"), json!(["answer"]));

    clone.git("-c core.autocrlf=false add --renormalize .");
    clone.git("commit --quiet --message CRLF");
    assert_eq!(kinds(&clone, "--base HEAD"), json!([]));
}

#[test]
fn another_tools_snapshot_at_the_base_was_not_removed() {
    let project =
        branched(Project::sample().with("snapshots/a@b.toml.snap", "---\n---\nport = 80"));
    assert_eq!(kinds(&project, "--base main"), json!([]));
}

#[test]
fn a_base_that_git_cannot_give_exits_2_and_says_what_to_do() {
    let project = branched(Project::sample());
    for revision in ["nowhere", "--output=x", "-h", "^main", "main..work", "''"] {
        project
            .run(&format!("check --base {revision}"))
            .exits(2)
            .says("git knows no revision")
            .says("git fetch");
    }
    assert_eq!(project.git("status --porcelain"), "");

    let no_git = project.command("check --base main").env("PATH", project.path("puzzles")).output();
    Ran::from(no_git.unwrap()).exits(2).says("install git");
    Project::sample().run("check --base main").exits(2).says("not a git repository").says("help: ");
}

#[test]
fn each_changed_case_is_annotated_while_github_would_show_it() {
    let cases = |y| format!("type = 'turn_game'\ny = {y}\n{}", "[[case]]\nx = 1\n".repeat(12));
    let project = branched(Project::empty().with("puzzles/a.toml", cases(0)));
    project.write("puzzles/a.toml", cases(1));
    let ran = project
        .run("check --base main --format github")
        .says("2 more notices")
        .says("with 2 more changes");
    for level in ["error", "notice"] {
        let prefix = format!("::{level} file=puzzles/a.toml,line=");
        let lines =
            ran.stdout.lines().filter_map(|line| line.strip_prefix(&prefix)?.split(',').next());
        assert_eq!(Vec::from_iter(lines), ["3", "5", "7", "9", "11", "13", "15", "17", "19", "21"]);
    }
}
