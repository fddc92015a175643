//! Reading a judge's input word by word.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use super::InputError;
use crate::text::phrase::{number, quoted};

/// A reader for a judge's input or a solution's output, with any spacing or line ends between the
/// words.
#[derive(Debug)]
pub struct Words<'a> {
    text: &'a str,
    /// The bytes of the word that was taken last.
    last: Option<Range<usize>>,
}

impl<'a> Words<'a> {
    /// Starts at the beginning of `text`.
    pub fn new(text: &'a str) -> Self {
        Self { text, last: None }
    }

    /// Takes the next word. `what` names it in a message, as in `"the score x"`.
    ///
    /// # Errors
    ///
    /// When the input has ended.
    pub fn word(&mut self, what: &str) -> Result<&'a str, InputError> {
        self.take().ok_or_else(|| self.ends_before(what))
    }

    /// Takes the next word as a whole number without a sign.
    ///
    /// # Errors
    ///
    /// When the input has ended, or the word is not a number in the range.
    pub fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64, InputError> {
        self.whole(what, range)
    }

    /// Takes the next word as a whole number that may be negative.
    ///
    /// # Errors
    ///
    /// When the input has ended, or the word is not a number in the range.
    pub fn signed(&mut self, what: &str, range: RangeInclusive<i64>) -> Result<i64, InputError> {
        self.whole(what, range)
    }

    /// Takes the next word as a float, such as `3`, `-0.25` or `1e-9`.
    ///
    /// # Errors
    ///
    /// When the input has ended, or the word is not a finite number.
    pub fn float(&mut self, what: &str) -> Result<f64, InputError> {
        let word = self.word(what)?;
        let value = word.parse().ok().filter(|value: &f64| value.is_finite());
        value.ok_or_else(|| unexpected(what, word).help("write a number such as 0.25 or 1e-9"))
    }

    /// Takes the rest of the line, or the next line if only space is left on this one.
    ///
    /// The line keeps its spaces, loses its line end, and may be empty.
    ///
    /// # Errors
    ///
    /// When the input has ended.
    pub fn line(&mut self, what: &str) -> Result<&'a str, InputError> {
        let mut start = self.span().end;
        if self.last.is_some() {
            let rest = self.text[start..].split_inclusive('\n').next().unwrap_or_default();
            start += rest.len() - rest.trim_start().len();
        }
        let line = self.text[start..].lines().next().ok_or_else(|| self.ends_before(what))?;
        self.last = Some(start..start + line.len());
        Ok(line)
    }

    /// Checks that nothing but space is left.
    ///
    /// # Errors
    ///
    /// When there is another word.
    pub fn finish(&mut self) -> Result<(), InputError> {
        let Some(word) = self.take() else { return Ok(()) };
        Err(unexpected("the end of the input", word)
            .help("the words before it are a whole case: remove the rest, or fix a count"))
    }

    /// Returns the bytes of what was taken last.
    pub(crate) fn span(&self) -> Range<usize> {
        self.last.clone().unwrap_or_default()
    }

    fn whole<T: FromStr + PartialOrd + Display>(
        &mut self,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, InputError> {
        let word = self.word(what)?;
        word.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let (least, most) = (number(range.start()), number(range.end()));
            unexpected(what, word)
                .help(format!("write a whole number from {least} to {most}, in digits only"))
        })
    }

    fn take(&mut self) -> Option<&'a str> {
        let rest = self.text[self.span().end..].trim_start();
        let word = rest.split_whitespace().next()?;
        let start = self.text.len() - rest.len();
        self.last = Some(start..start + word.len());
        Some(word)
    }

    fn ends_before(&mut self, what: &str) -> InputError {
        let end = self.span().end;
        self.last = Some(end..end);
        InputError::new(format!("the input ends before {what}"))
            .help("add what is missing, or fix a count")
    }
}

fn unexpected(what: &str, word: &str) -> InputError {
    InputError::new(format!("expected {what}, found {}", quoted(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_each_sort() {
        let mut words = Words::new("-7 2.5e-1 nan -1001");
        assert_eq!(words.signed("a", -9..=9).unwrap(), -7);
        assert_eq!(words.float("b").unwrap(), 0.25);
        assert_eq!(words.float("c").unwrap_err().message, "expected c, found `nan`");
        let help = words.signed("d", -100..=1_000).unwrap_err().help.unwrap();
        assert!(help.contains("from -100 to 1,000"), "{help}");
    }

    #[test]
    fn lines_mix_with_words() {
        let mut words = Words::new("\n2 \r\n  two words \r\n\nkey the rest\n");
        assert_eq!(words.line("a").unwrap(), "");
        assert_eq!(words.word("b").unwrap(), "2");
        assert_eq!(words.line("c").unwrap(), "  two words ");
        assert_eq!(words.line("d").unwrap(), "");
        assert_eq!(words.word("e").unwrap(), "key");
        assert_eq!(words.line("f").unwrap(), "the rest");
        assert_eq!(words.line("g").unwrap_err().message, "the input ends before g");
    }
}
