//! `grade`, with the real compilers and interpreters.

use std::fs;

use insta::assert_snapshot;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use crate::harness::project::{PUZZLEBOX, Project, Ran, TURN_GAMES};
use crate::harness::solutions::eventually;
use crate::harness::tools::{PYTHON, has};

/// Grades one source on one case, whose answer is 2.
fn verdict(file: &str, source: &str) -> String {
    let project = Project::sample().with(format!("week/{file}"), source).with("tmp/.keep", "");
    let mut grade =
        project.command("grade baseball week --cases puzzles --time-limit 60 --format json");
    let ran = Ran::from(grade.env("TMPDIR", project.path("tmp")).output().unwrap());
    for folder in ["week", "tmp"] {
        assert_eq!(
            fs::read_dir(project.path(folder)).unwrap().count(),
            1,
            "something is left in {folder}"
        );
    }
    let solution = &ran.json()["solutions"][0];
    eprintln!("{solution}");
    solution["verdict"].as_str().unwrap().to_owned()
}

/// `deep` prints 2 after a recursion that overflows a stack of 8 MiB.
fn assert_language(tool: &str, extension: &str, deep: &str) {
    if has(tool) {
        let has_room = Project::empty().shell("ulimit -H -s").stdout == "unlimited\n";
        let deep = if has_room { deep.to_owned() } else { deep.replace("1000000", "100") };
        assert_eq!(verdict(&format!("-풀이 1.{extension}"), &deep), "accepted");
        assert_eq!(verdict(&format!("a.{extension}"), "this is ( no program"), "compile_error");
    }
}

#[test]
fn python() {
    let deep = "import sys\nsys.setrecursionlimit(10**7)\nopen('litter', 'w')\nf = lambda n: n and f(n - 1)\nprint(f(1000000) + 2)";
    assert_language("python3", "py", deep);
}

#[test]
fn javascript() {
    assert_language("node", "js", "const f = n => n ? f(n - 1) + 0 : 2; console.log(f(1000000));");
}

const DEEP_C: &str = "#include <stdio.h>\n#ifdef ONLINE_JUDGE\n\
    int f(int n) { volatile int pad[16] = {0}; return n ? f(n - 1) + pad[1] : 2; }\n\
    int main(void) { printf(\"%d\\n\", f(1000000)); }\n#endif\n";

#[test]
fn c() {
    assert_language("cc", "c", DEEP_C);
}

#[test]
fn cpp() {
    assert_language("c++", "cpp", DEEP_C);
    assert_language("c++", "CC", DEEP_C);
}

#[test]
fn java() {
    let deep = "\u{feff}package week1; // 풀이\npublic class Deep { static int f(int n) { return n > 0 ? f(n - 1) + 0 : 2; }\n\
        public static void main(String[] a) { System.out.println(f(1000000)); } }";
    assert_language("java", "java", deep);
}

#[test]
fn rust() {
    let deep = "fn f(n: u32) -> u32 { let pad = std::hint::black_box([0; 16]); if n > 0 { f(n - 1) + std::hint::black_box(pad)[1] } else { 2 } }\n\
        fn main() { println!(\"{}\", f(1000000)); }";
    assert_language("rustc", "rs", deep);
}

/// Solutions of the turn game, with a verdict of each sort.
fn study_group() -> Project {
    let python = |body: &str| {
        format!(
            "import subprocess as s\nq = input()\nx, y = map(int, q.split())\n{body}\ns.run([{PUZZLEBOX:?}, 'solve', 'turn_game'], input=q.encode())"
        )
    };
    let project = Project::empty()
        .with("cases.toml", TURN_GAMES)
        .with("week1/right.py", python(""))
        .with("week1/kim/main.py", python("if x + y == 20 or x + y == 2: print(0); exit()"))
        .with("week1/lee/main.py", python("if x > 2: exit('too large')"))
        .with("week1/bare.py", "def solution(x, y): pass")
        .with("week1/silent.py", "def answer(x, y): pass")
        .with("week1/missing.c", "")
        .with("week1/notes.md", "");
    project.write("program", format!("#!/bin/sh\nexec '{PUZZLEBOX}' solve turn_game"));
    project.shell("chmod +x program").exits(0);
    project
}

