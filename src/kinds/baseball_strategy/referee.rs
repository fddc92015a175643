//! The judge of a solution that plays.
//!
//! It picks no secret. Each guess divides the secrets that still fit by their reply, and the judge
//! gives the reply of the largest group. The other groups are branches for later games. Each of those
//! repeats the replies up to the most dangerous branch not yet tried, and takes it. A solution that does not use
//! chance has one game for each secret, so once no branch is left it is proved.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::lost_game;
use crate::kinds::codes::validate::{self, Role};
use crate::kinds::codes::{self, Code, MAX_LENGTH, Reply, Rules, ScoredGuess, Scoring, Symbol};
use crate::puzzle::{Form, LostGame, Referee, Turn};
use crate::text::phrase::{count, number, quoted};

/// Each move scores every secret that is left, and that time counts against the solution.
pub(super) const MAX_SECRETS: u64 = 100_000;
/// A good guess leaves about a sixth of the secrets.
const DIVIDED_BY_A_GUESS: f64 = 6.0;

pub(super) struct Hunter {
    rules: Rules,
    /// The most guesses in a game, with the one that wins.
    within: usize,
    form: Form,
    secrets: Vec<Code>,
    /// The moves of each game that was begun, the current one last.
    games: Vec<Vec<ScoredGuess>>,
    untried: BinaryHeap<Branch>,
    /// The current game gives these replies for as long as the solution repeats these guesses.
    script: Vec<ScoredGuess>,
    current: Position,
}

/// A reply that the judge could have given in an earlier game, and has yet to try. The most
/// dangerous sorts last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    /// A player that knows the secret seldom loses.
    has_several_secrets: bool,
    /// How long the game is likely to be, in thousandths of a guess.
    expected_length: usize,
    secrets: usize,
    moves_before: usize,
    game: Reverse<usize>,
    reply: Reverse<Reply>,
}

impl Branch {
    fn new(game: usize, moves_before: usize, reply: Reply, secrets: usize) -> Self {
        let still_needed = (secrets as f64).log(DIVIDED_BY_A_GUESS);
        Self {
            has_several_secrets: secrets > 1,
            expected_length: moves_before * 1_000 + (still_needed * 1_000.0).round() as usize,
            secrets,
            moves_before,
            game: Reverse(game),
            reply: Reverse(reply),
        }
    }
}

/// Where the current game stands.
#[derive(Default)]
struct Position {
    moves: Vec<ScoredGuess>,
    fitting: Vec<Code>,
    has_left_script: bool,
    /// Become untried branches once the game is over, but not if it starts anew.
    branches: Vec<Branch>,
    /// The code that a function returned.
    returned: Option<Code>,
}

impl Hunter {
    pub(super) fn new(rules: Rules, within: usize, form: Form) -> Self {
        Self {
            rules,
            within,
            form,
            secrets: rules.secrets_where(|_, _| true),
            games: Vec::new(),
            untried: BinaryHeap::new(),
            script: Vec::new(),
            current: Position::default(),
        }
    }

    fn legal_guess(&self, text: &str) -> Result<Code, String> {
        let illegal = |why: &str| format!("{} is no legal guess: {why}", quoted(text));
        if self.form == Form::Function && text.parse::<i64>().is_err() {
            return Err(illegal("`submit` takes an integer"));
        }
        let guess =
            codes::read_code(text).map_err(|_| illegal("a guess is one code, and nothing else"))?;
        validate::code(&self.rules, Role::Guess, &guess)
            .map_err(|error| illegal(&error.message))?;
        Ok(guess)
    }

    /// Chooses the reply to a guess, and keeps the secrets that give it.
    fn reply_to(&mut self, guess: Code) -> Reply {
        let (rules, position) = (&self.rules, &mut self.current);
        let scripted =
            self.script.get(position.moves.len()).filter(|planned| planned.guess == guess);
        position.has_left_script |= scripted.is_none();
        let replies: Vec<Reply> =
            position.fitting.iter().map(|secret| rules.score(secret, &guess)).collect();

        let reply = match scripted {
            Some(planned) if !position.has_left_script => planned.reply,
            _ => {
                let mut sizes = [[0; MAX_LENGTH + 1]; MAX_LENGTH + 1];
                for reply in &replies {
                    sizes[usize::from(reply.strikes)][usize::from(reply.balls)] += 1;
                }
                let mut branches = Vec::new();
                for reply in rules.replies() {
                    if let secrets @ 1.. =
                        sizes[usize::from(reply.strikes)][usize::from(reply.balls)]
                    {
                        branches.push(Branch::new(
                            self.games.len() - 1,
                            position.moves.len(),
                            reply,
                            secrets,
                        ));
                    }
                }
                // The winning reply is the greatest, so it loses every tie.
                branches.sort_unstable();
                let largest = branches.pop().map_or(replies[0], |largest| largest.reply.0);
                position.branches.append(&mut branches);
                largest
            }
        };
        let mut replies = replies.into_iter();
        position.fitting.retain(|_| replies.next() == Some(reply));
        position.moves.push(ScoredGuess { guess, reply });
        reply
    }
}

