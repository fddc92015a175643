//! The strategy with the fewest guesses in all, by branch and bound.
//!
//! A guess at a set `S` of `n` secrets costs `n`: one for each. It splits the secrets that it does
//! not find into groups, one for each reply. So
//!
//! ```text
//! cost(S) = n + the least, over all guesses, of the sum of cost(group)
//! ```
//!
//! # Bounds
//!
//! **By size.** If no guess gets more than `b` losing replies on a set, none does on a part of it.
//! A strategy for that part then finds at most 1 secret with its first guess, `b` with its second,
//! `b²` with its third, and so on. Filling these rounds in order gives the least that a group of
//! its size can cost.
//!
//! **By spread.** A group of `m` costs at least `2m - 1`. Let a guess's *spread* be the number of
//! different replies that it gets, with the winning one counted twice. Summing over its groups
//! shows that the guess costs at least `3n - spread`. So no guess costs less than `3n` less the
//! best spread. This is exact unless some secret takes four more guesses, which is rare in small
//! sets, and one [scan](scan) gives the spread of every guess.
//!
//! **By spread and size.** No guess has a larger spread on a part of a set than the best one, `s`,
//! does on the whole. So a group of `m` costs at least `3m - s`, and a guess costs one more for each
//! secret by which a group exceeds `s - 1`. For larger sets a [tally](tally) counts those.
//!
//! **By anagrams.** Guesses with the same symbols in any order get the same sum of strikes and balls
//! from a secret. If `k` replies have one sum, and `c` secrets give it, they form at most `min(c, k)`
//! groups, which exceed `s - 1` by at least `c - k(s - 1)` in all. That bounds the spread and the
//! excess of all these [anagrams] at once, and a guess is tallied only if their bound is low enough.
//!
//! **By shortlist.** No guess has a larger spread on a group than on the whole set. So sort the
//! guesses by their spread on the set, and scan a group with only the [first few](shortlist). Its
//! best spread is then at most the best one found, or that of the next guess on the set. Guesses that
//! differ only by a renaming of untried symbols have the same spread on the set.
//!
//! **By members.** A group costs `2m - 1` only if a guess at one of its own secrets tells the others
//! apart. That is [checked](members) without a scan, and refutes most guesses.
//!
//! # Cuts
//!
//! - A guess is dropped once its groups' bounds add up to the best cost so far. The bounds are
//!   raised in order of expense: by size, by members, by shortlist, by spread, and last by a search,
//!   which may stop at the group's share of that budget. Each is at most the true cost, so no better
//!   guess is lost. The [shares] of large groups go by what `lookahead` takes for them. Any shares
//!   give the same result, since the groups are searched again until the guess is settled.
//! - Renaming symbols and reordering places changes no reply. If that maps every guess so far to
//!   itself, it maps the set to itself, and any guess to an equally good one. Only the smallest
//!   guess of each such [class](symmetry) is tried, which is also the one that the tie rule wants.
//! - Two guesses that give every secret the same reply have the same groups. One is tried. So
//!   symbols that no secret of the set holds stand in for each other.
//! - A guess that gets just one reply and cannot win leaves the set as it was, at a higher cost.
//! - Costs and bounds are [remembered](memo) under the whole set, never under a hash alone.
//! - A renaming and reordering that keeps every legal guess legal turns each strategy for a set into
//!   one for its image, at the same cost. So a large set is remembered under one such
//!   [image](pattern), and found again after other guesses, or the same ones in another order.
//!
//! With `within`, a set that cannot be found in the guesses that are left costs
//! [`bounds::IMPOSSIBLE`]. A limit never lowers a cost, so every bound still holds. Until a
//! guess is known to keep to the limit, [that](limit) is settled before any cost.
//!
//! With a [`Width`], only the [most promising](ranking) guesses are tried at a large set. That never
//! lowers a cost either.
//!
//! Threads change which guesses are cut, but never a cost. Of the guesses with the least cost, the
//! [strategy](tree) takes the first in the order of the tie rule, so it is the same on every run.

