//! The cost of one guess, from those of its groups.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::bounds::{self, Bound, GuessesLeft, IMPOSSIBLE};
use super::cost::{Node, Search};
use super::position::Position;
use super::quick::CROWDED_SIZE;
use super::shares::{Account, PendingGroup};
use super::shortlist::Shortlist;
use super::splitter::{OpenGroup, Split};
use super::table::{Guess, Secret};
use crate::kinds::baseball_strategy::plan::OutOfTime;

impl Search<'_> {
    /// Like [`Self::cost`], for one first guess.
    pub(super) fn cost_of_guess(
        &self,
        node: &Node<'_>,
        guess: Guess,
        budget: &AtomicU32,
    ) -> Result<u32, OutOfTime> {
        let mut split = node.splitter.split(guess);
        let (code, left) = (self.table.code(guess), node.position.left.after_one());
        if let Some(shortlist) = node.shortlist.get() {
            raise_by_shortlist(&mut split, shortlist, left, budget.load(Relaxed));
        }
        let Split { mut total, open: mut groups, members } = split;
        if total >= budget.load(Relaxed) {
            return Ok(total);
        }

        let secrets = node.splitter.secrets(&members);
        let columns = self.table.columns(node.position.symmetry.untried_after(code));
        // Small groups are scanned quickly. Of the others, the largest gains most for its work.
        let small = groups.partition_point(|group| group.indices.len() < CROWDED_SIZE);
        groups[small..].reverse();
        let mut open = Vec::new();
        for group in groups {
            let scanned = self.scan(&secrets[group.indices.clone()], &group, columns, left);
            total += scanned.bound.cost - group.bound;
            if total >= budget.load(Relaxed) {
                return Ok(total);
            }
            if !scanned.bound.is_exact {
                open.push(scanned);
            }
        }
        let account = Account { total: total.into(), budget };
        if account.room() == 0 || open.is_empty() {
            return Ok(total);
        }

        open.sort_by_key(|group| group.set.len());
        let symmetry = &node.position.symmetry.after(code);
        if left != GuessesLeft::ANY && account.room() > IMPOSSIBLE / 2 {
            for group in open.iter().rev() {
                if !self.is_possible(Position { set: group.set, symmetry, left })? {
                    return Ok(IMPOSSIBLE);
                }
            }
        }
        // The bound of a group that `lookahead` narrows is too low to share a budget by.
        let large =
            open.split_off(open.partition_point(|group| self.narrowed(group.set).is_none()));
        if !large.is_empty() {
            let search = |index: usize| {
                let mut group = PendingGroup { quick: None, ..large[large.len() - 1 - index] };
                self.search(&mut group, symmetry, left, account.room(), &account)
            };
            if (0..large.len()).par_bridge().any(|index| search(index).is_err()) {
                return Err(OutOfTime);
            }
        }
        self.settle(open, symmetry, left, &account)?;
        Ok(account.total.into_inner())
    }

    /// Raises a group's bound by its best spread, or from an earlier search.
    fn scan<'s>(
        &self,
        set: &'s [Secret],
        group: &OpenGroup,
        columns: usize,
        left: GuessesLeft,
    ) -> PendingGroup<'s> {
        let (size, so_far, mut quick) = (set.len(), group.bound, None);
        let bound = if size < CROWDED_SIZE && self.narrowed(set).is_none() {
            // A bound of `2m` says that none of its own secrets has the highest spread.
            let ceiling = size as u8 + u8::from(so_far < 2 * size as u32);
            let ceiling = ceiling.min(group.most_spread);
            let best = if group.progress.best >= ceiling {
                ceiling
            } else {
                self.scanner.best_spread(set, columns, ceiling)
            };
            bounds::by_members(size, best, left)
                .or(Bound::at_least(bounds::of_part(size, best, left)))
        } else {
            let pattern = self.pattern(set);
            if let Some(known) = self.known(&pattern, left) {
                known
            } else if self.narrowed(set).is_some() {
                Bound::at_least(so_far)
            } else {
                let quick = quick.insert(self.quick_bounds_of(set, columns, left));
                let least = quick.least.max(bounds::by_size(size, quick.best_spread, left));
                self.memo.record(pattern, left, Bound::at_least(least));
                Bound::at_least(least)
            }
        };
        PendingGroup { set, bound: bound.or(Bound::at_least(so_far)), quick }
    }
}

/// Raises the groups' bounds until they reach the budget, or the shortlist can do no more.
///
/// Each step takes more guesses than the last, so all groups take one before any takes the next.
fn raise_by_shortlist(
    split: &mut Split,
    shortlist: &Shortlist<'_>,
    left: GuessesLeft,
    budget: u32,
) {
    for aim in shortlist.aims() {
        for group in &mut split.open {
            if split.total >= budget {
                return;
            }
            let size = group.indices.len();
            if group.progress.best > aim || bounds::of_part(size, aim, left) <= group.bound {
                continue;
            }
            shortlist.scan(&split.members[group.indices.clone()], &mut group.progress, aim);
            group.most_spread = group.most_spread.min(shortlist.ceiling(group.progress));
            let bound = bounds::of_part(size, group.most_spread, left).max(group.bound);
            split.total += bound - group.bound;
            group.bound = bound;
        }
    }
}
