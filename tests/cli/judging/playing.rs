//! `grade` and `judge` on solutions that play the game, and `solve` as one.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::harness::manual::blocks;
use crate::harness::project::{PUZZLEBOX, Project, Ran};
use crate::harness::solutions::{eventually, has_ended};
use crate::harness::tools::{PYTHON, has};

/// A function that always submits the smallest secret that fits, as most public solutions do.
const SMALLEST_IN_C: &str = include_str!("../../../benches/commands/smallest_first.c");

/// Rules with 12 secrets. To try them in turn takes 11 calls, and returning the last one.
const TWELVE_SECRETS: &str = "type = 'baseball_strategy'\nlength = 2\ndigits = '1234'\nwithin = 12";

/// Scores each digit of the guess by itself, which for different digits is the usual way.
fn score(secret: &str, guess: &str) -> [usize; 2] {
    let strikes = secret.chars().zip(guess.chars()).filter(|(a, b)| a == b).count();
    [strikes, guess.chars().filter(|&digit| secret.contains(digit)).count() - strikes]
}

fn assert_is_true_of_its_secret(lost: &Value) {
    let secret = lost["secret"].as_str().unwrap();
    for played in lost["game"].as_array().unwrap() {
        let [strikes, balls] = score(secret, played[0].as_str().unwrap());
        assert_eq!(played, &json!([played[0], strikes, balls]), "against {secret}");
    }
}

fn grade(project: &Project, flags: &str) -> Vec<Value> {
    let mut grade = project.command(&format!("grade baseball_strategy week --format json {flags}"));
    let report = Ran::from(grade.env("PYTHON", &*PYTHON).output().unwrap()).json();
    report["solutions"].as_array().unwrap().clone()
}

fn judge(project: &Project, flags: &str, script: &str) -> Value {
    project.write("player.sh", script);
    let command = format!("judge --type baseball_strategy --format json {flags} -- sh player.sh");
    project.run(&command).json()["results"][0].clone()
}

fn twelve_secrets() -> Project {
    Project::empty().with("puzzles/game.toml", TWELVE_SECRETS)
}

/// Plays the smallest secret that fits against each of Programmers' secrets, and returns those that
/// six calls do not tell apart from all others.
fn beyond_six_calls() -> Vec<String> {
    let is_secret = |code: &String| {
        !code.contains('0') && code.chars().all(|digit| code.matches(digit).count() == 1)
    };
    let secrets: Vec<String> = (1000..10_000).map(|n| n.to_string()).filter(is_secret).collect();
    let mut groups = vec![secrets];
    for _ in 0..6 {
        let mut smaller = Vec::new();
        for mut group in groups {
            let guess = group[0].clone();
            group.sort_by_key(|secret| score(secret, &guess));
            let alike = group.chunk_by(|a, b| score(a, &guess) == score(b, &guess));
            smaller.extend(alike.map(<[String]>::to_vec));
        }
        groups = smaller;
    }
    groups.into_iter().filter(|group| group.len() > 1).flatten().collect()
}

#[test]
fn the_usual_solution_loses_only_with_six_calls() {
    if !has("cc") {
        return;
    }
    let project = Project::empty().with("week/kim.c", SMALLEST_IN_C);
    let lost = &grade(&project, "")[0]["counterexample"];
    assert_is_true_of_its_secret(lost);
    assert!(beyond_six_calls().iter().any(|secret| lost["secret"] == *secret), "{lost}");

    let told = project.run("grade baseball_strategy week --save-failures saved").exits(1);
    let reviewed = project.run("run saved --explain").exits(0).stdout;
    assert_snapshot!([told.timeless(), project.read("saved/kim.toml"), reviewed].join("\n"));
    for format in ["markdown", "html", "junit", "github"] {
        let told = project.run(&format!("grade baseball_strategy week --format {format}"));
        told.says("1234 0S 2B  840 left").says("cost the game");
    }
}

