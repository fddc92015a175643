//! `judge`, on shell scripts that misbehave.

use insta::assert_snapshot;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use crate::harness::project::{PUZZLEBOX, Project, Ran, turn_game};
use crate::harness::solutions::{eventually, has_ended};

/// One case, whose answer is 2.
fn one_case() -> Project {
    Project::empty().with("puzzles/a.toml", turn_game(7, 14))
}

fn judge(project: &Project, flags: &str, script: &str) -> Ran {
    project.write("solution.sh", script);
    project.run(&format!("judge --type turn_game {flags} -- sh solution.sh"))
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
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGQUIT] {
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
    assert_snapshot!(ran.exits(1).timeless() + "\n" + &project.read("found/a.toml"));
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

/// Cases with different answers, of which the first is 1.
fn many_cases(count: u64) -> Project {
    let cases: String = (0..count).map(|n| format!("[[case]]\nx = {}\n", 1 + 3 * n)).collect();
    Project::empty().with("puzzles/a.toml", format!("type = 'turn_game'\ny = 0\n{cases}"))
}

fn same_case(count: usize) -> Project {
    Project::empty().with("puzzles/a.toml", turn_game(7, 14) + &"[[case]]\n".repeat(count))
}

#[test]
fn json_says_how_a_run_ended() {
    let run = |script| judge(&one_case(), "--format json --save-failure a.toml", script).json();
    let passed = run("echo noise >&2; sleep 0.05; echo 2");
    assert!(passed["results"][0]["milliseconds"].as_u64().unwrap() >= 50);
    assert!(passed["results"][0]["stderr"].is_null() && passed["counterexample"].is_null());

    let fields = |report: &Value| {
        json!(["stderr", "exit_code", "signal"].map(|key| &report["results"][0][key]))
    };
    assert_eq!(fields(&run("kill -KILL $$")), json!(["", null, 9]));
    let failed = run("echo 1; echo oops >&2; exit 3");
    assert_eq!(fields(&failed), json!(["oops", 3, null]));
    let smallest = json!({ "verdict": "runtime_error", "input": "0 0\n", "expected": "0", "output": "1", "stderr": "oops" });
    assert_eq!(failed["counterexample"], smallest);
}

#[test]
fn a_time_out_counts_only_once_it_was_confirmed_alone() {
    // Each of the first four runs hangs, as if the machine were too busy.
    let busy = "for n in 1 2 3 4; do mkdir $n 2>/dev/null && sleep 600; done; echo 2";
    judge(&same_case(4), "--jobs 4 --time-limit 2", busy).exits(0).says("4 passed");

    let project = same_case(4);
    judge(&project, "--jobs 4 --time-limit 1", "echo >> runs; sleep 600").exits(1).says("4 failed");
    assert_eq!(project.read("runs").len(), 4 + 1);
}

#[test]
fn a_run_that_ends_after_the_limit_is_a_time_out() {
    let ran = judge(&one_case(), "--time-limit 0.002 --format json", "sleep 0.003; echo 2");
    assert_eq!(ran.column("results", "verdict"), json!(["time_limit"]));
}

#[test]
#[cfg(target_os = "linux")]
fn orphans_that_fall_to_us_do_no_harm() {
    let as_process_1 = "import ctypes, os, sys; ctypes.CDLL(None).prctl(36, 1); os.execv(sys.argv[1], sys.argv[1:])";
    let command = "judge --type turn_game -- sh -c 'sleep 1 & echo 2'";
    same_case(4)
        .shell(&format!("python3 -c '{as_process_1}' \"$PUZZLEBOX\" {command}"))
        .exits(0)
        .says("4 passed");
}

#[test]
fn a_shortage_is_waited_out_or_named() {
    let project = same_case(64).with("solution.sh", "sleep 0.02; echo 2");
    let with_files = |files| {
        project.shell(&format!(
            "ulimit -n {files}; \"$PUZZLEBOX\" judge --type turn_game --jobs 64 -- sh solution.sh"
        ))
    };
    with_files(32).exits(0).says("64 passed");
    assert!(!with_files(7).exits(2).says("Too many open files").stderr.contains("cannot start"));
}

#[test]
fn what_was_judged_is_kept_when_the_solution_goes_missing() {
    let project = same_case(3).with("solution", "#!/bin/sh\nrm solution; echo 2");
    let ran = project
        .shell("chmod +x solution; \"$PUZZLEBOX\" judge --type turn_game -j 1 -- ./solution");
    ran.exits(2).says("1 passed, 2 skipped").says("cannot start ./solution");
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let project = one_case().with("solution.sh", "kill -HUP $PPID; sleep 0.2; echo 2");
    project.shell("nohup \"$PUZZLEBOX\" judge --type turn_game -- sh solution.sh").exits(0);
}

#[test]
fn a_solution_gets_a_large_stack_where_the_hard_limit_allows() {
    let project = one_case().with("solution.sh", "ulimit -s");
    let stack = |limits: &str| {
        let judge = "\"$PUZZLEBOX\" judge --type turn_game --format json -- sh solution.sh";
        project.shell(&format!("{limits}; {judge}")).column("results", "output")
    };
    assert_eq!(stack("ulimit -S -s 4096; ulimit -H -s 6144"), json!(["6144"]));
    if project.shell("ulimit -H -s").stdout == "unlimited\n" {
        assert_eq!(stack("ulimit -S -s 4096"), json!(["524288"]));
    }
}

#[test]
fn a_mistake_in_set_up_is_told_once() {
    let mistakes = [
        ("true", "printed nothing"),
        ("echo 1", "leftover print"),
        ("echo 2; read x y; echo $x", "leftover print"),
        ("echo 'No such module' >&2; exit 1", "the same error"),
    ];
    for (script, cause) in mistakes {
        let ran =
            judge(&many_cases(100), "", script).exits(1).says(cause).says("more cases failed");
        assert!(ran.stdout.lines().count() < 20, "{}", ran.stdout);
    }
    let ran = judge(&many_cases(100), "", "read x y; echo 1$x").says("97 more cases went wrong");
    assert!(!ran.stdout.contains("help"));
    one_case()
        .with("a.py", "")
        .run("judge --type turn_game -- a.py")
        .exits(2)
        .says("grade turn_game a.py");
}

#[test]
fn standard_error_keeps_its_start_and_its_end() {
    let ran = judge(&one_case(), "", "seq 100001 110000 >&2; exit 1").exits(1);
    assert!(
        !ran.says("| 100006\n")
            .says("lines left out\n")
            .says("| 110000\n")
            .stdout
            .contains("105000")
    );
}
