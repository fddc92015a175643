//! What is known so far, and which stated fact each part of it comes from.

use super::step::{Claim, Fact, Step};
use crate::kinds::codes::{MAX_LENGTH, Note, Notes, Rules, Symbol};

#[derive(Clone)]
pub(super) struct Board<'a> {
    pub(super) rules: &'a Rules,
    /// For each symbol: its places, and then the times that it is held.
    known: [[Option<bool>; 2 * MAX_LENGTH]; Symbol::COUNT],
    stated: Vec<StatedFact>,
}

#[derive(Clone, Copy)]
struct StatedFact {
    fact: Fact,
    /// The effort of all the steps that led here.
    effort: u32,
}

impl<'a> Board<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        Self { rules, known: [[None; _]; _], stated: Vec::new() }
    }

    /// Returns how often the code can hold one symbol.
    pub(super) fn most_times(&self) -> usize {
        if self.rules.repeats { self.rules.length } else { 1 }
    }

    pub(super) fn claims_about(&self, symbol: Symbol) -> impl Iterator<Item = Claim> + use<> {
        let holds = (1..=self.most_times()).map(move |times| Claim::Holds(symbol, times));
        holds.chain((0..self.rules.length).map(move |place| Claim::At(symbol, place)))
    }

    pub(super) fn open_claims(&self) -> impl Iterator<Item = Claim> {
        let claims = self.rules.digits.symbols().iter().flat_map(|&at| self.claims_about(at));
        claims.filter(|&claim| self.truth(claim).is_none())
    }

    pub(super) fn truth(&self, claim: Claim) -> Option<bool> {
        self.known[claim.symbol().index()][column(claim)]
    }

    /// Returns the stated facts that put a symbol in a place.
    pub(super) fn placed(&self) -> impl Iterator<Item = Fact> {
        self.facts().filter(|fact| fact.is_true && matches!(fact.claim, Claim::At(..)))
    }

    pub(super) fn facts(&self) -> impl Iterator<Item = Fact> {
        self.stated.iter().map(|stated| stated.fact)
    }

    /// Returns the effort of a step, with that of the steps before it.
    pub(super) fn effort_of(&self, step: &Step) -> u32 {
        let given = step.given();
        let used = self.stated.iter().filter(|stated| given.contains(&stated.fact));
        used.fold(step.effort(), |sum, stated| sum.saturating_add(stated.effort))
    }

    /// Makes each earlier fact as easy to use as any other from here on.
    pub(super) fn start_afresh(&mut self) {
        self.stated.iter_mut().for_each(|stated| stated.effort = 1);
    }

    /// Writes a fact down, with what goes without saying. False if its claim was settled already.
    pub(super) fn state(&mut self, fact: Fact, effort: u32) -> bool {
        if self.truth(fact.claim).is_some() {
            return false;
        }
        self.stated.push(StatedFact { fact, effort });
        let symbol = fact.claim.symbol();
        let mut affected = Vec::from_iter(self.claims_about(symbol));
        if let Claim::At(_, place) = fact.claim {
            affected.extend(self.rules.digits.symbols().iter().map(|&at| Claim::At(at, place)));
        }
        let times = self.placed().filter(|placed| placed.claim.symbol() == symbol).count();
        for claim in affected {
            let is_placed = matches!(claim, Claim::Holds(_, least) if least <= times);
            let implied = self.implied_by(fact, claim).or(is_placed.then_some(true));
            let known = &mut self.known[claim.symbol().index()][column(claim)];
            *known = known.or(implied);
        }
        true
    }

    /// Adds the stated facts from which a settled claim is plain to see.
    pub(super) fn explain(&self, claim: Claim, given: &mut Vec<Fact>) {
        let settles =
            |stated: &&StatedFact| self.implied_by(stated.fact, claim) == self.truth(claim);
        let is_own_place = |fact: Fact| fact.is_true && fact.claim.symbol() == claim.symbol();
        let best = self.stated.iter().filter(settles).min_by_key(|stated| {
            let is_out = matches!(stated.fact, Fact { claim: Claim::Holds(_, 1), is_true: false });
            (!given.contains(&stated.fact), !is_out, !is_own_place(stated.fact), stated.effort)
        });
        let facts = match best {
            Some(stated) => vec![stated.fact],
            // Several places, then, show how often a symbol is held.
            None => self.placed().filter(|fact| fact.claim.symbol() == claim.symbol()).collect(),
        };
        for fact in facts {
            if !given.contains(&fact) {
                given.push(fact);
            }
        }
    }

    fn implied_by(&self, fact: Fact, claim: Claim) -> Option<bool> {
        use Claim::{At, Holds};

        let same_symbol = fact.claim.symbol() == claim.symbol();
        match (fact.claim, fact.is_true, claim) {
            _ if fact.claim == claim => Some(fact.is_true),
            (At(_, taken), true, At(_, place)) if taken == place => Some(false),
            _ if !same_symbol => None,
            (At(..), true, At(..)) if !self.rules.repeats => Some(false),
            (At(..), true, Holds(_, 1)) => Some(true),
            (Holds(_, 1), false, At(..)) => Some(false),
            (Holds(_, known), true, Holds(_, times)) if times < known => Some(true),
            (Holds(_, known), false, Holds(_, times)) if times > known => Some(false),
            _ => None,
        }
    }

    /// Facts in the engine's terms.
    pub(super) fn notes(&self, facts: impl IntoIterator<Item = Fact>) -> Notes {
        let mut notes = Notes::default();
        for fact in facts.into_iter().filter(|fact| self.rules.digits.contains(fact.claim.symbol()))
        {
            for note in self.notes_of(fact) {
                notes.add(self.rules, note);
            }
        }
        notes
    }

    /// Returns what the notes settle that is open here.
    pub(super) fn news_in(&self, notes: Notes) -> Vec<Fact> {
        let facts = self.open_claims().flat_map(|claim| [claim.is(true), claim.is(false)]);
        facts
            .filter(|&fact| self.notes_of(fact).iter().all(|&at| notes.has(self.rules, at)))
            .collect()
    }

    fn notes_of(&self, Fact { claim, is_true }: Fact) -> Vec<Note> {
        match claim {
            Claim::At(symbol, place) => {
                let barred =
                    self.rules.digits.symbols().iter().filter(|&&at| (at == symbol) != is_true);
                barred.map(|&other| Note::NotAt(other, place)).collect()
            }
            Claim::Holds(symbol, least) => {
                let barred = (0..=self.most_times()).filter(|&times| (times >= least) != is_true);
                barred.map(|times| Note::NotExactly(symbol, times)).collect()
            }
        }
    }
}

fn column(claim: Claim) -> usize {
    match claim {
        Claim::At(_, place) => place,
        Claim::Holds(_, times) => MAX_LENGTH + times - 1,
    }
}
