//! The compiler or interpreter of a built-in language, as the user chose it.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path};

use super::languages::Builtin;

/// Flags that begin like the first of a pair are overruled by any that begins like the second.
const RIVALS: [(&str, &str); 11] = [
    ("-O", "-O"),
    ("-O", "-Copt-level"),
    ("-O", "opt-level"),
    ("-std=", "-std="),
    ("-std=", "--std"),
    ("-std=", "-ansi"),
    ("-DONLINE_JUDGE", "-UONLINE_JUDGE"),
    ("-DBOJ", "-UBOJ"),
    ("--edition", "--edition"),
    ("--stack-size", "--stack-size"),
    ("-Xss", "-Xss"),
];

/// A compiler or an interpreter, with any flags that the user gave it.
#[derive(Clone)]
pub(super) struct Tool {
    /// The environment variable that names another.
    pub(super) variable: &'static str,
    words: Vec<OsString>,
}

impl Tool {
    /// Reads the language's variable: a program, or a program with flags, as in `CC="ccache gcc
    /// -O0"`.
    pub(super) fn of(language: Builtin) -> Self {
        let (variable, usual) = match language {
            Builtin::Python => ("PYTHON", if cfg!(windows) { "python" } else { "python3" }),
            Builtin::JavaScript => ("NODE", "node"),
            Builtin::C => ("CC", "cc"),
            Builtin::Cpp => ("CXX", "c++"),
            Builtin::Java => ("JAVA", "java"),
            Builtin::Rust => ("RUSTC", "rustc"),
        };
        let chosen = env::var_os(variable).unwrap_or_default();
        let mut words: Vec<OsString> = match chosen.to_str() {
            Some(text) if !Path::new(text).is_file() => {
                text.split_whitespace().map(OsString::from).collect()
            }
            _ => vec![chosen],
        };
        match words.first_mut() {
            None => words.push(usual.into()),
            // The tool runs in another folder.
            Some(program) if Path::new(program).components().count() > 1 => {
                *program = path::absolute(&program).map_or_else(|_| program.clone(), Into::into);
            }
            Some(_) => {}
        }
        Self { variable, words }
    }

    /// Returns the same tool, started by another program.
    pub(super) fn at(&self, program: &str) -> Self {
        Self { variable: self.variable, words: vec![program.into()] }
    }

    pub(super) fn has_flags(&self) -> bool {
        self.words.len() > 1
    }

    pub(super) fn is_users_choice(&self) -> bool {
        env::var_os(self.variable).is_some_and(|chosen| !chosen.is_empty())
    }

    /// Returns the tool's command line, with those of our arguments that the user's flags leave
    /// standing.
    pub(super) fn with(&self, arguments: &str) -> Vec<OsString> {
        let has_flag = |start: &str| {
            self.words[1..].iter().any(|word| word.as_encoded_bytes().starts_with(start.as_bytes()))
        };
        let stands = |word: &&str| {
            !RIVALS.iter().any(|(ours, theirs)| word.starts_with(ours) && has_flag(theirs))
        };
        let ours = arguments.split(' ').filter(stands).map(OsString::from);
        self.words.iter().cloned().chain(ours).collect()
    }
}
