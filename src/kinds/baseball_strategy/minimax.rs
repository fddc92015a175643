//! The strategy that plays `baseball`'s suggestion at every step.

use std::collections::BTreeMap;

use super::plan::{Branch, Clock, OutOfTime, Plan, branches};
use crate::kinds::baseball::engine::{self, Code, Reply, Rules, ScoredGuess};

/// `candidates` fit the clues. They are ascending, and there is at least one.
pub(super) fn plan(
    rules: &Rules,
    clues: &[ScoredGuess],
    candidates: &[Code],
    clock: &Clock,
) -> Result<Plan, OutOfTime> {
    clock.check()?;
    let guess =
        engine::suggest(rules, clues, candidates).map_or(candidates[0], |best| best.next_guess);
    let mut groups: BTreeMap<Reply, Vec<Code>> = BTreeMap::new();
    for secret in candidates.iter().filter(|&&secret| secret != guess) {
        groups.entry(rules.score(secret, &guess)).or_default().push(*secret);
    }
    let branch = |(reply, group): (Reply, Vec<Code>)| {
        let clues = [clues, &[ScoredGuess { guess, reply }]].concat();
        Ok(Branch { reply, plan: plan(rules, &clues, &group, clock)? })
    };
    let branches = branches(candidates.len(), Vec::from_iter(groups), branch)?;
    Ok(Plan { guess, secrets: candidates.len() as u64, branches })
}
