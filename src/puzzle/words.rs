use std::ops::{Range, RangeInclusive};

use super::InputError;
use crate::text::phrase::{number, quoted};

/// A judge's input as words, with any spacing or line ends between them.
#[derive(Debug)]
pub struct Words<'a> {
    text: &'a str,
    last: Range<usize>,
}

impl<'a> Words<'a> {
    /// Starts at the beginning of `text`.
    pub fn new(text: &'a str) -> Self {
        Self { text, last: 0..0 }
    }

    /// Takes the next word. `what` names it in a message, as in `"the score x"`.
    ///
    /// # Errors
    ///
    /// When the input has ended.
    pub fn word(&mut self, what: &str) -> Result<&'a str, InputError> {
        self.take().ok_or_else(|| {
            self.last.start = self.last.end;
            InputError::new(format!("the input ends before {what}"))
                .help("add what is missing, or fix a count")
        })
    }

    /// Takes the next word as a whole number.
    ///
    /// # Errors
    ///
    /// When the input has ended, or the word is not a number in the range.
    pub fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64, InputError> {
        let word = self.word(what)?;
        word.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let (least, most) = (number(*range.start()), number(*range.end()));
            InputError::new(format!("expected {what}, found {}", quoted(word)))
                .help(format!("write a whole number from {least} to {most}, in digits only"))
        })
    }

    /// Refuses whatever is left.
    pub(crate) fn finish(&mut self) -> Result<(), InputError> {
        let Some(word) = self.take() else { return Ok(()) };
        Err(InputError::new(format!("expected the end of the input, found {}", quoted(word)))
            .help("the words before it are a whole case: remove the rest, or fix a count"))
    }

    /// The bytes of the word that was taken last.
    pub(crate) fn place(&self) -> Range<usize> {
        self.last.clone()
    }

    fn take(&mut self) -> Option<&'a str> {
        let rest = self.text[self.last.end..].trim_start();
        let word = rest.split_whitespace().next()?;
        let start = self.text.len() - rest.len();
        self.last = start..start + word.len();
        Some(word)
    }
}
