//! From costs to the strategy that the tie rule picks.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::bounds::IMPOSSIBLE;
use super::cost::Search;
use super::groups::{Group, groups};
use super::is_heavy;
use super::position::Position;
use super::table::{Guess, Secret, Table};
use crate::kinds::baseball_strategy::plan::{Branch, OutOfTime, Plan, branches};
use crate::kinds::codes::Code;

/// Returns the best strategy, or `None` if the position is impossible.
pub(super) fn best_plan(
    search: &Search<'_>,
    position: Position<'_>,
) -> Result<Option<Plan>, OutOfTime> {
    let table = search.table;
    let Some(guess) = best_guess(search, position)? else { return Ok(None) };
    let symmetry = position.symmetry.after(table.code(guess));
    let groups = groups(table, position.set, guess);
    let branch = |Group { reply, secrets }: &Group| {
        let next = Position { set: secrets, symmetry: &symmetry, left: position.left.after_one() };
        let plan =
            best_plan(search, next)?.expect("a guess with a cost leaves no impossible group");
        Ok(Branch { reply: table.replies[*reply], plan })
    };
    let branches = branches(is_heavy(position.set.len() as u64), &groups, branch)?;
    Ok(Some(Plan { guess: *table.code(guess), secrets: position.set.len() as u64, branches }))
}

/// Of the guesses with the least cost, returns the first by the tie rule.
fn best_guess(search: &Search<'_>, position: Position<'_>) -> Result<Option<Guess>, OutOfTime> {
    let Position { set, left, .. } = position;
    if set.len() >= search.thresholds.ties_size
        && !search.known(&search.pattern(set), left).is_some_and(|known| known.is_exact)
    {
        return best_of_all_ties(search, position);
    }
    match search.cost(position, IMPOSSIBLE)? {
        IMPOSSIBLE.. => Ok(None),
        _ if set.len() <= 2 => Ok(Some(search.table.finder(set[0]))),
        cost => first_with_cost(search, position, cost).map(Some),
    }
}

/// One search finds both the cost and the guess. A second would repeat what the memo has forgotten.
fn best_of_all_ties(
    search: &Search<'_>,
    position: Position<'_>,
) -> Result<Option<Guess>, OutOfTime> {
    let (budget, found) = (AtomicU32::new(IMPOSSIBLE), Mutex::new(Vec::new()));
    search.try_guesses(position, None, &budget, &|guess, cost| {
        budget.fetch_min(cost + 1, Relaxed);
        let rank = TieRank::of(search.table, position.set, guess);
        found.lock().unwrap_or_else(PoisonError::into_inner).push((cost, rank, guess));
    })?;
    let found = found.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok(found.into_iter().min().map(|(_, _, guess)| guess))
}

fn first_with_cost(
    search: &Search<'_>,
    position: Position<'_>,
    cost: u32,
) -> Result<Guess, OutOfTime> {
    let (node, mut choices) = match search.narrowed(position.set) {
        Some(wanted) => search.narrow_node(position, wanted),
        None => {
            let mut quick = search.quick_bounds(position);
            let node = search.node(position, &quick);
            let choices = search.choices(&node, &mut quick, 0..IMPOSSIBLE, cost + 1);
            (node, choices)
        }
    };
    choices.sort_by_cached_key(|choice| TieRank::of(search.table, position.set, choice.guess));
    for choice in choices {
        if search.cost_of_guess(&node, choice.guess, &AtomicU32::new(cost + 1))? == cost {
            return Ok(choice.guess);
        }
    }
    unreachable!("the cost of a set is that of one of its guesses")
}

/// The tie rule: a guess that may be the secret comes first, and then the smallest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TieRank {
    cannot_win: bool,
    code: Code,
}

impl TieRank {
    fn of(table: &Table, set: &[Secret], guess: Guess) -> Self {
        let cannot_win = set.iter().all(|&secret| table.finder(secret) != guess);
        Self { cannot_win, code: *table.code(guess) }
    }
}
