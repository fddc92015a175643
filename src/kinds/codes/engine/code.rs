use std::fmt::{self, Write};

use arrayvec::ArrayString;
use serde::{Serialize, Serializer};

pub(crate) const MAX_LENGTH: usize = 10;

/// A digit, as 0 to 9, or a letter, as 10 to 35.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Symbol(pub(crate) u8);

impl Symbol {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const COUNT: usize = 36;

    /// Reads an ASCII digit, or an ASCII letter in either case.
    pub(crate) fn of(c: char) -> Option<Self> {
        c.to_digit(36).map(|value| Self(value as u8))
    }

    pub(crate) fn is_letter(self) -> bool {
        self.0 >= 10
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    fn char(self) -> char {
        char::from(if self.is_letter() { b'A' + self.0 - 10 } else { b'0' + self.0 })
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.char())
    }
}

/// A secret or a guess: up to ten digits, or letters. `Display` gives them in upper case.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    symbols: [Symbol; MAX_LENGTH],
    length: u8,
}

impl Code {
    /// Collects at most ten symbols.
    #[inline]
    pub(crate) fn of(symbols: impl IntoIterator<Item = Symbol>) -> Self {
        let mut code = Self::default();
        for symbol in symbols {
            code.symbols[usize::from(code.length)] = symbol;
            code.length += 1;
        }
        code
    }

    /// Reads one to ten ASCII digits, or as many letters.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let is_uniform = text.bytes().all(|c| c.is_ascii_digit())
            || text.bytes().all(|c| c.is_ascii_alphabetic());
        let is_code = is_uniform && (1..=MAX_LENGTH).contains(&text.len());
        is_code.then(|| Self::of(text.chars().filter_map(Symbol::of)))
    }

    pub(crate) fn symbols(&self) -> &[Symbol] {
        &self.symbols[..usize::from(self.length)]
    }

    /// Returns the smallest code with the same symbols.
    pub(crate) fn sorted(mut self) -> Self {
        self.symbols[..usize::from(self.length)].sort_unstable();
        self
    }

    /// Returns the first symbol that has occurred before.
    pub(crate) fn repeated_symbol(&self) -> Option<Symbol> {
        let symbols = self.symbols();
        (1..symbols.len())
            .find(|&place| symbols[..place].contains(&symbols[place]))
            .map(|place| symbols[place])
    }

    /// Returns the code as text on the stack, because a batch writes millions of codes.
    fn text(&self) -> ArrayString<MAX_LENGTH> {
        let mut text = ArrayString::new();
        for symbol in self.symbols() {
            text.push(symbol.char());
        }
        text
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.text(), f)
    }
}

/// Serializes as a string, so that a leading zero is kept.
impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

/// When only strikes are counted, `balls` is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Reply {
    pub(crate) strikes: u8,
    pub(crate) balls: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ScoredGuess {
    pub(crate) guess: Code,
    pub(crate) reply: Reply,
}
