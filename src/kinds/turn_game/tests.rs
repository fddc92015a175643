use proptest::prelude::*;

use super::MAX_SCORE;
use super::game::{Ending, Turns};
use crate::seeded;

fn answer(x: u64, y: u64) -> i64 {
    Ending::of(x, y).fewest_wins()
}

/// For each sum, the fewest of the turns `1..=turns` that make it.
fn subset_sums(turns: usize) -> Vec<Option<i64>> {
    let mut fewest = vec![None; (1..=turns).sum::<usize>() + 1];
    fewest[0] = Some(0);
    for turn in 1..=turns {
        for sum in (turn..fewest.len()).rev() {
            let with_turn = fewest[sum - turn].map(|wins| wins + 1);
            fewest[sum] = fewest[sum].into_iter().chain(with_turn).min();
        }
    }
    fewest
}

/// The latest turns while they fit, then the one worth the rest, with neighbours merged.
fn greedy_wins(mut x: u64, turns: u64) -> Vec<Turns> {
    let mut wins: Vec<Turns> = Vec::new();
    for turn in (1..=turns).rev() {
        if turn <= x {
            x -= turn;
            match wins.first_mut() {
                Some(Turns(first, _)) if *first == turn + 1 => *first = turn,
                _ => wins.insert(0, Turns(turn, turn)),
            }
        }
    }
    wins
}

fn sum(first: u64, last: u64) -> u128 {
    (u128::from(first) + u128::from(last)) * (u128::from(last) + 1 - u128::from(first)) / 2
}

#[test]
fn agrees_with_subset_sums_for_every_total_to_400() {
    for total in 0..=400 {
        let turns = (0..).take_while(|&k| (1..=k).sum::<u64>() <= total).last().unwrap();
        let leftover = total - (1..=turns).sum::<u64>();
        let fewest = subset_sums(turns as usize);
        for x in 0..=total {
            let ending = Ending::of(x, total - x);
            if leftover == 0 {
                assert_eq!(Some(ending.fewest_wins()), fewest[x as usize], "{x} of {total}");
                assert_eq!(ending, Ending::Possible { turns, wins: greedy_wins(x, turns) });
            } else {
                assert_eq!(ending.fewest_wins(), -1);
                assert_eq!(ending, Ending::Impossible { turns, leftover });
            }
        }
    }
}

#[test]
fn gives_the_judges_answers() {
    assert_eq!(answer(7, 14), 2);
    assert_eq!(answer(10, 0), 4);
    assert_eq!(answer(932_599_670_050, 67_400_241_741), 1_047_062);
    assert_eq!(answer(7, 13), -1);
}

#[test]
fn the_empty_game_takes_no_wins() {
    assert_eq!(answer(0, 0), 0);
}

#[test]
fn long_games_need_no_table_of_turns() {
    assert_eq!(answer(999_999_911_791, 0), 1_414_213);
    assert_eq!(answer(999_999_500_000, 999_999_500_000), 585_787);
}

/// The most turns whose points two scores can hold.
const LONGEST: u64 = 6_074_000_999;

fn possible_game() -> impl Strategy<Value = (u64, u64, u64)> {
    prop_oneof![0..=5_000_u64, 0..=LONGEST, LONGEST - 2..=LONGEST].prop_flat_map(|turns| {
        let total = u64::try_from(sum(1, turns)).unwrap();
        let (least, most) = (total.saturating_sub(MAX_SCORE), total.min(MAX_SCORE));
        prop_oneof![Just(least), Just(most), least..=most].prop_map(move |x| (turns, x, total - x))
    })
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn the_wins_add_up_and_one_fewer_cannot((played, x, y) in possible_game()) {
        let Ending::Possible { turns, wins } = Ending::of(x, y) else { panic!("{x} to {y}") };
        prop_assert_eq!(turns, played);
        prop_assert!(wins.iter().all(|&Turns(a, b)| 1 <= a && a <= b && b <= turns));
        prop_assert!(wins.windows(2).all(|pair| pair[0].1 + 1 < pair[1].0));
        prop_assert_eq!(wins.iter().map(|&Turns(a, b)| sum(a, b)).sum::<u128>(), u128::from(x));

        let won: u64 = wins.iter().map(|Turns(a, b)| b - a + 1).sum();
        prop_assert_eq!(answer(x, y), won as i64);
        prop_assert!(won == 0 || sum(turns + 2 - won, turns) < u128::from(x));
    }

    #[test]
    fn a_point_short_of_a_game_is_impossible((turns, x, y) in possible_game()) {
        if turns > 1 && x > 0 {
            let short = Ending::Impossible { turns: turns - 1, leftover: turns - 1 };
            prop_assert_eq!(Ending::of(x - 1, y), short);
        }
    }
}

#[test]
fn the_largest_scores_do_not_overflow() {
    let leftover = (2 * u128::from(MAX_SCORE) - sum(1, LONGEST)) as u64;
    assert!(leftover <= LONGEST);
    assert_eq!(Ending::of(MAX_SCORE, MAX_SCORE), Ending::Impossible { turns: LONGEST, leftover });
}
