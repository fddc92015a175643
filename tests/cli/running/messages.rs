//! What bad input is told. Each fault is a file, shown above the message that it gets.

use insta::assert_snapshot;

use crate::harness::project::Project;

fn messages(header: &str, faults: &[&str]) -> String {
    let project = Project::empty();
    let message = |fault: &&str| {
        project.write("a.toml", format!("{header}{fault}"));
        let ran = project.run("run --quiet a.toml").exits(1).says("= help: ");
        let (message, _summary) = ran.stdout.rsplit_once("\n\n").unwrap();
        format!("# {fault:?}\n{message}\n\n")
    };
    faults.iter().map(message).collect()
}

const TURN_GAME: &str = "type = \"turn_game\"\n";
const BASEBALL: &str = "type = \"baseball\"\n";

#[test]
fn values() {
    let faults = [
        "y = 1\nx = 1e12",
        "y = 1\nx = 7.5",
        "y = 1\nx = \"7\"",
        "y = 1\nx = -7",
        "y = 1\nx = [7]",
        "y = 1\nx = 9223372036854775808",
        "y = 1\nx = 1\nexpect = \"2\"",
        "y = 1\nx = 1\nname = 7",
        "y = 1\nx = 1\nname = 2026-01-01",
        "y = 1\nx = 1_000L",
        "y = 1\nx = 1_0O0",
        "y = 1\nx = 0x",
        "y = 1\nx = -9223372036854775809",
        "y = 1",
    ];
    assert_snapshot!(messages(TURN_GAME, &faults));
}

#[test]
fn keys() {
    let faults = [
        "type = \"turn_game\"\nX = 7\ny = 14",
        "type = \"turn_game\"\nx = 7\ny = 14\nexpected = 2",
        "type = \"turn_game\"\nx = 7\ny = 14\nauthor = \"me\"",
        "type = \"turn_game\"\n[input]\nx = 7\ny = 14",
        "type = \"baseball\"\nguesses = [[123, 1, 1]]",
        "type = \"baseball\"\nbaseball = [[123, 1, 1]]",
        "type = \"baseball\"\nclues = [{ guess = 123, strike = 1, balls = 1 }]",
        "type = \"turngame\"\nx = 7\ny = 14",
        "Type = \"turn_game\"\nx = 7\ny = 14",
        "[package]\nname = \"mine\"\n[dependencies]",
        "# nothing yet\n",
    ];
    assert_snapshot!(messages("", &faults));
}

#[test]
fn cases() {
    let faults = [
        "[case]\nx = 7\ny = 14",
        "[case]\nx = 7\ny = 14\n[case]\nx = 1\ny = 0",
        "[[cases]]\nx = 7\ny = 14",
        "case = []",
        "x = 7\ny = 14\nexpect = 2\n[[case]]\nx = 1\ny = 0",
        "x = 7\ny = 14\n[[case]]\nx = 1\ny = 0",
        "x = 7\ny = 14\n[[case]]\nname = \"a\"\n[[case]]\nname = \"a\"",
        "x = true\ny = 14\n[[case]]\n[[case]]\n[[case]]",
        "x = 7\n[[case]]\nname = \"no y\"",
    ];
    assert_snapshot!(messages(TURN_GAME, &faults));
}

#[test]
fn syntax() {
    let faults = [
        "type = \"baseball\"\nclues = [[0123, 1, 1]]",
        "type = \"turn_game\"\nx = 1,000\ny = 0",
        "type = \"turn_game\"\nx\u{a0}= 7",
        "type = \"turn_game\"\nx = 7\u{a0}\n",
        "type = \"turn_game\"\nx ＝ 7",
        "type = \"turn_game\"\nx: 7",
        "type = \"turn_game\"\nx = 7\nx = 8",
        "type = \"baseball\"\nrepeats = True",
        "type = \"baseball\"\nclues = [[123, 1, 1]\nexpect = 2",
        "type = “baseball”",
        "type = turn_game",
        "```toml\ntype = \"baseball\"\nclues = []\n```",
        "<<<<<<< HEAD\ntype = \"baseball\"",
        "type = \"turn_game\"\rx = 7\ry = 14",
        "t\0y\0p\0e\0",
        r#"description = "a \u001""#,
        r#"name = "C:\puzzles\007""#,
        r#"name = "\uD800""#,
        "x = 2026-13-01",
        "x = 1.05.1",
    ];
    assert_snapshot!(messages("", &faults));
}

#[test]
fn a_character_is_blamed_only_where_the_parser_stopped() {
    for (line, cause) in [
        ("clues = ['123 — 1S 1B' '356 1S 0B']", "missing comma"),
        ("clues = ['123 1S 1B' '356 — 1S 0B']", "missing comma"),
        ("clues = ['“123” 1S 1B', 356 1S]", "must be quoted"),
        ("name = 'a — b' c", "expected newline"),
        ("name = 'it’s late —", "invalid literal string"),
        ("name = \"late”", "a curly quote"),
        ("clues = ['123 — 1S 1B'， '356 1S 0B']", "a full-width character (U+FF0C)"),
        ("clues = [[123，1，1]]", "a full-width character (U+FF0C)"),
        ("clues = [“123 1S 1B”]", "a curly quote"),
        ("clues = [\u{a0}[123, 1, 1]]", "a no-break space"),
        ("clues = []\u{200b}", "an invisible character"),
        ("expect = −1", "a typographic dash"),
    ] {
        let project = Project::empty().with("a.toml", format!("type = 'baseball'\n{line}\n"));
        project.run("run a.toml").exits(1).says(cause);
    }
}

