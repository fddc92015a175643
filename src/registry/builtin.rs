use super::{Kind, Registry};
use crate::kinds::{Baseball, TurnGame};

impl Registry {
    /// The kinds that come with puzzlebox.
    pub fn builtin() -> Self {
        Self::empty()
            .with(Kind::new(Baseball).judged().with_schema())
            .with(Kind::new(TurnGame).judged().with_schema())
    }
}