#[test]
fn all_games_prove_a_player_and_find_the_one_that_it_loses() {
    let project = twelve_secrets();
    let in_turn = "for guess in 12 13 14 21 23 24 31 32 34 41 42 43; do
        echo $guess; read strikes balls; [ $strikes = 2 ] && exit 0; done; exit 0";
    let result = judge(&project, "--games all", in_turn);
    let told = ["verdict", "games", "longest", "proved"].map(|key| &result[key]);
    assert_eq!(json!(told), json!(["accepted", 12, 12, true]));
    assert_eq!(judge(&project, "--games 3", in_turn)["proved"], false);

    for forgotten in ["12", "24", "43"] {
        let result = judge(&project, "--games all", &in_turn.replace(&format!(" {forgotten}"), ""));
        assert_eq!([&result["verdict"], &result["secret"]], ["wrong_answer", forgotten]);
        assert_is_true_of_its_secret(&result);
    }
}

#[test]
fn replies_fit_one_secret_when_a_solution_uses_chance() {
    let project = twelve_secrets();
    // Each game begins with another guess, and the fifth only repeats one.
    let script = "echo >> games; game=$(wc -l < games)
        set -- 12 34 21 43 13; shift $((game - 1)); guesses=\"$1 12 13 14 21 23 24 31 32 34 41 42 43\"
        [ $game = 5 ] && guesses='13 13 13 13 13 13 13 13 13 13 13 13 13'
        for guess in $guesses; do echo $guess; read strikes balls; [ $strikes = 2 ] && exit 0; done";
    project.write("puzzles/game.toml", TWELVE_SECRETS.replace("within = 12", ""));
    let result = judge(&project, "", script);
    assert_eq!(json!([result["verdict"], result["games"]]), json!(["wrong_answer", 5]));
    assert_is_true_of_its_secret(&result);
}

#[test]
fn our_own_player_wins_within_knuths_five_guesses_and_not_in_four() {
    let rules = "type = 'baseball_strategy'\nlength = 4\ndigits = '123456'\nrepeats = true\n";
    let set = "--set length=4 --set digits=123456 --set repeats=true --set method=minimax";
    let player = format!("exec {PUZZLEBOX} solve baseball_strategy {set}");
    for (within, verdict) in [(5, "accepted"), (4, "wrong_answer")] {
        let project = Project::empty().with("puzzles/a.toml", format!("{rules}within = {within}"));
        assert_eq!(judge(&project, "--games 5 --time-limit 60", &player)["verdict"], verdict);
    }
}

#[test]
fn functions_play_as_people_leave_them() {
    const CODES: &str = "12, 13, 14, 21, 23, 24, 31, 32, 34, 41, 42";
    let sources = [
        (
            "python3",
            "a.py",
            "tried = []\ndef solution(n, submit): return 0\ndef submit(x): return '2S 0B'\n\
            def solution(n, submit):\n for x in [CODES][len(tried):n]:\n  tried.append(x); print(x, end='')\n  if submit(x) == '2S 0B': return x\n return 43\n\
            print(solution(5, submit))",
        ),
        (
            "node",
            "a.js",
            "function solution(n, submit) { console.log('x'.repeat(200000))\n\
            return [CODES].slice(0, n).find(x => submit(x) === '2S 0B') ?? 43 }",
        ),
        (
            "cc",
            "a.c",
            "#include <stdlib.h>\nextern char* submit(int);\nint solution(int n) { int codes[] = {CODES};\n\
            for (int i = 0; i < n; i++) { char* reply = submit(codes[i]); char strikes = *reply; free(reply);\n\
            if (strikes == '2') return codes[i]; } return 43; }",
        ),
        (
            "c++",
            "a.cpp",
            "#include <bits/stdc++.h>\nusing namespace std;\nstring submit(int x) { return \"2S 0B\"; }\n\
            int solution(int n) { for (int x : {CODES}) { cout << x; if (submit(x) == \"2S 0B\") return x; } return 43; }\n\
            int main() { int n; cin >> n; cout << solution(n); }",
        ),
        (
            "java",
            "a.java",
            "import java.util.function.Function;\nclass Solution {\n\
            public int solution(int n, Function<Integer, String> submit) { for (int x : new int[] {CODES}) {\n\
            System.out.print(x); if (submit.apply(x).equals(\"2S 0B\")) return x; } return 43; } }",
        ),
    ];
    for (tool, file, source) in sources {
        if !has(tool) {
            continue;
        }
        let project = twelve_secrets().with(format!("week/{file}"), source.replace("CODES", CODES));
        let solution = &grade(&project, "--cases puzzles --time-limit 60")[0];
        let told = ["form", "verdict", "games", "longest"].map(|key| &solution[key]);
        assert_eq!(json!(told), json!(["function", "accepted", 12, 12]), "{solution}");

        let other_kind = project.run("grade baseball week --format json").json();
        let solution = &other_kind["solutions"][0];
        assert_eq!(solution["verdict"], "not_run");
        assert!(solution["message"].as_str().unwrap().contains("`baseball_strategy`"));
    }
}

