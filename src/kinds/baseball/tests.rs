use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use serde_json::{Value, json};

use super::{Baseball, naive};
use crate::puzzle::Puzzle;
use crate::seeded;

const ONE_TO_NINE: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9];
const ZERO_TO_NINE: &[u8] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/// The detail, with the answer as one more key.
fn solve(input: Value) -> Value {
    let solution = Baseball.solve(&serde_json::from_value(input).unwrap()).unwrap();
    let mut result = json!(solution.detail);
    result["answer"] = json!(solution.answer);
    result
}

fn text(digits: &[u8]) -> String {
    digits.iter().map(u8::to_string).collect()
}

/// One set of rules, with its secrets listed by the naive twin.
struct Twin<const N: usize> {
    input: Value,
    secrets: Vec<[u8; N]>,
}

impl<const N: usize> Twin<N> {
    fn new(digits: &[u8], repeats: bool) -> Self {
        let input = json!({ "length": N, "digits": text(digits), "repeats": repeats });
        Self { input, secrets: naive::secrets(digits, repeats) }
    }

    fn solve(&self, clues: &[naive::Clue<N>], suggest: bool) -> Value {
        let mut input = self.input.clone();
        input["clues"] = clues.iter().map(|(guess, (s, b))| json!([text(guess), s, b])).collect();
        input["suggest"] = json!(suggest);
        solve(input)
    }

    fn assert_agrees(&self, clues: &[naive::Clue<N>], suggest: bool) {
        let mut fitting = self.secrets.clone();
        let mut remaining = Vec::new();
        for &clue in clues {
            fitting = naive::fitting(&fitting, &[clue]);
            remaining.push(fitting.len());
        }
        let candidates: Vec<String> = fitting.iter().take(20).map(|code| text(code)).collect();
        let mut expected =
            json!({ "answer": fitting.len(), "candidates": candidates, "remaining": remaining });
        if fitting.is_empty() {
            expected["conflict"] = json!(naive::conflict(&self.secrets, clues));
        } else if suggest {
            let (guess, worst_case) = naive::suggest(&self.secrets, &fitting, naive::score);
            expected["next_guess"] = json!(text(&guess));
            expected["worst_case"] = json!(worst_case);
        }
        assert_eq!(self.solve(clues, suggest), expected, "{} {clues:?}", self.input);
    }

    /// Each move is a guess, and perhaps another secret that its reply comes from by mistake.
    fn assert_agrees_on_game(&self, (secret, moves): &Moves) {
        if self.secrets.is_empty() {
            return;
        }
        let clue = |(guess, other): &(Index, Option<Index>)| {
            let guess = *guess.get(&self.secrets);
            (guess, naive::score(other.unwrap_or(*secret).get(&self.secrets), &guess))
        };
        self.assert_agrees(&moves.iter().map(clue).collect::<Vec<_>>(), self.secrets.len() <= 360);
    }

    /// Plays every secret that fits by the suggestions: how many end on each guess.
    fn play_out(&self, clues: &mut Vec<naive::Clue<N>>, wins: &mut BTreeMap<usize, usize>) {
        let suggestion = self.solve(clues, true)["next_guess"].clone();
        let guess = *self.secrets.iter().find(|code| suggestion == text(*code)).unwrap();
        let fitting = naive::fitting(&self.secrets, clues);
        let mut replies: Vec<_> = fitting.iter().map(|code| naive::score(code, &guess)).collect();
        replies.sort_unstable();
        replies.dedup();
        for reply in replies {
            clues.push((guess, reply));
            if usize::from(reply.0) == N {
                *wins.entry(clues.len()).or_default() += 1;
            } else {
                self.play_out(clues, wins);
            }
            clues.pop();
        }
    }
}

type Moves = (Index, Vec<(Index, Option<Index>)>);

fn moves() -> impl Strategy<Value = Moves> {
    let mistake = proptest::option::weighted(0.2, any::<Index>());
    (any::<Index>(), proptest::collection::vec((any::<Index>(), mistake), 0..8))
}

