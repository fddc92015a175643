//! The search on well-known games, and beside a peer if `MMSTRAT` names its binary.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::{env, fs};

use crate::measure::{Job, compare_in};

struct Game {
    name: &'static str,
    keys: &'static str,
    total: u32,
    /// As `mmstrat` names the rules, and how often it is worth waiting for it.
    peer_rules: &'static str,
    peer_rounds: usize,
}

const GAMES: [Game; 4] = [
    Game { name: "judges", keys: "", total: 2_337, peer_rules: "p3c9n", peer_rounds: 7 },
    Game {
        name: "mastermind",
        keys: "length = 4\ndigits = '123456'\nrepeats = true",
        total: 5_625,
        peer_rules: "p4c6r",
        peer_rounds: 7,
    },
    Game {
        name: "seven_digits",
        keys: "length = 4\ndigits = '1234567'\nrepeats = true",
        total: 11_228,
        peer_rules: "p4c7r",
        peer_rounds: 3,
    },
    Game {
        name: "bulls_and_cows",
        keys: "length = 4\ndigits = '0123456789'",
        total: 26_274,
        peer_rules: "p4c10n",
        peer_rounds: 1,
    },
];

pub fn group(folder: &Path) {
    let peer = env::var("MMSTRAT").ok();
    for Game { name, keys, total, peer_rules, peer_rounds } in GAMES {
        // A wrong total fails the case, and so the benchmark.
        let text = format!("type = 'baseball_strategy'\n{keys}\nexpect = {total}\n");
        fs::write(folder.join(format!("{name}.toml")), text).unwrap();
        let mut jobs = Job::with_previous(&format!("run {name}.toml"));
        if let Some(program) = &peer {
            let arguments =
                format!("-r {peer_rules} -s optimal -q -mt {}", rayon::current_num_threads());
            jobs.push(Job::new(program, &arguments, format!("mmstrat {arguments}")));
        }
        compare_in(if peer.is_some() { peer_rounds } else { 7 }, name, folder, &jobs);
    }
}

pub fn hard_games(folder: &Path) {
    let run = |name: &str, keys: &str, total: i32| {
        let text = format!("type = 'baseball_strategy'\n{keys}\nexpect = {total}\n");
        fs::write(folder.join(format!("{name}.toml")), text).unwrap();
        format!("run {name}.toml")
    };
    let bulls_and_cows = "length = 4\ndigits = '0123456789'";
    let known = [
        run("within_6", &format!("{bulls_and_cows}\nwithin = 6"), -1),
        run("no_leading_zero", &format!("{bulls_and_cows}\nleading_zero = false"), 23_283),
        run("eight_digits", "length = 4\ndigits = '12345678'\nrepeats = true", 20_471),
        run(
            "mastermind_within_5",
            "length = 4\ndigits = '123456'\nrepeats = true\nwithin = 5",
            5_626,
        ),
    ];
    for arguments in known {
        compare_in(3, &arguments, folder, &Job::with_previous(&arguments));
    }
    let wider = [
        run("nine_digits", "length = 4\nrepeats = true", 34_666),
        run("five_of_six", "length = 5\ndigits = '123456'\nrepeats = true", 36_721),
        run("late_super_mastermind", &format!("{SUPER_MASTERMIND}\nclues = ['11234 2 2']"), 1_472),
    ];
    for arguments in wider {
        compare_in(1, &arguments, folder, &Job::with_previous(&arguments));
    }
}

/// Positions of 2,000 to 5,000 secrets. The search was tuned on them, so try others too.
pub fn large_sets(folder: &Path) {
    let positions = [
        (SUPER_MASTERMIND, "11223 1 2"),
        (SUPER_MASTERMIND, "11223 1 0"),
        (SUPER_MASTERMIND, "12345 0 1"),
        ("length = 5\ndigits = '1234567'\nrepeats = true", "11234 1 2"),
        ("length = 5\ndigits = '123456789'", "12345 1 2"),
        ("length = 4\ndigits = '0123456789'\nrepeats = true", "0012 0 1"),
    ];
    for (rules, clue) in positions {
        let text = format!(
            "type = 'baseball_strategy'\n{rules}\nclues = ['{clue}']\nshow = 5000\ntime_limit = 3600\n"
        );
        fs::write(folder.join("a.toml"), text).unwrap();
        let mut jobs = Job::with_previous("run -q a.toml --report previous.json");
        *jobs.last_mut().unwrap() = Job::puzzlebox("run -q a.toml --report today.json");
        compare_in(1, &format!("{}: {clue}", rules.replace('\n', ", ")), folder, &jobs);
        let [previous, today] =
            ["previous.json", "today.json"].map(|file| fs::read(folder.join(file)));
        if let Ok(previous) = previous {
            assert!(previous == today.unwrap(), "the two releases play differently");
        }
    }
}

