//! The name by which messages and generated files call the running program.

use std::sync::OnceLock;

/// One process is one program, so this is set once and not handed to every message.
static NAME: OnceLock<String> = OnceLock::new();

/// Returns the program's name as a shell takes it. Outside the command it is `puzzlebox`.
pub(crate) fn program() -> &'static str {
    NAME.get().map_or("puzzlebox", String::as_str)
}

/// Sets the name that messages call the program by. Only the first call counts.
pub(crate) fn set_program(name: String) {
    NAME.get_or_init(|| name);
}
