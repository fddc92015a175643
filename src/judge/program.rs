use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::process::{self, End, MAX_OUTPUT_BYTES};
use crate::report::{Attempt, Exercise, Verdict};
use crate::text::printable::clipped;

/// How much of a solution's output a report keeps, in characters.
const KEPT_OUTPUT: usize = 1_000;

/// Someone's solution.
pub(crate) struct Program<'a> {
    pub(crate) executable: &'a OsString,
    pub(crate) arguments: &'a [OsString],
    pub(crate) time_limit: Duration,
    /// Set to end every run at once.
    pub(crate) interrupted: &'a AtomicBool,
}

impl Program<'_> {
    pub(crate) fn attempt(&self, exercise: Exercise) -> io::Result<Attempt> {
        let mut command = Command::new(self.executable);
        command.args(self.arguments);
        let finished =
            process::run(command, &exercise.question, self.time_limit, self.interrupted)?;

        let output = String::from_utf8_lossy(&finished.output);
        let output = output.trim();
        let (verdict, ending) = match finished.end {
            End::TimedOut => {
                (Verdict::TimeLimit, Some(format!("still running after {:?}", self.time_limit)))
            }
            End::Flooded => {
                (Verdict::WrongAnswer, Some(format!("printed over {} MiB", MAX_OUTPUT_BYTES >> 20)))
            }
            End::Exited(status) if !status.success() => {
                (Verdict::RuntimeError, Some(status.to_string()))
            }
            End::Exited(_) if output.lines().eq(exercise.reply.trim().lines()) => {
                (Verdict::Accepted, None)
            }
            End::Exited(_) => (Verdict::WrongAnswer, None),
        };
        let errors = if verdict == Verdict::Accepted { &[][..] } else { &finished.errors };
        Ok(Attempt {
            exercise,
            verdict,
            ending,
            output: clipped(output, KEPT_OUTPUT).into_owned(),
            errors: String::from_utf8_lossy(errors).trim_end().to_owned(),
        })
    }
}
