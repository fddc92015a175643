//! Building [`Rules`] from plain values.

use super::engine::{Alphabet, Code, MAX_LENGTH, Rules, Scoring, Symbol};
use crate::puzzle::{InputError, Rng};
use crate::text::phrase::quoted;

impl Default for Rules {
    fn default() -> Self {
        Self::JUDGE
    }
}

impl Rules {
    /// Returns the rules for a secret of `length` different symbols from `digits`, such as
    /// `"0123456789"` or `"RGBYOP"`.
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

    /// Sets whether secrets and guesses may repeat a symbol.
    #[must_use]
    pub fn with_repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// Sets whether a secret or a guess may begin with 0. By default it may.
    #[must_use]
    pub fn with_leading_zero(self, leading_zero: bool) -> Self {
        Self { leading_zero, ..self }
    }

    /// Sets whether a guess may repeat symbols, and use any digit in a game of digits.
    #[must_use]
    pub fn with_any_guess(self, any_guess: bool) -> Self {
        Self { any_guess, ..self }
    }

    /// Sets what counts as a ball.
    #[must_use]
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }
}

/// Picks any secret of rules that have one.
pub(crate) fn random(rules: &Rules, rng: &mut Rng) -> Code {
    rules.nth_secret(rng.pick(0..=rules.secret_count() - 1))
}

pub(super) fn digits_in_play(text: &str) -> Result<Alphabet, InputError> {
    let refuse = |message: String, help: String| Err(InputError::new(message).help(help));
    if let Some(stray) = text.chars().find(|c| !c.is_ascii_alphanumeric()) {
        let message =
            format!("{} is not a digit, or a letter from A to Z", quoted(&stray.to_string()));
        return refuse(message, written_out(text));
    }
    let mut symbols = Vec::new();
    for symbol in text.chars().filter_map(Symbol::of) {
        if symbols.contains(&symbol) {
            let help = format!(
                "give it once; for a secret that may hold {symbol} twice, set `repeats = true`"
            );
            return refuse(format!("{symbol} is given twice"), help);
        }
        symbols.push(symbol);
    }
    let letters = symbols.iter().filter(|symbol| symbol.is_letter()).count();
    if symbols.is_empty() {
        refuse("no digits are in play".to_owned(), written_out(text))
    } else if letters > 0 && letters < symbols.len() {
        refuse(
            "digits and letters are mixed".to_owned(),
            "use only digits, or only letters".to_owned(),
        )
    } else if letters > MAX_LENGTH {
        refuse(
            format!("{letters} letters are more than the limit of {MAX_LENGTH}"),
            "put fewer in play".to_owned(),
        )
    } else {
        Ok(Alphabet::of(symbols))
    }
}

/// Returns advice for a range such as `1-6`, or a list such as `R, G, B`.
fn written_out(text: &str) -> String {
    let symbols: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
    let meant: String = match symbols.as_bytes() {
        &[first, last] if text.contains(['-', '~']) || text.contains("..") => {
            (first..=last).map(char::from).collect()
        }
        _ => symbols,
    };
    match Code::parse(&meant) {
        Some(code) if code.repeated_symbol().is_none() => format!("write each one, with nothing between: `\"{code}\"`"),
        _ => "write up to ten digits, as in `\"0123456789\"`, or one letter for each colour, as in `\"RGBY\"`".to_owned(),
    }
}
