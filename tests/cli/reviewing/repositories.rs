//! Moved roots, submodules, rebases, hooks and partial clones.

use serde_json::json;

use crate::harness::examples::unnamed;
use crate::harness::git::{accept_and_commit, add_submodule, branched, commit, kinds};
use crate::harness::project::{Project, Ran, turn_game};

/// `puzzle` is deleted, and its snapshot must be found stale from inside `folder`.
fn assert_deletion_is_seen(project: &Project, folder: &str, flags: &str, puzzle: &str) {
    let run = |command: &str| project.run_in(folder, &format!("{command} {flags}"));
    commit(project);
    project.remove(puzzle);
    run("check").exits(1).says("1 stale");
    assert_eq!(
        run("check --base HEAD --format json").column("changes", "change"),
        json!(["removed"])
    );
    run("accept --prune").exits(0).says("1 deleted");
    assert!(!run("accept").stdout.contains("updated"));
    run("check").exits(0);
}

fn two_puzzles(project: Project, root: &str) -> Project {
    project
        .with(format!("{root}/a.toml"), unnamed([1]))
        .with(format!("{root}/b.toml"), unnamed([2]))
}

#[test]
fn a_deletion_is_seen_after_a_folder_was_moved_or_copied() {
    let project = branched(two_puzzles(Project::empty(), "puzzles/cur"));
    project.rename("puzzles/cur", "puzzles/2025");
    project.rename("snapshots/cur", "snapshots/2025");
    let project = two_puzzles(project, "puzzles/cur");
    project.run("accept puzzles/cur").exits(0);
    assert_deletion_is_seen(&project, "", "", "puzzles/2025/a.toml");
    assert!(
        project.read("snapshots/2025/b.toml.snap").contains("input_file: puzzles/2025/b.toml\n")
    );
}

#[test]
fn a_deletion_is_seen_after_the_root_was_renamed() {
    for (old_snapshots, new_snapshots) in [("locks", "locks"), ("locks/cur", "locks/2025")] {
        let project = two_puzzles(Project::empty(), "sets/cur");
        project.git("init --quiet");
        let old_flags = format!("--root sets/cur --snapshots {old_snapshots}");
        project.run(&format!("accept {old_flags}")).exits(0);
        project.rename("sets/cur", "sets/2025");
        project.rename(old_snapshots, new_snapshots);
        if old_snapshots != new_snapshots {
            project.write("sets/cur/a.toml", unnamed([3]));
            project.run(&format!("accept {old_flags}")).exits(0);
            // Until then the old header leads to the new `sets/cur/a.toml`.
            project.run("accept --root sets/2025 --snapshots locks/2025").says("2 updated");
        }
        assert_deletion_is_seen(
            &project,
            "",
            &format!("--root sets/2025 --snapshots {new_snapshots}"),
            "sets/2025/a.toml",
        );
    }
}

#[test]
fn a_deletion_is_seen_after_a_crate_was_renamed_or_copied() {
    for is_copy in [false, true] {
        let project =
            two_puzzles(Project::empty().with("Cargo.toml", "[workspace]"), "crates/a/puzzles");
        project.git("init --quiet");
        let accept = "accept --root crates/a/puzzles --snapshots crates/a/snapshots";
        project.run(accept).exits(0);
        project.rename("crates/a", "crates/b");
        if is_copy {
            project.write("crates/a/puzzles/a.toml", unnamed([1]));
            project.run(accept).exits(0);
            // Until then the old header leads to the file of the first crate.
            project.run_in("crates/b", "accept").says("2 updated");
        }
        assert_deletion_is_seen(&project, "crates/b", "", "crates/b/puzzles/a.toml");
    }
}

#[test]
fn puzzles_that_are_not_checked_out_are_not_removed() {
    let shared = Project::empty().with("a.toml", unnamed([1]));
    shared.git("init --quiet");
    commit(&shared);
    let project = branched(Project::sample());
    add_submodule(&project, &shared, "puzzles/shared");
    accept_and_commit(&project);
    project.git("submodule --quiet deinit --force puzzles/shared");
    project.git("sparse-checkout set --no-cone /* !/puzzles/more");
    assert!(!project.path("puzzles/more").exists());

    assert_eq!(kinds(&project, "--base HEAD"), json!([]));
    project.run("accept --prune").exits(0).says("not checked out").says("2 kept");
}

