//! `assert_puzzles!` and the command agree.

use std::panic::{AssertUnwindSafe, catch_unwind};

use puzzlebox::Registry;

use crate::harness::insta_test::lock;
use crate::harness::project::{Project, turn_game};

const FILES: [&str; 4] = ["a/b.toml", "a__b.toml", "야구 1 #2.TOML", "야구 3.toml"];

/// The macro's first form takes the folder of the crate, so this gives its body another.
#[test]
fn the_projects_file_is_followed() {
    let project = Project::empty()
        .with(".puzzlebox.toml", "root = 'sets'\nsnapshots = 'locks'\nexclude = ['draft*']")
        .with("sets/a.toml", turn_game(1, 0))
        .with("sets/draft.toml", "not yet");
    project.run("accept").exits(0);
    let asserted = std::cell::Cell::new(0);
    puzzlebox::__private::assert_puzzles(
        &Registry::builtin(),
        &project.path(""),
        None,
        &|name, body| {
            assert!(project.read(&format!("locks/{name}.snap")).ends_with(body));
            asserted.set(asserted.get() + 1);
        },
    );
    assert_eq!(asserted.get(), 1);
}

#[test]
#[should_panic(expected = "the answer `1` has no `expect`")]
fn a_required_expect_is_required_here_too() {
    let project = Project::empty()
        .with(".puzzlebox.toml", "require_expect = true")
        .with("puzzles/a.toml", turn_game(1, 0));
    puzzlebox::__private::assert_puzzles(&Registry::builtin(), &project.path(""), None, &|_, _| {});
}

