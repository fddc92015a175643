//! The guess whose worst reply leaves the fewest candidates (Knuth's rule).

use fearless_simd::{Level, Simd, dispatch};
use serde::Serialize;

use super::code::{Code, Reply, ScoredGuess, Symbol};
use super::rules::Rules;
use super::table::{Lanes, Sums, Table, with_length};

/// The best guess to make next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// Of equally good guesses, one that may be the secret, and then the smallest.
    pub next_guess: Code,
    /// The size of the largest group of candidates that give the guess the same reply.
    pub worst_case: u32,
}

/// Returns the best guess, unless there are no `candidates`: the secrets that fit `clues`,
/// ascending. Ties go to a guess that is a candidate, then to the smallest.
pub(crate) fn suggest(
    rules: &Rules,
    clues: &[ScoredGuess],
    candidates: &[Code],
) -> Option<Suggestion> {
    let mut best = Suggestion { next_guess: *candidates.first()?, worst_case: u32::MAX };
    if candidates.len() <= 2 {
        return Some(Suggestion { worst_case: 1, ..best });
    }
    let mut groups = Groups::new(candidates, rules);
    // No guess can do better than to split the candidates evenly.
    let ideal = candidates.len().div_ceil(groups.replies.len()) as u32;

    // In the order of the tie-breaks, so only a strictly better guess replaces the best.
    let mut weigh = |guesses: &[Code]| {
        for guess in guesses {
            if let Some(worst_case) =
                with_length!(rules.length, groups.largest(guess, best.worst_case))
            {
                best = Suggestion { next_guess: *guess, worst_case };
            }
            if best.worst_case == ideal {
                return true;
            }
        }
        false
    };
    let untried = rules.untried_symbols(clues.iter().map(|clue| &clue.guess));
    // Untried symbols are interchangeable. Of guesses that differ only by swapping them, the
    // smallest wins the tie: the one that brings them in from the lowest up.
    let may_follow = |before: &[Symbol], symbol: Symbol| match untried.binary_search(&symbol) {
        Ok(place @ 1..) => before.contains(&untried[place - 1]),
        _ => true,
    };
    let is_distinct = |code: &&Code| {
        (0..rules.length).all(|place| may_follow(&code.symbols()[..place], code.symbols()[place]))
    };
    let is_ideal = weigh(&Vec::from_iter(candidates.iter().filter(is_distinct).copied()));
    if !is_ideal {
        weigh(&rules.of_guesses().secrets_where(may_follow));
    }
    Some(best)
}

/// Splits the candidates by their reply to a guess, on a table of the candidates alone.
struct Groups<'a> {
    rules: &'a Rules,
    table: Table,
    /// The reply that last disqualified a guess comes first: it usually does the next, too.
    replies: Vec<Reply>,
    group: Vec<Lanes>,
}

impl<'a> Groups<'a> {
    fn new(candidates: &[Code], rules: &'a Rules) -> Self {
        let ranks = |code: &Code| code.symbols().iter().map(|&at| rules.digits.rank(at)).collect();
        let table = Table::new(&Vec::from_iter(candidates.iter().map(ranks)));
        Self { rules, replies: rules.replies(), group: table.all.clone(), table }
    }

    /// Returns the size of the largest group, if it is below `to_beat`.
    fn largest<const N: usize>(&mut self, guess: &Code, to_beat: u32) -> Option<u32> {
        dispatch!(Level::new(), simd => self.largest_unrolled::<_, N>(simd, guess, to_beat))
    }

    #[inline(always)]
    fn largest_unrolled<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        guess: &Code,
        to_beat: u32,
    ) -> Option<u32> {
        let guess = self.rules.digits.ranks::<N>(guess);
        let mut largest = 0;
        for index in 0..self.replies.len() {
            self.group.copy_from_slice(&self.table.all);
            let sums = Sums::new(guess, self.replies[index], self.rules.scoring);
            largest = largest.max(self.table.retain(simd, &mut self.group, &sums));
            if largest >= to_beat {
                self.replies[..=index].rotate_right(1);
                return None;
            }
        }
        Some(largest)
    }
}
