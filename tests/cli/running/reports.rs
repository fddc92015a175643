//! `run`: which files it takes, and what it reports.

use insta::assert_snapshot;
use serde_json::json;

use crate::harness::project::{BASEBALL, Project, TURN_GAMES, turn_game};

#[test]
fn text_report() {
    assert_snapshot!(Project::troubled().run("run").exits(1).stdout);
}

#[test]
fn coloured_text_report() {
    assert_snapshot!(Project::troubled().run("run --color always").stdout.replace('\u{1b}', "␛"));
}

#[test]
fn json_report() {
    assert_snapshot!(Project::troubled().run("run --format json").exits(1).stdout);
}

#[test]
fn explained() {
    let games = "type = 'baseball'\n\
        [[case]]\nclues = [[123, 3, 0], [456, 3, 0], [789, 3, 0]]\n\
        [[case]]\nclues = ['123 1S 1B']\nsuggest = true\n";
    let project = Project::sample().with("puzzles/games.toml", games);
    assert_snapshot!(project.run("run --explain").exits(0).stdout);
}

#[test]
fn json_has_the_documented_fields_and_no_others() {
    let report = Project::empty()
        .with("puzzles/a.toml", TURN_GAMES)
        .run("run --format json")
        .exits(0)
        .json();
    let expected = json!({
        "version": 1,
        "summary": { "files": 1, "cases": 2, "solved": 1, "passed": 1, "failed": 0, "invalid": 0, "skipped": 0 },
        "results": [
            {
                "path": "puzzles/a.toml", "case": 1, "name": "both score", "line": 3,
                "type": "turn_game", "status": "passed", "input": { "x": 7, "y": 14 },
                "answer": 2, "expect": 2,
                "detail": { "turns": 6, "wins": [[1, 1], [6, 6]] },
            },
            {
                "path": "puzzles/a.toml", "case": 2, "line": 9, "type": "turn_game",
                "status": "solved", "input": { "x": 7, "y": 13 },
                "answer": -1, "detail": { "turns": 5, "leftover": 5 },
            },
        ],
    });
    assert_eq!(report, expected);
}

#[test]
fn quiet_shows_only_problems_and_the_summary() {
    assert_eq!(
        Project::sample().run("run --quiet").stdout,
        "3 cases in 2 files: 2 passed, 1 solved\n"
    );
    let ran = Project::troubled().run("run --quiet").says("expected 3, but the answer is 4");
    assert!(!ran.stdout.contains("baseball.toml"));
}

#[test]
fn a_case_replaces_defaults_and_inherits_no_name() {
    let text = "type = 'turn_game'\nname = 'file'\nx = 3\ny = 3\n[[case]]\n[[case]]\nx = 7\n[[case]]\ny = 0\n";
    let ran = Project::empty().with("a.toml", text).run("run a.toml --format json").exits(0);
    assert_eq!(ran.column("results", "answer"), json!([1, 2, 2]));
    assert_eq!(ran.column("results", "name"), json!([null, null, null]));
}

#[test]
fn files_are_found_once_and_sorted_by_bytes() {
    let project = Project::empty().with("p/.gitignore", "*.toml").with("p/.ignore", "*.toml");
    for file in [
        "a/b.toml",
        "a-b.toml",
        "a.toml",
        "B.TOML",
        "x.toml/y.toml",
        ".h.toml",
        ".d/c.toml",
        "n.txt",
    ] {
        project.write(format!("p/{file}"), BASEBALL);
    }
    let expected = json!(["p/B.TOML", "p/a-b.toml", "p/a.toml", "p/a/b.toml", "p/x.toml/y.toml"]);
    for paths in ["p", "p/", "p/a p p/a.toml p", "p p/x.toml/../a"] {
        let ran = project.run(&format!("run --format json {paths}")).exits(0);
        assert_eq!(ran.column("results", "path"), expected, "{paths}");
    }
}

#[test]
fn exclude_takes_gitignore_patterns_below_each_directory() {
    let project = Project::empty();
    for file in ["a.toml", "draft/a.toml", "draft/b.toml", "more/draft.toml"] {
        project.write(format!("puzzles/{file}"), BASEBALL);
    }
    let files = |flags: &str| {
        project.run(&format!("run --format json {flags}")).json()["summary"]["files"].clone()
    };
    assert_eq!(files("--exclude a.toml"), 2);
    assert_eq!(files("--exclude /a.toml"), 3);
    assert_eq!(files("--exclude draft/"), 2);
    assert_eq!(files("--exclude 'draft*'"), 1);
    assert_eq!(files("--exclude '*.toml' --exclude '!b.toml'"), 1);
    assert_eq!(files("--exclude /a.toml puzzles/draft"), 1);
    project.run("run --exclude '{a'").exits(2).says("{a");
}

