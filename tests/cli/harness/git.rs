//! A project as a git repository.

use serde_json::Value;

use super::project::Project;

pub fn commit(project: &Project) {
    project.git("add --all");
    project.git("commit --quiet --allow-empty --message change");
}

pub fn accept_and_commit(project: &Project) {
    project.run("accept --prune").exits(0);
    commit(project);
}

/// The project on `main`, with the branch `work` checked out.
pub fn branched(project: Project) -> Project {
    project.git("init --quiet --initial-branch main");
    accept_and_commit(&project);
    project.git("switch --quiet --create work");
    project
}

pub fn changes(project: &Project, flags: &str) -> Value {
    project.run(&format!("check --format json {flags}")).json()["changes"].clone()
}

pub fn kinds(project: &Project, flags: &str) -> Value {
    project.run(&format!("check --format json {flags}")).column("changes", "change")
}

pub fn add_submodule(project: &Project, origin: &Project, path: &str) {
    project.git(&format!(
        "-c protocol.file.allow=always submodule --quiet add '{}' {path}",
        origin.path("").display()
    ));
}
