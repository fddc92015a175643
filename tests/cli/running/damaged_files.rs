//! Damaged puzzle files, snapshots and judge input: no panic, and an error always has a place.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use puzzlebox::{Format, Options, Registry};

use crate::harness::project::{Project, TURN_GAMES, seeded};

const PIECES: &[&str] = &[
    "",
    "\n",
    "\r",
    "\0",
    "\t",
    " ",
    "\"",
    "'",
    "\"\"\"",
    "\\",
    "[",
    "]",
    "{",
    "}",
    "=",
    ",",
    ".",
    "#",
    "-",
    "0",
    "9",
    "e9",
    "99999999999999999999",
    "true",
    "2026-01-01",
    "야",
    "\u{a0}",
    "“",
    "\u{feff}",
    "\u{1b}",
    "[[case]]\n",
    "[case]\n",
    "type",
    "expect = ",
    "---\n",
    "=======",
];

/// The text with a few of its stretches replaced, which may cut a character in two.
fn damaged(text: String) -> impl Strategy<Value = Vec<u8>> {
    let edits = proptest::collection::vec((any::<Index>(), 0..4_usize, select(PIECES)), 1..4);
    edits.prop_map(move |edits| {
        let mut bytes = text.clone().into_bytes();
        for (at, length, piece) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), piece.bytes());
        }
        bytes
    })
}

const EVERY_KEY: &str = r#"type="baseball"
name="야구"
length=4
digits="012345"
repeats=true
[[case]]
secret="0112"
suggest=true
show=3
clues=[[1123,1,2],"0000: 1S 3O",{guess="0112",strikes=4,balls=0}]
expect=1
"#;

#[test]
fn puzzle_files() {
    let (project, registry) = (Project::empty(), Registry::builtin());
    let mut options = Options::new([project.path("a.toml")]);
    options.explain = true;
    let files = prop_oneof![damaged(TURN_GAMES.to_owned()), damaged(EVERY_KEY.to_owned())];
    proptest!(seeded(3_000), |(bytes in files)| {
        project.write("a.toml", &bytes);
        let report = puzzlebox::run(&registry, &options).unwrap();
        for error in report.files()[0].cases().iter().filter_map(|case| case.diagnostic()) {
            prop_assert!(!error.message().contains("panicked"), "{error:?}");
            prop_assert!(error.line().is_some() && error.help().is_some(), "{error:?}");
        }
        let mut xml = Vec::new();
        report.write(Format::Junit, &mut xml).unwrap();
        roxmltree::Document::parse(str::from_utf8(&xml).unwrap()).unwrap();
        report.write(Format::Text, std::io::sink()).unwrap();
    });
}

#[test]
fn snapshots() {
    let project = Project::empty();
    let files = 0..20;
    files.clone().for_each(|n| project.write(format!("puzzles/{n}.toml"), TURN_GAMES));
    project.run("accept").exits(0);
    let snapshots =
        proptest::collection::vec(damaged(project.read("snapshots/0.toml.snap")), files.len());
    proptest!(seeded(25), |(snapshots in snapshots)| {
        files.clone().for_each(|n| project.write(format!("snapshots/{n}.toml.snap"), &snapshots[n]));
        project.run("check --color always").exits(1);
        project.run("accept").exits(0);
        project.run("check").exits(0);
    });
}

#[test]
fn judge_input() {
    let project = Project::empty();
    let inputs = [("turn_game", "7 14\n"), ("baseball", "2\n123 1 1\n356 1 0\n")];
    for (kind, input) in inputs {
        proptest!(seeded(100), |(bytes in damaged(input.to_owned()))| {
            let ran = project.pipe(bytes, &format!("solve {kind}"));
            match ran.stdout.trim_end().parse::<i64>() {
                Ok(_) => ran.exits(0),
                Err(_) => ran.exits(1).says("--> <stdin>:"),
            };
        });
    }
}
