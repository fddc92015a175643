//! Solutions that a judge accepts, and that only the way they are run could fail.

use std::thread;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use crate::harness::project::{PUZZLEBOX, Project, Ran, turn_game};
use crate::harness::solutions::{eventually, graded};
use crate::harness::tools::has;

#[track_caller]
fn assert_verdicts(variables: &[(&str, &str)], sources: &[(&str, &[u8], &str)]) {
    let project = Project::sample();
    for (name, source, _) in sources {
        project.write(format!("week/{name}"), source);
    }
    let solutions = graded(&project, variables);
    for (name, _, verdict) in sources {
        assert_eq!(solutions[*name]["verdict"], *verdict, "{}", solutions[*name]);
    }
}

fn with_script(project: Project, name: &str, script: &str) -> Project {
    project.write(name, format!("#!/bin/sh\n{script}"));
    project.shell(&format!("chmod +x {name}")).exits(0);
    project
}

#[test]
fn each_run_has_an_empty_folder_of_its_own() {
    let script =
        format!("[ -z \"$(ls -A)\" ] && cat > tmp.txt && '{PUZZLEBOX}' solve turn_game < tmp.txt");
    let project = Project::empty().with("a.toml", turn_game(7, 14) + &"[[case]]\n".repeat(20));
    with_script(project, "a", &script).run("grade turn_game a --cases a.toml --jobs 2").exits(0);
}

#[test]
fn old_and_new_cpp_both_build() {
    if !has("c++") {
        return;
    }
    let old = b"#include <iostream>\n#include <numbers>\nusing namespace std;\nint numbers[3];\n\
        int main() {\n#ifndef BOJ\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n\
        char* word = new char[9]; cin >> word; numbers[0] = word[0] - '2'; cout << numbers[0]; }";
    let new =
        b"#include <bit>\n#include <cstdio>\nint main() { printf(\"%d\", std::popcount(3u)); }";
    assert_verdicts(&[], &[("old.cpp", old, "accepted"), ("new.cpp", new, "accepted")]);
}

#[test]
fn c_has_a_standard_and_the_users_flags_win() {
    if !has("cc") {
        return;
    }
    let source = |test: &str| {
        format!("#include <stdio.h>\nint main(void) {{\n#if {test}\nputs(\"2\");\n#endif\n}}")
    };
    let usual = source("__STDC_VERSION__ == 201112 && __OPTIMIZE__ && BOJ");
    assert_verdicts(&[], &[("a.c", usual.as_bytes(), "accepted")]);
    let chosen = source("__STDC_VERSION__ == 199901 && !__OPTIMIZE__ && !BOJ && ONLINE_JUDGE");
    assert_verdicts(
        &[("CC", "env cc -std=c99 -O0 -UBOJ")],
        &[("a.c", chosen.as_bytes(), "accepted")],
    );
}

#[test]
fn being_suspended_is_no_time_out() {
    let project = Project::sample();
    let script = format!("touch '{}'; sleep 0.2; echo 2", project.path("started").display());
    let project = with_script(project, "a", &script);
    let grading = project
        .command("grade baseball a --cases puzzles --jobs 1 --time-limit 2")
        .spawn()
        .unwrap();
    assert!(eventually(|| project.path("started").exists()));
    let process = Pid::from_raw(grading.id() as i32);
    kill(process, Signal::SIGSTOP).unwrap();
    thread::sleep(Duration::from_millis(2_100));
    kill(process, Signal::SIGCONT).unwrap();
    Ran::from(grading.wait_with_output().unwrap()).exits(0);
}

#[test]
fn java_starts_from_a_nested_class_and_needs_some_main() {
    let nested = b"class A { static class B { public static void main(String[] a) { System.out.println(2); } } }";
    if has("java") {
        assert_verdicts(
            &[],
            &[("a.java", nested, "accepted"), ("b.java", b"class A {}", "compile_error")],
        );
    }
}

#[test]
fn python_that_cannot_be_decoded_does_not_compile() {
    if has("python3") {
        assert_verdicts(
            &[],
            &[
                ("cp949.py", b"print(2)\n\n# \xbe\xdf\xb1\xb8\n", "compile_error"),
                ("declared.py", b"# coding: cp949\nprint(2) # \xbe\xdf\xb1\xb8\n", "accepted"),
                ("marked.py", b"\xef\xbb\xbfprint(2)", "accepted"),
            ],
        );
    }
}

/// The compiler is made to prefer ours, as it must on macOS.
#[test]
fn gccs_own_header_is_supplied() {
    if !has("c++") {
        return;
    }
    let source = "#include <bits/stdc++.h>\n#ifndef _GLIBCXX_FUTURE\nint main() { std::cout << std::set<int>{1, 5}.size(); }\n#endif";
    let project =
        with_script(Project::sample(), "cxx", "exec c++ $(echo \"$@\" | sed s/-idirafter/-I/)")
            .with("week/a.cpp", source);
    assert_eq!(graded(&project, &[("CXX", "./cxx")])["a.cpp"]["verdict"], "accepted");
}