#[test]
fn a_function_loses_by_the_rules() {
    if !has("python3") {
        return;
    }
    let mistakes = [
        ("return 12", "returned 12 while 12 secrets still fitted"),
        ("submit(12); return 12", "returned 12, which does not fit"),
        ("return '12'", "which is not an integer"),
        ("submit('12')", "`submit` takes an integer"),
        ("submit(15)", "`15` is no legal guess"),
        ("[submit(12) for _ in range(n + 1)]", "after its 11 calls"),
    ];
    let with_own_test = "fn solution(n: i32, submit: fn(i32) -> String) -> i32 { n }\n\
        fn main() { println!(\"{}\", solution(1, |_| String::new())); }";
    let project = twelve_secrets()
        .with("week/y.rs", "fn solution(n: i32) -> i32 { submit(n) }")
        .with("week/z.rs", with_own_test);
    for (number, (body, _)) in mistakes.iter().enumerate() {
        project.write(format!("week/{number}.py"), format!("def solution(n, submit): {body}"));
    }
    let solutions = grade(&project, "--cases puzzles --time-limit 60");
    for (solution, (_, why)) in solutions.iter().zip(mistakes) {
        assert_eq!(solution["verdict"], "wrong_answer");
        assert!(solution["counterexample"]["why"].as_str().unwrap().contains(why), "{solution}");
        assert_is_true_of_its_secret(&solution["counterexample"]);
    }
    assert_eq!(solutions[mistakes.len()]["verdict"], "not_run");
    assert_eq!(solutions[mistakes.len() + 1]["verdict"], "not_run");
}

#[test]
fn trouble_gets_its_name_and_leaves_nothing_behind() {
    let troubles = [
        ("guess=12; read reply; echo $guess", "time_limit", "flush"),
        ("echo 12; while :; do :; done", "time_limit", "did not come in time"),
        ("echo 12; read reply; exit 3", "runtime_error", "in the middle of the game"),
        ("echo 12; read reply", "wrong_answer", "before it had found"),
        ("exec <&-; yes 12", "wrong_answer", "guess 12 was its last"),
        ("yes ''", "wrong_answer", "on and on"),
        ("echo 'Your guess: 12'; read reply", "wrong_answer", "no legal guess"),
    ];
    for (script, verdict, why) in troubles {
        let project = twelve_secrets();
        let limit = if verdict == "time_limit" { 1 } else { 60 };
        let script = format!("sleep 600 & echo $! > pid; {script}");
        let result = judge(&project, &format!("--time-limit {limit} --jobs 1"), &script);
        assert_eq!(result["verdict"], verdict, "{script}");
        assert!(result["why"].as_str().unwrap().contains(why), "{result}");
        assert!(eventually(|| has_ended(&project)));
    }
}

#[test]
fn a_case_with_clues_is_no_game_and_nothing_is_exported() {
    let project = twelve_secrets();
    project.write("puzzles/later.toml", format!("{TWELVE_SECRETS}\nclues = [[12, 1, 0]]"));
    let ran = project.run("judge --type baseball_strategy --format json -- true");
    assert_eq!(ran.column("results", "status"), json!(["failed", "skipped"]));
    project.run("export --type baseball_strategy --to out").exits(2).says("play");
    project.run("import baseball_strategy out").exits(2).says("play");
}

#[test]
fn solve_takes_a_reply_in_any_form_another_guess_and_undo() {
    let solve = |typed: &str| Project::empty().pipe(typed, "solve baseball_strategy");
    let after = |typed: &str| solve(typed).exits(1).stdout.lines().last().unwrap().to_owned();
    for typed in ["1S 1B\n", "1s1b\r\n", "123 1 1\n", "0 0\nundo\n1 1\n"] {
        assert_eq!(after(typed), after("1 1\n"), "{typed}");
    }
    // Only 324 and 328 fit the judge's sample, and this last clue rules out 328.
    let won = solve("123 1 1\n356 1 0\n327 2 0\n489 0 1\n158 0 0\n3 0\n").exits(0);
    assert_eq!(won.stdout.lines().last(), Some("324"));
    solve("123 0 0\n124 2 0\n").exits(1).says("conflicts with guess 1 (123 0S 0B)");
}

