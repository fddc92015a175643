//! The reasons that come from holding two clues side by side.

use super::board::Board;
use super::step::{Claim, Pressure, Reason, Step, Subject};
use super::tally::{Item, Tally, room};
use crate::kinds::codes::{Game, Scoring};

/// Two tallies that count some of the same things.
pub(super) struct Overlap<'a> {
    first: &'a Tally,
    second: &'a Tally,
    shared: Vec<Item>,
    only_first: Vec<Item>,
    only_second: Vec<Item>,
}

impl<'a> Overlap<'a> {
    pub(super) fn of(first: &'a Tally, second: &'a Tally) -> Option<Self> {
        use Subject::{Outside, Right, Strikes};

        let is_comparable = matches!(
            (first.subject, second.subject),
            (Right(one), Right(other) | Outside(other)) | (Strikes(one), Strikes(other)) if one != other
        );
        let counts_twice = |Tally { items, .. }: &Tally| {
            (1..items.len()).any(|index| items[..index].contains(&items[index]))
        };
        if !is_comparable || counts_twice(first) || counts_twice(second) {
            return None;
        }
        let (shared, only_first): (Vec<_>, _) =
            first.items.iter().cloned().partition(|item| second.items.contains(item));
        let only_second =
            second.items.iter().filter(|item| !shared.contains(item)).cloned().collect();
        (shared.len() > 1).then_some(Self { first, second, shared, only_first, only_second })
    }

    pub(super) fn clues(&self) -> impl Iterator<Item = usize> {
        [self.first, self.second].into_iter().filter_map(|tally| tally.subject.clue())
    }

    /// The first tally says that at least so many shared things are true, which may fill the
    /// second. Or at most so many, which may make the second need all its others.
    pub(super) fn add_steps(&self, board: &Board<'_>, steps: &mut Vec<Step>) {
        let Self { first, second, shared, only_first, only_second } = self;
        let possible = |item: &&Item| item.truth(board) != Some(false);
        let sure = |item: &&Item| item.truth(board) == Some(true);
        let least = first.total.saturating_sub(only_first.iter().filter(possible).count());
        let most = first.total.saturating_sub(only_first.iter().filter(sure).count());

        for (bound, on_first, on_second) in
            [(least, Pressure::Scarce, Pressure::Full), (most, Pressure::Full, Pressure::Scarce)]
        {
            let room = match (second.total.checked_sub(bound), on_second) {
                (Some(rest), _) => room(board, only_second, rest, on_second),
                (None, Pressure::Full) => None,
                (None, Pressure::Scarce) => continue,
            };
            let open = only_second.iter().filter(|item| item.truth(board).is_none());
            let found = match room {
                None => Vec::new(),
                Some(0) if open.clone().next().is_some() => {
                    open.flat_map(|item| item.facts(on_second == Pressure::Scarce)).collect()
                }
                Some(_) => continue,
            };
            // "One of 1, 2 and 3" would make a reader wonder about a 3 that is out already.
            let (ruled_out, named): (Vec<_>, Vec<_>) = shared
                .iter()
                .cloned()
                .partition(|item| on_first == Pressure::Scarce && item.truth(board) == Some(false));
            let reason = Reason::Overlap {
                first: first.count(board, &[&only_first[..], &ruled_out].concat(), on_first),
                shared: named.iter().flat_map(|item| item.facts(true)).map(|at| at.claim).collect(),
                bound,
                second: second.count(board, only_second, on_second),
            };
            steps.push(Step { reason, found });
        }
    }
}

/// Finds the symbols that two clues rule out, whatever else is known. A clue with no balls has each
/// right symbol in its place. So a symbol is out if a clue with no strikes has it in the same
/// place, or, without repeats, if another clue with no balls has it in another.
pub(super) fn torn(game: &Game) -> Vec<Step> {
    let Game { rules, clues } = game;
    let mut steps = Vec::new();
    if rules.scoring == Scoring::StrikesOnly {
        return steps;
    }
    let plain = || clues.iter().enumerate().filter(|(_, at)| at.guess.repeated_symbol().is_none());
    for (one, first) in plain().filter(|(_, clue)| clue.reply.balls == 0 && clue.reply.strikes > 0)
    {
        for (other, second) in plain() {
            for (place, &symbol) in first.guess.symbols().iter().enumerate() {
                let is_torn = match second.guess.symbols().iter().position(|&at| at == symbol) {
                    Some(same) if same == place => second.reply.strikes == 0,
                    Some(_) => !rules.repeats && second.reply.balls == 0 && one < other,
                    None => false,
                };
                if is_torn {
                    let reason = Reason::Torn { symbol, clues: [one, other] };
                    steps.push(Step { reason, found: vec![Claim::Holds(symbol, 1).is(false)] });
                }
            }
        }
    }
    steps
}
