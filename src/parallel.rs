//! Loops on all threads.
//!
//! The work reaches rayon as a `dyn Fn`, so rayon is compiled once and not for each caller.

use std::iter;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// Small enough for threads to even out their loads, and large enough to hide the locking.
const MAX_SHARE: usize = 256;
const SHARES_PER_THREAD: usize = 64;

pub(crate) fn map<'a, T: Sync, R: Send>(items: &'a [T], map: impl Fn(&'a T) -> R + Sync) -> Vec<R> {
    collect(items.len(), |index| Some(map(&items[index])))
}

pub(crate) fn filter_map<'a, T: Sync, R: Send>(
    items: &'a [T],
    map: impl Fn(&'a T) -> Option<R> + Sync,
) -> Vec<R> {
    collect(items.len(), |index| map(&items[index]))
}

/// How many of so many items a thread takes at a time.
pub(crate) fn share_size(count: usize) -> usize {
    (count / rayon::current_num_threads() / SHARES_PER_THREAD).clamp(1, MAX_SHARE)
}

/// The results that there are for the numbers below `count`, in order.
pub(crate) fn collect<R: Send>(count: usize, make: impl Fn(usize) -> Option<R> + Sync) -> Vec<R> {
    let mut slots = Vec::from_iter(iter::repeat_with(|| None).take(count));
    let size = share_size(count);
    let shares = Vec::from_iter(slots.chunks_mut(size).map(Mutex::new));
    for_each(shares.len(), &|share| {
        let mut slots = shares[share].lock().unwrap_or_else(PoisonError::into_inner);
        for (index, slot) in (share * size..).zip(slots.iter_mut()) {
            *slot = make(index);
        }
    });
    #[expect(clippy::filter_map_identity, reason = "unlike `flatten`, this reuses the memory")]
    slots.into_iter().filter_map(|slot| slot).collect()
}

/// Like [`collect`], for slow work that should start in order, so that it can stop early.
#[cfg(feature = "cli")]
pub(crate) fn in_turn<R: Send>(count: usize, make: impl Fn(usize) -> R + Sync) -> Vec<R> {
    let slots = Vec::from_iter(iter::repeat_with(|| Mutex::new(None)).take(count));
    until(count, &|index| {
        let result = make(index);
        *slots[index].lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
        false
    });
    slots.into_iter().filter_map(|slot| slot.into_inner().ok()?).collect()
}

/// Hands the numbers below `count` out in order, until `ends` is true for one. Says whether it was.
pub(crate) fn until(count: usize, ends: &(dyn Fn(usize) -> bool + Sync)) -> bool {
    (0..count).par_bridge().any(ends)
}

fn for_each(count: usize, work: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().for_each(work);
}