#[test]
fn snapshots_in_a_submodule_are_compared_only_from_inside_it() {
    let (inner, outer) = (branched(Project::sample()), branched(Project::sample()));
    add_submodule(&outer, &inner, "sub");
    outer
        .run("check --base main --root sub/puzzles --snapshots sub/snapshots")
        .exits(2)
        .says("run the check inside it");
}

#[test]
fn a_conflict_of_two_new_cases_is_mended_as_the_help_says() {
    let project = branched(Project::empty().with("puzzles/a.toml", unnamed([1])));
    for (branch, turns) in [("work", 2), ("main", 3)] {
        project.git(&format!("switch --quiet {branch}"));
        project.write("puzzles/a.toml", unnamed([1, turns]));
        accept_and_commit(&project);
    }
    let mut merge = project.git_command("merge work");
    assert!(!merge.output().unwrap().status.success());
    project.run("run").exits(1).says("keep both").says("in place of `=======`");
    let mended = project.read("puzzles/a.toml").replace("=======", "[[case]]");
    project.write(
        "puzzles/a.toml",
        Vec::from_iter(mended.lines().filter(|line| !line.starts_with(['<', '>']))).join("\n"),
    );
    accept_and_commit(&project);
    assert_eq!(project.run("run --format json").column("results", "answer"), json!([1, 3, 2]));
    assert_eq!(kinds(&project, "--base HEAD^2"), json!(["added"]));
}

#[test]
fn a_case_that_a_rebase_would_lose_shows_as_the_manual_says() {
    let named = |turns| {
        let second = format!("[[case]]\nx = {}\nname = 'n{turns}'\n", turns * (turns + 1) / 2);
        unnamed([1]) + "name = 'n1'\n" + &second
    };
    let project = branched(Project::empty().with("puzzles/a.toml", unnamed([1])));
    for (branch, turns) in [("main", 3), ("work", 2)] {
        project.git(&format!("switch --quiet {branch}"));
        project.write("puzzles/a.toml", named(turns));
        accept_and_commit(&project);
    }
    assert!(!project.git_command("rebase main").output().unwrap().status.success());
    project.write("puzzles/a.toml", named(2));
    project.run("accept").exits(0);
    assert_eq!(kinds(&project, "--base HEAD"), json!(["removed", "added"]));
}

#[test]
fn a_hook_does_not_read_a_submodule_with_the_outer_index() {
    let shared =
        Project::empty().with("a.toml", turn_game(1, 0)).with("far/b.toml", turn_game(3, 0));
    shared.git("init --quiet");
    commit(&shared);
    let project = Project::empty();
    project.git("init --quiet");
    add_submodule(&project, &shared, "puzzles");
    accept_and_commit(&project);
    project.git("-C puzzles sparse-checkout set near");

    for index in [project.path(".git/index"), ".git/index".into()] {
        let in_hook = project.command("check").env("GIT_INDEX_FILE", index).output().unwrap();
        Ran::from(in_hook).exits(0).says("1 not checked out");
    }
}

#[test]
fn a_partial_clone_is_told_the_fetch_that_helps() {
    let origin = branched(Project::sample());
    origin.git("config uploadpack.allowFilter true");
    origin.write("puzzles/more/turns.toml", turn_game(1, 0));
    accept_and_commit(&origin);
    for filter in ["tree:0", "blob:none"] {
        let clone = Project::empty();
        clone.git(&format!(
            "clone --quiet --filter {filter} --no-local '{}' .",
            origin.path("").display()
        ));
        let ran = clone.run("check --base origin/main");
        // An older git fetches by itself.
        if ran.code != 0 {
            let stderr = ran.exits(2).says("partial clone").stderr;
            clone.git(stderr.split('`').nth(1).unwrap().strip_prefix("git ").unwrap());
        }
        clone.run("check --base origin/main").exits(0).says("removed");
    }
}
