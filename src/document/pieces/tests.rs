//! Parsing a file in pieces must give what one parse gives.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use super::*;
use crate::seeded;

/// All that can be seen of a file: each case with its values and their spans, or the error.
fn read(text: &str, outline: &Outline) -> Result<Vec<String>, Diagnostic> {
    let describe = |case: &Case<'_>| {
        let span = |key| case.diagnose(InputError::new("").key(key).key("a"));
        let labels = (case.number, case.line(), case.name(), case.check_labels());
        format!("{labels:?} {:?} {:?}", case.input::<Value>(), ["x", "sub", "t"].map(span))
    };
    map_outlined(&Source::new(text), outline, Pace::Parallel, |_| {}, describe)
}

/// Gives the number of later pieces.
fn assert_pieces_agree(text: &str) -> usize {
    let outline = Outline::of(&Source::new(text), 1).unwrap();
    assert_eq!(read(text, &outline), read(text, &Outline::default()), "\n{text}");
    outline.later.len()
}

#[rustfmt::skip]
const LINES: &[&str] = &[
    "[[case]]", "[[case]]", "[[case]]\nx = 1", "[[case]]\nname = 'a'", " [[ 'case' ]] # c",
    "[[\"\\u0063ase\"]]\r", "[case.sub]\na = 1", "[[case.list]]", "[t]\na = 2", "[[u]]", "[t.b]",
    "x = [\n[[1]],\n]", "y = '''\n[[case]]\n'''", "# [[case]]", "z = {\n a = 1.5 }", "v.w = 2", "",
];
#[rustfmt::skip]
const BAD_LINES: &[&str] = &[
    "[case]", "[[case]", "[[case", "[ [case]]", "[[case]] x", "case = []", "case.x = 1", "x =",
    "x = [", "x = {", "]", "x = \"", "x = '''", "x = 01", "x = tru", "expect = 1", "name = 1",
    "a\rb", "#\u{1}", "[]", "[[case.]]",
];
const ITEMS: &[&str] =
    &["{}", "{ x = 1 }", "{ name = 'a', sub = { a = [1] } }", "\n{ y = ']' } # ]\n"];
const BAD_ITEMS: &[&str] = &["", "1", "[{}]", "{", "}", "]", "{ x = 1, x = 2 }", "{} {}", "{ x }"];

fn mostly(good: &'static [&str], bad: &'static [&str]) -> impl Strategy<Value = Vec<&'static str>> {
    proptest::collection::vec(prop_oneof![12 => select(good), 1 => select(bad)], 0..10)
}

#[test]
fn each_case_after_the_first_can_be_a_piece() {
    assert_eq!(assert_pieces_agree("x = 1\n[[case]]\n[[case]]\n[t]\n[case.sub]\n[[case]]"), 2);
    assert_eq!(assert_pieces_agree("case = [{}, { x = 2 }, {}]\nx = 1"), 2);
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn cases_under_headers(lines in mostly(LINES, BAD_LINES)) {
        assert_pieces_agree(&lines.join("\n"));
    }

    #[test]
    fn cases_in_one_list(items in mostly(ITEMS, BAD_ITEMS), after in select(LINES)) {
        assert_pieces_agree(&format!("x = 0\ncase = [{}]\n{after}", items.join(",")));
    }
}
