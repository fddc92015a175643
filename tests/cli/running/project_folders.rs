//! Working from any folder of a project, on one case at a time.

use serde_json::json;

use crate::harness::git::branched;
use crate::harness::project::{BASEBALL, Project, TURN_GAMES, printed_command, turn_game};

const SETTINGS: &str =
    "root = 'sets'\nsnapshots = 'locks'\nexclude = ['/week2/drafts', '*.wip.toml']\n";

fn configured() -> Project {
    Project::empty()
        .with(".puzzlebox.toml", SETTINGS)
        .with("sets/week1/a.toml", BASEBALL)
        .with("sets/week2/b.toml", TURN_GAMES)
        .with("sets/week2/drafts/c.toml", "not yet")
        .with("sets/d.wip.toml", "not yet")
}

#[test]
fn commands_work_from_any_folder_and_paths_lead_from_there() {
    let project = branched(Project::sample().with("docs/notes.md", ""));
    project.write("puzzles/more/turns.toml", TURN_GAMES.replace("13", "8"));
    for (folder, baseball, turns) in [
        ("puzzles/more", "../baseball.toml", "turns.toml"),
        ("puzzles", "baseball.toml", "more/turns.toml"),
        ("docs", "../puzzles/baseball.toml", "../puzzles/more/turns.toml"),
    ] {
        assert_eq!(
            project.run_in(folder, "run --format json").column("results", "path"),
            json!([baseball, turns, turns])
        );
        let ran = project.run_in(folder, "check --base main --format json").exits(1);
        assert_eq!(
            (ran.column("changes", "path"), ran.column("snapshots", "status")),
            (json!([turns]), json!(["matched", "changed"]))
        );
        project
            .run_in(folder, &format!("check {turns} --format github"))
            .says("file=puzzles/more/turns.toml,");
    }
    project.rename("puzzles/baseball.toml", "puzzles/more/game.toml");
    let ran = project.run_in("puzzles/more", "check").exits(1).says("was ../baseball.toml");
    project.run_in("puzzles/more", printed_command(&ran)).exits(0);
    project.run("check").exits(0).says("2 snapshots: 2 matched");
}

#[test]
fn outside_a_repository_only_the_file_marks_a_project_above() {
    Project::sample().run_in("puzzles/more", "run").exits(2);
    configured().run_in("sets/week2", "run").exits(0).says("3 cases in 2 files");
    let outer = configured().with("inner/notes.md", "");
    outer.git("init --quiet inner");
    outer.run_in("inner", "run").exits(2);
}

#[test]
fn flags_win_over_the_folders_and_add_to_the_patterns() {
    let project = configured().with("other/e.toml", BASEBALL).with("other/f.wip.toml", "");
    project.run("accept").exits(0).says("2 created");
    assert!(project.path("locks/week2/b.toml.snap").exists());
    for arguments in [
        "run sets/week2",
        "check sets/week2",
        "check --exclude week1",
        "run . --exclude week1 --exclude other",
    ] {
        project.run(arguments).exits(0).says("2 cases in 1 file");
    }
    project.run("accept --root other --snapshots more").exits(0).says("1 created");
    project.write("locks/week2/drafts/gone.toml.snap", "");
    project.run_in("sets/week2", "check .").exits(0);
    project.run("run sets/d.wip.toml").exits(1);
}

#[test]
fn a_mistake_in_the_projects_file_is_shown_like_one_in_a_puzzle() {
    let mistakes = [
        ("roots = 'a'", "did you mean `root`?", ":1:1"),
        ("exclude = 'a'", "square brackets", ":1:11"),
        ("exclude = ['a', '{b']", "cannot exclude", ":1:17"),
        ("root = sets", "write `\"sets\"`", ":1:8"),
        ("root = ''", "names no folder", ":1:8"),
    ];
    for (text, message, place) in mistakes {
        let project = Project::sample().with(".puzzlebox.toml", text);
        for command in ["run", "check", "accept"] {
            project
                .run_in("puzzles", command)
                .exits(2)
                .says(message)
                .says(&format!("../.puzzlebox.toml{place}"));
        }
    }
}

