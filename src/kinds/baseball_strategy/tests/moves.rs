//! `first_guess` and `review`.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

use super::twin::Twin;
use super::{clues_down_to, replay, solve, total, try_solve};
use crate::kinds::codes::naive::Rules;
use crate::seeded;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_first_guess_costs_what_its_groups_do(
        rules in Rules::small(3, 4),
        secret: Index,
        moves: [Index; 8],
        first: Index,
        within in proptest::option::of(1..5_u64),
    ) {
        prop_assume!(rules.guesses().len() <= 200);
        let (clues, set) = clues_down_to(12, &rules, secret, &moves);
        let (first, mut twin) = (first.get(&rules.guesses()).clone(), Twin::new(&rules, None));
        let groups = twin.groups(&set, &first).into_values();
        let later: Option<usize> = groups.map(|group| Some(twin.best(&group, within.map(|most| most - 1))?.cost)).sum();
        let result = solve(rules.input(&clues), json!({ "first_guess": first, "within": within, "show": 12 }));
        prop_assert_eq!(&result["answer"], later.map_or(-1, |later| (set.len() + later) as i64));
        if later.is_some() {
            replay(&rules, &set, &result);
            prop_assert_eq!(&result["next_guess"], &json!(first));
        }
    }

    #[test]
    fn a_move_is_rated_as_the_case_before_it_would_be(
        rules in Rules::small(3, 4),
        secret: Index,
        moves: [Index; 3],
        method in prop::sample::select(vec!["optimal", "minimax", "lookahead"]),
    ) {
        prop_assume!(rules.scoring != "strikes_only");
        let (clues, _) = clues_down_to(1, &rules, secret, &moves);
        let result = solve(rules.input(&clues), json!({ "method": method, "review": true }));
        let rated = (0..clues.len()).map(|played| {
            let with = |first| solve(rules.input(&clues[..played]), json!({ "method": method, "first_guess": first }));
            let (own, best) = (with(Some(&clues[played].0)), with(None));
            json!({
                "guess": clues[played].0, "secrets": best["secrets"], "total": own["answer"],
                "best_guess": best["next_guess"], "best_total": best["answer"],
            })
        });
        prop_assert_eq!(&result["moves"], &json!(Vec::from_iter(rated)));
    }
}

/// Knuth's strategy begins with 1122, and Koyama and Lai's with 1123.
#[test]
fn masterminds_openings() {
    let mastermind = Rules::new(4, "123456", true);
    for (first, best) in [(1111, 6_318), (1112, 5_791), (1122, 5_702), (1123, 5_625), (6542, 5_673)]
    {
        assert_eq!(total(&mastermind, json!({ "first_guess": first.to_string() })), best);
    }
    assert_eq!(total(&mastermind, json!({ "first_guess": "1122", "method": "minimax" })), 5_801);
}

#[test]
fn a_move_after_a_contradiction_has_no_best_guess() {
    let result =
        solve(json!({ "clues": ["123 3 0", "123 0 0", "456 0 0"] }), json!({ "review": true }));
    assert_eq!(
        result["moves"][2],
        json!({ "guess": "456", "secrets": 0, "total": 0, "best_total": 0 })
    );
}

/// With no time at all, any search would end in another message.
#[test]
fn a_review_that_is_over_a_limit_is_refused_before_any_search() {
    let input =
        json!({ "length": 5, "digits": "12345678", "repeats": true, "clues": ["11234 2 2"] });
    let error = try_solve(input, json!({ "review": true, "time_limit": 1e-9 })).unwrap_err();
    assert!(error.message.starts_with("clue 1 cannot be reviewed: 32,768 candidates"), "{error}");
}
