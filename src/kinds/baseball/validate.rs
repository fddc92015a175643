//! What makes a game invalid, and what to tell its author.

use super::clue::Clue;
use super::engine::{Code, DigitSet, Rules, ScoredGuess};
use crate::puzzle::InputError;
use crate::text::phrase::{count, number};

pub(super) const MAX_CLUES: usize = 1_000;
const MAX_SECRETS: u64 = 10_000_000;
/// A suggestion weighs every guess against every candidate, so its cost is quadratic.
const MAX_SECRETS_TO_SUGGEST: u64 = 32_768;

pub(super) fn game(rules: &Rules, clues: &[Clue]) -> Result<(), InputError> {
    size(rules)?;
    if clues.len() > MAX_CLUES {
        let (found, most) = (count(clues.len(), "clue"), number(MAX_CLUES));
        return Err(InputError::new(format!("{found} are more than the limit of {most}"))
            .key("clues")
            .help("remove some, or split them between cases"));
    }
    for (index, clue) in clues.iter().enumerate() {
        let at_clue = |error: InputError| error.key("clues").index(index);
        code(rules, "guess", &clue.scored.guess).map_err(at_clue)?;
        reply(rules, clue).map_err(at_clue)?;
    }
    Ok(())
}

/// Checks the known secret of a finished game, and each clue against it.
pub(super) fn secret(rules: &Rules, secret: &Code, clues: &[Clue]) -> Result<(), InputError> {
    code(rules, "secret", secret).map_err(|error| error.key("secret"))?;
    for (index, clue) in clues.iter().enumerate() {
        scored(secret, &clue.scored).map_err(|error| error.key("clues").index(index))?;
    }
    Ok(())
}

pub(super) fn suggestion(rules: &Rules) -> Result<(), InputError> {
    if rules.secret_count() > MAX_SECRETS_TO_SUGGEST {
        return Err(InputError::new(too_many(rules, MAX_SECRETS_TO_SUGGEST) + " for a suggestion")
            .key("suggest")
            .help("remove `suggest`, lower `length`, or put fewer `digits` in play"));
    }
    Ok(())
}

fn too_many(rules: &Rules, limit: u64) -> String {
    let secrets = number(rules.secret_count());
    format!("these rules have {secrets} secrets, more than the limit of {}", number(limit))
}

fn size(rules: &Rules) -> Result<(), InputError> {
    let secrets = rules.secret_count();
    if secrets == 0 {
        let message =
            format!("no secret has {} different digits from {}", rules.length, rules.digits);
        let key = if rules.length == Rules::JUDGE.length { "digits" } else { "length" };
        Err(InputError::new(message)
            .key(key)
            .help("lower `length`, add to `digits`, or set `repeats = true`"))
    } else if secrets > MAX_SECRETS {
        Err(InputError::new(too_many(rules, MAX_SECRETS))
            .key("length")
            .help("lower `length`, or put fewer `digits` in play"))
    } else {
        Ok(())
    }
}

/// Checks that a guess or a secret, as `role` says, obeys the rules.
pub(super) fn code(rules: &Rules, role: &str, code: &Code) -> Result<(), InputError> {
    let digits = code.digits();
    let refuse = |fault: String, setting: String, aside: &str| {
        Err(InputError::new(format!("the {role} {code} {fault}")).help(format!(
            "mend the {role}{aside}, or set `{setting}`, which changes the secrets too"
        )))
    };
    if digits.len() != rules.length {
        let fault =
            format!("has {}, but the length is {}", count(digits.len(), "digit"), rules.length);
        let zero_dropped = digits.len() < rules.length && rules.digits.contains(0);
        let aside = if zero_dropped {
            format!(" (a leading zero needs quotes: `\"{code:0>0$}\"`)", rules.length)
        } else {
            String::new()
        };
        return refuse(fault, format!("length = {}", digits.len()), &aside);
    }
    if let Some(stranger) = digits.iter().find(|&&digit| !rules.digits.contains(digit)) {
        let wider: DigitSet = digits.iter().chain(rules.digits.digits()).copied().collect();
        let fault = format!("has a {stranger}, but the digits in play are {}", rules.digits);
        return refuse(fault, format!("digits = \"{wider}\""), "");
    }
    match code.tally().iter().position(|&times| times > 1) {
        Some(digit) if !rules.repeats => {
            refuse(format!("repeats the digit {digit}"), "repeats = true".to_owned(), "")
        }
        _ => Ok(()),
    }
}

/// Checks that a reply accounts for no more digits than the guess has.
pub(super) fn reply(rules: &Rules, given: &Clue) -> Result<(), InputError> {
    let ScoredGuess { guess, reply } = given.scored;
    let length = rules.length;
    let shared = usize::from(reply.strikes) + usize::from(reply.balls);
    if shared > length {
        let (strikes, balls) = (count(reply.strikes, "strike"), count(reply.balls, "ball"));
        let digits = count(length, "digit");
        return Err(InputError::new(format!("{strikes} and {balls} are too many for {digits}"))
            .help("count each digit once: a strike is not also a ball"));
    }
    match given.outs.map(|outs| shared + usize::from(outs)) {
        Some(total) if total != length => Err(InputError::new(format!(
            "the strikes, balls and outs add up to {total}, but the length is {length}"
        ))
        .help(format!(
            "outs count the absent digits, as in `\"{guess} {reply} {}O\"`",
            length - shared
        ))),
        _ => Ok(()),
    }
}

fn scored(secret: &Code, ScoredGuess { guess, reply }: &ScoredGuess) -> Result<(), InputError> {
    let right = secret.reply_to(guess);
    if right == *reply {
        return Ok(());
    }
    Err(InputError::new(format!(
        "against the secret {secret}, the guess {guess} scores {right}, not {reply}"
    ))
    .help(format!("write `\"{guess} {right}\"`, or mend `secret`")))
}