/// Node gives a child its input through a socket, which /dev/stdin cannot open either.
#[test]
fn node_reads_dev_stdin_where_there_is_none() {
    if !has("node") {
        return;
    }
    let relay = "process.exit(require(`child_process`).spawnSync(`node`, process.argv.slice(1), \
        { input: require(`fs`).readFileSync(0), stdio: [`pipe`, 1, 2] }).status)";
    let project =
        with_script(Project::sample(), "relay", &format!("exec node -e '{relay}' -- \"$@\"")).with(
            "week/a.js",
            "console.log(require('fs').readFileSync('/dev/stdin', 'utf8')[0] / 2)",
        );
    assert_eq!(graded(&project, &[("NODE", "./relay")])["a.js"]["verdict"], "accepted");
}

#[test]
fn node_says_that_it_runs_on_linux() {
    if !has("node") {
        return;
    }
    let source = "const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt'\n\
        console.log(require('fs').readFileSync(path, 'utf8')[0] / 2)";
    let project = Project::sample()
        .with("week/a.js", source)
        .with("mac.cjs", "Object.defineProperty(process, 'platform', { value: 'darwin' })");
    let node = format!("node --require {}", project.path("mac.cjs").display());
    assert_eq!(graded(&project, &[("NODE", &node)])["a.js"]["verdict"], "accepted");
}

#[test]
fn c_may_be_old_and_cpp_new() {
    if has("cc") && has("c++") {
        let strict = "cc -Werror=implicit-int -Werror=implicit-function-declaration";
        let newest = b"#include <cstdio>\nstruct S { int operator[](int a, int b) { return a + b; } };\nint main() { printf(\"%d\", S()[1, 1]); }";
        assert_verdicts(
            &[("CC", strict)],
            &[("a.c", b"n; main() { puts(\"2\"); }", "accepted"), ("a.cpp", newest, "accepted")],
        );
    }
}

#[test]
fn a_tool_that_does_not_work_is_not_the_authors_fault() {
    let sources =
        [("PYTHON", "a.py"), ("NODE", "a.js"), ("CC", "a.c"), ("CXX", "a.cpp"), ("JAVA", "a.java")];
    let mut project = Project::sample();
    for (_, file) in sources {
        project.write(format!("week/{file}"), "class A { public static void main(String[] a) {} }");
    }
    for (script, said) in [("echo Not installed >&2; exit 49", "Not installed"), ("exit 0", "")] {
        project = with_script(project, "stub", script);
        let stub = project.path("stub").display().to_string();
        for solution in graded(&project, &sources.map(|(variable, _)| (variable, &*stub))).values()
        {
            assert_eq!(solution["verdict"], "not_run", "{solution}");
            assert!(solution["message"].as_str().unwrap().contains(said));
        }
    }
}

#[track_caller]
fn assert_excused(
    project: Project,
    variables: &[(&str, &str)],
    file: &str,
    source: &str,
    lack: &str,
) {
    let solution = &graded(&project.with(format!("week/{file}"), source), variables)[file];
    assert_eq!(solution["verdict"], "not_run", "{solution}");
    assert!(solution["message"].as_str().unwrap().contains(lack), "{solution}");
}

