//! Finding, reading and writing files.

pub(crate) mod discover;
pub(crate) mod exclude;
mod fingerprint;
mod matcher;
mod paths;
mod read;
pub(crate) mod walk;
mod write;

pub(crate) use self::fingerprint::Fingerprint;
#[cfg(feature = "insta")]
pub(crate) use self::paths::is_hidden;
pub(crate) use self::paths::{
    by_bytes, composed, folder_of, has_extension, is_gone, is_hidden_below, link_between, nearby,
    normalised, relative_to, repository_of, resolved, shortest,
};
pub(crate) use self::read::{MAX_INPUT_BYTES, decode, decode_lossy, encode_like, read};

pub(crate) use self::write::{create, replace, rewrite, write_through};
