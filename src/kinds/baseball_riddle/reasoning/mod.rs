//! Finds a way to the code that a person can follow.
//!
//! Most steps are a [tally](tally) of one clue, or one of two patterns in [pairs](pairs) of clues.
//! Of the steps at hand, the one that took the least effort to reach comes first. When there is
//! none, the search supposes something and looks for a contradiction, or lists a few cases, and
//! takes the way out that gains most for its length. At the end, all that the code did not need is
//! dropped.

mod board;
mod pairs;
mod step;
mod tally;

use std::cell::Cell;

use self::board::Board;
use self::pairs::Overlap;
use self::step::pruned;
pub(super) use self::step::{Claim, Count, Fact, Pressure, Reason, Step, Subject};
use self::tally::Tally;
use super::level::Level;
use crate::kinds::codes::{Code, Game, Symbol};

/// Steps inside a supposition count too.
pub(super) const MAX_STEPS: usize = 60;
const MAX_STEPS_TO_CONTRADICTION: usize = 12;
const MAX_CASES: usize = 6;
/// How many tallies the search may look at. That is a fraction of a second, on any machine the same.
const BUDGET: u64 = 3_000_000;
/// Sifting so many codes takes about as long as looking at a tally.
const CODES_PER_TALLY: u64 = 200;

/// Returns the steps to the code, unless the search finds no reasoning of at most [`MAX_STEPS`].
pub(super) fn steps(game: &Game, code: &Code, level: Level) -> Option<Vec<Step>> {
    let mut path = Path { board: Board::new(&game.rules), steps: Vec::new() };
    let mut tallies = Vec::new();
    for (index, clue) in game.clues.iter().enumerate() {
        tallies.extend(Tally::of_clue(&path.board, index, clue));
    }
    tallies.extend(Tally::of_rules(&path.board));
    let mut overlaps = Vec::new();
    if level != Level::Easy {
        for first in &tallies {
            overlaps.extend(tallies.iter().filter_map(|second| Overlap::of(first, second)));
        }
    }
    let torn = pairs::torn(game);
    let search = Search { game, code, tallies: &tallies, overlaps, torn, spent: Cell::new(0) };

    for fact in facts_of_rules(game) {
        path.take(Step { reason: Reason::Rules, found: vec![fact] });
    }
    search.advance(&mut path, &search.all_clues());
    while !path.is_solved() {
        path = search.past_dead_end(&path, level)?;
    }
    let steps = path.needed();
    (size(&steps) <= MAX_STEPS).then_some(steps)
}

fn facts_of_rules(Game { rules, .. }: &Game) -> Vec<Fact> {
    let guessed = rules.of_guesses().digits;
    let strangers = guessed.symbols().iter().filter(|&&symbol| !rules.digits.contains(symbol));
    let mut facts = Vec::from_iter(strangers.map(|&symbol| Claim::Holds(symbol, 1).is(false)));
    if !rules.leading_zero && rules.digits.contains(Symbol::ZERO) {
        facts.push(Claim::At(Symbol::ZERO, 0).is(false));
    }
    facts
}

fn size(steps: &[Step]) -> usize {
    steps.iter().map(Step::size).sum()
}

/// Some steps, and where they have led.
#[derive(Clone)]
struct Path<'a> {
    board: Board<'a>,
    steps: Vec<Step>,
}

impl Path<'_> {
    fn take(&mut self, mut step: Step) {
        let effort = self.board.effort_of(&step);
        step.found.retain(|&fact| self.board.state(fact, effort));
        self.steps.push(step);
    }

    fn is_solved(&self) -> bool {
        self.board.placed().count() == self.board.rules.length
    }

    fn is_refuted(&self) -> bool {
        self.steps.last().is_some_and(Step::is_contradiction)
    }

    fn needed(&self) -> Vec<Step> {
        pruned(&self.steps, self.board.placed().collect())
    }
}

struct Search<'a> {
    game: &'a Game,
    code: &'a Code,
    tallies: &'a [Tally],
    overlaps: Vec<Overlap<'a>>,
    torn: Vec<Step>,
    spent: Cell<u64>,
}

impl<'a> Search<'a> {
    fn all_clues(&self) -> Vec<usize> {
        (0..self.game.clues.len()).collect()
    }

    /// Takes from the budget. Returns false once it is used up.
    fn spend(&self, tallies: usize) -> bool {
        self.spent.set(self.spent.get() + tallies as u64);
        self.spent.get() <= BUDGET
    }

