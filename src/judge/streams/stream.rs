//! What both ways of reading a program's pipes share.

/// How much of a pipe is read at once.
pub(super) const CHUNK_BYTES: usize = 8_192;

/// One of a program's two outputs.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Output,
    Errors,
}
