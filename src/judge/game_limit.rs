//! How many games a solution has to win on one case.

use std::time::Duration;

const USUAL_GAMES: usize = 40;
/// A player that loses on a few secrets needs its last guess on many, so that is worth more games.
const GAMES_AFTER_A_CLOSE_ONE: usize = 500;
const TIME_AFTER_A_CLOSE_ONE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy)]
pub(crate) enum GameLimit {
    Usual,
    AtMost(usize),
}

impl GameLimit {
    /// Returns whether a solution has played enough. `was_close` says whether it needed its last
    /// guess in one of the games.
    pub(super) fn is_reached(self, played: usize, was_close: bool, time: Duration) -> bool {
        match self {
            Self::AtMost(games) => played >= games,
            Self::Usual if was_close && time < TIME_AFTER_A_CLOSE_ONE => {
                played >= GAMES_AFTER_A_CLOSE_ONE
            }
            Self::Usual => played >= USUAL_GAMES,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_close_game_brings_more_and_only_for_a_while() {
        let games = |limit: GameLimit, was_close, millis_each: u64| {
            let time = |played| Duration::from_millis(played as u64 * millis_each);
            (0..).find(|&played| limit.is_reached(played, was_close, time(played))).unwrap()
        };
        assert_eq!([1, 100, 1_000].map(|each| games(GameLimit::Usual, true, each)), [500, 200, 40]);
        assert_eq!(
            [games(GameLimit::Usual, false, 1), games(GameLimit::AtMost(7), true, 1)],
            [40, 7]
        );
    }
}
