//! The one kind of reason behind most steps: of some things, exactly so many are true.
//!
//! Once that many are known to be true, the rest are false. Once only that many can be, they all
//! are. A clue's strikes are such a tally, and so are its balls, the symbols of a place, and the
//! places of a symbol.

use super::board::Board;
use super::step::{Claim, Count, Fact, Pressure, Reason, Step, Subject};
use crate::kinds::codes::{ScoredGuess, Scoring, Symbol};

pub(super) struct Tally {
    pub(super) subject: Subject,
    pub(super) items: Vec<Item>,
    pub(super) total: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Item {
    Is(Fact),
    /// The code has the symbol, but in none of these places.
    Ball(Symbol, Vec<usize>),
}

impl Tally {
    /// Returns the tallies that hold whatever the clues are.
    pub(super) fn of_rules(board: &Board<'_>) -> Vec<Self> {
        let (symbols, length) = (board.rules.digits.symbols(), board.rules.length);
        let mut tallies = Vec::new();
        for &symbol in symbols {
            // Each time that the symbol is not held makes up for a place that it does not take.
            let item = |claim: Claim| Item::Is(claim.is(matches!(claim, Claim::At(..))));
            let items = board.claims_about(symbol).map(item).collect();
            tallies.push(Self {
                subject: Subject::Symbol(symbol),
                items,
                total: board.most_times(),
            });
        }
        for place in 0..length {
            let claims = symbols.iter().map(|&symbol| Claim::At(symbol, place));
            tallies.push(Self::new(Subject::Place(place), claims, 1));
        }
        let claims = symbols.iter().flat_map(|&symbol| board.claims_about(symbol));
        let held = claims.filter(|claim| matches!(claim, Claim::Holds(..)));
        tallies.push(Self::new(Subject::Length, held, length));
        tallies
    }

    pub(super) fn of_clue(board: &Board<'_>, clue: usize, scored: &ScoredGuess) -> Vec<Self> {
        let (rules, guess) = (board.rules, scored.guess.symbols());
        let (strikes, balls) = (usize::from(scored.reply.strikes), usize::from(scored.reply.balls));
        let placed = guess.iter().enumerate().map(|(place, &symbol)| Claim::At(symbol, place));
        let in_place = Self::new(Subject::Strikes(clue), placed, strikes);
        if rules.scoring == Scoring::StrikesOnly {
            return vec![in_place];
        }

        let (mut held, mut misplaced) = (Vec::new(), Vec::new());
        for (place, &symbol) in guess.iter().enumerate() {
            let places = Vec::from_iter((0..guess.len()).filter(|&at| guess[at] == symbol));
            let earlier = places.iter().filter(|&&at| at < place).count();
            let times = if rules.scoring == Scoring::Matched { earlier + 1 } else { 1 };
            if times <= board.most_times() {
                held.push(Claim::Holds(symbol, times));
            }
            if earlier == 0 {
                misplaced.push(Item::Ball(symbol, places));
            }
        }
        let mut tallies = vec![Self::new(Subject::Right(clue), held, strikes + balls), in_place];
        let is_plain = scored.guess.repeated_symbol().is_none();
        // A repeated symbol can be more than one ball, which an item cannot.
        if is_plain || balls == 0 {
            tallies.push(Self { subject: Subject::Balls(clue), items: misplaced, total: balls });
        }
        if is_plain && !rules.repeats && strikes + balls > 0 {
            let others = rules.digits.symbols().iter().filter(|symbol| !guess.contains(symbol));
            let claims = others.map(|&symbol| Claim::Holds(symbol, 1));
            tallies.push(Self::new(Subject::Outside(clue), claims, rules.length - strikes - balls));
        }
        tallies
    }

    fn new(subject: Subject, claims: impl IntoIterator<Item = Claim>, total: usize) -> Self {
        let items = claims.into_iter().map(|claim| Item::Is(claim.is(true))).collect();
        Self { subject, items, total }
    }

    /// Adds what follows from this tally alone.
    pub(super) fn add_steps(&self, board: &Board<'_>, steps: &mut Vec<Step>) {
        for pressure in [Pressure::Full, Pressure::Scarce] {
            let Some(room) = room(board, &self.items, self.total, pressure) else {
                let reason = Reason::Count(self.count(board, &self.items, pressure));
                return steps.push(Step { reason, found: Vec::new() });
            };
            if room > 0 {
                continue;
            }
            let mut found = Vec::new();
            for item in &self.items {
                match (item, pressure, item.truth(board)) {
                    (Item::Ball(symbol, places), Pressure::Full, None | Some(false)) => {
                        steps.extend(self.no_ball(board, *symbol, places));
                    }
                    (_, _, None) => found.extend(item.facts(pressure == Pressure::Scarce)),
                    _ => {}
                }
            }
            if !found.is_empty() {
                let reason = Reason::Count(self.count(board, &self.items, pressure));
                steps.push(Step { reason, found });
            }
        }
    }

