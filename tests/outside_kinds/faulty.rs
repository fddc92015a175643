//! `assert_kind` passes a sound kind, and names each fault that a kind can have.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use puzzlebox::{EdgeCase, InputError, Judged, Kind, Puzzle, Rng, Size, Solution, Words};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq)]
enum Halving {
    Sound,
    WrongAnswer,
    Unordered,
    NotANumber,
    LossyFormat,
    UnreadableInput,
}

#[derive(Deserialize, Serialize)]
struct Input {
    number: u64,
    #[serde(default, skip_deserializing, skip_serializing_if = "Option::is_none")]
    cache: Option<u64>,
}

#[derive(Serialize)]
struct Detail {
    ratios: Vec<Option<f64>>,
    parts: HashMap<u64, u64>,
}

impl Puzzle for Halving {
    const NAME: &'static str = "halving";
    const SUMMARY: &'static str = "Half a number";
    const EXAMPLE: &'static str = "type = 'halving'\nnumber = 8\nexpect = 4";

    type Input = Input;
    type Answer = u64;
    type Detail = Detail;

    fn solve(&self, input: &Input) -> Result<Solution<u64, Detail>, InputError> {
        let ratio = if *self == Self::NotANumber { f64::NAN } else { 0.5 };
        let keys = if *self == Self::Unordered { 2 } else { 1 };
        let parts = (0..keys).map(|key| (key, key)).collect();
        let answer = input.number / 2 + u64::from(*self == Self::WrongAnswer);
        Ok(Solution::new(answer, Detail { ratios: vec![None, Some(ratio)], parts }))
    }
}

impl Judged for Halving {
    fn read_input(&self, words: &mut Words<'_>) -> Result<Input, InputError> {
        let number = words.number("the number", 0..=1_000)?;
        Ok(Input { number, cache: (*self == Self::UnreadableInput).then_some(1) })
    }

    fn write_input(&self, input: &Input) -> Result<String, InputError> {
        Ok(format!(
            "{}\n",
            if *self == Self::LossyFormat { input.number % 256 } else { input.number }
        ))
    }

    fn write_answer(&self, answer: &u64) -> String {
        answer.to_string()
    }

    fn edge_cases(&self) -> Vec<EdgeCase<Input>> {
        let cache = (*self == Self::UnreadableInput).then_some(1);
        vec![EdgeCase::new("large", Input { number: 1_000, cache })]
    }

    fn random_case(&self, rng: &mut Rng, size: Size) -> Input {
        Input { number: rng.pick(0..=size.of(1_000)), cache: None }
    }
}

#[test]
fn a_sound_kind_passes() {
    puzzlebox::assert_kind(Kind::new(Halving::Sound).judged());
}

#[test]
fn each_fault_is_named() {
    let faults = [
        (Halving::WrongAnswer, "its example does not run: line 3, column 10: expected 4"),
        (Halving::Unordered, "two runs give different results"),
        (Halving::NotANumber, "a value that JSON cannot hold: NaN"),
        (Halving::LossyFormat, r#"turns {"number":1000} into {"number":232}"#),
        (Halving::UnreadableInput, "unknown key `cache`"),
    ];
    for (kind, fault) in faults {
        let test = AssertUnwindSafe(|| puzzlebox::assert_kind(Kind::new(kind).judged()));
        let message = catch_unwind(test).unwrap_err().downcast::<String>().unwrap();
        assert!(message.contains(fault), "{message}");
    }
}