fn grade(project: &Project, flags: &str) -> Ran {
    let mut command = project.command(&format!(
        "grade turn_game week1 program --cases cases.toml --time-limit 60 {flags}"
    ));
    command.env("PYTHON", &*PYTHON).env("CC", "no-such-cc --flag").output().unwrap().into()
}

#[test]
fn a_table_then_the_details() {
    if !has("python3") {
        return;
    }
    let project = study_group();
    let ran = grade(&project, "--save-failures found --report r.md --report r.xml --report r.json")
        .exits(1);
    assert_snapshot!(ran.timeless().split_once('\n').unwrap().1);

    let report: serde_json::Value = serde_json::from_str(&project.read("r.json")).unwrap();
    assert_eq!(
        json!([report["version"], report["type"], report["cases"]]),
        json!([1, "turn_game", 2])
    );
    let kim = &report["solutions"][2];
    let smallest = json!({ "verdict": "wrong_answer", "input": "0 2\n", "expected": "-1", "output": "0", "stderr": "" });
    assert_eq!((&kim["path"], &kim["counterexample"]), (&json!("week1/kim/main.py"), &smallest));
    assert!(kim["milliseconds"].is_u64() && report["solutions"][4]["message"].is_string());
    assert!(project.read("r.md").contains("| **wrong answer** | `week1/kim/main.py` |"));
    let xml = project.read("r.xml");
    assert_eq!(
        roxmltree::Document::parse(&xml).unwrap().root_element().attribute("failures"),
        Some("4")
    );
    project.run("run found").exits(0).says("4 passed");
    assert!(project.read("found/kim-main.py.toml").contains("`week1/kim/main.py` failed"));

    project.write("found/bare.toml", "mine");
    let ran = grade(&project, "--save-failures found --format github --quiet")
        .says("::error file=week1/bare.py,");
    assert!(!ran.stdout.contains("right.py"));
    assert_eq!(project.read("found/bare.toml"), "mine");
    assert_eq!(fs::read_dir(project.path("found")).unwrap().count(), 5);
}

#[test]
fn exit_codes() {
    let project = study_group()
        .with("empty/notes.md", "")
        .with("huge.toml", "type = 'turn_game'\nx = 0\ny = 9_000_000_000_000");
    project.run("grade turn_game program").exits(0).says("1 solution on 200 cases: 1 accepted");
    project
        .run("grade turn_game week1/notes.md")
        .exits(1)
        .says("not run")
        .says("Give an executable");
    project.run("grade turn_game empty").exits(2).says("no solution found");
    project.run("grade turn_game missing.py").exits(2);
    project.run("grade turn_game program --cases huge.toml").exits(2).says("at most 10^12");
}

#[test]
fn a_signal_leaves_no_build_behind() {
    let project = Project::empty().with("tmp/.keep", "");
    project.write(
        "slow",
        format!("#!/bin/sh\ntouch '{}'; sleep 600", project.path("started").display()),
    );
    project.shell("chmod +x slow").exits(0);
    let grading = project
        .command("grade turn_game slow --time-limit 600")
        .env("TMPDIR", project.path("tmp"))
        .spawn()
        .unwrap();
    assert!(eventually(|| project.path("started").exists()));
    kill(Pid::from_raw(grading.id() as i32), Signal::SIGINT).unwrap();
    Ran::from(grading.wait_with_output().unwrap()).exits(130);
    assert_eq!(fs::read_dir(project.path("tmp")).unwrap().count(), 1);
}

