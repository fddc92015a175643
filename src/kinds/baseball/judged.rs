//! The judges' side of baseball: the number of clues, then `123 1 1` for each.

use std::iter;

use super::input::Input;
use super::shrink::smaller_games;
use super::{Baseball, SecretCount};
use crate::kinds::codes::validate::{self, MAX_CLUES, Role};
use crate::kinds::codes::{Clue, Code, Game, Reply, Rules, ScoredGuess, Symbol, read_code};
use crate::puzzle::{Argument, EdgeCase, InputError, Judged, Rng, Size, Words};

/// The judges' limit on the number of clues.
const LIMIT: usize = 100;

impl Judged for Baseball {
    fn read_input(&self, words: &mut Words<'_>) -> Result<Input, InputError> {
        let total = words.number("the number of clues", 0..=MAX_CLUES as u64)?;
        let clues =
            (1..=total).map(|number| read_clue(words, &format!("clue {number} of {total}")));
        Ok(Input::new(clues.collect::<Result<Vec<_>, _>>()?))
    }

    fn write_input(&self, game: &Input) -> Result<String, InputError> {
        if game.rules() != Rules::JUDGE {
            return Err(InputError::new(
                "the judge's game is 3 different digits from 1 to 9, with no other rule",
            ));
        }
        if !(1..=LIMIT).contains(&game.clues.len()) {
            return Err(InputError::new(format!("the judge gives 1 to {LIMIT} clues")));
        }
        if Game::new(Rules::JUDGE, &game.clues)?.count() == 0 {
            return Err(InputError::new("the judge's clues never contradict each other"));
        }
        let lines = game.clues.iter().map(|given| {
            let ScoredGuess { guess, reply } = given.scored();
            format!("{guess} {} {}\n", reply.strikes, reply.balls)
        });
        Ok(format!("{}\n{}", game.clues.len(), lines.collect::<String>()))
    }

    fn write_answer(&self, answer: &SecretCount) -> String {
        answer.0.to_string()
    }

    fn arguments(&self, game: &Input) -> Vec<Argument> {
        let row = |given: &Clue| {
            let ScoredGuess { guess, reply } = given.scored();
            let number =
                guess.symbols().iter().fold(0, |number, digit| 10 * number + digit.index());
            [number, reply.strikes.into(), reply.balls.into()]
        };
        vec![Argument::new("baseball", Vec::from_iter(game.clues.iter().map(row)))]
    }

    fn edge_cases(&self) -> Vec<EdgeCase<Input>> {
        let code =
            |number: u16| Code::of([100, 10, 1].map(|unit| Symbol((number / unit % 10) as u8)));
        let case = |name, secret: u16, guesses: &[u16]| {
            EdgeCase::new(name, played(code(secret), guesses.iter().map(|&guess| code(guess))))
        };
        let last_decides: Vec<u16> = iter::repeat_n(123, LIMIT - 1).chain([456]).collect();
        vec![
            case("nothing matches", 456, &[123]),
            case("a strike and a ball", 324, &[123]),
            case("the smallest secret, found at once", 123, &[123]),
            case("the largest secret, found at once", 987, &[987]),
            case("three balls", 231, &[123]),
            case("a strike and two balls", 132, &[123]),
            case("two strikes", 129, &[123]),
            case("six digits ruled out", 789, &[123, 456]),
            case("the same clue twice", 324, &[356, 356]),
            case("clues after the secret is found", 528, &[528, 123, 825]),
            case("only the hundredth clue tells more", 457, &last_decides),
        ]
    }

    fn random_case(&self, rng: &mut Rng, size: Size) -> Input {
        // A long list nearly always leaves one secret, so most mistakes show only on short ones.
        // The limit is reached early, so that a file has several lists of that length.
        let most = size.of(3 * LIMIT as u64 / 2).min(LIMIT as u64);
        let clues = match rng.pick(1..=8) {
            1 => most,
            2 => rng.pick(1..=most),
            _ => rng.pick(1..=most.min(4)),
        };
        played(random_code(rng), (0..clues).map(|_| random_code(rng)))
    }

    fn shrink(&self, game: &Input) -> Vec<Input> {
        let clues = Vec::from_iter(game.clues.iter().map(Clue::scored));
        smaller_games(&clues).into_iter().map(Input::new).collect()
    }
}

/// Checks each word as it is read, so that an error points at it.
fn read_clue(words: &mut Words<'_>, name: &str) -> Result<ScoredGuess, InputError> {
    let guess = words.word(&format!("the guess of {name}"))?;
    let guess = read_code(guess)
        .and_then(|guess| validate::code(&Rules::JUDGE, Role::Guess, &guess).map(|()| guess))
        .map_err(|error| {
            error.help("a clue is 3 different digits from 1 to 9, its strikes and its balls")
        })?;
    let strikes = words.number(&format!("the strikes of {name}"), 0..=3)? as u8;
    let balls = words.number(&format!("the balls of {name}"), 0..=3)? as u8;
    validate::reply(&Rules::JUDGE, &Clue::plain(guess, strikes, Some(balls)))?;
    Ok(ScoredGuess { guess, reply: Reply { strikes, balls } })
}

fn random_code(rng: &mut Rng) -> Code {
    let mut unused = Rules::JUDGE.digits.symbols().to_vec();
    let draw = |_| unused.remove(rng.pick(0..=unused.len() as u64 - 1) as usize);
    Code::of((0..Rules::JUDGE.length).map(draw))
}

fn played(secret: Code, guesses: impl Iterator<Item = Code>) -> Input {
    Input::new(
        guesses.map(|guess| ScoredGuess { guess, reply: Rules::JUDGE.score(&secret, &guess) }),
    )
}
