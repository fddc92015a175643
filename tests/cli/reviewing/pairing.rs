//! Which earlier case is taken for which of today, and what is shown of those that have no partner.

use serde_json::{Value, json};

use crate::harness::examples::unnamed;
use crate::harness::git::{branched, changes};
use crate::harness::project::Project;

/// Cases called "sample 1" and so on, whose answers are the given numbers.
fn samples(answers: &[u64]) -> String {
    let mut text = "type = 'turn_game'\ny = 0\n".to_owned();
    for (number, answer) in (1..).zip(answers) {
        text += &format!("[[case]]\nname = 'sample {number}'\nx = {}\n", answer * (answer + 1) / 2);
    }
    text
}

/// Each change as its sort, its old answer and its new one.
fn answers(project: &Project) -> Value {
    let brief = |one: &Value| json!([one["change"], one["old_answer"], one["answer"]]);
    changes(project, "--base main").as_array().unwrap().iter().map(brief).collect()
}

#[test]
fn a_name_that_repeats_across_moved_files_is_followed_in_each() {
    let project = Project::empty()
        .with("puzzles/w3/a.toml", samples(&[1]))
        .with("puzzles/w3/b.toml", samples(&[2]));
    let project = branched(project);
    project.rename("puzzles/w3", "puzzles/old");
    project.write("puzzles/old/a.toml", samples(&[11]));
    project.write("puzzles/old/b.toml", samples(&[12]));
    assert_eq!(answers(&project), json!([["answer", 1, 11], ["answer", 2, 12]]));
}

#[test]
fn the_longest_common_ending_tells_files_of_one_name_apart() {
    let project = Project::empty()
        .with("puzzles/w3/a/t.toml", unnamed([1]))
        .with("puzzles/w3/b/t.toml", unnamed([2]));
    let project = branched(project);
    project.rename("puzzles/w3", "elsewhere");
    project.write("puzzles/old/b/t.toml", unnamed([12]));
    assert_eq!(answers(&project), json!([["answer", 2, 12], ["removed", 1, null]]));
}

#[test]
fn shared_cases_count_for_more_than_a_files_name() {
    let project = Project::empty()
        .with("puzzles/w3/a.toml", samples(&[1, 2]))
        .with("puzzles/w3/b.toml", samples(&[3, 4]));
    let project = branched(project);
    project.rename("puzzles/w3", "elsewhere");
    project.write("puzzles/old/a.toml", samples(&[13, 4]));
    project.write("puzzles/old/b.toml", samples(&[11, 2]));
    let expected = json!([["answer", 3, 13], ["moved", 4, 4], ["answer", 1, 11], ["moved", 2, 2]]);
    assert_eq!(answers(&project), expected);
}

#[test]
fn renumbering_changes_no_answer() {
    let project = branched(Project::empty().with("puzzles/a.toml", samples(&[1, 2, 3])));
    project.write("puzzles/a.toml", samples(&[2, 3]));
    assert_eq!(answers(&project), json!([["removed", 1, null]]));
}

#[test]
fn a_rename_that_was_not_pruned_loses_no_answer() {
    let project = branched(Project::empty().with("puzzles/a.toml", samples(&[1, 2])));
    project.rename("puzzles/a.toml", "puzzles/b.toml");
    project.run("accept").exits(0);
    for command in ["check", "accept --prune"] {
        let report = project.run(command).says("snapshots/a.toml.snap").stdout;
        assert!(!report.contains("removed"), "{report}");
    }
}

#[test]
fn a_removed_duplicate_says_where_its_inputs_still_are() {
    let project =
        Project::empty().with("puzzles/a.toml", unnamed([1])).with("puzzles/b.toml", unnamed([1]));
    let project = branched(project);
    project.remove("puzzles/b.toml");
    project.run("check --base main --format markdown").says("still in puzzles/a.toml");
}

#[test]
fn every_format_shows_the_inputs_of_added_and_removed_cases() {
    let project = branched(Project::empty().with("puzzles/a.toml", samples(&[1, 2, 3])));
    project.write("puzzles/a.toml", samples(&[1]));
    project.write("puzzles/b.toml", unnamed([4, 5]) + "expect = 5\n");
    project.run("accept").exits(0);
    for format in ["text", "github", "markdown", "html", "junit"] {
        let ran = project.run(&format!("check --base main --format {format}")).exits(0);
        let ran = ran.says("x: 3, y: 0").says("x: 6, y: 0").says("no expect; x: 10").says("x: 15");
        assert!(!ran.stdout.contains("no expect; x: 15"), "{}", ran.stdout);
    }
}

#[test]
fn a_long_run_is_short_in_a_terminal_and_whole_where_there_is_room() {
    let project = Project::empty()
        .with("puzzles/a.toml", samples(&Vec::from_iter(1..=100)))
        .with("puzzles/steady.toml", unnamed([500]));
    let project = branched(project);
    project.remove("puzzles/a.toml");
    project.write("puzzles/b.toml", unnamed(101..=200));

    let report = project.run("check").says("95 more cases, 95 with no expect").stdout;
    assert!(report.lines().count() < 30, "{report}");
    for flags in ["--explain", "--format markdown", "--format html"] {
        project.run(&format!("check {flags}")).says("x: 5050, y: 0").says("x: 20100, y: 0");
    }
}

#[test]
fn a_wrong_pair_does_not_hide_a_dropped_expect() {
    let guarded = samples(&[1, 2]).replace("x = 1\n", "x = 1\nexpect = 1\n");
    let project = branched(Project::empty().with("puzzles/a.toml", guarded));
    // The first case is edited, loses its `expect`, and takes the name of the second.
    project.write("puzzles/a.toml", samples(&[11]).replace("sample 1", "sample 2"));
    project.run("check --base main").says("no expect; x: 3 to 66");
}