#[test]
fn type_keeps_one_kind_and_whatever_has_none() {
    let project = Project::troubled().with("puzzles/chess.toml", "type = 'chess'");
    let ran = project.run("run --type Turn-Game --format json").exits(1);
    assert_eq!(
        ran.column("results", "type"),
        json!([null, null, "turn_game", "turn_game", "turn_game"])
    );
    project.run("run --type basebal").exits(2).says("did you mean `baseball`?");
}

#[test]
fn the_report_does_not_depend_on_jobs() {
    let project = Project::troubled();
    project.write("puzzles/many.toml", project.run("generate baseball --count 300").stdout);
    (0..100).for_each(|x| project.write(format!("puzzles/{}/{x}.toml", x % 7), turn_game(x, 5)));
    for format in ["text", "json"] {
        let report = |jobs| project.run(&format!("run --format {format} --jobs {jobs}")).stdout;
        assert_eq!(report(1), report(7));
    }
}

#[test]
fn reports_are_written_on_failure_too_and_hold_no_colour() {
    let project = Project::troubled().with("old.TXT", "old");
    project.run("run --color always --report new/folder/r.json --report old.TXT").exits(1);
    assert_eq!(project.read("new/folder/r.json"), project.run("run --format json").stdout);
    assert_eq!(project.read("old.TXT"), project.run("run").stdout);
}

#[test]
fn a_job_that_cannot_be_done_exits_2() {
    let project = Project::sample().with("empty/notes.txt", "");
    project.run("run missing").exits(2).says("missing");
    project.run("run empty").exits(2).says("no case found");
    project.run("run --jobs 0").exits(2);
    project.run("run --report puzzles/baseball.toml").exits(2).says(".json");
    assert_eq!(project.read("puzzles/baseball.toml"), BASEBALL);

    project
        .run("run --report empty/notes.txt/r.json --report r.md")
        .exits(2)
        .says("empty/notes.txt/r.json");
    assert!(project.path("r.md").exists());
}

#[test]
fn a_dash_is_standard_input() {
    let ran = Project::sample()
        .pipe(turn_game(1, 0), "run puzzles/baseball.toml - --format json")
        .exits(0);
    assert_eq!(ran.column("results", "path"), json!(["-", "puzzles/baseball.toml"]));
    Project::empty().pipe("x = ", "run -").exits(1).says("--> -:1:5");
    Project::empty()
        .pipe(" ".repeat((8 << 20) + 1), "run -")
        .exits(1)
        .says("over the limit of 8 MiB");
}

#[test]
fn a_solved_riddle_and_a_suggestion_are_on_the_cases_line() {
    let project = Project::empty()
        .with("puzzles/a.toml", "type = 'baseball'\nclues = ['123 3S']\nshow = 0")
        .with("puzzles/b.toml", "type = 'baseball'\nclues = []\nsuggest = true");
    for format in ["text", "markdown"] {
        project
            .run(&format!("run --format {format}"))
            .says("the secret is 123")
            .says("guess 123 next");
    }
}

#[test]
fn json_has_the_working_only_on_request() {
    let project = Project::sample();
    let working = |flags| {
        project.run(&format!("run --format json {flags}")).json()["results"][0]["working"].clone()
    };
    assert_eq!(working("--explain")[6], "2 secrets fit: 324 328");
    assert!(working("--report r.html").is_null());
}

#[test]
#[cfg(unix)]
fn one_output_never_changes_another() {
    let project =
        Project::troubled().with("puzzles/a.toml", "type = 'baseball'\nclues = ['123 3S']");
    for (command, end) in [("run", ""), ("check", ""), ("judge --type baseball", "-- echo 1")] {
        for flags in
            ["", "--quiet", "--explain", "--quiet --explain", "--format markdown", "--format junit"]
        {
            let printed =
                |reports| project.run(&format!("{command} {flags} {reports} {end}")).timeless();
            assert_eq!(printed(""), printed("--report r.html --report r.json --report r.md"));
        }
    }
}
