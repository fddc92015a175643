//! Building [`Rules`] from plain values.

use super::engine::{Code, DigitSet, MAX_LENGTH, Rules};
use crate::puzzle::InputError;
use crate::text::phrase::quoted;

impl Default for Rules {
    fn default() -> Self {
        Self::JUDGE
    }
}

impl Rules {
    /// A secret of `length` different symbols from `digits`, such as `"0123456789"`.
    ///
    /// # Errors
    ///
    /// When the length is not 1 to 10, or `digits` is not as in a puzzle file.
    pub fn new(length: usize, digits: &str) -> Result<Self, InputError> {
        if !(1..=MAX_LENGTH).contains(&length) {
            let message = format!("the length is {length}, but it must be 1 to {MAX_LENGTH}");
            return Err(InputError::new(message).key("length"));
        }
        let digits = digits_in_play(digits).map_err(|error| error.key("digits"))?;
        Ok(Self { length, digits, ..Self::JUDGE })
    }

    /// Whether secrets and guesses may repeat a symbol.
    #[must_use]
    pub fn with_repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }
}

pub(super) fn digits_in_play(text: &str) -> Result<DigitSet, InputError> {
    let set: DigitSet = Code::parse(text).unwrap_or_default().digits().iter().copied().collect();
    if text.is_empty() || set.digits().len() < text.len() {
        let found = if text.is_empty() { "no digits".to_owned() } else { quoted(text) };
        return Err(InputError::new(format!("expected each digit in play once, found {found}"))
            .help("write them all out with nothing between, as in `\"0123456789\"`"));
    }
    Ok(set)
}
