//! `export` and `import`.

use std::fs;

use serde_json::json;

use crate::harness::project::{Project, turn_game};

fn names(project: &Project, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(project.path(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn export_writes_a_pair_for_each_case_within_the_rules_and_replaces_none() {
    let project = Project::sample().with("puzzles/huge.toml", turn_game(1 << 40, 0));
    project
        .run("export --type turn_game --to out")
        .exits(0)
        .says("Wrote 2 cases")
        .says("Skipped 1 case");
    assert_eq!(
        names(&project, "out"),
        ["turns-1-both_score.in", "turns-1-both_score.out", "turns-2.in", "turns-2.out"]
    );
    assert_eq!(
        [project.read("out/turns-2.in"), project.read("out/turns-2.out")],
        ["7 13\n", "-1\n"]
    );

    project.remove("out/turns-1-both_score.in");
    project.run("export --type turn_game --to out").exits(2).says("nothing was written");
    assert_eq!(names(&project, "out").len(), 3);
    project.run("export --type turn_game puzzles/huge.toml --to none").exits(2);
}

#[test]
fn a_name_cannot_lead_outside_the_directory_or_onto_another_file() {
    let project = Project::empty();
    let long = "야".repeat(300);
    for (folder, name) in ["../../x", "/tmp/x", "..\\\\x", "X", "\\u0000", &long].iter().enumerate()
    {
        project.write(
            format!("puzzles/{folder}/a.toml"),
            turn_game(1, 0) + &format!("name = \"{name}\""),
        );
    }
    project.run("export --type turn_game --to deep/out").exits(0);
    assert_eq!((names(&project, "").len(), names(&project, "deep").len()), (2, 1));
    assert_eq!(names(&project, "deep/out").len(), 12);
}

#[test]
fn what_was_exported_imports_as_the_same_cases() {
    let project = Project::empty();
    project.write("puzzles/a.toml", project.run("generate baseball --count 30").stdout);
    project.run("export --type baseball --to out").exits(0);
    project.write("again.toml", project.run("import baseball out").exits(0).stdout);
    let [before, after] = ["puzzles", "again.toml"]
        .map(|path| project.run(&format!("run {path} --format json")).exits(0));
    for field in ["detail", "expect"] {
        assert_eq!(before.column("results", field), after.column("results", field));
    }
}

#[test]
fn import_reads_files_as_solve_does() {
    let project = Project::empty()
        .with("a/1.in", "\u{feff}7\r\n 14")
        .with("a/1.ans", "\u{feff}2\r\n")
        .with("b/1.in", "7 13")
        .with("b/big.in", "9000000000000 0")
        .with("b/notes.txt", "");
    project.write("all.toml", project.run("import turn_game a b").exits(0).stdout);
    let ran = project.run("run all.toml --format json").exits(0);
    assert_eq!(ran.column("results", "name"), json!(["a/1.in", "b/1.in", "big"]));
    assert_eq!(ran.column("results", "expect"), json!([2, null, null]));
}

#[test]
fn import_names_each_bad_file_and_prints_no_puzzle() {
    let project = Project::empty()
        .with("s/a.in", "7 14")
        .with("s/a.out", "3")
        .with("s/b.in", "7 x")
        .with("none/x", "");
    let ran = project
        .run("import turn_game s")
        .exits(1)
        .says("s/a.out:1:1")
        .says("which is `2`")
        .says("s/b.in:1:3");
    assert_eq!(ran.stdout, "");
    project.run("import turn_game none").exits(2);
}

#[test]
fn import_warns_of_an_input_whose_answer_it_did_not_find() {
    let project = Project::empty().with("in/1.in", "7 14").with("out/1.out", "3");
    let ran = project.run("import turn_game in out").exits(0);
    assert!(ran.stderr.contains("in/1.in has no .out") && !ran.stdout.contains("expect"));
}

#[test]
fn import_reads_a_case_from_standard_input() {
    let project = Project::empty();
    let file = project.pipe("2\n123 1 1\n356 1 0\n", "import baseball -").exits(0).stdout;
    let input = json!([{ "clues": [["123", 1, 1], ["356", 1, 0]] }]);
    assert_eq!(project.pipe(file, "run - --format json").column("results", "input"), input);
    project.pipe("2\n123 1 1\n35x 1 0\n", "import baseball -").exits(1).says("<stdin>:3:1");
}

#[test]
fn clues_may_be_pasted_as_lines() {
    let run = |clues: &str| {
        Project::empty()
            .pipe(format!("type = 'baseball'\nclues = {clues}\n"), "run - --format json")
    };
    let as_list = run("[[123, 1, 1], [356, 1, 0]]").column("results", "input");
    for lines in [
        "\"\"\"\n123 1S 1B\n\n  356 1 0 \n\"\"\"",
        "'''123 1 1\r\n356 1S'''",
        r#""123 1 1\n356 1 0""#,
    ] {
        assert_eq!(run(lines).exits(0).column("results", "input"), as_list);
    }
    // One mistake is found in reading, and one by the rules.
    for wrong in ["356 what", "355 1 0"] {
        let error =
            &run(&format!("'''\n123 1 1\n\n123 1 1\n {wrong}\n'''")).json()["results"][0]["error"];
        assert_eq!((&error["line"], &error["column"]), (&json!(6), &json!(2)));
    }
    for pasted in ["\n123 1 1\n356 1 0", "[\n123 1 1\n356 1 0\n]", "[\n123 1S 1B\n]"] {
        run(pasted).exits(1).says(r#"\"\"\""#);
    }
}

#[test]
fn a_choice_takes_any_letter_case() {
    let file = "type = 'baseball_strategy'\nlength = 1\nmethod = 'MiniMax'\nscoring = 'Each Digit'";
    let input = json!([{ "length": 1, "scoring": "each_digit", "method": "minimax" }]);
    assert_eq!(
        Project::empty().pipe(file, "run - --format json").column("results", "input"),
        input
    );
    Project::empty().run("generate baseball_riddle --count 1 --set level=EASY").exits(0);
    let project = Project::empty();
    let file = json!({ "type": "baseball_riddle", "clues": "123 1 1", "level": "Easy", "scoring": "MATCHED" });
    let misspelt = json!({ "type": "baseball_riddle", "level": "esay" });
    if let Some(fits) =
        crate::harness::tools::fit_schema(&project.run("schema").json(), &[file, misspelt])
    {
        assert_eq!(fits, [true, false]);
    }
}
