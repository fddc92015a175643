//! What may stand around a clue: labels before it, and the bars of a table.

use super::{vocabulary, words};

/// The most labels before a guess, as in `1. Clue A: Code 179`.
pub(super) const MOST: usize = 3;

/// Words that name a guess or its turn, as any word for the code does too.
const NAMES: [&str; 9] =
    ["clue", "hint", "guess", "try", "attempt", "turn", "round", "row", "number"];

/// Returns a clue without the bars at the ends of a table's row, unless a cell between is empty.
pub(super) fn inside_row(clue: &str) -> Option<&str> {
    let inside = clue.trim_matches(|c: char| c == '|' || c.is_whitespace());
    inside.split('|').skip(1).all(|cell| !cell.trim().is_empty()).then_some(inside)
}

/// Returns what follows a label such as `Clue 1:`, `A)`, `2 |` or `Guess`.
pub(super) fn after(clue: &str) -> Option<&str> {
    let (word, after_word) =
        clue.split_at(clue.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(clue.len()));
    let unmarked = after_word.trim_start_matches([' ', ':', '=', '|']);
    // No guess is a word, if a long number follows it.
    let is_before_guess = unmarked.bytes().take_while(u8::is_ascii_digit).count() > 2
        && word.len() > 1
        && vocabulary::look_up(word).is_none()
        && words::counted(word).is_none();
    if NAMES.contains(&word) || vocabulary::CODE_WORDS.contains(&word) || is_before_guess {
        return after_number(after_word, &['.', ')', '|', ':', '-']).or(Some(unmarked));
    }
    match clue.strip_prefix('#') {
        Some(rest) => after_number(rest, &['.', ')', '|', ':', '-']),
        // After a bare number, a colon could as well end a guess.
        None => after_number(clue, &['.', ')', '|']),
    }
}

/// Returns what follows a small number or a letter, and one of the `marks`.
fn after_number<'a>(text: &'a str, marks: &[char]) -> Option<&'a str> {
    let (label, rest) = text.split_once(marks)?;
    let label = label.trim().trim_start_matches(['#', '(']);
    let is_number = label.len() <= 2 && label.bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = matches!(label.as_bytes(), [b'a'..=b'z']);
    (is_number || is_letter).then(|| rest.trim_start())
}
