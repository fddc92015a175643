//! What makes a game invalid, and what to tell its author.

use super::clue::{Balls, Clue, Notation};
use super::engine::{self, Alphabet, Code, Rules, ScoredGuess, Scoring, Symbol};
use super::reply_words::reply_in_words;
use crate::puzzle::InputError;
use crate::text::phrase::{count, number};

pub(crate) const MAX_CLUES: usize = 1_000;
const MAX_SECRETS: u64 = 1_000_000_000;
/// The most secrets times clues.
const MAX_COUNTING_WORK: u64 = 100_000_000_000;
pub(crate) const MAX_GUESSES_TO_WEIGH: u64 = 1_000_000;
/// The most guesses times candidates.
const MAX_WEIGHING_WORK: u64 = 1 << 30;
/// Every candidate is a legal guess, so more are always over that limit.
pub(super) const MAX_CANDIDATES_TO_WEIGH: usize = MAX_WEIGHING_WORK.isqrt() as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Guess,
    Secret,
}

/// Checks that the rules have a secret, and that the game is within the limits.
pub(super) fn size(rules: &Rules, clues: usize) -> Result<(), InputError> {
    let secrets = rules.secret_count();
    let (message, key, help) = if secrets == 0 && rules.with_leading_zero(true).secret_count() > 0 {
        (
            "every secret would begin with 0".to_owned(),
            "leading_zero",
            "add to `digits`, or remove `leading_zero`",
        )
    } else if secrets == 0 {
        let message = format!(
            "no secret has {} different {}s from {}",
            rules.length,
            rules.noun(),
            rules.digits
        );
        let key = if rules.length == Rules::JUDGE.length { "digits" } else { "length" };
        (message, key, "lower `length`, add to `digits`, or set `repeats = true`")
    } else if secrets > MAX_SECRETS {
        let message = format!(
            "these rules have {} secrets, more than the limit of {}",
            number(secrets),
            number(MAX_SECRETS)
        );
        (message, "length", "lower `length`, or put fewer `digits` in play")
    } else if clues > MAX_CLUES {
        let message =
            format!("{} are more than the limit of {}", count(clues, "clue"), number(MAX_CLUES));
        (message, "clues", "remove some, or split them between cases")
    } else if secrets * clues as u64 > MAX_COUNTING_WORK {
        let (most, secrets) = (number(MAX_COUNTING_WORK / secrets), number(secrets));
        let message = format!(
            "{} are more than the limit of {most} for {secrets} secrets",
            count(clues, "clue")
        );
        (message, "clues", "remove some, lower `length`, or put fewer `digits` in play")
    } else {
        return Ok(());
    };
    Err(InputError::new(message).key(key).help(help))
}

/// Checks that weighing every guess against so many candidates is within the limits.
pub(crate) fn weighing(rules: &Rules, candidates: u64) -> Result<(), InputError> {
    let guesses = rules.guess_count();
    let fit = count(candidates, "candidate");
    if guesses > MAX_GUESSES_TO_WEIGH && candidates > 0 {
        let (guesses, most) = (number(guesses), number(MAX_GUESSES_TO_WEIGH));
        return Err(InputError::new(format!(
            "{guesses} legal guesses, for {fit}, are more than the limit of {most} to weigh"
        ))
        .help("lower `length`, or put fewer `digits` in play; only counting has higher limits"));
    }
    if guesses * candidates > MAX_WEIGHING_WORK {
        let most = number(MAX_WEIGHING_WORK / guesses);
        return Err(InputError::new(format!(
            "{fit} are too many to weigh {} guesses against",
            number(guesses)
        ))
        .help(format!("add a clue: these rules allow up to {most} candidates")));
    }
    Ok(())
}

