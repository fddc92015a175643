//! What is known of the sets that were searched, shared between threads.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;
use foldhash::fast::FixedState;

use super::bounds::{Bound, GuessesLeft};
use super::table::Secret;

const SHARDS: usize = 64;
/// What an entry takes besides its set, in a table that has just doubled.
const ENTRY_BYTES: usize = 96;

pub(super) struct Memo {
    shards: Vec<Mutex<Shard>>,
    /// A shard that grows past this is emptied. That costs time, but never a result.
    shard_bytes: usize,
}

#[derive(Default)]
struct Shard {
    /// By the guesses that are left, of which there is one value if there is no limit.
    known: HashMap<u16, HashMap<Box<[Secret]>, Bound>>,
    bytes: usize,
}

impl Memo {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            shard_bytes: bytes / SHARDS,
        }
    }

    pub(super) fn get(&self, set: &[Secret], left: GuessesLeft) -> Option<Bound> {
        self.shard(set).known.get(&left.0)?.get(set).copied()
    }

    /// Keeps the better of this bound and an earlier one.
    pub(super) fn record(&self, set: &[Secret], left: GuessesLeft, bound: Bound) {
        let mut shard = self.shard(set);
        if shard.bytes > self.shard_bytes {
            *shard = Shard::default();
        }
        let sets = shard.known.entry(left.0).or_default();
        match sets.get_mut(set) {
            Some(known) if bound.is_exact || bound.cost > known.cost => *known = bound,
            Some(_) => {}
            None => {
                sets.insert(set.into(), bound);
                shard.bytes += ENTRY_BYTES + size_of_val(set);
            }
        }
    }

    fn shard(&self, set: &[Secret]) -> MutexGuard<'_, Shard> {
        let ends = (set.len(), set.first(), set.last());
        self.shards[FixedState::default().hash_one(ends) as usize % SHARDS]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
