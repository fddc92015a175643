//! A game as a worksheet asks it, with all that its answer depends on.

use super::explain::{reply_in_words, rules_in_words};
use super::{Code, Game, Reply, Rules, Scoring, random};
use crate::puzzle::{Example, Question, Rng};
use crate::text::phrase::capitalised;

/// Enough that a worksheet finds one whose code is none of its own.
const EXAMPLES: u64 = 8;
/// How many guesses are tried for an example.
const TRIES: usize = 200;

/// Returns a game as a worksheet asks it. `secret` is what to call the secret.
pub(crate) fn question(game: &Game, secret: &str, ask: impl Into<String>) -> Question {
    let (rules, noun) = (&game.rules, game.rules.noun());
    let mut lines = rules_in_words(rules, secret);
    match rules.scoring {
        Scoring::StrikesOnly => {
            lines.push(format!("A clue counts only the {noun}s in the right place."))
        }
        Scoring::Matched if rules.of_guesses().repeats => {
            lines.push(format!("Each {noun} of the {secret} counts only once in a clue."));
        }
        Scoring::Matched | Scoring::EachDigit => {}
    }
    let mut question = Question::new(lines.join(" "), ask);
    question.strip = rules.digits.to_string();
    question.introduction = vec![what_a_clue_tells(rules, secret)];
    question.examples = (0..EXAMPLES).filter_map(|seed| example(rules, secret, seed)).collect();
    if let [code] = game.survivors(2).smallest[..] {
        question.code = Some(code.to_string());
    }
    for clue in &game.clues {
        let words = capitalised(&reply_in_words(rules, clue.reply));
        question = question.clue(clue.guess.to_string(), words + ".");
    }
    question
}

fn what_a_clue_tells(rules: &Rules, secret: &str) -> String {
    let noun = rules.noun();
    let lead = format!("Each guess at the {secret} gets a clue.");
    let placed = format!("“in the right place” if the {secret} has it in that very place");
    if rules.scoring == Scoring::StrikesOnly {
        return format!(
            "{lead} A {noun} is {placed}. The clue says how many are, and nothing of the others."
        );
    }
    format!(
        "{lead} A {noun} is “right” if the {secret} has it anywhere, and {placed}. The clue says how \
         many are in the right place, and how many more are right."
    )
}

/// Returns an example under these rules, unless they have only one guess.
fn example(rules: &Rules, secret: &str, seed: u64) -> Option<Example> {
    let (rng, guesses) = (&mut Rng::new(seed), rules.of_guesses());
    // It is plainest with one symbol of each sort, and none twice.
    let plainest = Reply { strikes: 1, balls: u8::from(rules.scoring != Scoring::StrikesOnly) };
    let is_plain = |(code, guess): &(Code, Code)| {
        rules.score(code, guess) == plainest
            && code.repeated_symbol().or(guess.repeated_symbol()).is_none()
    };
    let mut chosen = None;
    for _ in 0..TRIES {
        let pair = (random(rules, rng), random(&guesses, rng));
        chosen = Some(pair).filter(|(code, guess)| code != guess).or(chosen);
        if chosen.as_ref().is_some_and(is_plain) {
            break;
        }
    }
    let (code, guess) = chosen?;

    let mut clue = reply_in_words(rules, rules.score(&code, &guess));
    if is_plain(&(code, guess)) {
        let right = guess
            .symbols()
            .iter()
            .zip(code.symbols())
            .filter(|(own, _)| code.symbols().contains(own));
        let (placed, misplaced): (Vec<_>, Vec<_>) = right.partition(|(own, hidden)| own == hidden);
        clue = clue.replacen("right place", &format!("right place (the {})", placed[0].0), 1);
        if let [(symbol, _)] = misplaced[..] {
            clue = clue.replacen("wrong place", &format!("wrong place (the {symbol})"), 1);
        }
    }
    let text = format!("Example: if the {secret} is {code} and the guess is {guess}, {clue}.");
    Some(Example { code: code.to_string(), text })
}
