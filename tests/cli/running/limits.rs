//! Each limit, from both sides.

use crate::harness::project::{Project, turn_game};

fn run(text: &str) -> crate::harness::project::Ran {
    Project::empty().with("a.toml", text).run("run --quiet a.toml")
}

#[test]
fn a_file_has_at_most_8_mib() {
    let mut text = turn_game(7, 14) + "#";
    text += &"-".repeat((8 << 20) - text.len());
    run(&text).exits(0);
    run(&(text + "-")).exits(1).says("over the limit of 8 MiB");
}

#[test]
fn a_file_has_at_most_100_000_cases() {
    let text = turn_game(7, 14) + &"[[case]]\n".repeat(100_000);
    run(&text).exits(0).says("100,000 solved");
    run(&(text + "[[case]]\n")).exits(1).says("100,001 cases are more than the limit of 100,000");
}

#[test]
fn defaults_add_up_to_at_most_32_mib() {
    let padding = " ".repeat(1 << 20);
    let file =
        |cases| format!("type = 'baseball'\nclues = [{padding}]\n{}", "[[case]]\n".repeat(cases));
    run(&file(30)).exits(0);
    run(&file(31)).exits(1).says("over the limit of 32 MiB");

    let tables = "[[clues]]\nguess = 123\nstrikes = 0\nballs = 0\n".repeat(1_000);
    run(&format!("type = 'baseball'\n{tables}{}", "[[case]]\n".repeat(2_000))).says("32 MiB");
}

#[test]
fn a_game_has_at_most_1_000_clues() {
    let file = |clues| {
        format!("type = 'baseball'\nclues = [{}]\nexpect = 120", "[123, 0, 0],".repeat(clues))
    };
    run(&file(1_000)).exits(0);
    run(&file(1_001)).exits(1).says("1,001 clues are more than the limit of 1,000");
}

#[test]
fn the_largest_rules_are_allowed() {
    let rules = "type = 'baseball'\nrepeats = true\n";
    let three_digits_ruled_out = "clues = ['0120120 out']\nexpect = 823543";
    run(&format!("{rules}length = 7\ndigits = '0123456789'\n{three_digits_ruled_out}")).exits(0);
    run(&format!(
        "{rules}length = 5\ndigits = '12345678'\nsuggest = true\nclues = []\nexpect = 32768"
    ))
    .exits(0);
}

#[test]
fn deep_nesting_is_an_error_and_no_stack_overflow() {
    run(&format!("x = {}", "[".repeat(100_000))).exits(1);
    run(&format!("{}x = 1", "a.".repeat(100_000))).exits(1);
}

#[test]
fn standard_input_has_at_most_8_mib() {
    let input = "7 14".to_owned() + &" ".repeat((8 << 20) - 4);
    Project::empty().pipe(&input, "solve turn_game").exits(0);
    Project::empty().pipe(input + " ", "solve turn_game").exits(1).says("over the limit of 8 MiB");
}

#[test]
fn generate_refuses_a_file_that_run_would() {
    let ran = Project::empty().run("generate turn_game --count 100001").exits(2).says("100,000");
    assert_eq!(ran.stdout, "");
    Project::empty().run("generate turn_game --count 0").exits(2);
}

#[test]
fn a_large_file_is_nested_at_most_50_deep() {
    let padding = format!("{}#{}\n", turn_game(1, 0), "-".repeat(64 << 10));
    let lists = |depth| format!("{padding}z = {}{}", "[".repeat(depth), "]".repeat(depth));
    let dots = |depth| format!("{padding}z{} = 1", ".a".repeat(depth));
    for nested in [&lists as &dyn Fn(usize) -> String, &dots] {
        run(&nested(50)).says("unknown key `z`");
        run(&nested(51)).exits(1).says("deeper than the limit of 50 levels").says("a.toml:5:");
    }
    let never_closed = "[[case]]\nz = [1\n".repeat(60);
    run(&format!("{padding}{never_closed}")).says("missing comma").says("a.toml:7:1");
}

#[test]
fn a_case_that_would_take_too_much_memory_is_refused_and_the_batch_goes_on() {
    let project =
        Project::sample().with("puzzles/a.toml", format!("x = [{}]", "[[]],".repeat(700_000)));
    project.run("run").exits(1).says("the limit of 750 MB").says("2 passed, 1 solved, 1 invalid");
}

#[test]
fn too_many_cases_are_refused_before_they_are_parsed() {
    let many = format!("x = \ncase = [{}]", "{},".repeat(100_001));
    run(&many).exits(1).says("100,001 cases are more than the limit");
}

#[test]
fn secrets_times_clues_is_at_most_10_to_the_11() {
    let rules = "type = 'baseball'\nlength = 9\ndigits = '0123456789'\nrepeats = true\n";
    let file =
        |clues| format!("{rules}clues = [{}]\nexpect = 1", "[123456789, 9, 0],".repeat(clues));
    run(&file(100)).exits(0);
    run(&file(101))
        .exits(1)
        .says("101 clues are more than the limit of 100 for 1,000,000,000 secrets");
}
