//! `assert_puzzles!` on a project, in a process of its own.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use puzzlebox::Registry;

use super::project::Project;

pub const PROJECT: &str = "PUZZLEBOX_TEST_PROJECT";

#[test]
#[ignore = "the other tests start it, to watch it pass and fail"]
fn lock_the_project() {
    let project = PathBuf::from(env::var_os(PROJECT).unwrap());
    puzzlebox::assert_puzzles!(
        &Registry::builtin(),
        project.join("puzzles"),
        project.join("snapshots")
    );
}

/// What the test printed, as an error if it failed.
pub fn lock(project: &Project, update: &str) -> Result<String, String> {
    let mut test = Command::new(env::current_exe().unwrap());
    for (name, _) in env::vars().filter(|(name, _)| name.starts_with("INSTA_")) {
        test.env_remove(name);
    }
    test.args(["--ignored", "lock_the_project"]).env(PROJECT, project.path(""));
    test.env("INSTA_WORKSPACE_ROOT", project.path("")).env("INSTA_UPDATE", update);
    let output = test.output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    if output.status.success() { Ok(printed) } else { Err(printed) }
}
