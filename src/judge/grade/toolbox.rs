//! What the built-in languages are built and run with, on this machine.

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use super::languages::Builtin;
use super::tool::Tool;
use super::variables;
use crate::judge::dialogue::OneInput;
use crate::judge::launch;
use crate::judge::machine::Machine;
use crate::judge::process::{self, Limits};

const LIMITS: Limits = Limits { time: Duration::from_secs(20), error_bytes: 0 };

/// A tool for each built-in language.
pub(super) struct Toolbox<'a> {
    pub(super) machine: &'a Machine<'a>,
    /// Whether C and C++ are built with sanitizers.
    pub(super) sanitize: bool,
    python: OnceLock<Tool>,
}

impl<'a> Toolbox<'a> {
    pub(super) fn new(machine: &'a Machine<'a>, sanitize: bool) -> Self {
        Self { machine, sanitize, python: OnceLock::new() }
    }

    pub(super) fn tool(&self, language: Builtin) -> Tool {
        if language != Builtin::Python {
            return Tool::of(language);
        }
        self.python.get_or_init(|| self.find_python()).clone()
    }

    /// Finds Python's own program. A version manager's script in its place would double the time of
    /// each run.
    fn find_python(&self) -> Tool {
        let chosen = Tool::of(Builtin::Python);
        if chosen.has_flags() {
            return chosen;
        }
        let mut path = self.real_path(&chosen);
        // On Windows, `python` may only be a stub that opens the Store.
        if cfg!(windows) && path.is_none() && !chosen.is_users_choice() {
            path = self.real_path(&chosen.at("py"));
        }
        path.map(|path| chosen.at(&path)).unwrap_or(chosen)
    }

    fn real_path(&self, python: &Tool) -> Option<String> {
        let words = python.with("-c print(__import__('sys').executable)");
        let unset = variables::to_unset(Builtin::Python);
        let mut dialogue = OneInput::new("");
        let ask = |interrupted: &_| {
            process::run(launch::command(&words, None, &unset), &mut dialogue, LIMITS, interrupted)
        };
        self.machine.beside_others(ask).ok()?;
        Some(dialogue.output().trim().to_owned()).filter(|path| Path::new(path).is_file())
    }
}
