//! Puts clues to the secrets of one block.

use fearless_simd::{Level, Simd, dispatch};
use smallvec::SmallVec;

use super::code::{Code, ScoredGuess};
use super::rules::Rules;
use super::space::{Block, Space};
use super::table::{Cover, Lanes, with_length};

/// The secrets of a block that still fit, one bit each, in ascending order.
pub(super) struct Sieve<'a> {
    rules: &'a Rules,
    space: &'a Space,
    block: &'a Block,
    /// The judges' rules need no allocation.
    alive: SmallVec<[Lanes; 1]>,
    count: u32,
}

impl<'a> Sieve<'a> {
    /// Starts with every secret of the block.
    #[inline]
    pub(super) fn new(rules: &'a Rules, space: &'a Space, block: &'a Block) -> Self {
        let alive = match space.table.all[..] {
            [only] => SmallVec::from_buf([only]),
            ref all => SmallVec::from_slice(all),
        };
        Self { rules, space, block, alive, count: space.table.codes }
    }

    pub(super) fn count(&self) -> u32 {
        self.count
    }

    /// Keeps the secrets that fit the clues, and stops at a clue that leaves none. Gives how many
    /// clues left some, and adds what each left to its place in `remaining`, if it has one.
    pub(super) fn retain(&mut self, clues: &[ScoredGuess], remaining: &mut [u64]) -> usize {
        with_length!(self.rules.length, self.retain_vectorised(clues, remaining))
    }

    /// Compiled once for each set of vector instructions, of which the best is picked at run time.
    fn retain_vectorised<const N: usize>(
        &mut self,
        clues: &[ScoredGuess],
        remaining: &mut [u64],
    ) -> usize {
        dispatch!(Level::new(), simd => self.retain_unrolled::<_, N>(simd, clues, remaining))
    }

    #[inline(always)]
    fn retain_unrolled<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        clues: &[ScoredGuess],
        remaining: &mut [u64],
    ) -> usize {
        let alive = &mut self.alive[..];
        for (index, ScoredGuess { guess, reply }) in clues.iter().enumerate() {
            let ranks = self.rules.digits.ranks(guess);
            self.count = match self.block.sums::<N>(ranks, *reply, self.rules.scoring) {
                Some(sums) => self.space.table.retain(simd, alive, &sums),
                None => 0,
            };
            if self.count == 0 {
                return index;
            }
            if let Some(total) = remaining.get_mut(index) {
                *total += u64::from(self.count);
            }
        }
        clues.len()
    }

    /// Removes the covered secrets. The count stays as it was, so it is only an upper bound from
    /// here on.
    pub(super) fn remove(&mut self, cover: Cover) {
        for (alive, covered) in self.alive.iter_mut().zip(self.space.table.covered(cover)) {
            alive.iter_mut().zip(covered).for_each(|(word, covered)| *word &= !covered);
        }
    }

    pub(super) fn has_any(&self, cover: Cover) -> bool {
        self.alive.iter().zip(self.space.table.covered(cover)).any(|(alive, covered)| {
            alive.iter().zip(covered).fold(0, |any, (word, covered)| any | word & covered) != 0
        })
    }

    /// Adds the smallest secrets until `secrets` has `most`.
    pub(super) fn list(&self, secrets: &mut Vec<Code>, most: usize) {
        let most = most.min(secrets.len() + self.count as usize);
        secrets.reserve(most.saturating_sub(secrets.len()));
        for (index, mut word) in self.alive.as_flattened().iter().copied().enumerate() {
            while word != 0 && secrets.len() < most {
                let ranks =
                    self.space.secret(self.block, index * 64 + word.trailing_zeros() as usize);
                secrets.push(Code::of(ranks.map(|rank| self.rules.digits.symbol(rank))));
                word &= word - 1;
            }
        }
    }
}
