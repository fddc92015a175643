//! The players of the textbooks. Each that loses on some secret must lose one of the usual games.

use std::collections::HashMap;
use std::time::Duration;

use rayon::prelude::*;
use serde_json::json;

use super::GameLimit;
use crate::puzzle::{Form, Referee, Turn};
use crate::registry::{Exam, Registry};
use crate::value::Json;

/// A reply as five times its strikes, plus its balls.
type Reply = u8;
const WON: Reply = 20;

/// How a player picks a guess.
#[derive(Debug, Clone, Copy)]
enum Style {
    First,
    Middle,
    Last,
    /// The guess whose groups of secrets cost least.
    Cheapest(Cost, Pool),
}

#[derive(Debug, Clone, Copy)]
enum Cost {
    Largest,
    ExpectedSize,
    Entropy,
    FewParts,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Pool {
    Fitting,
    All,
    AllButFittingFirst,
}

/// The codes of four different digits, and each one's reply to each.
struct Game {
    codes: Vec<String>,
    replies: Vec<Vec<Reply>>,
}

/// A player's guess after each row of replies that it can hear.
type Tree = HashMap<Vec<Reply>, usize>;

impl Game {
    fn new(digits: &str) -> Self {
        let is_code = |code: &String| {
            code.chars().all(|digit| digits.contains(digit) && code.matches(digit).count() == 1)
        };
        let codes = Vec::from_iter((0..10_000).map(|n| format!("{n:04}")).filter(is_code));
        let reply = |guess: &[u8], secret: &[u8]| {
            let strikes = guess.iter().zip(secret).filter(|(a, b)| a == b).count();
            (4 * strikes + guess.iter().filter(|digit| secret.contains(digit)).count()) as Reply
        };
        let row = |guess: &String| {
            Vec::from_iter(codes.iter().map(|secret| reply(guess.as_bytes(), secret.as_bytes())))
        };
        Self { replies: codes.par_iter().map(row).collect(), codes }
    }

    fn choose(&self, style: Style, fitting: &[usize]) -> usize {
        let (cost, pool) = match style {
            Style::Middle => return fitting[fitting.len() / 2],
            Style::Last => return fitting[fitting.len() - 1],
            Style::Cheapest(cost, pool) if (2..self.codes.len()).contains(&fitting.len()) => {
                (cost, pool)
            }
            Style::First | Style::Cheapest(..) => return fitting[0],
        };
        let rank = |&guess: &usize| {
            let mut sizes = [0_u64; WON as usize + 1];
            for &secret in fitting {
                sizes[usize::from(self.replies[guess][secret])] += 1;
            }
            let cannot_win = sizes[usize::from(WON)] == 0;
            let sizes = sizes.into_iter().filter(|&size| size > 0);
            let cost = match cost {
                Cost::Largest => sizes.max().unwrap(),
                Cost::ExpectedSize => sizes.map(|size| size * size).sum(),
                Cost::Entropy => {
                    sizes.map(|size| (size as f64 * (size as f64).ln() * 1e6) as u64).sum()
                }
                Cost::FewParts => 100 - sizes.count() as u64,
            };
            (cost, pool == Pool::AllButFittingFirst && cannot_win)
        };
        match pool {
            Pool::Fitting => fitting.iter().copied().min_by_key(rank).unwrap(),
            Pool::All | Pool::AllButFittingFirst => (0..self.codes.len()).min_by_key(rank).unwrap(),
        }
    }

    /// Plays against every secret.
    fn tree(&self, style: Style) -> Tree {
        let (mut tree, mut open) =
            (Tree::new(), vec![(Vec::new(), Vec::from_iter(0..self.codes.len()))]);
        while let Some((heard, mut fitting)) = open.pop() {
            let guess = self.choose(style, &fitting);
            let reply = |secret: &usize| self.replies[guess][*secret];
            fitting.sort_by_key(reply);
            for group in
                fitting.chunk_by(|a, b| reply(a) == reply(b)).filter(|group| group[0] != guess)
            {
                open.push(([&heard[..], &[reply(&group[0])]].concat(), group.to_vec()));
            }
            tree.insert(heard, guess);
        }
        tree
    }

    fn loses_a_usual_game(&self, tree: &Tree, referee: &mut dyn Referee) -> bool {
        let (mut played, mut was_close) = (0, false);
        while referee.next_game() && !GameLimit::Usual.is_reached(played, was_close, Duration::ZERO)
        {
            referee.restart();
            let mut heard = Vec::new();
            loop {
                match referee.guess(&self.codes[tree[&heard]]) {
                    Turn::Reply(reply) => {
                        heard.push(5 * (reply.as_bytes()[0] - b'0') + reply.as_bytes()[2] - b'0')
                    }
                    Turn::Won(_) => break,
                    Turn::Lost(_) => return true,
                }
            }
            played += 1;
            was_close |= referee.has_no_guess_left();
        }
        false
    }
}

#[test]
fn the_usual_games_catch_each_player_that_can_lose() {
    let mut styles = vec![Style::First, Style::Middle, Style::Last];
    for cost in [Cost::Largest, Cost::ExpectedSize, Cost::Entropy, Cost::FewParts] {
        styles.extend(
            [Pool::Fitting, Pool::All, Pool::AllButFittingFirst]
                .map(|pool| Style::Cheapest(cost, pool)),
        );
    }
    let registry = Registry::builtin();
    let Exam::Game(kind) = registry.find_graded("baseball_strategy").unwrap().exam else {
        panic!()
    };
    // Codeforces 753C, and the hardest group of Programmers 451808.
    for digits in ["0123456789", "123456789"] {
        let (game, within) = (Game::new(digits), 7);
        let input = Json::of(&json!({"length": 4, "digits": digits, "within": within})).unwrap();
        let can_lose = |style: &&Style| {
            let tree = game.tree(**style);
            let can_lose = tree.keys().any(|heard| heard.len() >= within);
            let mut referee = kind.referee(&input, Form::Program).unwrap();
            assert_eq!(
                game.loses_a_usual_game(&tree, &mut *referee),
                can_lose,
                "{style:?}, {digits}"
            );
            can_lose
        };
        let losers = styles.par_iter().filter(can_lose).count();
        assert!((3..styles.len()).contains(&losers), "{losers}");
    }
}
