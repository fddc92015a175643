//! How parallel work tells its caller how far it is.

use rayon::prelude::*;

/// A change in how much work is known, or done.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Progress {
    Found(usize),
    Finished,
}

/// Called from any thread whenever it finds more to do, or finishes a step.
pub(crate) type OnProgress<'a> = &'a (dyn Fn(Progress) + Sync);

/// Maps items in parallel, and keeps the results that there are, in order.
pub(crate) fn map_with_progress<'a, T: Sync, R: Send>(
    items: &'a [T],
    progress: OnProgress<'_>,
    map: impl Fn(&'a T) -> Option<R> + Sync,
) -> Vec<R> {
    progress(Progress::Found(items.len()));
    items
        .par_iter()
        .filter_map(|item| {
            let result = map(item);
            progress(Progress::Finished);
            result
        })
        .collect()
}
