//! A game that a solution lost: move by move, the guess that cost it, and a case to review it with.

use std::iter;
use std::time::Duration;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::input::Input;
use super::options::{Method, Options};
use super::strategy::solve;
use super::{lookahead, search};
use crate::kinds::codes::{Clue, Code, Game, Rules, ScoredGuess, Scoring};
use crate::puzzle::LostGame;
use crate::text::phrase::number;

/// The search for the costly guess goes back to positions of this many secrets, which take a moment.
const MAX_SEARCHED: u64 = 400;
const TIME_FOR_A_POSITION: Duration = Duration::from_secs(2);
/// A review of a game with more secrets than this would keep the optimal search busy for minutes.
const MAX_FOR_OPTIMAL: u64 = 4_000;
/// A game that is longer was lost early on.
const MAX_RATED: usize = 12;

pub(super) fn describe(
    rules: Rules,
    moves: &[ScoredGuess],
    secret: &Code,
    within: usize,
    is_out_of_guesses: bool,
) -> LostGame {
    let game = Game { rules, clues: moves.to_vec() };
    let remaining = game.survivors(0).remaining;
    let (places, counts) =
        (moves.len().to_string().len(), number(remaining.first().unwrap_or(&0)).len());
    let mut lines = Vec::new();
    for (index, (&clue, left)) in moves.iter().zip(&remaining).enumerate() {
        lines.push(format!(
            "{:>places$}. {}  {:>counts$} left",
            index + 1,
            rules.spell_clue(clue),
            number(left)
        ));
    }
    let triples: Vec<_> =
        moves.iter().map(|clue| (clue.guess, clue.reply.strikes, clue.reply.balls)).collect();
    LostGame {
        secret: secret.to_string(),
        moves: raw(&triples),
        lines,
        mistake: costly_guess(&game, within),
        is_out_of_guesses,
        review: raw(&review(&game, &remaining)),
    }
}

/// Finds the last position from which every secret could still be found in time. If the game went on
/// from there, the next guess gave that away.
fn costly_guess(game: &Game, within: usize) -> Option<String> {
    for played in (0..=game.clues.len()).rev() {
        let before = Game { rules: game.rules, clues: game.clues[..played].to_vec() };
        if before.count() > MAX_SEARCHED {
            return None;
        }
        let within = Some((within - played) as u64);
        let options = Options { within, time_limit: TIME_FOR_A_POSITION, ..Options::default() };
        if let Some(better) = solve(&before, &options).ok()?.detail.next_guess {
            let guess = game.clues.get(played)?.guess;
            return Some(format!(
                "guess {} ({guess}) cost the game; {better} could still have won in time",
                played + 1
            ));
        }
    }
    Some("no strategy finds every secret within this limit".to_owned())
}

/// Returns the game as a case that rates each guess, with the best method that is quick enough.
///
/// It ends with the first guess that ruled out no secret, as later ones would teach no more.
/// `remaining` has the secrets after each guess.
fn review(Game { rules, clues }: &Game, remaining: &[u64]) -> Input {
    let before = iter::once(rules.secret_count()).chain(remaining.iter().copied());
    let useful = before.zip(remaining).take_while(|(before, after)| before > after).count();
    let mut input = Input::from(*rules);
    input.clues =
        clues.iter().take(MAX_RATED.min(useful + 1)).map(|&clue| Clue::of(rules, clue)).collect();
    input.review = true;
    if rules.guess_count() > search::MAX_GUESSES
        || rules.secret_count() > lookahead::MAX_SECRETS as u64
    {
        input.method = Method::Minimax;
    } else if rules.secret_count() > MAX_FOR_OPTIMAL || rules.scoring == Scoring::StrikesOnly {
        input.method = Method::Lookahead;
    }
    input
}

fn raw(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).unwrap_or_default()
}
