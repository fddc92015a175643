//! The small pieces of English that messages are built from.

use std::fmt::Display;

use crate::text::printable::{clipped, printable};

/// Returns a user's text as a message quotes it: short, harmless and in backticks.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", printable(&clipped(text, 48)))
}

/// Returns a whole number, with commas between its thousands.
pub(crate) fn number(value: impl Display) -> String {
    let mut text = value.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    for comma in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(comma, ',');
    }
    text
}

/// Returns a count with its noun, as in "1 case" and "1,200 cases".
pub(crate) fn count(value: impl Display, noun: &str) -> String {
    let value = number(value);
    let plural = if value == "1" { "" } else { "s" };
    format!("{value} {noun}{plural}")
}

/// Each at the index of its number.
pub(crate) const NUMBER_WORDS: [&str; 11] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

pub(crate) fn in_words(value: usize) -> String {
    NUMBER_WORDS.get(value).map_or_else(|| number(value), |&word| word.to_owned())
}

/// Writes a count out, as in "one digit" and "two digits".
pub(crate) fn count_in_words(value: usize, noun: &str) -> String {
    format!("{} {noun}{}", in_words(value), if value == 1 { "" } else { "s" })
}

/// Returns "first" to "tenth" for a number from 1 to 10.
pub(crate) fn ordinal(value: usize) -> &'static str {
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
        [value - 1]
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Returns items joined as in "a, b and c".
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

/// Returns a bar for a part of a whole, which takes 24 columns. It is rounded up to an eighth of a
/// column, so that only 0 shows nothing.
pub(crate) fn bar(part: u64, whole: u64) -> String {
    let eighths = (part * 8 * 24).div_ceil(whole) as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// Returns whether two names are the same. Letter case is ignored, and `-` or a space counts as `_`.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    let normal = |c: u8| if matches!(c, b'-' | b' ') { b'_' } else { c.to_ascii_lowercase() };
    one == other || one.bytes().map(normal).eq(other.bytes().map(normal))
}

/// Returns the choice that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(
    typed: &str,
    choices: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = clipped(typed, 64).to_lowercase();
    choices
        .into_iter()
        .map(|choice| (strsim::osa_distance(&typed, choice), choice))
        .filter(|&(edits, choice)| edits <= (choice.len() + 1) / 3 || begins(&typed, choice))
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, choice)| choice)
}

/// Returns whether one word is the other with more at its end, as `expected` and `expect`.
fn begins(one: &str, other: &str) -> bool {
    one.len().min(other.len()) >= 3 && (one.starts_with(other) || other.starts_with(one))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        let shown = [0, 999, 1_000, 32_768, 100_000, 10_000_000].map(number);
        assert_eq!(shown, ["0", "999", "1,000", "32,768", "100,000", "10,000,000"]);
    }

    #[test]
    fn only_a_likely_slip_is_suggested() {
        let suggest = |typed| nearest(typed, ["x", "y", "clues", "length", "expect"]);
        assert_eq!(suggest("X"), Some("x"));
        assert_eq!(suggest("lenght"), Some("length"));
        assert_eq!(suggest("len"), Some("length"));
        assert_eq!(suggest("expectation"), Some("expect"));
        assert_eq!(suggest("z"), None);
        assert_eq!(suggest("guesses"), None);
    }
}
