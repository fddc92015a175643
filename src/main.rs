//! The `puzzlebox` command.

fn main() -> std::process::ExitCode {
    puzzlebox::cli::main(&puzzlebox::Registry::builtin())
}
