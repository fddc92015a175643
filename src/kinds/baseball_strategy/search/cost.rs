//! The cost of a set. The [parent module](super) says why each cut is safe.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::anagrams::Anagrams;
use super::bounds::{self, Bound, GuessesLeft};
use super::memo::Memo;
use super::pattern::Pattern;
use super::position::Position;
use super::quick::QuickBounds;
use super::ranking::Ranking;
use super::scan::Scanner;
use super::shortlist::Shortlist;
use super::splitter::{Choice, Splitter};
use super::table::{Guess, Secret, TILE, Table};
use super::thresholds::Thresholds;
use crate::kinds::baseball_strategy::plan::{OutOfTime, in_time};
use crate::kinds::baseball_strategy::width::Width;
use crate::puzzle::Deadline;

const MEMO_BYTES: usize = 160_000_000;
const MEMO_AND_TABLE_BYTES: usize = 420_000_000;
/// The part of that memory which goes to the estimator.
const ESTIMATOR_BYTES: usize = 8_000_000;

/// Returns whether a search over so many secrets uses all threads.
pub(in crate::kinds::baseball_strategy) fn is_heavy(secrets: u64) -> bool {
    secrets >= 60
}

pub(super) struct Search<'a> {
    /// Set only for `lookahead`.
    width: Option<Width>,
    pub(super) thresholds: Thresholds,
    pub(super) table: &'a Table,
    anagrams: Option<&'a Anagrams>,
    pub(super) scanner: Scanner<'a>,
    pub(super) memo: Memo,
    pub(super) deadline: Deadline,
    /// The narrowest `lookahead`, for an exact search that may have large groups.
    pub(super) estimator: Option<Box<Search<'a>>>,
}

/// A position, with what all its guesses share.
pub(super) struct Node<'a> {
    pub(super) position: Position<'a>,
    pub(super) splitter: Splitter<'a>,
    pub(super) shortlist: OnceLock<Shortlist<'a>>,
}

impl<'a> Node<'a> {
    fn new(position: Position<'a>, splitter: Splitter<'a>) -> Self {
        Self { position, splitter, shortlist: OnceLock::new() }
    }
}

impl<'a> Search<'a> {
    pub(super) fn new(
        table: &'a Table,
        anagrams: Option<&'a Anagrams>,
        width: Option<Width>,
        thresholds: Thresholds,
        deadline: Deadline,
    ) -> Self {
        let with = |width, memo_bytes, estimator| Self {
            width,
            thresholds,
            table,
            anagrams,
            scanner: Scanner::new(table),
            memo: Memo::new(memo_bytes),
            deadline,
            estimator,
        };
        let estimator =
            (width.is_none() && table.secrets() > thresholds.estimate_size).then(|| {
                Box::new(with(Some(Width::new(&table.rules, Some(1))), ESTIMATOR_BYTES, None))
            });
        let bytes = MEMO_BYTES.min(MEMO_AND_TABLE_BYTES.saturating_sub(table.bytes()));
        with(width, bytes.saturating_sub(ESTIMATOR_BYTES), estimator)
    }

    /// Returns the cost if it is below `budget`, and else a bound that is at least `budget`.
    pub(super) fn cost(&self, position: Position<'_>, budget: u32) -> Result<u32, OutOfTime> {
        self.cost_with(position, None, budget)
    }

    /// Like [`Self::cost`], for a position whose quick bounds may be at hand.
    pub(super) fn cost_with(
        &self,
        position: Position<'_>,
        quick: Option<QuickBounds>,
        budget: u32,
    ) -> Result<u32, OutOfTime> {
        let Position { set, left, .. } = position;
        let pattern = self.pattern(set);
        if let Some(known) = self.known(&pattern, left)
            && (known.is_exact || known.cost >= budget)
        {
            return Ok(known.cost);
        }
        let best = AtomicU32::new(budget);
        let least = self.try_guesses(position, quick, &best, &|_, cost| {
            best.fetch_min(cost, Relaxed);
        })?;
        let result = match best.into_inner() {
            best if best < budget => Bound::exact(best),
            _ => Bound::at_least(budget.max(least)),
        };
        self.memo.record(pattern, left, result);
        Ok(result.cost)
    }

    /// Calls `found` with each guess that costs less than `budget`, and its cost. `found` may lower
    /// the budget. Returns a bound for the position that took no search.
    pub(super) fn try_guesses(
        &self,
        position: Position<'_>,
        quick: Option<QuickBounds>,
        budget: &AtomicU32,
        found: &(dyn Fn(Guess, u32) + Sync),
    ) -> Result<u32, OutOfTime> {
        in_time(self.deadline)?;
        if let Some(wanted) = self.narrowed(position.set) {
            let (node, choices) = self.narrow_node(position, wanted);
            self.try_choices(&node, &choices, budget, found)?;
            return Ok(0);
        }
        let mut quick = quick.unwrap_or_else(|| self.quick_bounds(position));
        let least = quick.least;
        if least >= budget.load(Relaxed) {
            return Ok(least);
        }
        let node = self.node(position, &quick);
        for bounds in quick.stages() {
            let so_far = budget.load(Relaxed);
            if bounds.start < so_far {
                let choices = self.choices(&node, &mut quick, bounds, so_far);
                self.try_choices(&node, &choices, budget, found)?;
            }
        }
        Ok(least)
    }

