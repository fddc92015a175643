//! Riddles: their messages, `generate --set`, and worksheets.

use std::collections::BTreeSet;

use serde_json::json;

use crate::harness::project::{Project, REPOSITORY};

fn riddle(keys: &str) -> Project {
    Project::empty().with("a.toml", format!("type = 'baseball_riddle'\n{keys}\n"))
}

#[test]
fn a_riddle_without_one_code_says_how_to_mend_it() {
    let ran = riddle(
        "[[case]]\nclues = ['682 1 0', '614 0 1', '206 0 2', '738 1 0', '780 0 1']\n\
         [[case]]\nclues = ['682 1 0', '614 0 1']\n\
         [[case]]\nclues = ['682 1 0', '614 0 1', '206 0 2']\nlevel = 'hard'\n\
         [[case]]\nclues = ['682 1 0', '614 0 1', '206 0 2']\nexpect = 42\n\
         [[case]]\nclues = ['682 Two digits are correct']",
    )
    .run("run a.toml")
    .exits(1);
    insta::assert_snapshot!(
        ran.says("(the code is then 042)").says("(the code is then 032)").stdout
    );
}

#[test]
fn a_seed_gives_the_same_riddles_for_ever_and_on_any_threads() {
    let project = Project::empty();
    let mut files = String::new();
    for wishes in ["", "--set level=hard", "--set length=4 digits=RGBYOP repeats=true"] {
        let arguments = format!("generate baseball_riddle --count 3 --seed 7 {wishes}");
        let made = project.run(arguments.trim_end()).exits(0).stdout;
        let mut alone = project.command(arguments.trim_end());
        assert_eq!(alone.env("RAYON_NUM_THREADS", "1").output().unwrap().stdout, made.as_bytes());
        files += &made;
    }
    insta::assert_snapshot!(files);
}

