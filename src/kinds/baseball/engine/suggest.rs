//! The guess whose worst reply leaves the fewest candidates (Knuth's rule).

use std::array;

use serde::Serialize;

use super::code::{Code, Reply};
use super::secrets::Secrets;
use super::space::Block;
use super::table::{Lanes, Table, with_length};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Suggestion {
    pub(crate) next_guess: Code,
    /// The size of the largest group of candidates that give the guess the same reply.
    pub(crate) worst_case: u32,
}

/// Ties go to a guess that is a candidate, then to the smallest. `None` without candidates.
pub(crate) fn suggest(all: &Secrets<'_>, candidates: &Secrets<'_>) -> Option<Suggestion> {
    let rules = all.rules;
    let ranked: Vec<Code> = candidates.ranked().collect();
    let mut best = Suggestion { next_guess: *ranked.first()?, worst_case: u32::MAX };
    let mut groups = Groups::new(&ranked, all);

    // In the order of the tie-breaks, so only a strictly better guess replaces the best.
    let others = all.clone().without(candidates);
    for guess in ranked.iter().copied().chain(others.ranked()) {
        let to_beat = best.worst_case;
        if let Some(worst_case) = with_length!(rules.length, groups.largest(&guess, to_beat)) {
            best = Suggestion { next_guess: guess, worst_case };
        }
        if best.worst_case == 1 {
            break;
        }
    }
    let digits = best.next_guess.digits().iter().map(|&rank| rules.digits.digit(rank));
    Some(Suggestion { next_guess: digits.collect(), ..best })
}

/// Splits the candidates by their reply to a guess, on a table of the candidates alone.
struct Groups {
    table: Table,
    block: Block,
    /// The reply that last disqualified a guess comes first: it usually does the next, too.
    replies: Vec<Reply>,
    group: Vec<Lanes>,
}

impl Groups {
    fn new(candidates: &[Code], all: &Secrets<'_>) -> Self {
        let table = Table::new(candidates, all.rules.length);
        let length = all.rules.length as u8;
        let with_strikes =
            |strikes| (0..=length - strikes).map(move |balls| Reply { strikes, balls });
        Self {
            block: Block::new(Code::default(), all.rules.shape()),
            replies: (0..=length).flat_map(with_strikes).collect(),
            group: table.all.clone(),
            table,
        }
    }

    /// The size of the largest group, if it is below `to_beat`.
    fn largest<const N: usize>(&mut self, guess: &Code, to_beat: u32) -> Option<u32> {
        let guess: [u8; N] = array::from_fn(|place| guess.digits()[place]);
        let mut largest = 0;
        for index in 0..self.replies.len() {
            self.group.copy_from_slice(&self.table.all);
            let sums = self.block.sums(guess, self.replies[index]);
            largest = largest.max(sums.map_or(0, |sums| self.table.retain(&mut self.group, &sums)));
            if largest >= to_beat {
                self.replies[..=index].rotate_right(1);
                return None;
            }
        }
        Some(largest)
    }
}
