//! The worst thing can be found in each format, however much else there is.

use proptest::prelude::*;
use proptest::sample::select;

use crate::harness::git::{branched, commit};
use crate::harness::project::{Project, seeded, turn_game};

/// More rows than Markdown or HTML has room for.
const CROWD: u64 = 14_000;
const FILES: u64 = 7;

/// What happens to a case, by the word of its row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Solver,
    Answer,
    ExpectRemoved,
    Removed,
    Input,
    Proof,
    Moved,
}

/// Returns a case at the base and on the branch. The first player won all of its `turns`.
fn case(name: &str, turns: u64, change: Change) -> [String; 2] {
    let keys = |x: u64, y: u64| format!("[[case]]\nname = '{name}'\nx = {x}\ny = {y}\n");
    let sum = turns * (turns + 1) / 2;
    match change {
        Change::Solver | Change::Proof | Change::Moved => [keys(sum, 0), keys(sum, 0)],
        Change::Answer => [keys(sum, 0), keys(0, sum)],
        Change::ExpectRemoved => [keys(sum, 0) + &format!("expect = {turns}\n"), keys(sum, 0)],
        Change::Removed => [keys(sum, 0), String::new()],
        Change::Input => [keys(1, sum - 1), keys(2, sum - 2)],
    }
}

/// Returns an accepted branch on which `crowd` cases have one change, and one more has another.
fn branch(common: Change, crowd: u64, planted: Change, position: u64) -> Project {
    let mut files = vec![["type = 'turn_game'\n"; 2].map(str::to_owned); FILES as usize];
    for index in 0..=crowd {
        let versions = match index == position {
            true => case("needle", 2, planted),
            false => case(&format!("hay {index}"), index + 3, common),
        };
        for (text, case) in files[(index % FILES) as usize].iter_mut().zip(versions) {
            *text += &case;
        }
    }

    let project = Project::empty();
    for (number, [old, _]) in files.iter().enumerate() {
        project.write(format!("puzzles/{number}.toml"), old);
    }
    let project = branched(project);
    for number in 0..files.len() {
        // These are the results of an earlier program.
        let snapshot = format!("snapshots/{number}.toml.snap");
        let mut text = project.read(&snapshot);
        if planted == Change::Solver {
            text = text.replace("answer = 2\n", "answer = 7\n");
        }
        if common == Change::Proof {
            text = text.replace("detail.turns", "detail.rounds");
        }
        project.write(snapshot, text);
    }
    commit(&project);
    project.git("branch --force main");
    for (number, [_, new]) in files.iter().enumerate() {
        project.remove(&format!("puzzles/{number}.toml"));
        let folder = if common == Change::Moved { "puzzles/new" } else { "puzzles" };
        project.write(format!("{folder}/{number}.toml"), new);
    }
    project
}

#[test]
fn one_serious_change_among_many_is_found_in_each_format() {
    use Change::*;
    let common = select(&[Answer, Input, Proof, Moved][..]);
    let planted = select(&[Solver, Answer, ExpectRemoved, Removed][..]);
    proptest!(seeded(10), |(common in common, planted in planted, position in 0..CROWD)| {
        prop_assume!(common != planted);
        let project = branch(common, CROWD, planted, position);
        project.run("accept --prune").exits(0);
        let reports = "--report r.txt --report r.md --report r.html --report r.xml";
        let log = project.run(&format!("check --base main --format github {reports}")).exits(0).stdout;

        for (report, most) in [("r.md", 1 << 20), ("r.html", 5_000_000), ("r.xml", usize::MAX)] {
            let text = project.read(report);
            let start = ["### Changes", "id=\"changes", "<system-out>"].iter().find_map(|mark| text.find(mark));
            let changes = text[start.unwrap()..].split("</section>").next().unwrap();
            assert!(changes.contains("needle") && text.len() < most, "{report}");
        }
        let text = project.read("r.txt");
        let mut rows = text.lines().filter(|line| line.contains("needle") || line.contains("hay"));
        assert_eq!(rows.next().unwrap().contains("needle"), planted < common);
        let annotations = Vec::from_iter(log.lines().filter(|line| line.starts_with("::")));
        assert!(annotations.len() <= 11 && annotations.iter().any(|line| line.contains("needle")));
    });
}

#[test]
fn changed_proofs_share_a_row_below_the_wrong_answer() {
    let project = branch(Change::Proof, 3_000, Change::Solver, 1_600);
    for command in
        ["check", "check --base main", "check --format github", "accept", "check --base main"]
    {
        let ran = project.run(command).says("3,000 cases: rounds removed, turns added");
        let first =
            ran.stdout.lines().find(|line| line.contains("needle") || line.contains("proof"));
        assert!(first.unwrap().contains("needle"), "{}", ran.stdout);
        assert!(ran.stdout.lines().count() < 100, "{}", ran.stdout);
    }
    let listed = project.run("check --base main --explain").says("1 solver, 3,000 proof").stdout;
    assert_eq!(listed.matches("\n  proof").count(), 3_001);
    let counts = &project.run("check --base main --format json").json()["summary"]["changes"];
    assert_eq!((&counts["solver"], counts.get("proof")), (&3_001.into(), None));
}

