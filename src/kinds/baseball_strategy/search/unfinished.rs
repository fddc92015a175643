//! What is known of the answer when the time has run out.

use super::bounds::{self, GuessesLeft, IMPOSSIBLE};
use super::cost::Search;
use super::groups::{Group, groups};
use super::position::Position;
use super::splitter::Split;

/// Returns the best bound that the search has reached.
pub(super) fn at_least(search: &Search<'_>, position: Position<'_>) -> u32 {
    let mut quick = search.quick_bounds(position);
    let (node, left) = (search.node(position, &quick), position.left.after_one());
    let guesses = quick.guesses(search.table, position, 0..IMPOSSIBLE);
    let mut least = IMPOSSIBLE;
    for choice in node.splitter.choices(&guesses, IMPOSSIBLE) {
        if choice.bound < least {
            let Split { mut total, open, members } = node.splitter.split(choice.guess);
            let secrets = node.splitter.secrets(&members);
            for group in open {
                let known = search.known(&search.pattern(&secrets[group.indices]), left);
                total += known.map_or(0, |known| known.cost.saturating_sub(group.bound));
            }
            least = least.min(total);
        }
    }
    least
}

/// Returns the cost of always taking the most promising guess, which the best strategy cannot
/// exceed.
pub(super) fn at_most(search: &Search<'_>, position: Position<'_>) -> u32 {
    let Position { set, left, .. } = position;
    if set.len() <= 2 || left.0 == 0 {
        return bounds::by_size(set.len(), 1, left);
    }
    let unlimited = Position { left: GuessesLeft::ANY, ..position };
    let mut quick = search.quick_bounds(unlimited);
    let node = search.node(unlimited, &quick);
    let guesses = quick.guesses(search.table, position, 0..quick.least + 1);
    let choices = node.splitter.choices(&guesses, IMPOSSIBLE);
    let guess = choices.first().map_or(search.table.finder(set[0]), |choice| choice.guess);
    let symmetry = &position.symmetry.after(search.table.code(guess));
    let cost = |group: &Group| {
        at_most(search, Position { set: &group.secrets, symmetry, left: left.after_one() })
    };
    (set.len() as u32 + groups(search.table, set, guess).iter().map(cost).sum::<u32>())
        .min(IMPOSSIBLE)
}
