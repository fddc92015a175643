//! Locking results in snapshots.

mod check_and_accept;
mod interactive;
mod ownership;
mod pruning;
mod update_expect;
#[cfg(unix)]
mod with_insta;
