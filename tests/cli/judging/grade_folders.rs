//! `grade` on a repository: which files count, recipes, and what is left out.

use serde_json::json;

use crate::harness::manual::blocks;
use crate::harness::project::{Project, TURN_GAMES};
use crate::harness::solutions::graded;
use crate::harness::tools::has;

const SHELL: &str = "[languages.sh]\nrun = ['sh', '{dir}/solution.sh']\n";

fn paths(project: &Project, arguments: &str) -> Vec<String> {
    let report =
        project.run(&format!("grade baseball {arguments} --cases puzzles --format json")).json();
    let path = |solution: &serde_json::Value| solution["path"].as_str().unwrap().to_owned();
    report["solutions"].as_array().unwrap().iter().map(path).collect()
}

#[test]
fn a_language_without_a_recipe_is_not_run_and_the_advice_works() {
    let go =
        "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(n / 2) }";
    let project =
        Project::sample().with("week/a.go", go).with("week/b.KT", "").with("week/README.md", "");
    project.run("grade baseball week").exits(1).says("2 not run").says("[languages.kt]");
    let message = graded(&project, &[])["a.go"]["message"].as_str().unwrap().to_owned();
    let recipe = message.split_once('\n').unwrap().1;
    assert!(blocks("docs/judging.md", "toml")[0].contains(recipe));
    if has("go") {
        project.write(".puzzlebox.toml", recipe);
        assert_eq!(graded(&project, &[])["a.go"]["verdict"], "accepted");
    }
}

#[test]
fn a_recipe_replaces_a_language_and_still_calls_functions() {
    let recipe = "[languages.py]\nrun = ['python3', '-O', '{dir}/solution.py']\n[languages.c]\nrun = ['no-such-tool']";
    let project = Project::sample()
        .with(".puzzlebox.toml", recipe)
        .with("week/a.py", "def solution(c): return 1 if __debug__ else 2")
        .with("week/b.c", "");
    let solutions = graded(&project, &[]);
    assert!(solutions["b.c"]["message"].as_str().unwrap().contains("cannot start no-such-tool"));
    assert!(!has("python3") || solutions["a.py"]["verdict"] == "accepted");
}

#[test]
fn a_mistake_in_a_recipe_has_its_place() {
    let mistakes = [
        ("[languages.go]\nrun = []", "2:7", "names no program"),
        ("[languages.go]\nrun = ['go', 'run', 'solution.go']", "2:21", "{dir}/solution.go"),
        ("[languages.'.go']\nrun = ['x']", "1:", "without a dot"),
        ("[languages.go]\nrun = ['x']\nbuidl = []", "3:1", "build"),
    ];
    for (recipe, place, said) in mistakes {
        let project = Project::sample().with(".puzzlebox.toml", recipe).with("a.go", "");
        project
            .run("grade baseball a.go")
            .exits(2)
            .says(&format!(".puzzlebox.toml:{place}"))
            .says(said);
    }
}

#[test]
fn patterns_choose_files_and_folders_as_they_are_typed() {
    let hub = "all/2503.\u{2005}\u{110b}\u{1163}\u{1100}\u{116e}/a.sh";
    let project = Project::sample().with(".puzzlebox.toml", SHELL);
    for path in [hub, "all/1008/a.sh", "all/old/2503.sh"] {
        project.write(path, "echo 2");
    }
    assert_eq!(paths(&project, "all --include *2503*"), [hub, "all/old/2503.sh"]);
    assert_eq!(paths(&project, "all --include *2503* --exclude old"), [hub]);
    assert_eq!(paths(&project, "all --include 2503.?야구"), [hub]);
    assert_eq!(paths(&project, "all/1008 all/old --include old"), ["all/old/2503.sh"]);
    assert_eq!(paths(&project, "all/1008/a.sh --exclude *"), ["all/1008/a.sh"]);
    project.run("grade baseball all --include nothing").exits(2).says("`--include`");
}

