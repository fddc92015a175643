//! What each guess at one set costs at least, from the groups that it leaves and without a scan.

use std::ops::Range;

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use smallvec::SmallVec;

use super::bounds::{self, Bound, GuessesLeft};
use super::lineup::{Lineup, Member, Subset, group_size};
use super::members::Members;
use super::position::Position;
use super::scan::Scanner;
use super::shortlist::Progress;
use super::table::{Guess, Secret};

/// Ten places have 66 replies.
const MAX_REPLIES: usize = 66;

pub(super) struct Splitter<'a> {
    scanner: &'a Scanner<'a>,
    set: &'a [Secret],
    best_spread: u8,
    /// The guesses that are left after this one.
    left: GuessesLeft,
    /// The bound of a group, by its size.
    bounds: Vec<u32>,
    lineup: Lineup<'a>,
    members: Option<Members>,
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
    /// The secrets of those groups.
    pub(super) members: Vec<Member>,
}

pub(super) struct OpenGroup {
    /// In [`Split::members`].
    pub(super) indices: Range<usize>,
    pub(super) bound: u32,
    /// No guess has a larger spread on the group.
    pub(super) most_spread: u8,
    /// On the set's shortlist, if it has one.
    pub(super) progress: Progress,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(scanner: &'a Scanner<'a>, position: Position<'a>, best_spread: u8) -> Self {
        let (set, left) = (position.set, position.left.after_one());
        let bounds = (0..=set.len()).map(|size| bounds::of_part(size, best_spread, left)).collect();
        let lineup = Lineup::of(scanner.table, set);
        let members = Members::of(&lineup, set);
        Self { scanner, set, best_spread, left, bounds, lineup, members }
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
                    None => self.weigh_by_sizes(simd, guess),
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
        let mut choices = Vec::new();
        dispatch!(Level::new(), simd => {
            for &guess in guesses {
                choices.push(self.weigh_by_sizes(simd, guess));
            }
        });
        choices
    }

    /// Splits the set by a guess, with the open groups from small to large.
    pub(super) fn split(&self, guess: Guess) -> Split {
        let mut split = Split {
            total: self.set.len() as u32,
            members: Vec::with_capacity(self.set.len()),
            ..Split::default()
        };
        dispatch!(Level::new(), simd => {
            let tiles = self.lineup.all_replies(simd, guess);
            for reply in 0..self.scanner.table.winning_reply() {
                let size = group_size(&tiles, reply);
                let mut bound = self.by_size(size);
                if let Some(members) = &self.members && !bound.is_exact && size <= self.scanner.table.replies.len() {
                    let spread = members.spreads(simd, self.scanner, tiles[0].group(reply)).reduce_max();
                    bound = bounds::by_members(size, spread, self.left).or(bound);
                }
                split.total += bound.cost;
                if !bound.is_exact {
                    let start = split.members.len();
                    for (tile, replies) in tiles.iter().enumerate() {
                        split.members.extend(replies.group(reply).map(|index| Member::new(tile, index)));
                    }
                    split.open.push(OpenGroup {
                        indices: start..start + size,
                        bound: bound.cost,
                        most_spread: self.best_spread,
                        progress: Progress::default(),
                    });
                }
            }
        });
        split.open.sort_unstable_by_key(|group| group.indices.len());
        split
    }

    pub(super) fn secrets(&self, members: &[Member]) -> Vec<Secret> {
        members.iter().map(|member| self.set[member.index()]).collect()
    }

    #[inline(always)]
    fn by_size(&self, size: usize) -> Bound {
        if size <= 2 { Bound::exact(self.bounds[size]) } else { Bound::at_least(self.bounds[size]) }
    }

    #[inline(always)]
    fn weigh_by_sizes<S: Simd>(&self, simd: S, guess: Guess) -> Choice {
        let mut choice = Choice::before_its_groups(guess, self.set);
        let tiles = self.lineup.all_replies(simd, guess);
        for reply in 0..self.scanner.table.winning_reply() {
            let size = group_size(&tiles, reply);
            choice.add_group(size, self.bounds[size], tiles[0].group(reply));
        }
        choice
    }

    /// Most guesses reach the budget here, once their small groups cost `2m` and not `2m - 1`.
    #[inline(always)]
    fn weigh_by_members<S: Simd>(
        &self,
        simd: S,
        members: &Members,
        guess: Guess,
        budget: u32,
    ) -> Choice {
        let mut choice = Choice::before_its_groups(guess, self.set);
        let replies = self.lineup.replies(simd, guess, 0);
        let mut hopeful: ArrayVec<Subset, MAX_REPLIES> = ArrayVec::new();
        for reply in 0..self.scanner.table.winning_reply() {
            let group = replies.group(reply);
            let (size, bound) = (group.size() as u32, self.bounds[group.size()]);
            choice.add_group(group.size(), bound, group);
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

impl Choice {
    #[inline(always)]
    fn before_its_groups(guess: Guess, set: &[Secret]) -> Self {
        Self { guess, bound: set.len() as u32, unevenness: 0, fingerprint: 0 }
    }

    #[inline(always)]
    fn add_group(&mut self, size: usize, bound: u32, first_secrets: Subset) {
        self.bound += bound;
        self.unevenness += (size * size) as u32;
        self.fingerprint = self.fingerprint.wrapping_mul(33) ^ first_secrets.0 as u32;
    }
}
