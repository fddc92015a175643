//! A clue as players write it: `123 1S 1B`, `123: 2 cows and 1 bull`, `123 -> 아웃`.
//!
//! ```text
//! clue  = guess [":" | "," | "->"] reply ["."]
//! reply = nothing | count [","] count | part {[","] ["and"] part}
//! part  = count unit
//! ```

use std::str::FromStr;

use super::clue::{Clue, code};
use super::engine::{Reply, ScoredGuess};
use crate::puzzle::InputError;
use crate::text::phrase::quoted;

const STRIKE: &[&str] =
    &["s", "a", "strike", "strikes", "bull", "bulls", "hit", "hits", "스트라이크"];
const BALL: &[&str] = &["b", "ball", "balls", "cow", "cows", "blow", "blows", "볼"];
const OUT: &[&str] = &["o", "out", "outs", "아웃"];
const NOTHING: &[&str] = &["out", "nothing", "아웃", "낫싱", "낫씽", "폭투"];

#[derive(Debug, Clone, Copy)]
enum Token<'a> {
    Count(u8),
    Word(&'a str),
    Comma,
}

/// The parts of a reply, each of which may be given once.
#[derive(Default)]
struct Parts {
    strikes: Option<u8>,
    balls: Option<u8>,
    outs: Option<u8>,
}

impl FromStr for Clue {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        parse(text)
    }
}

pub(super) fn parse(text: &str) -> Result<Clue, InputError> {
    let refuse = |guess: &str, why: &str| {
        InputError::new(format!("cannot read the clue {}: {why}", quoted(text)))
            .help(format!("write the guess, then its strikes and balls, as in `\"{guess} 1S 0B\"`"))
    };
    let (digits, rest) = split_while(text.trim(), |c| c.is_ascii_digit());
    if digits.is_empty() {
        return Err(refuse("123", "it does not begin with a guess"));
    }
    let guess = code(digits)?;
    let rest = rest.trim_start();
    let reply = [":", ",", "->"].iter().find_map(|mark| rest.strip_prefix(mark)).unwrap_or(rest);
    let reply = reply.strip_suffix('.').unwrap_or(reply).to_ascii_lowercase();
    let parts =
        tokens(&reply).and_then(|tokens| parts(&tokens)).map_err(|why| refuse(digits, &why))?;

    let reply = Reply { strikes: parts.strikes.unwrap_or(0), balls: parts.balls.unwrap_or(0) };
    Ok(Clue { scored: ScoredGuess { guess, reply }, outs: parts.outs })
}

fn tokens(mut text: &str) -> Result<Vec<Token<'_>>, String> {
    let mut tokens = Vec::new();
    while let Some(first) = text.trim_start().chars().next() {
        text = text.trim_start();
        let spelling;
        if first.is_ascii_digit() {
            (spelling, text) = split_while(text, |c| c.is_ascii_digit());
            let count =
                spelling.parse().map_err(|_| format!("{} is too many", quoted(spelling)))?;
            tokens.push(Token::Count(count));
        } else if first.is_alphabetic() {
            (spelling, text) = split_while(text, char::is_alphabetic);
            tokens.push(Token::Word(spelling));
        } else if let Some(rest) = text.strip_prefix(',') {
            text = rest;
            tokens.push(Token::Comma);
        } else {
            return Err(format!("{} has no meaning here", quoted(&first.to_string())));
        }
    }
    Ok(tokens)
}

