use std::fmt;

use arrayvec::ArrayString;
use serde::{Serialize, Serializer};

pub(crate) const MAX_LENGTH: usize = 10;

/// A secret or a guess: up to ten digits. `Display` gives them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    digits: [u8; MAX_LENGTH],
    length: u8,
}

impl Code {
    /// At most ten digits.
    pub(crate) fn of(digits: impl IntoIterator<Item = u8>) -> Self {
        digits.into_iter().fold(Self::default(), Self::followed_by)
    }

    /// Reads one to ten ASCII digits.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let is_code =
            (1..=MAX_LENGTH).contains(&text.len()) && text.bytes().all(|c| c.is_ascii_digit());
        is_code.then(|| Self::of(text.bytes().map(|c| c - b'0')))
    }

    /// On the stack: a batch writes millions of codes.
    fn spelt(&self) -> ArrayString<MAX_LENGTH> {
        let mut text = ArrayString::new();
        for digit in self.digits() {
            text.push(char::from(b'0' + digit));
        }
        text
    }

    pub(crate) fn digits(&self) -> &[u8] {
        &self.digits[..usize::from(self.length)]
    }

    /// The first `N` digits, for code that knows the length.
    pub(super) fn first<const N: usize>(&self) -> [u8; N] {
        std::array::from_fn(|place| self.digits[place])
    }

    /// The reply that a guess gets when this is the secret. Each digit is matched once.
    pub(crate) fn reply_to(&self, guess: &Self) -> Reply {
        let strikes =
            self.digits().iter().zip(guess.digits()).filter(|(a, b)| a == b).count() as u8;
        let (held, guessed) = (self.tally(), guess.tally());
        let shared: u8 = held.iter().zip(&guessed).map(|(a, b)| a.min(b)).sum();
        Reply { strikes, balls: shared - strikes }
    }

    /// How often each digit occurs.
    pub(crate) fn tally(&self) -> [u8; 10] {
        let mut tally = [0; 10];
        self.digits().iter().for_each(|&digit| tally[usize::from(digit)] += 1);
        tally
    }

    pub(crate) fn followed_by(mut self, digit: u8) -> Self {
        self.digits[usize::from(self.length)] = digit;
        self.length += 1;
        self
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelt())
    }
}

/// A string, so that a leading zero is kept.
impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.spelt())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Reply {
    pub(crate) strikes: u8,
    pub(crate) balls: u8,
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}S {}B", self.strikes, self.balls))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ScoredGuess {
    pub(crate) guess: Code,
    pub(crate) reply: Reply,
}
