//! What a puzzle file tells without being solved: its inputs and its `expect`s.

use super::body::{self, Body};
use super::pairing::Pairing;
use crate::document::{self, Case, Pace};
use crate::files;
use crate::registry::Registry;
use crate::value::Json;

/// A puzzle file that was read, but not solved.
pub(super) struct UnsolvedFile {
    /// The file's cases as a snapshot would have them, without their results.
    pub(super) body: Body,
    expects: Vec<Option<Json>>,
}

/// What a puzzle file tells of the cases in its snapshot.
pub(super) struct Expects {
    /// One for each case of the snapshot.
    pub(super) of_cases: Vec<Option<Json>>,
    /// Whether the snapshot had other inputs than the file.
    pub(super) is_out_of_date: bool,
}

impl UnsolvedFile {
    pub(super) fn read(bytes: &[u8], registry: &Registry) -> Option<Self> {
        let describe = |case: &Case<'_>| {
            let mut lines = String::new();
            let kind = case.kind().and_then(|name| registry.find(&name)).ok();
            let input = kind.and_then(|kind| kind.solver.normal_input(case).ok());
            body::write_inputs(
                &mut lines,
                case.name(),
                kind.map_or("", |kind| kind.name),
                input.as_ref(),
            );
            // An `expect` that the kind cannot read any more was a guard all the same.
            let expect = kind
                .and_then(|kind| kind.solver.normal_expect(case).ok())
                .unwrap_or_else(|| Json::of(&case.expect::<toml::Value>().ok()??).ok());
            (lines, expect)
        };
        let text = files::decode(bytes).ok()?;
        let cases = document::map_cases(&text, Pace::Parallel, |_| {}, describe).ok()?;
        let (lines, expects): (String, Vec<_>) = cases.into_iter().unzip();
        Some(Self { body: Body::parse(&lines), expects })
    }

    pub(super) fn cases(&self) -> usize {
        self.expects.len()
    }

    pub(super) fn expects_in(&self, snapshot: &Body) -> Expects {
        let Pairing { old: locked, new: written } = Pairing::of_one_file(snapshot, &self.body);
        let mut expects =
            Expects { of_cases: Vec::new(), is_out_of_date: snapshot.len() != self.cases() };
        for case in &locked.cases {
            expects.of_cases.push(case.partner.and_then(|index| self.expects[index].clone()));
            expects.is_out_of_date |=
                case.partner.is_none_or(|index| written.cases[index].inputs != case.inputs);
        }
        expects
    }
}
