//! The variables of the environment that would give a solution another verdict than a judge does.

use std::env;
use std::ffi::OsString;

use super::languages::Builtin;

/// Variables that say where a language's own files are, or how it writes text. It may need them to
/// work.
const KEPT: [&str; 8] = [
    "NODE_PATH",
    "PYTHONHOME",
    "PYTHONIOENCODING",
    "PYTHONNOUSERSITE",
    "PYTHONPATH",
    "PYTHONPLATLIBDIR",
    "PYTHONUSERBASE",
    "PYTHONUTF8",
];

/// Returns the variables that are set, and that a solution must run without.
///
/// With `PYTHONUNBUFFERED`, for example, a player that never flushes would win.
pub(super) fn to_unset(language: Builtin) -> Vec<OsString> {
    let beginnings: &[&str] = match language {
        Builtin::Python => &["PYTHON", "FORCE_COLOR"],
        Builtin::JavaScript => &["NODE_", "FORCE_COLOR"],
        Builtin::Java => &["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA"],
        Builtin::C | Builtin::Cpp => &["_STDBUF_", "UBSAN_OPTIONS", "MALLOC_"],
        Builtin::Rust => &["RUST_MIN_STACK"],
    };
    let is_unwanted = |name: &OsString| {
        let name = name.to_string_lossy().to_uppercase();
        beginnings.iter().any(|start| name.starts_with(start)) && !KEPT.contains(&name.as_str())
    };
    env::vars_os().map(|(name, _)| name).filter(is_unwanted).collect()
}
