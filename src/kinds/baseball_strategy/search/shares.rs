//! How the groups of one guess share the work of raising its bound to the budget.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::bounds::{Bound, GuessesLeft};
use super::cost::Search;
use super::position::Position;
use super::quick::QuickBounds;
use super::symmetry::Symmetry;
use super::table::Secret;
use crate::kinds::baseball_strategy::plan::OutOfTime;

/// The cost of a smaller set is found about as quickly as a bound.
const QUICKLY_SETTLED: usize = 20;

/// A group whose cost is not known yet.
pub(super) struct PendingGroup<'a> {
    pub(super) set: &'a [Secret],
    pub(super) bound: Bound,
    /// Kept from the scan for the search.
    pub(super) quick: Option<QuickBounds>,
}

/// The sum of the groups' bounds, on its way up to a budget that other threads may lower.
pub(super) struct Account<'a> {
    pub(super) total: AtomicU32,
    pub(super) budget: &'a AtomicU32,
}

impl Account<'_> {
    pub(super) fn room(&self) -> u32 {
        self.budget.load(Relaxed).saturating_sub(self.total.load(Relaxed))
    }

    fn raise(&self, by: u32) {
        self.total.fetch_add(by, Relaxed);
    }
}

impl Search<'_> {
    /// Each step by which a bound rises takes more work than the last. So the groups first share
    /// what is missing, and are searched again only if that was not enough.
    pub(super) fn settle(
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
    pub(super) fn search(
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
}
