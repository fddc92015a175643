//! Kinds from outside the crate, on the public API alone.

mod faulty;
mod heavy;
mod sorting;