/// Checks a clue that is [under](Clue::under) the rules. `uses_s` says whether any clue of its
/// game counts strikes with `S`.
pub(super) fn clue(rules: &Rules, clue: &Clue, uses_s: bool) -> Result<(), InputError> {
    code(rules, Role::Guess, &clue.reading.guess)?;
    // In this order, so that a clue which a help offers passes the checks before it.
    reply(rules, clue)?;
    if !uses_s {
        lone_b(rules, clue)?;
    }
    balls(rules, clue)?;
    outs(rules, clue)?;
    one_meaning(rules, clue)
}

/// Checks the known secret of a finished game, and each clue against it.
pub(crate) fn secret(rules: &Rules, secret: &Code, clues: &[Clue]) -> Result<(), InputError> {
    code(rules, Role::Secret, secret).map_err(|error| error.key("secret"))?;
    for (index, clue) in clues.iter().enumerate() {
        scored(rules, secret, clue.scored()).map_err(|error| error.key("clues").index(index))?;
    }
    Ok(())
}

/// Checks that a guess or a secret obeys the rules.
pub(crate) fn code(game: &Rules, role: Role, code: &Code) -> Result<(), InputError> {
    let (rules, name) = match role {
        Role::Guess => (&game.of_guesses(), "guess"),
        Role::Secret => (game, "secret"),
    };
    let refuse = |fault: String, advice: String| {
        Err(InputError::new(format!("the {name} {code} {fault}"))
            .help(format!("fix the {name}{advice}")))
    };
    let or_set = |setting: &str, any_guess_helps: bool| match role {
        Role::Guess if any_guess_helps => {
            format!(
                ", or set `{setting}`; if only guesses may be like this, set `any_guess = true`"
            )
        }
        _ => format!(", or set `{setting}`, which changes the secrets too"),
    };
    let (symbols, noun) = (code.symbols(), rules.noun());

    if symbols[0].is_letter() != rules.digits.has_letters() {
        let advice = ", or list the game's own symbols in `digits`, as in `digits = \"RGBYOP\"`";
        return refuse(
            format!("is not made of {noun}s, as {} are", game.digits),
            advice.to_owned(),
        );
    }
    if symbols.len() != rules.length {
        let fault =
            format!("has {}, but the length is {}", count(symbols.len(), noun), rules.length);
        let mut advice = or_set(&format!("length = {}", symbols.len()), false);
        if symbols.len() < rules.length && rules.leading_zero && rules.digits.contains(Symbol::ZERO)
        {
            advice =
                format!(" (a leading zero needs quotes: `\"{code:0>0$}\"`){advice}", rules.length);
        }
        return refuse(fault, advice);
    }
    if let Some(stranger) = symbols.iter().find(|&&symbol| !rules.digits.contains(symbol)) {
        let fault = format!("has {stranger} in it, but the {noun}s in play are {}", rules.digits);
        if stranger.is_letter() {
            return refuse(fault, format!(", or add {stranger} to `digits`"));
        }
        let wider = Alphabet::of(symbols.iter().chain(rules.digits.symbols()).copied());
        return refuse(fault, or_set(&format!("digits = \"{wider}\""), true));
    }
    if symbols[0] == Symbol::ZERO && !rules.leading_zero {
        return refuse("begins with 0".to_owned(), or_set("leading_zero = true", false));
    }
    if !rules.repeats
        && let Some(symbol) = code.repeated_symbol()
    {
        return refuse(format!("repeats the {noun} {symbol}"), or_set("repeats = true", true));
    }
    Ok(())
}

fn lone_b(rules: &Rules, clue: &Clue) -> Result<(), InputError> {
    if clue.reading.notation != Notation::LoneB || !rules.is_like_mastermind() {
        return Ok(());
    }
    let ScoredGuess { guess, reply } = clue.scored();
    let (pegs, noun) = (reply.balls, rules.noun());
    let mut help = format!("write `\"{guess} {pegs} black\"` for {noun}s in the right place");
    if rules.scoring != Scoring::StrikesOnly {
        help += &format!("; write `\"{guess} 0S {pegs}B\"` for right ones in the wrong place");
    }
    let (black, balls) = (count(pegs, "black peg"), count(pegs, "ball"));
    Err(InputError::new(format!("in this game, `{pegs}B` can mean {black} or {balls}")).help(help))
}

