//! A kind, before and after it is registered.

use std::fmt;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator};

use super::Problem;
use super::any_answerer::AnyAnswerer;
use super::any_generator::AnyGenerator;
use super::any_judge::AnyJudge;
use super::any_played::AnyPlayed;
use super::any_solver::AnySolver;
use crate::puzzle::{Generated, Judged, Played, Puzzle};

/// A puzzle on its way into a [`Registry`](crate::Registry), with the abilities that it opts into.
pub struct Kind<P> {
    puzzle: Arc<P>,
    pub(super) registered: RegisteredKind,
}

/// A kind with its types erased, as a registry holds it.
pub(crate) struct RegisteredKind {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) example: &'static str,
    /// The judges' problems that the kind grades.
    pub(crate) problems: Vec<Problem>,
    pub(crate) run_keys: &'static [&'static str],
    pub(crate) solver: Arc<dyn AnySolver>,
    pub(super) answerer: Arc<dyn AnyAnswerer>,
    pub(crate) judge: Option<Arc<dyn AnyJudge>>,
    pub(crate) played: Option<Arc<dyn AnyPlayed>>,
    pub(crate) generator: Option<Arc<dyn AnyGenerator>>,
    pub(super) schemas: Option<fn(&mut SchemaGenerator) -> Schemas>,
}

/// The JSON Schemas of a kind's keys and of its answer.
pub(super) struct Schemas {
    pub(super) input: Schema,
    pub(super) answer: Schema,
}

impl<P: Puzzle> Kind<P> {
    /// Returns a kind that `run`, `check`, `accept` and `kinds` work with.
    pub fn new(puzzle: P) -> Self {
        let puzzle = Arc::new(puzzle);
        let registered = RegisteredKind {
            name: P::NAME,
            summary: P::SUMMARY,
            example: P::EXAMPLE,
            problems: Vec::new(),
            run_keys: P::SETTINGS,
            solver: puzzle.clone(),
            answerer: puzzle.clone(),
            judge: None,
            played: None,
            generator: None,
            schemas: None,
        };
        Self { puzzle, registered }
    }

    pub(crate) fn posed_as(mut self, problems: impl Into<Vec<Problem>>) -> Self {
        self.registered.problems = problems.into();
        self
    }

    /// Lets `solve`, `generate` and `judge` work with it too.
    #[must_use]
    pub fn judged(mut self) -> Self
    where
        P: Judged,
    {
        self.registered.judge = Some(self.puzzle.clone());
        self
    }

    /// Lets solutions be judged by playing against them.
    pub(crate) fn played(mut self) -> Self
    where
        P: Played,
    {
        self.registered.played = Some(self.puzzle.clone());
        self
    }

    /// Lets `generate` make its cases to order, in place of a judge's test cases.
    #[must_use]
    pub fn generated(mut self) -> Self
    where
        P: Generated,
    {
        self.registered.generator = Some(self.puzzle.clone());
        self
    }

    /// Lets `schema` describe its keys. Without this the schema allows it any key.
    #[must_use]
    pub fn with_schema(mut self) -> Self
    where
        P::Input: JsonSchema,
        P::Answer: JsonSchema,
    {
        self.registered.schemas = Some(|generator| Schemas {
            input: P::Input::json_schema(generator),
            answer: P::Answer::json_schema(generator),
        });
        self
    }
}

impl<P> fmt::Debug for Kind<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Kind").field(&self.registered.name).finish()
    }
}
