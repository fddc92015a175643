//! The `puzzlebox` command.

/// Parsing many small files is mostly small allocations on all threads at once.
#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    puzzlebox::cli::main(&puzzlebox::Registry::builtin())
}
