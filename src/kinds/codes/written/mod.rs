//! A clue as players write it: `123 1S 1B`, `123: 2 cows and 1 bull`, `1 2 3 -> 아웃`.

mod advice;
mod label;
mod parts;
mod reply;
mod sentence;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::clue::{Clue, code};
use super::engine::{Code, MAX_LENGTH};
use crate::puzzle::InputError;
use crate::text::phrase::quoted;

/// One way to divide a clue into a guess and a reply.
struct Split<'a> {
    guess: Code,
    reply: &'a str,
}

impl FromStr for Clue {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        parse(text)
    }
}

pub(super) fn parse(text: &str) -> Result<Clue, InputError> {
    let normal: String = text.nfkc().map(|c| c.to_ascii_lowercase()).collect();
    let normal = normal.replace("(s)", "s");
    let refuse = |why: &str| {
        InputError::new(format!("cannot read the clue {}: {why}", quoted(text)))
            .help(advice::help(normal.trim()))
    };
    // A label is only dropped from what is no clue with it, since `CODE 1 2` is one.
    let row =
        label::inside_row(normal.trim()).ok_or_else(|| refuse("one of its cells is empty"))?;
    let (mut clue, mut rest) = (read(&row.replace('|', " "), refuse), row);
    for _ in 0..label::MOST {
        let Some(unlabelled) = label::after(rest).filter(|_| clue.is_err()) else { break };
        (clue, rest) = (read(&unlabelled.replace('|', " "), refuse), unlabelled);
    }
    clue
}

fn read(clue: &str, refuse: impl Fn(&str) -> InputError) -> Result<Clue, InputError> {
    let splits = splits(clue)?;
    let mut readings = splits.iter().filter_map(|split| reply::read(split.guess, split.reply).ok());
    if let Some(reading) = readings.next() {
        return Ok(Clue { reading, other_reading: readings.next_back() });
    }
    let Some(likeliest) =
        splits.iter().rfind(|split| begins_with_counted_word(split.reply)).or(splits.last())
    else {
        return Err(refuse("it does not begin with a guess"));
    };
    let why = reply::read(likeliest.guess, likeliest.reply).err().unwrap_or_default();
    Err(refuse(&why))
}

/// The guess is all in a first pair of brackets, or else the first run of digits or of letters. If that is one symbol, the guess may be
/// set apart by spaces or by commas, and may end after any of the single symbols that follow.
fn splits(text: &str) -> Result<Vec<Split<'_>>, InputError> {
    if let Some((inside, reply)) =
        reply::BRACKETS.iter().find_map(|&(open, close)| text.strip_prefix(open)?.split_once(close))
    {
        let symbols: String = inside.split([' ', ',', '-']).collect();
        return Ok(vec![Split { guess: code(&symbols)?, reply }]);
    }
    let is_symbol = if text.starts_with(|c: char| c.is_ascii_digit()) {
        char::is_ascii_digit
    } else {
        char::is_ascii_alphabetic
    };
    let first_run = |text: &str| text.find(|c| !is_symbol(&c)).unwrap_or(text.len());
    let (first, mut rest) = text.split_at(first_run(text));
    if first.is_empty() {
        return Ok(Vec::new());
    }
    let mut splits = vec![Split { guess: code(first)?, reply: rest }];
    let mut guess = first.to_owned();
    let separator = if rest.trim_start().starts_with(',') { "," } else { "" };
    while first.len() == 1
        && guess.len() < MAX_LENGTH
        && let Some(next) = rest.trim_start().strip_prefix(separator).map(str::trim_start)
        && first_run(next) == 1
    {
        let (symbol, after) = next.split_at(1);
        guess += symbol;
        rest = after;
        splits.push(Split { guess: code(&guess)?, reply: rest });
    }
    Ok(splits)
}

fn begins_with_counted_word(reply: &str) -> bool {
    let reply = reply.trim_start();
    let after_count = reply.trim_start_matches(|c: char| c.is_ascii_digit());
    after_count.len() < reply.len() && after_count.trim_start().starts_with(char::is_alphabetic)
}
