//! The steps that count something, in words.

use super::facts::in_a_clause;
use super::{Teacher, concluded, sentences};
use crate::kinds::baseball_riddle::reasoning::{Claim, Count, Fact, Pressure, Subject};
use crate::text::phrase::{count_in_words, in_words, list, ordinal};

impl Teacher<'_> {
    /// Tells a count, what is known of it, and what follows. With nothing `found`, it tells what
    /// goes wrong.
    pub(super) fn count(&self, count: &Count, found: &[Fact]) -> String {
        // A step names all that it counts, also what was known already or is not needed later.
        let names_all = count.pressure == Pressure::Scarce
            && !found.is_empty()
            && !matches!(count.subject, Subject::Symbol(_));
        let found = if names_all { &count.counted } else { found };
        let mut said = self.known_of(count);
        let ending = match (count.subject, found) {
            (Subject::Outside(clue), []) => {
                said.insert(0, self.outside(count, clue));
                too_many_or_few(count)
            }
            (_, []) => self.failure(count),
            _ if said.is_empty() => {
                return concluded(vec![self.statement(count)], &in_a_clause(found));
            }
            (Subject::Place(place), [Fact { claim, .. }]) => {
                format!("only {} is left for the {} place", claim.symbol(), ordinal(place + 1))
            }
            (Subject::Symbol(symbol), [Fact { claim: Claim::At(_, place), is_true: true }]) => {
                format!("only the {} place is left for {symbol}", ordinal(place + 1))
            }
            (Subject::Symbol(symbol), [Fact { claim: Claim::Holds(_, 1), is_true: false }]) => {
                format!("that leaves no place for {symbol}, so it is out")
            }
            (Subject::Symbol(_), _) => return concluded(said, &conclusion(count, found)),
            (Subject::Outside(clue), _) if count.pressure == Pressure::Full => {
                said.insert(0, self.outside(count, clue));
                self.all_found(found)
            }
            _ => {
                said.insert(0, self.statement(count));
                return concluded(said, &(conclusion(count, found) + &self.why_out(count, found)));
            }
        };
        said.push(ending);
        sentences(&said)
    }

    /// Returns the first half of an overlap, which ends as in "so 1 or 2 is in the code".
    pub(super) fn bound(&self, count: &Count, shared: &[Claim], bound: usize) -> String {
        let (statement, known) = (self.statement(count), self.known_of(count));
        if known.is_empty() && shared.len() == self.game.rules.length {
            return sentences(&[statement]);
        }
        let state = match count.subject {
            Subject::Strikes(_) => "in the right place",
            _ => "in the code",
        };
        let side = match count.pressure {
            Pressure::Full => "at most ",
            Pressure::Scarce if bound == count.total => "",
            Pressure::Scarce => "at least ",
        };
        let verb = if bound == 1 { "is" } else { "are" };
        let so_many = format!("{side}{} of {} {verb} {state}", in_words(bound), things(shared));
        concluded([vec![statement], known].concat(), &so_many)
    }

    /// Returns the second half of an overlap.
    pub(super) fn overlapped(&self, count: &Count, shared: &[Claim], found: &[Fact]) -> String {
        let (things, scored) = (things(shared), self.scored(count));
        let mut said = match count.subject {
            Subject::Right(clue) => {
                vec![format!("{} also has {things}, and it has {scored}", self.name(clue))]
            }
            Subject::Strikes(clue) => {
                vec![format!(
                    "{} has them in the same places, and it has {scored}",
                    self.name(clue)
                )]
            }
            Subject::Outside(clue) if count.pressure == Pressure::Full => vec![format!(
                "{} has none of those, and {} of its own",
                self.name(clue),
                self.right_of_outside(count)
            )],
            _ => vec![self.statement(count), format!("{things} are outside it")],
        };
        said.extend(self.known_of(count));
        said.push(match (found, count.pressure, count.subject) {
            ([], ..) => too_many_or_few(count),
            (_, Pressure::Full, Subject::Outside(_)) => self.all_found(found),
            _ => format!("so {}", in_a_clause(found)),
        });
        sentences(&said)
    }

    /// Returns why a symbol that cannot be in the wrong place is out, as an ending to that.
    fn why_out(&self, count: &Count, found: &[Fact]) -> String {
        let (Subject::Balls(clue), Pressure::Full) = (count.subject, count.pressure) else {
            return String::new();
        };
        let out =
            found.iter().filter(|fact| !fact.is_true && matches!(fact.claim, Claim::Holds(_, 1)));
        let reasons = out.map(|fact| {
            let symbol = fact.claim.symbol();
            let name = if found.len() == 1 { "it".to_owned() } else { symbol.to_string() };
            format!("{name} would have to be {}", self.places_in(clue, symbol))
        });
        match list(reasons, "and") {
            reasons if reasons.is_empty() => reasons,
            reasons => format!(": {reasons}"),
        }
    }

    fn outside(&self, count: &Count, clue: usize) -> String {
        let said = format!("{} has {}", self.name(clue), self.right_of_outside(count));
        match count.pressure {
            Pressure::Full => said,
            Pressure::Scarce => {
                let guess = self.game.clues[clue].guess;
                let others = self
                    .game
                    .rules
                    .digits
                    .symbols()
                    .iter()
                    .filter(|symbol| !guess.symbols().contains(symbol));
                format!(
                    "{said}, so the code needs {} of those outside it ({})",
                    in_words(count.total),
                    list(others, "and")
                )
            }
        }
    }

    /// Returns how many symbols of a clue are right, from the count of those that it lacks.
    fn right_of_outside(&self, count: &Count) -> String {
        let rules = &self.game.rules;
        count_in_words(rules.length - count.total, &format!("right {}", rules.noun()))
    }

    fn all_found(&self, found: &[Fact]) -> String {
        let all = count_in_words(self.game.rules.length, self.game.rules.noun());
        format!("that makes all {all} of the code, so {}", in_a_clause(found))
    }

    fn known_of(&self, count: &Count) -> Vec<String> {
        let mut said = self.known(&count.given);
        if !count.cornered.is_empty() {
            said.push(format!("no other place is free for {}", list(&count.cornered, "or")));
        }
        said
    }

    /// Says what the count is, as in "clue 1 (682) has only one right digit".
    fn statement(&self, count: &Count) -> String {
        let (noun, length) = (self.game.rules.noun(), self.game.rules.length);
        match (count.subject, count.total) {
            (Subject::Right(clue), 0) => format!("nothing in {} is right", self.name(clue)),
            (Subject::Strikes(clue), 0) => {
                format!("nothing in {} is in the right place", self.name(clue))
            }
            (Subject::Balls(clue), 0) => {
                format!("every right {noun} of {} is in the right place", self.name(clue))
            }
            (Subject::Right(clue) | Subject::Strikes(clue) | Subject::Balls(clue), _) => {
                format!("{} has {}", self.name(clue), self.scored(count))
            }
            (Subject::Outside(clue), _) => self.outside(count, clue),
            _ => format!("the code has {}{}", only(count), count_in_words(length, noun)),
        }
    }

    /// Says how a count is broken, as in "then clue 1 (682) would have more than one right digit".
    fn failure(&self, count: &Count) -> String {
        let noun = self.game.rules.noun();
        let amount = match (count.pressure, count.total) {
            (Pressure::Full, 0) => self.amount(count.subject, 1).replacen("one", "a", 1),
            (Pressure::Scarce, 1) => self.amount(count.subject, 1).replacen("one", "no", 1),
            (Pressure::Full, total) => format!("more than {}", self.amount(count.subject, total)),
            (Pressure::Scarce, total) => {
                format!("fewer than {}", self.amount(count.subject, total))
            }
        };
        match (count.subject, count.pressure) {
            (Subject::Place(place), _) => {
                format!("then no {noun} is left for the {} place", ordinal(place + 1))
            }
            (Subject::Symbol(symbol), Pressure::Scarce) => {
                format!("then no place is left for {symbol}")
            }
            (Subject::Symbol(symbol), Pressure::Full) => {
                format!("then {symbol} would be in too many places")
            }
            (Subject::Length | Subject::Outside(_), _) => {
                format!("then the code would have {amount}")
            }
            (Subject::Right(clue) | Subject::Strikes(clue) | Subject::Balls(clue), _) => {
                format!("then {} would have {amount}", self.name(clue))
            }
        }
    }

    fn scored(&self, count: &Count) -> String {
        format!("{}{}", only(count), self.amount(count.subject, count.total))
    }

    fn amount(&self, subject: Subject, total: usize) -> String {
        let noun = self.game.rules.noun();
        let right = count_in_words(total, &format!("right {noun}"));
        match subject {
            Subject::Strikes(_) => format!("{} in the right place", count_in_words(total, noun)),
            Subject::Balls(_) => format!("{right} in the wrong place"),
            Subject::Length => count_in_words(total, noun),
            _ => right,
        }
    }
}

/// Says "it" if all that came before is about the same symbol.
fn conclusion(count: &Count, found: &[Fact]) -> String {
    let (said, symbol) = (in_a_clause(found), found[0].claim.symbol());
    let is_same = count.given.iter().chain(found).all(|fact| fact.claim.symbol() == symbol);
    let is_again =
        count.given.iter().any(|fact| fact.is_true && matches!(fact.claim, Claim::At(..)));
    if is_same && !is_again { said.replacen(&symbol.to_string(), "it", 1) } else { said }
}

fn too_many_or_few(count: &Count) -> String {
    match count.pressure {
        Pressure::Full => "that makes too many".to_owned(),
        Pressure::Scarce => "that leaves too few".to_owned(),
    }
}

fn only(count: &Count) -> &'static str {
    if count.pressure == Pressure::Full && count.total > 0 { "only " } else { "" }
}

fn things(claims: &[Claim]) -> String {
    let things = claims.iter().map(|&claim| match claim {
        Claim::Holds(symbol, 2..) => format!("another {symbol}"),
        _ => claim.symbol().to_string(),
    });
    list(things, "and")
}
