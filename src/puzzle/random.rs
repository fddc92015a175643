//! Randomness for making cases, the same on every machine.

use std::ops::RangeInclusive;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng as _, SeedableRng};

/// Random numbers that depend on the seed alone, on every machine and in every release.
#[derive(Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// Returns the sequence for a seed.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Returns a number in the range, or its start if it is empty.
    pub fn pick(&mut self, range: RangeInclusive<u64>) -> u64 {
        // Only the ChaCha stream is stable: rand's own sampling changes between its versions.
        let choices = u128::from(range.end().saturating_sub(*range.start())) + 1;
        range.start() + ((u128::from(self.0.next_u64()) * choices) >> 64) as u64
    }

    /// Returns true about once in `times` calls.
    pub fn one_in(&mut self, times: u64) -> bool {
        self.pick(1..=times) == 1
    }
}

/// How large a random case should be, from the smallest up to the judge's limit.
#[derive(Debug, Clone, Copy)]
pub struct Size {
    step: u64,
    steps: u64,
}

impl Size {
    /// Returns step number `step` of `steps`. The last one is at the limit.
    pub fn new(step: u64, steps: u64) -> Self {
        Self { step: step.min(steps), steps: steps.max(1) }
    }

    /// Returns this size's share of `limit`, rounded up.
    pub fn of(self, limit: u64) -> u64 {
        (u128::from(limit) * u128::from(self.step)).div_ceil(u128::from(self.steps)) as u64
    }
}