#[test]
fn an_old_java_or_a_missing_junit_is_not_the_authors_fault() {
    if !has("java") {
        return;
    }
    // Whichever Java this is, it then compiles and starts a class as version 11 does.
    let java_11 = r#"case "$*" in
        *javac.Main*) exec java "$@" --release 11;;
        *PuzzleboxCall*) ;;
        *) grep -q 'static void main' ../*.java || { echo 'Error: Main method not found' >&2; exit 1; };;
        esac; exec java "$@""#;
    let variables = [("JAVA", "./java11"), ("CLASSPATH", ".")];
    let project = || with_script(Project::sample(), "java11", java_11);
    for (source, lack) in [
        ("void main() { System.out.println(2); }", "Java 25"),
        ("class A { void main() { System.out.println(2); } }", "Java 25"),
        (
            "import org.junit.jupiter.api.Test;\nclass A { int solution(int[][] c) { return 2; } @Test void t() {} }",
            "JUnit",
        ),
    ] {
        assert_excused(project(), &variables, "a.java", source, lack);
    }
    let typo = project().with("week/a.java", "class A { void main() { int two = \"2\"; } }");
    assert_eq!(graded(&typo, &variables)["a.java"]["verdict"], "compile_error");
}

#[test]
fn a_header_excuses_only_the_build_that_failed_on_it() {
    if !has("c++") {
        return;
    }
    let of_the_future = "#include <quantum_sort>\nint main() {}";
    assert_excused(Project::sample(), &[], "a.cpp", of_the_future, "<quantum_sort>");
    let no_semicolon = b"#include <vector> // <mdspan>\nstruct generator {};\nint main() { std::vector<generator> all } // #include <mdspan>";
    assert_verdicts(
        &[],
        &[
            ("a.cpp", no_semicolon, "compile_error"),
            ("b.cpp", b"#include <iostrem>\nint main() {}", "compile_error"),
            ("c.cpp", b"#include <conio.h>\nint main() {}", "compile_error"),
        ],
    );
}

#[test]
fn a_languages_own_variables_change_no_verdict() {
    if has("python3") && has("node") {
        assert_verdicts(
            &[("PYTHONOPTIMIZE", "1"), ("FORCE_COLOR", "1"), ("NODE_OPTIONS", "--no-such-flag")],
            &[
                ("a.py", b"assert False\nprint(2)", "runtime_error"),
                ("a.js", b"console.log(2)", "accepted"),
            ],
        );
        let project = Project::empty()
            .with("a.toml", "type = 'baseball_strategy'\nlength = 1\ndigits = '1'")
            .with("a.py", "import sys\nprint(1)\nsys.stdin.readline()");
        let mut grade =
            project.command("grade baseball_strategy a.py --cases a.toml --time-limit 0.5");
        Ran::from(grade.env("PYTHONUNBUFFERED", "1").output().unwrap()).exits(1).says("flush");
    }
}

#[test]
fn a_shim_of_python_is_started_once() {
    if has("python3") {
        let project = Project::sample().with("week/a.py", "print(2)").with("week/b.py", "print(3)");
        let shim = format!("echo >> {:?}; exec python3 \"$@\"", project.path("starts"));
        let project = with_script(project, "shim", &shim);
        let solutions = graded(&project, &[("PYTHON", "./shim")]);
        assert_eq!(solutions["a.py"]["verdict"], "accepted");
        assert_eq!(project.read("starts"), "\n");
    }
}

#[test]
fn sanitizers_catch_what_passes_by_luck_but_no_leak() {
    if !has("cc") {
        return;
    }
    let lucky = "int q[100], after[9]; int main() { volatile int n = 100; for (int i = 1; i <= n; i++) q[i] = i; puts(\"2\"); }";
    let leaky =
        "#include <stdlib.h>\nint main() { char* volatile p = malloc(9); p = 0; puts(\"2\"); }";
    let project = Project::sample().with("week/a.c", lucky).with("week/b.c", leaky);
    let grade = "grade baseball week --cases puzzles --time-limit 60 --sanitize";
    let ran = project.run(&format!("{grade} --format json")).says("index 100 out of bounds");
    assert_eq!(ran.column("solutions", "verdict"), json!(["runtime_error", "accepted"]));

    let project =
        with_script(project, "plain", "case \"$*\" in *-fsanitize*) exit 1;; esac; exec cc \"$@\"");
    let ran = Ran::from(project.command(grade).env("CC", "./plain").output().unwrap());
    ran.says("2 not run").says("`--sanitize` needs");
}

#[test]
fn a_library_that_is_only_mentioned_excuses_no_wrong_answer() {
    if has("c++") && has("java") {
        let cpp = b"// #include <mdspan>\n#include <cstdio>\nint main() { puts(\"3\"); }";
        let java = b"// import org.junit.Test;\nclass A { int solution(int[][] c) { return 3; } }";
        assert_verdicts(&[], &[("a.cpp", cpp, "wrong_answer"), ("a.java", java, "wrong_answer")]);
    }
}

#[test]
fn a_helper_may_be_called_submit() {
    let source = b"#include <stdio.h>\nvoid submit(int answer) { printf(\"%d\", answer); }\n\
        void solution(int clues) { submit(clues / 2); }\n\
        int main() { int clues; scanf(\"%d\", &clues); solution(clues); }";
    if has("cc") {
        assert_verdicts(&[], &[("a.c", source, "accepted")]);
    }
}

/// With `-S`, Python finds no package that was installed.
#[test]
fn a_package_that_python_lacks_is_not_the_authors_fault() {
    if has("python3") {
        let sources: [(&str, &[u8], &str); 7] = [
            ("a.py", b"import numpy as np\ndef solution(clues): return 2", "not_run"),
            ("b.py", b"from pytest import mark\ndef solution(clues): return 2", "not_run"),
            ("c.py", b"# import numpy\ndef solution(clues): return 3", "wrong_answer"),
            ("e.py", b"import sortedcontainers.sortedlist", "not_run"),
            ("f.py", b"try: import pandas\nexcept ImportError: pass\nprint(3)", "wrong_answer"),
            ("g.py", b"try: import pandas\nexcept ImportError: 1 / 0", "runtime_error"),
            ("d.py", b"import itertool\ndef solution(clues): return 2", "runtime_error"),
        ];
        assert_verdicts(&[("PYTHON", "python3 -S")], &sources);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_locale_that_java_cannot_write_korean_in_is_not_the_authors_fault() {
    if has("java") {
        let source = "package 야구; class A { int solution(int[][] clues) { return 2; } }";
        assert_excused(Project::sample(), &[("LC_ALL", "C")], "a.java", source, "LC_ALL");
    }
}

#[test]
fn a_byte_order_mark_excuses_no_compile_error() {
    if has("java") {
        let source = b"\xef\xbb\xbfclass A { oops }";
        assert_verdicts(&[("LC_ALL", "C")], &[("a.java", source, "compile_error")]);
    }
}
