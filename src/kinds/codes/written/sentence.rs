//! A reply as a riddle words it: "two digits are right, but only one is in the right place".
//!
//! A part that has a place counts strikes or balls. One that is only "right" may count either, or both
//! together, and the other parts must settle which.

use super::parts::{Part, Relation, Sort, parts};
use super::vocabulary::{self, IN_THE_CODE, Word};
use crate::kinds::codes::clue::{Balls, Reading};
use crate::kinds::codes::{Code, Reply};

#[derive(Default)]
struct Counts {
    strikes: Option<u8>,
    balls: Option<u8>,
    outs: Option<u8>,
    /// A count that came with no word about place.
    right: Option<u8>,
}

/// Returns whether a text in lower case is a sentence.
pub(super) fn is_one(text: &str) -> bool {
    use Word::{Misplaced, Place, Placed, Right, Wrong};

    let is_telling = |word| {
        matches!(vocabulary::look_up(word), Some(Right | Wrong | Place | Placed | Misplaced))
    };
    text.split(|c: char| !c.is_alphabetic()).any(is_telling) || text.contains(IN_THE_CODE)
}

/// Reads a sentence in lower case, or says why it is no reply.
pub(super) fn read(guess: Code, text: &str) -> Result<Reading, String> {
    let parts = parts(&vocabulary::words_of(text)?, guess.symbols().len() as u8)?;
    let mut counts = Counts::default();
    for part in &parts {
        let count = match part.sort {
            Sort::Strikes => &mut counts.strikes,
            Sort::Balls => &mut counts.balls,
            Sort::Outs => &mut counts.outs,
            Sort::Right => &mut counts.right,
        };
        if count.replace(part.count).is_some() {
            return Err("two of its parts count the same thing".to_owned());
        }
    }
    let mut reading = counts.reading(guess, relation(&parts))?;
    // Unlike "right", this cannot mean a strike, even in a game that counts nothing else.
    if text.contains(IN_THE_CODE) && reading.balls == Balls::LeftOut && reading.or_else.is_some() {
        reading.balls = Balls::Given(0);
    }
    Ok(reading)
}

/// Returns how the symbols that are only "right" stand to those that have a place.
fn relation(parts: &[Part]) -> Relation {
    let [first, later @ ..] = parts else { return Relation::Unsaid };
    let has_both_places =
        parts.iter().filter(|part| matches!(part.sort, Sort::Strikes | Sort::Balls)).count() == 2;
    for part in later.iter().filter(|part| part.sort != Sort::Outs) {
        match part.relation {
            // "One in the right place and one more misplaced" is only further than the other place.
            Relation::Further if has_both_places && part.sort != Sort::Right => {}
            Relation::Further => return Relation::Further,
            // If the first part says "of them" too, both speak of the guess.
            Relation::Among if first.relation != Relation::Among => return Relation::Among,
            // "One is right and only one is misplaced" may well speak of two symbols.
            Relation::Fewer
                if first.sort == Sort::Strikes
                    || part.sort == Sort::Strikes
                    || part.count < first.count =>
            {
                return Relation::Among;
            }
            Relation::Among | Relation::Fewer | Relation::Unsaid => {}
        }
    }
    Relation::Unsaid
}

impl Counts {
    fn reading(self, guess: Code, relation: Relation) -> Result<Reading, String> {
        let is_among = relation == Relation::Among;
        let Self { strikes, balls, outs, right } = self;
        let length = guess.symbols().len() as u8;
        let reading = |strikes, balls| Reading { outs, ..Reading::new(guess, strikes, balls) };
        let reply = |strikes, balls| Reply { strikes, balls };
        let right = match (right, strikes, balls) {
            (None, None, None) => outs.and_then(|outs| length.checked_sub(outs)),
            (right, ..) => right,
        };
        // As a total first, and then as the sort that no other part counts.
        let meanings = match (right, strikes, balls) {
            (Some(right), None, None) => {
                let or_else = (right > 0).then_some(reply(0, right));
                return Ok(Reading { or_else, ..reading(right, Balls::LeftOut) });
            }
            // "Nothing is in the right place" does not say that nothing is right.
            (None, Some(0), None) => return Ok(reading(0, Balls::NotCounted)),
            (None, Some(strikes), balls) => {
                return Ok(reading(strikes, balls.map_or(Balls::LeftOut, Balls::Given)));
            }
            (None, None, Some(balls @ 1..)) => return Ok(reading(0, Balls::Given(balls))),
            (None, None, _) => return Err("it does not say how many are right".to_owned()),
            (Some(right), Some(strikes), Some(balls)) => {
                [(right.checked_sub(strikes) == Some(balls)).then_some(reply(strikes, balls)), None]
            }
            (Some(right), Some(strikes), None) => [
                right.checked_sub(strikes).map(|balls| reply(strikes, balls)),
                (!is_among && strikes > 0).then_some(reply(strikes, right)),
            ],
            (Some(right), None, Some(balls)) => [
                right.checked_sub(balls).map(|strikes| reply(strikes, balls)),
                (!is_among && balls > 0).then_some(reply(right, balls)),
            ],
        };
        let fits = |reply: &Reply| {
            let counted = [reply.strikes, reply.balls, outs.unwrap_or(0)].map(u32::from);
            let total: u32 = counted.iter().sum();
            if outs.is_some() { total == u32::from(length) } else { total <= u32::from(length) }
        };
        if relation == Relation::Further && !meanings[1].as_ref().is_some_and(fits) {
            return Err("its counts do not add up".to_owned());
        }
        let mut meanings = meanings.into_iter().flatten().filter(fits);
        let first = meanings.next().ok_or("its counts do not add up")?;
        Ok(Reading {
            or_else: meanings.next(),
            ..reading(first.strikes, Balls::Given(first.balls))
        })
    }
}
