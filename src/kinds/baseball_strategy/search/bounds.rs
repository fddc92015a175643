//! The least that a set can cost. The [parent module](super) derives these.

/// The cost of a set that cannot be found in the guesses that are left. Far above any real one,
/// and the sum over a guess's groups still fits.
pub(super) const IMPOSSIBLE: u32 = 1 << 24;

/// How many more guesses a strategy may make.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct GuessesLeft(pub(super) u16);

impl GuessesLeft {
    /// It never counts down, so a set is remembered once for all depths.
    pub(super) const ANY: Self = Self(u16::MAX);

    pub(super) fn after_one(self) -> Self {
        if self == Self::ANY { self } else { Self(self.0.saturating_sub(1)) }
    }
}

/// What is known of a set's cost.
#[derive(Debug, Clone, Copy)]
pub(super) struct Bound {
    pub(super) cost: u32,
    /// If not, the true cost may be higher.
    pub(super) is_exact: bool,
}

impl Bound {
    pub(super) fn exact(cost: u32) -> Self {
        Self { cost, is_exact: true }
    }

    pub(super) fn at_least(cost: u32) -> Self {
        Self { cost: cost.min(IMPOSSIBLE), is_exact: cost >= IMPOSSIBLE }
    }

    /// Returns the bound that says more.
    #[inline(always)]
    pub(super) fn or(self, other: Self) -> Self {
        if self.is_exact || self.cost > other.cost { self } else { other }
    }
}

/// Bounds a set on which no guess gets more than `branching` losing replies. Exact up to two
/// secrets.
#[inline]
pub(super) fn by_size(size: usize, branching: u8, left: GuessesLeft) -> u32 {
    let (mut unfound, mut found_now, mut cost) = (size as u32, 1, 0);
    for _ in 0..left.0 {
        if unfound == 0 {
            break;
        }
        cost += unfound;
        unfound = unfound.saturating_sub(found_now);
        found_now = u32::saturating_mul(found_now, branching.into());
    }
    if unfound == 0 { cost } else { IMPOSSIBLE }
}

/// Bounds a part of a set on which no guess has a better spread than `best`.
#[inline]
pub(super) fn of_part(size: usize, best: u8, left: GuessesLeft) -> u32 {
    by_size(size, best, left).max((3 * size as u32).saturating_sub(u32::from(best)))
}

/// Bounds a guess with this spread, or a set on which no guess has a better one.
pub(super) fn by_spread(size: usize, spread: u8) -> u32 {
    3 * size as u32 - u32::from(spread)
}

/// Bounds a set of three or more, given the best spread of some guesses that include its own
/// secrets.
#[inline(always)]
pub(super) fn by_members(size: usize, spread: u8, left: GuessesLeft) -> Bound {
    // Such a spread leaves only single secrets, and at most one pair.
    if usize::from(spread) >= size && left.0 >= 3 {
        return Bound::exact(by_spread(size, spread));
    }
    Bound::at_least(2 * size as u32 - u32::from(usize::from(spread) > size))
}
