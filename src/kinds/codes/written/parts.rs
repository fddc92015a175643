//! The shapes of sentence that are read. Every word must have its place in one.
//!
//! ```text
//! sentence = part {["and"] part}
//! part     = subject claim
//! subject  = ["of them"] ["only"] amount ["more"] [symbol] ["of them" | "of the digits"]
//! amount   = count | "all" [count] | "both" | ["the"] "other" [count]
//! claim    = "right" | "wrong" | ["right" ["and"]] place
//! ```
//!
//! Inside a claim, the words that [`links`] allows may join those that carry its meaning.

use super::vocabulary::Word::{self, *};

const UNKNOWN_SHAPE: &str =
    "each part must say how many, and then if those are right and in the right place";

/// The part of a sentence that counts one sort of symbol.
pub(super) struct Part {
    pub(super) count: u8,
    pub(super) sort: Sort,
    pub(super) relation: Relation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Strikes,
    Balls,
    Outs,
    /// The part says "right", with no word about place.
    Right,
}

/// How a part's symbols stand to those of the parts before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Relation {
    Unsaid,
    /// They are some of those, as in "one of them".
    Among,
    /// They are fewer than those, as in "only one".
    Fewer,
    /// They come on top of those, as in "one more".
    Further,
}

/// Divides a sentence about a guess of `length` symbols, or says why it is no reply.
pub(super) fn parts(mut words: &[Word], length: u8) -> Result<Vec<Part>, String> {
    let mut parts: Vec<Part> = Vec::new();
    while !words.is_empty() {
        let earlier = parts.last().map(|part| part.count);
        let (count, relation, rest) = subject(words, earlier, length).ok_or(UNKNOWN_SHAPE)?;
        if let [Figure(0 | 2..), Is, ..] = skip(words, &[Only, Also]) {
            return Err(format!(
                "`{count} is` speaks of one digit, and a reply can only say how many"
            ));
        }
        let (sort, rest) = claim(rest, count).ok_or(UNKNOWN_SHAPE)?;
        parts.push(Part { count, sort, relation });
        words = match skip(rest, &[Also]) {
            [And, next @ ..] if !next.is_empty() => skip(next, &[And, Also]),
            _ => rest,
        };
    }
    Ok(parts)
}

/// Reads how many a part is about. `earlier` is the count of the part before it.
fn subject(words: &[Word], earlier: Option<u8>, length: u8) -> Option<(u8, Relation, &[Word])> {
    let (mut relation, words) = match words {
        [Of, Them, Symbols, rest @ ..] | [Of, Them, rest @ ..] => (Relation::Among, rest),
        [Of, The, Symbols, rest @ ..] | rest => (Relation::Unsaid, rest),
    };
    let (lead, words) = words.split_at(words.len() - skip(words, &[Only, Also]).len());
    let is_further = matches!(words, [Other, ..] | [The, Other, ..]);
    let (count, mut rest) = match (words, earlier) {
        ([Count(count) | Figure(count), rest @ ..], _)
        | ([All, Count(count) | Figure(count), rest @ ..], _)
        | ([All, The | Them, Count(count) | Figure(count), rest @ ..], _)
        | ([All, Of, The | Them, Count(count) | Figure(count), rest @ ..], _) => (*count, rest),
        ([The | Them, Count(count), rest @ ..], Some(earlier)) if *count == earlier => {
            (earlier, rest)
        }
        (
            [All, rest @ ..]
            | [Them | It, Are, All, rest @ ..]
            | [The | Them, Symbols, Are, All, rest @ ..],
            None,
        ) => (length, rest),
        ([Both, rest @ ..], None) if length == 2 => (length, rest),
        ([The, Other, rest @ ..] | [Other, rest @ ..], Some(_)) => match rest {
            [Count(count) | Figure(count), rest @ ..] => (*count, rest),
            // "The other digits" does not say how many they are.
            [Symbols | Are, ..] => return None,
            _ => (1, rest),
        },
        _ => return None,
    };
    if lead.contains(&Only) && relation == Relation::Unsaid {
        relation = Relation::Fewer;
    }
    if is_further {
        relation = Relation::Further;
    }
    loop {
        rest = match rest {
            [More | Other, after @ ..] if earlier.is_some() && !matches!(after, [Place, ..]) => {
                relation = Relation::Further;
                after
            }
            [Of, Them, after @ ..] if relation != Relation::Further => {
                relation = Relation::Among;
                after
            }
            [Only, after @ ..] if relation == Relation::Unsaid => {
                relation = Relation::Fewer;
                after
            }
            [Of, Them, after @ ..]
            | [Of, The, Symbol | Symbols, after @ ..]
            | [Of, Symbol | Symbols, after @ ..]
            | [Symbol | Symbols, after @ ..] => after,
            _ => return Some((count, relation, rest)),
        };
    }
}

