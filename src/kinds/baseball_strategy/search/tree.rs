//! From costs to the strategy that the tie rule picks.

use std::sync::atomic::AtomicU32;

use super::bounds::IMPOSSIBLE;
use super::cost::Search;
use super::groups::{Group, groups};
use super::is_heavy;
use super::position::Position;
use super::table::Guess;
use crate::kinds::baseball_strategy::plan::{Branch, OutOfTime, Plan, branches};

/// Returns the best strategy at a position that is not impossible.
pub(super) fn best_plan(search: &Search<'_>, position: Position<'_>) -> Result<Plan, OutOfTime> {
    let table = search.table;
    let guess = best_guess(search, position)?;
    let symmetry = position.symmetry.after(table.code(guess));
    let groups = groups(table, position.set, guess);
    let branch = |Group { reply, secrets }: &Group| {
        let next = Position { set: secrets, symmetry: &symmetry, left: position.left.after_one() };
        Ok(Branch { reply: table.replies[*reply], plan: best_plan(search, next)? })
    };
    let branches = branches(is_heavy(position.set.len() as u64), &groups, branch)?;
    Ok(Plan { guess: *table.code(guess), secrets: position.set.len() as u64, branches })
}

/// Of the guesses with the least cost, returns one that may be the secret, and then the smallest.
fn best_guess(search: &Search<'_>, position: Position<'_>) -> Result<Guess, OutOfTime> {
    let (table, set) = (search.table, position.set);
    if set.len() <= 2 {
        return Ok(table.finder(set[0]));
    }
    let cost = search.cost(position, IMPOSSIBLE)?;
    let (node, mut choices) = match search.narrowed(set) {
        Some(wanted) => search.narrow_node(position, wanted),
        None => {
            let (node, quick) = search.node(position, None);
            let choices = search.choices(&node, &quick, 0..IMPOSSIBLE, cost + 1);
            (node, choices)
        }
    };
    choices.sort_by_cached_key(|choice| {
        let can_win = set.iter().any(|&secret| table.finder(secret) == choice.guess);
        (!can_win, *table.code(choice.guess))
    });
    for choice in choices {
        if search.cost_of_guess(&node, choice.guess, &AtomicU32::new(cost + 1))? == cost {
            return Ok(choice.guess);
        }
    }
    unreachable!("the cost of a set is that of one of its guesses")
}
