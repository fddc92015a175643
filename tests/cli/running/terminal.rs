//! The layout of the report in a terminal.

use insta::assert_snapshot;
use unicode_width::UnicodeWidthStr;

use crate::harness::project::{BASEBALL, Project, REPOSITORY, turn_game};

#[track_caller]
fn assert_fits(lines: &str) {
    assert!(lines.lines().all(|line| line.width() <= 80), "{lines}");
}

/// The first paragraph of a report.
fn table(report: &str) -> &str {
    report.split("\n\n").next().unwrap()
}

#[test]
fn the_examples_fit_with_nothing_cut_and_their_working_is_wrapped() {
    let run =
        |arguments| Project::empty().command(arguments).current_dir(REPOSITORY).output().unwrap();
    let [plain, explained] = ["run puzzles", "run puzzles --explain"]
        .map(|arguments| String::from_utf8(run(arguments).stdout).unwrap());
    assert_fits(&plain);
    assert_fits(&explained);
    assert!(!plain.contains('…'), "{plain}");
    assert_snapshot!(plain);
}

#[test]
fn answers_line_up_beside_korean_names_and_long_paths() {
    let long = format!("puzzles/{}/{}.toml", "folder/".repeat(20), "야구".repeat(20));
    let cases = format!(
        "{}[[case]]\nname = '{}'\n[[case]]\nname = 'a'",
        turn_game(7, 14),
        "둘 다 득점 ".repeat(20)
    );
    let project = Project::empty().with(&long, turn_game(7, 14)).with("puzzles/턴.toml", &cases);
    let report = project.run("run").exits(0).stdout;
    assert_fits(&report);
    let ends: Vec<_> =
        report.lines().filter(|line| line.ends_with(" 2")).map(|line| line.width()).collect();
    assert_eq!(ends, [ends[0]; 3], "{report}");

    project.run("accept").exits(0);
    project.write(&long, turn_game(10, 0));
    project.write("puzzles/턴.toml", cases.replace("14", "13"));
    assert_fits(table(&project.run("check").exits(1).stdout));
}

#[test]
#[cfg(unix)]
fn the_table_of_grades_fits_a_long_path_and_an_answer_of_many_lines() {
    let path = format!("{}solution", "백준/".repeat(40));
    let project = Project::sample().with(&path, "#!/bin/sh\nseq 100");
    let ran = project
        .shell(&format!("chmod +x {path}; \"$PUZZLEBOX\" grade baseball {path} --cases puzzles"));
    let report = ran.exits(1).stdout;
    assert_fits(table(&report));
    assert_eq!(table(&report).lines().count(), 3, "{report}");
}

#[test]
fn cases_that_fail_alike_are_told_three_times_in_full_and_then_in_rows() {
    let cases =
        |y| format!("type = 'turn_game'\nx = 7\ny = {y}\n{}", "[[case]]\nexpect = 2\n".repeat(129));
    let project = Project::empty().with("puzzles/a.toml", cases(14));
    project.run("accept").exits(0);
    project.write("puzzles/a.toml", cases(13) + "[[case]]\nz = 1");
    for command in ["run", "run --quiet"] {
        let report =
            project.run(command).exits(1).says("126 more cases").says("unknown key `z`").stdout;
        assert_eq!(report.matches("error: expected 2").count(), 3);
        assert!(report.contains(":260 case 129") && report.lines().count() < 180, "{report}");
    }
}

#[test]
fn explain_is_advised_once_and_only_where_it_is_missing() {
    let project = Project::empty()
        .with("puzzles/a.toml", turn_game(7, 14) + "[[case]]\nexpect = 3\n[[case]]\nexpect = 4");
    let times = |command| project.run(command).exits(1).stdout.matches("--explain").count();
    assert_eq!(["run", "run --explain", "accept"].map(times), [1, 0, 0]);
}

#[test]
fn a_game_of_colours_spells_its_replies_out() {
    let game = "type = 'baseball'\ndigits = 'RGBS'\nclues = ['RGB 1 1']";
    let ran = Project::empty().pipe(game, "run - --explain").says("RGB 1 strike 1 ball");
    assert!(!ran.stdout.contains("B is balls"));
}

#[test]
fn a_wide_space_in_a_path_stays_a_space() {
    let project = Project::empty().with("puzzles/숫자\u{2005}야구\u{200b}.toml", BASEBALL);
    project.run("run").says("숫자\u{2005}야구\\u{200b}.toml");
}

#[test]
#[cfg(unix)]
fn no_heading_begins_as_a_workflow_command() {
    let project = Project::empty().with("::error::a.toml", crate::harness::project::TURN_GAMES);
    assert!(project.run("run ::error::a.toml").exits(0).stdout.starts_with(r":\:error::a.toml"));
}

#[test]
fn a_heading_stands_once_and_the_current_folder_has_none() {
    let project = Project::empty();
    for folder in ["", "sub/"] {
        project.write(format!("{folder}a.toml"), turn_game(1, 0));
        project.write(format!("{folder}b.toml"), crate::harness::project::TURN_GAMES);
        project.write(format!("{folder}c.toml"), turn_game(3, 0));
    }
    for (paths, prefix) in [(".", "./"), ("a.toml b.toml c.toml sub", "")] {
        let report = project.run(&format!("run {paths}")).stdout;
        let headings = report
            .lines()
            .take_while(|line| !line.is_empty())
            .filter(|line| !line.starts_with(' '));
        let expected = ["b.toml", "sub/", "sub/b.toml"].map(|heading| format!("{prefix}{heading}"));
        assert_eq!(headings.collect::<Vec<_>>(), expected, "{report}");
    }
}

#[test]
fn a_files_name_is_cut_last() {
    let name = format!("{}.toml", "숫자 야구 ".repeat(5));
    let project = Project::empty()
        .with(format!("puzzles/{name}"), turn_game(999_999_500_000, 999_999_500_000));
    project.run("run").says(&name);
    project.run("check").says(&format!("  {name}  "));
}

#[test]
fn a_long_name_overflows_no_heading() {
    let file = |y| {
        format!(
            "type = 'turn_game'\n[[case]]\nname = '{}'\nx = 7\ny = {y}\nexpect = 2\n",
            "long".repeat(50)
        )
    };
    let project = Project::empty().with("puzzles/a.toml", file(14));
    project.run("accept").exits(0);
    project.write("puzzles/a.toml", file(13));
    let report = project.run("check").exits(1).says("@@").says("note: in case").stdout;
    let is_too_long = |line: &&str| line.chars().count() > 80 && !line.starts_with(" name = ");
    assert_eq!(report.lines().find(is_too_long), None);
}
