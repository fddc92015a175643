//! The trait of a kind that solutions can be judged on.

use serde::Serialize;

use super::{InputError, Puzzle, Rng, Size, Words};

/// A puzzle that an online judge poses on standard input.
///
/// It enables `solve`, `generate` and `judge` for a kind that is registered with
/// [`Kind::judged`](crate::Kind::judged).
pub trait Judged: Puzzle {
    /// Reads the judge's input. The library refuses any words that are left over.
    ///
    /// # Errors
    ///
    /// When a word is missing or wrong. The error points at the word that was taken last.
    fn read_input(&self, words: &mut Words<'_>) -> Result<Self::Input, InputError>;

    /// Writes an input as the judge would give it to a solution.
    ///
    /// # Errors
    ///
    /// When the input is outside the judge's rules or limits. That case is skipped, with the
    /// error's message as the reason.
    fn write_input(&self, input: &Self::Input) -> Result<String, InputError>;

    /// Writes an answer as a solution must print it.
    fn write_answer(&self, answer: &Self::Answer) -> String;

    /// Returns whether a solution's output is right. Implement it if more than one text can be.
    ///
    /// The output may be anything. By default it must be the [written](Self::write_answer)
    /// answer, but for space around it and at the ends of its lines.
    fn accepts(&self, _input: &Self::Input, answer: &Self::Answer, output: &str) -> bool {
        let written = self.write_answer(answer);
        output.trim().lines().map(str::trim_end).eq(written.trim().lines().map(str::trim_end))
    }

    /// Returns what `grade` passes to a solution that is only a function, `solution`. It must
    /// return the answer. By default there are no arguments, and every solution is a program.
    fn arguments(&self, _input: &Self::Input) -> Vec<Argument> {
        Vec::new()
    }

    /// Returns the cases that a generated file begins with, each aimed at a common mistake.
    fn edge_cases(&self) -> Vec<EdgeCase<Self::Input>>;

    /// Returns a case within the judge's limits that depends on the arguments alone.
    fn random_case(&self, rng: &mut Rng, size: Size) -> Self::Input;

    /// Returns inputs that are smaller than a failing one and may fail too, the smallest first.
    ///
    /// The library skips those that it has tried or that [`write_input`](Self::write_input)
    /// refuses, and starts again from the first that still fails.
    fn shrink(&self, _input: &Self::Input) -> Vec<Self::Input> {
        Vec::new()
    }
}

/// A chosen input, with the name that it gets in a generated file.
#[derive(Debug, Clone)]
pub struct EdgeCase<Input> {
    pub(crate) name: String,
    pub(crate) input: Input,
}

impl<Input> EdgeCase<Input> {
    /// Names an input. The edge cases of a kind all have different names.
    pub fn new(name: impl Into<String>, input: Input) -> Self {
        Self { name: name.into(), input }
    }
}

/// One argument of a solution that is a function. See
/// [`Judged::arguments`](crate::Judged::arguments).
#[derive(Debug, Clone)]
pub struct Argument {
    pub(crate) name: &'static str,
    pub(crate) json: Result<String, InputError>,
}

impl Argument {
    /// Creates an argument from a number, a boolean, a text, or a list of those at any depth.
    pub fn new(name: &'static str, value: impl Serialize) -> Self {
        let json = serde_json::to_string(&value).map_err(|error| {
            InputError::new(format!("the argument `{name}` is not JSON: {error}"))
        });
        Self { name, json }
    }
}
