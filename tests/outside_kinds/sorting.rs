//! A kind from outside the crate, with an answer that is not an integer.

use puzzlebox::{Format, InputError, Kind, Options, Puzzle, Registry, Report, Solution, Status};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

struct Sorting;

/// With no `deny_unknown_fields`: the library is strict for every kind.
#[derive(Deserialize, Serialize)]
struct Words {
    words: Vec<String>,
    order: Option<Order>,
    slice: Option<(usize, usize)>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Order {
    Descending,
}

#[derive(Serialize)]
struct Moves {
    moved: usize,
}

impl Puzzle for Sorting {
    const NAME: &'static str = "word_sort";
    const SUMMARY: &'static str = "Words in order";
    const EXAMPLE: &'static str = "type = \"word_sort\"\nwords = [\"b\", \"a\"]\n";

    type Input = Words;
    type Answer = Vec<String>;
    type Detail = Moves;

    fn solve(&self, input: &Words) -> Result<Solution<Vec<String>, Moves>, InputError> {
        if let Some(index) = input.words.iter().position(String::is_empty) {
            return Err(InputError::new("this word is empty").key("words").index(index));
        }
        let (start, end) = input.slice.unwrap_or((0, input.words.len()));
        let mut sorted = input.words[start..end].to_vec();
        sorted.sort();
        if input.order.is_some() {
            sorted.reverse();
        }
        let moved = sorted.iter().zip(&input.words).filter(|(a, b)| a != b).count();
        Ok(Solution::new(sorted, Moves { moved }))
    }

    fn explain(&self, _: &Words, solution: &Solution<Vec<String>, Moves>) -> Vec<String> {
        vec![format!("{} words moved.", solution.detail.moved)]
    }
}

fn run(text: &str) -> Report {
    let mut options = Options::from_text("a.toml", text);
    options.explain = true;
    puzzlebox::run(&Registry::builtin().with(Kind::new(Sorting)), &options).unwrap()
}

fn written(report: &Report, format: Format) -> String {
    let mut bytes = Vec::new();
    report.write(format, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

const MIXED: &str = r#"type = "Word Sort"
[[case]]
words = ["pear", "fig", "plum"]
expect = ["fig", "pear", "plum"]
[[case]]
words = ["a", "b"]
order = "descending"
expect = ["a", "b"]
[[case]]
type = "turn_game"
x = 7
y = 14
"#;

#[test]
fn runs_beside_the_built_in_kinds() {
    let report = run(MIXED);
    let cases = report.files()[0].cases();
    let statuses: Vec<_> = cases.iter().map(|case| (case.kind().unwrap(), case.status())).collect();
    let expected = [
        ("word_sort", Status::Passed),
        ("word_sort", Status::Failed),
        ("turn_game", Status::Solved),
    ];
    assert_eq!(statuses, expected);
    assert_eq!(cases[1].answer_json(), Some(r#"["b","a"]"#));
    assert_eq!(cases[1].detail_json(), Some(r#"{"moved":2}"#));
    assert_eq!(cases[1].diagnostic().unwrap().line(), Some(8));
    assert!(!report.is_success());
}

#[test]
fn appears_in_reports_and_snapshots() {
    let report = run(MIXED);
    let json: Value = serde_json::from_str(&written(&report, Format::Json)).unwrap();
    assert_eq!(json["results"][0]["answer"], json!(["fig", "pear", "plum"]));
    assert_eq!(json["results"][1]["expect"], json!(["a", "b"]));

    assert!(written(&report, Format::Text).contains("| 2 words moved."));
    for format in [Format::Text, Format::Markdown, Format::Github] {
        assert!(
            written(&report, format)
                .contains(r#"expected ["a", "b"], but the answer is ["b", "a"]"#)
        );
    }
    let first_case = r#"[[case]]
type = "word_sort"
input.words = ["pear", "fig", "plum"]
answer = ["fig", "pear", "plum"]
detail.moved = 2

"#;
    assert!(report.files()[0].snapshot_body().unwrap().starts_with(first_case));
}

#[test]
fn errors_point_at_their_value() {
    let faults = [
        (r#"words = ["한", ""]"#, "this word is empty", (2, 15)),
        ("words = [7]", "expected text, found the number 7", (2, 10)),
        ("wrods = []", "unknown key `wrods`", (2, 1)),
        ("words = []\nslice = [0, 0, 9]", "expected 2 items, found 3", (3, 16)),
        ("words = []\norder = 'up'", "expected `descending`, found `up`", (3, 9)),
        ("words = []\nexpect = 3", "expected a list, found the number 3", (3, 10)),
    ];
    for (keys, message, (line, column)) in faults {
        let report = run(&format!("type = 'word_sort'\n{keys}"));
        let error = report.files()[0].cases()[0].diagnostic().unwrap();
        assert_eq!(
            (error.message(), error.line(), error.column()),
            (message, Some(line), Some(column))
        );
        assert!(error.help().is_some());
    }
}

#[test]
fn a_panic_costs_one_case() {
    let report = run("type = 'word_sort'\nwords = ['a']\n[[case]]\nslice = [0, 9]\n[[case]]\n");
    let [panicked, next] = report.files()[0].cases() else { panic!("two cases") };
    assert_eq!((panicked.status(), next.status()), (Status::Invalid, Status::Solved));
    assert!(
        panicked
            .diagnostic()
            .unwrap()
            .message()
            .starts_with("the solver panicked: range end index 9")
    );
}

#[test]
fn a_case_gives_its_input_its_expect_and_its_working() {
    let report = run(MIXED);
    let case = &report.files()[0].cases()[1];
    assert_eq!(case.input_json(), Some(r#"{"words":["a","b"],"order":"descending","slice":null}"#));
    assert_eq!(case.expect_json(), Some(r#"["a","b"]"#));
    assert_eq!(case.working(), ["2 words moved."]);
    assert_eq!(format!("{:>7}", case.status()), " failed");
    let shown = case.diagnostic().unwrap().to_string();
    assert!(shown.starts_with("line 8, column 10: expected [") && shown.contains("\nhelp: "));
}

#[test]
fn errors_give_their_parts_once() {
    let error = InputError::new("too long").help("cut it");
    assert_eq!((error.message(), error.help_text()), ("too long", Some("cut it")));

    let error = puzzlebox::run(&Registry::empty(), &Options::new(["missing"])).unwrap_err();
    assert_eq!(error.to_string(), "cannot read missing");
    assert!(std::error::Error::source(&error).is_some());
}
