//! What bad input is told. Each fault is a file, shown above the message that it gets.

use insta::assert_snapshot;

use crate::project::Project;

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
    ];
    assert_snapshot!(messages("", &faults));
}

#[test]
fn clues() {
    let faults = [
        "clues = [123, 1, 1]",
        "clues = \"123 1S 1B\"",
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
        "clues = []\nlength = 8\nrepeats = true",
        "clues = []\nlength = 6\nsuggest = true",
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
