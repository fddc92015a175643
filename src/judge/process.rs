//! Runs a program that may loop, fork, crash or flood, and leaves nothing of it behind.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::dialogue::{Dialogue, State};
use super::streams::Streams;
use crate::puzzle::InputError;
use crate::report::Ending;

/// The longest wait before looking again at the clock, the program and the interrupt flag.
const TICK: Duration = Duration::from_millis(10);
/// How long to wait for a pipe that a process outside the group still holds.
const GRACE: Duration = Duration::from_secs(1);
/// A program that waits for input reacts to its end within this time.
const TIME_TO_WAKE: Duration = Duration::from_millis(300);
/// If this long passes between two looks at the clock, this process was suspended, as by Ctrl-Z.
const SUSPENSION: Duration = Duration::from_millis(250);

/// One mistake in a C++ template can take 100 KB to tell, and so can a stack trace.
pub(super) const LONG_ERROR_BYTES: usize = 128 << 10;

/// How long a process may take, and how much of its errors is kept.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) time: Duration,
    /// How much is kept of the beginning of standard error, and of its end.
    pub(super) error_bytes: usize,
}

/// What a process printed, and how it ended.
pub(super) struct ProcessResult {
    pub(super) end: Ending,
    pub(super) time: Duration,
    /// Whether `time` includes a while in which nobody watched the program.
    pub(super) was_suspended: bool,
    /// Whether a program that ran out of time was only waiting for input.
    pub(super) was_waiting: bool,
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
    /// The kind's own code panicked.
    #[error("{0}")]
    Kind(#[from] InputError),
    /// The solution's form does not suit the case, for this reason.
    #[error("{0}")]
    Unsuited(String),
    #[error("interrupted")]
    Interrupted,
}

/// Runs a command to its end. It feeds and reads those of the command's streams that are piped.
pub(super) fn run(
    command: Command,
    dialogue: &mut dyn Dialogue,
    Limits { time: time_limit, error_bytes }: Limits,
    interrupted: &AtomicBool,
) -> Result<ProcessResult, RunError> {
    if interrupted.load(Ordering::Relaxed) {
        return Err(RunError::Interrupted);
    }
    let started = Instant::now();
    let mut group = Group::spawn(command).map_err(|error| {
        if is_shortage(&error) { RunError::System(error) } else { RunError::CannotStart(error) }
    })?;
    let mut streams =
        Streams::open(&mut *group.0, dialogue, error_bytes).map_err(RunError::System)?;

    let mut pause = Duration::from_micros(20);
    let (mut time, mut was_suspended) = (Duration::ZERO, false);
    let end = loop {
        let wait = TICK.min(time_limit.saturating_sub(started.elapsed()));
        streams.receive(wait).map_err(RunError::System)?;
        // This waits on the program itself, because the group's `try_wait` loses its status when
        // orphans fall to us.
        let status = group.0.inner_mut().try_wait().map_err(RunError::System)?;
        let last_look = mem::replace(&mut time, started.elapsed());
        was_suspended |= time - last_look >= SUSPENSION;
        if interrupted.load(Ordering::Relaxed) {
            return Err(RunError::Interrupted);
        } else if streams.state() == State::Flooded {
            break Ending::Flooded;
        } else if streams.state() == State::Over {
            break Ending::Stopped;
        } else if time >= time_limit {
            break Ending::TimedOut(time_limit);
        } else if let Some(status) = status {
            break Ending::Exited(status);
        } else if streams.are_closed() {
            // With its pipes closed it is most likely about to exit, so look again soon.
            thread::sleep(pause);
            pause = TICK.min(pause * 2);
        }
    };

    let mut was_waiting = false;
    if matches!(end, Ending::TimedOut(_)) && streams.state() == State::Talking {
        was_waiting = streams.wakes_at_end_of_input(TIME_TO_WAKE).map_err(RunError::System)?;
    }
    drop(group);

    let ended = Instant::now();
    while !streams.are_closed() && streams.state() != State::Flooded && ended.elapsed() < GRACE {
        streams.receive(TICK).map_err(RunError::System)?;
    }
    let end = if streams.state() == State::Flooded { Ending::Flooded } else { end };
    Ok(ProcessResult { end, time, was_suspended, was_waiting, errors: streams.errors() })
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
