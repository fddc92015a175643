//! Whether counting alone gives a riddle's code.
//!
//! The facts are "this digit is in the code" and "this digit is in this place". Each count says how many
//! of some facts are true. Once it is reached, its open facts are false. If it needs them all, they are
//! true.

use crate::kinds::codes::{MAX_LENGTH, Rules, ScoredGuess, Scoring, Symbol};
use crate::puzzle::InputError;

/// An index into the table of truths. Each symbol has a row: its places, and then being out.
type Fact = usize;

const ROW: usize = MAX_LENGTH + 1;

fn is_at(symbol: Symbol, place: usize) -> Fact {
    symbol.index() * ROW + place
}

fn is_out(symbol: Symbol) -> Fact {
    symbol.index() * ROW + MAX_LENGTH
}

/// Some facts of which exactly `total` are true.
struct Count {
    facts: Vec<Fact>,
    total: usize,
}

/// Refuses the rules for which the counts do not hold.
pub(super) fn check_rules(rules: &Rules) -> Result<(), InputError> {
    let setting = if rules.repeats {
        "repeats = true"
    } else if rules.any_guess {
        "any_guess = true"
    } else if rules.scoring == Scoring::StrikesOnly {
        "scoring = \"strikes_only\""
    } else {
        return Ok(());
    };
    Err(InputError::new(format!("a riddle with `{setting}` cannot be direct"))
        .key("direct")
        .help("remove one of the two keys"))
}

/// Returns whether counting alone gives the code. The rules must have passed [`check_rules`], and
/// some code must fit the clues.
pub(super) fn is_direct(rules: &Rules, clues: &[ScoredGuess]) -> bool {
    let counts = counts(rules, clues);
    let mut truths = [None; Symbol::COUNT * ROW];
    if !rules.leading_zero {
        truths[is_at(Symbol::ZERO, 0)] = Some(false);
    }
    let mut has_news = true;
    while has_news {
        has_news = false;
        for Count { facts, total } in &counts {
            let with = |truth| facts.iter().filter(|&&fact| truths[fact] == truth).count();
            let (found, open) = (with(Some(true)), with(None));
            if open > 0 && (found == *total || found + open == *total) {
                for &fact in facts {
                    truths[fact].get_or_insert(found < *total);
                }
                has_news = true;
            }
        }
    }
    rules
        .digits
        .symbols()
        .iter()
        .all(|&symbol| (0..rules.length).all(|place| truths[is_at(symbol, place)].is_some()))
}

fn counts(rules: &Rules, clues: &[ScoredGuess]) -> Vec<Count> {
    let (symbols, length) = (rules.digits.symbols(), rules.length);
    let outs = |symbols: &[Symbol]| symbols.iter().copied().map(is_out).collect();
    let mut counts = vec![Count { facts: outs(symbols), total: symbols.len() - length }];
    for place in 0..length {
        counts.push(Count {
            facts: symbols.iter().map(|&symbol| is_at(symbol, place)).collect(),
            total: 1,
        });
    }
    for &symbol in symbols {
        let places = (0..length).map(|place| is_at(symbol, place));
        counts.push(Count { facts: places.chain([is_out(symbol)]).collect(), total: 1 });
    }
    for ScoredGuess { guess, reply } in clues {
        let (strikes, balls) = (usize::from(reply.strikes), usize::from(reply.balls));
        let placed = || guess.symbols().iter().copied().zip(0..);
        counts.push(Count { facts: outs(guess.symbols()), total: length - strikes - balls });
        counts.push(Count {
            facts: placed().map(|(symbol, place)| is_at(symbol, place)).collect(),
            total: strikes,
        });
        if balls == 0 {
            counts.extend(placed().map(|(symbol, place)| Count {
                facts: vec![is_at(symbol, place), is_out(symbol)],
                total: 1,
            }));
        }
    }
    counts
}
