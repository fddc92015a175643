//! Wrong solvers of the sort that people submit. Generated cases must catch each, and shrinking
//! must then find a case that is about as small as any.

use std::time::Duration;

use super::{Budget, generate_tests, shrink};
use crate::registry::{Exam, GradedKind, JudgedKind, Registry};
use crate::report::{Ending, TestCase, TestRun, Verdict};
use crate::value::Json;

type Solver = fn(&[i64]) -> i64;

fn points(turns: i64) -> i64 {
    turns * (turns + 1) / 2
}

/// Returns the fewest turns that hand out at least `total`.
fn turns_for(total: i64) -> i64 {
    let estimate = (2.0 * total as f64).sqrt() as i64;
    ((estimate - 2).max(0)..).find(|&turns| points(turns) >= total).unwrap()
}

fn latest_first(x: i64, turns: i64) -> i64 {
    turns + 1 - turns_for((points(turns) - x).max(0) + 1)
}

fn turn_game(x: i64, total: i64, wins: fn(i64, i64) -> i64) -> i64 {
    let turns = turns_for(total);
    if points(turns) == total { wins(x, turns) } else { -1 }
}

fn right_turn_game(n: &[i64]) -> i64 {
    turn_game(n[0], n[0] + n[1], latest_first)
}

/// Each mistake comes with the smallest x + y on which it fails.
const TURN_GAME_MISTAKES: [(&str, Solver, i64); 6] = [
    ("no empty game", |n| if n == [0, 0] { -1 } else { right_turn_game(n) }, 0),
    (
        "32-bit sums",
        |n| turn_game(n[0], ((n[0] + n[1]) as i32).into(), latest_first),
        2_147_516_416,
    ),
    (
        "a short table",
        |n| if n[0] + n[1] > points(100_000) { -1 } else { right_turn_game(n) },
        5_000_150_001,
    ),
    ("earliest first", |n| turn_game(n[0], n[0] + n[1], |x, _| turns_for(x)), 3),
    ("x and y swapped", |n| right_turn_game(&[n[1], n[0]]), 1),
    ("never -1", |n| latest_first(n[0], turns_for(n[0] + n[1])), 2),
];

fn digits(number: i64) -> [i64; 3] {
    [number / 100, number / 10 % 10, number % 10]
}

fn secrets(with_zero: bool, with_repeats: bool) -> Vec<[i64; 3]> {
    let is_allowed = |&[a, b, c]: &[i64; 3]| {
        (with_zero || a * b * c != 0) && (with_repeats || (a != b && b != c && a != c))
    };
    (100..1_000).map(digits).filter(is_allowed).collect()
}

fn fits(secret: &[i64; 3], clue: &[i64], strikes_are_balls: bool) -> bool {
    let guess = digits(clue[0]);
    let strikes = (0..3).filter(|&i| guess[i] == secret[i]).count() as i64;
    let shared = guess.iter().filter(|digit| secret.contains(digit)).count() as i64;
    [strikes, if strikes_are_balls { shared } else { shared - strikes }] == clue[1..]
}

fn baseball(secrets: &[[i64; 3]], clues: &[i64], strikes_are_balls: bool) -> i64 {
    let fits_all = |secret| clues.chunks(3).all(|clue| fits(secret, clue, strikes_are_balls));
    secrets.iter().filter(|&secret| fits_all(secret)).count() as i64
}

fn remove_while_walking(n: &[i64]) -> i64 {
    let mut list = secrets(false, false);
    for clue in n[1..].chunks(3) {
        let mut index = 0;
        while index < list.len() {
            if !fits(&list[index], clue, false) {
                list.remove(index);
            }
            index += 1;
        }
    }
    list.len() as i64
}

const BASEBALL_MISTAKES: [(&str, Solver); 5] = [
    ("secrets with 0", |n| baseball(&secrets(true, false), &n[1..], false)),
    ("secrets with repeats", |n| baseball(&secrets(false, true), &n[1..], false)),
    ("strikes are also balls", |n| baseball(&secrets(false, false), &n[1..], true)),
    ("the last clue ignored", |n| baseball(&secrets(false, false), &n[1..n.len() - 3], false)),
    ("removing while walking", remove_while_walking),
];

