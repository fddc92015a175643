mod moves;
mod twin;

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use self::twin::Twin;
use super::input::Input;
use super::plan::Task;
use super::{BaseballStrategy, search};
use crate::kinds::codes::naive::{Clue, Rules};
use crate::puzzle::{Deadline, InputError, Puzzle};
use crate::seeded;

/// The detail, with the answer as one more key.
fn try_solve(mut input: Value, more: Value) -> Result<Value, InputError> {
    input.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let solution = BaseballStrategy.solve(&serde_json::from_value(input).unwrap())?;
    let mut result = json!(solution.detail);
    result["answer"] = json!(solution.answer);
    Ok(result)
}

fn solve(input: Value, more: Value) -> Value {
    try_solve(input, more).unwrap()
}

/// Checks that the games are one strategy, find every secret, and add up to the answer.
fn replay(rules: &Rules, secrets: &[String], result: &Value) {
    let games: Vec<Vec<String>> = serde_json::from_value(result["games"].clone()).unwrap();
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.last().unwrap().clone())), secrets);
    let (legal, mut after_replies, mut rounds) = (rules.guesses(), HashMap::new(), Vec::new());
    for (game, secret) in games.iter().zip(secrets) {
        let mut replies = Vec::new();
        for guess in game {
            assert!(legal.binary_search(guess).is_ok());
            assert_eq!(*after_replies.entry(replies.clone()).or_insert(guess), guess);
            replies.push(rules.score(secret, guess));
        }
        rounds.resize(rounds.len().max(game.len()), 0);
        rounds[game.len() - 1] += 1;
    }
    let total = games.iter().map(Vec::len).sum::<usize>();
    let expected = json!([total, rounds, games[0][0], secrets.len()]);
    assert_eq!(
        json!(["answer", "rounds", "next_guess", "secrets"].map(|key| &result[key])),
        expected
    );
}

/// The total for a whole game, after replaying its strategy.
fn total(rules: &Rules, mut more: Value) -> Value {
    more["show"] = json!(32_768);
    let result = solve(rules.input(&[]), more);
    replay(rules, &rules.secrets(), &result);
    result["answer"].clone()
}

/// As many of the guesses as it takes to leave at most `most` secrets.
fn clues_down_to(
    most: usize,
    rules: &Rules,
    secret: Index,
    moves: &[Index],
) -> (Vec<Clue>, Vec<String>) {
    let (guesses, mut fitting, mut clues) = (rules.guesses(), rules.secrets(), Vec::new());
    let secret: String = secret.get(&fitting).clone();
    for guess in moves.iter().map(|index| index.get(&guesses)).chain([&secret]) {
        if fitting.len() > most {
            clues.push((guess.clone(), rules.score(&secret, guess)));
            fitting = rules.fitting(&fitting, &clues);
        }
    }
    (clues, fitting)
}

fn games_with_every_aid(rules: &Rules, clues: &[Clue], within: Option<u64>) -> Value {
    let game = serde_json::from_value::<Input>(rules.input(clues)).unwrap().game().unwrap();
    let (secrets, deadline) =
        (&game.survivors(usize::MAX).smallest, Deadline::after(Duration::MAX));
    let task = Task { rules: &game.rules, clues: &game.clues, secrets, deadline };
    let Some(plan) = search::plan_with_every_aid(task, within) else { return Value::Null };
    let game_against = |secret| plan.game(|guess| game.rules.score(secret, guess));
    json!(Vec::from_iter(secrets.iter().map(game_against)))
}

