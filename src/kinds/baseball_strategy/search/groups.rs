//! The groups into which a guess splits a set, where speed matters little.

use super::table::{Guess, Secret, Table};

pub(super) struct Group {
    /// The reply's number.
    pub(super) reply: usize,
    /// Ascending, if the set was.
    pub(super) secrets: Vec<Secret>,
}

/// Returns a group for each losing reply that occurs, ascending.
pub(super) fn groups(table: &Table, set: &[Secret], guess: Guess) -> Vec<Group> {
    let replies = 0..table.replies.len();
    let mut groups = Vec::from_iter(replies.map(|reply| Group { reply, secrets: Vec::new() }));
    for &secret in set {
        groups[table.reply(secret, guess)].secrets.push(secret);
    }
    groups.retain(|group| group.reply != table.winning_reply() && !group.secrets.is_empty());
    groups
}
