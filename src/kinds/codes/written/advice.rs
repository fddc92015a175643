//! What to do about a clue that cannot be read.

use super::{vocabulary, words};

const COLOURS: [&str; 12] = [
    "red", "green", "blue", "yellow", "orange", "purple", "pink", "brown", "black", "white",
    "grey", "gray",
];

const SENTENCE: &str = "a sentence such as `One digit is right and in the right place`";
const SHORT_FORM: &str = "counts such as `1S 2B`, for one in the right place and two more that are right but in the wrong place";

/// Names the likely cause of the refusal. `clue` is in lower case.
pub(super) fn help(clue: &str) -> String {
    let spelled =
        Vec::from_iter(clue.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()));
    let begins_with_word = !clue.starts_with(|c: char| c.is_ascii_digit());
    if begins_with_word
        && matches!(spelled[..], [first, second, ..] if COLOURS.contains(&first) && COLOURS.contains(&second))
    {
        return "write one letter for each colour, as in `RGBY 1S 2B`; then set the number of places and all the game's letters, as in `length = 4` and `digits = \"RGBYOP\"`".to_owned();
    }
    if spelled.iter().any(|word| matches!(*word, "red" | "reds")) {
        return format!(
            "sets differ in what a red peg means. It is mostly for the right place, so write {SHORT_FORM}"
        );
    }
    let is_known =
        |word: &str| vocabulary::look_up(word).is_some() || words::counted(word).is_some();
    let unknown = spelled.iter().filter(|word| !is_known(word)).count();
    if spelled.iter().any(|word| !word.is_ascii() && !is_known(word))
        || (unknown > 2 && 2 * unknown > spelled.len())
    {
        return format!(
            "a sentence is only read in plain English; in any language, write {SHORT_FORM}"
        );
    }
    format!("after the guess, write {SENTENCE}, or {SHORT_FORM}")
}
