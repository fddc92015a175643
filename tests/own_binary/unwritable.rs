//! A kind with a bug in its judge's format.

use puzzlebox::{EdgeCase, InputError, Judged, Puzzle, Rng, Size, Solution, Words};
use serde::{Deserialize, Serialize};

pub struct Unwritable;

#[derive(Deserialize, Serialize)]
pub struct Input {}

impl Puzzle for Unwritable {
    const NAME: &'static str = "unwritable";
    const SUMMARY: &'static str = "Always 0";
    const EXAMPLE: &'static str = "type = 'unwritable'";

    type Input = Input;
    type Answer = u8;
    type Detail = ();

    fn solve(&self, _: &Input) -> Result<Solution<u8, ()>, InputError> {
        Ok(Solution::new(0, ()))
    }
}

impl Judged for Unwritable {
    fn read_input(&self, _: &mut Words<'_>) -> Result<Input, InputError> {
        Ok(Input {})
    }

    fn write_input(&self, _: &Input) -> Result<String, InputError> {
        panic!("a bug")
    }

    fn write_answer(&self, answer: &u8) -> String {
        answer.to_string()
    }

    fn edge_cases(&self) -> Vec<EdgeCase<Input>> {
        Vec::new()
    }

    fn random_case(&self, _: &mut Rng, _: Size) -> Input {
        Input {}
    }
}