fn numbers(test_case: &TestCase) -> Vec<i64> {
    test_case.input_text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn test_run(solver: Solver, test_case: TestCase) -> TestRun {
    let output = solver(&numbers(&test_case)).to_string();
    let verdict =
        if output == test_case.expected { Verdict::Accepted } else { Verdict::WrongAnswer };
    TestRun {
        test_case,
        call: None,
        verdict,
        end: Ending::Exited(Default::default()),
        time: Duration::ZERO,
        output,
        errors: String::new(),
        printed: String::new(),
        games: None,
    }
}

/// The cases of a generated file, read back from its text.
fn generated(kind: JudgedKind<'_>, seed: u64) -> Vec<TestCase> {
    let file: toml::Table = toml::from_str(
        &generate_tests(
            GradedKind { name: kind.name, exam: Exam::Question(kind.judge) },
            200,
            seed,
        )
        .unwrap(),
    )
    .unwrap();
    let test_case = |case: &toml::Value| {
        let test_case = kind.judge.test_case(&Json::of(case).unwrap()).unwrap();
        assert_eq!(case["expect"].as_integer(), test_case.expected.parse().ok());
        test_case
    };
    file["case"].as_array().unwrap().iter().map(test_case).collect()
}

/// Returns the first failure and the last, which is a large one, each after shrinking. The first
/// must be an edge case: those are the same for every seed.
fn shrunk(kind: JudgedKind<'_>, cases: &[TestCase], name: &str, solver: Solver) -> [Vec<i64>; 2] {
    let failure = |case: &TestCase| {
        Some(test_run(solver, case.clone()))
            .filter(|test_run| test_run.verdict != Verdict::Accepted)
    };
    let edges = &cases[..kind.judge.edge_inputs().unwrap().len()];
    [edges.iter().find_map(failure), cases.iter().rev().find_map(failure)].map(|failure| {
        let failure = failure.unwrap_or_else(|| panic!("not caught: {name}"));
        let again = |case| Ok(test_run(solver, case));
        let found =
            shrink(Exam::Question(kind.judge), failure, Budget::default(), &|_| {}, again).unwrap();
        assert!(!found.is_cut_short);
        assert_eq!(found.test_run.verdict, Verdict::WrongAnswer);
        numbers(&found.test_run.test_case)
    })
}

#[test]
fn turn_game_mistakes_are_caught_and_shrunk() {
    let registry = Registry::builtin();
    let kind = registry.find_judged("turn_game").unwrap();
    for seed in 0..10 {
        let cases = generated(kind, seed);
        assert!(
            cases.iter().all(|case| right_turn_game(&numbers(case)).to_string() == case.expected)
        );
        assert!(cases.iter().any(|case| case.input_text == "999999500000 999999500000\n"));
        let impossible = cases.iter().filter(|case| case.expected == "-1").count();
        assert!((20..100).contains(&impossible), "{impossible} of 200 are impossible");

        for (name, solver, smallest) in TURN_GAME_MISTAKES {
            for scores in shrunk(kind, &cases, name, solver) {
                assert!(scores[0] + scores[1] <= 2 * smallest, "{name}, seed {seed}: {scores:?}");
            }
        }
    }
}

#[test]
fn baseball_mistakes_are_caught_and_shrunk() {
    let registry = Registry::builtin();
    let kind = registry.find_judged("baseball").unwrap();
    let secrets = secrets(false, false);
    for seed in 0..3 {
        let cases = generated(kind, seed);
        let right = |case| baseball(&secrets, &numbers(case)[1..], false).to_string();
        assert!(cases.iter().all(|case| right(case) == case.expected));
        assert!(cases.iter().any(|case| numbers(case)[0] == 100));

        for (name, solver) in BASEBALL_MISTAKES {
            for game in shrunk(kind, &cases, name, solver) {
                let fitting = baseball(&secrets, &game[1..], false);
                assert!(fitting <= 2 && game[0] <= 5, "{name}, seed {seed}: {game:?}");
            }
        }
    }
}

#[test]
fn a_secret_that_is_never_tried_is_named() {
    let registry = Registry::builtin();
    let kind = registry.find_judged("baseball").unwrap();
    let cases = generated(kind, 0);
    let without_987: Solver = |n| baseball(&secrets(false, false)[..503], &n[1..], false);
    assert_eq!(shrunk(kind, &cases, "987", without_987), [[1, 987, 3, 0]; 2]);
}

#[test]
fn shrinking_keeps_to_its_budget() {
    let registry = Registry::builtin();
    let kind = registry.find_judged("turn_game").unwrap();
    let (_, short_table, _) = TURN_GAME_MISTAKES[2];
    let mut test_runs = generated(kind, 0).into_iter().map(|case| test_run(short_table, case));
    let failure = test_runs.find(|test_run| test_run.verdict != Verdict::Accepted).unwrap();
    let runs_within = |budget| {
        let mut runs = 0;
        let counted = |case| {
            runs += 1;
            Ok(test_run(short_table, case))
        };
        let found = shrink(Exam::Question(kind.judge), failure.clone(), budget, &|_| {}, counted);
        assert!(found.unwrap().is_cut_short);
        runs
    };
    assert_eq!(runs_within(Budget { runs: 40, ..Budget::default() }), 40);
    assert_eq!(runs_within(Budget { time: Duration::ZERO, ..Budget::default() }), 0);
}