fn assert_agrees(rules: &Rules, clues: &[Clue], set: &[String], within: Option<u64>) {
    let result = solve(rules.input(clues), json!({ "within": within, "show": 100 }));
    assert_eq!(games_with_every_aid(rules, clues, within), result["games"], "{rules:?} {clues:?}");
    let mut twin = Twin::new(rules, None);
    if twin.best(set, within).is_none() {
        return assert_eq!(result, json!({ "answer": -1, "secrets": set.len() }));
    }
    replay(rules, set, &result);
    let games = Vec::from_iter(set.iter().map(|secret| twin.game(set, within, secret)));
    assert_eq!(result["games"], json!(games), "{rules:?} {clues:?} {within:?}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn agrees_with_trying_everything(
        rules in prop_oneof![Rules::small(2, 10), Rules::small(3, 5), Rules::small(6, 2)],
        secret: Index,
        moves: [Index; 8],
        within in proptest::option::of(1..6_u64),
    ) {
        prop_assume!(rules.guesses().len() <= 1_000);
        let (clues, set) = clues_down_to(if rules.guesses().len() > 130 { 8 } else { 16 }, &rules, secret, &moves);
        assert_agrees(&rules, &clues, &set, within);
    }

    #[test]
    fn lookahead_is_optimal_on_a_small_set(rules in Rules::small(4, 6), secret: Index, moves: [Index; 8]) {
        let (clues, _) = clues_down_to(12, &rules, secret, &moves);
        let with = |method| solve(rules.input(&clues), json!({ "method": method, "show": 12 }));
        prop_assert_eq!(with("lookahead"), with("optimal"));
    }

    #[test]
    fn minimax_plays_the_suggestion(rules in Rules::small(3, 6), secret: Index, moves: [Index; 8]) {
        let (clues, set) = clues_down_to(40, &rules, secret, &moves);
        let result = solve(rules.input(&clues), json!({ "method": "minimax", "show": 40 }));
        replay(&rules, &set, &result);
        prop_assert_eq!(&result["next_guess"], &json!(rules.suggest(&set).0));
    }
}

/// The games are large enough for the scan that counts the sizes of groups.
#[test]
fn agrees_on_whole_small_games() {
    let no_zero_first = Rules { leading_zero: false, ..Rules::new(3, "01234", false) };
    let each_digit = Rules { scoring: "each_digit", ..Rules::new(3, "ABCD", true) };
    for (rules, within) in
        [(no_zero_first, None), (each_digit, None), (Rules::new(3, "1234", true), Some(4))]
    {
        assert_agrees(&rules, &[], &rules.secrets(), within);
    }
}

/// A shortlist takes at least two tiles of guesses.
#[test]
fn agrees_on_positions_with_many_guesses() {
    let clue = |guess: &str, strikes, balls| (guess.to_owned(), (strikes, balls));
    for (rules, clues) in [
        (Rules::new(4, "1234", true), vec![clue("1123", 1, 2)]),
        (Rules::new(4, "123456", false), vec![clue("1234", 1, 2), clue("1356", 0, 3)]),
        (Rules::new(3, "1234567", true), vec![clue("123", 0, 1), clue("456", 1, 0)]),
    ] {
        assert_agrees(&rules, &clues, &rules.fitting(&rules.secrets(), &clues), None);
    }
}

#[test]
fn lookahead_keeps_to_its_definition() {
    let strikes_only = |rules| Rules { scoring: "strikes_only", ..rules };
    let games = [
        (Rules::new(3, "1234", true), 1),
        (Rules { scoring: "each_digit", ..Rules::new(3, "ABCD", true) }, 1),
        (strikes_only(Rules::new(3, "1234", true)), 1),
        (strikes_only(Rules::new(4, "123", true)), 2),
        (strikes_only(Rules { leading_zero: false, ..Rules::new(3, "01234", false) }), 1),
    ];
    for (rules, width) in games {
        let result =
            solve(rules.input(&[]), json!({ "method": "lookahead", "width": width, "show": 100 }));
        let (mut twin, set) = (Twin::new(&rules, Some(width)), rules.secrets());
        let games = Vec::from_iter(set.iter().map(|secret| twin.game(&set, None, secret)));
        assert_eq!(result["games"], json!(games), "{rules:?}");
    }
}

/// An earlier search, with other cuts, gave the same total.
#[test]
fn answers_a_late_position_of_super_mastermind() {
    let input =
        json!({ "length": 5, "digits": "12345678", "repeats": true, "clues": ["11234 2 2"] });
    let result = solve(input, json!({}));
    assert_eq!([&result["answer"], &result["secrets"]], [1_472, 396]);
}

#[test]
fn gives_the_published_totals_for_mastermind() {
    let mastermind = Rules::new(4, "123456", true);
    assert_eq!(total(&mastermind, json!({})), 5_625);
    assert_eq!(total(&mastermind, json!({ "within": 5 })), 5_626);
    assert_eq!(total(&mastermind, json!({ "method": "minimax" })), 5_801);
    assert_eq!(
        solve(mastermind.input(&[]), json!({ "within": 4 })),
        json!({ "answer": -1, "secrets": 1_296 })
    );
}

