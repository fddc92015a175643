//! How a guess splits a set.

use super::table::{Guess, Secret, Table};

/// Ten places have 66 replies.
pub(super) const MAX_REPLIES: usize = 66;

/// How many secrets give each losing reply.
pub(super) struct Sizes {
    by_reply: [u16; MAX_REPLIES],
    replies: usize,
    /// Equal for guesses that give each secret the same reply.
    pub(super) fingerprint: u32,
}

impl Sizes {
    pub(super) fn of(table: &Table, set: &[Secret], guess: Guess) -> Self {
        let (mut by_reply, mut fingerprint) = ([0; MAX_REPLIES], 0_u32);
        for &secret in set {
            let reply = table.reply(secret, guess);
            by_reply[reply] += 1;
            fingerprint = fingerprint.wrapping_mul(33).wrapping_add(reply as u32);
        }
        Self { by_reply, replies: table.winning_reply(), fingerprint }
    }

    /// Yields the size for each reply, zeros too.
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.by_reply[..self.replies].iter().map(|&size| usize::from(size))
    }
}

/// A set, sorted by the reply to a guess.
pub(super) struct Groups {
    sorted: Vec<Secret>,
    sizes: Sizes,
}

pub(super) struct Group<'a> {
    /// The reply's number.
    pub(super) reply: usize,
    /// Ascending, if the set was.
    pub(super) secrets: &'a [Secret],
}

impl Groups {
    pub(super) fn of(table: &Table, set: &[Secret], guess: Guess) -> Self {
        let sizes = Sizes::of(table, set, guess);
        let mut next = [0; MAX_REPLIES];
        for (reply, size) in sizes.iter().enumerate() {
            next[reply + 1] = next[reply] + size;
        }
        let mut sorted = set.to_vec();
        for &secret in set {
            let place = &mut next[table.reply(secret, guess)];
            sorted[*place] = secret;
            *place += 1;
        }
        Self { sorted, sizes }
    }

    /// Yields a group for each losing reply that occurs, ascending.
    pub(super) fn iter(&self) -> impl Iterator<Item = Group<'_>> {
        let mut rest = &self.sorted[..];
        let groups = self.sizes.iter().enumerate().map(move |(reply, size)| {
            let (secrets, later) = rest.split_at(size);
            rest = later;
            Group { reply, secrets }
        });
        groups.filter(|group| !group.secrets.is_empty())
    }
}
