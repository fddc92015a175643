//! `baseball_strategy` in a batch.

use insta::assert_snapshot;

use crate::harness::project::Project;

fn strategies(cases: &[&str]) -> Project {
    Project::empty().with(
        "puzzles/a.toml",
        format!("type = 'baseball_strategy'\n[[case]]\n{}", cases.join("\n[[case]]\n")),
    )
}

#[test]
fn explained() {
    let cases = [
        "clues = ['123 1S 1B']\nshow = 2",
        "clues = ['123 1S 1B']\nwithin = 3",
        "clues = ['123 2S 1B']",
        "clues = ['123 1 1', '356 1 0', '327 2 0']\nreview = true\nshow = 2",
        "clues = ['123 1 1', '356 1 0']\nmethod = 'lookahead'\nfirst_guess = 327\nshow = 5",
        "clues = ['123 1 1', '324 3 0']",
    ];
    assert_snapshot!(strategies(&cases).run("run --explain").exits(0).stdout);
}

#[test]
fn refusals() {
    let cases = [
        "length = 5\ndigits = '0123456789'",
        "length = 6\nclues = ['123456 5S']",
        "length = 5\ndigits = '12345678'\nrepeats = true\nclues = ['11234 2 2']\nreview = true",
        "width = 3",
        "first_guess = 112",
        "length = 6\nmethod = 'minimax'",
        "method = 'minimax'\nwithin = 5",
        "time_limit = 0",
    ];
    assert_snapshot!(strategies(&cases).run("run --quiet").exits(1).stdout);
}

#[test]
fn the_report_does_not_depend_on_jobs() {
    let project = strategies(&[
        "show = 504",
        "length = 4\ndigits = '12345'\nrepeats = true\nshow = 625",
        "digits = '0123456789'\nshow = 720",
        "length = 4\nmethod = 'lookahead'\nwidth = 2\nshow = 3024",
    ]);
    let report = |jobs| project.run(&format!("run --format json --jobs {jobs}")).exits(0).stdout;
    assert!(report(1) == report(7));
}

#[test]
fn a_search_that_reaches_its_limit_is_invalid_and_the_batch_goes_on() {
    let endless =
        "length = 6\ndigits = '1234'\nrepeats = true\nscoring = 'strikes_only'\ntime_limit = 0.05";
    let ran = strategies(&[endless, "expect = 2337"]).run("run").exits(1);
    ran.says("time limit of 50ms: the answer is at least").says("1 passed, 1 invalid");
}

#[test]
fn the_time_limit_is_not_locked_and_snapshots_that_hold_it_match() {
    const SNAPSHOT: &str = "snapshots/a.toml.snap";
    let project = strategies(&["time_limit = 60", "clues = ['123 1S 1B']\ntime_limit = 60.5"]);
    project.run("accept").exits(0);
    let released = project
        .read(SNAPSHOT)
        .replace("input = {}\n", "input.time_limit = 60\n")
        .replace("answer = 117", "input.time_limit = 60.5\nanswer = 117");
    assert_eq!(released.matches("time_limit").count(), 2);
    project.write(SNAPSHOT, &released);
    project.write("puzzles/a.toml", project.read("puzzles/a.toml").replace("60", "600"));
    project.run("check").exits(0);
    #[cfg(unix)]
    crate::harness::insta_test::lock(&project, "no").unwrap();
    project.run("accept").exits(0);
    assert_eq!(project.read(SNAPSHOT), released);

    project.write(SNAPSHOT, released.replace("answer = 117", "answer = 118"));
    project.run("check").exits(1).says("solver");
}

#[test]
fn too_many_legal_guesses_are_refused_without_a_count() {
    let rules = "type = 'baseball_strategy'\nlength = 9\ndigits = '0123456789'\nrepeats = true";
    let project = Project::empty().with("a.toml", format!("{rules}\nclues = ['123456789 1 1']"));
    let ran = project.run("run a.toml").exits(1).says("1,000,000,000 legal guesses are more than");
    assert!(!ran.stdout.contains("candidates"));
}