#[test]
fn five_places_have_more_replies_than_one_pass_of_the_scan() {
    assert_eq!(total(&Rules::new(5, "1234", true), json!({})), 3_954);
}

#[test]
fn plays_the_judges_game() {
    assert_eq!(total(&Rules::new(3, "123456789", false), json!({})), 2_337);
    let after_one_clue = |more| solve(json!({ "clues": ["123 1 1"] }), more);
    let expected =
        json!({ "answer": 117, "secrets": 36, "next_guess": "145", "rounds": [0, 3, 21, 12] });
    assert_eq!(after_one_clue(json!({})), expected);
    assert_eq!(after_one_clue(json!({ "within": 3 }))["answer"], -1);
    assert_eq!(
        after_one_clue(json!({ "clues": ["123 1 1", "356 1 0"], "show": 5 }))["games"][4],
        json!(["347", "328", "329"])
    );
    assert_eq!(
        after_one_clue(json!({ "clues": ["123 2 1"] })),
        json!({ "answer": 0, "secrets": 0 })
    );
}

/// The bounds in the message of a search that has no time at all.
fn bounds_without_time(rules: &Rules) -> RangeInclusive<usize> {
    let error = try_solve(rules.input(&[]), json!({ "time_limit": 1e-9 })).unwrap_err();
    let (_, bounds) = error.message.split_once("at least ").unwrap();
    let (least, most) = bounds.split_once(", and at most ").unwrap();
    let [least, most] = [least, most].map(|bound| bound.replace(',', "").parse().unwrap());
    least..=most
}

#[test]
fn a_search_that_runs_out_of_time_gives_true_bounds() {
    let bounds = bounds_without_time(&Rules::new(4, "123456", true));
    assert!(bounds.contains(&5_625), "{bounds:?}");
    assert!(*bounds.start() >= 4_000 && *bounds.end() < 6_000, "{bounds:?}");
}

/// Their sets are too large to be counted whole, so equally good guesses get different bounds.
#[test]
fn long_secrets_that_run_out_of_time_give_bounds_too() {
    for rules in [
        Rules::new(7, "1234567", false),
        Rules::new(6, "123456", false),
        Rules { scoring: "strikes_only", ..Rules::new(6, "123456", false) },
        Rules::new(6, "123", true),
        Rules::new(7, "123", true),
    ] {
        let (bounds, secrets) = (bounds_without_time(&rules), rules.secrets().len());
        assert!(2 * secrets <= *bounds.start() && !bounds.is_empty(), "{rules:?} {bounds:?}");
    }
}

#[test]
fn minimax_without_time_knows_that_each_secret_takes_a_guess() {
    let more = json!({ "method": "minimax", "time_limit": 1e-9 });
    let error = try_solve(Rules::new(4, "123456", true).input(&[]), more).unwrap_err();
    assert!(error.message.ends_with("the answer is at least 1,296"), "{error}");
}

#[test]
fn the_limit_is_on_secrets_times_guesses() {
    let refusal = |digits, clues: &[&str]| {
        let input = json!({ "length": 5, "digits": digits, "repeats": true, "clues": clues });
        let game = serde_json::from_value::<super::input::Input>(input).unwrap();
        let game = crate::kinds::codes::Game::new(game.rules(), &game.clues).unwrap();
        super::limits::secrets(&game, super::Method::Optimal).err().map(|error| error.message)
    };
    assert_eq!(refusal("1234567", &[]), None);
    assert_eq!(refusal("12345678", &["11223 0 1"]), None);
    // The secrets without a 1 are as many as those of seven colours, but there are more guesses.
    let message = refusal("12345678", &["11111 0 0"]).unwrap();
    assert!(message.starts_with("16,807 candidates are more than"), "{message}");
}

/// Thousands of them in a batch would otherwise run one at a time.
#[test]
fn a_quick_search_is_not_heavy() {
    let is_heavy = |input| BaseballStrategy.is_heavy(&serde_json::from_value(input).unwrap());
    assert!(!is_heavy(json!({ "method": "minimax" })));
    assert!(!is_heavy(json!({ "clues": ["123 1 1"] })));
    assert!(is_heavy(json!({ "method": "minimax", "length": 5 })));
    assert!(is_heavy(json!({})));
}
