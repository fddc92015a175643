//! The beginning and the end of a text that is too long to keep.

use std::char::REPLACEMENT_CHARACTER;

use crate::text::log::first_crash;
use crate::text::phrase::count;

/// The most bytes that are kept of a crash between the two ends.
const CRASH_BYTES: usize = 1_000;

/// The first and the last bytes of a stream, and the first crash between them.
///
/// An answer comes last, and so does Python's error, but Node names an error at the top.
pub(super) struct Ends {
    bytes: Vec<u8>,
    /// How many bytes are kept at each end.
    kept: usize,
    left_out: usize,
    crash: Option<Crash>,
}

struct Crash {
    /// How many of the bytes that were left out come before it.
    start: usize,
    text: String,
}

impl Ends {
    pub(super) fn new(kept: usize) -> Self {
        Self { bytes: Vec::new(), kept, left_out: 0, crash: None }
    }

    pub(super) fn clear(&mut self) {
        *self = Self::new(self.kept);
    }

    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
        // To drop bytes at each push would move the whole end each time.
        if self.bytes.len() > 4 * self.kept {
            self.drop_middle();
        }
    }

    fn drop_middle(&mut self) {
        let end = self.bytes.len().saturating_sub(self.kept);
        let Some(middle) = self.bytes.get(self.kept..end) else { return };
        if self.crash.is_none() {
            // A crash may go on past the middle.
            let later = String::from_utf8_lossy(&self.bytes[self.kept..]);
            if let Some(start) = first_crash(&later).filter(|&start| start < middle.len()) {
                let text = later[start..later.floor_char_boundary(start + CRASH_BYTES)].to_owned();
                self.crash = Some(Crash { start: self.left_out + start, text });
            }
        }
        self.left_out += self.bytes.drain(self.kept..end).len();
    }

    pub(super) fn text(mut self) -> String {
        self.drop_middle();
        if self.left_out == 0 {
            return String::from_utf8_lossy(&self.bytes).trim_end().to_owned();
        }
        // A cut may have gone through a character.
        let (first, last) = self.bytes.split_at(self.kept);
        let [first, last] = [first, last].map(String::from_utf8_lossy);
        let first = first.trim_end_matches(REPLACEMENT_CHARACTER);
        let last = last.trim_start_matches(REPLACEMENT_CHARACTER).trim_end();
        let gap = |bytes: usize| format!("\n… {} left out\n", count(bytes, "byte"));
        match self.crash.filter(|_| first_crash(first).is_none()) {
            Some(Crash { start, text }) => {
                let text = &text[..text.floor_char_boundary(self.left_out - start)];
                [first, &gap(start), text, &gap(self.left_out - start - text.len()), last].concat()
            }
            None => [first, &gap(self.left_out), last].concat(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exception_between_debug_lines_is_kept_wherever_it_is() {
        let trace = "java.lang.NullPointerException\n\tat Main.main(Main.java:3)\n";
        for before in (0..2_000).step_by(7) {
            let log = "debug\n".repeat(before) + trace + &"debug\n".repeat(2_000);
            let mut ends = Ends::new(1_024);
            log.as_bytes().chunks(300).for_each(|bytes| ends.push(bytes));
            let text = ends.text();
            assert!(
                text.replace('\n', "").contains("at Main") && text.len() < 3_200,
                "{before}: {text}"
            );
        }
    }
}
