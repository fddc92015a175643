//! The time limit of one case.

use std::time::{Duration, Instant};

/// The time at which a solver should give up. See
/// [`Puzzle::solve_until`](crate::Puzzle::solve_until).
#[derive(Debug, Clone, Copy)]
pub struct Deadline {
    started: Instant,
    limit: Duration,
}

impl Deadline {
    /// Returns the deadline that lies `limit` from now.
    pub fn after(limit: Duration) -> Self {
        Self { started: Instant::now(), limit }
    }

    /// Returns whether the time is up.
    pub fn has_passed(&self) -> bool {
        self.started.elapsed() >= self.limit
    }
}
