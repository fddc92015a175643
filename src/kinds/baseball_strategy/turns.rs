//! Long searches take turns, each on all threads.
//!
//! Side by side they would use up each other's time limit, and their memory would add up.

use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use rayon::ThreadPoolBuilder;

use crate::puzzle::InputError;

static TURN: Mutex<()> = Mutex::new(());

/// Waits for its turn, then does the work on as many threads as the current pool has.
pub(super) fn in_turn<T: Send>(work: impl FnOnce() -> T + Send) -> Result<T, InputError> {
    let threads = rayon::current_num_threads();
    // On a thread and a pool of its own: a thread of the batch that waited for parts of the
    // search could pick up another long case meanwhile, and then wait for its own turn to end.
    let take_turn = || {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(no_threads)?;
        Ok(pool.install(work))
    };
    thread::scope(|scope| {
        let turn = thread::Builder::new().spawn_scoped(scope, take_turn).map_err(no_threads)?;
        turn.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}

fn no_threads(error: impl std::error::Error) -> InputError {
    InputError::new(format!("cannot start threads for the search: {error}"))
        .help("use fewer threads")
}
