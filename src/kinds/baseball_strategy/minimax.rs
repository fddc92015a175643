//! The strategy that plays `baseball`'s suggestion at every step.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::plan::{Branch, OutOfTime, Plan, Task, UnfinishedSearch, branches, in_time};
use crate::kinds::codes::{self, Code, Reply, Rules, ScoredGuess};

/// Less weighing than this takes milliseconds, and is quicker beside other cases than shared out.
const HEAVY_PAIRS: u64 = 1 << 22;

/// Returns whether a search over so many secrets uses all threads.
pub(super) fn is_heavy(rules: &Rules, secrets: u64) -> bool {
    secrets.saturating_mul(rules.guess_count()) >= HEAVY_PAIRS
}

pub(super) fn plan(task: Task<'_>) -> Result<Plan, UnfinishedSearch> {
    let search = Search { guesses: AtomicU64::new(task.secrets.len() as u64) };
    let unfinished =
        |OutOfTime| UnfinishedSearch { at_least: search.guesses.load(Relaxed), at_most: None };
    search.plan(task).map_err(unfinished)
}

struct Search {
    /// The guesses that are certain so far: one for each secret of each set that is known.
    guesses: AtomicU64,
}

impl Search {
    fn plan(&self, task: Task<'_>) -> Result<Plan, OutOfTime> {
        in_time(task.deadline)?;
        let Task { rules, clues, secrets, .. } = task;
        let guess =
            codes::suggest(rules, clues, secrets).map_or(secrets[0], |best| best.next_guess);
        let groups = task.groups(guess);
        self.guesses.fetch_add(groups.values().map(|group| group.len() as u64).sum(), Relaxed);

        let branch = |&(reply, ref group): &(Reply, Vec<Code>)| {
            let clues = &[clues, &[ScoredGuess { guess, reply }]].concat();
            Ok(Branch { reply, plan: self.plan(Task { clues, secrets: group, ..task })? })
        };
        let branches =
            branches(is_heavy(rules, secrets.len() as u64), &Vec::from_iter(groups), branch)?;
        Ok(Plan { guess, secrets: secrets.len() as u64, branches })
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::puzzle::Deadline;

    #[test]
    fn the_certain_guesses_grow_to_the_published_total() {
        let rules = Rules::new(4, "123456").unwrap().with_repeats(true);
        let (candidates, deadline) =
            (rules.secrets_where(|_, _| true), Deadline::after(Duration::MAX));
        let search = Search { guesses: AtomicU64::new(1_296) };
        search.plan(Task { rules: &rules, clues: &[], secrets: &candidates, deadline }).unwrap();
        assert_eq!(search.guesses.into_inner(), 5_801);
    }
}
