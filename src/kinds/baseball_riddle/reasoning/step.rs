//! A line of reasoning, as data. Clues and places count from 0.

use crate::kinds::codes::{Code, Symbol};

/// Something that may be true of the code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    /// It has the symbol at least so many times, which is 1 or more.
    Holds(Symbol, usize),
    At(Symbol, usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fact {
    pub(crate) claim: Claim,
    pub(crate) is_true: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Step {
    pub(crate) reason: Reason,
    /// Empty if the step is a contradiction.
    pub(crate) found: Vec<Fact>,
}

#[derive(Debug, Clone)]
pub(crate) enum Reason {
    /// The rules alone say so.
    Rules,
    Count(Count),
    /// `first` bounds how many of the `shared` claims are true, which settles `second`.
    Overlap {
        first: Count,
        shared: Vec<Claim>,
        bound: usize,
        second: Count,
    },
    /// If the symbol were in the code, the first clue would put it in a place and the second
    /// would not allow that.
    Torn {
        symbol: Symbol,
        clues: [usize; 2],
    },
    /// These are all the codes that fit the clues and the facts.
    Cases {
        clues: Vec<usize>,
        given: Vec<Fact>,
        codes: Vec<Code>,
    },
    /// The last of the steps is a contradiction.
    Suppose {
        fact: Fact,
        steps: Vec<Step>,
    },
}

/// A count that the code must meet, and what is known of the things that it counts.
#[derive(Debug, Clone)]
pub(crate) struct Count {
    pub(crate) subject: Subject,
    pub(crate) total: usize,
    pub(crate) pressure: Pressure,
    pub(crate) given: Vec<Fact>,
    /// If all that can still count is needed, these are the facts of all that is counted.
    pub(crate) counted: Vec<Fact>,
    /// Symbols that the facts leave no place but the one where the clue has them.
    pub(crate) cornered: Vec<Symbol>,
}

/// What is counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    /// A clue's strikes and balls together.
    Right(usize),
    Strikes(usize),
    Balls(usize),
    /// The symbols of the code that a clue lacks.
    Outside(usize),
    /// All the symbols of the code.
    Length,
    /// The symbols in one place.
    Place(usize),
    /// The places of one symbol.
    Symbol(Symbol),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pressure {
    /// The total is reached, so nothing else counts.
    Full,
    /// Everything that can still count is needed.
    Scarce,
}

impl Claim {
    pub(crate) fn symbol(self) -> Symbol {
        let (Self::Holds(symbol, _) | Self::At(symbol, _)) = self;
        symbol
    }

    pub(super) fn is(self, is_true: bool) -> Fact {
        Fact { claim: self, is_true }
    }

    pub(super) fn in_code(self, code: &Code) -> bool {
        match self {
            Self::At(symbol, place) => code.symbols()[place] == symbol,
            Self::Holds(symbol, times) => {
                code.symbols().iter().filter(|&&held| held == symbol).count() >= times
            }
        }
    }
}

impl Subject {
    pub(crate) fn clue(self) -> Option<usize> {
        match self {
            Self::Right(clue) | Self::Strikes(clue) | Self::Balls(clue) | Self::Outside(clue) => {
                Some(clue)
            }
            Self::Length | Self::Place(_) | Self::Symbol(_) => None,
        }
    }
}

impl Step {
    pub(crate) fn is_contradiction(&self) -> bool {
        self.found.is_empty()
    }

    /// Returns whether the step only reads off one clue where a symbol cannot be.
    pub(crate) fn is_glance(&self) -> bool {
        let Reason::Count(count) = &self.reason else { return false };
        let bars_a_place = |fact: &Fact| matches!(fact.claim, Claim::At(..)) && !fact.is_true;
        matches!(count.subject, Subject::Strikes(_) | Subject::Balls(_))
            && count.total == 0
            && count.given.is_empty()
            && self.found.first().is_some_and(bars_a_place)
    }

    /// Returns the earlier facts that the step rests on.
    pub(crate) fn given(&self) -> Vec<Fact> {
        match &self.reason {
            Reason::Rules | Reason::Torn { .. } => Vec::new(),
            Reason::Count(Count { given, .. }) | Reason::Cases { given, .. } => given.clone(),
            Reason::Overlap { first, second, .. } => [&first.given[..], &second.given].concat(),
            Reason::Suppose { fact, steps } => {
                let is_own = |given: &Fact| {
                    given == fact || steps.iter().any(|step| step.found.contains(given))
                };
                steps.iter().flat_map(Step::given).filter(|given| !is_own(given)).collect()
            }
        }
    }

    /// Returns the clues that the step uses, ascending.
    pub(crate) fn clues(&self) -> Vec<usize> {
        let mut clues = match &self.reason {
            Reason::Rules => Vec::new(),
            Reason::Count(count) => Vec::from_iter(count.subject.clue()),
            Reason::Overlap { first, second, .. } => {
                first.subject.clue().into_iter().chain(second.subject.clue()).collect()
            }
            Reason::Torn { clues, .. } => clues.to_vec(),
            Reason::Cases { clues, .. } => clues.clone(),
            Reason::Suppose { steps, .. } => steps.iter().flat_map(Step::clues).collect(),
        };
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    /// Returns how many steps a reader counts in this one.
    pub(super) fn size(&self) -> usize {
        match &self.reason {
            _ if self.is_glance() => 0,
            Reason::Suppose { steps, .. } => 1 + steps.len(),
            _ => 1,
        }
    }

    /// Returns how hard the step is to follow, given its facts. Only the order of the numbers
    /// matters much.
    pub(super) fn effort(&self) -> u32 {
        match &self.reason {
            Reason::Rules => 0,
            Reason::Count(Count { subject: Subject::Right(_), total: 0, .. }) => 1,
            _ if self.is_glance() => 3,
            Reason::Count(Count { subject: Subject::Place(_), given, .. }) => {
                4 + given.len() as u32
            }
            Reason::Count(Count { subject: Subject::Outside(_), .. }) => 7,
            Reason::Count(Count { subject: Subject::Strikes(_), .. }) => 3,
            Reason::Count(Count { cornered, .. }) => 4 + 6 * cornered.len() as u32,
            Reason::Torn { .. } => 5,
            Reason::Overlap { .. } => 10,
            Reason::Cases { codes, given, .. } => (20 + 2 * (codes.len() + given.len())) as u32,
            Reason::Suppose { steps, .. } => 4 + steps.iter().map(Step::effort).sum::<u32>(),
        }
    }
}

/// Keeps only the steps, and the facts of each, that lead to the `needed` facts or to a
/// contradiction.
pub(super) fn pruned(steps: &[Step], mut needed: Vec<Fact>) -> Vec<Step> {
    let mut kept = Vec::new();
    for step in steps.iter().rev() {
        if !step.is_contradiction() && !step.found.iter().any(|fact| needed.contains(fact)) {
            continue;
        }
        let mut step = step.clone();
        // "Nothing in 738 is right, so 7 is out" would make a reader wonder about 3 and 8.
        let is_all_or_nothing = matches!(
            &step.reason,
            Reason::Count(Count { subject: Subject::Right(_), total, given, .. }) if *total == 0 || given.is_empty()
        );
        if !is_all_or_nothing {
            step.found.retain(|fact| needed.contains(fact));
        }
        needed.extend(step.given());
        kept.push(step);
    }
    kept.reverse();
    kept
}