#[test]
fn a_line_picks_its_case() {
    let project = Project::sample();
    let cases = |paths: &str| {
        project
            .run_in("puzzles/more", &format!("run --format json {paths}"))
            .exits(0)
            .column("results", "case")
    };
    assert_eq!(
        ["turns.toml:3", "turns.toml:8", "turns.toml:9", "turns.toml:11:5"].map(cases),
        [1, 1, 2, 2].map(|case| json!([case]))
    );
    assert_eq!(
        ["turns.toml:9 ./turns.toml:4", "turns.toml:9 ."].map(cases),
        [json!([1, 2]), json!([1, 2])]
    );
    assert_eq!(cases("../baseball.toml:3"), json!([null]));
    for line in [0, 1, 12] {
        project
            .run(&format!("run puzzles/more/turns.toml:{line}"))
            .exits(2)
            .says("begin at line 3");
    }
    project.run("export --type turn_game puzzles/more/turns.toml:9 --to out").says("Wrote 1 case");
    project.run("accept puzzles/more/turns.toml:9").exits(0);
    project.run("check puzzles/more/turns.toml:9").exits(0).says("2 cases");
    if cfg!(unix) {
        project.run("judge --type turn_game puzzles/more/turns.toml:3 -- echo 2").exits(0);
        project.write("puzzles/more/turns.toml:9", turn_game(1, 0));
        assert_eq!(cases("turns.toml:9"), json!([null]));
    }
}

#[test]
fn a_text_picks_cases_by_name() {
    let project = Project::sample()
        .with("puzzles/lock.toml", turn_game(1, 0) + "name = '\u{110c}\u{1161}물쇠'");
    let names = |flags| {
        project.run(&format!("run --format json {flags}")).json()["summary"]["cases"].clone()
    };
    assert_eq!(["--case SCORE", "--case score --case 자물"].map(names), [1, 2]);
    project.write("puzzles/broken.toml", "x = ");
    project.run("run --case nowhere").exits(2).says("--case");
}

#[test]
fn prune_takes_what_is_gone_and_finds_a_renamed_files_old_snapshot() {
    let project = Project::sample()
        .with("puzzles/a.toml", turn_game(1, 0))
        .with("puzzles/b.toml", turn_game(3, 0));
    project.run("accept").exits(0);
    project.remove("puzzles/a.toml");
    project.rename("puzzles/b.toml", "puzzles/c.toml");
    project.rename("puzzles/more", "elsewhere");
    for (path, snapshot) in [("a.toml", "a"), ("c.toml", "b"), ("more", "more/turns")] {
        let ran = project.run(&format!("accept --prune puzzles/{path}")).exits(0).says("1 deleted");
        ran.says(&format!("deleted: snapshots/{snapshot}.toml.snap"));
    }
    project.run("check").exits(0);
    project.run("accept --prune puzzles/never.toml").exits(2);
}

#[test]
fn accept_says_what_it_locked_and_removes_instas_pending_file() {
    let project = branched(Project::sample());
    project.write("puzzles/more/turns.toml", turn_game(0, 21) + "name = 'both score'");
    let pending = ["snapshots/more/turns.toml.snap.new", "snapshots/baseball.toml.snap.new"];
    pending.iter().for_each(|file| project.write(file, ""));
    project.run("accept").exits(0).says("x: 7 to 0, y: 14 to 21").says("removed");
    assert_eq!(pending.map(|file| project.path(file).exists()), [false, true]);
}

#[test]
fn a_project_can_require_expect() {
    let project = Project::sample().with(".puzzlebox.toml", "require_expect = true");
    for command in ["run", "check", "accept"] {
        project.run(command).exits(1).says("turns.toml:9:1").says("add `expect = -1`");
    }
    assert_eq!(
        project.run("run --format json").column("results", "status"),
        json!(["passed", "passed", "invalid"])
    );
    assert!(!project.path("snapshots/more").exists());
}
