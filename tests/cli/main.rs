//! The command, used as people use it.

mod harness;
mod judging;
mod locking;
mod reviewing;
mod running;
mod studying;
