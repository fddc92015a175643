//! How a kind calls a solution that is a function.

use super::languages::Builtin;
use crate::puzzle::Argument;
use crate::registry::Exam;
use crate::report::TestCase;

/// What a function `solution` is given.
pub(super) enum Call {
    /// The function gets a case's arguments. A kind that gives none takes programs only.
    WithArguments(Vec<Parameter>),
    /// The function plays a game. It gets a number of calls, and `submit` to make them with.
    WithSubmit,
}

pub(super) struct Parameter {
    pub(super) name: &'static str,
    pub(super) shape: Shape,
}

/// The sorts of value that a function in C must tell apart.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    Integer,
    Table,
    Other,
}

impl Shape {
    fn of(json: &str) -> Self {
        if json.parse::<i64>().is_ok() {
            Self::Integer
        } else if serde_json::from_str::<Vec<Vec<i32>>>(json).is_ok() {
            Self::Table
        } else {
            Self::Other
        }
    }
}

impl Call {
    pub(super) fn of(exam: Exam<'_>, example: &TestCase) -> Self {
        let Exam::Question(kind) = exam else { return Self::WithSubmit };
        let arguments = kind.arguments(example).unwrap_or_default();
        let parameter = |Argument { name, json }| Parameter {
            name,
            shape: Shape::of(&json.unwrap_or_default()),
        };
        Self::WithArguments(arguments.into_iter().map(parameter).collect())
    }

    /// Returns the call as in `solution(x, y)`, unless the kind takes programs only.
    pub(super) fn signature(&self) -> Option<String> {
        match self {
            Self::WithArguments(parameters) if parameters.is_empty() => None,
            Self::WithArguments(parameters) => {
                let names = Vec::from_iter(parameters.iter().map(|parameter| parameter.name));
                Some(format!("solution({})", names.join(", ")))
            }
            Self::WithSubmit => Some("solution(n, submit)".to_owned()),
        }
    }

    /// Returns the arguments as `supplied/call.c` names them. A table is followed by its size.
    pub(super) fn arguments_in_c(&self) -> Option<Vec<String>> {
        let Self::WithArguments(parameters) = self else { return None };
        let mut arguments = Vec::new();
        for (index, parameter) in parameters.iter().enumerate() {
            let fields = match parameter.shape {
                Shape::Integer => ["number"].as_slice(),
                Shape::Table => &["table", "rows", "columns"],
                Shape::Other => return None,
            };
            arguments.extend(
                fields.iter().map(|field| format!("puzzlebox_given[{index}].puzzlebox_{field}")),
            );
        }
        Some(arguments)
    }

    /// Returns how many parameters the function has, or `None` if the language has no caller.
    pub(super) fn parameters(&self, language: Builtin) -> Option<usize> {
        match (self, language) {
            (Self::WithArguments(parameters), _) if parameters.is_empty() => None,
            (_, Builtin::Rust) => None,
            (Self::WithArguments(_), Builtin::C) => Some(self.arguments_in_c()?.len()),
            (Self::WithArguments(parameters), _) => Some(parameters.len()),
            // These find `submit` by its name.
            (Self::WithSubmit, Builtin::C | Builtin::Cpp) => Some(1),
            (Self::WithSubmit, Builtin::Python | Builtin::JavaScript | Builtin::Java) => Some(2),
        }
    }
}
