//! [`Generated`] with its types erased.

use super::guard::guarded;
use crate::document::{self, Assignment};
use crate::puzzle::{Generated, InputError, Rng};
use crate::value::Json;

/// An input in its normal form, with its answer.
pub(crate) struct MadeCase {
    pub(crate) input: Json,
    pub(crate) answer: Json,
}

/// A kind that has read its wishes.
pub(crate) trait Maker: Sync {
    fn try_case(&self, seed: u64) -> Result<Option<MadeCase>, InputError>;

    fn patience(&self) -> usize;
}

/// [`Generated`] with its types erased.
pub(crate) trait AnyGenerator: Send + Sync {
    fn maker(&self, assignments: &[Assignment]) -> Result<Box<dyn Maker + '_>, InputError>;
}

impl<P: Generated> AnyGenerator for P {
    fn maker(&self, assignments: &[Assignment]) -> Result<Box<dyn Maker + '_>, InputError> {
        let wishes = guarded(|| document::read_typed(assignments))?;
        let patience = guarded(|| Ok(self.patience(&wishes)))?;
        Ok(Box::new(WithWishes { puzzle: self, wishes, patience }))
    }
}

struct WithWishes<'a, P: Generated> {
    puzzle: &'a P,
    wishes: P::Wishes,
    patience: usize,
}

impl<P: Generated> Maker for WithWishes<'_, P> {
    fn try_case(&self, seed: u64) -> Result<Option<MadeCase>, InputError> {
        guarded(|| {
            let Some(input) = self.puzzle.try_case(&self.wishes, &mut Rng::new(seed))? else {
                return Ok(None);
            };
            let answer = Json::of(&self.puzzle.answer(&input)?)?;
            Ok(Some(MadeCase { input: Json::of(&input)?, answer }))
        })
    }

    fn patience(&self) -> usize {
        self.patience
    }
}
