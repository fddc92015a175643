use serde::Serialize;

use super::InputError;

/// One argument of a solution that is a function. See [`Judged::arguments`](crate::Judged::arguments).
#[derive(Debug, Clone)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub struct Argument {
    pub(crate) name: &'static str,
    pub(crate) json: Result<String, InputError>,
}

impl Argument {
    /// The value is a number, a boolean, a text, or a list of those at any depth.
    pub fn new(name: &'static str, value: impl Serialize) -> Self {
        let json = serde_json::to_string(&value).map_err(|error| {
            InputError::new(format!("the argument `{name}` is not JSON: {error}"))
        });
        Self { name, json }
    }
}
