//! Reads a program's pipes where they cannot be polled. The threads are never joined: a process
//! that left the group can keep a pipe open for ever.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use super::stream::{CHUNK_BYTES, Stream};

/// The pipes that a program has not closed yet, each with a thread that reads it.
pub(super) struct Pipes {
    sender: SyncSender<Event>,
    events: Receiver<Event>,
    open: usize,
}

enum Event {
    Printed(Stream, Vec<u8>),
    Closed(Stream),
}

impl Pipes {
    pub(super) fn new() -> Self {
        let (sender, events) = mpsc::sync_channel(16);
        Self { sender, events, open: 0 }
    }

    pub(super) fn add(
        &mut self,
        stream: Stream,
        pipe: impl Read + Send + 'static,
    ) -> io::Result<()> {
        let sender = self.sender.clone();
        thread::Builder::new().spawn(move || forward(stream, pipe, &sender))?;
        self.open += 1;
        Ok(())
    }

    pub(super) fn are_closed(&self) -> bool {
        self.open == 0
    }

    /// Hands on what has been printed. The end of a stream is handed on as no bytes.
    pub(super) fn read(
        &mut self,
        timeout: Duration,
        mut take: impl FnMut(Stream, &[u8]),
    ) -> io::Result<()> {
        if !self.are_closed() {
            match self.events.recv_timeout(timeout) {
                Ok(Event::Printed(stream, bytes)) => take(stream, &bytes),
                Ok(Event::Closed(stream)) => {
                    self.open -= 1;
                    take(stream, &[]);
                }
                Err(_) => {}
            }
        }
        Ok(())
    }
}

fn forward(stream: Stream, mut pipe: impl Read, sender: &SyncSender<Event>) {
    let mut buffer = [0; CHUNK_BYTES];
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        if sender.send(Event::Printed(stream, buffer[..length].to_vec())).is_err() {
            return;
        }
    }
    // Nobody listens once the run is over.
    let _ = sender.send(Event::Closed(stream));
}
