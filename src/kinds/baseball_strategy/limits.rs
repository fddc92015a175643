//! What each method takes, and which one to use in its place.

use super::options::{Method, Options};
use super::width::MAX_WIDTH;
use super::{lookahead, search};
use crate::kinds::codes::validate::{self, Role};
use crate::kinds::codes::{Code, Game, Rules};
use crate::puzzle::InputError;
use crate::text::phrase::{count, number};

/// Clues are counted within a few milliseconds while their number times the rules' secrets is below this.
const QUICK_COUNT: u64 = 1 << 24;

const NO_METHOD: &str = "no method takes so many guesses: use a shorter length or fewer digits";

/// Refuses rules with more legal guesses than the method takes, without a count of the secrets. A
/// quick count is let through, because it may find that the clues conflict, and the answer is 0.
pub(super) fn check_rules(game: &Game, method: Method) -> Result<(), InputError> {
    let (guesses, to_weigh) = (game.rules.guess_count(), validate::MAX_GUESSES_TO_WEIGH);
    let most = if method == Method::Minimax { to_weigh } else { search::MAX_GUESSES };
    let work = game.rules.secret_count().saturating_mul(game.clues.len().max(1) as u64);
    if guesses <= most || work < QUICK_COUNT {
        return Ok(());
    }
    let help = if guesses <= to_weigh { "set `method = \"minimax\"`" } else { NO_METHOD };
    let (guesses, most) = (number(guesses), number(most));
    Err(InputError::new(format!(
        "{guesses} legal guesses are more than this method's limit of {most}"
    ))
    .help(help))
}

pub(super) fn check_options(rules: &Rules, options: &Options) -> Result<(), InputError> {
    if options.within.is_some() && options.method != Method::Optimal {
        return Err(InputError::new("`within` is only for the optimal method")
            .key("within")
            .help("remove it, or remove `method`; `rounds` shows any strategy's longest game"));
    }
    if options.width.is_some() && options.method != Method::Lookahead {
        return Err(InputError::new("`width` is only for the lookahead method")
            .key("width")
            .help("remove it, or set `method = \"lookahead\"`"));
    }
    if options.width.is_some_and(|width| !(1..=MAX_WIDTH).contains(&width)) {
        return Err(InputError::new(format!("the width must be from 1 to {}", number(MAX_WIDTH)))
            .key("width"));
    }
    match &options.first_guess {
        Some(guess) => {
            validate::code(rules, Role::Guess, guess).map_err(|error| error.key("first_guess"))
        }
        None => Ok(()),
    }
}

/// Returns every secret that fits, ascending, if the method can take them.
pub(super) fn secrets(game: &Game, method: Method) -> Result<Vec<Code>, InputError> {
    check_rules(game, method)?;
    let guesses = game.rules.guess_count();
    let (most, name) = match method {
        Method::Minimax => return game.candidates_to_weigh(),
        Method::Optimal => ((search::MAX_CELLS / guesses.max(1)) as usize, "the optimal search's"),
        Method::Lookahead => (lookahead::MAX_SECRETS, "lookahead's"),
    };
    let found = game.survivors(most.min(search::MAX_GUESSES as usize));
    let fit = count(found.count, "candidate");
    let message = if guesses > search::MAX_GUESSES && found.count > 0 {
        let (guesses, most) = (number(guesses), number(search::MAX_GUESSES));
        format!("{guesses} legal guesses, for {fit}, are more than {name} limit of {most}")
    } else if found.count > most as u64 {
        let (most, guesses) = (number(most), number(guesses));
        format!("{fit} are more than {name} limit of {most} with {guesses} legal guesses")
    } else {
        return Ok(found.smallest);
    };
    // There are never more secrets than guesses.
    let help = if guesses <= search::MAX_GUESSES {
        "set `method = \"lookahead\"`, or add a clue"
    } else if validate::weighing(&game.rules, found.count).is_ok() {
        "set `method = \"minimax\"`"
    } else if validate::weighing(&game.rules, 1).is_ok() {
        "no method takes this game yet: add clues, and set `method = \"minimax\"`"
    } else {
        NO_METHOD
    };
    Err(InputError::new(message).help(help))
}
