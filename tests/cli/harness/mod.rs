//! What the tests share. No test imports from another.

pub mod examples;
pub mod git;
#[cfg(unix)]
pub mod insta_test;
pub mod manual;
pub mod project;
#[cfg(unix)]
pub mod solutions;
#[cfg_attr(not(unix), expect(dead_code, reason = "only the tests for Unix need compilers"))]
pub mod tools;