#[test]
fn made_riddles_differ_pass_and_have_no_spare_clue() {
    let project = Project::empty();
    for wishes in ["digits=123456", "digits=\"0123\"", "level=medium", "scoring=strikes_only"] {
        let made = project.run(&format!("generate baseball_riddle --count 30 --set {wishes}"));
        let text = made.exits(0).stdout;
        assert_eq!(BTreeSet::from_iter(text.split("[[case]]").map(str::trim)).len(), 31);
        project.write("a.toml", text);
        let report = project.run("run a.toml --format json").exits(0).json();
        assert_eq!(report["summary"]["passed"], 30);
        for result in report["results"].as_array().unwrap() {
            assert_eq!(result["detail"]["spare"], json!([]));
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    let refusals = [
        ("baseball_riddle --set lenght=4", "length"),
        ("baseball_riddle --set level=silly", "easy"),
        ("baseball_riddle --set length=9 repeats=true", "2,000,000"),
        ("baseball_riddle --set length=1 digits=123 level=hard", "no such case"),
        ("baseball_riddle --set length=1 digits=12 --count 9", "lower `--count` to 2"),
        ("turn_game --set x=1", "nothing to set"),
        ("baseball_strategy --set length=3", "nothing to set"),
    ];
    for (arguments, said) in refusals {
        let ran = Project::empty().run(&format!("generate {arguments}")).exits(2).says(said);
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn a_worksheet_keeps_its_answers_for_a_later_page() {
    let project = riddle("name = '<Lock>'\nclues = ['682 1 0', '614 0 1', '206 0 2']");
    let page = project.run("run a.toml --format worksheet").exits(0).stdout;
    let (questions, answers) = page.split_once("id=\"answers\"").unwrap();
    let questions = questions.split_once("<body").unwrap().1;
    assert!(questions.contains("wrong place") && !questions.contains("Lock"));
    assert!(answers.contains("&lt;Lock&gt;"));
    assert!(!questions.contains("042") && !questions.contains(" is out"));
    assert!(answers.contains("042") && answers.contains(" is out"));
}

#[test]
fn every_built_in_kind_has_a_question() {
    let project = Project::empty();
    for kind in ["baseball", "baseball_riddle", "baseball_strategy", "turn_game"] {
        project.write("a.toml", project.run(&format!("kinds {kind}")).stdout);
        let ran = project.run("run a.toml --format worksheet").exits(0);
        assert!(ran.stdout.contains("id=\"answers\"") && ran.stderr.is_empty(), "{kind}");
    }
    project.run(&format!("check --root {REPOSITORY}/puzzles --format worksheet")).exits(2);
}

#[test]
fn reasoning_that_would_be_too_long_says_so_and_shows_the_counts() {
    let clues =
        "[['90342', 2], ['70794', 0], ['39458', 2], ['34109', 1], ['51545', 2], ['12531', 1]]";
    let keys = format!("length = 5\nrepeats = true\nscoring = 'strikes_only'\nclues = {clues}");
    let ran = riddle(&keys).run("run a.toml --explain").exits(0);
    ran.says("39542").says("No reasoning of up to 60").says("7,290 left");
}

#[test]
fn a_worksheet_stays_under_5_mb_and_says_what_it_left_out() {
    let project = Project::empty();
    project.write(
        "a.toml",
        project.run("generate baseball_riddle --count 3000 --set direct=true").stdout,
    );
    let page = project.run("run a.toml --format worksheet").exits(0).stdout;
    let [questions, workings] =
        ["<td class=\"card\">", "So the code is"].map(|text| page.matches(text).count());
    assert!(page.len() < 5_000_000 && questions == 3_000 && workings > 100);
    let page = page.replace(',', "");
    assert!(page.contains(&format!(" {} workings", questions - workings)));
}

/// The page of questions for one case, and its answer.
fn sheet(case: &str) -> (String, String) {
    let ran = Project::empty().with("a.toml", case).run("run a.toml --format worksheet");
    let (questions, answers) = ran.stdout.split_once("id=\"spare\"").unwrap();
    // The example differs with the rules too, but states none.
    let stated = questions.split("<p>").filter(|paragraph| !paragraph.starts_with("Example"));
    let examples =
        questions.split("<p>Example").skip(1).filter_map(|rest| Some(rest.split_once("</p>")?.1));
    (
        stated.chain(examples).collect(),
        answers.split("<b>").nth(1).unwrap_or_default().split('<').next().unwrap().to_owned(),
    )
}

#[test]
fn each_key_that_changes_an_answer_changes_the_question() {
    let keys = [
        "",
        "length = 3",
        "digits = '01234'",
        "repeats = true",
        "leading_zero = false",
        "any_guess = true",
        "scoring = 'strikes_only'",
        "any_guess = true\nscoring = 'each_digit'",
        "repeats = true\nscoring = 'each_digit'",
        "within = 2",
        "first_guess = '12'",
    ];
    for (kind, keys) in [("baseball", &keys[..9]), ("baseball_strategy", &keys[..])] {
        let mut questions = std::collections::HashSet::new();
        for key in keys {
            let mut case = format!("type = '{kind}'\nclues = []\n{key}\n");
            case.extend(
                ["length = 2\n", "digits = '0123'\n"]
                    .into_iter()
                    .filter(|usual| !key.starts_with(&usual[..6])),
            );
            let (question, answer) = sheet(&case);
            assert!(!answer.is_empty() && question.contains("in the right place"), "{kind}: {key}");
            assert!(questions.insert(question), "{kind}: {key}");
        }
    }
}

#[test]
fn a_question_without_one_answer_is_left_out_with_a_note() {
    for key in ["method = 'minimax'", "method = 'lookahead'", "clues = ['12 2 0']"] {
        let project = Project::empty()
            .with("a.toml", format!("type = 'baseball_strategy'\nlength = 2\n{key}"));
        let ran = project.run("run a.toml --format worksheet").says("one answer: 1 case in a.toml");
        assert!(!ran.stdout.contains("<td class=\"card\">"));
    }
}

#[test]
fn the_example_follows_the_rules_and_is_none_of_the_codes() {
    let example_in = |cases: &str| {
        let project = Project::empty().with(
            "a.toml",
            format!("type = 'baseball_riddle'\nlength = 4\ndigits = 'RGBYOP'\n{cases}"),
        );
        let page = project.run("run a.toml --format worksheet").exits(0).stdout;
        let code = page.split_once("Example: if the code is ").unwrap().1[..5].to_owned();
        assert!(
            code.ends_with(' ') && code.trim().chars().all(|letter| "RGBYOP".contains(letter)),
            "{code}"
        );
        code
    };
    let usual = example_in("[[case]]\nclues = ['RGBY 4 0']");
    assert_ne!(
        example_in(&format!("[[case]]\nclues = ['RGBY 4 0']\n[[case]]\nclues = ['{usual} 4 0']")),
        usual
    );
}
