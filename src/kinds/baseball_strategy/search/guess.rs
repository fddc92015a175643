//! The cost of one guess, from those of its groups.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::bounds::{self, Bound, GuessesLeft, IMPOSSIBLE};
use super::cost::{Node, Search};
use super::position::Position;
use super::quick::{CROWDED_SIZE, QuickBounds};
use super::shortlist::Shortlist;
use super::splitter::{OpenGroup, Split};
use super::symmetry::Symmetry;
use super::table::{Guess, Secret};
use crate::kinds::baseball_strategy::plan::OutOfTime;

/// The cost of a smaller set is found about as quickly as a bound.
const QUICKLY_SETTLED: usize = 20;

/// A group whose cost is not known yet.
struct PendingGroup<'a> {
    set: &'a [Secret],
    bound: Bound,
    /// Kept from the scan for the search.
    quick: Option<QuickBounds>,
}

/// The sum of the groups' bounds, on its way up to a budget that other threads may lower.
struct Account<'a> {
    total: AtomicU32,
    budget: &'a AtomicU32,
}

impl Account<'_> {
    fn room(&self) -> u32 {
        self.budget.load(Relaxed).saturating_sub(self.total.load(Relaxed))
    }

    fn raise(&self, by: u32) {
        self.total.fetch_add(by, Relaxed);
    }
}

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
        let Split { mut total, open: groups, members } = split;
        if total >= budget.load(Relaxed) {
            return Ok(total);
        }

        let secrets = node.splitter.secrets(&members);
        let columns = self.table.columns(node.position.symmetry.untried_after(code));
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

    /// Each step by which a bound rises takes more work than the last. So the groups first share
    /// what is missing, and are searched again only if that was not enough.
    fn settle(
        &self,
        mut open: Vec<PendingGroup<'_>>,
        symmetry: &Symmetry,
        left: GuessesLeft,
        account: &Account<'_>,
    ) -> Result<(), OutOfTime> {
        let weight = |group: &PendingGroup<'_>| (64 * group.set.len() as u64).isqrt();
        let mut weights: u64 = open.iter().map(weight).sum();
        for group in &mut open {
            let mut share = account.room();
            if group.set.len() >= QUICKLY_SETTLED {
                share = (u64::from(share) * weight(group)).div_ceil(weights) as u32;
            }
            weights -= weight(group);
            self.search(group, symmetry, left, share, account)?;
        }
        open.iter_mut()
            .try_for_each(|group| self.search(group, symmetry, left, account.room(), account))
    }

    /// Raises a group's bound by at least `share`, or to its cost if that is less.
    fn search(
        &self,
        group: &mut PendingGroup<'_>,
        symmetry: &Symmetry,
        left: GuessesLeft,
        share: u32,
        account: &Account<'_>,
    ) -> Result<(), OutOfTime> {
        if share > 0 && !group.bound.is_exact {
            let (position, budget) =
                (Position { set: group.set, symmetry, left }, group.bound.cost + share);
            let cost = self.cost_with(position, group.quick.take(), budget)?;
            account.raise(cost - group.bound.cost);
            group.bound = Bound { cost, is_exact: cost < budget };
        }
        Ok(())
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
        } else if let Some(known) = self.memo.get(set, left) {
            known
        } else if self.narrowed(set).is_some() {
            Bound::at_least(so_far)
        } else {
            let quick = quick.insert(QuickBounds::of(&self.scanner, set, columns, left));
            Bound::at_least(quick.least.max(bounds::by_size(size, quick.best_spread, left)))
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