    /// Collects the facts about some of the items that put the tally under pressure.
    pub(super) fn count(&self, board: &Board<'_>, items: &[Item], pressure: Pressure) -> Count {
        let Self { subject, total, .. } = *self;
        let mut count = Count {
            subject,
            total,
            pressure,
            given: Vec::new(),
            counted: Vec::new(),
            cornered: Vec::new(),
        };
        for item in items {
            if item.truth(board) == Some(pressure == Pressure::Full) {
                item.explain(board, &mut count);
            } else if pressure == Pressure::Scarce {
                count.counted.extend(item.facts(true));
            }
        }
        count
    }

    /// A symbol that is no ball is a strike or is out, so knowing that it is not one gives the
    /// other. Unless it can repeat, it is in no other place either way.
    fn no_ball(&self, board: &Board<'_>, symbol: Symbol, places: &[usize]) -> Option<Step> {
        let held = Claim::Holds(symbol, 1);
        let (barred, open): (Vec<_>, Vec<_>) = places
            .iter()
            .map(|&place| Claim::At(symbol, place))
            .partition(|&claim| board.truth(claim) == Some(false));
        let (found, used) = match open[..] {
            [] => (vec![held.is(false)], barred),
            [place] if board.truth(held) == Some(true) => {
                (vec![place.is(true)], [vec![held], barred].concat())
            }
            _ if board.rules.repeats => return None,
            _ => {
                let others = (0..board.rules.length).filter(|place| !places.contains(place));
                (others.map(|place| Claim::At(symbol, place).is(false)).collect(), Vec::new())
            }
        };
        if found.iter().all(|fact| board.truth(fact.claim).is_some()) {
            return None;
        }
        let mut count = self.count(board, &self.items, Pressure::Full);
        for claim in used {
            board.explain(claim, &mut count.given);
        }
        Some(Step { reason: Reason::Count(count), found })
    }
}

/// Returns how many more items can turn out true (when `Full`) or false (when `Scarce`), if `total`
/// of them are true. `None` if too many have already.
pub(super) fn room(
    board: &Board<'_>,
    items: &[Item],
    total: usize,
    pressure: Pressure,
) -> Option<usize> {
    let known = |truth| items.iter().filter(|item| item.truth(board) == Some(truth)).count();
    match pressure {
        Pressure::Full => total.checked_sub(known(true)),
        Pressure::Scarce => items.len().checked_sub(total + known(false)),
    }
}

impl Item {
    pub(super) fn truth(&self, board: &Board<'_>) -> Option<bool> {
        let (symbol, places) = match self {
            Self::Is(fact) => return board.truth(fact.claim).map(|truth| truth == fact.is_true),
            Self::Ball(symbol, places) => (*symbol, places),
        };
        let at = |place| board.truth(Claim::At(symbol, place));
        let mut others = (0..board.rules.length).filter(|place| !places.contains(place));
        if places.iter().any(|&place| at(place) == Some(true))
            || others.all(|place| at(place) == Some(false))
        {
            return Some(false);
        }
        let is_held = board.truth(Claim::Holds(symbol, 1)) == Some(true);
        (is_held && places.iter().all(|&place| at(place) == Some(false))).then_some(true)
    }

    /// Returns what it means for the item to be true, or for a plain one to be false.
    pub(super) fn facts(&self, is_true: bool) -> Vec<Fact> {
        match self {
            Self::Is(fact) => vec![fact.claim.is(fact.is_true == is_true)],
            Self::Ball(symbol, places) => {
                let elsewhere = places.iter().map(|&place| Claim::At(*symbol, place).is(false));
                [Claim::Holds(*symbol, 1).is(true)].into_iter().chain(elsewhere).collect()
            }
        }
    }

    /// Adds to `count` what settles this item, which must be settled.
    fn explain(&self, board: &Board<'_>, count: &mut Count) {
        let mut claims = Vec::from_iter(self.facts(true).iter().map(|fact| fact.claim));
        if let Self::Ball(symbol, places) = self
            && self.truth(board) == Some(false)
        {
            let mut facts = self.facts(true).into_iter();
            claims = match facts.find(|fact| board.truth(fact.claim) == Some(!fact.is_true)) {
                Some(denied) => vec![denied.claim],
                None => {
                    count.cornered.push(*symbol);
                    let others = (0..board.rules.length).filter(|place| !places.contains(place));
                    others.map(|place| Claim::At(*symbol, place)).collect()
                }
            };
        }
        for claim in claims {
            board.explain(claim, &mut count.given);
        }
    }
}
