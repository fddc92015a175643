use arrayvec::ArrayVec;

use super::alphabet::{Rank, Ranks};
use super::code::MAX_LENGTH;

/// Rules with each symbol replaced by its rank. Rules of one shape share their tables.
#[derive(Debug, Clone, Copy)]
pub(super) struct Shape {
    pub(super) length: usize,
    pub(super) base: usize,
    pub(super) repeats: bool,
    /// Whether no code begins with rank 0.
    pub(super) bars_lowest_first: bool,
}

impl Shape {
    pub(super) fn count(self) -> u64 {
        (0..self.length).map(|place| self.choices(place) as u64).product()
    }

    /// Returns how many ranks can stand in a place, given those before it.
    fn choices(self, place: usize) -> usize {
        let rest = self.after(place);
        rest.base.saturating_sub(usize::from(rest.bars_lowest_first))
    }

    /// Returns the shape of what follows the first `places` symbols.
    pub(super) fn after(self, places: usize) -> Self {
        Self {
            length: self.length - places,
            base: if self.repeats { self.base } else { self.base.saturating_sub(places) },
            bars_lowest_first: self.bars_lowest_first && places == 0,
            repeats: self.repeats,
        }
    }

    /// Returns every code, ascending.
    pub(super) fn codes(self) -> Vec<Ranks> {
        let ranks: Vec<Rank> = (0..self.base as u8).map(Rank).collect();
        let mut codes = Vec::new();
        self.extend(&mut Ranks::new(), &ranks, &|_, _| true, &mut |code| codes.push(code.clone()));
        codes
    }

    /// Visits, in ascending order, the codes that begin with `start` and in which each of the
    /// `items` `may_follow` the ones before it.
    pub(super) fn extend<T: Copy + PartialEq>(
        self,
        start: &mut ArrayVec<T, MAX_LENGTH>,
        items: &[T],
        may_follow: &impl Fn(&[T], T) -> bool,
        visit: &mut impl FnMut(&ArrayVec<T, MAX_LENGTH>),
    ) {
        if start.len() == self.length {
            return visit(start);
        }
        for &item in &items[usize::from(self.after(start.len()).bars_lowest_first)..] {
            if (self.repeats || !start.contains(&item)) && may_follow(start, item) {
                start.push(item);
                self.extend(start, items, may_follow, visit);
                start.pop();
            }
        }
    }

    /// Returns one of [`Self::codes`], without listing them.
    pub(super) fn nth_code(self, mut index: u64) -> Ranks {
        let mut code = Ranks::new();
        let mut sharing_start = self.count();
        for place in 0..self.length {
            sharing_start /= self.choices(place) as u64;
            let lowest = u8::from(self.after(place).bars_lowest_first);
            let mut ranks =
                (lowest..).map(Rank).filter(|rank| self.repeats || !code.contains(rank));
            code.extend(ranks.nth((index / sharing_start) as usize));
            index %= sharing_start;
        }
        code
    }
}
