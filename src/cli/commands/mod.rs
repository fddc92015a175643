//! A file for each command: its arguments, and what it does with them.

pub(super) mod accept;
pub(super) mod check;
pub(super) mod completions;
pub(super) mod export;
pub(super) mod generate;
pub(super) mod grade;
pub(super) mod import;
pub(super) mod judge;
pub(super) mod kinds;
pub(super) mod run;
pub(super) mod solve;
