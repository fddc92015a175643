//! What each guess at one set costs at least, from the groups that it leaves and without a scan.

use std::ops::Range;

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use smallvec::SmallVec;

use super::bounds::{self, Bound, GuessesLeft};
use super::groups::{Groups, MAX_REPLIES, Sizes};
use super::members::{Members, Subset};
use super::position::Position;
use super::scan::Scanner;
use super::table::{Guess, Secret};

pub(super) struct Splitter<'a> {
    scanner: &'a Scanner<'a>,
    set: &'a [Secret],
    pub(super) best_spread: u8,
    /// The guesses that are left after this one.
    left: GuessesLeft,
    /// The bound of a group, by its size.
    bounds: Vec<u32>,
    members: Option<Members<'a>>,
}

/// A guess that may be worth trying.
pub(super) struct Choice {
    pub(super) guess: Guess,
    pub(super) bound: u32,
    /// Lower for a more even split.
    unevenness: u32,
    /// Equal for guesses that give each secret the same reply.
    fingerprint: u32,
}

/// What is known of one guess's cost.
#[derive(Default)]
pub(super) struct Split {
    pub(super) total: u32,
    /// The groups whose cost may be above their bound.
    pub(super) open: SmallVec<[OpenGroup; 16]>,
    pub(super) secrets: Vec<Secret>,
}

pub(super) struct OpenGroup {
    /// In [`Split::secrets`].
    pub(super) indices: Range<usize>,
    pub(super) bound: u32,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(scanner: &'a Scanner<'a>, position: Position<'a>, best_spread: u8) -> Self {
        let (set, left) = (position.set, position.left.after_one());
        let bounds = (0..=set.len()).map(|size| bounds::of_part(size, best_spread, left)).collect();
        Self { scanner, set, best_spread, left, bounds, members: Members::of(scanner.table, set) }
    }

    /// Returns the guesses that may cost less than `budget`, the most even first. Of guesses with
    /// the same groups, it keeps the smallest.
    pub(super) fn choices(&self, guesses: &[Guess], budget: u32) -> Vec<Choice> {
        let table = self.scanner.table;
        let mut choices = Vec::new();
        dispatch!(Level::new(), simd => {
            for &guess in guesses {
                let choice = match &self.members {
                    Some(members) => self.weigh_by_members(simd, members, guess, budget),
                    None => self.weigh_by_sizes(guess),
                };
                if choice.bound < budget {
                    choices.push(choice);
                }
            }
        });
        choices.sort_unstable_by_key(|choice| (choice.unevenness, choice.fingerprint));
        choices.dedup_by(|later, kept| {
            let is_same = later.fingerprint == kept.fingerprint
                && self.set.iter().all(|&secret| {
                    table.reply(secret, later.guess) == table.reply(secret, kept.guess)
                });
            if is_same && table.code(later.guess) < table.code(kept.guess) {
                kept.guess = later.guess;
            }
            is_same
        });
        choices
    }

    /// Returns all the guesses as choices, in their order.
    pub(super) fn in_order(&self, guesses: &[Guess]) -> Vec<Choice> {
        guesses.iter().map(|&guess| self.weigh_by_sizes(guess)).collect()
    }

    /// Splits the set by a guess, with the open groups from small to large.
    pub(super) fn split(&self, guess: Guess) -> Split {
        let mut split = Split {
            total: self.set.len() as u32,
            secrets: Vec::with_capacity(self.set.len()),
            ..Split::default()
        };
        match &self.members {
            Some(members) => dispatch!(Level::new(), simd => {
                let replies = members.replies(simd, guess);
                for reply in 0..self.scanner.table.winning_reply() {
                    let group = replies.group(reply);
                    let mut bound = self.by_size(group.size());
                    if !bound.is_exact && group.size() <= self.scanner.table.replies.len() {
                        let spread = members.spreads(simd, self.scanner, group).reduce_max();
                        bound = bounds::by_members(group.size(), spread, self.left).or(bound);
                    }
                    split.add(group.map(|place| self.set[place]), bound);
                }
            }),
            None => {
                for group in Groups::of(self.scanner.table, self.set, guess).iter() {
                    split.add(group.secrets.iter().copied(), self.by_size(group.secrets.len()));
                }
            }
        }
        split.open.sort_unstable_by_key(|group| group.indices.len());
        split
    }

    #[inline(always)]
    fn by_size(&self, size: usize) -> Bound {
        if size <= 2 { Bound::exact(self.bounds[size]) } else { Bound::at_least(self.bounds[size]) }
    }

    fn weigh_by_sizes(&self, guess: Guess) -> Choice {
        let sizes = Sizes::of(self.scanner.table, self.set, guess);
        Choice {
            guess,
            bound: self.set.len() as u32 + sizes.iter().map(|size| self.bounds[size]).sum::<u32>(),
            unevenness: sizes.iter().map(|size| (size * size) as u32).sum(),
            fingerprint: sizes.fingerprint,
        }
    }

    /// Most guesses reach the budget here, once their small groups cost `2m` and not `2m - 1`.
    #[inline(always)]
    fn weigh_by_members<S: Simd>(
        &self,
        simd: S,
        members: &Members<'_>,
        guess: Guess,
        budget: u32,
    ) -> Choice {
        let mut choice =
            Choice { guess, bound: self.set.len() as u32, unevenness: 0, fingerprint: 0 };
        let replies = members.replies(simd, guess);
        let mut hopeful: ArrayVec<Subset, MAX_REPLIES> = ArrayVec::new();
        for reply in 0..self.scanner.table.winning_reply() {
            let group = replies.group(reply);
            let (size, bound) = (group.size() as u32, self.bounds[group.size()]);
            choice.bound += bound;
            choice.unevenness += size * size;
            choice.fingerprint = choice.fingerprint.wrapping_mul(33) ^ group.0 as u32;
            // A branch here would be hard to predict.
            hopeful.push(group);
            hopeful.truncate(hopeful.len() - usize::from((size <= 2) | (bound >= 2 * size)));
        }
        while choice.bound < budget
            && choice.bound + hopeful.len() as u32 >= budget
            && let Some(group) = hopeful.pop()
        {
            let is_told_apart =
                members.spreads(simd, self.scanner, group).simd_gt(group.size() as u8);
            choice.bound += u32::from(!is_told_apart.any_true());
        }
        choice
    }
}

impl Split {
    #[inline(always)]
    fn add(&mut self, secrets: impl Iterator<Item = Secret>, bound: Bound) {
        self.total += bound.cost;
        if !bound.is_exact {
            let start = self.secrets.len();
            self.secrets.extend(secrets);
            self.open.push(OpenGroup { indices: start..self.secrets.len(), bound: bound.cost });
        }
    }
}
