//! The test that every kind should pass.

use crate::puzzle::Puzzle;
use crate::registry::{JudgedKind, Kind, Maker, NO_WORKING, NamedInput, RegisteredKind, Registry};
use crate::report::{AnsweredCase, FileResult};
use crate::runner::{Options, run};
use crate::value::{Json, to_toml};

/// A `HashMap` of two keys comes out in the same order every other time.
const REPEATS: usize = 20;
const SEEDS: u64 = 3;
const NONSENSE: &str = "no solution would print this";

/// Tests what every kind must get right. Give it the kind as you register it.
///
/// - Its [example](Puzzle::EXAMPLE) runs, and no case in it fails.
/// - An input, written in its normal form, reads back and gives the same results. Its answer
///   [agrees](Puzzle::agrees) as an `expect`.
/// - The results are the same on every run. A `HashMap` in a detail breaks this.
/// - If it is [judged](Kind::judged), each edge case reads back from the judge's format, and it
///   [accepts](crate::Judged::accepts) its own answer, but not nonsense.
/// - If it is [generated](Kind::generated) without wishes, a seed always makes the same case.
///
/// # Panics
///
/// When one of these does not hold, with a message that says which.
#[track_caller]
pub fn assert_kind<P: Puzzle>(kind: Kind<P>) {
    let registry = Registry::empty().with(kind);
    if let Err(fault) = test(&registry, P::NAME, P::EXAMPLE) {
        panic!("the kind `{}` has a fault: {fault}", P::NAME);
    }
}

fn test(registry: &Registry, name: &str, example: &str) -> Result<(), String> {
    let file =
        solve(registry, example).map_err(|why| format!("its example does not run: {why}"))?;
    for case in &file.cases {
        if let Some(AnsweredCase { input, answer, .. }) = case.answered() {
            test_input(registry, name, input, answer)?;
        }
    }
    if let Ok(judged) = registry.find_judged(name) {
        for edge in judged.judge.edge_inputs().map_err(|error| error.message)? {
            let label = edge.name.clone().unwrap_or_default();
            test_edge_case(registry, judged, edge)
                .map_err(|why| format!("in the edge case \"{label}\", {why}"))?;
        }
    }
    if let Ok(RegisteredKind { generator: Some(generator), .. }) = registry.find(name)
        && let Ok(maker) = generator.maker(&[])
    {
        test_maker(registry, name, &*maker)?;
    }
    Ok(())
}

fn test_input(registry: &Registry, name: &str, input: &Json, answer: &Json) -> Result<(), String> {
    let mut text = String::new();
    to_toml::text_line(&mut text, "type", name);
    to_toml::case_keys(&mut text, input, Some(answer));
    let read_back =
        || solve(registry, &text).map_err(|why| format!("this does not read back:\n{text}{why}"));

    let first = read_back()?;
    for _ in 0..REPEATS {
        let again = read_back()?;
        if outputs(&again) != outputs(&first) {
            return Err(format!(
                "two runs give different results; use a `BTreeMap` or a `Vec`, not a `HashMap`\n\n{}\n{}",
                outputs(&first),
                outputs(&again)
            ));
        }
    }
    match first.cases[0].input_json() {
        Some(read) if read != input.text() => {
            Err(format!("the input {} reads back as {read}", input.text()))
        }
        _ => Ok(()),
    }
}

fn test_edge_case(
    registry: &Registry,
    kind: JudgedKind<'_>,
    edge: NamedInput,
) -> Result<(), String> {
    let refused = |error| format!("`write_input` or `solve` refuses the input: {error}");
    let written = kind.judge.test_case(&edge.input).map_err(refused)?;
    let read = kind
        .judge
        .read_test_case(&written.input_text)
        .map_err(|error| format!("`read_input` refuses {:?}: {error}", written.input_text))?;
    if read.input.text() != edge.input.text() {
        let (before, after) = (edge.input.text(), read.input.text());
        return Err(format!("the judge's format turns {before} into {after}"));
    }
    for (output, is_right) in [(written.expected.as_str(), true), (NONSENSE, false)] {
        match kind.judge.accepts(&written, output) {
            Ok(verdict) if verdict == is_right => {}
            Ok(verdict) => return Err(format!("`accepts` says {verdict} to {output:?}")),
            Err(panic) => return Err(format!("`accepts` fails on {output:?}: {panic}")),
        }
    }
    test_input(registry, kind.name, &edge.input, &written.answer)
}

fn test_maker(registry: &Registry, name: &str, maker: &dyn Maker) -> Result<(), String> {
    for seed in 0..SEEDS {
        let make = || maker.try_case(seed).map_err(|error| format!("`try_case` fails: {error}"));
        match (make()?, make()?) {
            (None, None) => {}
            (Some(one), Some(other)) if one.input.text() == other.input.text() => {
                test_input(registry, name, &one.input, &one.answer)?;
            }
            _ => return Err("`try_case` makes different cases from one seed".to_owned()),
        }
    }
    Ok(())
}

fn solve(registry: &Registry, text: &str) -> Result<FileResult, String> {
    let options = Options { explain: true, ..Options::from_text("example.toml", text) };
    let file = run(registry, &options).map_err(|error| error.to_string())?.files.remove(0);
    match file.cases.iter().find_map(|case| case.diagnostic()) {
        Some(fault) => Err(fault.to_string()),
        None => match file
            .cases
            .iter()
            .flat_map(|case| case.working())
            .find(|line| line.starts_with(NO_WORKING))
        {
            Some(fault) => Err(fault.clone()),
            None => Ok(file),
        },
    }
}

/// Returns all that a run of one case shows.
fn outputs(file: &FileResult) -> String {
    file.snapshot_body().unwrap_or_default() + &file.cases[0].working().join("\n")
}
