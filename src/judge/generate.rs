//! Makes a puzzle file of new cases.

use std::collections::HashSet;

use rayon::prelude::*;

use super::puzzle_text::add_case;
use crate::document::Assignment;
use crate::document::keys::MAX_CASES;
use crate::files::MAX_INPUT_BYTES;
use crate::puzzle::{InputError, Rng, Size};
use crate::registry::{Exam, GradedKind, MadeCase, Maker, NamedInput, RegisteredKind};
use crate::text::phrase::{count, number};
use crate::text::printable::printable;
use crate::text::program;
use crate::value::{Json, to_toml};

pub(crate) const DEFAULT_COUNT: usize = 200;
pub(crate) const DEFAULT_SEED: u64 = 0;

const SEVERAL_FILES: &str = "lower `--count`, and make several files with different seeds";
const MAX_TRIES_AT_ONCE: usize = 1_024;

/// Returns a file of `total` cases, made to order if the kind can do that.
pub(crate) fn generate(
    kind: &RegisteredKind,
    total: usize,
    seed: u64,
    assignments: &[Assignment],
) -> Result<String, InputError> {
    let name = kind.name;
    match (&kind.generator, kind.graded()) {
        (Some(generator), _) => to_order(
            PuzzleFile::new(name, total, seed, assignments)?,
            &*generator.maker(assignments)?,
            seed,
        ),
        (None, Some(judged)) if assignments.is_empty() => generate_tests(judged, total, seed),
        (None, Some(_)) => Err(InputError::new(format!("the kind `{name}` has nothing to set"))
            .help("its cases follow the judge's rules: remove `--set`")),
        (None, None) => Err(InputError::new(format!("the kind `{name}` cannot make cases"))
            .help(format!("`{} kinds {name}` prints an example to edit", program()))),
    }
}

/// Returns the kind's edge cases, then random ones that grow to the judge's limit. A game has only its
/// standard cases.
pub(crate) fn generate_tests(
    GradedKind { name, exam }: GradedKind<'_>,
    total: usize,
    seed: u64,
) -> Result<String, InputError> {
    let mut file = PuzzleFile::new(name, total, seed, &[])?;
    let judge = match exam {
        Exam::Question(judge) => judge,
        Exam::Game(game) => {
            for NamedInput { name, input } in game.standard_inputs()?.into_iter().take(total) {
                add_case(&mut file.text, name.as_deref(), &input, None);
            }
            return Ok(file.text);
        }
    };
    let edges = judge.edge_inputs()?;
    let steps = total.saturating_sub(edges.len()) as u64;
    let mut rng = Rng::new(seed);
    let random = (1..=steps).map(|step| judge.random_input(&mut rng, Size::new(step, steps)));
    for case in edges.into_iter().map(Ok).chain(random).take(total) {
        let NamedInput { name, input } = case?;
        file.add(name.as_deref(), &input, &judge.test_case(&input)?.answer)?;
    }
    Ok(file.text)
}

/// Each try has a seed of its own, and counts in its turn. So the file does not depend on the
/// threads, and a longer one begins with a shorter one's cases.
fn to_order(mut file: PuzzleFile, maker: &dyn Maker, seed: u64) -> Result<String, InputError> {
    let mut seeds = Rng::new(seed);
    let (mut made, mut misses) = (HashSet::new(), 0);
    loop {
        let at_once =
            (file.total - made.len() + misses).min(MAX_TRIES_AT_ONCE).min(maker.patience());
        let seeds = Vec::from_iter((0..at_once.max(1)).map(|_| seeds.pick(0..=u64::MAX)));
        let tries: Vec<_> = seeds.par_iter().map(|&seed| maker.try_case(seed)).collect();
        for tried in tries {
            match tried? {
                Some(MadeCase { input, answer }) if made.insert(input.text().to_owned()) => {
                    file.add(None, &input, &answer)?;
                    misses = 0;
                }
                _ => misses += 1,
            }
            if made.len() == file.total {
                return Ok(file.text);
            }
            if misses > 0 && misses >= maker.patience() {
                return Err(gave_up(made.len(), misses));
            }
        }
    }
}

fn gave_up(made: usize, tries: usize) -> InputError {
    let tries = number(tries);
    if made == 0 {
        return InputError::new(format!("{tries} tries gave no such case"))
            .help("it may be rare or impossible: change what `--set` asks for");
    }
    InputError::new(format!("after {}, {tries} more tries gave no new one", count(made, "case")))
        .help(format!("lower `--count` to {made}, or change what `--set` asks for"))
}

struct PuzzleFile {
    text: String,
    total: usize,
}

impl PuzzleFile {
    fn new(
        kind: &str,
        total: usize,
        seed: u64,
        assignments: &[Assignment],
    ) -> Result<Self, InputError> {
        if total > MAX_CASES {
            let (cases, most) = (count(total, "case"), number(MAX_CASES));
            let message = format!("{cases} are more than a file's limit of {most}");
            return Err(InputError::new(message).help(SEVERAL_FILES));
        }
        let mut text = format!("# {} generate {kind} --count {total} --seed {seed}", program());
        for assignment in assignments {
            text += &format!(" --set {}", printable(&assignment.to_string()));
        }
        text.push('\n');
        to_toml::text_line(&mut text, "type", kind);
        Ok(Self { text, total })
    }

    fn add(&mut self, name: Option<&str>, input: &Json, answer: &Json) -> Result<(), InputError> {
        add_case(&mut self.text, name, input, Some(answer));
        if self.text.len() as u64 > MAX_INPUT_BYTES {
            let (cases, most) = (count(self.total, "case"), MAX_INPUT_BYTES >> 20);
            let message = format!("{cases} make a file over the limit of {most} MiB");
            return Err(InputError::new(message).help(SEVERAL_FILES));
        }
        Ok(())
    }
}
