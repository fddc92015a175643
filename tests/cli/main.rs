//! The command, used as people use it.

mod account;
#[cfg(target_os = "linux")]
mod action;
mod aids;
mod base;
mod ci_reports;
mod crowded_reports;
mod daily;
mod expects;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod functions;
#[cfg(unix)]
mod grade;
#[cfg(unix)]
mod grade_folders;
#[cfg(unix)]
mod grade_verdicts;
mod housekeeping;
mod interactive;
#[cfg(unix)]
mod judge;
mod judge_format;
mod limits;
mod manual;
mod messages;
mod mutations;
mod ownership;
mod pairing;
mod paths;
#[cfg(unix)]
mod playing;
mod project;
mod pruning;
#[cfg(unix)]
mod random_branches;
mod review;
mod riddles;
mod run;
mod samples;
mod saved_files;
mod strategy;
mod terminal;
#[cfg_attr(not(unix), expect(dead_code, reason = "only the tests for Unix need compilers"))]
mod tools;
#[cfg(unix)]
mod with_insta;