/// Mastermind with 5 places and 7 colours.
pub fn five_of_seven(folder: &Path) {
    solve_and_replay("five_of_seven", Rules { digits: "1234567", repeats: true }, "", folder);
}

const SUPER_MASTERMIND: &str = "length = 5\ndigits = '12345678'\nrepeats = true";

pub fn lookahead(folder: &Path) {
    let super_mastermind = Rules { digits: "12345678", repeats: true };
    let games = [
        ("super_mastermind", super_mastermind, ""),
        ("super_mastermind_wide", super_mastermind, "width = 24"),
        ("super_mastermind_widest", super_mastermind, "width = 112\nfirst_guess = 11223"),
        ("five_of_ten", Rules { digits: "0123456789", repeats: false }, ""),
        ("five_of_ten_wide", Rules { digits: "0123456789", repeats: false }, "width = 32"),
    ];
    for (name, rules, keys) in games {
        solve_and_replay(name, rules, &format!("method = 'lookahead'\n{keys}"), folder);
    }
}

fn solve_and_replay(name: &str, rules: Rules, keys: &str, folder: &Path) {
    let Rules { digits, repeats } = rules;
    let text = format!(
        "type = 'baseball_strategy'\nshow = 32768\ntime_limit = 3600\n\
         length = 5\ndigits = '{digits}'\nrepeats = {repeats}\n{keys}\n"
    );
    fs::write(folder.join("game.toml"), text).unwrap();
    compare_in(1, name, folder, &[Job::puzzlebox("run -q game.toml --report game.json")]);
    let report: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.join("game.json")).unwrap()).unwrap();
    let result = &report["results"][0];
    let games: Vec<Vec<String>> =
        serde_json::from_value(result["detail"]["games"].clone()).unwrap();
    let total = rules.replay(&games);
    assert_eq!(result["answer"], total);
    println!(
        "  replayed: {total} guesses, and {} in the longest game",
        games.iter().map(Vec::len).max().unwrap()
    );
}

/// Of a game with five places.
#[derive(Clone, Copy)]
struct Rules {
    digits: &'static str,
    repeats: bool,
}

impl Rules {
    /// Checks that the games find every secret, and choose each guess by the replies alone.
    fn replay(self, games: &[Vec<String>]) -> usize {
        let symbols = self.digits.len();
        let secrets: usize =
            (0..5).map(|place| if self.repeats { symbols } else { symbols - place }).product();
        assert_eq!(HashSet::<_>::from_iter(games.iter().map(|game| game.last())).len(), secrets);
        assert_eq!(games.len(), secrets);
        let mut after_replies = HashMap::new();
        for game in games {
            let mut replies = Vec::new();
            for guess in game {
                assert!(guess.len() == 5 && guess.chars().all(|digit| self.digits.contains(digit)));
                assert!(self.repeats || HashSet::<char>::from_iter(guess.chars()).len() == 5);
                assert_eq!(*after_replies.entry(replies.clone()).or_insert(guess), guess);
                replies.push(self.reply(game.last().unwrap(), guess));
            }
        }
        games.iter().map(Vec::len).sum()
    }

    /// How many symbols are in place, and how many are shared.
    fn reply(self, secret: &str, guess: &str) -> [usize; 2] {
        let shared = |digit| secret.matches(digit).count().min(guess.matches(digit).count());
        [
            secret.chars().zip(guess.chars()).filter(|(a, b)| a == b).count(),
            self.digits.chars().map(shared).sum(),
        ]
    }
}

/// Many quick searches must gain from threads, not lose.
pub fn many_small(folder: &Path) {
    let cases = "[[case]]\nclues = ['123 0 1']\n".repeat(2_000);
    fs::write(
        folder.join("a.toml"),
        format!("type = 'baseball_strategy'\nmethod = 'minimax'\n{cases}"),
    )
    .unwrap();
    let jobs = ["run a.toml --jobs 1", "run a.toml --jobs 16"].map(Job::with_previous).concat();
    compare_in(7, "2,000 minimax cases", folder, &jobs);
}
