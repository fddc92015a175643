//! Judging other people's solutions.

mod export_and_import;
#[cfg(unix)]
mod functions;
#[cfg(unix)]
mod grade;
#[cfg(unix)]
mod grade_folders;
#[cfg(unix)]
mod grade_verdicts;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod playing;
mod solve_and_generate;