#[test]
fn cases_that_were_left_out_are_in_every_report() {
    let cases = "type = 'turn_game'\ny = 0\ncase = [{ x = 1 }, { x = -1 }, { x = 3, expect = 9 }, { x = 9_000_000_000_000 }]";
    let project = Project::empty()
        .with(".puzzlebox.toml", SHELL)
        .with("a.toml", cases)
        .with("a.sh", "echo 1");
    let grade = "grade turn_game a.sh --cases a.toml";
    project
        .run(&format!("{grade} --report r.html --report r.md --report r.xml"))
        .exits(0)
        .says("Left out: 3 cases");
    for report in ["r.html", "r.md"] {
        let text = project.read(report);
        assert!(text.contains("3 cases left out") && text.contains("expected 9"), "{text}");
    }
    assert!(project.read("r.xml").contains("failures=\"0\" errors=\"0\" skipped=\"3\""));
    let report = project.run(&format!("{grade} --format json")).exits(0).json();
    let statuses = report["left_out"].as_array().unwrap().iter().map(|case| &case["status"]);
    assert_eq!(Vec::from_iter(statuses), ["invalid", "failed", "skipped"]);
}

#[test]
fn failed_counts_every_case_that_goes_wrong() {
    let cases =
        "type = 'turn_game'\ny = 0\ncase = [{ x = 1 }, { x = 2 }, { x = 3 }, { x = 4 }, { x = 6 }]";
    let project = Project::empty()
        .with(".puzzlebox.toml", SHELL)
        .with("a.toml", cases)
        .with("a.sh", "read x y; case $x in 1) echo 1;; 3) exit 1;; *) echo -1;; esac");
    for jobs in [1, 3] {
        let report = project
            .run(&format!("grade turn_game a.sh --cases a.toml --format json -j {jobs}"))
            .json();
        let solution = &report["solutions"][0];
        assert_eq!(json!([solution["verdict"], solution["failed"]]), json!(["runtime_error", 2]));
    }
}

#[test]
fn saved_failures_are_told_apart_by_their_folders() {
    let project = Project::empty().with(".puzzlebox.toml", SHELL).with("cases.toml", TURN_GAMES);
    for path in ["kim/a.sh", "lee/a.sh", "all/kim/week1/b.sh", "all/lee/week1/b.sh"] {
        project.write(path, "echo 9");
    }
    for solutions in ["kim", "lee", "lee", "all"] {
        project
            .run(&format!("grade turn_game {solutions} --cases cases.toml --save-failures found"))
            .exits(1);
    }
    let names = "a.toml\nkim-week1-b.sh.toml\nlee-a.sh.toml\nlee-week1-b.sh.toml\n";
    assert_eq!(project.shell("ls found").stdout, names);
}

#[test]
fn a_kind_without_a_judge_names_those_with_one() {
    let ran = Project::empty().run("grade baseball_riddle a.py").exits(2);
    ran.says("solutions can be graded for `baseball`, `turn_game` and `baseball_strategy`");
}

#[test]
fn help_names_only_what_the_solution_has() {
    if !(has("python3") && has("cc")) {
        return;
    }
    let reopens = "#include <stdio.h>\n// fopen(\"old.txt\")\nint main() { freopen(\"sample.in\", \"r\", stdin); puts(\"9\"); }";
    let project = Project::sample()
        .with("week/a.py", "open('data/day3_input.txt')")
        .with("week/b.c", reopens)
        .with("week/c.py", "# freopen input.txt")
        .with("week/d.py", "import sys\nprint('not input.txt', file=sys.stderr)\nprint(9)");
    let report = project.run("grade baseball week --cases puzzles").says("--include").stdout;
    assert_eq!(
        Vec::from_iter(report.lines().filter(|line| line.starts_with("help"))),
        [
            "help: it opens `data/day3_input.txt`, but a judge gives the input on standard input",
            "help: its source has `freopen` on `sample.in`, but a judge uses only standard input and output",
            "help: the solution printed nothing. A function must be `solution(baseball)`",
        ]
    );
    let named = project.run("grade baseball week/c.py week/d.py --cases puzzles").stdout;
    assert!(!named.contains("--include"), "{named}");
}