#[test]
fn agrees_on_every_guess_with_every_reply() {
    let twin = Twin::<3>::new(ONE_TO_NINE, false);
    assert_eq!(twin.secrets.len(), 504);
    for &guess in &twin.secrets {
        for strikes in 0..=3 {
            for balls in 0..=3 - strikes {
                twin.assert_agrees(&[(guess, (strikes, balls))], false);
            }
        }
    }
}

#[test]
fn secrets_have_no_zero_and_no_repeats() {
    assert_eq!(solve(json!({ "clues": [["123", 0, 0]] }))["answer"], 120);
    assert_eq!(solve(json!({ "clues": [] }))["answer"], 504);
}

#[test]
fn three_winning_guesses_leave_no_secret() {
    let result = solve(json!({ "clues": [["123", 3, 0], ["456", 3, 0], ["789", 3, 0]] }));
    assert_eq!((&result["answer"], &result["conflict"]), (&json!(0), &json!([1, 2])));
}

#[test]
fn suggestions_play_mastermind_as_knuth_did() {
    let twin = Twin::<4>::new(&[1, 2, 3, 4, 5, 6], true);
    assert_eq!(twin.solve(&[], true)["next_guess"], "1122");
    let mut wins = BTreeMap::new();
    twin.play_out(&mut Vec::new(), &mut wins);
    assert_eq!(wins.values().sum::<usize>(), 1_296);
    assert_eq!(wins.iter().map(|(guesses, secrets)| guesses * secrets).sum::<usize>(), 5_801);
    assert_eq!(wins.keys().max(), Some(&5));
}

/// Permutations with exactly k fixed points number C(10, k) times the derangements of 10 - k.
#[test]
fn ten_different_digits_give_the_rencontres_numbers() {
    let rencontres = [1_334_961, 1_334_960, 667_485, 222_480, 55_650, 11_088, 1_890, 240, 45, 0, 1];
    for (strikes, count) in rencontres.into_iter().enumerate() {
        let clues = json!([["3079218654", strikes, 10 - strikes]]);
        let result = solve(json!({ "length": 10, "digits": "0123456789", "clues": clues }));
        assert_eq!(result["answer"], count);
    }
}

#[test]
fn suggests_across_blocks() {
    let twin = Twin::<5>::new(ONE_TO_NINE, false);
    twin.assert_agrees(&[([1, 2, 3, 4, 5], (2, 2)), ([9, 2, 4, 3, 1], (1, 3))], true);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn agrees_under_the_judges_rules(moves in moves()) {
        Twin::<3>::new(ONE_TO_NINE, false).assert_agrees_on_game(&moves);
    }

    #[test]
    fn agrees_across_small_rules(
        digits in subsequence(ZERO_TO_NINE, 1..=10),
        repeats: bool,
        moves in moves(),
    ) {
        let few = |most: usize| &digits[..digits.len().min(most)];
        Twin::<1>::new(&digits, repeats).assert_agrees_on_game(&moves);
        Twin::<2>::new(&digits, repeats).assert_agrees_on_game(&moves);
        Twin::<4>::new(few(7), repeats).assert_agrees_on_game(&moves);
        Twin::<5>::new(few(5), repeats).assert_agrees_on_game(&moves);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    /// Each of these has too many secrets for one block.
    #[test]
    fn agrees_across_large_rules(moves in moves()) {
        Twin::<5>::new(ZERO_TO_NINE, false).assert_agrees_on_game(&moves);
        Twin::<6>::new(&[0, 1, 3, 4, 6, 7, 8, 9], false).assert_agrees_on_game(&moves);
        Twin::<7>::new(&[2, 3, 5, 7], true).assert_agrees_on_game(&moves);
        Twin::<8>::new(&[0, 2, 4, 8], true).assert_agrees_on_game(&moves);
        Twin::<9>::new(&[1, 5, 9], true).assert_agrees_on_game(&moves);
        Twin::<10>::new(&[0, 4, 9], true).assert_agrees_on_game(&moves);
    }
}