mod anagrams;
mod bounds;
mod cost;
mod groups;
mod guess;
mod limit;
mod lineup;
mod members;
mod memo;
mod pattern;
mod position;
mod quick;
mod ranking;
mod scan;
mod scorer;
mod shares;
mod shortlist;
mod splitter;
mod symmetry;
mod table;
mod tally;
mod thresholds;
mod tree;
mod unfinished;

use self::anagrams::Anagrams;
use self::bounds::IMPOSSIBLE;
use self::cost::Search;
pub(super) use self::cost::is_heavy;
use self::position::Position;
use self::ranking::Ranking;
use self::symmetry::Symmetry;
use self::table::{Order, Table};
use self::thresholds::Thresholds;
use super::plan::{OutOfTime, Plan, Task, UnfinishedSearch};
use super::width::Width;
use crate::kinds::codes::Code;

/// The most secrets times guesses in one table, which takes a byte for each.
pub(super) const MAX_CELLS: u64 = 327_680_000;
pub(super) const MAX_GUESSES: u64 = 32_768;
/// So many secrets fit into one table under any rules.
pub(super) const SECRETS_THAT_ALWAYS_FIT: usize = (MAX_CELLS / MAX_GUESSES) as usize;

/// Finds the best strategy, or with a `width` that of `lookahead`. The task must be within the
/// limits. Returns `None` if no strategy finds each secret `within` so many guesses.
pub(super) fn plan(
    task: Task<'_>,
    within: Option<u64>,
    width: Option<Width>,
) -> Result<Option<Plan>, UnfinishedSearch> {
    plan_with(Thresholds::of(task.rules, task.secrets.len()), task, within, width)
}

/// Like [`plan`], with the aids that only large games get.
#[cfg(test)]
pub(super) fn plan_with_every_aid(task: Task<'_>, within: Option<u64>) -> Option<Plan> {
    plan_with(Thresholds::all(3), task, within, None).unwrap()
}

fn plan_with(
    thresholds: Thresholds,
    task: Task<'_>,
    within: Option<u64>,
    width: Option<Width>,
) -> Result<Option<Plan>, UnfinishedSearch> {
    let symmetry = Symmetry::after_clues(task.rules, task.clues);
    let has_anagrams = task.secrets.len() >= thresholds.anagrams_size;
    let order = if has_anagrams { Order::ByAnagrams } else { Order::Ascending };
    let table = Table::new(task.rules, task.secrets, symmetry.untried(), order);
    let set = table.all_secrets();
    let start = Position::start(&set, &symmetry, within);
    let anagrams = if has_anagrams { Anagrams::of(&table) } else { None };
    let search = Search::new(&table, anagrams.as_ref(), width, thresholds, task.deadline);

    tree::best_plan(&search, start).or_else(|OutOfTime| {
        if width.is_some() {
            return Err(UnfinishedSearch::with_nothing_done(task.secrets.len()));
        }
        let possible = |cost| (cost < IMPOSSIBLE).then_some(u64::from(cost));
        let Some(at_least) = possible(unfinished::at_least(&search, start)) else {
            return Ok(None);
        };
        Err(UnfinishedSearch { at_least, at_most: possible(unfinished::at_most(&search, start)) })
    })
}

/// Returns the guesses that `lookahead` tries at a set that is too large for one table.
pub(super) fn promising(task: Task<'_>, wanted: usize) -> Vec<Code> {
    let symmetry = Symmetry::after_clues(task.rules, task.clues);
    let table_of = |secrets| Table::new(task.rules, secrets, symmetry.untried(), Order::Ascending);
    let guesses = table_of(&[]);
    let mut ranking = Ranking::new(guesses.columns(symmetry.untried()));
    for table in task.secrets.chunks(SECRETS_THAT_ALWAYS_FIT / 4).map(table_of) {
        ranking.add(&table, &table.all_secrets());
    }
    ranking.best(&guesses, wanted).into_iter().map(|guess| *guesses.code(guess)).collect()
}
