//! The words of a reply that is a sentence.

use super::words;
use crate::text::phrase::quoted;

/// What a word does in a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    /// A number in words can only be a count.
    Count(u8),
    /// A number in figures may also name a digit, as in "the 2 is right".
    Figure(u8),
    All,
    Both,
    Other,
    More,
    Only,
    Right,
    Wrong,
    /// `Well` and `Badly` are as in "well placed". They say nothing of the symbol itself.
    Well,
    Badly,
    Place,
    Placed,
    Misplaced,
    Not,
    Symbol,
    Symbols,
    Is,
    Are,
    And,
    In,
    Of,
    A,
    The,
    /// `It` and `Them` stand for what was counted before.
    It,
    Them,
    /// Words that only stress what is said.
    Also,
}

const WORDS: [(Word, &str); 26] = [
    (Word::Count(0), "no nothing none neither zero"),
    (Word::All, "all everything"),
    (Word::Both, "both"),
    (Word::Other, "other another"),
    (Word::More, "more"),
    (Word::Only, "only just"),
    (Word::Right, "right correct"),
    (Word::Wrong, "wrong incorrect"),
    (Word::Well, "well correctly rightly properly proper own"),
    (Word::Badly, "wrongly incorrectly badly different out"),
    (Word::Place, "place places position positions spot spots location locations"),
    (Word::Placed, "placed positioned"),
    (Word::Misplaced, "misplaced"),
    (Word::Not, "not"),
    (Word::Symbol, "digit number letter colour color peg symbol"),
    (Word::Symbols, "digits numbers letters colours colors pegs symbols"),
    (Word::Is, "is s"),
    (Word::Are, "are re"),
    (Word::And, "and but"),
    (Word::In, "in at on"),
    (Word::Of, "of"),
    (Word::A, "a"),
    (Word::The, "the its their"),
    (Word::It, "it they"),
    (Word::Them, "them which these those"),
    (Word::Also, "also exactly precisely"),
];

/// Another way to say "right".
pub(super) const IN_THE_CODE: &str = "in the code";

/// Words for the code. "Number" is missing, since it is one for a digit too.
pub(super) const CODE_WORDS: [&str; 10] = [
    "code",
    "combination",
    "combo",
    "password",
    "passcode",
    "pin",
    "key",
    "secret",
    "solution",
    "answer",
];

/// Returns a sentence with [`IN_THE_CODE`] for each other way to say that.
pub(super) fn with_one_word_for_code(text: &str) -> String {
    let mut text = text.replace("part of the ", "in the ");
    for word in CODE_WORDS {
        text = text.replace(&format!("in the {word}"), IN_THE_CODE);
    }
    // As in "the secret number".
    for word in CODE_WORDS.into_iter().chain(["number"]) {
        text = text.replace(&format!("{IN_THE_CODE} {word}"), IN_THE_CODE);
    }
    text
}

pub(super) fn look_up(spelling: &str) -> Option<Word> {
    if spelling.bytes().all(|byte| byte.is_ascii_digit()) {
        return spelling.parse().ok().map(Word::Figure);
    }
    let listed = WORDS.iter().find(|(_, words)| words.split(' ').any(|one| one == spelling));
    listed.map(|&(word, _)| word).or(words::number(spelling).map(Word::Count))
}

/// Reads the words of a text in lower case, or says why it is no sentence.
pub(super) fn words_of(text: &str) -> Result<Vec<Word>, String> {
    let text = text
        .replace("n't", " not")
        .replace("n’t", " not")
        .replace(IN_THE_CODE, "right")
        .replace(" - ", " ");
    let text = ["a single", "one single", "a sole", "a lone"]
        .iter()
        .fold(text, |text, one| text.replace(one, "one"));
    let is_gap = |c: char| c.is_whitespace() || ",.;:!&'’()–—".contains(c);
    let mut words = Vec::new();
    // A hyphen joins words, as in "well-placed". Before a count it could be a minus.
    for spelling in
        text.split(is_gap).filter(|word| !word.is_empty()).flat_map(|word| word.split('-'))
    {
        match look_up(spelling) {
            Some(word) => words.push(word),
            None if spelling.is_empty() => return Err("`-` has no meaning here".to_owned()),
            None => return Err(format!("{} is not a word that a clue can have", quoted(spelling))),
        }
    }
    // "A digit is right" counts one.
    if let [first @ Word::A, Word::Symbol, ..] | [Word::Only, first @ Word::A, Word::Symbol, ..] =
        &mut words[..]
    {
        *first = Word::Count(1);
    }
    Ok(words)
}
