//! `grade` on solutions that are only a function, as people leave them.

use serde_json::json;

use crate::harness::project::{Project, TURN_GAMES};
use crate::harness::solutions::graded;
use crate::harness::tools::has;

/// A file's name says its form and its verdict. `CHECK` is 2 for the sample's clues `c` alone.
fn assert_forms(tool: &str, check: &str, sources: &[(&str, &str)]) {
    if !has(tool) {
        return;
    }
    let project = Project::sample();
    for (name, source) in sources {
        project.write(format!("week/{name}"), source.replace("CHECK", check));
    }
    let solutions = graded(&project, &[]);
    assert_eq!(solutions.len(), sources.len());
    for (name, solution) in solutions {
        let words = Vec::from_iter(name.split(['-', '.']));
        assert_eq!([&solution["form"], &solution["verdict"]], [words[0], words[1]], "{solution}");
    }
}

#[test]
fn python() {
    assert_forms(
        "python3",
        "2 * (len(c) == 4 and c[3] == [489, 0, 1])",
        &[
            (
                "function-accepted-prints.py",
                "def solution(c):\n print('x' * 2_000_000)\n return CHECK\nprint(solution([]))",
            ),
            (
                "function-accepted-global.py",
                "calls = []\ndef solution(c):\n calls.append(c)\n return CHECK / len(calls)\nprint(solution([]))",
            ),
            (
                "function-accepted-header.py",
                "import sys\ninput = sys.stdin.readline\ndef solution(c): return CHECK\nif __name__ == '__main__': exit(3)",
            ),
            (
                "function-accepted-result.py",
                "def solution(c): return CHECK\nseen = []\nseen.append(solution([]))\nprint(seen[0])",
            ),
            (
                "function-accepted-assigned.py",
                "calls = []\ndef solution(c):\n calls.append(c)\n return CHECK / len(calls)\nanswer = solution([])\ndef test(): solution([])\ntest()",
            ),
            (
                "function-accepted-twice.py",
                "def solution(c): return 0\nprint(solution([]))\nONE = 1\ndef solution(c): return CHECK * ONE",
            ),
            ("function-accepted-keyword.py", "def solution(c, *, debug=False): return CHECK"),
            ("function-accepted-class.py", "class Mine:\n def solution(self, c): return CHECK"),
            ("function-wrong_answer-printed.py", "def solution(c): print(2)"),
            ("function-wrong_answer-text.py", "def solution(c): return '2'"),
            ("function-wrong_answer-exits.py", "def solution(c): print(2); exit()"),
            ("function-runtime_error.py", "def solution(c): return c[9]"),
            (
                "program-accepted.py",
                "def solution(c): return 0\nprint(int(open('/dev/stdin').read()[0]) // 2)",
            ),
        ],
    );
}

#[test]
fn javascript() {
    assert_forms(
        "node",
        "2 * (c.length === 4 && c[3][0] === 489 && c[3][2] === 1)",
        &[
            (
                "function-accepted-global.js",
                "let calls = 0\nfunction solution(c) { console.log(c); return CHECK / ++calls }\nconsole.log(solution([]))",
            ),
            (
                "function-accepted-arrow.js",
                "\u{feff}'use strict'\nconst fs = require('fs'), input = 1\nconst solution = c => BigInt(CHECK) // end",
            ),
            (
                "function-accepted-exports.js",
                "exports.solution = async function (c) { return CHECK }",
            ),
            (
                "function-accepted-import.js",
                "import path from 'path'\nconst here = path.join(__dirname)\nfunction solution(c) { return CHECK }",
            ),
            ("function-accepted-export.js", "export default function solution(c) { return CHECK }"),
            (
                "function-accepted-folder.js",
                "const file = __dirname + '/input.txt'\nfunction solution(c) { return CHECK }",
            ),
            (
                "function-accepted-pattern.js",
                "const slashes = /\\/*/\nfunction solution(c) { return CHECK }",
            ),
            (
                "function-accepted-jest.js",
                "const { test } = require('@jest/globals')\nfunction solution(c) { return CHECK }\ndescribe('a', () => {})\ntest.each([1])('b', () => expect(solution([])).toBe(7))",
            ),
            (
                "program-accepted-relative.js",
                "console.log(require('fs').readFileSync('./dev/stdin', 'utf8')[0] / 2)",
            ),
            (
                "program-accepted-bare.js",
                "console.log(require('fs').readFileSync('dev/stdin', 'utf8')[0] / 2)",
            ),
            ("function-accepted-class.js", "class Mine { solution(c) { return CHECK } }"),
            ("function-wrong_answer.js", "function solution(c) { console.log(2) }"),
            ("function-runtime_error.js", "function solution(c) { return c[9][0] }"),
            (
                "program-accepted.js",
                "function solution(c) {}\nconsole.log(require('fs').readFileSync('/dev/stdin', 'utf8')[0] / 2)",
            ),
        ],
    );
}

