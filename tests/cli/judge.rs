//! `judge`, on shell scripts that misbehave.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use insta::assert_snapshot;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use crate::project::{PUZZLEBOX, Project, Ran, turn_game};

/// One case, whose answer is 2.
fn one_case() -> Project {
    Project::empty().with("puzzles/a.toml", turn_game(7, 14))
}

fn judge(project: &Project, flags: &str, script: &str) -> Ran {
    project.write("solution.sh", script);
    project.run(&format!("judge --type turn_game {flags} -- sh solution.sh"))
}

fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..1_000).any(|_| {
        sleep(Duration::from_millis(10));
        condition()
    })
}

/// Whether the process whose number a solution wrote down has ended. In a container nothing may
/// reap it, and it stays a zombie.
fn has_ended(project: &Project) -> bool {
    let pid = project.read("pid").trim().parse().unwrap();
    let is_zombie =
        fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z "));
    is_zombie || kill(Pid::from_raw(pid), None).is_err()
}

#[test]
fn solve_is_accepted_on_every_generated_case() {
    let project = Project::empty();
    for kind in ["turn_game", "baseball"] {
        project.write(
            format!("puzzles/{kind}.toml"),
            project.run(&format!("generate {kind} --count 30")).stdout,
        );
        let ran = project.run(&format!("judge --type {kind} -- '{PUZZLEBOX}' solve {kind}"));
        ran.exits(0).says("30 cases in 1 file: 30 passed");
    }
}

#[test]
fn each_behaviour_gets_its_verdict() {
    let behaviours = [
        ("printf ' 2\\r\\n\\n'", "accepted", "2"),
        ("head -c 3000000 /dev/zero >&2; echo 2", "accepted", "2"),
        ("echo 2; exec >&- 2>&-; sleep 0.1", "accepted", "2"),
        ("echo 2 2", "wrong_answer", "2 2"),
        ("true", "wrong_answer", ""),
        ("printf '\\377'", "wrong_answer", "\u{fffd}"),
        ("echo 2; exec yes ' '", "wrong_answer", "2"),
        ("echo 2; exit 3", "runtime_error", "2"),
        ("kill -KILL $$", "runtime_error", ""),
    ];
    for (script, verdict, output) in behaviours {
        let ran = judge(&one_case(), "--format json --time-limit 60", script);
        let result = &ran.exits(i32::from(verdict != "accepted")).json()["results"][0];
        assert_eq!(
            json!([result["verdict"], result["output"]]),
            json!([verdict, output]),
            "{script}"
        );
    }
}

#[test]
fn nothing_of_a_solution_is_left_behind() {
    let fork = "sleep 600 & echo $! > pid";
    for (flags, rest, verdict) in
        [("", "echo 2", "accepted"), ("--time-limit 1", "while :; do :; done", "time_limit")]
    {
        let project = one_case();
        let ran = judge(&project, &format!("--format json {flags}"), &format!("{fork}; {rest}"));
        assert_eq!(ran.column("results", "verdict"), json!([verdict]));
        assert!(eventually(|| has_ended(&project)));
    }
}

#[test]
fn a_signal_ends_the_solution_too() {
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let project = one_case().with("solution.sh", "sleep 600 & echo $! > new; mv new pid; wait");
        let judging = project
            .command("judge --type turn_game --time-limit 600 -- sh solution.sh")
            .spawn()
            .unwrap();
        assert!(eventually(|| project.path("pid").exists()));
        assert!(!has_ended(&project));
        kill(Pid::from_raw(judging.id() as i32), signal).unwrap();
        Ran::from(judging.wait_with_output().unwrap()).exits(130);
        assert!(eventually(|| has_ended(&project)));
    }
}

#[test]
fn failures_and_the_saved_case() {
    let project = Project::sample().with("puzzles/huge.toml", turn_game(1 << 40, 0));
    let script = "read x y; [ $y = 13 ] && exit; [ $x -lt 3 ] && echo \"$x $y\" | $1 solve turn_game && exit\n\
        seq 1 30 >&2; printf '\\033[31m9\\n::error::\\n'; exit 3";
    let ran = judge(
        &project,
        "--save-failure found/a.toml",
        &script.replace("$1", &format!("'{PUZZLEBOX}'")),
    );
    assert_snapshot!(ran.exits(1).stdout + "\n" + &project.read("found/a.toml"));
    project.run("run found").exits(0).says("1 passed");
}

#[test]
fn a_time_out_is_saved_only_if_nothing_else_failed() {
    let project = one_case().with("puzzles/b.toml", turn_game(0, 1));
    let script = "read x y; [ $x = 7 ] && sleep 600; echo 5";
    let ran = judge(&project, "--time-limit 1 --format json --save-failure a.toml", script);
    assert_eq!(ran.column("results", "verdict"), json!(["time_limit", "wrong_answer"]));
    assert!(ran.stderr.contains("case found: wrong answer"));
}

#[test]
fn an_existing_file_to_save_stops_the_job_before_it_starts() {
    let project = one_case();
    judge(&project, "--save-failure puzzles/a.toml", "touch ran").exits(2).says("exists");
    assert!(!project.path("ran").exists());
}

#[test]
fn cases_outside_the_judges_rules_are_skipped_with_the_reason() {
    let games = "type = 'baseball'\n[[case]]\nclues = []\n[[case]]\nclues = [[123, 2, 1]]\n\
        [[case]]\nlength = 4\nclues = [[1234, 0, 0]]\n";
    let ran = Project::empty()
        .with("puzzles/a.toml", games)
        .run("judge --type baseball --format json -- false");
    let reasons = json!([
        "the judge gives 1 to 100 clues",
        "the judge's clues never contradict each other",
        "the judge's game is 3 different digits from 1 to 9, with no other rule",
    ]);
    assert_eq!(ran.exits(2).says("no case is within").column("results", "reason"), reasons);
}

#[test]
fn a_wrong_expect_fails_with_no_verdict() {
    let project = Project::empty().with("puzzles/a.toml", turn_game(7, 14) + "expect = 3");
    let ran = judge(&project, "--format json", "echo 3").exits(1);
    assert_eq!(
        json!([ran.column("results", "status"), ran.column("results", "verdict")]),
        json!([["failed"], [null]])
    );
}

#[test]
fn fail_fast_skips_the_rest() {
    let project =
        one_case().with("puzzles/b.toml", turn_game(1, 0)).with("puzzles/c.toml", turn_game(7, 14));
    let ran = judge(&project, "--fail-fast --jobs 1 --format json", "echo 2").exits(1);
    assert_eq!(ran.column("results", "status"), json!(["passed", "failed", "skipped"]));
}

#[test]
fn a_command_that_cannot_start_is_one_message() {
    let ran = Project::sample().run("judge --type turn_game -- ./missing").exits(2);
    assert_eq!((&*ran.stdout, ran.stderr.matches("cannot start ./missing").count()), ("", 1));
    for limit in ["0", "-1", "nan", "1e99"] {
        one_case().run(&format!("judge --type turn_game --time-limit={limit} -- true")).exits(2);
    }
}