    pub(super) fn quick_bounds(&self, position: Position<'_>) -> QuickBounds {
        let columns = self.table.columns(position.symmetry.untried());
        self.quick_bounds_of(position.set, columns, position.left)
    }

    pub(super) fn quick_bounds_of(
        &self,
        set: &[Secret],
        columns: usize,
        left: GuessesLeft,
    ) -> QuickBounds {
        match self.anagrams {
            Some(anagrams) if set.len() >= self.thresholds.anagrams_size => {
                QuickBounds::by_anagrams(&self.scanner, anagrams, set, columns, left)
            }
            _ => QuickBounds::of_all(&self.scanner, set, columns, left),
        }
    }

    pub(super) fn node<'n>(&'n self, position: Position<'n>, quick: &QuickBounds) -> Node<'n> {
        Node::new(position, Splitter::new(&self.scanner, position, quick.best_spread))
    }

    /// Returns the guesses with a quick bound in a range that may cost less than `budget`. If they are
    /// many, the node gets a shortlist.
    pub(super) fn choices<'n>(
        &'n self,
        node: &Node<'n>,
        quick: &mut QuickBounds,
        bounds: Range<u32>,
        budget: u32,
    ) -> Vec<Choice> {
        let position = node.position;
        let guesses = quick.guesses(self.table, position, bounds.start..bounds.end.min(budget));
        let choices = node.splitter.choices(&guesses, budget);
        if choices.len() >= self.thresholds.shortlist_choices
            && position.set.len() >= self.thresholds.shortlist_size
        {
            node.shortlist.get_or_init(|| Shortlist::of(&self.scanner, position, &quick.spreads));
        }
        choices
    }

    /// Returns a position with the guesses that `lookahead` tries there.
    pub(super) fn narrow_node<'n>(
        &'n self,
        position: Position<'n>,
        wanted: usize,
    ) -> (Node<'n>, Vec<Choice>) {
        let mut ranking = Ranking::new(self.table.columns(position.symmetry.untried()));
        ranking.add(self.table, position.set);
        let splitter = Splitter::new(&self.scanner, position, ranking.best_spread());
        let choices = splitter.in_order(&ranking.best(self.table, wanted));
        (Node::new(position, splitter), choices)
    }

    pub(super) fn known(&self, pattern: &Pattern, left: GuessesLeft) -> Option<Bound> {
        if pattern.secrets() <= 2 || left.0 < 2 {
            return Some(Bound::exact(bounds::by_size(pattern.secrets(), 1, left)));
        }
        self.memo.get(pattern, left)
    }

    /// Returns what a set is remembered under. What `lookahead` tries depends on the symbols' names.
    pub(super) fn pattern(&self, set: &[Secret]) -> Pattern {
        if set.len() >= self.thresholds.pattern_size && self.width.is_none() {
            Pattern::shared(self.table, set)
        } else {
            Pattern::unique(set)
        }
    }

    /// Returns whether the guesses at a set are shared out among threads. In a large search the
    /// larger sets keep them busy.
    fn is_shared(&self, set: &[Secret]) -> bool {
        is_heavy(set.len() as u64) && set.len() >= TILE.min(self.table.secrets() / 4)
    }

    fn try_choices(
        &self,
        node: &Node<'_>,
        choices: &[Choice],
        budget: &AtomicU32,
        found: &(dyn Fn(Guess, u32) + Sync),
    ) -> Result<(), OutOfTime> {
        let try_choice = |choice: &Choice| {
            if choice.bound < budget.load(Relaxed) {
                let cost = self.cost_of_guess(node, choice.guess, budget)?;
                if cost < budget.load(Relaxed) {
                    found(choice.guess, cost);
                }
            }
            Ok(())
        };
        match choices {
            [first, others @ ..] if self.is_shared(node.position.set) => {
                try_choice(first)?;
                let is_late = others.iter().par_bridge().any(|choice| try_choice(choice).is_err());
                if is_late { Err(OutOfTime) } else { Ok(()) }
            }
            _ => choices.iter().try_for_each(try_choice),
        }
    }

    /// Returns how many guesses are tried at this set, if not all.
    pub(super) fn narrowed(&self, set: &[Secret]) -> Option<usize> {
        self.width?.guesses(set.len())
    }
}
