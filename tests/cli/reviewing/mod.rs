//! Reviewing what a branch changes.

#[cfg(target_os = "linux")]
mod action;
mod changes_since_base;
mod ci_reports;
mod crowded_reports;
mod moved_cases;
mod nothing_unreported;
mod pairing;
#[cfg(unix)]
mod random_branches;
mod repositories;
