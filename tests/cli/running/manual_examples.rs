//! Keeps the examples in the README and the manual true.

use std::fs;

use crate::harness::manual::blocks;
use crate::harness::project::{Project, REPOSITORY};

#[test]
fn the_readme_shows_a_real_file_and_its_real_output() {
    let (file, shown) = (&blocks("README.md", "toml")[0], &blocks("README.md", "console")[0]);
    let (command, output) = shown.strip_prefix("$ puzzlebox ").unwrap().split_once('\n').unwrap();
    let path = "puzzles/baseball/sample.toml";
    assert_eq!(*file, fs::read_to_string(format!("{REPOSITORY}/{path}")).unwrap());
    assert_eq!(Project::empty().with(path, file).run(command).exits(0).stdout, output);
}

#[test]
fn every_puzzle_file_in_the_manual_runs() {
    for page in ["puzzle-files", "baseball", "riddles", "strategy"] {
        let files = blocks(&format!("docs/{page}.md"), "toml");
        assert!(!files.is_empty());
        for file in files {
            Project::empty().with("a.toml", file).run("run a.toml").exits(0);
        }
    }
}

#[test]
fn a_page_shows_the_real_output_of_its_first_file() {
    for page in ["docs/baseball.md", "docs/riddles.md", "docs/strategy.md"] {
        let shown = &blocks(page, "console")[0];
        let (command, output) =
            shown.strip_prefix("$ puzzlebox ").unwrap().split_once('\n').unwrap();
        let path = command.rsplit(' ').next().unwrap();
        Project::empty().with(path, &blocks(page, "toml")[0]).run(command).says(output);
    }
}

#[test]
#[cfg(unix)]
fn the_quick_start_ends_in_a_green_check() {
    let script = format!(
        "set -e; puzzlebox() {{ \"$PUZZLEBOX\" \"$@\"; }}\n{}",
        blocks("README.md", "sh")[1]
    );
    Project::empty().shell(&script).exits(0).says("1 snapshot: 1 matched");
}

#[test]
#[cfg(unix)]
fn the_jq_recipes_find_duplicates_and_cases_without_expect() {
    if !crate::harness::tools::has("jq") {
        return;
    }
    let recipes =
        blocks("docs/commands.md", "sh").into_iter().find(|block| block.contains("jq")).unwrap();
    let project = Project::sample()
        .with("puzzles/again.toml", "type = 'turn_game'\ny = 14\nx = 0x7\nexpect = 2");
    let found =
        project.shell(&format!("puzzlebox() {{ \"$PUZZLEBOX\" \"$@\"; }}\n{recipes}")).stdout;
    assert_eq!(
        found,
        "puzzles/again.toml:1 puzzles/more/turns.toml:3\npuzzles/more/turns.toml:9\n"
    );
}
