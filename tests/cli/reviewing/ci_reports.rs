//! JUnit, Markdown and GitHub output, read back with real parsers.

use std::collections::HashSet;

use insta::assert_snapshot;
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::harness::examples::changed;
use crate::harness::project::{Project, turn_game};

fn problems() -> Project {
    changed()
        .with("puzzles/wrong.toml", turn_game(10, 0) + "expect = 3\n")
        .with("puzzles/broken.toml", "type = 'turn_game'\nx = \n")
}

#[test]
fn junit() {
    assert_snapshot!(problems().run("check --format junit").exits(1).stdout);
}

#[test]
fn markdown() {
    assert_snapshot!(problems().run("check --format markdown").exits(1).stdout);
}

#[test]
fn github() {
    assert_snapshot!(problems().run("check --format github").exits(1).stdout);
}

#[test]
fn one_run_prints_one_format_and_writes_several() {
    let project = problems();
    project.run("check --format github --report r.xml --report r.md").exits(1).says("::error ");
    assert_eq!(project.read("r.xml"), project.run("check --format junit").stdout);
    assert_eq!(project.read("r.md"), project.run("check --format markdown").stdout);
}

/// Text that would take effect in one format or another. Each holds the word EVIL.
const TRICKS: [&str; 12] = [
    "<b>EVIL<b> & ]]> \"'",
    "**EVIL** [a](b) ![c](d) @EVIL www.EVIL.test",
    "`EVIL` ``` `",
    "a|EVIL\\|b\\",
    "\n```\n# EVIL\n<img>",
    "\n::warning::EVIL",
    "\r  ::warning::EVIL",
    "::warning::EVIL,line=9%0A",
    "##[warning]EVIL",
    "\u{1b}[31mEVIL\u{7}\u{9b}0m",
    "EVIL\u{ffff}\u{1}\u{7f}",
    "EVIL\u{202e}\u{2028}",
];

/// Has each trick in a file's name, a case's name, a key, a value, a source line and a snapshot.
fn tricky() -> Project {
    let project = Project::empty();
    for (number, trick) in TRICKS.iter().enumerate() {
        let quoted = serde_json::to_string(trick).unwrap().replace('\u{7f}', "\\u007f");
        let file = if cfg!(unix) { (*trick).to_owned() } else { number.to_string() };
        let named = turn_game(1, 0) + &format!("name = {quoted}\nexpect = 0\n");
        project.write(format!("puzzles/{file}.toml"), named);
        project.write(format!("snapshots/{file}.toml.snap"), format!("---\n---\n{trick}"));
        project.write(format!("snapshots/{file} gone.toml.snap"), "");
        project.write(
            format!("puzzles/{number} key.toml"),
            turn_game(1, 0) + &format!("{quoted} = 1"),
        );
        project.write(format!("puzzles/{number} value.toml"), format!("type = {quoted}"));
        project.write(format!("puzzles/{number} line.toml"), trick);
    }
    project
}

fn tricky_report(format: &str) -> String {
    let flags = "--explain --exclude '\u{1b}[0m]##[x]'";
    tricky().run(&format!("check --format {format} {flags}")).exits(1).says("EVIL").stdout
}

#[test]
fn no_format_lets_text_act_on_a_terminal_or_a_runner() {
    let reports = ["text", "json", "junit", "markdown", "github", "html"].map(tricky_report);
    for report in reports.into_iter().chain([tricky().run("accept --prune").stdout]) {
        let acts = |c: char| (c.is_control() && c != '\n') || "\u{202e}\u{2028}".contains(c);
        assert!(!report.contains(acts) && !report.contains("##["), "{report}");
        let mut commands = report.lines().filter(|line| line.trim_start().starts_with("::"));
        assert!(commands.all(|line| line.starts_with("::error file=")), "{report}");
    }
}

#[test]
fn json_keeps_every_character() {
    let report: serde_json::Value = serde_json::from_str(&tricky_report("json")).unwrap();
    let names =
        report["results"].as_array().unwrap().iter().filter_map(|case| case["name"].as_str());
    assert_eq!(names.collect::<HashSet<_>>(), HashSet::from(TRICKS));
}

#[test]
fn an_annotation_has_only_its_own_properties() {
    let report = tricky_report("github");
    let annotations: Vec<_> =
        report.lines().filter_map(|line| line.strip_prefix("::error ")).collect();
    // The empty stale snapshots share one.
    assert_eq!(annotations.len(), TRICKS.len() * 5 + 1);
    for annotation in annotations {
        let (properties, _message) = annotation.split_once("::").unwrap();
        let keys: Vec<_> =
            properties.split(',').map(|pair| pair.split_once('=').unwrap().0).collect();
        assert!(matches!(
            keys[..],
            ["file", "title"] | ["file", "line", "title"] | ["file", "line", "col", "title"]
        ));
    }
}

#[test]
fn junit_is_well_formed_with_unique_names_and_true_counts() {
    let report = tricky_report("junit");
    let xml = roxmltree::Document::parse(&report).unwrap();
    let elements = |tag| xml.descendants().filter(move |node| node.has_tag_name(tag));
    let names: HashSet<_> =
        elements("testcase").map(|test| test.attribute("name").unwrap()).collect();
    assert_eq!(names.len(), TRICKS.len() * 6);
    assert_eq!(elements("b").count(), 0);
    for (attribute, tag, times) in
        [("tests", "testcase", 6), ("failures", "failure", 3), ("errors", "error", 3)]
    {
        assert_eq!(elements(tag).count(), TRICKS.len() * times);
        assert_eq!(
            xml.root_element().attribute(attribute).unwrap().parse(),
            Ok(TRICKS.len() * times)
        );
    }
}

