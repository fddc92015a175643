//! What every method is given, and the tree of guesses that it gives back.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::kinds::codes::{Code, Reply, Rules, ScoredGuess};
use crate::puzzle::Deadline;

#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub(super) rules: &'a Rules,
    pub(super) clues: &'a [ScoredGuess],
    /// The secrets that fit the clues, ascending. There is at least one.
    pub(super) secrets: &'a [Code],
    pub(super) deadline: Deadline,
}

/// What was known of the answer when the time ran out.
#[derive(Debug)]
pub(super) struct UnfinishedSearch {
    pub(super) at_least: u64,
    /// The cost of a strategy that keeps to `within`, if one is known.
    pub(super) at_most: Option<u64>,
}

impl UnfinishedSearch {
    pub(super) fn with_nothing_done(secrets: usize) -> Self {
        Self { at_least: 2 * secrets as u64 - 1, at_most: None }
    }
}

impl Task<'_> {
    /// Returns the secrets that a guess does not find, by their reply.
    pub(super) fn groups(&self, guess: Code) -> BTreeMap<Reply, Vec<Code>> {
        let mut groups: BTreeMap<Reply, Vec<Code>> = BTreeMap::new();
        for secret in self.secrets.iter().filter(|&&secret| secret != guess) {
            groups.entry(self.rules.score(secret, &guess)).or_default().push(*secret);
        }
        groups
    }

    /// Begins with `guess`, and leaves each group to `rest`: one at a time, as each may take much
    /// memory. `None` if `rest` has no plan for one.
    pub(super) fn open_with(
        self,
        guess: Code,
        rest: impl Fn(Task<'_>) -> Result<Option<Plan>, UnfinishedSearch>,
    ) -> Result<Option<Plan>, UnfinishedSearch> {
        let mut plan = Plan { guess, secrets: self.secrets.len() as u64, branches: Vec::new() };
        let groups = self.groups(guess);
        let least = |group: &Vec<Code>| UnfinishedSearch::with_nothing_done(group.len()).at_least;
        let mut certain = plan.secrets + groups.values().map(least).sum::<u64>();
        for (reply, secrets) in &groups {
            certain -= least(secrets);
            let clues = &[self.clues, &[ScoredGuess { guess, reply: *reply }]].concat();
            let so_far = |group: UnfinishedSearch| UnfinishedSearch {
                at_least: certain + group.at_least,
                at_most: None,
            };
            let Some(next) = rest(Task { clues, secrets, ..self }).map_err(so_far)? else {
                return Ok(None);
            };
            certain += next.total();
            plan.branches.push(Branch { reply: *reply, plan: next });
        }
        Ok(Some(plan))
    }
}

/// Maps the groups that a guess leaves, in parallel if that is worth it.
pub(super) fn branches<T: Sync>(
    is_heavy: bool,
    groups: &[T],
    branch: impl Fn(&T) -> Result<Branch, OutOfTime> + Sync,
) -> Result<Vec<Branch>, OutOfTime> {
    if is_heavy {
        groups.par_iter().map(&branch).collect()
    } else {
        groups.iter().map(branch).collect()
    }
}

/// What to guess, and how to go on after each reply.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) guess: Code,
    /// How many secrets it finds.
    pub(super) secrets: u64,
    /// For each reply that is possible and does not win, ascending.
    pub(super) branches: Vec<Branch>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Branch {
    pub(super) reply: Reply,
    pub(super) plan: Plan,
}

impl Plan {
    /// Returns the guesses that the plan makes, summed over its secrets.
    pub(super) fn total(&self) -> u64 {
        self.secrets + self.branches.iter().map(|branch| branch.plan.total()).sum::<u64>()
    }

    /// Returns how many secrets the first guess finds, the second, and so on.
    pub(super) fn rounds(&self) -> Vec<u64> {
        let mut rounds = vec![self.secrets];
        for Branch { plan, .. } in &self.branches {
            rounds[0] -= plan.secrets;
            let later = plan.rounds();
            rounds.resize(rounds.len().max(later.len() + 1), 0);
            for (total, found) in rounds[1..].iter_mut().zip(later) {
                *total += found;
            }
        }
        rounds
    }

    /// Returns the guesses that the plan makes against the secret that gives these replies.
    pub(super) fn game(&self, reply_to: impl Fn(&Code) -> Reply) -> Vec<Code> {
        let mut guesses = Vec::new();
        let mut next = Some(self);
        while let Some(plan) = next {
            guesses.push(plan.guess);
            let reply = reply_to(&plan.guess);
            next = plan
                .branches
                .iter()
                .find(|branch| branch.reply == reply)
                .map(|branch| &branch.plan);
        }
        guesses
    }
}

#[derive(Debug)]
pub(super) struct OutOfTime;

pub(super) fn in_time(deadline: Deadline) -> Result<(), OutOfTime> {
    if deadline.has_passed() { Err(OutOfTime) } else { Ok(()) }
}
