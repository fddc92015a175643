//! Locks `puzzles/` in `snapshots/` with insta, and proves that insta and the command agree.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, panic};

use puzzlebox::{FileResult, Options, Registry};
use tempfile::TempDir;

/// Points the first two tests at another project, so that the others can watch them work.
const OTHER_PROJECT: &str = "PUZZLEBOX_TEST_PROJECT";

fn project() -> PathBuf {
    env::var_os(OTHER_PROJECT).unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into()).into()
}

fn assert_locked(file: &FileResult) {
    let below = file.path().strip_prefix(project().join("puzzles")).unwrap();
    let body = file.snapshot_body().unwrap_or_else(|| panic!("{below:?} has an invalid case"));
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(project().join("snapshots").join(below.parent().unwrap()));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.set_input_file(file.path());
    settings.bind(|| insta::assert_snapshot!(below.file_name().unwrap().to_str().unwrap(), body));
}

#[test]
fn lock_every_puzzle_file() {
    let options = Options::new([project().join("puzzles")]);
    let report = puzzlebox::run(&Registry::builtin(), &options).unwrap();
    // Each mismatch is shown, not only the first.
    let mismatches =
        report.files().iter().filter(|file| panic::catch_unwind(|| assert_locked(file)).is_err());
    let mismatches: Vec<_> = mismatches.map(FileResult::path).collect();
    assert!(mismatches.is_empty(), "run `cargo insta review` for {mismatches:#?}");
    assert!(report.is_success(), "a case failed: see `cargo run -- run --quiet`");
}

#[test]
fn lock_no_file_that_is_gone() {
    fn orphans(snapshots: &Path, puzzles: &Path) -> Vec<PathBuf> {
        let check = |path: PathBuf| match path.extension() {
            _ if path.is_dir() => orphans(&path, &puzzles.join(path.file_name().unwrap())),
            Some(snap) if snap == "snap" && !puzzles.join(path.file_stem().unwrap()).is_file() => {
                vec![path]
            }
            _ => Vec::new(),
        };
        fs::read_dir(snapshots)
            .into_iter()
            .flatten()
            .flat_map(|entry| check(entry.unwrap().path()))
            .collect()
    }
    let orphans = orphans(&project().join("snapshots"), &project().join("puzzles"));
    assert!(orphans.is_empty(), "run `cargo run -- accept --prune` for {orphans:#?}");
}

const FILES: [&str; 3] = ["a/b.toml", "a__b.toml", "야구 1: #2.TOML"];

fn other_project(x: u64) -> TempDir {
    let project = tempfile::tempdir().unwrap();
    write_puzzles(project.path(), x);
    project
}

fn write_puzzles(project: &Path, x: u64) {
    fs::create_dir_all(project.join("puzzles/a")).unwrap();
    for (y, file) in FILES.iter().enumerate() {
        let file = if cfg!(windows) { file.replace(':', "") } else { (*file).to_owned() };
        let text =
            format!("type = 'turn_game'\nname = \"--- \\\"한\\u001b\\n\"\nx = {x}\ny = {y}\n");
        fs::write(project.join("puzzles").join(file), text).unwrap();
    }
}

fn insta_tests(project: &Path, update: &str) -> Output {
    let mut tests = Command::new(env::current_exe().unwrap());
    for (name, _) in env::vars().filter(|(name, _)| name.starts_with("INSTA_")) {
        tests.env_remove(name);
    }
    tests.arg("lock_").env(OTHER_PROJECT, project).env("INSTA_UPDATE", update).output().unwrap()
}

fn command(project: &Path, name: &str) -> Option<i32> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebox"));
    command.arg(name).current_dir(project).output().unwrap().status.code()
}

#[test]
fn insta_passes_what_accept_wrote() {
    let project = other_project(3);
    assert!(!insta_tests(project.path(), "no").status.success());
    assert_eq!(command(project.path(), "accept"), Some(0));
    assert!(insta_tests(project.path(), "no").status.success());
}

#[test]
fn check_passes_what_insta_wrote() {
    let project = other_project(3);
    assert_eq!(command(project.path(), "check"), Some(1));
    assert!(insta_tests(project.path(), "always").status.success());
    assert_eq!(command(project.path(), "check"), Some(0));
}

#[test]
fn one_run_of_insta_names_every_mismatch_and_every_orphan() {
    let project = other_project(3);
    assert_eq!(command(project.path(), "accept"), Some(0));
    write_puzzles(project.path(), 4);
    fs::remove_file(project.path().join("puzzles/a/b.toml")).unwrap();

    let output = String::from_utf8(insta_tests(project.path(), "no").stdout).unwrap();
    assert_eq!(output.matches("+input.x = 4").count(), 2, "{output}");
    assert!(output.contains("accept --prune") && output.contains("b.toml.snap"), "{output}");
}