#[test]
fn a_rare_proof_change_and_a_rewritten_expect_come_first() {
    let project = Project::empty();
    for (name, turns) in ["a", "b", "c", "d", "e"].into_iter().zip(2..) {
        project.write(format!("puzzles/{name}.toml"), turn_game(turns * (turns + 1) / 2, 0));
    }
    let project = branched(project);
    for (name, today, earlier) in [
        ("a", "detail.turns", "detail.rounds"),
        ("b", "detail.turns", "detail.rounds"),
        ("c", "[[1, 4]]", "[]"),
        ("d", "answer = 5", "answer = 9"),
        ("e", "answer = 6", "answer = 9"),
    ] {
        let snapshot = format!("snapshots/{name}.toml.snap");
        project.write(&snapshot, project.read(&snapshot).replace(today, earlier));
    }
    project.write("puzzles/e.toml", turn_game(21, 0) + "expect = 9");
    project.write(".puzzlebox.toml", "require_expect = true");
    commit(&project);
    project.write("puzzles/e.toml", turn_game(21, 0) + "expect = 6");
    project.remove(".puzzlebox.toml");

    let accepted = project.run("accept").exits(0).says("locked now").stdout;
    assert!(!accepted.contains("before you accept"));
    let ran = project.run("check --base HEAD").says("require_expect was true");
    assert_eq!(
        Vec::from_iter(ran.stdout.lines().take(5)),
        [
            "Change  Case            Old  New  What changed",
            "solver  puzzles/e.toml    9    6  expect rewritten; same inputs",
            "solver  puzzles/d.toml    9    5  same inputs",
            "proof   puzzles/c.toml    4    4  wins changed",
            "proof   puzzles                   2 cases: rounds removed, turns added",
        ]
    );
    let last = &project.run("check --base HEAD --format json").json()["changes"][4];
    assert_eq!((&last["old_expect"], &last["expect"]), (&9.into(), &6.into()));
    project
        .run("check --base HEAD --format junit")
        .says("require_expect")
        .says("2 solver, 3 proof");
}

#[test]
fn a_note_names_all_its_files_and_says_what_happened() {
    let slow = "type = 'baseball_strategy'\nlength = 5\ndigits = '123456'\nrepeats = true\ntime_limit = 0.001";
    let project = branched(Project::sample()).with("puzzles/slow.toml", slow);
    for number in 0..5 {
        project.write(format!("puzzles/broken{number}.toml"), "x =");
    }
    for format in ["text", "markdown", "html", "junit"] {
        let ran = project.run(&format!("check --base main --format {format}"));
        let report = ran.says("a case ran out of time").stdout;
        let is_named =
            |line: &str| line.contains("broken4") && line.contains("it has an invalid case");
        assert!(report.lines().any(is_named), "{report}");
    }
}

#[test]
fn each_case_without_a_required_expect_shows_its_answer() {
    let cases = String::from_iter([1, 3, 6, 10, 15].map(|x| format!("[[case]]\nx = {x}\n")));
    let project = Project::empty()
        .with(".puzzlebox.toml", "require_expect = true")
        .with("puzzles/a.toml", format!("type = 'turn_game'\ny = 0\n{cases}"));
    project.run("check").exits(1).says("the answer `4`").says("the answer `5`");
}

#[test]
fn a_terminal_cuts_no_number() {
    let name = format!("name = '{}'\n", "long ".repeat(20));
    let project = branched(Project::empty().with("puzzles/a.toml", turn_game(1, 0) + &name));
    let snapshot = "snapshots/a.toml.snap";
    let old = "answer = [1000000000000000001, 1000000000000000002, 1000000000000000003]";
    project.write(snapshot, project.read(snapshot).replace("answer = 1", old));
    let row = project
        .run("check")
        .stdout
        .lines()
        .find(|line| line.contains("solver"))
        .unwrap()
        .to_owned();
    let numbers = row.split(|c: char| !c.is_ascii_digit()).filter(|number| number.len() > 1);
    assert_eq!(Vec::from_iter(numbers), ["1000000000000000001"], "{row}");
}

#[test]
#[cfg(unix)]
fn long_logs_leave_every_solution_its_row_and_its_exception() {
    let project = Project::empty().with("a.toml", turn_game(7, 14)).with("week/z.py", "print(2)");
    let crash =
        "import sys\nfor line in range(40_000): print('<debug>', line, file=sys.stderr)\n1 / 0";
    for number in 0..24 {
        project.write(format!("week/{number}.py"), crash);
    }
    project.run("grade turn_game week --cases a.toml --report r.html --report r.md").exits(1);
    for (report, most) in [("r.html", 5_000_000), ("r.md", 1 << 20)] {
        let text = project.read(report);
        assert!(text.contains("week/z.py") && text.len() < most && !text.contains("Left out"));
        let solutions = Vec::from_iter(text.split("<summary>Log</summary>"));
        assert_eq!(solutions.len(), 25, "{report}");
        assert!(solutions[0].contains("ZeroDivisionError") && solutions[1].contains(" 0\n"));
    }
}
