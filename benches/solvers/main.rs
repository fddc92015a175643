//! Each solver beside the naive method, in one run: `cargo bench --bench solvers`.

mod list;

use std::time::Duration;

use divan::{Bencher, Divan, black_box};
use list::Reply;
use puzzlebox::Rng;
use puzzlebox::baseball::{Clue, Game, Rules};

fn main() {
    // Long enough that a moment's noise does not move a median.
    Divan::default().min_time(Duration::from_secs(1)).config_with_args().main();
}

/// Games of 1 to 8 clues from a real secret, in the forms that both methods take.
struct Games<const N: usize> {
    secrets: Vec<[u8; N]>,
    listed: Vec<Vec<list::Clue<N>>>,
    games: Vec<Game>,
}

impl<const N: usize> Games<N> {
    const COUNT: usize = 1_000;

    fn new(digits: &str) -> Self {
        let secrets = list::secrets(digits);
        let mut rng = Rng::new(1);
        let mut pick = || secrets[rng.pick(0..=secrets.len() as u64 - 1) as usize];
        let mut listed = Vec::new();
        for index in 0..Self::COUNT {
            let secret = pick();
            let guesses = (0..1 + index % 8).map(|_| pick());
            let clues =
                guesses.map(|guess| list::Clue { guess, reply: list::score(&secret, &guess) });
            listed.push(Vec::from_iter(clues));
        }
        let games = listed.iter().map(|clues| game(digits, clues)).collect();
        let games = Self { secrets, listed, games };
        assert_eq!(games.count_on_bit_sets(), games.count_by_filtering());
        games
    }

    fn count_on_bit_sets(&self) -> u64 {
        self.games.iter().map(Game::count).sum()
    }

    fn count_by_filtering(&self) -> u64 {
        self.listed.iter().map(|clues| list::fitting(&self.secrets, clues).len() as u64).sum()
    }
}

fn game<const N: usize>(digits: &str, clues: &[list::Clue<N>]) -> Game {
    let clue = |list::Clue { guess, reply }: &list::Clue<N>| {
        Clue::new(str::from_utf8(guess).unwrap(), reply.strikes, reply.balls).unwrap()
    };
    Game::new(Rules::new(N, digits).unwrap(), &Vec::from_iter(clues.iter().map(clue))).unwrap()
}

const ONE_TO_NINE: &str = "123456789";
const ZERO_TO_NINE: &str = "0123456789";

/// 1,000 games under the judges' rules.
mod count_3_of_9 {
    use super::*;

    #[divan::bench]
    fn bit_sets(bencher: Bencher) {
        let games = Games::<3>::new(ONE_TO_NINE);
        bencher.bench(|| black_box(&games).count_on_bit_sets());
    }

    #[divan::bench]
    fn filtering_a_list(bencher: Bencher) {
        let games = Games::<3>::new(ONE_TO_NINE);
        bencher.bench(|| black_box(&games).count_by_filtering());
    }
}

/// 1,000 games of Bulls and Cows.
mod count_4_of_10 {
    use super::*;

    #[divan::bench]
    fn bit_sets(bencher: Bencher) {
        let games = Games::<4>::new(ZERO_TO_NINE);
        bencher.bench(|| black_box(&games).count_on_bit_sets());
    }

    #[divan::bench]
    fn filtering_a_list(bencher: Bencher) {
        let games = Games::<4>::new(ZERO_TO_NINE);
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

    fn candidates(reply: Reply) -> Vec<[u8; 4]> {
        list::fitting(&list::secrets(ZERO_TO_NINE), &[list::Clue { guess: *b"0123", reply }])
    }

    #[divan::bench(args = REPLIES)]
    fn bit_sets(bencher: Bencher, reply: Reply) {
        let game = game(ZERO_TO_NINE, &[list::Clue { guess: *b"0123", reply }]);
        let expected = list::worst_case(&list::secrets(ZERO_TO_NINE), &candidates(reply));
        assert_eq!(game.suggest().unwrap().unwrap().worst_case, expected);
        bencher.bench(|| black_box(&game).suggest());
    }

    #[divan::bench(args = REPLIES)]
    fn scoring_every_pair(bencher: Bencher, reply: Reply) {
        let (secrets, candidates) = (list::secrets(ZERO_TO_NINE), candidates(reply));
        bencher.bench(|| list::worst_case(&secrets, black_box(&candidates)));
    }
}

/// Possible games, named by the size of their scores.
mod turn_game {
    use super::*;

    fn scores(turns: u64) -> (u64, u64) {
        let total = (u128::from(turns) * u128::from(turns + 1) / 2) as u64;
        black_box((total / 2, total - total / 2))
    }

    fn solve(bencher: Bencher, turns: u64) {
        let (x, y) = scores(turns);
        bencher.bench(|| puzzlebox::turn_game::solve(black_box(x), black_box(y)));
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
