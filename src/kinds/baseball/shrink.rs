//! From a game that a solution miscounts towards the one secret that it gets wrong.
//!
//! Counts add up over the replies to a guess. So a solution that miscounts a game nearly always
//! miscounts it with one of the replies to any further guess, too.

use std::iter;

use crate::kinds::codes::{Code, Game, Rules, ScoredGuess, count};

/// Every pair of clues is tried once there are this few.
const FEW_CLUES: usize = 12;
/// How many of the secrets that fit are tried as a further guess, and stated alone.
const FURTHER_GUESSES: usize = 4;
/// Guesses that also tell apart a secret which only the solution allows, such as one with a 0.
const PROBES: [&str; 3] = ["147", "258", "369"];

/// Returns games with fewer secrets, or else with fewer clues, the smallest first.
pub(super) fn smaller_games(clues: &[ScoredGuess]) -> Vec<Vec<ScoredGuess>> {
    let rules = Rules::JUDGE;
    let mut games = with_fewer_clues(clues);
    let secrets = Game { rules, clues: clues.to_vec() }.survivors(FURTHER_GUESSES).smallest;
    games.extend(secrets.iter().map(|&secret| vec![stating(secret)]));
    for guess in secrets.into_iter().chain(PROBES.into_iter().filter_map(Code::parse)) {
        for reply in rules.replies() {
            games.push([clues, &[ScoredGuess { guess, reply }]].concat());
        }
    }
    let size = |clues: &[ScoredGuess]| (count(&rules, clues), clues.len());
    let (contradictions, own) = ((0, usize::MAX), size(clues));
    games.retain(|game| contradictions < size(game) && size(game) < own);
    games.sort_by_cached_key(|game| size(game));
    games
}

/// Returns the clue that only this secret fits.
fn stating(secret: Code) -> ScoredGuess {
    ScoredGuess { guess: secret, reply: Rules::JUDGE.score(&secret, &secret) }
}

fn with_fewer_clues(clues: &[ScoredGuess]) -> Vec<Vec<ScoredGuess>> {
    let total = clues.len();
    let mut games = Vec::from_iter(clues.iter().map(|&clue| vec![clue]));
    if total <= FEW_CLUES {
        for (index, &first) in clues.iter().enumerate() {
            games.extend(clues[index + 1..].iter().map(|&second| vec![first, second]));
        }
    }
    for run in iter::successors(Some(total / 2), |run| Some(run / 2)).take_while(|&run| run > 0) {
        let without = |start| [&clues[..start], &clues[total.min(start + run)..]].concat();
        games.extend((0..total).step_by(run).map(without));
    }
    games
}
