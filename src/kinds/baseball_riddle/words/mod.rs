//! Steps in a teacher's words.

mod counts;
mod facts;

use self::facts::in_a_clause;
use super::reasoning::{Count, Fact, Reason, Step, Subject};
use crate::kinds::codes::{Game, Symbol};
use crate::text::phrase::{capitalised, list, ordinal};

pub(super) fn numbered(game: &Game, steps: &[Step]) -> Vec<String> {
    let (glances, steps): (Vec<_>, Vec<_>) = steps.iter().partition(|step| step.is_glance());
    let teacher = Teacher { game, glances };
    let width = steps.len().to_string().len();
    let mut lines = Vec::new();
    for (step, number) in steps.iter().zip(1..) {
        lines.push(format!("{number:>width$}. {}", teacher.step(step)));
        if let Reason::Suppose { steps, .. } = &step.reason {
            let indent = " ".repeat(width + 2);
            lines.extend(steps.iter().map(|inner| format!("{indent}- {}", teacher.step(inner))));
            lines.push(format!("{indent}That cannot be, so {}.", in_a_clause(&step.found)));
        }
    }
    lines
}

struct Teacher<'a> {
    game: &'a Game,
    /// Steps that get no number. Their facts are told where they are used, with their clue.
    glances: Vec<&'a Step>,
}

impl Teacher<'_> {
    fn step(&self, step: &Step) -> String {
        let found = in_a_clause(&step.found);
        match &step.reason {
            Reason::Rules => format!("By the rules, {found}."),
            Reason::Count(count) => self.count(count, &step.found),
            Reason::Overlap { first, shared, bound, second } => {
                let bounded = self.bound(first, shared, *bound);
                format!("{bounded} {}", self.overlapped(second, shared, &step.found))
            }
            Reason::Torn { symbol, clues } => self.torn(*symbol, *clues),
            Reason::Cases { clues, given, codes } => {
                let clues = list(clues.iter().map(|&clue| self.name(clue)), "and");
                let mut said = self.known(given);
                said.push(match codes[..] {
                    [code] => format!("the only code left that fits {clues} is {code}"),
                    _ => format!("the codes left that fit {clues} are {}", list(codes, "and")),
                });
                said.push(format!("{} {found}", if codes.len() == 1 { "so" } else { "in each," }));
                sentences(&said)
            }
            Reason::Suppose { fact, .. } if step.clues().len() <= 2 => {
                format!("What if {}?", in_a_clause(&[*fact]))
            }
            Reason::Suppose { fact, .. } => format!("Suppose {}.", in_a_clause(&[*fact])),
        }
    }

    fn torn(&self, symbol: Symbol, clues: [usize; 2]) -> String {
        let [first, second] = clues.map(|clue| self.name(clue));
        let [here, there] = clues.map(|clue| self.places_in(clue, symbol));
        if here == there {
            format!(
                "{symbol} is {here} in both {first} and {second}. It cannot be in the right place \
                 in one and in the wrong place in the other, so it is out."
            )
        } else {
            format!(
                "In {first} and {second}, every right {} is in the right place. {symbol} cannot \
                 be both {here} and {there}, so it is out.",
                self.game.rules.noun()
            )
        }
    }

    /// Returns the facts that a step rests on, as clauses: first the earlier steps', then each
    /// glance's.
    fn known(&self, given: &[Fact]) -> Vec<String> {
        let is_glanced = |fact: &Fact| self.glances.iter().any(|step| step.found.contains(fact));
        let earlier = Vec::from_iter(given.iter().copied().filter(|fact| !is_glanced(fact)));
        let mut clauses = Vec::from_iter((!earlier.is_empty()).then(|| in_a_clause(&earlier)));
        for clue in 0..self.game.clues.len() {
            let (mut barred, mut pinned) = (Vec::new(), Vec::new());
            for glance in self.glances.iter().filter(|glance| glance.clues() == [clue]) {
                for fact in given.iter().filter(|fact| glance.found.contains(fact)) {
                    let symbol = fact.claim.symbol();
                    match &glance.reason {
                        Reason::Count(Count { subject: Subject::Balls(_), .. }) => pinned
                            .push(format!("{symbol} can only be {}", self.places_in(clue, symbol))),
                        _ => barred.push(*fact),
                    }
                }
            }
            pinned.dedup();
            pinned.extend((!barred.is_empty()).then(|| in_a_clause(&barred)));
            if !pinned.is_empty() {
                clauses.push(format!("by {}, {}", self.name(clue), list(pinned, "and")));
            }
        }
        clauses
    }

    fn name(&self, clue: usize) -> String {
        format!("clue {} ({})", clue + 1, self.game.clues[clue].guess)
    }

    /// Returns where a clue has a symbol, as in "first or third".
    fn places_in(&self, clue: usize, symbol: Symbol) -> String {
        let places = self.game.clues[clue].guess.symbols().iter().zip(1..);
        list(places.filter(|&(&at, _)| at == symbol).map(|(_, place)| ordinal(place)), "or")
    }
}

fn sentences(clauses: &[String]) -> String {
    Vec::from_iter(clauses.iter().map(|clause| capitalised(clause) + ".")).join(" ")
}

/// Ends the clauses with what follows from them: in the same sentence, if that is a simple one.
fn concluded(mut clauses: Vec<String>, conclusion: &str) -> String {
    match clauses.last_mut() {
        Some(last) if !last.contains(',') => *last = format!("{last}, so {conclusion}"),
        _ => clauses.push(format!("so {conclusion}")),
    }
    sentences(&clauses)
}
