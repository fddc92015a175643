//! Connects a running program to our side of the dialogue, and keeps its errors.

mod feed;
#[cfg(unix)]
mod polled;
mod stream;
#[cfg(not(unix))]
mod threaded;

use std::io;
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;

use self::feed::Feed;
#[cfg(unix)]
use self::polled::Pipes;
use self::stream::Stream;
#[cfg(not(unix))]
use self::threaded::Pipes;
use super::dialogue::{Dialogue, State};
use super::ends::Ends;

/// The three pipes of a running program.
pub(super) struct Streams<'a> {
    feed: Feed,
    pipes: Pipes,
    dialogue: &'a mut dyn Dialogue,
    errors: Ends,
}

impl<'a> Streams<'a> {
    pub(super) fn open(
        child: &mut dyn ChildWrapper,
        dialogue: &'a mut dyn Dialogue,
        kept_error_bytes: usize,
    ) -> io::Result<Self> {
        let mut pipes = Pipes::new();
        if let Some(stdout) = child.stdout().take() {
            pipes.add(Stream::Output, stdout)?;
        }
        if let Some(stderr) = child.stderr().take() {
            pipes.add(Stream::Errors, stderr)?;
        }
        let mut first = Vec::new();
        dialogue.begin(&mut first);
        let feed = Feed::new(child.stdin().take());
        let mut streams = Self { feed, pipes, dialogue, errors: Ends::new(kept_error_bytes) };
        streams.send(&first)?;
        Ok(streams)
    }

    /// Waits until the program prints something or closes a stream, and answers it.
    pub(super) fn receive(&mut self, timeout: Duration) -> io::Result<()> {
        let mut answer = Vec::new();
        self.pipes.read(timeout, |stream, bytes| match stream {
            Stream::Output => self.dialogue.hear(bytes, &mut answer),
            Stream::Errors => self.errors.push(bytes),
        })?;
        self.send(&answer)
    }

    /// Ends the program's input, and returns whether it prints or exits within `patience`. What it prints
    /// comes too late to count.
    pub(super) fn wakes_at_end_of_input(&mut self, patience: Duration) -> io::Result<bool> {
        self.feed = Feed::Closed;
        let (started, mut has_woken) = (Instant::now(), false);
        while !has_woken && !self.are_closed() && started.elapsed() < patience {
            self.pipes
                .read(patience / 10, |stream, _| has_woken |= matches!(stream, Stream::Output))?;
        }
        self.pipes = Pipes::new();
        Ok(has_woken)
    }

    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        if !bytes.is_empty() {
            self.feed.send(bytes)?;
        }
        // A program whose game is lost must not see the end of its input, and fail on that.
        if self.state() == State::Listening {
            self.feed = Feed::Closed;
        }
        Ok(())
    }

    pub(super) fn state(&self) -> State {
        self.dialogue.state()
    }

    pub(super) fn are_closed(&self) -> bool {
        self.pipes.are_closed()
    }

    pub(super) fn errors(self) -> String {
        self.errors.text()
    }
}
