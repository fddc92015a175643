//! Runs a program that may loop, fork, crash or flood, and leaves nothing of it behind.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::report::{End, MAX_OUTPUT_BYTES};

/// How much is kept of the beginning of standard error, and of its end.
const KEPT_ERROR_BYTES: usize = 2_048;
/// Any pipe holds this much, so writing it cannot block.
const PIPE_BYTES: usize = 4_096;
/// The longest wait before looking again at the clock, the program and the interrupt flag.
const TICK: Duration = Duration::from_millis(10);
/// How long to wait for a pipe that a process outside the group still holds.
const GRACE: Duration = Duration::from_secs(1);

pub(super) struct Finished {
    pub(super) end: End,
    pub(super) time: Duration,
    pub(super) output: String,
    pub(super) errors: String,
}

/// Why a run has no result.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RunError {
    /// The program is missing, or is not one.
    #[error("cannot start it: {0}")]
    CannotStart(io::Error),
    /// The system ran out of something, such as open files or processes.
    #[error("the system could not run it: {0}")]
    System(io::Error),
    #[error("interrupted")]
    Interrupted,
}

pub(super) fn run(
    mut command: Command,
    input: &str,
    time_limit: Duration,
    interrupted: &AtomicBool,
) -> Result<Finished, RunError> {
    if interrupted.load(Ordering::Relaxed) {
        return Err(RunError::Interrupted);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = Group::spawn(command).map_err(|error| {
        if is_shortage(&error) { RunError::System(error) } else { RunError::CannotStart(error) }
    })?;
    let started = Instant::now();
    let mut streams = Streams::open(&mut *group.0, input).map_err(RunError::System)?;

    let mut pause = Duration::from_micros(20);
    let (end, time) = loop {
        streams.receive(TICK.min(time_limit.saturating_sub(started.elapsed())));
        // The program itself: the group's `try_wait` loses its status when orphans fall to us.
        let status = group.0.inner_mut().try_wait().map_err(RunError::System)?;
        let time = started.elapsed();
        if interrupted.load(Ordering::Relaxed) {
            return Err(RunError::Interrupted);
        } else if streams.is_flooded() {
            break (End::Flooded, time);
        } else if time >= time_limit {
            break (End::TimedOut(time_limit), time);
        } else if let Some(status) = status {
            break (End::Exited(status), time);
        } else if streams.closed {
            // With its pipes closed it is most likely about to exit, so look again soon.
            thread::sleep(pause);
            pause = TICK.min(pause * 2);
        }
    };

    drop(group);
    let ended = Instant::now();
    while !streams.closed && !streams.is_flooded() && ended.elapsed() < GRACE {
        streams.receive(TICK);
    }
    Ok(Finished {
        end: if streams.is_flooded() { End::Flooded } else { end },
        time,
        output: String::from_utf8_lossy(&streams.output).into_owned(),
        errors: streams.errors.text(),
    })
}

fn is_shortage(error: &io::Error) -> bool {
    #[cfg(unix)]
    if matches!(error.raw_os_error(), Some(libc::EMFILE | libc::ENFILE)) {
        return true;
    }
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory)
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
        let _ = self.0.inner_mut().start_kill();
        // It also collects the orphans that fell to us.
        let _ = self.0.wait();
    }
}

/// The first and the last bytes of a stream. Node names an error at the top, Python at the bottom.
#[derive(Default)]
struct Ends {
    bytes: Vec<u8>,
    has_gap: bool,
}

impl Ends {
    fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() > 2 * KEPT_ERROR_BYTES {
            self.bytes.drain(KEPT_ERROR_BYTES..self.bytes.len() - KEPT_ERROR_BYTES);
            self.has_gap = true;
        }
    }

    fn text(mut self) -> String {
        if self.has_gap {
            self.bytes.splice(KEPT_ERROR_BYTES..KEPT_ERROR_BYTES, "\n…\n".bytes());
        }
        String::from_utf8_lossy(&self.bytes).trim_end().to_owned()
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
    errors: Ends,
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
        Ok(Self { chunks, closed: false, output: Vec::new(), errors: Ends::default() })
    }

    /// Waits for one chunk.
    fn receive(&mut self, timeout: Duration) {
        match self.chunks.recv_timeout(timeout) {
            Ok(Chunk::Output(bytes)) => self.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => self.errors.push(&bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => self.closed = true,
        }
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