#[test]
fn the_manual_shows_the_game_that_its_solution_loses() {
    if !has("python3") {
        return;
    }
    let project = Project::empty().with("mine.py", &blocks("docs/playing.md", "python")[0]);
    let shown = &blocks("docs/playing.md", "console")[0];
    let (command, output) = shown.strip_prefix("$ puzzlebox ").unwrap().split_once('\n').unwrap();
    let ran = Ran::from(project.command(command).env("PYTHON", &*PYTHON).output().unwrap());
    ran.says(output.split_once("\n\n").unwrap().1);
}

#[test]
fn the_default_games_need_no_expect() {
    if has("cc") {
        let project = Project::empty()
            .with(".puzzlebox.toml", "require_expect = true")
            .with("week/a.c", SMALLEST_IN_C);
        assert_eq!(grade(&project, "--games 1 --time-limit 60")[0]["games"], 5);
    }
}

#[test]
fn a_lost_game_that_is_saved_is_told_once() {
    let project = twelve_secrets().with("player.sh", "echo 12; read reply");
    let judge = "judge --type baseball_strategy --save-failure lost.toml -- sh player.sh";
    let ran = project.run(judge).exits(1).says("saved: lost.toml");
    assert_eq!(ran.stdout.matches("secret |").count(), 1, "{}", ran.stdout);
}

#[test]
fn a_game_is_rated_only_if_it_ran_out_of_guesses_and_only_as_far_as_helps() {
    if !has("python3") {
        return;
    }
    // A rating has a time limit, so the game is one that any machine rates at once.
    let project = twelve_secrets()
        .with("week/a.py", "def solution(n, submit):\n print('start')\n while True: submit(12)")
        .with("week/b.py", "def solution(n, submit):\n submit(12)\n return -1");
    let solutions = grade(&project, "--explain --cases puzzles --time-limit 60");
    let [repeats, gives_up] = [0, 1].map(|index| &solutions[index]["counterexample"]);
    assert_eq!(repeats["game"].as_array().unwrap().len(), 11);
    let working = repeats["working"].as_array().unwrap();
    assert_eq!(working.iter().filter(|line| line.as_str().unwrap().contains("  12  ")).count(), 2);
    assert_eq!(repeats["printed"], "start");
    assert_eq!(gives_up["working"], json!([]));
    assert_eq!(gives_up["why"], "it returned -1, which is no secret of this game");
}

#[test]
fn a_problems_number_brings_its_rules() {
    let rules = "--set length=4 --set digits=0123456789 --set within=7 --set width=1";
    let project = Project::empty()
        .with("player", format!("#!/bin/sh\nexec '{PUZZLEBOX}' solve baseball_strategy {rules}"))
        .with("counter", format!("#!/bin/sh\nexec '{PUZZLEBOX}' solve baseball"));
    project.shell("chmod +x player counter").exits(0);
    project.run("grade 753c player --games 2 --time-limit 60").exits(0).says("2 of 5,040");
    project.run("grade 451808 player --games 2 --time-limit 60").exits(1).says("0123");
    for (number, kind, code) in
        [("2503", "baseball", 0), ("42841", "baseball", 0), ("12934", "turn_game", 1)]
    {
        let ran = project.run(&format!("grade {number} counter --format json")).exits(code);
        assert_eq!(ran.json()["type"], kind);
    }
}

#[test]
fn solve_takes_quit_and_help_and_names_a_mistyped_guess() {
    let solve = |input| {
        Project::empty()
            .pipe(input, "solve baseball_strategy --set length=4 digits=RGBYOP repeats=true")
            .exits(1)
    };
    let quit = solve("help\n1 1\nQuit\n4 0\n").says("`undo` takes a move back");
    assert!(quit.stdout.lines().count() == 2 && !quit.stderr.contains("error"), "{quit:?}");
    solve("RRG 1 1\n").says("the guess RRG has 3 letters");
    solve("RRGX: 1 black\n").says("the guess RRGX has X in it");
    solve("RR6G 1 1\n").says("found `RR6G`");
    solve("3b\n").says("3 black pegs or 3 balls");
    solve("0s 1b\n1b\n").says("the input ended");
}
