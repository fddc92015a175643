//! Projects that several tests start from.

use std::fs;

use super::git::{accept_and_commit, branched, commit};
use super::project::{Project, TURN_GAMES, turn_game};

pub const TURNS: &str = "puzzles/more/turns.toml";

/// A file of cases without names, in each of which the first player won all of so many turns.
pub fn unnamed(turns: impl IntoIterator<Item = u64>) -> String {
    let case = |turns| format!("[[case]]\nx = {}\n", turns * (turns + 1) / 2);
    "type = 'turn_game'\ny = 0\n".to_owned() + &turns.into_iter().map(case).collect::<String>()
}

pub fn accepted() -> Project {
    let project = Project::sample();
    project.run("accept").exits(0);
    project
}

/// An edit, a rename and an addition since the last `accept`.
pub fn changed() -> Project {
    let project = accepted();
    project.write(
        "puzzles/more/turns.toml",
        TURN_GAMES.replace("y = 13", "y = 8") + "\n[[case]]\nx = 0\ny = 0\n",
    );
    fs::rename(project.path("puzzles/baseball.toml"), project.path("puzzles/renamed.toml"))
        .unwrap();
    project
}

/// The answer of "both score" goes from 2 to 0.
pub fn change_an_answer(project: &Project) {
    project
        .write(TURNS, TURN_GAMES.replace("x = 7\ny = 14\nexpect = 2", "x = 0\ny = 21\nexpect = 0"));
    accept_and_commit(project);
}

/// An accepted pull request with a change of every kind.
pub fn pull_request() -> Project {
    let project = Project::sample()
        .with("puzzles/퍼즐/입력.toml", turn_game(3, 3))
        .with("puzzles/solver.toml", turn_game(10, 0))
        .with("puzzles/gone.toml", TURN_GAMES.replace("13", "8"));
    let project = branched(project);
    let snapshot = "snapshots/solver.toml.snap";
    project.write(snapshot, project.read(snapshot).replace("answer = 4", "answer = 5"));
    commit(&project);
    project.git("branch --force main");

    project.write("puzzles/퍼즐/입력.toml", turn_game(2, 4));
    project.write("puzzles/new.toml", turn_game(0, 1));
    project.rename("puzzles/baseball.toml", "puzzles/야구.toml");
    project.remove("puzzles/gone.toml");
    project.write(TURNS, TURN_GAMES.replace("x = 7\ny = 14\nexpect = 2", "x = 0\ny = 21"));
    accept_and_commit(&project);
    project
}
