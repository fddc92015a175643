//! `accept --update-expect`, which writes to the user's own files.

use std::fs;

use proptest::prelude::*;
use proptest::sample::select;

use crate::harness::project::{Project, printed_command, seeded, turn_game};

#[derive(Debug, Clone, Copy)]
enum Encoding {
    Utf8,
    Utf8WithMark,
    Utf16(fn(u16) -> [u8; 2]),
}

impl Encoding {
    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8WithMark => format!("\u{feff}{text}").into(),
            Self::Utf16(bytes) => {
                format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
            }
        }
    }
}

#[test]
fn only_the_wrong_values_change() {
    let encodings = [
        Encoding::Utf8,
        Encoding::Utf8WithMark,
        Encoding::Utf16(u16::to_le_bytes),
        Encoding::Utf16(u16::to_be_bytes),
    ];
    let key = select(&["expect=", "'expect'  =\t", "\"expect\" = "][..]);
    let case =
        (1..30_u64, key, select(&[None, Some("0"), Some("-1"), Some("1_000"), Some("0xFF")][..]));
    let cases = proptest::collection::vec(case, 1..8);
    let project = Project::empty();
    proptest!(seeded(100), |(cases in cases, is_inline: bool, is_large in proptest::bool::weighted(0.2), end in select(&["\n", "\r\n"][..]), encoding in select(encodings.to_vec()))| {
        // So much comment has a file parsed in pieces.
        let comment = format!("# 야구 😀 expect = 9 {}", "-".repeat(if is_large { 70_000 } else { 0 }));
        let file = |is_corrected: bool| {
            let mut text = format!("type = 'turn_game'{end}y = 0{end}{}", if is_inline { "case = [" } else { "" });
            for &(turns, key, wrong) in &cases {
                // Winning every turn takes as many wins as there are turns.
                let expect = wrong.map_or(format!("+{turns}"), |wrong| if is_corrected { turns.to_string() } else { wrong.to_owned() });
                let x = turns * (turns + 1) / 2;
                text += &if is_inline {
                    format!("{{ {key}{expect}, x = {x} }}, {comment}{end}")
                } else {
                    format!("[[case]]{end}x = {x}\n{key}{expect}  {comment}{end}")
                };
            }
            encoding.encode(&(text + if is_inline { "]" } else { "" }))
        };
        project.write("puzzles/a.toml", file(false));
        project.run("accept --update-expect").exits(0);
        prop_assert!(fs::read(project.path("puzzles/a.toml")).unwrap() == file(true));
        project.run("check").exits(0);
    });
}

fn two_wrong() -> String {
    turn_game(7, 14) + "[[case]]\nexpect = 31\n[[case]]\nexpect = 41\n"
}

#[test]
fn it_is_offered_once_and_lists_old_and_new() {
    for command in ["check", "accept", "check puzzles/a.toml"] {
        let project = Project::empty().with("puzzles/a.toml", two_wrong());
        let ran = project.run(command).exits(1);
        assert_eq!(ran.stdout.matches("puzzlebox accept").count(), 1, "{}", ran.stdout);
        project
            .run(printed_command(&ran))
            .exits(0)
            .says(":4 case 1   31    2")
            .says(":6 case 2   41    2");
        project.run("check").exits(0);
    }
}

/// Two locked cases with the answer 1, of which the second is locked with 5 if `is_tampered`.
fn locked_pair(is_tampered: bool) -> Project {
    let project = Project::empty();
    for (name, y) in [("a", 0), ("b", 2)] {
        project.write(format!("puzzles/{name}.toml"), turn_game(1, y) + "expect = 1\n");
    }
    project.run("accept").exits(0);
    if is_tampered {
        // As if an earlier program had given 5, and a person had confirmed that.
        for file in ["puzzles/b.toml", "snapshots/b.toml.snap"] {
            let text = project.read(file);
            project.write(
                file,
                text.replace("expect = 1", "expect = 5").replace("answer = 1", "answer = 5"),
            );
        }
    }
    project
}

#[test]
fn it_is_offered_for_a_single_case_whose_inputs_changed() {
    for command in ["check", "accept"] {
        let project = locked_pair(false).with("puzzles/a.toml", turn_game(3, 0) + "expect = 1\n");
        let ran = project.run(command).exits(1);
        assert_eq!(printed_command(&ran), "accept --update-expect");
    }
}

#[test]
fn it_is_not_offered_when_the_program_changed_or_nobody_can_tell() {
    for command in ["check", "accept"] {
        let report = locked_pair(true).run(command).exits(1).says("so the program changed").stdout;
        assert!(
            !report.contains("--update-expect") && !report.contains("write `expect"),
            "{report}"
        );
    }
    assert!(!locked_pair(true).run("run").exits(1).stdout.contains("accept"));
}

#[test]
fn with_both_causes_each_question_shows_its_own_change_first() {
    let project = locked_pair(true).with("puzzles/a.toml", turn_game(3, 0) + "expect = 1\n");
    let ran = project.run("check").exits(1);
    let shown = project.pipe("n\ny\ny\n", printed_command(&ran)).exits(1).stdout;
    let order = [
        "the same inputs give 1, not 5",
        "[1/4] Write `expect = 1`?",
        "+input.x = 3",
        "[2/3] Write `expect = 2`?",
    ];
    assert!(order.map(|text| shown.find(text).expect(&shown)).is_sorted(), "{shown}");
    assert!(project.read("puzzles/b.toml").contains("expect = 5"));
    project.run("check puzzles/a.toml").exits(0);
}

#[test]
fn a_file_with_an_invalid_case_is_left_alone() {
    let text = two_wrong() + "[[case]]\nz = 1";
    let project =
        Project::empty().with("puzzles/a.toml", &text).with("puzzles/b.toml", two_wrong());
    project
        .run("accept --update-expect")
        .exits(1)
        .says("left alone: puzzles/a.toml")
        .says("1 created");
    assert_eq!(project.read("puzzles/a.toml"), text);
}

#[test]
#[cfg(unix)]
fn links_and_permissions_stay() {
    use std::os::unix::fs::PermissionsExt;
    let project =
        Project::sample().with("store/a.toml", two_wrong()).with("store/b.toml", two_wrong());
    fs::set_permissions(project.path("store/a.toml"), PermissionsExt::from_mode(0o640)).unwrap();
    project.link("puzzles/a.toml", "../store/a.toml");
    project.link("puzzles/again.toml", "a.toml");
    fs::hard_link(project.path("store/b.toml"), project.path("puzzles/b.toml")).unwrap();
    project.run("accept --update-expect").exits(0);

    let corrected = two_wrong().replace("31", "2").replace("41", "2");
    assert_eq!(["store/a.toml", "puzzles/b.toml"].map(|file| project.read(file)), [&*corrected; 2]);
    // The file was replaced and not written into, so its other name keeps the old text.
    assert_eq!(project.read("store/b.toml"), two_wrong());
    assert!(project.path("puzzles/a.toml").is_symlink());
    assert_eq!(
        fs::metadata(project.path("store/a.toml")).unwrap().permissions().mode() & 0o777,
        0o640
    );
}