/// Reads what a part says of its `count` symbols, and returns the words after that.
fn claim(mut words: &[Word], count: u8) -> Option<(Sort, &[Word])> {
    let (mut meaning, mut is_broken) = (Vec::new(), false);
    loop {
        let mut rest = words;
        while let Some(after) = links(rest, &meaning, count) {
            rest = after;
        }
        let link = &words[..words.len() - rest.len()];
        let (word, rest) = match rest {
            [Other, Place, after @ ..] if link.contains(&In) || after.is_empty() => {
                (Badly, &rest[1..])
            }
            [
                word @ (Right | Wrong | Well | Badly | Place | Placed | Misplaced | Not),
                rest @ ..,
            ] => (*word, rest),
            _ => break,
        };
        is_broken |= link.contains(&And) && meaning != [Right];
        meaning.push(word);
        // As in "one correct digit".
        words = if let [Symbol | Symbols, after @ ..] = rest { after } else { rest };
    }
    let sort = sort(&meaning)?;
    // "Wrong but in place" is not "in the wrong place".
    if is_broken && sort != Sort::Strikes {
        return None;
    }
    let ends_sentence = skip(words, &[Only, Also]).is_empty();
    Some((sort, if ends_sentence { &[] } else { words }))
}

/// Passes one link inside a claim, whose words so far are `meaning`. No link can bring in other symbols.
fn links<'a>(words: &'a [Word], meaning: &[Word], count: u8) -> Option<&'a [Word]> {
    match words {
        [Is | Are | In, A, rest @ ..] => Some(rest),
        [A, rest @ ..] if count == 1 && matches!(rest, [_, Place, ..]) => Some(rest),
        [The | Them, Symbol | Symbols, rest @ ..] => Some(rest),
        [All, rest @ ..] if meaning == [Right] || (meaning.is_empty() && count > 1) => Some(rest),
        [Both, rest @ ..] if count == 2 && matches!(meaning, [] | [Right] | [Right, Place]) => {
            Some(rest)
        }
        // As in "both correct and well placed".
        [Both, rest @ ..] if meaning.is_empty() && matches!(rest, [Right, And, ..]) => Some(rest),

        [Symbols, rest @ ..]
            if meaning == [Right] && matches!(rest, [Are | In, ..]) && count > 1 =>
        {
            Some(rest)
        }
        [Is | Are | In | Of | The | It | Them | And | Also | Only, rest @ ..] => Some(rest),
        _ => None,
    }
}

fn sort(meaning: &[Word]) -> Option<Sort> {
    let (is_right, place) = match meaning {
        [Right] => return Some(Sort::Right),
        [Wrong] | [Not, Right] => return Some(Sort::Outs),
        [Right, place @ ..] => (true, place),
        place => (false, place),
    };
    match place {
        [Place | Placed] | [Right | Well, Place | Placed] | [Place | Placed, Right | Well] => {
            Some(Sort::Strikes)
        }
        [Misplaced] | [Wrong | Badly, Place | Placed] | [Placed, Wrong | Badly] => {
            Some(Sort::Balls)
        }
        // Without "right", "its place is wrong" and "not in its place" may be said of an absent symbol too.
        [Place, Wrong | Badly]
        | [Not, Place | Placed]
        | [Not, Right | Well, Place | Placed]
        | [Not, Place | Placed, Right | Well]
            if is_right =>
        {
            Some(Sort::Balls)
        }
        _ => None,
    }
}

fn skip<'a>(words: &'a [Word], skipped: &[Word]) -> &'a [Word] {
    &words[words.iter().take_while(|word| skipped.contains(word)).count()..]
}
