//! Reads a program's pipes on the calling thread. Starting a thread for each pipe made grading
//! small programs about a quarter slower.

use std::io::{self, PipeReader, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::time::Duration;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

use super::stream::{CHUNK_BYTES, Stream};

/// The pipes that a program has not closed yet.
pub(super) struct Pipes {
    open: Vec<Pipe>,
}

struct Pipe {
    stream: Stream,
    reader: PipeReader,
}

impl Pipes {
    pub(super) fn new() -> Self {
        Self { open: Vec::new() }
    }

    pub(super) fn add(&mut self, stream: Stream, pipe: impl Into<OwnedFd>) -> io::Result<()> {
        self.open.push(Pipe { stream, reader: pipe.into().into() });
        Ok(())
    }

    pub(super) fn are_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// Hands on what has been printed. The end of a stream is handed on as no bytes.
    pub(super) fn read(
        &mut self,
        timeout: Duration,
        mut take: impl FnMut(Stream, &[u8]),
    ) -> io::Result<()> {
        let mut buffer = [0; CHUNK_BYTES];
        // The loop runs from the back, so that removing a pipe moves none that is still to be read.
        for index in self.ready(timeout)?.into_iter().rev() {
            let pipe = &mut self.open[index];
            match pipe.reader.read(&mut buffer)? {
                0 => take(self.open.remove(index).stream, &[]),
                length => take(pipe.stream, &buffer[..length]),
            }
        }
        Ok(())
    }

    /// Returns the positions of the pipes that can be read without waiting.
    fn ready(&self, timeout: Duration) -> io::Result<Vec<usize>> {
        if self.are_closed() {
            return Ok(Vec::new());
        }
        let watch = |index: usize| PollFd::new(self.open[index].reader.as_fd(), PollFlags::POLLIN);
        let mut watched: Vec<PollFd<'_>> = (0..self.open.len()).map(watch).collect();
        match poll(&mut watched, PollTimeout::try_from(timeout).unwrap_or(PollTimeout::MAX)) {
            Ok(_) => {
                Ok((0..watched.len()).filter(|&at| watched[at].any() != Some(false)).collect())
            }
            Err(Errno::EINTR) => Ok(Vec::new()),
            Err(error) => Err(error.into()),
        }
    }
}
