//! Solutions under test, and their processes.

use std::collections::BTreeMap;
use std::fs;
use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::kill;
use nix::unistd::Pid;
use serde_json::Value;

use super::project::{Project, Ran};
use super::tools::PYTHON;

/// The solutions in `week` on the sample of baseball, each by its file's name.
pub fn graded(project: &Project, variables: &[(&str, &str)]) -> BTreeMap<String, Value> {
    let mut grade =
        project.command("grade baseball week --cases puzzles --time-limit 60 --format json");
    grade.env("PYTHON", &*PYTHON);
    let report = Ran::from(grade.envs(variables.iter().copied()).output().unwrap()).json();
    let named = |solution: &Value| {
        (solution["path"].as_str().unwrap().replace("week/", ""), solution.clone())
    };
    report["solutions"].as_array().unwrap().iter().map(named).collect()
}

pub fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..1_000).any(|_| {
        sleep(Duration::from_millis(10));
        condition()
    })
}

/// Whether the process whose number a solution wrote down has ended. In a container nothing may
/// reap it, and it stays a zombie.
pub fn has_ended(project: &Project) -> bool {
    let pid = project.read("pid").trim().parse().unwrap();
    let is_zombie =
        fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z "));
    is_zombie || kill(Pid::from_raw(pid), None).is_err()
}