#[test]
fn c() {
    assert_forms(
        "cc",
        "2 * (rows == 4 && columns == 3 && c[3][0] == 489 && c[3][2] == 1)",
        &[
            (
                "function-accepted.c",
                "int solution(int** c, size_t rows, size_t columns) { puts(\"7\"); return CHECK; }",
            ),
            (
                "function-accepted-main.c",
                "#include <stddef.h>\nint solution(int** c, size_t rows, size_t columns) { return CHECK; }\nint main() { solution(0, 0, 0); }",
            ),
            (
                "function-wrong_answer.c",
                "int solution(int** c, size_t rows, size_t columns) { return rows; }",
            ),
        ],
    );
}

#[test]
fn cpp() {
    assert_forms(
        "c++",
        "2 * (c.size() == 4 && c[3][0] == 489 && c[3][2] == 1)",
        &[
            (
                "function-accepted-main.cpp",
                "#include <cstdio>\n#include <vector>\nusing namespace std;\n#define int long long\n\
            int solution(const vector<vector<int>>& c) { puts(\"7\"); return CHECK; }\nsigned main() { solution({}); }",
            ),
            (
                "function-accepted-private.cc",
                "class Mine { int solution(std::vector<std::vector<int>> c) { return CHECK; } };\n\
                 #ifdef LOCAL\nint main() {}\n#endif",
            ),
            (
                "program-accepted.cpp",
                "#include <cstdio>\nint solution(int n) { return n / 2; }\n\
            int main() { int n; scanf(\"%d\", &n); printf(\"%d\", solution(n)); }",
            ),
        ],
    );
}

#[test]
fn java() {
    assert_forms(
        "java",
        "c.length == 4 && c[3][0] == 489 && c[3][2] == 1 ? 2 : 0",
        &[
            (
                "function-accepted-main.java",
                "package week1.a;\npublic class 숫자야구 { private static int solution(int[][] c) { System.out.println(7); return CHECK; }\n\
            public static void main(String[] a) { System.out.println(solution(new int[0][])); } }",
            ),
            (
                "function-accepted-inner.java",
                "class List {} class Outer { class Solution { public int solution(int[][] c) { return CHECK; } } }",
            ),
            (
                "program-accepted.java",
                "class Main { static int solution(int n) { return n / 2; }\n\
            public static void main(String[] a) { System.out.println(solution(new java.util.Scanner(System.in).nextInt())); } }",
            ),
        ],
    );
}

#[test]
fn two_arguments_come_in_order_and_whole() {
    let project = Project::empty().with("a.toml", "type = 'turn_game'\nx = 999_999_500_001\ny = 5");
    let body = "return x == 999999500001L && y == 5 ? -1 : 0;";
    let sources = [
        ("c++", "cpp", format!("long long solution(long long x, long long y) {{ {body} }}")),
        ("cc", "c", format!("long long solution(long long x, long long y) {{ {body} }}")),
        ("java", "java", format!("class S {{ long solution(long x, Long y) {{ {body} }} }}")),
        ("node", "js", format!("function solution(x, y) {{ {} }}", body.replace('L', ""))),
    ];
    for (_, extension, source) in sources.into_iter().filter(|(tool, ..)| has(tool)) {
        project.write(format!("a.{extension}"), source);
        project
            .run(&format!("grade turn_game a.{extension} --cases a.toml --time-limit 60"))
            .exits(0)
            .says("function");
    }
}

#[test]
fn a_failure_shows_the_call_and_only_the_solutions_own_frames() {
    if !has("python3") {
        return;
    }
    let project = Project::empty()
        .with("cases.toml", TURN_GAMES)
        .with("a.py", "def solution(x, y):\n    return x // 0");
    let ran =
        project.run("grade turn_game a.py --cases cases.toml --time-limit 60 --report r.json");
    let ran = ran.exits(1).says("call | solution(0, 0)").says("File \"function.py\", line 2");
    assert!(!ran.stdout.contains("solution.py"));
    let report: serde_json::Value = serde_json::from_str(&project.read("r.json")).unwrap();
    assert_eq!(report["solutions"][0]["counterexample"]["input"], json!("0 0\n"));
}

#[test]
fn a_functions_prints_and_a_caught_exception_are_shown() {
    if !(has("python3") && has("java") && has("cc")) {
        return;
    }
    let java = "class A { int solution(int[][] c) { for (int i = 0; i < 80_000; i++) { System.err.println(\"debug \" + i); \
        if (i == 40_000) try { throw new IllegalStateException(); } catch (Exception e) { e.printStackTrace(); } } throw new Error(); } }";
    let project = Project::sample()
        .with("week/a.py", "def solution(clues):\n print('I saw', len(clues))\n return 0")
        .with("week/b.java", java.replace("throw new Error();", "return 0;"))
        .with("week/c.c", "int main() { oops }");
    let reports = ["r.txt", "r.md", "r.html", "r.json"];
    let flags = reports.map(|report| format!("--report {report}")).join(" ");
    project.run(&format!("grade baseball week --cases puzzles --time-limit 60 {flags}")).exits(1);
    for report in reports.map(|report| project.read(report)) {
        assert!(report.contains("I saw 1") && !report.contains("-Wno"));
        let exception = report.find("IllegalStateException").unwrap();
        assert!(
            report.starts_with('{') || report.find("debug 0\n").is_none_or(|log| exception < log)
        );
    }
}