impl Referee for Hunter {
    fn calls(&self) -> Result<usize, String> {
        let guesses = self.rules.of_guesses();
        let may_begin_with_zero = guesses.leading_zero && guesses.digits.contains(Symbol::ZERO);
        if guesses.digits.has_letters() || may_begin_with_zero || guesses.length > 9 {
            return Err("A function passes codes as integers, so they must be at most 9 digits, with no 0 in front".to_owned());
        }
        Ok(self.within - 1)
    }

    fn next_game(&mut self) -> bool {
        if let Some(last) = self.games.last_mut() {
            *last = std::mem::take(&mut self.current.moves);
            self.untried.extend(self.current.branches.drain(..));
            // Only a solution that uses chance has branches left by then, and it would never run out.
            if self.games.len() == self.secrets.len() {
                return false;
            }
            let Some(Branch { moves_before, game: Reverse(game), reply: Reverse(reply), .. }) =
                self.untried.pop()
            else {
                return false;
            };
            self.script = self.games[game][..=moves_before].to_vec();
            self.script[moves_before].reply = reply;
        }
        self.games.push(Vec::new());
        true
    }

    fn is_exhausted(&self) -> bool {
        self.untried.is_empty()
    }

    fn restart(&mut self) {
        self.current = Position { fitting: self.secrets.clone(), ..Position::default() };
    }

    fn guess(&mut self, text: &str) -> Turn {
        let number_of_guess = self.current.moves.len() + 1;
        if self.form == Form::Function && number_of_guess == self.within {
            let allowed = count(self.within - 1, "call");
            return Turn::Lost(format!("it submitted {} after its {allowed}", quoted(text)));
        }
        let reply = match self.legal_guess(text) {
            Ok(guess) => self.reply_to(guess),
            Err(why) => return Turn::Lost(why),
        };
        let Reply { strikes, balls } = reply;
        let text = if self.rules.scoring == Scoring::StrikesOnly {
            strikes.to_string()
        } else {
            format!("{strikes} {balls}")
        };
        match self.form {
            Form::Function => Turn::Reply(self.rules.spell(reply)),
            Form::Program if usize::from(strikes) == self.rules.length => Turn::Won(text),
            Form::Program if number_of_guess == self.within => Turn::Lost(format!(
                "guess {} was its last, and was not the secret",
                number(self.within)
            )),
            Form::Program => Turn::Reply(text),
        }
    }

    fn returned(&mut self, value: &str) -> Turn {
        let Position { fitting, returned, .. } = &mut self.current;
        *returned = Code::parse(value)
            .filter(|code| code.symbols().iter().all(|symbol| !symbol.is_letter()));
        match *returned {
            Some(code) if fitting[..] == [code] => Turn::Won(String::new()),
            Some(code) if fitting.contains(&code) => Turn::Lost(format!(
                "it returned {code} while {} still fitted",
                count(fitting.len(), "secret")
            )),
            Some(code) => Turn::Lost(format!("it returned {code}, which does not fit the replies")),
            None if value.parse::<i128>().is_ok() => {
                Turn::Lost(format!("it returned {value}, which is no secret of this game"))
            }
            None => Turn::Lost(format!("it returned {}, which is not an integer", quoted(value))),
        }
    }

    fn guesses(&self) -> usize {
        self.current.moves.len() + usize::from(self.current.returned.is_some())
    }

    fn has_no_guess_left(&self) -> bool {
        self.guesses() == self.within
    }

    fn possible_games(&self) -> usize {
        self.secrets.len()
    }

    fn lost_game(&self) -> LostGame {
        let Position { moves, fitting, returned, .. } = &self.current;
        let secret =
            fitting.iter().find(|&&secret| Some(secret) != *returned).unwrap_or(&fitting[0]);
        let is_out_of_guesses = match self.form {
            Form::Program => moves.len() == self.within,
            Form::Function => moves.len() + 1 == self.within && fitting.len() > 1,
        };
        lost_game::describe(
            self.rules,
            moves,
            secret,
            self.within,
            is_out_of_guesses && !moves.is_empty(),
        )
    }
}
