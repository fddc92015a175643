//! The optimal search on the published games, and beside a peer if `MMSTRAT` names its binary.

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
        let mut jobs = vec![Job::puzzlebox(&format!("run {name}.toml"))];
        if let Some(program) = &peer {
            let arguments =
                format!("-r {peer_rules} -s optimal -q -mt {}", rayon::current_num_threads());
            jobs.push(Job::new(program, &arguments, format!("mmstrat {arguments}")));
        }
        compare_in(if peer.is_some() { peer_rounds } else { 7 }, name, folder, &jobs);
    }
}
