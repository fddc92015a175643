//! Writes to a program that may never read.

use std::io::{self, Write};
use std::process::ChildStdin;
use std::sync::mpsc::{self, Sender};
use std::thread;

/// Any pipe holds this much, so writing it cannot block.
const PIPE_BYTES: usize = 4_096;

/// A program's standard input. Dropping it ends the input.
pub(super) enum Feed {
    Direct {
        pipe: ChildStdin,
        written: usize,
    },
    /// A thread writes, because the pipe may be full.
    Queued(Sender<Vec<u8>>),
    Closed,
}

impl Feed {
    pub(super) fn new(pipe: Option<ChildStdin>) -> Self {
        pipe.map_or(Self::Closed, |pipe| Self::Direct { pipe, written: 0 })
    }

    /// A program is free not to read its input, so a write that fails is no error.
    pub(super) fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        *self = match std::mem::replace(self, Self::Closed) {
            Self::Direct { mut pipe, written } if written + bytes.len() <= PIPE_BYTES => {
                let _ = pipe.write_all(bytes);
                Self::Direct { pipe, written: written + bytes.len() }
            }
            Self::Direct { mut pipe, .. } => {
                let (queue, queued) = mpsc::channel::<Vec<u8>>();
                thread::Builder::new()
                    .spawn(move || queued.iter().try_for_each(|bytes| pipe.write_all(&bytes)))?;
                let _ = queue.send(bytes.to_vec());
                Self::Queued(queue)
            }
            Self::Queued(queue) => {
                let _ = queue.send(bytes.to_vec());
                Self::Queued(queue)
            }
            Self::Closed => Self::Closed,
        };
        Ok(())
    }
}
