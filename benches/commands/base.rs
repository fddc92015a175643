//! `check --base` beside `check`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::{Job, compare};
use crate::workload;

pub fn group(folder: &Path) {
    let checks = ["check", "check --base HEAD"].map(Job::puzzlebox);
    workload::one_case_files(&folder.join("puzzles"), 30_000);
    commit(folder);
    for number in 0..10 {
        let text = format!("type = 'turn_game'\nx = {number}\ny = 0\n");
        fs::write(folder.join(format!("puzzles/0000/{number:07}.toml")), text).unwrap();
    }
    Job::puzzlebox("accept -q").output(folder);
    compare("30,000 files, ten changed", folder, &checks);

    commit(folder);
    fs::rename(folder.join("puzzles"), folder.join("moved")).unwrap();
    fs::create_dir(folder.join("puzzles")).unwrap();
    fs::rename(folder.join("moved"), folder.join("puzzles/moved")).unwrap();
    Job::puzzlebox("accept -q --prune").output(folder);
    compare("30,000 files, all moved", folder, &checks);

    lock_other_proofs(&folder.join("snapshots"));
    commit_as_it_is(folder);
    Job::puzzlebox("accept -q").output(folder);
    compare("30,000 files, every proof changed", folder, &checks);

    let tenth = &folder.join("tenth");
    workload::one_case_files(&tenth.join("puzzles/old"), 3_000);
    commit(tenth);
    fs::rename(tenth.join("puzzles/old"), tenth.join("puzzles/new")).unwrap();
    Job::puzzlebox("accept -q --prune").output(tenth);
    compare("3,000 files, all moved", tenth, &checks);

    for cases in [10_000, 100_000] {
        let folder = &folder.join(cases.to_string());
        fs::create_dir_all(folder.join("puzzles")).unwrap();
        fs::write(folder.join("puzzles/a.toml"), workload::many_cases(cases, |_| "1".into()))
            .unwrap();
        commit(folder);
        fs::remove_file(folder.join("puzzles/a.toml")).unwrap();
        fs::write(folder.join("puzzles/b.toml"), workload::many_cases(cases - 1, |_| "1".into()))
            .unwrap();
        Job::puzzlebox("accept -q --prune").output(folder);
        compare(
            &format!("{cases} cases with the same inputs, renamed and one removed"),
            folder,
            &checks,
        );
    }
}

/// `accept -i --update-expect`, with a `y` for each of ten times as many cases.
pub fn questions(folder: &Path) {
    let mut jobs = Vec::new();
    for cases in [2_000, 20_000] {
        let wrong = "[[case]]\nx = 1\nexpect = 0\n".repeat(cases);
        fs::write(
            folder.join(format!("{cases}.toml")),
            format!("type = 'turn_game'\ny = 0\n{wrong}"),
        )
        .unwrap();
        let script = format!(
            "mkdir -p puzzles; rm -rf snapshots; cp {cases}.toml puzzles/a.toml; yes | \"$1\" accept -i --update-expect"
        );
        fs::write(folder.join(format!("{cases}.sh")), script).unwrap();
        jobs.push(Job::new("sh", &format!("{cases}.sh puzzlebox"), format!("{cases} cases")));
    }
    compare("accept -i --update-expect", folder, &jobs);
}

/// Edits the snapshots as if an earlier program had named the keys of its proofs otherwise.
fn lock_other_proofs(folder: &Path) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            lock_other_proofs(&path);
        } else {
            let text = fs::read_to_string(&path).unwrap();
            fs::write(path, text.replacen("detail.", "detail.old_", 1)).unwrap();
        }
    }
}

fn commit(folder: &Path) {
    Job::puzzlebox("accept -q").output(folder);
    commit_as_it_is(folder);
}

fn commit_as_it_is(folder: &Path) {
    for arguments in ["init --quiet", "add --all", "commit --quiet --message base"] {
        let mut git = Command::new("git");
        git.args("-c user.name=bench -c user.email=bench@example.com -c gc.auto=0".split(' '));
        assert!(git.args(arguments.split(' ')).current_dir(folder).status().unwrap().success());
    }
}
