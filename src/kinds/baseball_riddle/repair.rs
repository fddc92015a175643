//! What to tell the author of a riddle that has no code, or several.

use crate::kinds::codes::{self, Code, Game, Rules, ScoredGuess};
use crate::puzzle::{InputError, Rng};
use crate::text::phrase::{count, list};

const CODES_SHOWN: usize = 5;
/// For so many codes, the help gives the clues that would make each the answer.
const CODES_SETTLED: usize = 2;
/// A new clue is the best of so many guesses, judged on so many of the codes that fit.
const GUESSES_TRIED: usize = 200;
const RIVALS_TRIED: usize = 300;

/// Returns the error for a riddle that several codes fit. `room` is how many clues may still be
/// added.
pub(super) fn several_fit(game: &Game, room: usize) -> InputError {
    let found = game.survivors(CODES_SHOWN);
    let which = if found.count > CODES_SHOWN as u64 { ", such as" } else { ":" };
    let message = format!(
        "a riddle has one code, but {} fit these clues{which} {}",
        count(found.count, "code"),
        list(&found.smallest, "and")
    );
    let mut ways = Vec::new();
    for code in found.smallest.iter().take(CODES_SETTLED) {
        if let Some(clues) = settling(game, code, room) {
            let clues = clues.iter().map(|&clue| written(&game.rules, clue));
            ways.push(format!("if you mean {code}, add {}", list(clues, "and")));
        }
    }
    if ways.is_empty() {
        ways.push("replace some clues with ones that tell these codes apart".to_owned());
    }
    InputError::new(message).help(ways.join("; "))
}

pub(super) fn none_fits(game: &Game) -> InputError {
    let Game { rules, clues } = game;
    let conflict = game.solve(0).detail.conflict.unwrap_or_default();
    let message = match conflict[..] {
        [only] => format!("no code fits clue {only}"),
        _ => format!("no code fits: clues {} contradict each other", list(&conflict, "and")),
    };
    // Any other clue leaves that conflict as it is.
    let mut ways = Vec::new();
    for number in conflict {
        let mut corrected = game.clone();
        for reply in rules.replies() {
            corrected.clues[number - 1].reply = reply;
            if let [code] = corrected.survivors(2).smallest[..] {
                let clue = written(rules, ScoredGuess { reply, ..clues[number - 1] });
                ways.push(format!("clue {number} to {clue} (the code is then {code})"));
            }
        }
    }
    InputError::new(message).help(if ways.is_empty() {
        "check the guesses and the rule keys: no change of one reply leaves one code".to_owned()
    } else {
        format!("one reply may be wrong: change {}", list(ways, "or"))
    })
}

/// Clues that leave only `code`, if `room` of them are enough.
fn settling(game: &Game, code: &Code, room: usize) -> Option<Vec<ScoredGuess>> {
    let (rules, mut settled, mut rng) = (&game.rules, game.clone(), Rng::new(0));
    while settled.count() > 1 {
        if settled.clues.len() == game.clues.len() + room {
            return None;
        }
        let rivals = settled.survivors(RIVALS_TRIED).smallest;
        // Guessing a rival always rules that one out.
        let strangers = (0..GUESSES_TRIED).map(|_| codes::random(&rules.of_guesses(), &mut rng));
        let guesses = strangers.chain(rivals.iter().copied()).filter(|guess| guess != code);
        let clues = guesses.map(|guess| ScoredGuess { guess, reply: rules.score(code, &guess) });
        let best = clues.min_by_key(|clue| {
            rivals.iter().filter(|rival| rules.score(rival, &clue.guess) == clue.reply).count()
        });
        settled.clues.push(best?);
    }
    Some(settled.clues.split_off(game.clues.len()))
}

fn written(rules: &Rules, clue: ScoredGuess) -> String {
    format!("`\"{}\"`", rules.spell_clue(clue))
}
