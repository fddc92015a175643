//! What makes a game invalid, and what to tell its author.

use super::engine::{Clue, Code, DigitSet, Rules};
use super::given::GivenClue;
use super::input::{Game, MAX_CLUES};
use crate::puzzle::InputError;
use crate::text::phrase::{count, number};

const MAX_SECRETS: u64 = 10_000_000;
/// A suggestion weighs every guess against every candidate, so its cost is quadratic.
const MAX_SECRETS_TO_SUGGEST: u64 = 32_768;

pub(super) fn game(game: &Game) -> Result<(), InputError> {
    let rules = game.rules();
    size(&rules, game.suggest)?;
    if game.clues.len() > MAX_CLUES {
        let (found, most) = (count(game.clues.len(), "clue"), number(MAX_CLUES));
        return Err(InputError::new(format!("{found} are more than the limit of {most}"))
            .key("clues")
            .help("remove some, or split them between cases"));
    }
    if let Some(secret) = &game.secret {
        code(&rules, "secret", secret).map_err(|error| error.key("secret"))?;
    }
    game.clues.iter().enumerate().try_for_each(|(index, given)| {
        code(&rules, "guess", &given.clue.guess)
            .and_then(|()| reply(&rules, given))
            .and_then(|()| game.secret.map_or(Ok(()), |secret| scored(&secret, &given.clue)))
            .map_err(|error| error.key("clues").index(index))
    })
}

fn size(rules: &Rules, suggest: bool) -> Result<(), InputError> {
    let secrets = rules.secret_count();
    let too_many = |limit| {
        format!(
            "these rules have {} secrets, more than the limit of {}",
            number(secrets),
            number(limit)
        )
    };
    if secrets == 0 {
        let message =
            format!("no secret has {} different digits from {}", rules.length, rules.digits);
        let key = if rules.length == Rules::JUDGE.length { "digits" } else { "length" };
        Err(InputError::new(message)
            .key(key)
            .help("lower `length`, add to `digits`, or set `repeats = true`"))
    } else if secrets > MAX_SECRETS {
        Err(InputError::new(too_many(MAX_SECRETS))
            .key("length")
            .help("lower `length`, or put fewer `digits` in play"))
    } else if suggest && secrets > MAX_SECRETS_TO_SUGGEST {
        Err(InputError::new(too_many(MAX_SECRETS_TO_SUGGEST) + " for a suggestion")
            .key("suggest")
            .help("remove `suggest`, lower `length`, or put fewer `digits` in play"))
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
pub(super) fn reply(rules: &Rules, given: &GivenClue) -> Result<(), InputError> {
    let Clue { guess, reply } = given.clue;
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

fn scored(secret: &Code, Clue { guess, reply }: &Clue) -> Result<(), InputError> {
    let right = secret.reply_to(guess);
    if right == *reply {
        return Ok(());
    }
    Err(InputError::new(format!(
        "against the secret {secret}, the guess {guess} scores {right}, not {reply}"
    ))
    .help(format!("write `\"{guess} {right}\"`, or mend `secret`")))
}
