//! Where a program's log tells of a crash.

/// How the runtimes name an error. Any of these may also be in a line that was printed to debug.
const MARKS: [&str; 6] =
    ["Exception in thread", "Exception:", "Error:", "ERROR:", "runtime error:", "panicked at"];

/// Returns the byte at which the line of the first exception or crash begins.
pub(crate) fn first_crash(log: &str) -> Option<usize> {
    // A Java stack trace is sure evidence, also of an exception that was caught and has no message.
    let at =
        log.find("\n\tat ").or_else(|| MARKS.iter().filter_map(|mark| log.find(mark)).min())?;
    Some(log[..at].rfind('\n').map_or(0, |end| end + 1))
}