#[test]
fn clues() {
    let faults = [
        "clues = [123, 1, 1]",
        "clues = 123",
        "clues = [[123, 1, 1], [456, 1, 1, 9]]",
        "clues = [[123, 1]]",
        "clues = [[123, 2, 2]]",
        "clues = [[123, -1, 0]]",
        "clues = [[\"12a\", 1, 0]]",
        "clues = [\"123 1b 2w\"]",
        "clues = [\"123 1S 1O\"]",
        "length = 4\nrepeats = true\nsecret = 1195\nclues = [\"1111 2S\", \"1293 2S 2B\"]",
    ];
    assert_snapshot!(messages(BASEBALL, &faults));
}

#[test]
fn rules() {
    let faults = [
        "clues = [[1234, 1, 1]]",
        "clues = [[120, 1, 1]]",
        "clues = [[112, 1, 1]]",
        "digits = \"0123456789\"\nclues = [[12, 1, 1]]",
        "clues = []\nsecret = 100",
        "clues = []\nlength = 11",
        "clues = []\nlength = 10",
        "clues = []\ndigits = \"0-9\"",
        "clues = []\ndigits = 123456",
        "clues = []\nrepeats = \"yes\"",
        "clues = []\nshow = 1001",
        "clues = []\nlength = 10\nrepeats = true",
        "clues = []\nlength = 6\nsuggest = true",
        "clues = []\nlength = 7\nrepeats = true\nsuggest = true",
        "clues = []\ndigits = '1123'",
        "clues = []\ndigits = 'R, G, B'",
        "clues = []\ndigits = '123abc'",
        "clues = []\ndigits = 'abcdefghijk'",
        "clues = []\ndigits = '빨주노'",
        "clues = []\ndigits = '0'\nlength = 1\nleading_zero = false",
        "clues = []\nscoring = 'strikes'",
        "clues = ['rgb 1 1']",
        "digits = 'RGB'\nclues = ['rgy 1 1']",
        "digits = '012'\nleading_zero = false\nclues = ['012 1 1']",
        "scoring = 'strikes_only'\nclues = [[123, 1, 0]]",
        "any_guess = true\nsecret = 145\nclues = ['112 1S 1B']",
    ];
    assert_snapshot!(messages(BASEBALL, &faults));
}

#[test]
fn a_long_line_shows_only_the_part_that_matters() {
    let clues = "[123, 1, 1], ".repeat(400);
    let project =
        Project::empty().with("a.toml", format!("{BASEBALL}clues = [{clues}[999, 0, 0], {clues}]"));
    assert_snapshot!(project.run("run --quiet a.toml").says("a.toml:2:5210").stdout);
}

#[test]
fn invisible_characters_are_shown_to_people_and_kept_in_snapshots() {
    let name = "2\u{feff}\u{200b}\u{200f}\u{61c}\u{200d} 1\u{200d}\u{e0031} 👩\u{200d}💻";
    let project = Project::empty()
        .with("puzzles/a.toml", format!("{TURN_GAME}x = 1\ny = 0\nname = '{name}'"));
    project
        .run("run --format markdown")
        .says(r"2\u{feff}\u{200b}\u{200f}\u{61c}")
        .says(r"1\u{200d}\u{e0031}")
        .says("👩\u{200d}💻");
    assert_eq!(project.run("run --format json").json()["results"][0]["name"], name);
    project.run("accept").exits(0);
    assert!(project.read("snapshots/a.toml.snap").contains(name));
}

#[test]
fn a_usage_error_repeats_an_argument_on_one_line() {
    for arguments in
        ["'X'", "run '--X'", "run --format 'X'", "run --report 'X'", "run -j 'X'", "schema 'X'"]
    {
        let ran = Project::empty().run(&arguments.replace('X', "a\n::error::\u{1b}##[b]")).exits(2);
        assert!(
            ran.stderr.contains(r"a\n::error::\u{1b}##\[b]") && !ran.stderr.contains("\n::"),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn the_choice_of_colour_reaches_help_and_usage_errors() {
    for arguments in ["run --help", "run --wrong"] {
        let is_coloured = |choice: &str| {
            let mut command = Project::empty().command(&format!("--color {choice} {arguments}"));
            let output = command.current_dir(".").env("CLICOLOR_FORCE", "1").output().unwrap();
            [output.stdout, output.stderr].concat().contains(&0x1b)
        };
        assert_eq!(["always", "never"].map(is_coloured), [true, false]);
    }
}

#[test]
fn a_code_in_place_of_a_count() {
    let lock =
        "digits = '0123456789'\nclues = ['682 1S', '614 1B', '206 2B', '738 out', '780 1B']\n";
    let faults = [
        &*format!("{lock}expect = '042'"),
        &format!("{lock}expect = 42"),
        "clues = ['123 2S']\nexpect = 124",
    ];
    assert_snapshot!(messages(BASEBALL, &faults));
}