#[test]
fn a_long_compiler_message_keeps_its_first_error_and_is_whole_in_html() {
    if !has("c++") {
        return;
    }
    let source = "#include <algorithm>\nstruct Clue {};\nint main() { Clue all[2]; std::sort(all, all + 2); }";
    let project = Project::empty().with("a.cpp", source);
    let ran = project.run("grade baseball a.cpp --report r.html --report r.json").exits(1);
    let report: serde_json::Value = serde_json::from_str(&project.read("r.json")).unwrap();
    let message = report["solutions"][0]["message"].as_str().unwrap();
    let first_error = message.lines().find(|line| line.contains("error:")).unwrap();
    assert!(ran.says(first_error).says("lines left out").stdout.lines().count() < 30);
    let page = project.read("r.html");
    let (_, log) = page.split_once("<summary>Log").unwrap();
    assert_eq!(log.matches("error:").count(), message.matches("error:").count());
    assert!(message.len() > 5_000 && !message.contains("\n…\n"));
}

#[test]
fn a_long_failing_input_is_shown_whole() {
    let project = Project::empty()
        .with("a.toml", format!("type = 'baseball'\nclues = [{}]", "[123, 0, 0],".repeat(18)))
        .with("few", "#!/bin/sh\nread clues; [ $clues -ne 18 ] && { echo $clues; cat; } | \"$PUZZLEBOX\" solve baseball");
    let ran = project
        .shell("chmod +x few; \"$PUZZLEBOX\" grade baseball few --cases a.toml --report r.html");
    assert_eq!(ran.exits(1).stdout.matches("| 123 0 0\n").count(), 18);
    assert!(project.read("r.html").contains(&"\n123 0 0".repeat(18)));
}

#[test]
fn a_failure_names_the_case_that_caught_it_and_shows_the_working_if_asked() {
    if !has("python3") {
        return;
    }
    let source = "def solution(x, y): return -1 if x + y >= 2**31 else 1 // 0";
    let cases =
        "type = 'turn_game'\nname = 'a large total'\nx = 932_599_670_050\ny = 67_400_241_741";
    let project = Project::empty().with("a.py", source).with("a.toml", cases);
    let grade = |flags: &str| {
        let mut command = project.command(&format!("grade turn_game a.py --cases a.toml {flags}"));
        Ran::from(command.env("PYTHON", &*PYTHON).output().unwrap()).exits(1)
    };
    let found = &grade("--explain --format json").json()["solutions"][0]["counterexample"];
    assert_eq!(found["case"], "a large total");
    let first_line = found["working"][0].as_str().unwrap();
    grade("--explain").says("failed on | a large total").says(&first_line[..20]);
    grade("--format html").says(&first_line[..20]);
    let plain = grade("--report r.html --report r.json").says("add --explain");
    assert!(
        !plain.stdout.contains(&first_line[..20]) && !project.read("r.json").contains("working")
    );
}

#[test]
fn the_end_of_a_long_output_and_a_crash_between_long_errors_are_kept() {
    let script = "#!/bin/sh\nseq 3000; echo the answer\n(seq 2000; echo Exception in thread main; seq 2000) >&2; exit 1";
    let project = Project::sample().with("a.sh", script);
    project.shell("chmod +x a.sh").exits(0);
    for command in [
        "grade baseball a.sh --cases puzzles",
        "judge --type baseball --save-failure found.toml -- ./a.sh",
    ] {
        project
            .run(command)
            .exits(1)
            .says("the answer")
            .says("left out")
            .says("Exception in thread");
    }
}

#[test]
fn a_problems_number_leads_to_its_kind() {
    for (number, kind) in
        [("2503", "baseball"), ("boj12934", "turn_game"), ("753c", "baseball_strategy")]
    {
        Project::empty().run(&format!("generate {number}")).exits(2).says(&format!("is `{kind}`"));
    }
    Project::empty().run("kinds").says("Programmers 451808");
}
