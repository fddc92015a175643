//! Runs a program that may loop, fork, crash or flood, and leaves nothing of it behind.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

pub(super) const MAX_OUTPUT_BYTES: usize = 1 << 20;
/// How much of the end of standard error is kept.
const ERROR_TAIL_BYTES: usize = 2_048;
/// Any pipe holds this much, so writing it cannot block.
const PIPE_BYTES: usize = 4_096;
/// The longest wait before looking again at the clock, the program and the interrupt flag.
const TICK: Duration = Duration::from_millis(10);
/// How long to wait for a pipe that a process outside the group still holds.
const GRACE: Duration = Duration::from_secs(1);

pub(super) enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub(super) struct Finished {
    pub(super) end: End,
    pub(super) output: Vec<u8>,
    pub(super) errors: Vec<u8>,
}

/// Fails if the program cannot be started, or with [`io::ErrorKind::Interrupted`] once
/// `interrupted` is set.
pub(super) fn run(
    mut command: Command,
    input: &str,
    time_limit: Duration,
    interrupted: &AtomicBool,
) -> io::Result<Finished> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = Group::spawn(command)?;
    let started = Instant::now();
    let mut streams = Streams::open(&mut *group.0, input)?;

    let mut pause = Duration::from_micros(20);
    let end = loop {
        streams.receive(TICK);
        if interrupted.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        } else if streams.is_flooded() {
            break End::Flooded;
        } else if let Some(status) = group.0.try_wait()? {
            break End::Exited(status);
        } else if started.elapsed() >= time_limit {
            break End::TimedOut;
        } else if streams.closed {
            // With its pipes closed it is most likely about to exit, so look again soon.
            thread::sleep(pause);
            pause = TICK.min(pause * 2);
        }
    };

    drop(group);
    let ended = Instant::now();
    while !streams.is_flooded() && ended.elapsed() < GRACE && streams.receive(TICK) {}
    let end = if streams.is_flooded() { End::Flooded } else { end };
    Ok(Finished { end, output: streams.output, errors: streams.errors })
}

/// A program with all that it starts. Dropping it ends them.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail when all have ended already. The second is for a leader that left its group.
        let _ = self.0.start_kill();
        if let Ok(None) = self.0.try_wait() {
            let _ = self.0.inner_mut().start_kill();
            let _ = self.0.wait();
        }
    }
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// What a program has printed so far. Threads do the blocking reads, and are never joined:
/// a process that left the group can keep a pipe open for ever.
struct Streams {
    chunks: Receiver<Chunk>,
    closed: bool,
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Streams {
    fn open(child: &mut dyn ChildWrapper, input: &str) -> io::Result<Self> {
        if let Some(mut stdin) = child.stdin().take() {
            let fits_the_pipe = input.len() <= PIPE_BYTES;
            let input = input.to_owned();
            let mut feed = move || {
                // A program is free not to read its input.
                let _ = stdin.write_all(input.as_bytes());
            };
            if fits_the_pipe {
                feed();
            } else {
                thread::Builder::new().spawn(feed)?;
            }
        }
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(child.stdout().take(), Chunk::Output, sender.clone())?;
        forward(child.stderr().take(), Chunk::Errors, sender)?;
        Ok(Self { chunks, closed: false, output: Vec::new(), errors: Vec::new() })
    }

    /// Waits for one chunk, and says whether more may come.
    fn receive(&mut self, timeout: Duration) -> bool {
        match self.chunks.recv_timeout(timeout) {
            Ok(Chunk::Output(bytes)) => self.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(ERROR_TAIL_BYTES));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => self.closed = true,
        }
        !self.closed
    }

    fn is_flooded(&self) -> bool {
        self.output.len() > MAX_OUTPUT_BYTES
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    wrap: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let pump = move || {
        let mut buffer = [0; 8_192];
        loop {
            let length = match pipe.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => return,
                Ok(length) => length,
            };
            if sender.send(wrap(buffer[..length].to_vec())).is_err() {
                return;
            }
        }
    };
    thread::Builder::new().spawn(pump)?;
    Ok(())
}
