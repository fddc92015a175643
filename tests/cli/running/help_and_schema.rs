//! `--help`, `kinds`, `schema` and `completions`.

use std::fs;

use insta::assert_snapshot;
use puzzlebox::{Options, Registry};

use crate::harness::project::{Project, REPOSITORY};
use crate::harness::tools::fit_schema;

#[test]
fn help() {
    let commands = [
        "",
        "run",
        "check",
        "accept",
        "solve",
        "generate",
        "judge",
        "grade",
        "export",
        "import",
        "kinds",
        "schema",
        "completions",
    ];
    let help = |command| {
        let text = Project::empty().run(&format!("{command} --help")).exits(0).stdout;
        format!("# {command} --help\n{}\n", text.replace("puzzlebox.exe", "puzzlebox"))
    };
    assert_snapshot!(commands.map(help).concat());
}

/// Each file's text, with whether it should fit.
fn assert_schema_decides(files: &[(&str, bool)]) {
    let schema = Project::empty().run("schema").exits(0).json();
    let values = Vec::from_iter(files.iter().map(|(text, _)| toml::from_str(text).unwrap()));
    let Some(verdicts) = fit_schema(&schema, &values) else { return };
    assert_eq!(Vec::from_iter(files.iter().map(|(text, _)| *text).zip(verdicts)), files);
}

#[test]
fn every_kind_is_listed_and_has_an_example_that_runs() {
    let project = Project::empty();
    for kind in Registry::builtin().names() {
        project.run("kinds").exits(0).says(kind);
        project.write("a.toml", project.run(&format!("kinds {kind}")).exits(0).stdout);
        project.run(&format!("run a.toml --type {kind}")).exits(0).says("1 passed");
    }
}

#[test]
fn the_schema_accepts_every_puzzle_file_and_example() {
    let registry = Registry::builtin();
    let report =
        puzzlebox::run(&registry, &Options::new([format!("{REPOSITORY}/puzzles")])).unwrap();
    let files = report.files().iter().map(|file| fs::read_to_string(file.path()).unwrap());
    let example = |kind| Project::empty().run(&format!("kinds {kind}")).exits(0).stdout;
    let texts = Vec::from_iter(files.chain(registry.names().map(example)));
    assert_schema_decides(&Vec::from_iter(texts.iter().map(|text| (text.as_str(), true))));
}

#[test]
fn the_schema_agrees_with_the_reader() {
    let files = [
        ("type = 'Turn-Game'\nx = 1\ny = 0", true),
        ("type = 'turn_game'\nx = 1\n[[case]]\ny = 0", true),
        (
            "[[case]]\ntype = 'baseball'\nclues = []\n[[case]]\ntype = 'turn_game'\nx = 1\ny = 0",
            true,
        ),
        ("type = 'turn_game'\n[[case]]\ntype = 'baseball'\nclues = []", true),
        ("type = 'baseball'\nclues = []\nlenght = 4", false),
        ("type = 'baseball'\nclues = []\nx = 4", false),
        ("type = 'baseball'\nclues = [[123, 1, 1, 9]]", false),
        ("type = 'baseball'\nclues = [{ guess = 123, strike = 1, balls = 1 }]", false),
        ("type = 'baseball'\n[[case]]\nclues = []\nexpext = 504", false),
        ("type = 'baseball'\nshwo = 1\n[[case]]\nclues = []", false),
        ("type = 'baseball'\nexpect = 504\n[[case]]\nclues = []", false),
        ("type = 'baseball'\ncase = []", false),
        ("[[case]]\ntype = 'turn_game'\nx = 1\nY = 0", false),
        ("[[case]]\nx = 1\ny = 0", false),
        ("type = 'turn_game'\nx = -1\ny = 0", false),
        ("type = 'chess'", false),
        ("x = 1\ny = 0", false),
    ];
    assert_schema_decides(&files);
    let project = Project::empty();
    for (text, is_valid) in files {
        project.write("a.toml", text);
        project.run("run a.toml").exits(i32::from(!is_valid));
    }
}

#[test]
fn completions_know_the_flags_and_the_kinds() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        Project::empty().run(&format!("completions {shell}")).exits(0).says("save-failure");
    }
    Project::empty().run("completions bash").says("baseball turn_game");
}

#[test]
fn help_has_each_command_in_a_group() {
    let project = Project::empty();
    let (help, script) = (project.run("--help").stdout, project.run("completions fish").stdout);
    let lines = script.lines().filter(|line| line.contains("needs_command\" -f -a"));
    let commands: Vec<_> = lines.filter_map(|line| line.split('"').nth(3)).collect();
    assert!(commands.len() > 10);
    for command in commands.into_iter().filter(|&command| command != "help") {
        assert!(help.contains(&format!("\n  {command} ")), "{command}");
    }
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
}
