//! The turn game, in constant time.
//!
//! Turn `i` is worth `i` points, so `k` turns hand out `T(k) = k(k + 1)/2`. A game ends at `x`
//! to `y` exactly when `x + y = T(k)` for some `k`, because the sums of subsets of `1..=k` cover
//! `0..=T(k)`.
//!
//! The first player wins fewest when the second wins most. The second can win `j` turns only if
//! `T(j) <= y`, and the largest such `j` is reached: take turns `1..=j + 1` and give away the
//! one that is worth `T(j + 1) - y`. So the answer is `k - j`, from two integer square roots.

use serde::Serialize;

/// The turns from the first to the last, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Turns(pub u64, pub u64);

/// How the scores can come about, or why they cannot.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Ending {
    /// A game ends with these scores.
    #[non_exhaustive]
    Possible {
        /// How many turns were played.
        turns: u64,
        /// The fewest turns that give the first player's score, ascending.
        wins: Vec<Turns>,
    },
    /// No game does.
    #[non_exhaustive]
    Impossible {
        /// The most whole turns that fit into the sum of the scores.
        turns: u64,
        /// The points that remain after those.
        leftover: u64,
    },
}

impl Ending {
    /// Both scores must be below 2^63, so that their sum fits.
    pub(crate) fn of(x: u64, y: u64) -> Self {
        let turns = whole_turns(x + y);
        let leftover = x + y - points(turns);
        if leftover > 0 {
            return Self::Impossible { turns, leftover };
        }
        let lost = whole_turns(y);
        let early = lost + 1 - (y - points(lost));
        let mut wins = if early > lost {
            vec![Turns(early, turns)]
        } else {
            vec![Turns(early, early), Turns(lost + 2, turns)]
        };
        wins.retain(|Turns(first, last)| first <= last);
        Self::Possible { turns, wins }
    }

    /// Returns the fewest turns that the first player can have won, or -1.
    pub(crate) fn fewest_wins(&self) -> i64 {
        match self {
            Self::Possible { wins, .. } => wins.iter().map(|turns| turns.count() as i64).sum(),
            Self::Impossible { .. } => -1,
        }
    }
}

impl Turns {
    pub(crate) fn count(self) -> u64 {
        self.1 - self.0 + 1
    }

    pub(crate) fn points(self) -> u64 {
        points(self.1) - points(self.0 - 1)
    }
}

/// Returns `T(turns)`: the points that so many turns hand out.
pub(crate) fn points(turns: u64) -> u64 {
    (u128::from(turns) * u128::from(turns + 1) / 2) as u64
}

/// Returns the largest `k` with `T(k) <= points`, by the quadratic formula.
pub(crate) fn whole_turns(points: u64) -> u64 {
    let root = (8 * u128::from(points) + 1).isqrt() as u64;
    (root - 1) / 2
}
