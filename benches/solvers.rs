//! Each solver beside the naive method, in one run: `cargo bench --bench solvers`.

// The solvers are private, so their sources are compiled in here, with parts that go unused.
#[allow(dead_code, unused_imports)]
#[path = "../src/kinds/baseball/engine/mod.rs"]
mod engine;
#[allow(dead_code)]
#[path = "../src/kinds/turn_game/game.rs"]
mod game;
#[allow(dead_code)]
#[path = "../src/kinds/baseball/naive.rs"]
mod naive;

use std::time::Duration;

use divan::{Bencher, Divan, black_box};
use engine::{Clue, Reply, Rules, Secrets, Spaces};
use puzzlebox::Rng;

fn main() {
    // Long enough that a moment's noise does not move a median.
    Divan::default().min_time(Duration::from_secs(1)).config_with_args().main();
}

/// Games of 1 to 8 clues from a real secret, in the forms that both methods take.
struct Games<const N: usize> {
    rules: Rules,
    secrets: Vec<[u8; N]>,
    listed: Vec<Vec<naive::Clue<N>>>,
    clues: Vec<Vec<Clue>>,
    spaces: Spaces,
}

impl<const N: usize> Games<N> {
    const COUNT: usize = 1_000;

    fn new(digits: std::ops::RangeInclusive<u8>) -> Self {
        let secrets = naive::secrets(&digits.clone().collect::<Vec<_>>(), false);
        let mut rng = Rng::new(1);
        let mut game = |clues| {
            let mut pick = || secrets[rng.pick(0..=secrets.len() as u64 - 1) as usize];
            let secret = pick();
            (0..clues).map(|_| pick()).map(|guess| (guess, score(&secret, &guess))).collect()
        };
        let listed: Vec<Vec<_>> = (0..Self::COUNT).map(|index| game(1 + index % 8)).collect();
        let clues = listed.iter().map(|clues| clues.iter().map(clue).collect()).collect();
        let rules = Rules { length: N, digits: digits.collect(), repeats: false };
        let games = Self { rules, secrets, listed, clues, spaces: Spaces::default() };
        assert_eq!(games.count_on_bit_sets(), games.count_by_filtering());
        games
    }

    /// Both methods count what remains after each clue.
    fn count_on_bit_sets(&self) -> usize {
        let count = |clues: &Vec<Clue>| {
            let mut remaining = [0; 8];
            Secrets::all(&self.spaces, &self.rules).retain(clues, &mut remaining);
            remaining.iter().sum::<u32>() as usize
        };
        self.clues.iter().map(count).sum()
    }

    fn count_by_filtering(&self) -> usize {
        let count = |clues: &Vec<naive::Clue<N>>| {
            let mut fitting = self.secrets.clone();
            let narrow = |(guess, reply): &naive::Clue<N>| {
                fitting.retain(|secret| score(secret, guess) == *reply);
                fitting.len()
            };
            clues.iter().map(narrow).sum::<usize>()
        };
        self.listed.iter().map(count).sum()
    }
}

/// Quicker than [`naive::score`], which allows for repeats, and so the fairer rival.
fn score<const N: usize>(secret: &[u8; N], guess: &[u8; N]) -> naive::Score {
    let strikes = secret.iter().zip(guess).filter(|(a, b)| a == b).count();
    let shared = guess.iter().filter(|digit| secret.contains(digit)).count();
    (strikes as u8, (shared - strikes) as u8)
}

fn clue<const N: usize>(&(guess, (strikes, balls)): &naive::Clue<N>) -> Clue {
    Clue { guess: guess.into_iter().collect(), reply: Reply { strikes, balls } }
}

/// 1,000 games under the judges' rules.
mod count_3_of_9 {
    use super::*;

    #[divan::bench]
    fn bit_sets(bencher: Bencher) {
        let games = Games::<3>::new(1..=9);
        bencher.bench(|| black_box(&games).count_on_bit_sets());
    }

    #[divan::bench]
    fn filtering_a_list(bencher: Bencher) {
        let games = Games::<3>::new(1..=9);
        bencher.bench(|| black_box(&games).count_by_filtering());
    }
}

/// 1,000 games of Bulls and Cows.
mod count_4_of_10 {
    use super::*;

    #[divan::bench]
    fn bit_sets(bencher: Bencher) {
        let games = Games::<4>::new(0..=9);
        bencher.bench(|| black_box(&games).count_on_bit_sets());
    }

    #[divan::bench]
    fn filtering_a_list(bencher: Bencher) {
        let games = Games::<4>::new(0..=9);
        bencher.bench(|| black_box(&games).count_by_filtering());
    }
}

/// The next guess after one clue, for the most likely reply and two others.
mod suggest_4_of_10 {
    use super::*;

    const REPLIES: [Reply; 3] = [
        Reply { strikes: 0, balls: 1 },
        Reply { strikes: 1, balls: 1 },
        Reply { strikes: 2, balls: 0 },
    ];

    fn first_clue(reply: Reply) -> naive::Clue<4> {
        ([0, 1, 2, 3], (reply.strikes, reply.balls))
    }

    #[divan::bench(args = REPLIES)]
    fn bit_sets(bencher: Bencher, reply: Reply) {
        let games = Games::<4>::new(0..=9);
        let clues = [clue(&first_clue(reply))];
        let mut fitting = Secrets::all(&games.spaces, &games.rules);
        fitting.retain(&clues, &mut [0]);
        bencher.bench(|| engine::suggest(black_box(&fitting), &clues));
    }

    #[divan::bench(args = REPLIES)]
    fn scoring_every_pair(bencher: Bencher, reply: Reply) {
        let secrets = Games::<4>::new(0..=9).secrets;
        let fitting = naive::fitting(&secrets, &[first_clue(reply)]);
        bencher.bench(|| naive::suggest(&secrets, black_box(&fitting), score));
    }
}

/// Possible games, named by the size of their scores.
mod turn_game {
    use super::*;

    fn scores(turns: u64) -> (u64, u64) {
        let total = game::points(turns);
        black_box((total / 2, total - total / 2))
    }

    fn solve(bencher: Bencher, turns: u64) {
        let (x, y) = scores(turns);
        bencher.bench(|| game::Ending::of(black_box(x), black_box(y)).fewest_wins());
    }

    #[divan::bench]
    fn near_10_to_the_3(bencher: Bencher) {
        solve(bencher, 63);
    }

    #[divan::bench]
    fn near_10_to_the_12(bencher: Bencher) {
        solve(bencher, 1_999_999);
    }

    #[divan::bench]
    fn near_2_to_the_63(bencher: Bencher) {
        solve(bencher, 6_074_000_999);
    }

    #[divan::bench]
    fn counting_loop_near_10_to_the_12() -> u64 {
        let (mut x, y) = scores(1_999_999);
        let (mut turn, mut total, mut wins) = (0, 0, 0);
        while total < x + y {
            turn += 1;
            total += turn;
        }
        while x > 0 {
            x -= x.min(turn);
            turn -= 1;
            wins += 1;
        }
        wins
    }
}
