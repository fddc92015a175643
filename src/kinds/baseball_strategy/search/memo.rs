//! What is known of the sets that were searched, by their patterns. It is shared between threads.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use foldhash::fast::FixedState;

use super::bounds::{Bound, GuessesLeft};
use super::pattern::Pattern;

const SHARDS: usize = 64;
/// What an entry takes besides its pattern, in a table that has just doubled.
const ENTRY_BYTES: usize = 96;

pub(super) struct Memo {
    shards: Vec<Mutex<Shard>>,
    /// A shard that grows past this is emptied. That costs time, but never a result.
    shard_bytes: usize,
}

#[derive(Default)]
struct Shard {
    /// By the guesses that are left, of which there is one value if there is no limit.
    known: HashMap<u16, HashMap<Pattern, Bound>>,
    bytes: usize,
}

impl Memo {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            shard_bytes: bytes / SHARDS,
        }
    }

    pub(super) fn get(&self, pattern: &Pattern, left: GuessesLeft) -> Option<Bound> {
        self.shard(pattern).known.get(&left.0)?.get(pattern).copied()
    }

    /// Keeps the better of this bound and an earlier one.
    pub(super) fn record(&self, pattern: Pattern, left: GuessesLeft, bound: Bound) {
        let mut shard = self.shard(&pattern);
        if shard.bytes > self.shard_bytes {
            *shard = Shard::default();
        }
        let sets = shard.known.entry(left.0).or_default();
        match sets.get_mut(&pattern) {
            Some(known) if bound.is_exact || bound.cost > known.cost => *known = bound,
            Some(_) => {}
            None => {
                let bytes = ENTRY_BYTES + pattern.bytes();
                sets.insert(pattern, bound);
                shard.bytes += bytes;
            }
        }
    }

    fn shard(&self, pattern: &Pattern) -> MutexGuard<'_, Shard> {
        self.shards[FixedState::default().hash_one(pattern) as usize % SHARDS]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
