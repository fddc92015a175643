//! Whether a set can be found at all in the guesses that are left.

use rayon::prelude::*;

use super::bounds::{Bound, IMPOSSIBLE};
use super::cost::{Node, Search};
use super::position::Position;
use super::splitter::{Choice, Split};
use crate::kinds::baseball_strategy::plan::{OutOfTime, in_time};

/// For a smaller set, the guesses are not worth sharing out among threads.
const SHARED_SIZE: usize = 200;

impl Search<'_> {
    /// One guess that works settles it, and the largest group is the likeliest to say no. So this
    /// is far quicker than a cost.
    pub(super) fn is_possible(&self, position: Position<'_>) -> Result<bool, OutOfTime> {
        let Position { set, left, .. } = position;
        let pattern = self.pattern(set);
        if let Some(Bound { cost, is_exact: true }) = self.known(&pattern, left) {
            return Ok(cost < IMPOSSIBLE);
        }
        let is_possible = self.has_possible_guess(position)?;
        if !is_possible {
            self.memo.record(pattern, left, Bound::exact(IMPOSSIBLE));
        }
        Ok(is_possible)
    }

    fn has_possible_guess(&self, position: Position<'_>) -> Result<bool, OutOfTime> {
        in_time(self.deadline)?;
        let mut quick = self.quick_bounds(position);
        if quick.least >= IMPOSSIBLE {
            return Ok(false);
        }
        let node = self.node(position, &quick);
        for bounds in quick.stages() {
            let choices =
                node.splitter.choices(&quick.guesses(self.table, position, bounds), IMPOSSIBLE);
            let alone =
                if position.set.len() < SHARED_SIZE { choices.len() } else { choices.len().min(1) };
            let (first, others) = choices.split_at(alone);
            for choice in first {
                if self.is_possible_after(&node, choice)? {
                    return Ok(true);
                }
            }
            let ends_it =
                |index| !matches!(self.is_possible_after(&node, &others[index]), Ok(false));
            if !others.is_empty() && (0..others.len()).par_bridge().any(ends_it) {
                return in_time(self.deadline).map(|()| true);
            }
        }
        Ok(false)
    }

    fn is_possible_after(&self, node: &Node<'_>, choice: &Choice) -> Result<bool, OutOfTime> {
        let Split { open, members, .. } = node.splitter.split(choice.guess);
        let secrets = node.splitter.secrets(&members);
        let symmetry = &node.position.symmetry.after(self.table.code(choice.guess));
        let left = node.position.left.after_one();
        for group in open.into_iter().rev() {
            if !self.is_possible(Position { set: &secrets[group.indices], symmetry, left })? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
