//! Writes the cases of a puzzle file, and a counter-example as one.

use crate::report::{Loss, TestRun};
use crate::text::printable::{clipped, printable};
use crate::text::program;
use crate::value::{Json, to_toml};

const FOUND_BY: &str = "# Found by";

pub(super) fn add_case(file: &mut String, name: Option<&str>, input: &Json, expect: Option<&Json>) {
    file.push_str("\n[[case]]\n");
    if let Some(name) = name {
        to_toml::text_line(file, "name", name);
    }
    to_toml::case_keys(file, input, expect);
}

/// Returns a one-case file with the right `expect`, and a comment on how `solution` failed on it.
pub(crate) fn counterexample_file(kind: &str, solution: &str, test_run: &TestRun) -> String {
    let mut file = heading(solution);
    file += &format!("# Verdict: {}.", test_run.summary());
    if let Some(Loss { game, why }) = test_run.loss() {
        file += &format!(" Against the secret {}, {}.\n", game.secret, printable(why));
        file += &format!("# `{} run --explain` on this file rates the guesses.\n", program());
        to_toml::text_line(&mut file, "type", kind);
        to_toml::case_keys(&mut file, &Json::from(&*game.review), None);
        return file;
    }
    if !test_run.output.is_empty() {
        let gave = if test_run.call.is_some() { "returned" } else { "printed" };
        file += &format!(" It {gave} `{}`.", printable(&clipped(&test_run.output, 60)));
    }
    file.push('\n');
    to_toml::text_line(&mut file, "type", kind);
    to_toml::case_keys(&mut file, &test_run.test_case.input, Some(&test_run.test_case.answer));
    file
}

/// Returns whether a file is a counter-example, but not to `solution`.
pub(super) fn is_of_another_solution(file: &[u8], solution: &str) -> bool {
    file.starts_with(FOUND_BY.as_bytes()) && !file.starts_with(heading(solution).as_bytes())
}

fn heading(solution: &str) -> String {
    format!("{FOUND_BY} {}: `{}` failed on this case.\n", program(), printable(solution))
}