#[test]
fn markdown_has_users_text_only_in_code() {
    let report = tricky_report("markdown");
    let (mut in_code_block, mut rows, mut spans) = (false, 0, Vec::new());
    for event in Parser::new_ext(&report, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => in_code_block = true,
            Event::End(_) => in_code_block = false,
            Event::Start(Tag::TableRow) => rows += 1,
            Event::Start(Tag::Heading { .. } | Tag::List(_) | Tag::Item | Tag::Paragraph) => {}
            Event::Start(Tag::Table(_) | Tag::TableHead | Tag::TableCell) => {}
            Event::Start(Tag::HtmlBlock) => {}
            // What is in bold is ours, or the next arms would find the trick outside code.
            Event::Start(Tag::Strong) => {}
            Event::Html(html) => assert!(html.contains("details>") && !html.contains("EVIL")),
            Event::Code(span) => spans.push(span.into_string()),
            Event::Text(text) => assert!(in_code_block || !text.contains("EVIL"), "{text}"),
            other => panic!("{other:?} took effect in:\n{report}"),
        }
    }
    // Four results, and a case that was removed and one that was added in the snapshot.
    assert!(rows >= TRICKS.len() * 5, "{rows}");
    assert!(TRICKS[..4].iter().all(|trick| spans.contains(&(*trick).to_owned())), "{spans:#?}");
}

#[test]
fn a_long_table_does_not_hide_what_is_wrong() {
    let project = Project::empty();
    let write_all = |y| {
        for number in 0..30 {
            project.write(format!("puzzles/{number}.toml"), turn_game(1, y));
        }
    };
    write_all(0);
    project.run("accept").exits(0);
    write_all(1);
    let above_the_table = || {
        let page = project.run("check --format markdown").exits(1).stdout;
        page.split_once("| Change |").unwrap().0.to_owned()
    };
    let top = above_the_table();
    assert!(top.contains("30 answers changed and snapshots are out of date"), "{top}");

    for name in ["a", "b", "c", "d", "e"] {
        project.write(format!("puzzles/{name}.toml"), "type = ");
    }
    let top = above_the_table();
    assert!(top.contains("`puzzles/c.toml` and 2 more files"), "{top}");
}

#[test]
fn markdown_stays_under_1_mib_and_says_what_it_left_out() {
    let name = "n".repeat(150);
    let cases = |keys: &str| {
        (0..4_000).map(|n| format!("[[case]]\nname = '{n}{name}'\n{keys}\n")).collect::<String>()
    };
    let project = Project::empty()
        .with("puzzles/changed.toml", turn_game(0, 1) + &cases(""))
        .with("puzzles/wrong.toml", turn_game(1, 0) + &cases("expect = 0"));
    project.run("accept").exits(1);
    project.write("puzzles/changed.toml", turn_game(1, 0) + &cases(""));
    let check =
        |file| project.run(&format!("check --format markdown puzzles/{file}.toml")).exits(1);
    for ran in [
        check("changed").says("more changes"),
        check("wrong").says("more problems"),
        project.run("run --format markdown").says("more cases. The JSON"),
    ] {
        assert!(ran.stdout.len() < 1 << 20);
    }
}

#[test]
fn html_has_users_text_only_as_text() {
    let report = tricky_report("html");
    assert!(
        report.contains("&lt;b&gt;EVIL") && !report.contains("<b>") && !report.contains("<img")
    );
    assert!(!report.contains("src=") && !report.contains("href=") && !report.contains("url("));
}

#[test]
fn html_stays_under_5_mb_puts_problems_first_and_says_what_it_left_out() {
    let name = "<".repeat(20);
    let cases: String = (1..100_000).map(|n| format!("[[case]]\nname = '{n}{name}'\n")).collect();
    let project = Project::empty()
        .with("puzzles/a.toml", format!("{}{cases}[[case]]\nexpect = 9", turn_game(7, 14)));
    let page = project
        .run("run --format html")
        .exits(1)
        .says("100,000 cases")
        .says("more cases, and the details of")
        .stdout;
    assert!((3_000_000..5_000_000).contains(&page.len()), "{}", page.len());
    assert!(page.find(">failed<").unwrap() < page.find(">solved<").unwrap());
}

#[test]
fn the_working_is_in_html_and_elsewhere_only_on_request() {
    let project = Project::sample();
    let working = "2 secrets fit: 324 328";
    for command in ["run", "check"] {
        let ran = project.run(&format!("{command} --report r.html --report r.md"));
        assert!(project.read("r.html").contains(working));
        assert!(!ran.stdout.contains(working) && !project.read("r.md").contains(working));
        project.run(&format!("{command} --explain --format markdown")).says(working);
    }
}

#[test]
fn a_junit_class_is_named_after_its_file() {
    Project::sample().run("run --format junit").says(r#"classname="puzzles.more.turns_toml""#);
}
