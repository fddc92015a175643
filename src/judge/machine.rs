//! What all the runs of one command share: the processors, and the order to stop.

use std::sync::atomic::AtomicBool;
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};

use super::process::{ProcessResult, RunError};
use crate::report::Ending;

/// Online judges give a deep recursion this much stack, or more.
const STACK_BYTES: u64 = 512 << 20;
/// An overloaded machine can look like a suspension every time.
const MAX_SUSPENSIONS: usize = 3;

/// Makes one run from its start, and ends it early once the flag is set. It may be called again.
pub(super) trait Runnable: FnMut(&AtomicBool) -> Result<ProcessResult, RunError> {}

impl<F: FnMut(&AtomicBool) -> Result<ProcessResult, RunError>> Runnable for F {}

/// Lets runs share the processors, or gives them to one run alone.
pub(crate) struct Machine<'a> {
    /// Ends every run at once.
    interrupted: &'a AtomicBool,
    /// Each run holds it for reading, and a run that must be alone for writing.
    running: RwLock<()>,
    /// The stack that a solution gets.
    pub(super) stack_bytes: u64,
}

impl<'a> Machine<'a> {
    /// Raises this process's limit on the stack, which the solutions inherit.
    pub(crate) fn new(interrupted: &'a AtomicBool) -> Self {
        Self { interrupted, running: RwLock::new(()), stack_bytes: raise_stack_limit() }
    }

    /// Makes a run beside the others. If the system is short of something, it tries again alone.
    pub(super) fn beside_others(&self, mut run: impl Runnable) -> Result<ProcessResult, RunError> {
        let shared = self.running.read().unwrap_or_else(PoisonError::into_inner);
        let result = self.watch(&mut run);
        drop(shared);
        match result {
            Err(RunError::System(_)) => self.alone().run(run),
            result => result,
        }
    }

    /// Waits until nothing else runs.
    pub(super) fn alone(&self) -> ReservedMachine<'_> {
        ReservedMachine {
            machine: self,
            _turn: self.running.write().unwrap_or_else(PoisonError::into_inner),
        }
    }

    /// A time-out says nothing if we were suspended meanwhile, so that run is made again.
    fn watch(&self, run: &mut impl Runnable) -> Result<ProcessResult, RunError> {
        for _ in 0..MAX_SUSPENSIONS {
            let finished = run(self.interrupted)?;
            if !(finished.was_suspended && matches!(finished.end, Ending::TimedOut(_))) {
                return Ok(finished);
            }
        }
        run(self.interrupted)
    }
}

/// The machine, for as long as nothing else may run on it.
pub(super) struct ReservedMachine<'a> {
    machine: &'a Machine<'a>,
    _turn: RwLockWriteGuard<'a, ()>,
}

impl ReservedMachine<'_> {
    pub(super) fn run(&self, mut run: impl Runnable) -> Result<ProcessResult, RunError> {
        self.machine.watch(&mut run)
    }
}

/// Raises the limit on the stack, and returns the one that then holds, up to [`STACK_BYTES`].
#[cfg(unix)]
fn raise_stack_limit() -> u64 {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};
    let Ok((soft, hard)) = getrlimit(Resource::RLIMIT_STACK) else { return 1 << 20 };
    let wanted = hard.min(STACK_BYTES as _).max(soft);
    let granted =
        if setrlimit(Resource::RLIMIT_STACK, wanted, hard).is_ok() { wanted } else { soft };
    STACK_BYTES.min(granted as _)
}

/// On Windows a program's own file sets its stack, and the usual one is 1 MiB.
#[cfg(not(unix))]
fn raise_stack_limit() -> u64 {
    STACK_BYTES.min(1 << 20)
}
