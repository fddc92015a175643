//! The trait of a kind whose solutions play a game. It stays private until a second kind needs it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{EdgeCase, InputError, Puzzle};

/// A puzzle that gives the rules of a game, so that a solution to it is a player.
pub(crate) trait Played: Puzzle {
    /// A struct of the keys that `solve --set` takes.
    type PlayerKeys: DeserializeOwned;

    /// Returns the cases that `generate` prints, and that `grade` uses by default.
    fn standard_cases(&self) -> Vec<EdgeCase<Self::Input>>;

    /// Says what a case asks of a player. It fails if the case is invalid.
    fn challenge(&self, input: &Self::Input) -> Result<Challenge, InputError>;

    /// Returns a referee for one solution, on a case that can be played.
    fn referee(&self, input: &Self::Input, form: Form) -> Box<dyn Referee>;

    /// Rates the guesses of a [`LostGame::review`], within a few seconds.
    fn rate(&self, review: &Self::Input) -> Result<Vec<String>, InputError>;

    fn player(&self, keys: Self::PlayerKeys) -> Result<Box<dyn Player>, InputError>;
}

/// How a solution gets its input and gives its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    Program,
    Function,
}

/// What one case asks of a player.
pub(crate) enum Challenge {
    /// The case can be played, under these rules in words.
    Play(String),
    /// The case is outside the judge's rules, for this reason.
    Outside(String),
}

/// Plays game after game against one solution, and looks for one that it loses.
pub(crate) trait Referee {
    /// Returns how often a function may ask, or else why no function can play this case.
    fn calls(&self) -> Result<usize, String>;

    /// Chooses the next game, and returns whether there is one worth playing.
    fn next_game(&mut self) -> bool;

    /// Returns whether every game has been tried, once [`Self::next_game`] has found no more.
    fn is_exhausted(&self) -> bool;

    /// Takes back every move of the game, because its run begins anew.
    fn restart(&mut self);

    fn guess(&mut self, guess: &str) -> Turn;

    /// Takes the JSON of the value that a function returned, which is its last guess.
    fn returned(&mut self, value: &str) -> Turn;

    /// Returns how many guesses the game has had.
    fn guesses(&self) -> usize;

    /// Returns whether the game has had the last guess that is allowed.
    fn has_no_guess_left(&self) -> bool;

    /// Returns how many games it takes to prove a solution.
    fn possible_games(&self) -> usize;

    /// Describes the game so far, which the solution has not won.
    fn lost_game(&self) -> LostGame;
}

/// What a referee makes of a guess.
pub(crate) enum Turn {
    /// The game goes on after this reply.
    Reply(String),
    /// This reply wins the game.
    Won(String),
    /// The game is lost, for this reason.
    Lost(String),
}

/// The evidence against a solution that plays.
#[derive(Debug, Clone)]
pub(crate) struct LostGame {
    /// A secret that every reply of the game is true of.
    pub(crate) secret: String,
    /// A JSON list, for programs.
    pub(crate) moves: Box<RawValue>,
    /// A line for each move, for people.
    pub(crate) lines: Vec<String>,
    /// A sentence that names the guess that cost the game, if that is known.
    pub(crate) mistake: Option<String>,
    /// Whether the solution ran out of guesses. Only then does a rating tell why it lost.
    pub(crate) is_out_of_guesses: bool,
    /// The input of a case that rates the guesses, as far as that helps.
    pub(crate) review: Box<RawValue>,
}

/// Our own solution to a game: it guesses, and is told the replies.
pub(crate) trait Player {
    fn next_guess(&mut self) -> Result<Guess, InputError>;

    /// Takes a line that was typed. After an error the game is as it was before.
    fn hear(&mut self, line: &str) -> Result<Understanding, InputError>;

    /// Returns a sentence on each guess that was played in place of ours.
    fn rate_other_guesses(&self) -> Vec<String>;
}

/// A [`Player`]'s next move.
pub(crate) struct Guess {
    pub(crate) text: String,
    /// Where the game stands, as in "36 secrets left".
    pub(crate) standing: String,
    /// Tells of a wish that the player cannot meet.
    pub(crate) warning: Option<String>,
}

/// What a [`Player`] made of a line.
pub(crate) struct Understanding {
    /// The line again, in words that leave no doubt.
    pub(crate) words: String,
    pub(crate) is_won: bool,
}