    /// Takes plain steps with these clues, until there is none or one is a contradiction.
    fn advance(&self, path: &mut Path<'_>, clues: &[usize]) {
        while !path.is_refuted() && self.spend(self.tallies.len()) {
            let board = &path.board;
            let mut steps = Vec::new();
            for tally in self.tallies {
                if tally.subject.clue().is_none_or(|clue| clues.contains(&clue)) {
                    tally.add_steps(board, &mut steps);
                }
            }
            for step in &self.torn {
                let is_open = board.truth(step.found[0].claim).is_none();
                if is_open && step.clues().iter().all(|clue| clues.contains(clue)) {
                    steps.push(step.clone());
                }
            }
            if steps.is_empty() && self.spend(self.overlaps.len()) {
                for overlap in &self.overlaps {
                    if overlap.clues().all(|clue| clues.contains(&clue)) {
                        overlap.add_steps(board, &mut steps);
                    }
                }
            }
            let steps = steps.into_iter();
            match steps.min_by_key(|step| (!step.is_contradiction(), board.effort_of(step))) {
                Some(easiest) => path.take(easiest),
                None => return,
            }
        }
    }

    /// Goes on with a harder step, of as few clues as the level promises if it can.
    fn past_dead_end(&self, path: &Path<'a>, level: Level) -> Option<Path<'a>> {
        let board = &path.board;
        let singles = Vec::from_iter(self.all_clues().into_iter().map(|clue| vec![clue]));
        let mut pairs = Vec::new();
        for second in self.all_clues() {
            pairs.extend((0..second).map(|first| vec![first, second]));
        }
        let with_few = |sets: &[Vec<usize>]| {
            Vec::from_iter(sets.iter().flat_map(|clues| self.harder_steps(board, clues)))
        };
        let mut steps = match level {
            Level::Easy => with_few(&singles),
            Level::Medium => with_few(&[&singles[..], &pairs].concat()),
            Level::Hard => Vec::new(),
        };
        if steps.is_empty() {
            let truths = board.open_claims().map(|claim| claim.is(claim.in_code(self.code)));
            steps.extend(
                truths.filter_map(|fact| self.by_contradiction(board, fact, &self.all_clues())),
            );
        }
        if steps.is_empty() && level != Level::Medium {
            steps = with_few(&pairs);
        }

        let paths = steps.into_iter().map(|step| {
            let (mut next, effort) = (path.clone(), step.effort() as usize);
            next.board.start_afresh();
            next.take(step);
            self.advance(&mut next, &self.all_clues());
            let rank = if next.is_solved() {
                next.needed().iter().map(|step| step.effort() as usize).sum()
            } else {
                effort + next.board.open_claims().count() * 4
            };
            (next, rank)
        });
        let (best, _) = paths.min_by_key(|(next, rank)| (!next.is_solved(), *rank))?;
        self.spend(0).then_some(best)
    }

    /// Returns the ways to show what follows from one or two clues.
    fn harder_steps(&self, board: &Board<'_>, clues: &[usize]) -> Vec<Step> {
        let Game { rules, clues: all } = self.game;
        let sift = || self.spend((rules.secret_count() / CODES_PER_TALLY) as usize + 10);
        if !sift() {
            return Vec::new();
        }
        let scored = Vec::from_iter(clues.iter().map(|&clue| all[clue]));
        let mut given = Vec::from_iter(board.facts());
        let found = board.news_in(board.notes(board.facts()).after(rules, &scored));
        let mut steps = Vec::from_iter(
            found.iter().filter_map(|&fact| self.by_contradiction(board, fact, clues)),
        );

        let fitting =
            |facts: &[Fact]| board.notes(facts.to_vec()).codes(rules, &scored, MAX_CASES + 1);
        if !found.is_empty()
            && let codes = fitting(&given)
            && codes.len() <= MAX_CASES
        {
            for index in (0..given.len()).rev() {
                let fact = given.remove(index);
                if !sift() || fitting(&given) != codes {
                    given.insert(index, fact);
                }
            }
            steps.push(Step {
                reason: Reason::Cases { clues: clues.to_vec(), given, codes },
                found,
            });
        }
        steps
    }

    fn by_contradiction(&self, board: &Board<'_>, fact: Fact, clues: &[usize]) -> Option<Step> {
        let opposite = fact.claim.is(!fact.is_true);
        let mut path = Path { board: board.clone(), steps: Vec::new() };
        path.board.start_afresh();
        path.board.state(opposite, 0);
        self.advance(&mut path, clues);
        let steps = pruned(&path.steps, Vec::new());
        (path.is_refuted() && steps.len() <= MAX_STEPS_TO_CONTRADICTION)
            .then(|| Step { reason: Reason::Suppose { fact: opposite, steps }, found: vec![fact] })
    }
}
