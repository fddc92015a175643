//! A binary with a kind of its own, driven through `cli::main` as its users would.
//!
//! A copy of this executable under the name `hail` is that binary.

mod collatz;
mod division;
mod dwarfs;
mod echo;
#[path = "../cli/harness/tools.rs"]
mod tools;
mod tuple_keys;
mod unwritable;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use puzzlebox::{Kind, Puzzle};
use serde_json::{Value, json};
use tempfile::TempDir;

fn main() -> ExitCode {
    let executable = env::current_exe().unwrap();
    if executable.file_stem().unwrap() == "hail" {
        let registry = collatz::registry()
            .with(Kind::new(unwritable::Unwritable).judged())
            .with(Kind::new(tuple_keys::TupleKeys))
            .with(Kind::new(division::Division).judged())
            .with(Kind::new(echo::Echo).judged())
            .with(Kind::new(dwarfs::Dwarfs).judged().generated());
        return puzzlebox::cli::main_with_version(&registry, "7.1.0");
    }
    let folder = tempfile::tempdir().unwrap();
    let hail = folder.path().join("hail").with_extension(env::consts::EXE_EXTENSION);
    fs::copy(executable, &hail).unwrap();

    let trial = |name: &str, test: fn(&User)| {
        let user = User { hail: hail.clone(), folder: tempfile::tempdir().unwrap() };
        Trial::test(name, move || {
            test(&user);
            Ok(())
        })
    };
    let trials = vec![
        trial("it_speaks_under_its_own_name", it_speaks_under_its_own_name),
        trial("its_kind_is_generated_solved_and_judged", its_kind_is_generated_solved_and_judged),
        trial("its_keys_are_in_the_schema", its_keys_are_in_the_schema),
        trial("a_panic_in_write_input_is_invalid", a_panic_in_write_input_is_invalid),
        trial("a_case_is_invalid_in_every_format", a_case_is_invalid_in_every_format),
        trial("a_float_may_be_near", a_float_may_be_near),
        trial("any_right_list_will_do", any_right_list_will_do),
        trial("its_kind_is_made_to_order_and_printed", its_kind_is_made_to_order_and_printed),
        trial("space_at_the_end_of_a_line_is_fine", space_at_the_end_of_a_line_is_fine),
        trial("functions_take_and_return_text_and_lists", functions_take_and_return_text_and_lists),
        trial("the_manual_shows_this_kind", the_manual_shows_this_kind),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

struct User {
    hail: PathBuf,
    folder: TempDir,
}

impl User {
    fn write(&self, file: &str, text: &str) {
        let path = self.folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// All that the binary printed.
    #[track_caller]
    fn run(&self, arguments: &str, code: i32) -> String {
        let word = |word| if word == "hail" { self.hail.as_path() } else { Path::new(word) };
        let mut command = Command::new(&self.hail);
        let output = command
            .args(arguments.split(' ').map(word))
            .current_dir(&self.folder)
            .env("PYTHON", &*tools::PYTHON)
            .output()
            .unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(code), "{printed}");
        printed
    }
}

fn it_speaks_under_its_own_name(user: &User) {
    assert_eq!(user.run("--version", 0), "hail 7.1.0\n");
    let mut outputs = vec![user.run("run", 2), user.run("generate collatz", 0)];
    user.write("puzzles/a.toml", collatz::Collatz::EXAMPLE);
    user.write("puzzles/empty.toml", "");
    user.write("puzzles/untyped.toml", "start = 1");
    user.write("puzzles/wrong.toml", "type = 'collatz'\nstart = []");
    outputs.extend(
        ["text", "markdown", "junit"]
            .map(|format| user.run(&format!("check --format {format}"), 1)),
    );
    outputs.extend(["--help", "schema", "completions bash"].map(|command| user.run(command, 0)));
    user.run("judge --type collatz --save-failure saved.toml -- hail --version", 1);
    outputs.push(fs::read_to_string(user.folder.path().join("saved.toml")).unwrap());
    for output in outputs {
        assert!(output.contains("hail") && !output.contains("puzzlebox"), "{output}");
    }
}

fn its_kind_is_generated_solved_and_judged(user: &User) {
    puzzlebox::assert_kind(collatz::kind());
    user.write("puzzles/cases.toml", &user.run("generate collatz --count 9", 0));
    user.write("puzzles/large.toml", "type = 'collatz'\nstart = 63728127\nexpect = 949");
    let judged = user.run("judge --type collatz -- hail solve collatz", 0);
    assert!(judged.contains("9 passed, 1 skipped"), "{judged}");
    user.run("accept", 0);
    user.run("check", 0);
}

fn its_keys_are_in_the_schema(user: &User) {
    let schema: Value = serde_json::from_str(&user.run("schema", 0)).unwrap();
    let files = [
        json!({ "type": "collatz", "start": 27, "expect": 111 }),
        json!({ "type": "collatz", "begin": 27 }),
        json!({ "type": "collatz", "start": "27" }),
    ];
    if let Some(verdicts) = tools::fit_schema(&schema, &files) {
        assert_eq!(verdicts, [true, false, false]);
    }
}

fn a_panic_in_write_input_is_invalid(user: &User) {
    user.write("puzzles/a.toml", unwritable::Unwritable::EXAMPLE);
    let judged = user.run("judge --type unwritable -- hail --version", 1);
    assert!(judged.contains("1 invalid") && judged.contains("the solver panicked"), "{judged}");
}

fn a_case_is_invalid_in_every_format(user: &User) {
    user.write("puzzles/a.toml", tuple_keys::TupleKeys::EXAMPLE);
    for format in
        ["text", "text --quiet", "json", "junit", "markdown", "github", "html", "worksheet"]
    {
        let report = user.run(&format!("run --format {format}"), 1);
        assert!(report.contains("JSON cannot hold"), "{report}");
    }
}

fn a_float_may_be_near(user: &User) {
    puzzlebox::assert_kind(Kind::new(division::Division).judged());
    user.write("puzzles/a.toml", "type = 'division'\na = 8\nb = 7\nexpect = 1.142857142857");
    user.write("far.toml", "type = 'division'\na = 8\nb = 7\nexpect = 1.1428");
    user.run("run", 0);
    user.run("run far.toml", 1);
    if !tools::has("python3") {
        return;
    }
    for (file, digits) in [("near.py", 12), ("far.py", 4)] {
        user.write(
            file,
            &format!("a, b = map(int, input().split())\nprint('%.{digits}f' % (a / b))"),
        );
    }
    user.run("judge --type division -- python3 near.py", 0);
    let graded = user.run("grade division near.py far.py --cases puzzles --format json", 1);
    let solutions = &serde_json::from_str::<Value>(&graded).unwrap()["solutions"];
    assert_eq!(solutions[0]["counterexample"]["input"], "1 3\n");
    assert_eq!(solutions[1]["verdict"], "accepted");
}

fn any_right_list_will_do(user: &User) {
    puzzlebox::assert_kind(Kind::new(dwarfs::Dwarfs).judged().generated());
    user.write("test/a.in", "7 8 10 13 19 20 23 9 24");
    for (output, code) in [("7 8 10 13 19 20 23", 0), ("7 8 9 13 19 20 24", 0), ("7 8 9", 1)] {
        user.write("test/a.out", output);
        user.run("import dwarfs test", code);
    }
}

fn its_kind_is_made_to_order_and_printed(user: &User) {
    user.write("puzzles/a.toml", &user.run("generate dwarfs --count 1 --set tallest=24", 0));
    let sheet = user.run("run --format worksheet", 0);
    assert!(sheet.contains("Which of [7, 8, 10, 13, 19, 20, 23, 9, 24]?"), "{sheet}");
}

fn space_at_the_end_of_a_line_is_fine(user: &User) {
    user.write("test/a.in", "a\nb\n");
    for (output, code) in [("a \t\r\nb \n\n", 0), ("a\n b", 1), ("a b", 1)] {
        user.write("test/a.out", output);
        user.run("import echo test", code);
    }
}

fn functions_take_and_return_text_and_lists(user: &User) {
    user.write("a.toml", echo::Echo::EXAMPLE);
    let body = "{ if (half == -0.5 && yes && less == -7) return lines; throw new Error(); }";
    let (text, java) = ("std::vector<std::string>", "java.util.List<String>");
    let sources = [
        (
            "python3",
            "a.py",
            "def solution(h, lines, y, l): return (h, y, l) == (-.5, True, -7) and lines".into(),
        ),
        ("node", "a.js", format!("function solution(half, lines, yes, less) {body}")),
        (
            "c++",
            "a.cpp",
            format!(
                "struct Error {{}};\n{text} solution(double half, {text} lines, bool yes, int less) {body}"
            ),
        ),
        (
            "java",
            "a.java",
            format!(
                "class A {{ {java} solution(double half, {java} lines, boolean yes, int less) {body} }}"
            ),
        ),
    ];
    for (_, file, source) in sources.iter().filter(|(tool, ..)| tools::has(tool)) {
        user.write(file, source);
        user.run(&format!("grade echo {file} --cases a.toml --time-limit 60"), 0);
    }
}

fn the_manual_shows_this_kind(_: &User) {
    let manual = include_str!("../../docs/adding-a-kind.md");
    assert!(manual.contains(include_str!("collatz.rs")));
    let excerpt = manual.split("```rust\n").find(|block| block.contains("fn accepts")).unwrap();
    for line in
        excerpt.lines().take_while(|line| *line != "```").filter(|line| !line.starts_with("//"))
    {
        assert!(include_str!("division.rs").contains(line), "{line}");
    }
}
