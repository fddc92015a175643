//! The aids that only large games get, in games that are small enough for the twin.

use std::time::Duration;

use super::*;
use crate::kinds::baseball_strategy::input::Input;
use crate::kinds::baseball_strategy::tests::twin::Twin;
use crate::kinds::codes::naive::{Clue, Rules};
use crate::puzzle::Deadline;

fn assert_agrees_with_every_aid(rules: &Rules, clues: &[Clue], within: Option<u64>) {
    let game = serde_json::from_value::<Input>(rules.input(clues)).unwrap().game().unwrap();
    let secrets = &game.survivors(usize::MAX).smallest;
    let deadline = Deadline::after(Duration::MAX);
    let task = Task { rules: &game.rules, clues: &game.clues, secrets, deadline };
    let plan = plan_with(Thresholds::all(3), task, within, None).unwrap().unwrap();

    let (mut twin, set) = (Twin::new(rules, None), rules.fitting(&rules.secrets(), clues));
    assert_eq!(Some(plan.total() as usize), twin.best(&set, within).map(|best| best.cost));
    for secret in secrets {
        let played = plan.game(|guess| game.rules.score(secret, guess));
        let played = Vec::from_iter(played.iter().map(Code::to_string));
        assert_eq!(played, twin.game(&set, within, &secret.to_string()), "{rules:?} {clues:?}");
    }
}

/// A shortlist takes at least two tiles of guesses.
#[test]
fn agrees_on_positions_with_many_guesses() {
    let clue = |guess: &str, strikes, balls| (guess.to_owned(), (strikes, balls));
    for (rules, clues) in [
        (Rules::new(4, "1234", true), vec![clue("1123", 1, 2)]),
        (Rules::new(4, "1234", true), vec![clue("1234", 0, 3)]),
        (Rules::new(4, "123456", false), vec![clue("1234", 1, 2), clue("1356", 0, 3)]),
        (Rules::new(3, "1234567", true), vec![clue("123", 0, 1), clue("456", 1, 0)]),
    ] {
        assert_agrees_with_every_aid(&rules, &clues, None);
    }
}

#[test]
fn agrees_on_whole_small_games() {
    let no_zero_first = Rules { leading_zero: false, ..Rules::new(3, "01234", false) };
    let each_digit = Rules { scoring: "each_digit", ..Rules::new(3, "ABCD", true) };
    let strikes_only = Rules { scoring: "strikes_only", ..Rules::new(3, "123", true) };
    for (rules, within) in [
        (no_zero_first, None),
        (each_digit, None),
        (strikes_only, None),
        (Rules::new(3, "1234", true), Some(4)),
    ] {
        assert_agrees_with_every_aid(&rules, &[], within);
    }
}
