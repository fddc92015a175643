//! `solve` and `generate`.

use insta::assert_snapshot;

use crate::harness::project::Project;

#[test]
fn solve_prints_the_answer_alone_for_any_spacing() {
    let inputs = [
        ("turn_game", "7 14\n", "2\n"),
        ("turn_game", "\u{feff}\r\n 7\t\r\n\r\n13", "-1\n"),
        ("baseball", "4\n123 1 1\n356 1 0\n327 2 0\n489 0 1\n", "2\n"),
        ("baseball", "\u{feff}1\r\n\r\n  123  0 0 \r\n\r\n", "120\n"),
        ("baseball", "2 123 3 0 456 3 0", "0\n"),
    ];
    for (kind, input, answer) in inputs {
        let ran = Project::empty().pipe(input, &format!("solve {kind}")).exits(0);
        assert_eq!((&*ran.stdout, &*ran.stderr), (answer, ""));
    }
}

#[test]
fn solve_names_the_line_of_bad_input() {
    let inputs = [
        ("turn_game", ""),
        ("turn_game", "7\n"),
        ("turn_game", "7 14\n\n21\n"),
        ("turn_game", "7 fourteen\n"),
        ("turn_game", "-7 14\n"),
        ("baseball", "2\n123 1 1\n"),
        ("baseball", "2\n123 1\n356 1 0\n"),
        ("baseball", "1\n123 1 1\n356 1 0\n"),
        ("baseball", "1\n112 1 1\n"),
        ("baseball", "1\n123 2 2\n"),
    ];
    let message = |(kind, input): (&str, &str)| {
        let ran = Project::empty().pipe(input, &format!("solve {kind}")).exits(1);
        assert_eq!(ran.stdout, "");
        format!("# {kind} {input:?}\n{}\n", ran.stderr)
    };
    assert_snapshot!(inputs.map(message).concat());
    Project::empty().pipe("7 14", "solve chess").exits(2).says("`turn_game`");
}

/// A seed gives these bytes on every machine, so a change here breaks users' recorded seeds.
#[test]
fn generated_files() {
    let file = |kind| {
        Project::empty().run(&format!("generate {kind} --count 20 --seed 7")).exits(0).stdout
    };
    assert_snapshot!(file("turn_game") + "\n" + &file("baseball"));
}

#[test]
fn a_generated_file_has_as_many_cases_as_asked_and_passes() {
    let project = Project::empty();
    for kind in ["turn_game", "baseball"] {
        let generate = |count, seed| {
            project.run(&format!("generate {kind} --count {count} --seed {seed}")).stdout
        };
        for count in [1, 14, 200] {
            project.write("a.toml", generate(count, 1));
            project.run("run --quiet a.toml").exits(0).says(&format!(": {count} passed\n"));
        }
        assert!(generate(50, 1).lines().skip(1).ne(generate(50, 2).lines().skip(1)));
    }
}
