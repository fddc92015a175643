//! Keeps a panic in a kind's code from ending the batch.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::puzzle::InputError;

/// How the working begins if the kind could not give it.
pub(crate) const NO_WORKING: &str = "There is no working: ";

/// Runs a kind's code, so that a panic in it costs one case.
pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T, InputError>) -> Result<T, InputError> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(InputError::new(format!("the solver panicked: {text}"))
            .help("this is a bug in the kind, not in the file: report it with this case"))
    })
}

/// Returns the lines that `explain` gives, or else one that says why there are none.
pub(super) fn guarded_working(
    explain: impl FnOnce() -> Result<Vec<String>, InputError>,
) -> Vec<String> {
    guarded(explain).unwrap_or_else(|error| vec![format!("{NO_WORKING}{}", error.message)])
}
