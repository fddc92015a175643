//! A very good strategy for a game that is too large to prove.
//!
//! It is the [search](super::search) for the best one, except that at a large set it tries only
//! the most promising guesses. This module adds the sets that are too large for one table.

use super::plan::{Plan, Task, UnfinishedSearch};
use super::search;
use super::width::Width;

pub(super) const MAX_SECRETS: usize = 32_768;

/// Plans a strategy with `lookahead`. The result is never `None`.
pub(super) fn plan(task: Task<'_>, width: Width) -> Result<Option<Plan>, UnfinishedSearch> {
    with_tables_of(search::SECRETS_THAT_ALWAYS_FIT, task, width)
}

fn with_tables_of(
    most: usize,
    task: Task<'_>,
    width: Width,
) -> Result<Option<Plan>, UnfinishedSearch> {
    let tried = width.guesses(task.secrets.len());
    let Some(tried) = tried.filter(|_| task.secrets.len() > most) else {
        return search::plan(task, None, Some(width));
    };
    let mut plans = Vec::new();
    for guess in search::promising(task, tried) {
        // What is certain for one guess is not for the next.
        let plan = task.open_with(guess, |group| with_tables_of(most, group, width));
        plans.extend(plan.map_err(|_| UnfinishedSearch::with_nothing_done(task.secrets.len()))?);
    }
    let cannot_win = |plan: &Plan| task.secrets.binary_search(&plan.guess).is_err();
    Ok(plans.into_iter().min_by_key(|plan| (plan.total(), cannot_win(plan), plan.guess)))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::kinds::codes::Rules;
    use crate::puzzle::Deadline;

    #[test]
    fn the_size_of_the_tables_changes_nothing() {
        let rules = &Rules::new(4, "12345").unwrap().with_repeats(true);
        let (secrets, deadline) =
            (&rules.secrets_where(|_, _| true), Deadline::after(Duration::MAX));
        let (task, width) =
            (Task { rules, clues: &[], secrets, deadline }, Width::new(rules, Some(2)));
        assert_eq!(with_tables_of(0, task, width).unwrap(), plan(task, width).unwrap());
    }
}
