//! The guess whose worst reply leaves the fewest candidates (Knuth's rule).

use serde::Serialize;

use super::code::{Code, Reply, ScoredGuess};
use super::rules::{DigitSet, Rules};
use super::secrets::Secrets;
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

/// `candidates` are the secrets that fit `clues`; without any there is no suggestion. Ties go to
/// a guess that is a candidate, then to the smallest.
pub(crate) fn suggest(candidates: &Secrets<'_>, clues: &[ScoredGuess]) -> Option<Suggestion> {
    let rules = candidates.rules;
    let ranked: Vec<Code> = candidates.ranked().collect();
    let mut best = Suggestion { next_guess: *ranked.first()?, worst_case: u32::MAX };
    let mut groups = Groups::new(&ranked, rules);

    // In the order of the tie-breaks, so only a strictly better guess replaces the best.
    let (may_win, others): (Vec<Code>, Vec<Code>) = distinct_guesses(rules, clues)
        .into_iter()
        .partition(|guess| ranked.binary_search(guess).is_ok());
    for guess in may_win.into_iter().chain(others) {
        let to_beat = best.worst_case;
        if let Some(worst_case) = with_length!(rules.length, groups.largest(&guess, to_beat)) {
            best = Suggestion { next_guess: guess, worst_case };
        }
        if best.worst_case == 1 {
            break;
        }
    }
    let digits = best.next_guess.digits().iter().map(|&rank| rules.digits.digit(rank));
    Some(Suggestion { next_guess: Code::of(digits), ..best })
}

/// The guesses worth weighing, as ranks, ascending.
///
/// Digits that no clue has tried are interchangeable. Of guesses that differ only by swapping
/// them, the smallest wins the tie: the one that brings them in from the lowest up.
fn distinct_guesses(rules: &Rules, clues: &[ScoredGuess]) -> Vec<Code> {
    let tried = clues.iter().flat_map(|clue| clue.guess.digits());
    let tried: DigitSet = tried.map(|&digit| rules.digits.rank(digit)).collect();
    rules.shape().codes_where(|before, rank| {
        tried.contains(rank)
            || (0..rank).all(|lower| tried.contains(lower) || before.contains(&lower))
    })
}

/// Splits the candidates by their reply to a guess, on a table of the candidates alone.
struct Groups {
    table: Table,
    /// The reply that last disqualified a guess comes first: it usually does the next, too.
    replies: Vec<Reply>,
    group: Vec<Lanes>,
}

impl Groups {
    fn new(candidates: &[Code], rules: &Rules) -> Self {
        let table = Table::new(candidates);
        let length = rules.length as u8;
        let with_strikes =
            |strikes| (0..=length - strikes).map(move |balls| Reply { strikes, balls });
        Self {
            replies: (0..=length).flat_map(with_strikes).collect(),
            group: table.all.clone(),
            table,
        }
    }

    /// The size of the largest group, if it is below `to_beat`.
    fn largest<const N: usize>(&mut self, guess: &Code, to_beat: u32) -> Option<u32> {
        let guess: [u8; N] = guess.first();
        let mut largest = 0;
        for index in 0..self.replies.len() {
            self.group.copy_from_slice(&self.table.all);
            let sums = Sums::new(guess, self.replies[index]);
            largest = largest.max(self.table.retain(&mut self.group, &sums));
            if largest >= to_beat {
                self.replies[..=index].rotate_right(1);
                return None;
            }
        }
        Some(largest)
    }
}