fn write_puzzles(project: &Project, x: u64) {
    for (y, file) in (0..).zip(FILES) {
        project.write(format!("puzzles/{file}"), turn_game(x, y) + r#"name = "--- \"한\u001b\n""#);
    }
}

fn project() -> Project {
    let project = Project::empty();
    write_puzzles(&project, 3);
    project
}

#[test]
fn insta_passes_what_accept_wrote() {
    let project = project();
    lock(&project, "no").unwrap_err();
    project.run("accept").exits(0);
    assert!(lock(&project, "no").unwrap().contains("1 passed"));
}

#[test]
fn check_passes_what_insta_wrote() {
    let project = project();
    project.run("check").exits(1);
    lock(&project, "always").unwrap();
    project.run("check").exits(0);
}

#[test]
fn one_run_names_every_mismatch_and_every_stale_snapshot() {
    let project = project();
    project.run("accept").exits(0);
    write_puzzles(&project, 4);
    project.remove("puzzles/a/b.toml");
    let printed = lock(&project, "no").unwrap_err();
    assert_eq!(printed.matches("+input.x = 4").count(), 3, "{printed}");
    let (_, end) = printed.split_once("the puzzles are not as locked").unwrap();
    assert!(end.contains("b.toml.snap: stale snapshot") && end.contains(" --prune"), "{printed}");
    assert_eq!(end.matches("x: 3 to 4").count(), 3, "{printed}");
}

/// Runs the test of the crate in `package` as `cargo insta test` does: insta writes a pending file,
/// and passes. The error is the test's message.
fn under_cargo_insta(project: &Project, package: &str, snapshots: &str) -> Result<(), String> {
    let [root, snapshots] = ["puzzles", snapshots].map(|folder| project.path(folder));
    let leave_pending = |name: &str, body: &str| {
        project.write(snapshots.join(format!("{name}.snap.new")), format!("---\n---\n{body}"));
    };
    let (registry, package) = (Registry::builtin(), project.path(package));
    let test = || {
        puzzlebox::__private::assert_puzzles(
            &registry,
            &package,
            Some([&root, &snapshots]),
            &leave_pending,
        )
    };
    catch_unwind(AssertUnwindSafe(test)).map_err(|panic| *panic.downcast().unwrap())
}

#[test]
fn a_change_that_cargo_insta_would_not_find_fails_by_itself() {
    let project = Project::empty()
        .with("puzzles/a.toml", turn_game(1, 0))
        .with(".gitignore", "ignored\n*.new")
        .with("crates/k/Cargo.toml", "");
    project.git("init --quiet");
    std::fs::create_dir(project.path("outside")).unwrap();
    project.link("crates/k/link", "../../outside");

    under_cargo_insta(&project, "", "snapshots").unwrap();
    under_cargo_insta(&project, "crates/k", "crates/k/snapshots").unwrap();
    for (package, snapshots) in [
        ("crates/k", "snapshots"),
        ("crates/k", "crates/k/link"),
        ("", "crates/k/snapshots"),
        ("", ".hidden/snapshots"),
        ("", "a/target/snapshots"),
        ("", "ignored"),
    ] {
        let message = under_cargo_insta(&project, package, snapshots).expect_err(snapshots);
        assert!(
            message.contains("added") && message.contains("puzzlebox accept --root"),
            "{message}"
        );
    }
}

#[test]
fn insta_gets_todays_text_unless_the_snapshot_holds_a_setting() {
    let project = Project::empty().with("puzzles/a.toml", "type = 'baseball_strategy'\nlength = 1");
    project.run("accept").exits(0);
    let (path, accepted) = ("snapshots/a.toml.snap", project.read("snapshots/a.toml.snap"));
    project.write(path, accepted.replace("answer", "input.time_limit = 5\nanswer"));
    lock(&project, "no").unwrap();

    // The test would not notice this, if it compared the file with itself.
    project.write(path, &accepted);
    project.write("puzzles/b.toml", turn_game(1, 0));
    project.run("accept").exits(0);
    let bodies = std::cell::RefCell::new(Vec::new());
    let spoil_the_next = |_: &str, body: &str| {
        project.write("snapshots/b.toml.snap", "---\n---\nspoilt");
        bodies.borrow_mut().push(body.to_owned());
    };
    puzzlebox::__private::assert_puzzles(
        &Registry::builtin(),
        &project.path(""),
        None,
        &spoil_the_next,
    );
    assert!(bodies.borrow()[1].contains("answer = 1"));
}

#[test]
fn accept_keeps_the_source_that_insta_wrote() {
    let (project, path) = (project(), "snapshots/a/b.toml.snap");
    lock(&project, "always").unwrap();
    let header = || project.read(path).split("[[case]]").next().unwrap().to_owned();
    let of_insta = header();
    assert!(of_insta.starts_with("---\nsource: "));
    for (x, damage) in [(4, ""), (5, "=======\n")] {
        write_puzzles(&project, x);
        project.write(path, project.read(path) + damage);
        project.run("accept").exits(0);
        assert_eq!(header(), of_insta);
    }
}

#[test]
fn a_failed_case_fails_the_test_and_is_not_locked() {
    let project = project().with("puzzles/wrong.toml", turn_game(7, 14) + "expect = 3");
    assert!(lock(&project, "always").unwrap_err().contains("expected 3, but the answer is 2"));
    assert!(!project.path("snapshots/wrong.toml.snap").exists());
}

#[test]
fn a_missing_folder_is_named_with_the_cause() {
    let printed = lock(&Project::empty(), "no").unwrap_err();
    assert!(printed.contains("puzzles: ") && printed.contains("(os error "), "{printed}");
}

#[test]
#[cfg(unix)]
fn accept_writes_the_input_file_that_insta_writes() {
    let (ours, theirs) = (project(), project());
    ours.run("accept").exits(0);
    lock(&theirs, "always").unwrap();
    for file in FILES {
        let input_file = |project: &Project| {
            let snapshot = project.read(&format!("snapshots/{file}.snap"));
            snapshot.lines().find(|line| line.starts_with("input_file")).unwrap().to_owned()
        };
        assert_eq!(input_file(&ours), input_file(&theirs));
    }
}
