//! How the groups of one guess share the work of raising its bound to the budget.
//!
//! Each step by which a bound rises takes more work than the last, and the last few below the true
//! cost take most. So it is cheapest if all large groups stop a little short of their costs.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::bounds::{Bound, GuessesLeft, IMPOSSIBLE};
use super::cost::Search;
use super::position::Position;
use super::quick::QuickBounds;
use super::symmetry::Symmetry;
use super::table::Secret;
use crate::kinds::baseball_strategy::plan::OutOfTime;

/// The cost of a smaller set is found about as quickly as a bound.
const QUICKLY_SETTLED: usize = 20;
/// To raise a bound by one for every so many secrets takes less work than to estimate the cost.
const SECRETS_PER_EASY_STEP: usize = 7;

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

    /// Returns so many parts of the room, rounded up.
    fn share(&self, parts: u64, of: u64) -> u32 {
        (u64::from(self.room()) * parts).div_ceil(of) as u32
    }

    fn raise(&self, by: u32) {
        self.total.fetch_add(by, Relaxed);
    }
}

impl Search<'_> {
    /// Searches the groups, from small to large, until the budget is reached or their costs are known.
    /// They first share what is missing, and are searched again only if that was not enough.
    pub(super) fn settle(
        &self,
        mut open: Vec<PendingGroup<'_>>,
        symmetry: &Symmetry,
        left: GuessesLeft,
        account: &Account<'_>,
    ) -> Result<(), OutOfTime> {
        let weight = |group: &PendingGroup<'_>| (64 * group.set.len() as u64).isqrt();
        let mut weights: u64 = open.iter().map(weight).sum();
        for index in 0..open.len() {
            let rest = &mut open[index..];
            if let Some(estimator) = &self.estimator
                && self.are_worth_estimates(rest, left, account)
            {
                self.share_by_estimates(estimator, rest, symmetry, account)?;
                break;
            }
            let group = &mut rest[0];
            let mut share = account.room();
            if group.set.len() >= QUICKLY_SETTLED {
                share = account.share(weight(group), weights);
            }
            weights -= weight(group);
            self.search(group, symmetry, left, share, account)?;
        }
        open.iter_mut()
            .try_for_each(|group| self.search(group, symmetry, left, account.room(), account))
    }

    /// `lookahead` knows no limit, so it says little about a search that has one.
    fn are_worth_estimates(
        &self,
        groups: &[PendingGroup<'_>],
        left: GuessesLeft,
        account: &Account<'_>,
    ) -> bool {
        let secrets = groups.iter().map(|group| group.set.len());
        left == GuessesLeft::ANY
            && groups.len() > 1
            && groups[0].set.len() >= self.thresholds.estimate_size
            && account.room() as usize > secrets.sum::<usize>() / SECRETS_PER_EASY_STEP
    }

    /// Shares in proportion to each group's gap, from its bound to its estimated cost. The size of a
    /// large group says little about that.
    fn share_by_estimates(
        &self,
        estimator: &Search<'_>,
        groups: &mut [PendingGroup<'_>],
        symmetry: &Symmetry,
        account: &Account<'_>,
    ) -> Result<(), OutOfTime> {
        let left = GuessesLeft::ANY;
        let mut gaps = Vec::new();
        for group in groups.iter() {
            let estimate =
                estimator.cost(Position { set: group.set, symmetry, left }, IMPOSSIBLE)?;
            // Only a budget above the cost makes a search find it.
            gaps.push(estimate + 1 - group.bound.cost);
        }
        let mut all_gaps: u32 = gaps.iter().sum();
        for (group, gap) in groups.iter_mut().zip(gaps) {
            let share = account.share(gap.into(), all_gaps.into()).min(gap);
            all_gaps -= gap;
            self.search(group, symmetry, left, share, account)?;
        }
        Ok(())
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::super::groups::groups;
    use super::super::table::{Order, Table};
    use super::super::thresholds::Thresholds;
    use super::*;
    use crate::kinds::codes::{Game, Rules};
    use crate::puzzle::Deadline;

    /// Koyama and Lai found 5,625 for Mastermind, with 1123 first.
    #[test]
    fn a_wrong_estimate_changes_no_cost() {
        let rules = Rules::new(4, "123456").unwrap().with_repeats(true);
        let secrets = Game::new(rules, &[]).unwrap().survivors(usize::MAX).smallest;
        let symmetry = Symmetry::after_clues(&rules, &[]);
        let table = Table::new(&rules, &secrets, symmetry.untried(), Order::Ascending);
        let search =
            Search::new(&table, None, None, Thresholds::all(3), Deadline::after(Duration::MAX));
        let set = table.all_secrets();
        let first = set.iter().find(|&&secret| table.secret_code(secret).to_string() == "1123");
        let guess = table.finder(*first.unwrap());

        // This leaves the other groups next to no share.
        let groups = groups(&table, &set, guess);
        let largest = groups.iter().max_by_key(|group| group.secrets.len()).unwrap();
        let estimator = search.estimator.as_ref().unwrap();
        let pattern = estimator.pattern(&largest.secrets);
        estimator.memo.record(pattern, GuessesLeft::ANY, Bound::exact(1_000_000));

        let start = Position::start(&set, &symmetry, None);
        let node = search.node(start, &search.quick_bounds(start));
        assert_eq!(search.cost_of_guess(&node, guess, &AtomicU32::new(6_000)).ok(), Some(5_625));
    }
}
