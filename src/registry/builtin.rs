//! The one place outside `kinds/` that names the built-in kinds.

use super::{Kind, Problem, Registry};
use crate::kinds::baseball_strategy::CODEFORCES_753C;
use crate::kinds::{Baseball, BaseballRiddle, BaseballStrategy, TurnGame};

impl Registry {
    /// Returns the kinds that come with puzzlebox.
    pub fn builtin() -> Self {
        let baseball = Kind::new(Baseball)
            .posed_as([Problem::new("Baekjoon", "2503"), Problem::new("Programmers", "42841")]);
        let turn_game = Kind::new(TurnGame).posed_as([Problem::new("Baekjoon", "12934")]);
        let strategy = Kind::new(BaseballStrategy).posed_as([
            Problem::new("Programmers", "451808"),
            Problem::new("Codeforces", "753C").with_cases(CODEFORCES_753C),
        ]);
        Self::empty()
            .with(baseball.judged().with_schema())
            .with(turn_game.judged().with_schema())
            .with(strategy.played().with_schema())
            .with(Kind::new(BaseballRiddle).generated().with_schema())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assert_kind;

    #[test]
    fn each_kind_is_sound() {
        assert_kind(Kind::new(Baseball).judged());
        assert_kind(Kind::new(TurnGame).judged());
        assert_kind(Kind::new(BaseballStrategy));
        assert_kind(Kind::new(BaseballRiddle).generated());
    }
}
