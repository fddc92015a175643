//! Writes puzzle files: generated or imported ones, and a counter-example.

use crate::document::MAX_CASES;
use crate::files::MAX_INPUT_BYTES;
use crate::puzzle::{InputError, Rng, Size};
use crate::registry::{JudgedKind, NamedInput};
use crate::report::Attempt;
use crate::text::phrase::{count, number};
use crate::text::printable::{clipped, printable};
use crate::text::program;
use crate::value::{Json, to_toml};

pub(crate) const DEFAULT_COUNT: usize = 200;
pub(crate) const DEFAULT_SEED: u64 = 0;

const SEVERAL_FILES: &str = "lower `--count`, and make several files with different seeds";

/// A file of `total` cases: the kind's edge cases, then random ones that grow to the judge's limit.
pub(crate) fn generate(
    JudgedKind { name, judge }: JudgedKind<'_>,
    total: usize,
    seed: u64,
) -> Result<String, InputError> {
    let cases = count(total, "case");
    if total > MAX_CASES {
        let message = format!("{cases} are more than a file's limit of {}", number(MAX_CASES));
        return Err(InputError::new(message).help(SEVERAL_FILES));
    }
    let edges = judge.edge_inputs()?;
    let steps = total.saturating_sub(edges.len()) as u64;
    let mut rng = Rng::new(seed);
    let random = (1..=steps).map(|step| judge.random_input(&mut rng, Size::new(step, steps)));

    let mut file = format!("# {} generate {name} --count {total} --seed {seed}\n", program());
    to_toml::text_line(&mut file, "type", name);
    for case in edges.into_iter().map(Ok).chain(random).take(total) {
        let NamedInput { name, input } = case?;
        add_case(&mut file, name.as_deref(), &input, Some(&judge.exercise(&input)?.answer));
        if file.len() as u64 > MAX_INPUT_BYTES {
            let most = MAX_INPUT_BYTES >> 20;
            let message = format!("{cases} make a file over the limit of {most} MiB");
            return Err(InputError::new(message).help(SEVERAL_FILES));
        }
    }
    Ok(file)
}

pub(super) fn add_case(file: &mut String, name: Option<&str>, input: &Json, expect: Option<&Json>) {
    file.push_str("\n[[case]]\n");
    if let Some(name) = name {
        to_toml::text_line(file, "name", name);
    }
    to_toml::case_keys(file, input, expect);
}

/// A one-case file with the right `expect`, and a comment on how `solution` failed on it.
pub(crate) fn counterexample_file(kind: &str, solution: &str, attempt: &Attempt) -> String {
    let mut file =
        format!("# Found by {}: `{}` failed on this case.\n", program(), printable(solution));
    file += &format!("# Verdict: {}.", attempt.summary());
    if !attempt.output.is_empty() {
        file += &format!(" It printed `{}`.", printable(&clipped(&attempt.output, 60)));
    }
    file.push('\n');
    to_toml::text_line(&mut file, "type", kind);
    to_toml::case_keys(&mut file, &attempt.exercise.input, Some(&attempt.exercise.answer));
    file
}
