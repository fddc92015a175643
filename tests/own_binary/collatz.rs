use puzzlebox::{EdgeCase, InputError, Judged, Kind, Puzzle, Registry, Rng, Size, Solution, Words};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub struct Collatz;

#[derive(Deserialize, Serialize, JsonSchema)]
pub struct Input {
    /// The number to start from.
    start: u32,
}

#[derive(Serialize)]
pub struct Detail {
    peak: u128,
}

impl Puzzle for Collatz {
    const NAME: &'static str = "collatz";
    const SUMMARY: &'static str = "How many steps take a number to 1";
    const EXAMPLE: &'static str = "type = \"collatz\"\nstart = 27\nexpect = 111\n";

    type Input = Input;
    type Answer = u32;
    type Detail = Detail;

    fn solve(&self, input: &Input) -> Result<Solution<u32, Detail>, InputError> {
        if input.start == 0 {
            return Err(InputError::new("0 never reaches 1").key("start").help("start from 1 up"));
        }
        let mut number = u128::from(input.start);
        let (mut steps, mut peak) = (0, number);
        while number > 1 {
            number = if number % 2 == 0 { number / 2 } else { 3 * number + 1 };
            steps += 1;
            peak = peak.max(number);
        }
        Ok(Solution::new(steps, Detail { peak }))
    }
}

impl Judged for Collatz {
    fn read_input(&self, words: &mut Words<'_>) -> Result<Input, InputError> {
        Ok(Input { start: words.number("the start", 1..=1_000_000)? as u32 })
    }

    fn write_input(&self, input: &Input) -> Result<String, InputError> {
        if input.start > 1_000_000 {
            return Err(InputError::new("the judge starts from at most 1,000,000"));
        }
        Ok(format!("{}\n", input.start))
    }

    fn write_answer(&self, steps: &u32) -> String {
        steps.to_string()
    }

    fn edge_cases(&self) -> Vec<EdgeCase<Input>> {
        vec![
            EdgeCase::new("no step", Input { start: 1 }),
            EdgeCase::new("a peak past 32 bits", Input { start: 159_487 }),
        ]
    }

    fn random_case(&self, rng: &mut Rng, size: Size) -> Input {
        Input { start: rng.pick(1..=size.of(1_000_000)) as u32 }
    }
}

pub fn kind() -> Kind<Collatz> {
    Kind::new(Collatz).judged().with_schema()
}

pub fn registry() -> Registry {
    Registry::builtin().with(kind())
}
