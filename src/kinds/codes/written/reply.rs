//! What follows the guess in a written clue.
//!
//! ```text
//! reply = [mark] (parts | "(" parts ")") ["."]
//! parts = nothing | all-strikes | count [[joint] count] | part {[joint] part} | sentence
//! part  = count word | word (":" | "=") count | repeated-word
//! joint = "," | "-" | "/" | [","] "and"
//! ```

use super::words::{self, ALL_STRIKES, NOTHING, Unit};
use super::{sentence, vocabulary};
use crate::kinds::codes::Code;
use crate::kinds::codes::clue::{Balls, Notation, Reading};
use crate::text::phrase::quoted;

const MARKS: [&str; 8] = [":", ",", ";", "->", "- ", "→", "–", "—"];
pub(super) const BRACKETS: [(char, char); 5] =
    [('(', ')'), ('[', ']'), ('{', '}'), ('「', '」'), ('【', '】')];

#[derive(Debug, Clone, Copy)]
enum Token<'a> {
    Count(u8),
    Word(&'a str),
    Joint,
    Equals,
}

/// Reads a reply in lower case, or says why it is none.
pub(super) fn read(guess: Code, text: &str) -> Result<Reading, String> {
    use Token::{Count, Joint};

    let reading = |strikes, balls| Ok(Reading::new(guess, strikes, balls));
    let text = bare(text);
    let unspaced: String = text.split_whitespace().collect();
    if NOTHING.contains(&&*unspaced) {
        return reading(0, Balls::LeftOut);
    }
    if ALL_STRIKES.contains(&&*unspaced) {
        return reading(guess.symbols().len() as u8, Balls::LeftOut);
    }
    let sentence = vocabulary::with_one_word_for_code(text);
    if sentence::is_one(&sentence) {
        return sentence::read(guess, &sentence);
    }
    match tokens(text)?[..] {
        [] => Err("it has no reply".to_owned()),
        [Count(strikes)] => reading(strikes, Balls::NotCounted),
        [Count(strikes), Count(balls)] | [Count(strikes), Joint, Count(balls)] => {
            reading(strikes, Balls::Given(balls))
        }
        ref tokens => {
            let Parts { strikes, balls, outs } = parts(tokens)?;
            let notation = notation(tokens);
            let balls = balls.map_or(Balls::LeftOut, Balls::Given);
            Ok(Reading { outs, notation, ..Reading::new(guess, strikes.unwrap_or(0), balls) })
        }
    }
}

fn notation(tokens: &[Token<'_>]) -> Notation {
    use Token::{Count, Equals, Word};

    match tokens {
        // No black peg and no ball are the same reply.
        [Count(1..), Word("b")] | [Word("b"), Equals, Count(1..)] => Notation::LoneB,
        _ if tokens.iter().any(|token| matches!(token, Word("s"))) => Notation::WithS,
        _ => Notation::Other,
    }
}

/// Returns a reply without the marks around its parts.
fn bare(text: &str) -> &str {
    let text = text.trim();
    let text = MARKS.iter().find_map(|mark| text.strip_prefix(mark)).unwrap_or(text);
    let text = text.strip_suffix('.').unwrap_or(text).trim();
    BRACKETS
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(text)
}

fn tokens(text: &str) -> Result<Vec<Token<'_>>, String> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let end = match first {
            '0'..='9' => rest.find(|c: char| !c.is_ascii_digit()),
            _ if first.is_alphabetic() => rest.find(|c: char| !c.is_alphabetic()),
            _ => Some(first.len_utf8()),
        };
        let (spelling, after) = rest.split_at(end.unwrap_or(rest.len()));
        tokens.push(match first {
            '0'..='9' => Token::Count(
                spelling.parse().map_err(|_| format!("{} is too many", quoted(spelling)))?,
            ),
            ',' | '-' | '/' => Token::Joint,
            ':' | '=' => Token::Equals,
            _ if first.is_alphabetic() => {
                words::number(spelling).map_or(Token::Word(spelling), Token::Count)
            }
            _ => return Err(format!("{} has no meaning here", quoted(spelling))),
        });
        rest = after.trim_start();
    }
    Ok(tokens)
}

#[derive(Default)]
struct Parts {
    strikes: Option<u8>,
    balls: Option<u8>,
    outs: Option<u8>,
}

fn parts(mut tokens: &[Token<'_>]) -> Result<Parts, String> {
    use Token::{Count, Equals, Joint, Word};

    let mut parts = Parts::default();
    let is_tally = matches!(tokens, [Word(word), ..] if words::repeated(word).is_some());
    loop {
        let rest = match tokens {
            [Word(word), rest @ ..] if is_tally => parts.add_one(word).map(|()| rest)?,
            [Count(count), Word(word), rest @ ..]
            | [Word(word), Equals, Count(count), rest @ ..]
                if !is_tally =>
            {
                parts.set(word, *count).map(|()| rest)?
            }
            _ => return Err("each part of the reply is a count and what it counts".to_owned()),
        };
        tokens = match rest {
            [] => return Ok(parts),
            [Joint, Word("and"), next @ ..] | [Joint | Word("and"), next @ ..] | next => next,
        };
    }
}

impl Parts {
    fn set(&mut self, word: &str, count: u8) -> Result<(), String> {
        let unit = words::counted(word).ok_or_else(|| unknown(word))?;
        match self.of(unit).replace(count) {
            Some(_) => Err(format!("{} counts what was counted before it", quoted(word))),
            None => Ok(()),
        }
    }

    fn add_one(&mut self, word: &str) -> Result<(), String> {
        let count = self.of(words::repeated(word).ok_or_else(|| unknown(word))?).get_or_insert(0);
        *count = count.saturating_add(1);
        Ok(())
    }

    fn of(&mut self, unit: Unit) -> &mut Option<u8> {
        match unit {
            Unit::Strikes => &mut self.strikes,
            Unit::Balls => &mut self.balls,
            Unit::Outs => &mut self.outs,
        }
    }
}

fn unknown(word: &str) -> String {
    format!("{} is not a word for strikes, balls or outs here", quoted(word))
}
