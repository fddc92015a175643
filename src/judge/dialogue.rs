//! What is said to a running program, and what is made of its output.

use super::ends::Ends;
use crate::report::MAX_OUTPUT_BYTES;

/// Our side of one run: a question with its answer, or a game.
pub(super) trait Dialogue {
    /// Begins anew, because a run may be made again. Whatever is to be sent first goes into `send`.
    fn begin(&mut self, send: &mut Vec<u8>);

    /// Takes the next bytes that the program printed. None at all mean that its output has ended.
    fn hear(&mut self, printed: &[u8], send: &mut Vec<u8>);

    fn state(&self) -> State;
}

/// What a [`Dialogue`] needs of the program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    /// There may be more to send.
    Talking,
    /// All is sent, and the program has only to end.
    Listening,
    /// The outcome is settled, so the program is stopped.
    Over,
    /// The program has printed too much, and is stopped.
    Flooded,
}

/// Sends all of an input at once, and keeps the output.
pub(super) struct OneInput<'a> {
    input: &'a str,
    output: Vec<u8>,
    /// What a function prints. That is no part of its answer, so there may be any amount.
    prints: Option<Ends>,
}

impl<'a> OneInput<'a> {
    pub(super) fn new(input: &'a str) -> Self {
        Self { input, output: Vec::new(), prints: None }
    }

    /// Keeps `kept` bytes at each end of what the function prints.
    pub(super) fn for_function(input: &'a str, kept: usize) -> Self {
        Self { prints: Some(Ends::new(kept)), ..Self::new(input) }
    }

    pub(super) fn prints(self) -> String {
        self.prints.map(Ends::text).unwrap_or_default()
    }

    pub(super) fn set_output(&mut self, output: Vec<u8>) {
        self.output = output;
    }

    pub(super) fn output(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
    }
}

impl Dialogue for OneInput<'_> {
    fn begin(&mut self, send: &mut Vec<u8>) {
        self.output.clear();
        if let Some(prints) = &mut self.prints {
            prints.clear();
        }
        send.extend(self.input.as_bytes());
    }

    fn hear(&mut self, printed: &[u8], _: &mut Vec<u8>) {
        match &mut self.prints {
            Some(prints) => prints.push(printed),
            None => self.output.extend(printed),
        }
    }

    fn state(&self) -> State {
        if self.output.len() > MAX_OUTPUT_BYTES { State::Flooded } else { State::Listening }
    }
}