/// Checks that a reply gives balls if the game counts them, and only then.
fn balls(rules: &Rules, clue: &Clue) -> Result<(), InputError> {
    let ScoredGuess { guess, reply } = clue.scored();
    let gives_balls = clue.reading.balls != Balls::NotCounted || clue.reading.outs.is_some();
    match (rules.scoring == Scoring::StrikesOnly, gives_balls) {
        (true, true) => {
            Err(InputError::new("this reply gives balls or outs, but the game counts only strikes")
                .help(format!(
                    "write `[\"{guess}\", {}]`, or remove `scoring = \"strikes_only\"`",
                    reply.strikes
                )))
        }
        (false, false) => Err(InputError::new(
            "this reply does not say how many are right but in the wrong place",
        )
        .help(format!(
            "add their number; if there are none, write `[\"{guess}\", {}, 0]`; \
             if the game never counts them, set `scoring = \"strikes_only\"`",
            reply.strikes
        ))),
        _ => Ok(()),
    }
}

/// Checks that a reply accounts for no more symbols than the guess has.
pub(crate) fn reply(rules: &Rules, clue: &Clue) -> Result<(), InputError> {
    let reply = clue.scored().reply;
    let (length, noun) = (rules.length, rules.noun());
    let shared = usize::from(reply.strikes) + usize::from(reply.balls);
    if shared > length {
        let (strikes, balls) = (count(reply.strikes, "strike"), count(reply.balls, "ball"));
        return Err(InputError::new(format!(
            "{strikes} and {balls} are too many for {}",
            count(length, noun)
        ))
        .help(format!("count each {noun} once: a strike is not also a ball")));
    }
    Ok(())
}

fn outs(rules: &Rules, clue: &Clue) -> Result<(), InputError> {
    let ScoredGuess { guess, reply } = clue.scored();
    let (length, shared) = (rules.length, usize::from(reply.strikes + reply.balls));
    match clue.reading.outs.map(|outs| shared + usize::from(outs)) {
        Some(total) if total != length => {
            let message = format!(
                "the strikes, balls and outs add up to {total}, but the length is {length}"
            );
            Err(InputError::new(message).help(format!(
                "outs count the absent {}s; if the strikes and balls are right, write `\"{guess} {}\"`",
                rules.noun(),
                rules.spell(reply)
            )))
        }
        _ => Ok(()),
    }
}

fn one_meaning(rules: &Rules, clue: &Clue) -> Result<(), InputError> {
    if clue.reading.or_else.is_none() {
        return Ok(());
    }
    let (guess, mut offers) = (clue.reading.guess, Vec::new());
    for reply in clue.reading.meanings() {
        let meant = ScoredGuess { guess, reply };
        if engine::count(rules, &[meant]) > 0 {
            offers.push(format!(
                "write `\"{}\"` if {}",
                rules.spell_clue(meant),
                reply_in_words(rules, reply)
            ));
        }
    }
    let error =
        InputError::new(format!("this reply does not say where each right {} is", rules.noun()));
    Err(error.help(if offers.is_empty() {
        format!("no secret has so many {}s of {guess}: check the count", rules.noun())
    } else {
        offers.join("; ")
    }))
}

fn scored(
    rules: &Rules,
    secret: &Code,
    ScoredGuess { guess, reply }: ScoredGuess,
) -> Result<(), InputError> {
    let right = rules.score(secret, &guess);
    if right == reply {
        return Ok(());
    }
    let (right, given) = (rules.spell(right), rules.spell(reply));
    let mut help = format!("write `\"{guess} {right}\"`, or fix `secret`");
    if rules.scoring == Scoring::Matched
        && rules.with_scoring(Scoring::EachDigit).score(secret, &guess) == reply
    {
        help += "; with `scoring = \"each_digit\"` this reply is right";
    }
    Err(InputError::new(format!(
        "against the secret {secret}, the guess {guess} scores {right}, not {given}"
    ))
    .help(help))
}