fn parts(mut tokens: &[Token<'_>]) -> Result<Parts, String> {
    use Token::{Comma, Count, Word};

    match *tokens {
        [] => return Err("it has no reply".to_owned()),
        [Word(word)] if NOTHING.contains(&word) => return Ok(Parts::default()),
        [Count(strikes), Count(balls)] | [Count(strikes), Comma, Count(balls)] => {
            return Ok(Parts { strikes: Some(strikes), balls: Some(balls), outs: None });
        }
        _ => {}
    }
    let mut parts = Parts::default();
    loop {
        let [Count(count), Word(unit), rest @ ..] = tokens else {
            return Err("each part of the reply is a count and what it counts".to_owned());
        };
        parts.set(unit, *count)?;
        tokens = match rest {
            [] => return Ok(parts),
            [Comma, Word("and"), next @ ..] | [Comma | Word("and"), next @ ..] | next => next,
        };
    }
}

impl Parts {
    fn set(&mut self, unit: &str, count: u8) -> Result<(), String> {
        let (part, name) = match unit {
            _ if STRIKE.contains(&unit) => (&mut self.strikes, "strikes"),
            _ if BALL.contains(&unit) => (&mut self.balls, "balls"),
            _ if OUT.contains(&unit) => (&mut self.outs, "outs"),
            _ => return Err(format!("{} is not a word for strikes, balls or outs", quoted(unit))),
        };
        match part.replace(count) {
            Some(_) => Err(format!("it counts the {name} twice")),
            None => Ok(()),
        }
    }
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::seeded;

    fn read(text: &str) -> Option<(String, u8, u8, Option<u8>)> {
        let Clue { scored: ScoredGuess { guess, reply }, outs } = parse(text).ok()?;
        Some((guess.to_string(), reply.strikes, reply.balls, outs))
    }

    #[test]
    fn reads_each_notation() {
        let replies: [(&[&str], _); 8] = [
            (&["1 1", "1, 1", "1S 1B", "1s1b", "1B, 1S"], (1, 1, None)),
            (&["1 스트라이크 1 볼.", "1볼 1스트라이크"], (1, 1, None)),
            (&["2S", "2 0", "2 hits"], (2, 0, None)),
            (&["1 strike 2 balls", "2 cows and 1 bull", "1A2B", "1 2"], (1, 2, None)),
            (&["2 hits, 1 blow"], (2, 1, None)),
            (&["out", "OUT", "nothing", "아웃", "낫싱", "낫씽", "폭투"], (0, 0, None)),
            (&["3OUT", "3아웃"], (0, 0, Some(3))),
            (&["1S 2아웃", "1S 0B 2O"], (1, 0, Some(2))),
        ];
        for (spellings, (strikes, balls, outs)) in replies {
            for reply in spellings {
                let expected = Some(("012".to_owned(), strikes, balls, outs));
                assert_eq!(read(&format!("012 {reply}")), expected, "{reply}");
            }
        }
    }

    #[test]
    fn guesses_at_nothing() {
        let replies = [
            "",
            "1",
            "11",
            "1 1 1",
            "1b 2w",
            "1B 2C",
            "1H 1B",
            "1S 1S",
            "1A 1S",
            "1B 2 cows",
            "S1 B1",
            "1S 1",
            "1 1B",
            "S",
            "1S,",
            "1S and",
            "1S,, 1B",
            "-1 1",
            "1.1",
            "1-1",
            "out 1S",
            "1S out",
            "1 nothing",
            "256S",
            ":: 1 1",
            "1S 1B!",
            "１S",
        ];
        for reply in replies {
            assert_eq!(read(&format!("123 {reply}")), None, "{reply}");
        }
        for clue in ["", "1S 1B", "1231S", "1 2 3 1S", "abc 1S", "12345678901 1S"] {
            assert_eq!(read(clue), None, "{clue}");
        }
    }

    proptest! {
        #![proptest_config(seeded(1_000))]

        #[test]
        fn order_spacing_and_letter_case_do_not_matter(
            guess in "[0-9]{1,10}",
            mark in select(&[" ", ":", " : ", ",", " -> ", "->", "\t", "\u{a0}"][..]),
            (strikes, balls) in (0..=10_u8, 0..=10_u8),
            (strike, ball) in select(&[
                ("S", "B"), ("a", "b"), ("Strikes", "BALL"), ("bull", "Cows"), ("HIT", "blow"),
                ("스트라이크", "볼"),
            ][..]),
            gap in " {0,2}",
            joint in select(&["", " ", ",", " , ", " and ", ", AND "][..]),
            balls_first: bool,
        ) {
            let mut parts = [format!("{strikes}{gap}{strike}"), format!("{balls}{gap}{ball}")];
            parts.rotate_left(usize::from(balls_first));
            let text = format!("{gap}{guess}{mark}{}{gap}", parts.join(joint));
            prop_assert_eq!(read(&text), Some((guess, strikes, balls, None)), "{}", text);
        }

        #[test]
        fn a_refusal_shows_a_working_form(text in "[0-9]{0,4}[0-9 ,:.>sSbBoOw볼-]{0,6}\\PC?") {
            if let Err(error) = parse(&text) && error.message.starts_with("cannot read") {
                let help = error.help.unwrap();
                prop_assert!(read(help.split('"').nth(1).unwrap()).is_some(), "{}", help);
            }
        }
    }
}
